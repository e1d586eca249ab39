#include "rules/area/battle.hpp"
#include "rules/area/checks.hpp"
#include "rules/area/command.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/lines.hpp"
#include "rules/area/losses.hpp"
#include "rules/area/movement.hpp"

namespace vedette::area {
namespace {

constexpr int quiet_distance = 3;
constexpr int steps_lost_to_recover = 2;

bool may_recover(const Battle& battle, Piece unit) {
    const Position& position = battle.position;
    const int step = position.counters[unit].step;
    const bool rested = !position.routed.has(unit) && !position.turn.disturbed.has(unit);
    if (step < steps_lost_to_recover || !rested || position.recovered.has(unit) || battle.extended(unit)) return false;
    const Area area = battle.area_of(unit);
    return enemy_distance(battle, area, battle.side_of(unit)) >= quiet_distance && has_room_to_regain(battle, unit) &&
           formation_reach(battle, formation_of(battle, unit)).has(area);
}

Area first_overstacked(const Battle& battle, Side side) {
    return (battle.position.overstacked & battle.occupied(side))
        .where([&](Area area) { return battle.over_limit(area); })
        .first();
}

}  // namespace

void RallyRouted::run(Play& play) {
    play.position.turn.phase = Phase::end_phase;
    for (const Piece unit : play.position.routed) {
        const Side side = play.side_of(unit);
        const Area area = play.area_of(unit);
        if (touches_enemy(play, area, side)) continue;
        Tally morale;
        morale.add(play.morale(unit), rule::rally, "its morale, routed");
        const Pieces leaders = play.only(Kind::leader, play.pieces_in(area, side));
        morale.add(play.but(Trait::fixed, leaders).empty() ? 0 : 1, rule::rally, "a leader");
        if (check_morale(play, {Test::rally, side, unit, area, rule::rally}, morale).passed)
            play.position.routed.remove(unit);
    }
}

void Recover::offer(const Battle& battle, Actions& actions) const {
    for (const Piece unit : battle.only(Kind::infantry, battle.on_map(owner))) {
        if (may_recover(battle, unit)) actions.push_back({Verb::recover, unit});
    }
    actions.push_back({Verb::done});
}

void Recover::answer(Play& play, Action action) const {
    const Piece unit = action.piece;
    const Area area = play.area_of(unit);
    if (action.verb == Verb::done ||
        !roll_at_most(play, {Test::recover, owner, unit, area, rule::recovery}, play.morale(unit)))
        return;
    play.position.recovered.add(unit);
    regain_step(play, unit, rule::recovery);
}

Refusal Recover::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::recovery,
            "one rested infantry unit, two steps down, well back and near its leader, may try to recover"};
}

void Unstack::offer(const Battle& battle, Actions& actions) const {
    const Area from = first_overstacked(battle, owner);
    if (from == Area::none) return actions.push_back({Verb::done});
    // Too many long counters are not cured by sending guns away.
    const bool too_strong = battle.position.load[from].sp > battle.limits(from).most_sp;
    const Pieces units = too_strong ? battle.units_in(from) : battle.longs(battle.units_in(from));
    for (const Piece unit : units) {
        if (battle.extended(unit)) {
            const Area end = battle.area_of(battle.other_half(unit));
            if (may_close(battle, unit, end)) actions.push_back({Verb::close, battle.unit_of(unit), end});
            continue;
        }
        for (const Area to : battle.ground(from).neighbours - battle.enemy_areas(owner)) {
            if (may_cross(battle, unit, from, to) && battle.fits(to, battle.load_of({unit})))
                actions.push_back({Verb::move, unit, to});
        }
    }
    if (!actions.empty()) return;
    for (const Piece unit : units) actions.push_back({Verb::abandon, unit});
}

void Unstack::answer(Play& play, Action action) const {
    if (action.verb == Verb::done) return;
    play.then(*this);
    if (action.verb == Verb::abandon) return eliminate(play, action.piece, rule::overstacking);
    if (action.verb == Verb::close) return close_line(play, action.piece, action.to, rule::overstacking);
    const Area from = play.area_of(action.piece);
    Pieces party = play.with_guns({action.piece});
    if (!play.fits(action.to, play.load_of(party)) ||
        !party.all([&](Piece id) { return may_cross(play, id, from, action.to); })) {
        party = {action.piece};
    }
    relocate(play, {party, path_of(from, action.to), Going::shifted, rule::overstacking});
}

Refusal Unstack::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::overstacking,
            "units must be shifted to neighbouring areas with room until this one is within its limit"};
}

}  // namespace vedette::area
