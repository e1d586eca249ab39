// The area game in play: what is picked and pointed at, and what a press does.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isCoarse, useEscape, useTouch } from "../../ui/input";
import { MapFrame, MapTool } from "../../ui/MapFrame";
import { Layout } from "../Layout";
import { OfferButtons } from "../OfferButtons";
import type { PlayScreenProps } from "../renderer";
import { arrange, siteOf } from "./arrange";
import { type Choices, indexOf, isOrder, isSingled, type Mark, type PickRequest, pickFor, sortOffers } from "./choices";
import { Key, PieceFacts, PlaceFacts } from "./Details";
import { fieldOf } from "./field";
import { formationOf, type Group, groupOf } from "./formations";
import { GroupFacts } from "./GroupFacts";
import { type Loan, LoanCard, loansAmong, offerFor } from "./Lending";
import { recent } from "./log";
import { Prizes, Sheet } from "./map/Sheet";
import { OfferFacts } from "./OfferFacts";
import { askForPlace, Goals, Legs, OrderCard, Ways } from "./Orders";
import { gist } from "./odds";
import { Pieces } from "./Pieces";
import { Roster } from "./Roster";
import { Rings, Spots } from "./Spots";
import { Stack } from "./Stack";
import { comparisonOf, SuggestedAreas, Suggestion, sketchOf } from "./Suggestion";
import {
  type Draft,
  isDelegated,
  marchingFormation,
  mayMarch,
  membersOf,
  orderFor,
  overruling,
  withShortcuts,
} from "./shortcuts";
import { entryOf, type Place, stacksOf, UNPLACED } from "./stacks";
import { Attacks, Marches, PlannedOrder, Throw } from "./Trails";
import type { AreaOffer, AreaView, Piece, PieceId } from "./types";
import { useDraft } from "./useDraft";
import { useUsualOrders } from "./usual-orders";
import { DIAMONDS, helpFor, helpWith, labelOf, toneOf, wingWording } from "./wording";

/** What the mouse is over, the keyboard is on, or a finger last touched. */
interface Pointed {
  place?: Place;
  piece?: PieceId;
  group?: Group;
  offer?: AreaOffer;
  byKey?: boolean;
}

const MARKS: Mark[] = ["pick", "choose", "go", "step", "target"];

const NO_CHOICES: Choices = { pick: null, carried: [], spots: new Map(), turns: [], buttons: [] };

export function PlayScreen({ scene, act }: PlayScreenProps<AreaView>) {
  const { view, reply, playing } = scene;
  const { board } = view;
  const [pickRequest, setPickRequest] = useState<PickRequest>();
  const [pointed, setPointed] = useState<Pointed>({});
  /** Offers that a press has narrowed things down to, shown as buttons. */
  const [shortlist, setShortlist] = useState<AreaOffer[]>([]);
  /** A formation that the player has asked to be shown. */
  const [located, setLocated] = useState<Place[]>([]);
  /** Arrowheads that a finger can hit would cover the areas round them, so they are asked for. */
  const [turning, setTurning] = useState(false);
  const [loan, setLoan] = useState<Loan>();
  const [bare, setBare] = useState(false);
  const nextPick = useRef<PickRequest>(undefined);
  const touch = useTouch();
  const { draft, write, preview, missions, veil } = useDraft(
    scene,
    pointed.place && (entryOf(pointed.place) ?? pointed.place),
  );
  useUsualOrders();

  const field = useMemo(() => fieldOf(board.sheet), []);
  const deployment = useMemo(() => {
    const stacks = stacksOf(board);
    return { field, board, stacks, poses: arrange(field, board, stacks) };
  }, [board]);
  const { stacks } = deployment;
  const decision = `${reply.seat} ${reply.revision} ${view.actions.length}`;
  const index = useMemo(() => indexOf(board, withShortcuts(board, view.actions, view.shortcuts)), [board, decision]);
  const sorted = useMemo(
    () => (draft || loan ? NO_CHOICES : sortOffers(index, pickRequest)),
    [index, pickRequest, draft, loan],
  );
  const choices = useMemo(() => {
    if (turning) return { ...sorted, spots: NO_CHOICES.spots, buttons: [] };
    return isCoarse() ? { ...sorted, turns: [] } : sorted;
  }, [sorted, turning]);
  const { pick, spots } = choices;

  const take = (wanted: PickRequest) => {
    setPickRequest(wanted);
    setShortlist([]);
    setTurning(false);
    setLoan(undefined);
    write();
  };
  useLayoutEffect(() => {
    take(nextPick.current);
    nextPick.current = undefined;
    setLocated([]);
    setPointed(({ place }) => (touch.current ? {} : { place }));
  }, [reply.seat, reply.revision]);
  const hint = scene.advice?.hint;
  // Asking clears the pick and the hint sets it, so that a click on the hinted area sends the right party.
  useLayoutEffect(() => {
    if (!scene.advice) return;
    setPointed({});
    if (hint) setPickRequest((held) => held ?? pickFor(index, hint));
    else take(undefined);
  }, [scene.advice]);
  useEscape(() => take(null));
  useEffect(() => {
    if (shortlist.length > 1 || shortlist[0]?.rolls)
      document.querySelector<HTMLElement>(".prompt button")?.focus({ preventScroll: true });
  }, [shortlist]);

  const send = (offer: AreaOffer) => {
    // A counter that has just moved stays in hand to be turned, and so does the next long one in its stack.
    const sameStack = offer.verb === "face" ? stacks.get(pick?.place ?? "")?.map(({ id }) => id) : undefined;
    const moved = [...(offer.pieces ?? []), ...(sameStack ?? [])];
    nextPick.current = isOrder(offer) || sameStack ? { moved } : undefined;
    act(offer);
  };
  const aim = (order: Draft, area: string) => {
    // A finger sees the march first, and then has a button for it.
    if (order.task === "march" && touch.current) return;
    act(orderFor(order, area));
    if (order.task !== "march") write();
  };
  const pressPlace = (place: Place) => {
    const spot = spots.get(place);
    const [only, another] = spot?.offers ?? [];
    setPointed({ place });
    if (turning) return setTurning(false);
    if (draft) return aim(draft, entryOf(place) ?? place);
    // A stack that was picked up for the player is not put down by the click that he would have made anyway.
    const held = pickRequest && "place" in pickRequest && pickRequest.place === place;
    if (!only) return take(stacks.has(place) && !held ? { place } : null);
    // An activation cannot always be undone, so the first click on the map only opens the stack.
    if (spot?.mark === "choose" && only.verb !== "join" && pick?.place !== place) return take({ place });
    // Only a button rolls an attack's dice, however little there is to add to it.
    const looked = !touch.current || !(only.odds || only.note) || shortlist[0] === only;
    if (!another && looked && !only.rolls) send(only);
    else setShortlist(spot?.offers ?? []);
  };
  const pressPiece = (id: PieceId) => {
    const place = index.where.get(id);
    const singled = index.byPiece.get(id)?.filter(isSingled) ?? [];
    const only = singled.length === 1 ? singled[0] : undefined;
    if (only?.rolls) setShortlist([only]);
    else if (only) send(only);
    else if (place) take(pick?.only?.join() === id ? { place } : { place, only: [id] });
  };
  const giveOrders = (group: string) => {
    take(null);
    setPointed({});
    const task = mayMarch(board, index.offers, group)
      ? "march"
      : board.missions.find((each) => each.group === group)?.task;
    write({ group, task: task ?? "attack" });
  };
  const placesOf = (ids: PieceId[] = []) => [...new Set(ids.flatMap((id) => index.where.get(id) ?? []))];
  const activationOf = (group?: Group) => index.byGroup.get(group?.id ?? "")?.[0];
  const placesHeld = (pieces: Piece[] = []) =>
    placesOf(pieces.filter(({ status }) => status !== "due").map(({ id }) => id));
  /** For one that may be activated, only what would act: a wing may have to leave some corps behind. */
  const groupPlaces = (group?: Group) => {
    const acting = activationOf(group)?.pieces;
    return acting ? placesOf(acting) : placesHeld(group?.pieces);
  };
  const groupNamed = (id?: string) => {
    const formation = formationOf(board, id);
    return formation && groupOf(board, formation);
  };

  const pressGroup = (group: Group, chosen?: AreaOffer) => {
    if (loan && offerFor(index.offers, { ...loan, corps: group.id })) setLoan({ ...loan, corps: group.id });
    // An activation cannot always be undone, so a finger first sees where the formation stands.
    if (chosen && !touch.current) return send(chosen);
    setPointed({ group });
    setLocated(groupPlaces(group));
    if (!chosen) return;
    take(null);
    setShortlist([chosen]);
  };

  const under = pointed.place ? (spots.get(pointed.place)?.offers ?? []) : [];
  // A stack may belong to a corps and to its wing, and the corps is the lesser claim.
  const offer = pointed.offer ?? under.find(({ group }) => formationOf(board, group)?.wing) ?? under[0];
  const lending = loan && offerFor(index.offers, loan);
  const waiting = shortlist.length === 1 ? shortlist[0] : undefined;
  const named = groupNamed((pointed.offer ?? (pointed.place ? undefined : waiting))?.group);
  /** The formation that the side panel describes, with its leader's radius on the map. */
  const regarded = pointed.group ?? (named && activationOf(named) ? named : undefined);
  const piece = board.pieces.find(({ id }) => id === (pointed.piece ?? (pick?.only?.length === 1 && pick.only[0])));
  const opened =
    pick && stacks.has(pick.place)
      ? pick.place
      : [pointed.place, board.combat?.to].find((place) => stacks.has(place ?? ""));
  const entries = useMemo(() => recent(view.log, scene.side), [view.log.at(-1)?.n, decision]);

  const last = view.log.at(-1);
  const watched = () => {
    if (playing)
      return [last?.to, last?.area, ...(last?.path ?? []), ...placesOf(last?.kind === "activate" ? last.pieces : [])];
    if (pointed.byKey) return [pointed.place];
    if (turning) return [pick?.place, ...choices.turns.map(({ to }) => to)];
    if (located.length > 0) return located;

    const near = [...spots].flatMap(([place, { mark }]) => (mark === "target" || mark === "step" ? [place] : []));
    if (board.combat) return [board.combat.to, ...board.combat.from, ...near];
    return pick ? [pick.place, ...near] : index.byGroup.size > 0 ? [] : [...spots.keys()];
  };
  const sites = (places: (Place | undefined)[]) =>
    places.flatMap((place) => (place && place !== "off" && place !== UNPLACED ? [siteOf(field, place)] : []));
  const prizes = sites(board.prizes.map(({ area }) => area));
  // A prize's flag and name stand above it.
  const armies = [
    ...sites(board.pieces.map(({ area }) => area)),
    ...prizes.flatMap((at) => [at, { ...at, y: at.y - 60 }]),
  ];

  // Pointing changes none of these layers, and together they are thousands of elements.
  const ground = useMemo(() => <Sheet field={field} board={board} />, [board]);
  const troops = useMemo(() => <Pieces {...deployment} />, [deployment]);
  const controls = useMemo(
    () => (
      <Spots
        deployment={deployment}
        choices={choices}
        onPoint={(place, byKey) => setPointed({ place, byKey })}
        onPress={pressPlace}
        onPiece={pressPiece}
        large={turning}
        onTurn={send}
      />
    ),
    [deployment, choices, shortlist, draft, loan],
  );
  const concerned = [
    ...groupPlaces(pointed.group),
    ...located,
    ...(draft ? placesHeld(membersOf(board, draft.group)) : []),
    ...(loan ? [...placesOf([loan.battery]), ...placesHeld(lending && groupNamed(lending.group)?.pieces)] : []),
    ...(offer && !isOrder(offer) ? placesOf(offer.pieces) : []),
  ];

  const sketch = hint && sketchOf(field, board, hint, scene.side === board.active);
  const comparison = scene.compared && comparisonOf(field, board, scene.compared, scene.side === board.active);

  const map = (
    <MapFrame
      width={field.width}
      height={field.height}
      label="Battlefield"
      home={comparison?.scene[0] ? comparison.scene : armies}
      legible={isCoarse() ? 0.48 : undefined}
      overlapped
      follow={sites(watched())}
      closeUp={isCoarse() && pick ? { points: sites([pick.place, ...spots.keys()]), pixels: 0 } : undefined}
      touched={sites([pointed.place])[0]}
      reveal={sketch ? [...sites(sketch.places), ...sketch.way] : comparison?.points}
      tools={
        <MapTool
          label={bare ? "Put the counters back" : "Look under the counters"}
          icon="M2 10q8-10 16 0-8 10-16 0M10 8.5v3"
          onClick={() => setBare(!bare)}
        />
      }
    >
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: only a picture; the spots over it take the focus */}
      <g class="area-board" aria-hidden="true">
        {ground}
        <Rings field={field} kind="reach" places={regarded?.leader?.reach ?? piece?.reach ?? piece?.front ?? []} />
        {MARKS.map((mark) => (
          <Rings
            key={mark}
            field={field}
            kind={mark}
            places={[...spots].flatMap(([place, spot]) => (spot.mark === mark ? [place] : []))}
          />
        ))}
        <Rings field={field} kind="target" places={board.combat ? [board.combat.to] : []} />
        <Rings field={field} kind="concerned" places={[...new Set(concerned)]} />
        <Rings field={field} kind="picked" places={pick ? [pick.place] : []} />
        {sketch && <SuggestedAreas field={field} sketch={sketch} />}
        {comparison?.under}
        <Ways field={field} missions={missions} />
        <Marches field={field} entries={entries} />
        <g opacity={bare ? 0.12 : undefined}>{troops}</g>
        <Prizes field={field} board={board} />
        <Goals field={field} missions={missions} />
        <Attacks field={field} board={board} entries={entries} />
        <Legs field={field} board={board} offer={preview?.offer ?? pointed.offer} />
        {offer && pick && pick.place !== UNPLACED && <PlannedOrder field={field} from={pick.place} offer={offer} />}
      </g>
      {controls}
      {sketch && <Suggestion field={field} sketch={sketch} />}
      {comparison?.over}
      <g class="area-board">
        <Throw
          field={field}
          entries={entries}
          marks={sites([
            ...[...spots].flatMap(([place, { mark }]) => (mark === "step" ? place : [])),
            ...board.pieces.map(({ area }) => area),
          ])}
        />
      </g>
    </MapFrame>
  );

  const singled =
    view.actions.length > 0 && pick?.only?.length === 1 && board.pieces.find(({ id }) => id === pick.only?.[0]);
  let listed =
    shortlist.length > 0 || turning
      ? shortlist
      : [...(singled ? overruling(missions, singled) : []), ...choices.buttons];
  if (draft) {
    const recall: AreaOffer = { verb: "recall", action: `recall ${draft.group}`, label: "Take back command" };
    const away = membersOf(board, draft.group).some(({ id }) => isDelegated(missions, id));
    listed = [...(away ? [recall] : []), ...(touch.current && preview?.offer ? [preview.offer] : [])];
  }
  if (loan) listed = lending ? [lending] : [];
  const idle = !draft && !loan && !turning && shortlist.length === 0;
  const marching = idle && index.byPlace.size > 1 && marchingFormation(board, index.offers);
  const [spare] = idle ? loansAmong(singled ? index.byPiece.get(singled.id) : index.offers) : [];
  const lend = (battery = "") => {
    take(null);
    setPointed({});
    setLoan({ battery });
  };
  const buttons = (
    <>
      {isCoarse() && sorted.turns.length > 0 && shortlist.length === 0 && (
        <button type="button" class="button" onClick={() => setTurning(!turning)}>
          {turning ? "Cancel" : "Turn…"}
        </button>
      )}
      {marching && (
        <button type="button" class="button" onClick={() => giveOrders(marching.id)}>
          March…
        </button>
      )}
      {spare && (
        <button type="button" class="button" onClick={() => lend(spare.pieces?.[0])}>
          {singled ? (singled.lent ? "Call back…" : "Lend…") : "Lend guns…"}
        </button>
      )}
      <OfferButtons
        offers={listed}
        look={(each) => ({
          label: labelOf(each),
          gist: each.to === "off" ? undefined : gist(each, scene.side !== board.active),
          tone: toneOf(each, listed),
          ...wingWording(board, each, listed),
        })}
        onPoint={(each) => setPointed({ offer: each })}
        onPress={send}
        onCancel={draft || loan ? () => take(pickRequest) : shortlist.length > 0 ? () => setShortlist([]) : undefined}
      />
    </>
  );

  const press = touch.current ? "Tap" : "Click";
  let help = helpWith(shortlist) ?? helpFor(choices, index, touch.current);
  if (draft) help = preview?.refusal ?? askForPlace(draft, press);
  else if (loan) help = lending ? undefined : "Choose the corps on the card, or in the order of battle.";
  else if (turning) help = "Tap the arrowhead that it should face.";
  else if (
    index.byGroup.size > 0 &&
    !pick?.only &&
    stacks.get(pick?.place ?? "")?.some(({ id }) => isDelegated(missions, id))
  )
    help = `${press} a counter in the opened stack to overrule its general.`;

  const pending = listed.find(
    (each) => (each.odds || each.volleys) && (each.verb === "done" || each.verb === "stand" || listed.length === 1),
  );
  let detail = <Key touch={touch.current} />;
  if (preview?.offer) detail = <OfferFacts board={board} offer={preview.offer} />;
  else if (offer && (offer.odds || offer.volleys || offer.note || DIAMONDS[offer.verb]))
    detail = <OfferFacts board={board} offer={offer} />;
  else if (regarded) detail = <GroupFacts board={board} group={regarded} offer={activationOf(regarded)} />;
  else if (hint && (hint.odds || hint.note) && !pointed.place && !pointed.piece)
    detail = <OfferFacts board={board} offer={hint} />;
  else if (pending && !pointed.piece) detail = <OfferFacts board={board} offer={pending} />;
  else if (piece && (!pointed.place || pointed.place === pick?.place))
    detail = <PieceFacts board={board} piece={piece} />;
  else if (pointed.place) detail = <PlaceFacts board={board} place={pointed.place} />;

  return (
    <Layout
      map={map}
      tray={
        draft ? (
          <OrderCard board={board} offers={index.offers} draft={draft} onChange={write} />
        ) : loan ? (
          <LoanCard board={board} offers={index.offers} loan={loan} onChange={setLoan} />
        ) : (
          <Stack
            board={board}
            place={opened}
            pieces={stacks.get(opened ?? "") ?? []}
            index={index}
            choices={choices}
            hinted={hint?.group && hint.verb !== "send-battery" ? undefined : hint?.pieces}
            onPoint={(id) => setPointed(({ place }) => ({ place, piece: id }))}
            needed={!!pick && shortlist.length === 0 && (!!pick.only || stacks.get(pick.place)?.length !== 1)}
            press={press}
            onPiece={pressPiece}
            onParty={(only) => opened && take({ place: opened, only })}
          />
        )
      }
      buttons={buttons}
      help={help}
      // The reason for an attack gives its dice.
      hintWording={{ gist: hint?.note }}
      panels={
        <Roster
          board={board}
          index={index}
          side={scene.side ?? board.active}
          hint={hint}
          considered={activationOf(regarded)}
          missions={missions}
          veil={veil}
          onOrders={view.actions.length > 0 ? giveOrders : undefined}
          // On a phone the opened stack is above the choices, which would jump if it closed.
          onPoint={(group) => setPointed(({ place }) => ({ group, place: index.byGroup.size > 0 ? place : undefined }))}
          chosen={shortlist}
          onPress={pressGroup}
          onCommit={send}
        />
      }
      detail={detail}
    />
  );
}
