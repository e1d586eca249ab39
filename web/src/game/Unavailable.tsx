import type { Refusal } from "../api";
import { Message } from "../ui/Message";
import { capital } from "../words";

/** Why a game's address does not open it. `known` says that it once did, in this browser. */
export function Unavailable({ refusal: { status, message }, known }: { refusal: Refusal; known: boolean }) {
  if (status === 404 && known)
    return <Message title="This game has been deleted">The server no longer has it.</Message>;
  if (status === 403 && known) {
    return (
      <Message title="This link has been replaced">The host has made a new one for this seat. Ask for it.</Message>
    );
  }
  const cause = status === 404 ? "It has been deleted, or its address is wrong." : capital(message);
  return <Message title="This game cannot be opened">{cause}</Message>;
}
