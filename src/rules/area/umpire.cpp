#include "rules/area/umpire.hpp"

#include <algorithm>
#include <cmath>

#include "rules/area/facing.hpp"
#include "rules/area/losses.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area {
namespace {

Objection set_down(Play& play, Piece id, Area to) {
    Position& position = play.position;
    const Side side = play.side_of(id);
    const Area from = play.area_of(id);
    if (to == Area::none) return "Name one area, by its number";
    if (position.present[enemy_of(side)].has(to)) return "The enemy is in that area";
    if (play.attached(id)) detach(play, id);
    const Piece gun = position.on_map.has(id) ? play.gun_of(id) : Piece::none;
    for (const Piece moved : {id, gun}) {
        if (moved == Piece::none) continue;
        position.put(play.scenario, moved, to);
        // What it was to fire at may be out of its reach now.
        position.counters[moved].target = Area::none;
        position.counters[moved].shelling = Crossing::none;
    }
    tidy_square(play, from);
    if (!play.scenario.combat_units.has(id)) return nullptr;
    position.control[side].add(to);
    position.control[enemy_of(side)].remove(to);
    if (play.is_long(id)) position.counters[id].facing = best_facing(play, id);
    return nullptr;
}

Objection restore_step(Play& play, Piece id, Area to) {
    Counter& counter = play.position.counters[id];
    if (counter.step == 0) return at_full_strength;
    --counter.step;
    if (counter.status == Status::lost) return set_down(play, id, to);
    if (to != Area::none) return "{} is on the map, and needs no place";
    play.position.recount(play.scenario, counter.area);
    if (play.is_long(id) && play.map().link(counter.area, counter.facing) == nullptr)
        counter.facing = best_facing(play, id);
    return nullptr;
}

}  // namespace

bool in_combat(const Position& position) {
    return std::ranges::any_of(position.pending,
                               [](const Pending& next) { return std::holds_alternative<EndCombat>(next); });
}

Pieces editable_pieces(const Battle& battle) {
    const Pieces lost = battle.scenario.combat_units.where(
        [&](Piece id) { return battle.position.counters[id].status == Status::lost; });
    return (battle.position.on_map | lost) - battle.scenario.markers;
}

Objection edit_piece(Play& play, Piece id, Change change, Area to) {
    if (change != Change::restore && !play.position.on_map.has(id)) return "{} is not on the map";
    if (change != Change::move && !play.scenario.combat_units.has(id)) return "{} can only be moved";
    if (change != Change::remove && play.extended(id)) return "{} must first close up its extended line";
    if (change == Change::restore) return restore_step(play, id, to);
    if (change == Change::move) return set_down(play, id, to);
    change == Change::weaken ? lose_step(play, id, rule::victory) : eliminate(play, id, rule::victory);
    return nullptr;
}

Objection award_points(Position& position, Side side, double points) {
    position.awarded += side == Side::first ? points : -points;
    return std::abs(position.awarded) > most_award ? too_large_an_award : nullptr;
}

void settle_after_edit(const Scenario& scenario, Position& position, Chance& chance, Events<Event>* events) {
    Play play(scenario, position, chance, events);
    review_goals(play);
    Actions offered;
    decisions::offer(play, offered);
    // As when the last division that could be stalled has been removed.
    if (!play.over() && offered.empty()) position.pending.pop_back();
    decisions::settle(play, offered);
}

}  // namespace vedette::area
