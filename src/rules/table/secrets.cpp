#include "rules/table/secrets.hpp"

#include "rules/table/battle.hpp"
#include "rules/table/contact.hpp"

namespace vedette::table {
namespace {

void hide_units(const Scenario& scenario, Position& position, Side side, const Units& visible) {
    const Units hidden = scenario.units_of[side] - visible;
    for (const UnitId id : hidden) {
        if (position.units[id].status < Status::destroyed) position.take_off(id, Status::unseen);
    }
    Turn& turn = position.turn;
    for (Units* set : {&position.doubled_last_turn, &position.shelled_last_turn, &turn.moved, &turn.stirred,
                       &turn.doubled, &turn.marched, &turn.arrived, &turn.charged, &turn.reacted, &turn.silent,
                       &turn.just_unlimbered, &turn.shelled, &turn.on_ice, &turn.fought, &turn.hurt, &turn.bled}) {
        *set -= hidden;
    }
    position.shaken -= scenario.units_of[side];
}

void hide_command(const Scenario& scenario, Position& position, Side side, const Leaders& visible) {
    for (const LeaderId id : scenario.leaders_of[side]) {
        Leader& leader = position.leaders[id];
        leader = visible.has(id) && leader.present ? Leader{leader.at, true} : Leader{};
    }
    for (const DivisionId id : scenario.divisions_of[side]) position.leader_of[id] = scenario.divisions[id].leader;
    position.turn.escorts -= scenario.leaders_of[side];
    position.broken -= scenario.divisions_of[side];
    position.freed = position.freed.where([&](CorpsId id) { return scenario.corps[id].side != side; });
}

/// Somewhere near that stand with room for it, tried in ever wider scatters.
void place_near(const Scenario& scenario, Position& position, UnitId id, const Stand& around, Rng& rng) {
    constexpr int most_tries = 4000;
    const Battle battle{scenario, position};
    // A garrison seldom leaves its walls.
    if (around.formation == Formation::garrison && rng.below(8) > 0 && has_room(battle, id, around, position.on_table))
        return position.put(scenario, id, around);
    const Formation formation = around.formation == Formation::garrison ? Formation::column : around.formation;
    for (int tries = 1; tries < most_tries; ++tries) {
        const Point scatter = heading(static_cast<int>(rng.below(360))) * (tries * 0.25);
        const Stand stand{{rounded(around.pose.at + scatter), around.pose.facing}, formation};
        if (has_room(battle, id, stand, position.on_table)) return position.put(scenario, id, stand);
    }
}

}  // namespace

Knowledge knowledge_of(const Scenario& scenario, const Position& position, Viewer viewer) {
    Knowledge known{position, viewer};
    if (viewer == Viewer::umpire || position.ending != Ending::none) return known;
    for (const Side side : both_sides) {
        if (sees_secrets_of(viewer, side)) continue;
        const Staff& watchers = position.staffs[enemy_of(side)];
        hide_units(scenario, known.position, side, watchers.seen);
        hide_command(scenario, known.position, side, watchers.leaders_seen);
        std::construct_at(&known.position.staffs[side]);
    }
    for (const ObjectiveId id : scenario.objectives.ids()) {
        const Holder first = position.staffs[Side::first].believed_holder[id];
        const Holder second = position.staffs[Side::second].believed_holder[id];
        const Holder agreed = first == second ? first : Holder::nobody;
        known.position.holder[id] = viewer == Viewer::spectator ? agreed : (viewer == Viewer::first ? first : second);
    }
    return known;
}

Position guess_from(const Scenario& scenario, const Knowledge& knowledge, Rng& rng) {
    Position guess = knowledge.position;
    if (knowledge.viewer == Viewer::umpire || guess.ending != Ending::none) return guess;
    for (const Side side : both_sides) {
        if (sees_secrets_of(knowledge.viewer, side)) continue;
        // The enemy is taken to see whatever is in plain view.
        Staff& staff = guess.staffs[side];
        staff.believed_holder = guess.holder;
        staff.seen = knowledge.position.on_table & scenario.units_of[enemy_of(side)];
        staff.leaders_seen = scenario.leaders_of[enemy_of(side)].where(
            [&](LeaderId id) { return knowledge.position.leaders[id].present; });
    }
    for (const UnitId id : scenario.units.ids()) {
        if (guess.units[id].status != Status::unseen) continue;
        const UnitSetUp& unit = scenario.units[id];
        const Sighting& last = knowledge.position.staffs[enemy_of(unit.side)].last_seen[id];
        const Stand deployed{unit.pose, unit.formation, unit.area};
        guess.units[id].figures = last.turn > 0 ? last.figures : unit.figures;
        // One that is not due yet, or for which no room is found, is still to come.
        guess.put(scenario, id, deployed, Status::waiting);
        const bool has_come_on = scenario.corps_of(id).arrives < guess.turn.number || last.turn > 0;
        if (has_come_on) place_near(scenario, guess, id, last.turn > 0 ? last.stand : deployed, rng);
    }
    return guess;
}

}  // namespace vedette::table
