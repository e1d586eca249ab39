import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { api } from "../api";
import { SPECTATOR, UMPIRE } from "../protocol";
import { hashOf } from "../session/link";
import { linksOf } from "../storage/tokens";
import { Choice } from "../ui/Choice";
import { InfoDialog } from "../ui/Dialog";
import { useFault } from "../ui/useFault";
import { useFetched } from "../ui/useFetched";
import { capital } from "../words";
import { replaceLink, workingToken } from "./manage";

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { ecc: "M", border: 4 });
  const dark = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="The link as a QR code"
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={dark} />
    </svg>
  );
}

const PURPOSES: Record<string, string> = {
  [SPECTATOR]: "Anybody with this link can watch. They see no secrets until the end.",
  [UMPIRE]: "Whoever has this link sees everything, and can write in the chat.",
};

interface Props {
  id: string;
  /** The one to show first comes first. */
  seats: string[];
  /** This page's own seat, which must move to its new link. */
  own?: string;
  /** It changes when a link may have been replaced elsewhere. */
  news?: number;
  onClose(): void;
}

/** A game's links, for its host. */
export function Invitations({ id, seats, own, news, onClose }: Props) {
  const { value: server } = useFetched("server", api.server);
  const [made, setMade] = useState("");
  const [fault, setFault] = useFault();
  const [seat, setSeat] = useState(seats[0] ?? "");
  const [told, setTold] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const { value: token, error } = useFetched(`${seat} ${made} ${news}`, () => workingToken(id, seat));
  const link = token && server && server.address + hashOf({ mode: "game", id, tokens: [token] });

  const reissue = async () => {
    if (!confirm(`Make a new ${capital(seat)} link? The old one will stop working, and the chat will say so.`)) return;
    try {
      const fresh = await replaceLink(id, seat);
      setMade(fresh);
      setFault();
      setTold("This is the new link.");
      if (seat === own) location.replace(hashOf({ mode: "game", id, tokens: [fresh] }));
    } catch (failure) {
      setFault(failure);
    }
  };
  const copy = () => {
    field.current?.select();
    // navigator.clipboard is missing over plain HTTP, which is how a home network is served.
    setTold(document.execCommand("copy") ? "Copied." : "Copy it from the box above.");
  };
  const choose = (chosen: string) => {
    setSeat(chosen);
    setTold("");
  };

  return (
    <InfoDialog title="Links to this game" onClose={onClose}>
      <Choice
        legend="Seat"
        choices={seats.map((each) => [each, capital(each) + (each === own ? " (yours)" : "")])}
        value={seat}
        onChange={choose}
      />
      <div class="invitation">
        {link && server.beyond_loopback && <QrCode text={link} />}
        <div>
          <p>
            {PURPOSES[seat] ??
              `Whoever has this link commands the ${capital(seat)} side${seat === own ? ". Use it to play on another device." : ", so send it to that player alone."}`}
          </p>
          {link ? (
            <input
              ref={field}
              readOnly
              aria-label="Link"
              value={link}
              onFocus={(event) => event.currentTarget.select()}
            />
          ) : (
            token === null && (
              <p class="aside">
                {linksOf(id)?.seats[seat]
                  ? "That link has been replaced on another device. This browser"
                  : "This browser does not have that link, but it"}{" "}
                can make a new one.
              </p>
            )
          )}
          <p class="button-row">
            {link && (
              <button type="button" class="button primary" onClick={copy}>
                Copy
              </button>
            )}
            <button type="button" class="link" onClick={reissue}>
              Lost or leaked? Make a new link
            </button>
          </p>
          <p role="status">{fault || capital(error ?? told)}</p>
        </div>
      </div>
      {server && !server.beyond_loopback && (
        <p class="aside">
          These links open only on this computer. To let others in, stop Vedette and start it with{" "}
          <code>./run serve --host 0.0.0.0 --open</code>. Your games are kept.
        </p>
      )}
    </InfoDialog>
  );
}
