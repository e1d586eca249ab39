import { api } from "../api";
import { hostToken, storeHostToken } from "../storage/tokens";
import { Message } from "../ui/Message";
import { useFetched } from "../ui/useFetched";

export const HOST_LINK = "#/host";

async function admit(token: string): Promise<"host" | "refused"> {
  if (!token || !(await api.server(token)).host) return "refused";
  storeHostToken(token);
  if (location.hash === HOST_LINK) location.replace("#/");
  return "host";
}

/** The host's own link. The server is asked first, so that a bad one never takes a good one's place. */
export function HostLink({ token }: { token: string }) {
  const { value, error } = useFetched(token, () => admit(token));
  if (value !== "refused")
    return error ? <Message title="The host's link could not be checked">{error}</Message> : null;
  return (
    <Message title="This is not the host's link">
      It was cut short in copying, or has been replaced.{hostToken() && " This browser keeps the one that it had."}
    </Message>
  );
}
