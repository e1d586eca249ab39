#include "rules/area/lines.hpp"

#include "rules/area/edges.hpp"
#include "rules/area/facing.hpp"
#include "rules/area/leaders.hpp"
#include "rules/area/losses.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area {
namespace {

constexpr int least_sp_to_extend = 4;

bool may_extend(const Battle& battle, Piece unit) {
    if (!battle.is_long(unit) || battle.piece(unit).marker == Piece::none) return false;
    return battle.sp(unit) >= least_sp_to_extend && !battle.extended(unit) && !battle.in_square(unit) &&
           !battle.routed(unit);
}

Piece half_in(const Battle& battle, Piece unit, Area end) {
    return battle.area_of(unit) == end ? unit : battle.other_half(unit);
}

}  // namespace

bool may_span(const Battle& battle, Area from, Area to) {
    const Link* link = battle.map().link(from, to);
    const auto suits_a_line = [&](Area area) { return battle.terrain(area).allows_extension && !battle.is_ford(area); };
    const bool dry_edge = link != nullptr && !kind_of(battle, *link).water && battle.ground(from).overland.has(to);
    return dry_edge && suits_a_line(from) && suits_a_line(to) && !battle.position.squares.has(to);
}

void offer_extensions(const Battle& battle, Piece unit, Actions& actions) {
    if (!may_extend(battle, unit)) return;
    const Area from = battle.area_of(unit);
    const Load half{static_cast<std::int16_t>(battle.sp(unit) / 2), 1, 1};
    for (const Area to : battle.ground(from).overland - battle.enemy_areas(battle.side_of(unit))) {
        if (may_span(battle, from, to) && battle.fits(to, half)) actions.push_back({Verb::extend, unit, to});
    }
}

void extend(Play& play, Piece unit, Area to) {
    Position& position = play.position;
    const Side side = play.side_of(unit);
    const Piece marker = play.piece(unit).marker;
    play.note(Note::extended, side, rule::extension, {.piece = unit, .to = to, .from = play.area_of(unit)});
    position.put(play.scenario, marker, to);
    position.recount(play.scenario, play.area_of(unit));
    position.counters[marker].facing = best_facing(play, marker);
    take_control(play, side, to);
    overrun(play, side, to);
}

bool may_close(const Battle& battle, Piece unit, Area end) {
    const Piece far_half = battle.other_half(half_in(battle, unit, end));
    return battle.fits(end, {static_cast<std::int16_t>(battle.sp(far_half))});
}

void offer_closings(const Battle& battle, Piece unit, Actions& actions) {
    for (const Area end : battle.areas_of({unit, battle.other_half(unit)})) {
        if (may_close(battle, unit, end)) actions.push_back({Verb::close, unit, end});
    }
}

void close_line(Play& play, Piece unit, Area end, RuleId rule) {
    Position& position = play.position;
    unit = play.unit_of(unit);
    const Piece marker = play.other_half(unit);
    const Piece kept = half_in(play, unit, end);
    const Area from = play.area_of(unit);
    const Area marker_area = play.area_of(marker);
    if (kept == marker) detach(play, unit);
    play.note(Note::closed, play.side_of(unit), rule, {.piece = unit, .to = end, .from = from});

    for (Party& party : position.combat.parties.values) {
        party.units.has(kept) ? party.units.add(unit) : party.units.remove(unit);
        party.units.remove(marker);
    }
    if (position.turn.assaulted.has(marker)) position.turn.assaulted.add(unit);
    if (position.turn.disturbed.has(marker)) position.turn.disturbed.add(unit);
    position.combat.closing.remove(unit);
    position.counters[unit].facing = position.counters[kept].facing;
    position.take_off(play.scenario, marker, Status::absent);
    position.put(play.scenario, unit, end);
    if (play.over_limit(end)) position.overstacked.add(end);
    tidy_square(play, from);
    tidy_square(play, marker_area);
}

/// A line that is routing is left to close as it flees, or it could slip away by its far end.
Piece CloseUp::next_to_close(const Battle& battle) {
    Pieces lines = battle.position.combat.closing;
    for (const Party& party : battle.position.combat.parties.values) {
        for (const Piece half : party.stance == Stance::routs ? party.units : Pieces())
            lines.remove(battle.unit_of(half));
    }
    return lines.first();
}

void CloseUp::offer(const Battle& battle, Actions& actions) const {
    const Piece unit = next_to_close(battle);
    if (unit == Piece::none) return actions.push_back({Verb::done});
    offer_closings(battle, unit, actions);
    // With room at neither end it closes on its own counter, and is shifted in the end phase.
    if (actions.empty()) actions.push_back({Verb::close, unit, battle.area_of(unit)});
}

void CloseUp::answer(Play& play, Action action) const {
    if (action.verb == Verb::done) return;
    close_line(play, action.piece, action.to, rule::extended_loss);
    play.then(*this);
}

Refusal CloseUp::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::extended_loss, "a line that has lost a step must close, at an end that has room"};
}

void close_up(Play& play, Piece unit, RuleId rule) {
    const Piece marker = play.other_half(unit);
    const bool far_end = !may_close(play, unit, play.area_of(unit)) && may_close(play, unit, play.area_of(marker));
    close_line(play, unit, play.area_of(far_end ? marker : unit), rule);
}

}  // namespace vedette::area
