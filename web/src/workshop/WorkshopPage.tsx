import "./workshop.css";
import "./tracing/tracing.css";
import { api } from "../api";
import { Message } from "../ui/Message";
import { useFetched } from "../ui/useFetched";
import { DraftPage } from "./DraftPage";
import { draftOf, NO_DRAFT } from "./drafts";
import { StartPage } from "./StartPage";
import { loadTextTools } from "./useEditor";

function OpenDraft({ id }: { id: string }) {
  const { value: tools, error } = useFetched("tools", loadTextTools);
  const draft = draftOf(id);
  if (!draft || error) return <Message title="This draft cannot be opened">{error ?? NO_DRAFT}</Message>;
  return tools ? <DraftPage tools={tools} draft={draft} /> : null;
}

export function WorkshopPage({ draft }: { draft?: string }) {
  const { value: server } = useFetched("server", api.server);
  if (server && !server.may_start) {
    return (
      <Message title="The workshop is for this server's host">
        If you are the host, open the link that Vedette printed when it first started.
      </Message>
    );
  }
  return draft ? <OpenDraft key={draft} id={draft} /> : <StartPage />;
}
