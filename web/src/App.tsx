import "./styles/base.css";
import "./styles/board.css";
import "./styles/front.css";
import "./styles/game.css";
import "./styles/computer.css";
import "./styles/panels.css";
import "./styles/too-old.css";
import { type ComponentChildren, options, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { companionPlaceOf, labPlaceOf, workshopPlaceOf } from "./addresses";
import { applyNationColours } from "./art/colours";
import { CompanionPage } from "./companion/CompanionPage";
import { FrontPage } from "./front/FrontPage";
import { HOST_LINK, HostLink } from "./front/HostLink";
import { GamePage } from "./game/GamePage";
import { notePress } from "./game/RevealButton";
import { LabPage } from "./lab/LabPage";
import { GameReplay } from "./replay/GameReplay";
import { GameReview } from "./replay/GameReview";
import { isWhole, linkOf, lookBackOf } from "./session/link";
import { Message } from "./ui/Message";
import { RulebookProvider } from "./ui/Rulebook";
import { submitDraft } from "./workshop/routes";
import { WorkshopPage } from "./workshop/WorkshopPage";

/** What an edition adds: to the foot of the front page, and over every page. */
interface Extras {
  front?: ComponentChildren;
  over?: ComponentChildren;
}

function Page({ hash, front }: { hash: string } & Extras) {
  if (hash.startsWith(HOST_LINK)) return <HostLink token={hash.slice(HOST_LINK.length).match(/\w+/)?.[0] ?? ""} />;
  const companion = companionPlaceOf(hash);
  if (companion) return <CompanionPage {...companion} submitDraft={submitDraft} />;
  const place = labPlaceOf(hash);
  if (place) return <LabPage {...place} />;
  const workshop = workshopPlaceOf(hash);
  if (workshop) return <WorkshopPage {...workshop} />;
  const replay = lookBackOf("replay", hash);
  if (replay) return <GameReplay {...replay} />;
  const review = lookBackOf("review", hash);
  if (review) return <GameReview {...review} />;
  const link = linkOf(hash);
  if (!link) return <FrontPage notice={front} />;
  if (!isWhole(link)) return <Message title="This game cannot be opened">Part of its address is missing.</Message>;
  return <GamePage link={link} />;
}

/** The host's own link is taken out of the address bar, from where it might be passed on. */
function arrive(): string {
  const { hash } = location;
  if (hash.startsWith(HOST_LINK)) history.replaceState(null, "", HOST_LINK);
  return hash;
}

function App({ front, over }: Extras) {
  const [hash, setHash] = useState(arrive);
  useLayoutEffect(() => {
    const follow = () => {
      setHash(arrive());
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return (
    <>
      <RulebookProvider key={hash}>
        <Page hash={hash} front={front} />
      </RulebookProvider>
      {over}
    </>
  );
}

/** The page says that the browser is too old until its style sheet, and then this, find otherwise. */
export function isModern(hasTheRest = true): boolean {
  const warning = document.getElementById("too-old") as HTMLElement;
  const modern = hasTheRest && getComputedStyle(warning).display === "none";
  if (modern) warning.remove();
  else warning.style.display = "block";
  return modern;
}

export function start(extras: Extras = {}): void {
  // Effects move the focus and listen for keys. Left until the next frame, they would come after a quick player's input.
  options.requestAnimationFrame = queueMicrotask;
  addEventListener("pointerdown", notePress, true);
  applyNationColours();
  render(<App {...extras} />, document.body);
}
