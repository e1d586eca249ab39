#include "rules/area/reinforcements.hpp"

namespace vedette::area {
namespace {

Areas blocked_entries(const Battle& battle, Side side, const Pieces& pieces) {
    Areas entries;
    for (const Piece id : pieces& battle.position.waiting) entries.add(battle.whereabouts(id));
    return entries & battle.enemy_areas(side);
}

/// Where the side's reinforcements might enter instead: never beyond the river, nor by one of the enemy's own roads.
Areas other_entries(const Battle& battle, Side side, Area entry) {
    const Areas areas = battle.ground(entry).bank - battle.scenario.armies[enemy_of(side)].exits - Areas{entry};
    return areas.where([&](Area area) { return battle.ground(area).map_edge; });
}

}  // namespace

Obstacle obstacle_to(const Battle& battle, Piece piece) {
    if (!battle.position.waiting.has(piece)) return Obstacle::none;
    const Area entry = battle.whereabouts(piece);
    if (battle.enemy_areas(battle.side_of(piece)).has(entry)) return Obstacle::enemy;
    return battle.fits(entry, battle.load_of({piece})) ? Obstacle::none : Obstacle::no_room;
}

void tell_who_is_kept_out(const Play& play, const Pieces& pieces) {
    if (!play.telling()) return;
    Pieces left = pieces.where([&](Piece id) { return obstacle_to(play, id) != Obstacle::none; });
    while (!left.empty()) {
        const Side side = play.side_of(left.first());
        const Area entry = play.whereabouts(left.first());
        const Pieces group = left & waiting_at(play, side, entry);
        if (obstacle_to(play, group.first()) == Obstacle::enemy) {
            play.note(Note::blocked, side, rule::blocked_entry, {.from = entry}, group);
        } else {
            play.note(Note::no_room, side, rule::stacking, {.from = entry}, group);
        }
        left -= group;
    }
}

Pieces waiting_at(const Battle& battle, Side side, Area entry) {
    return (battle.position.waiting & battle.scenario.pieces_of[side]).where([&](Piece id) {
        return battle.whereabouts(id) == entry;
    });
}

void bring_up_reinforcements(Play& play) {
    Pieces due = play.scenario.pieces.ids().where([&](Piece id) {
        const Counter& counter = play.position.counters[id];
        return counter.status == Status::absent && counter.due == play.position.turn.number;
    });
    for (const Piece id : due) play.position.take_off(play.scenario, id, Status::waiting);
    while (!due.empty()) {
        const Side side = play.side_of(due.first());
        const Area entry = play.whereabouts(due.first());
        const Pieces group = due & waiting_at(play, side, entry);
        play.note(Note::due, side, rule::reinforcements, {.from = entry}, group);
        due -= group;
    }
    tell_who_is_kept_out(play, play.position.waiting);
}

void offer_free_shifts(const Battle& battle, Actions& actions) {
    const Side side = battle.active();
    if (!battle.scenario.armies[side].shifts_freely) return;
    const Area from = blocked_entries(battle, side, battle.position.force.pieces).first();
    if (from == Area::none) return;
    for (const Area to : other_entries(battle, side, from) - battle.enemy_areas(side))
        actions.push_back({.verb = Verb::shift, .to = to, .from = from});
}

void shift_entry(Play& play, Side side, Area from, Area to) {
    const bool at_once = play.scenario.armies[side].shifts_freely;
    const Pieces group = waiting_at(play, side, from) & (at_once ? play.position.force.pieces : play.position.waiting);
    play.note(Note::shifts, side, rule::blocked_entry, {.to = to, .from = from}, group);
    play.position.shifted |= group;
    for (const Piece id : group) {
        play.position.counters[id].entry = to;
        if (at_once) continue;
        play.position.counters[id].due = play.position.turn.number + 1;
        play.position.take_off(play.scenario, id, Status::absent);
    }
}

Area blocked_entry(const Battle& battle, const DeclareEntry& decision) {
    if (battle.scenario.armies[decision.owner].shifts_freely) return Area::none;
    return blocked_entries(battle, decision.owner, battle.scenario.pieces_of[decision.owner])
        .where([&](Area area) { return area > decision.after; })
        .first();
}

void DeclareEntry::offer(const Battle& battle, Actions& actions) const {
    const Area from = blocked_entry(battle, *this);
    actions.push_back({Verb::wait});
    for (const Area to : other_entries(battle, owner, from) & battle.ground(from).neighbours)
        actions.push_back({.verb = Verb::shift, .to = to, .from = from});
}

void DeclareEntry::answer(Play& play, Action action) const {
    const Area from = blocked_entry(play, *this);
    if (from == Area::none) return;
    play.then(DeclareEntry{owner, from});
    if (action.verb == Verb::shift) return shift_entry(play, owner, from, action.to);
    play.note(Note::waits, owner, rule::blocked_entry, {.from = from}, waiting_at(play, owner, from));
}

Refusal DeclareEntry::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::blocked_entry, "blocked reinforcements either wait, or shift to the next area along the map's edge"};
}

}  // namespace vedette::area
