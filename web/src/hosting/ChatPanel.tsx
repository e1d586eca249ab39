import { useEffect, useState } from "preact/hooks";
import { type ChatLine, type Reply, SPECTATOR } from "../protocol";
import type { Chat } from "../session/chat";
import { useFault } from "../ui/useFault";
import { capital, when } from "../words";

const TOAST_MS = 7000;

function Words({ line: { seat, player, text } }: { line: ChatLine }) {
  if (!seat) return <i>{text}</i>;
  return (
    <>
      <b>
        <bdi>{player}</bdi>
        {player ? ` (${capital(seat)})` : capital(seat)}:
      </b>{" "}
      <bdi>{text}</bdi>
    </>
  );
}

export function ChatPanel({ chat, reply }: { chat: Chat; reply: Reply }) {
  const [text, setText] = useState("");
  const [error, setError] = useFault();
  const send = async (event: Event) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    setError();
    await chat.say(text).catch((failure) => {
      setText((typed) => typed || text);
      setError(failure);
    });
  };
  return (
    <section class="chat keeps-focus" aria-label="Chat">
      <div role="log" aria-label="Messages" tabindex={0}>
        <div>
          {chat.lines.length === 0 && (
            <p class="aside">The dice are sealed. Their fingerprint begins {reply.dice?.hash.slice(0, 12)}.</p>
          )}
          {chat.lines.map((line) => (
            <p key={line.n} data-side={line.seat} title={when(line.time)}>
              <Words line={line} />
            </p>
          ))}
        </div>
      </div>
      {error && <p role="alert">{error}</p>}
      {reply.seat !== SPECTATOR && (
        <form onSubmit={send}>
          <input
            aria-label="Message"
            placeholder="Say something"
            maxLength={1000}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button type="submit" class="button">
            Send
          </button>
        </form>
      )}
    </section>
  );
}

export function goToChat(): void {
  document.querySelector(".chat")?.scrollIntoView({ block: "end" });
  document.querySelector<HTMLElement>(".chat input")?.focus();
}

/** On a phone the chat is out of sight, so a new line shows over the map for a while, and leads to it. */
export function ChatToast({ chat, seat }: { chat: Chat; seat: string }) {
  const line = chat.lines.at(-1);
  const [faded, setFaded] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => setFaded(line?.n ?? 0), TOAST_MS);
    return () => clearTimeout(timer);
  }, [line?.n]);
  if (!line || line.n <= faded || line.seat === seat) return null;
  const answer = () => {
    setFaded(line.n);
    goToChat();
  };
  return (
    <button type="button" class="heard paper" onClick={answer}>
      <Words line={line} /> <u>Open the chat</u>
    </button>
  );
}
