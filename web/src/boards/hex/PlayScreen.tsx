// The hex game in play: what is picked and pointed at, and what a press does.

import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Attack } from "../../art/Arrow";
import { translate } from "../../art/geometry";
import { FINGERTIP, isCoarse, useEscape, useTouch } from "../../ui/input";
import { MapFrame, MapTool, TURN_ICON } from "../../ui/MapFrame";
import { Layout } from "../Layout";
import { OfferButtons } from "../OfferButtons";
import type { PlayScreenProps } from "../renderer";
import { Hand } from "./Cards";
import { type Choices, isAim, isAttack, type Pick, rollsUnasked, sortOffers } from "./choices";
import { CardFacts, HexFacts, Key } from "./Details";
import { ACROSS, gridOf, wayOff } from "./grid";
import { recent } from "./log";
import { Sheet, Works } from "./map/Sheet";
import { gist, OfferFacts } from "./Odds";
import { Armies, InPlay } from "./Panels";
import { Pieces } from "./Pieces";
import { Rings, Spots } from "./Spots";
import { comparisonOf, extentOf, SuggestedHexes, Suggestion, sketchOf } from "./Suggestion";
import { Attacks, Marches, Throw } from "./Trails";
import type { HexName, HexOffer, HexView, Verb } from "./types";
import { useAims } from "./useAims";

/** What the mouse is over, the keyboard is on, or a finger last touched. */
interface Pointed {
  hex?: HexName;
  card?: string;
  offer?: HexOffer;
  byKey?: boolean;
}

/** The pre-battle roll has several uses, which the marks alone do not tell apart. */
const MUSTER_HELP: [Verb, string][] = [
  ["reinforce", "a ringed unit to add a block"],
  ["entrench", "a ringed unit to dig it in"],
  ["raise", "a diamond to raise a unit there"],
];

/** Pixels to a unit of the sheet at which it opens on a reviewed move. A laptop then shows the whole board. */
const COMPARED_SCALE = 0.62;

function helpFor({ pick, spots, off }: Choices): string | undefined {
  const marks = new Set([...spots.values()].map((spot) => spot.mark));
  const verbs = new Set([...spots.values()].flatMap((spot) => spot.offers.map((offer) => offer.verb)));
  const uses = MUSTER_HELP.filter(([verb]) => verbs.has(verb)).map(([, use]) => use);
  if (uses.length > 0) return `Pick ${uses.join(", or ").replace(", or a ringed unit to", " or")}.`;
  if (off) return "Exit takes it off the board.";
  if (pick && spots.get(pick.hex)?.mark === "choose")
    return "Pick a hex or a target, or the piece again to order it where it stands.";
  if (marks.has("go-and-battle")) return "Crossed sabres mark where it could still battle.";
  if (verbs.has("order") || (!pick && marks.has("pick"))) return "Pick a ringed piece.";
  return undefined;
}

function askAbout(shortlist: HexOffer[], touch: boolean): string | undefined {
  if (shortlist.length > 1) return "Which of these?";
  if (shortlist[0] && touch) return "Tap again to go ahead.";
  return shortlist[0]?.odds && "Press again to go ahead.";
}

function toneOf({ verb }: HexOffer, alone: boolean, mayEnd = true) {
  if (verb === "demolish") return "danger";
  return alone || (mayEnd && (verb === "done" || verb === "end-turn")) ? "primary" : undefined;
}

export function PlayScreen({ scene, act: send }: PlayScreenProps<HexView>) {
  const { view, reply, playing } = scene;
  const { board } = view;
  const own = board.armies.find((army) => army.side === scene.side);
  // A lone player sits behind his own army, as at a table.
  const [turned, setTurned] = useState(own?.edge === "top" && !scene.partner && !scene.concealed);
  const [wanted, setWanted] = useState<Pick | null>(null);
  const [pointed, setPointed] = useState<Pointed>({});
  /** Offers that a press has narrowed things down to, shown as buttons. */
  const [shortlist, setShortlist] = useState<HexOffer[]>([]);
  const touch = useTouch();

  const { aims, due, keep } = useAims(view, `${reply.turn} ${board.active}`, send);
  const act = (offer: HexOffer) => {
    if (isAim(offer)) keep(offer);
    send(offer);
  };

  const ground = board.cells.map((cell) => cell.terrain).join();
  const grid = useMemo(() => gridOf(board, turned), [ground, turned]);
  const choices = sortOffers(view.actions, view.shortcuts ?? [], wanted);
  const { pick, companion, spots, off } = choices;
  const entries = recent(view.log);
  const isFar = (side?: string) => (board.armies.find((army) => army.side === side)?.edge === "top") !== turned;

  const putDown = () => {
    setWanted(null);
    setShortlist([]);
  };
  useLayoutEffect(() => {
    putDown();
    setPointed(({ hex }) => (touch.current ? {} : { hex }));
  }, [reply.seat, reply.revision]);
  const hint = scene.advice?.hint;
  // Asking clears the pick and the hint sets it, so that the marks on the map are the hinted piece's.
  useLayoutEffect(() => {
    if (!scene.advice) return;
    setPointed(hint?.verb === "play" ? { card: hint.card } : {});
    const { from, verb } = hint ?? {};
    if (!hint) putDown();
    else if (from) setWanted((held) => held ?? { hex: from, leader: verb === "ride" });
  }, [scene.advice]);
  useEscape(putDown);
  useEffect(() => {
    if (shortlist.length > 1) document.querySelector<HTMLElement>(".prompt button")?.focus({ preventScroll: true });
  }, [shortlist]);

  /** Acts if there is one thing to do and the player has had the chance to look at it first. */
  const choose = (offers: HexOffer[], needsLook: boolean) => {
    const [only] = offers;
    const looked = !needsLook || (shortlist.length === 1 && shortlist[0]?.action === only?.action);
    if (only && offers.length === 1 && looked) act(only);
    else setShortlist(offers);
  };
  const pressHex = (hex: HexName) => {
    const spot = spots.get(hex);
    setPointed({ hex });
    if (spot && spot.mark !== "pick") {
      // A finger cannot hover to read the small print.
      const unread = touch.current && spot.offers.some((offer) => offer.odds || offer.note);
      return choose(spot.offers, unread || rollsUnasked(spot, view.actions));
    }
    setShortlist([]);
    if (!spot) setWanted(null);
    else if (pick?.hex !== hex) setWanted({ hex, leader: false });
    else setWanted(pick.leader ? null : companion);
  };
  const pressCard = (card: string) => {
    setPointed({ card });
    choose(
      choices.cards.filter((offer) => offer.card === card),
      touch.current,
    );
  };

  const card = pointed.card && board.cards[pointed.card];
  const cardOffer = choices.cards.find((offer) => offer.card === pointed.card);
  const under = pointed.hex ? (spots.get(pointed.hex)?.offers ?? []) : [];
  const offer = pointed.offer ?? (under.length === 1 ? under[0] : undefined);
  const concerned = [
    ...((offer ?? cardOffer)?.hexes ?? []),
    ...(offer?.from && offer.from !== pointed.hex ? [offer.from] : []),
    ...choices.subjects,
  ];
  const last = entries.at(-1);
  const watched = playing
    ? (last?.to ?? last?.path?.[0])
    : pointed.byKey
      ? pointed.hex
      : (choices.subjects[0] ?? board.melee?.to);
  const leader = pick && board.leaders.find((each) => each.hex === pick.hex);
  const sketch = hint && sketchOf(grid, board, hint, choices.subjects, own?.side);
  const comparison = scene.compared && comparisonOf(grid, board, scene.compared, own?.side);

  // A card is chosen with the whole field in view, and a hex with the choices as large as will fit.
  const choosable = [...spots].flatMap(([hex, { mark }]) =>
    pick && (mark === "pick" || mark === "choose") ? [] : hex,
  );
  const wide = choices.cards.some(({ verb }) => verb === "play") || (playing && last?.kind === "card");
  const inQuestion = wide ? grid.hexes : [...choosable, ...(pick ? [pick.hex] : []), ...choices.subjects].map(grid.at);

  const map = (
    <MapFrame
      width={grid.width}
      height={grid.height}
      label="Battlefield"
      follow={watched ? [grid.at(watched)] : []}
      touched={pointed.hex ? grid.at(pointed.hex) : undefined}
      closeUp={
        isCoarse() && !sketch && !comparison ? { points: inQuestion, pixels: (FINGERTIP + 2) / ACROSS } : undefined
      }
      home={comparison?.scene}
      closest={COMPARED_SCALE}
      reveal={sketch ? extentOf(sketch) : comparison?.points}
      tools={<MapTool label="Turn the map round" icon={TURN_ICON} onClick={() => setTurned(!turned)} />}
    >
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: only a picture; the spots over it take the focus */}
      <g class="hex-board" aria-hidden="true">
        <Sheet grid={grid} board={board} />
        <Rings grid={grid} choices={choices} concerned={concerned} pointed={pointed.hex} />
        {sketch && <SuggestedHexes sketch={sketch} />}
        {comparison?.under}
        <Marches grid={grid} board={board} entries={entries} />
        <Pieces grid={grid} board={board}>
          {!playing && <Attacks grid={grid} entries={entries} />}
        </Pieces>
        {offer?.sides && offer.from && <Works grid={grid} at={grid.at(offer.from)} sides={offer.sides} />}
        {playing && <Attacks grid={grid} entries={entries} />}
        {!playing && board.melee && (
          <Attack from={[board.melee.from, ...board.melee.guns].map(grid.at)} to={grid.at(board.melee.to)} kind="" />
        )}
        {offer?.from && offer.to && isAttack(offer) && (
          <Attack from={[grid.at(offer.from)]} to={grid.at(offer.to)} kind="planned" />
        )}
        {aims.map(
          ({ from, to }) =>
            from && to && !board.melee && <Attack key={from} from={[grid.at(from)]} to={grid.at(to)} kind="planned" />,
        )}
        <Throw
          grid={grid}
          entries={entries}
          marks={[...spots].flatMap(([hex, { mark }]) => (mark === "step" ? grid.at(hex) : []))}
        />
      </g>
      <Spots
        grid={grid}
        board={board}
        choices={choices}
        onPoint={(hex, byKey) => setPointed({ hex, byKey })}
        touch={touch}
        onPress={pressHex}
      />
      {sketch && <Suggestion grid={grid} sketch={sketch} />}
      {comparison?.over}
      {off?.from && (
        // biome-ignore lint/a11y/noStaticElementInteractions: the same offer has a button in the prompt
        <g class="way-off" transform={translate(wayOff(grid, board, off.from, own?.side))} onClick={() => act(off)}>
          <circle r="20" />
          <text y="5">Exit</text>
        </g>
      )}
    </MapFrame>
  );

  const listed = shortlist.length > 0 ? shortlist : [...due.slice(0, 1), ...choices.buttons];
  const buttons = (
    <>
      {companion && leader && shortlist.length === 0 && (
        <button type="button" class="button" onClick={() => setWanted(companion)}>
          {companion.leader ? `Move ${leader.name} alone` : "Move the whole unit"}
        </button>
      )}
      <OfferButtons
        offers={listed}
        look={(each) => ({
          gist: gist(each),
          tone:
            due[0] && shortlist.length === 0
              ? toneOf(each, each === due[0], false)
              : toneOf(each, shortlist.length === 1),
        })}
        onPoint={(each) => setPointed({ offer: each })}
        onPress={act}
        onCancel={shortlist.length > 0 ? () => setShortlist([]) : undefined}
      />
    </>
  );

  let detail = <Key touch={touch.current} />;
  const subject = pointed.hex ?? pointed.offer?.from ?? pick?.hex;
  const ambushed = view.actions.some(({ verb }) => verb === "guerrillas") && board.cards[board.played?.card ?? ""];
  if (card) detail = <CardFacts card={card} offer={cardOffer} />;
  else if (offer && (offer.odds || offer.note)) detail = <OfferFacts offer={offer} />;
  else if (hint?.odds && !pointed.hex) detail = <OfferFacts offer={hint} />;
  else if (subject) detail = <HexFacts board={board} hex={subject} />;
  else if (ambushed) detail = <CardFacts card={ambushed} />;

  const pointCard = (key: string | null) => setPointed(key ? { card: key } : {});
  return (
    <Layout
      map={map}
      tray={
        own && (
          <Hand
            board={board}
            army={own}
            far={isFar(own.side)}
            offers={choices.cards}
            pointed={pointed.card}
            hinted={hint?.card}
            compared={scene.compared}
            onPoint={pointCard}
            onPress={pressCard}
          />
        )
      }
      buttons={buttons}
      help={askAbout(shortlist, touch.current) ?? helpFor(choices)}
      hintWording={hint && { gist: gist(hint) }}
      panels={
        <>
          <Armies board={board} partner={scene.partner?.board} own={own?.side} briefing={reply.turn <= 1} />
          <InPlay board={board} entries={entries} isFar={isFar} onPoint={pointCard} />
        </>
      }
      detail={detail}
    />
  );
}
