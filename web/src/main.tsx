import "./styles/base.css";
import "./styles/board.css";
import "./styles/front.css";
import "./styles/game.css";
import "./styles/computer.css";
import "./styles/panels.css";
import { render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { FrontPage } from "./front/FrontPage";
import { labPlaceOf } from "./lab/address";
import { LabPage } from "./lab/LabPage";
import { isWhole, linkOf } from "./session/link";
import { GamePage } from "./shell/GamePage";
import { Message } from "./shell/Message";
import { RulebookProvider } from "./shell/Rulebook";

function Page({ hash }: { hash: string }) {
  const place = labPlaceOf(hash);
  if (place) return <LabPage {...place} />;
  const link = linkOf(hash);
  if (!link) return <FrontPage />;
  if (!isWhole(link)) return <Message title="This game cannot be opened">Part of its address is missing.</Message>;
  return <GamePage link={link} />;
}

function App() {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = () => {
      setHash(location.hash);
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return (
    <RulebookProvider key={hash}>
      <Page hash={hash} />
    </RulebookProvider>
  );
}

render(<App />, document.body);
