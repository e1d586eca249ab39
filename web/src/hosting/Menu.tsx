// All that can be done at a game besides playing it.

import "./hosting.css";
import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { api } from "../api";
import { GameContext } from "../boards/Layout";
import { DEFAULT_BOT } from "../defaults";
import { inBrowser } from "../edition";
import { type Reply, UMPIRE } from "../protocol";
import type { Scene } from "../session/scene";
import type { Session } from "../session/session";
import { betweenPeople, enemyOf, isSide, mayTakeBack } from "../session/summary";
import { linksOf, mayHost, storeLinks } from "../storage/tokens";
import { InfoDialog, type Question } from "../ui/Dialog";
import { capital } from "../words";
import { DiceSheet } from "./DiceSheet";
import { download, downloadReport } from "./downloads";
import { Invitations } from "./Invitations";
import { askToDelete, deleteGame } from "./manage";
import { ReportDialog } from "./ReportDialog";
import { StandingOrders } from "./StandingOrders";
import { UmpireEdit } from "./UmpireEdit";
import { canNotify } from "./useTurnNotice";

export type Opened = "menu" | "links" | "orders" | "dice" | "edit" | "report" | null;

interface Props {
  session: Session;
  scene: Scene;
  open(what: Opened): void;
  ask(question: Question): void;
}

/** The host of a new game by link sees its links first. */
export function openedAtFirst(id: string): Opened {
  const links = linksOf(id);
  if (inBrowser || !links?.fresh) return null;
  storeLinks({ ...links, fresh: false });
  return "links";
}

function Item({ label, run, children }: { label: string; run(): unknown; children: ComponentChildren }) {
  return (
    <li>
      <button type="button" class="button" onClick={run}>
        {label}
      </button>
      <span>{children}</span>
    </li>
  );
}

const isByLink = ({ link }: Session, reply: Reply) => !inBrowser && link.mode === "game" && betweenPeople(reply);

/** The question before a take-back, if anybody at this screen may ask for one. */
export function takeBackQuestion(session: Session, { reply, side }: Scene): Question | null {
  if (!mayTakeBack(reply) || (!side && session.link.mode === "game")) return null;
  const friend = isByLink(session, reply);
  return {
    title: friend ? "Ask to take back your last move?" : "Take back the last move?",
    text: "It would be cancelled with all that followed. The log will say so, and anything rolled or drawn will fall afresh.",
    yes: friend ? "Ask" : "Take it back",
    onYes: () => session.request("take-back"),
  };
}

function Hosting({ session, scene: { reply }, open, ask }: Props) {
  const { id, mode } = session.link;
  const pause = () => {
    open(null);
    void session.attempt(() => api.pause(id, !reply.paused));
  };
  const erase = () => session.attempt(() => deleteGame(id).then(() => location.replace("#/")));
  return (
    <>
      {mode === "game" && !inBrowser && (
        <Item label="Links" run={() => open("links")}>
          Invite a player or spectators, or replace a lost link.
        </Item>
      )}
      {Object.keys(reply.bots).length > 0 && !reply.result && (
        <Item label={reply.paused ? "Let the computer play on" : "Stop the computer"} run={pause}>
          {reply.paused ? "It has been stopped." : "It makes no move until you let it."}
        </Item>
      )}
      <Item label="Delete the game" run={() => ask(askToDelete(reply.scenario.title, erase))}>
        {inBrowser ? "From this browser, for good." : "For every player, and for good."}
      </Item>
    </>
  );
}

function Playing({ session, scene: { reply, concealed }, side, open, ask }: Props & { side: string }) {
  const alone = session.link.mode === "game";
  const { id } = session.link;
  const enemy = enemyOf(reply, side);
  const friend = isByLink(session, reply);
  const handOver = (seat: string, task: () => Promise<unknown>) =>
    ask({
      title: `Hand the ${capital(seat)} side to the computer?`,
      text: `The ${DEFAULT_BOT} will play it until its player takes it back. What it does cannot be undone.`,
      yes: "Hand it over",
      onYes: () => session.attempt(task),
    });
  const resign = () =>
    ask({
      title: "Resign the battle?",
      text: `The ${capital(side)} side loses at once. This cannot be undone.`,
      yes: "Resign",
      onYes: () => session.resign(),
    });
  return (
    <>
      {!concealed && (
        <Item label="Standing orders" run={() => open("orders")}>
          Answer routine reactions in advance.
        </Item>
      )}
      {alone && !reply.bots[side] && (
        <Item
          label="Hand over my seat"
          run={() => handOver(side, () => api.handOver(id, session.tokenOf(side), side, DEFAULT_BOT))}
        >
          The computer plays until you take it back.
        </Item>
      )}
      {friend && mayHost(id) && !reply.bots[enemy] && (
        <Item label="Replace my opponent" run={() => handOver(enemy, () => api.unseat(id, enemy, DEFAULT_BOT))}>
          If he has gone, the computer stands in.
        </Item>
      )}
      <Item label="Resign" run={resign}>
        Give up the battle.
      </Item>
    </>
  );
}

function Introductions({ session, scene: { reply }, side }: Props & { side: string }) {
  const [permission, setPermission] = useState(canNotify() && Notification.permission);
  const rename = (name: string) => session.attempt(() => api.rename(session.link.id, session.tokenOf(side), name));
  return (
    <p class="button-row">
      <label>
        Your name{" "}
        <input
          maxLength={40}
          defaultValue={reply.players?.[side] ?? ""}
          onChange={(event) => rename(event.currentTarget.value)}
        />
      </label>
      {permission === "default" && (
        <button type="button" class="button" onClick={() => Notification.requestPermission().then(setPermission)}>
          Notify me of my turn
        </button>
      )}
      {permission === "granted" && <span class="aside">While this page is open, it will notify you of your turn.</span>}
    </p>
  );
}

function List(props: Props) {
  const { session, scene, open, ask } = props;
  const { reply, side } = scene;
  const { id, mode } = session.link;
  const takeBack = takeBackQuestion(session, scene);
  const closing = (task: () => Promise<void>) => () => {
    open(null);
    void task();
  };
  const game = useContext(GameContext);
  const about = () => {
    open(null);
    game?.showAbout();
  };
  const askToSave = () =>
    ask({
      title: mode === "game" ? "Ask to save the game?" : "Do both players agree?",
      text: "A save shows every secret, and the dice to come, to whoever cares to read it.",
      yes: mode === "game" ? "Ask" : "Save it",
      onYes: async () => {
        await session.request("save");
        if (mode !== "game") await download(session, "save", session.tokenOf(side ?? undefined));
      },
    });
  return (
    <InfoDialog title="This game" onClose={() => open(null)}>
      <ul class="menu">
        <Item label="About this battle" run={about}>
          {reply.scenario.title}.
        </Item>
        {mode === "game" && side && (
          <Item label="Since your last move" run={closing(() => session.replayMissed())}>
            Watch it again on the map.
          </Item>
        )}
        {reply.result && (
          <Item label="Review the game" run={() => location.assign(session.lookBackHash("review"))}>
            Where it was won and lost, and how much was luck.
          </Item>
        )}
        <Item label="Replay" run={() => location.assign(session.lookBackHash("replay"))}>
          Step through the game, or play on from any point.
        </Item>
        <Item label="Dice and luck" run={() => open("dice")}>
          Hits against expected, and how to check the dice.
        </Item>
        <Item label="Battle report" run={reply.result ? () => open("report") : closing(() => downloadReport(session))}>
          One illustrated page, to keep or send.
        </Item>
        {(reply.may_save || side) && (
          <Item
            label="Download the game"
            run={reply.may_save ? closing(() => download(session, "save", session.tokenOf())) : askToSave}
          >
            {reply.may_save ? "A file that any Vedette can open." : "Before the end, both players must agree."}
          </Item>
        )}
        {(side || reply.seat === UMPIRE) && !reply.result && (
          <Item label="Umpire's edit" run={() => open("edit")}>
            Move, weaken, restore or remove a unit, or change the score.
          </Item>
        )}
        {takeBack && (
          <Item label="Take back" run={() => ask(takeBack)}>
            Even past a roll{isByLink(session, reply) && ", if your opponent agrees"}.
          </Item>
        )}
        {side && !reply.result && <Playing {...props} side={side} />}
        {mayHost(id) && <Hosting {...props} />}
      </ul>
      {inBrowser && (
        <p class="aside">
          Links for a friend or spectators, and chat, need a Vedette server. Download the game to carry it to one.
        </p>
      )}
      {side && isByLink(session, reply) && <Introductions {...props} side={side} />}
    </InfoDialog>
  );
}

export function Menu({ opened, ...props }: Props & { opened: Opened }) {
  const { session, scene, open } = props;
  const { reply, side } = scene;
  const { id } = session.link;
  const close = () => open(null);
  if (opened === "menu") return <List {...props} />;
  if (opened === "dice" && reply.dice) return <DiceSheet session={session} dice={reply.dice} onClose={close} />;
  if (opened === "orders" && side) return <StandingOrders id={id} token={session.tokenOf(side)} onClose={close} />;
  if (opened === "report") return <ReportDialog session={session} onClose={close} />;
  if (opened === "edit") return <UmpireEdit session={session} scene={scene} onClose={close} />;
  if (opened !== "links") return null;
  const others = (reply.seats ?? []).filter(
    (seat) => seat !== reply.seat && (!isSide(reply, seat) || betweenPeople(reply)),
  );
  return (
    <Invitations
      id={id}
      seats={[...others, reply.seat]}
      own={reply.seat}
      news={session.chat.lines.length}
      onClose={close}
    />
  );
}
