#include "rules/area/command.hpp"

#include "rules/area/checks.hpp"
#include "rules/area/edges.hpp"

namespace vedette::area {
namespace {

constexpr Ratings nameless_leader{.radius = 2, .initiative = 2};
constexpr int nameless_commander_radius = 3;

/// The pieces that are in these areas, counting an extended line as being in both of its own.
Pieces within(const Battle& battle, const Pieces& pieces, const Areas& areas) {
    return pieces.where(
        [&](Piece id) { return areas.has(battle.area_of(id)) || areas.has(battle.area_of(battle.other_half(id))); });
}

Pieces guns_of_dashing_leaders(const Battle& battle, Side side) {
    Pieces guns;
    for (const Piece gunner : battle.only(Kind::gunner, battle.on_map(side))) {
        if (!battle.is(gunner, Trait::dashing)) continue;
        const Formation served = battle.piece(gunner).serves;
        guns.add(gunner);
        guns |= battle.only(Kind::artillery, battle.pieces_in(battle.area_of(gunner))).where([&](Piece gun) {
            return served == Formation::none || formation_of(battle, gun) == served;
        });
    }
    return guns;
}

/// The enemy holds his road, or he has shifted from it and is an hour away.
bool kept_off_the_field(const Battle& battle, Piece commander) {
    if (has_arrived(battle, commander)) return false;
    const Counter& counter = battle.position.counters[commander];
    return counter.due > battle.position.turn.number ||
           battle.enemy_areas(battle.side_of(commander)).has(counter.entry);
}

/// Whoever would roll for the force.
Piece force_leader(const Battle& battle) {
    const Piece leader = battle.position.leader_of[battle.position.force.formation];
    return leader == Piece::none ? command_of(battle, battle.active()).commander : leader;
}

/// Some of the force assaulted last turn, and is still in contact.
bool is_engaged(const Battle& battle) {
    const Position& position = battle.position;
    return (position.force.pieces & position.assaulted_last_turn & position.on_map).any([&](Piece id) {
        return touches_enemy(battle, battle.area_of(id), battle.active());
    });
}

/// Its leader rolls once in a turn.
bool shows_initiative(Play& play, Formation formation, RuleId rule) {
    Turn& turn = play.position.turn;
    if (!(turn.passed_initiative | turn.failed_initiative).has(formation)) {
        const Piece leader = play.position.leader_of[formation];
        const bool passed = roll_at_most(play, {Test::initiative, play.active(), leader, play.area_of(leader), rule},
                                         ratings_of(play, leader).initiative);
        (passed ? turn.passed_initiative : turn.failed_initiative).add(formation);
    }
    return turn.passed_initiative.has(formation);
}

}  // namespace

const Command& command_of(const Battle& battle, Side side) {
    const auto& commands = battle.scenario.armies[side].commands;
    return *std::find_if(commands.rbegin(), commands.rend() - 1, [&](const Command& command) {
        return command.from_turn <= battle.position.turn.number && !kept_off_the_field(battle, command.commander);
    });
}

Ratings ratings_of(const Battle& battle, Piece leader) {
    const Command& command = command_of(battle, battle.side_of(leader));
    const int replaced = battle.position.counters[leader].replaced;
    Ratings ratings = battle.piece(leader).ratings;
    if (leader != command.commander) {
        if (replaced > 0) ratings = nameless_leader;
    } else if (replaced > 0) {
        ratings = {.radius = nameless_commander_radius, .initiative = std::max(1, ratings.initiative - replaced)};
    } else if (command.radius > 0) {
        ratings.radius = command.radius;
    }
    if (battle.night()) ratings.radius = std::max(0, ratings.radius - 1);
    return ratings;
}

int army_initiative(const Battle& battle, Side side) {
    const Piece commander = command_of(battle, side).commander;
    return commander == Piece::none ? 0 : ratings_of(battle, commander).initiative;
}

Areas command_reach(const Battle& battle, Piece leader) {
    const Side side = battle.side_of(leader);
    const bool commands = leader == command_of(battle, side).commander;
    // An army commander on his way gives command from his entry area.
    const bool on_his_way = commands && !has_arrived(battle, leader);
    Areas reached{on_his_way ? battle.position.counters[leader].entry : battle.area_of(leader)};
    Areas fringe = reached;
    for (int radius = ratings_of(battle, leader).radius; radius > 0 && !fringe.empty(); --radius) {
        Areas next;
        for (const Area area : fringe) next |= battle.ground(area).overland;
        for (const Area area : fringe& battle.map().waterside) next |= in_contact_over_water(battle, area);
        fringe = next - reached - battle.enemy_areas(side);
        reached |= fringe;
    }
    return reached;
}

Areas army_reach(const Battle& battle, Side side) {
    return command_reach(battle, command_of(battle, side).commander) |
           command_reach(battle, battle.scenario.armies[side].headquarters);
}

Areas formation_reach(const Battle& battle, Formation formation) {
    const Side side = battle.scenario.formations[formation].side;
    if (formation == battle.hq_formation(side)) return army_reach(battle, side);
    return command_reach(battle, battle.position.leader_of[formation]);
}

Formation wing_at_hand(const Battle& battle, Formation formation) {
    const Formation wing = battle.scenario.formations[formation].wing;
    if (wing == Formation::none) return wing;
    const Area leader = battle.area_of(battle.position.leader_of[formation]);
    return command_reach(battle, battle.position.leader_of[wing]).has(leader) ? wing : Formation::none;
}

Traced trace_command(const Battle& battle, Side side, const Pieces& pieces) {
    const Position& position = battle.position;
    if (battle.scenario.series.all_in_command) return {pieces};
    const Areas army = army_reach(battle, side);
    const Area commander = battle.area_of(command_of(battle, side).commander);
    const Areas beside_commander = battle.ground(commander).neighbours | Areas{commander};
    const auto has_orders = [&](Formation id) {
        return army.has(battle.area_of(position.leader_of[id])) || position.turn.passed_initiative.has(id);
    };

    Traced traced{pieces & (position.waiting | guns_of_dashing_leaders(battle, side))};
    for (Pieces left = pieces; !left.empty();) {
        const Formation formation = formation_of(battle, left.first());
        const Pieces members = left.where([&](Piece id) { return formation_of(battle, id) == formation; });
        left -= members;
        if (battle.scenario.formations[formation].takes_direct_orders) {
            traced.in_command |= within(battle, members, beside_commander);
        }
        if (formation == battle.hq_formation(side)) {
            traced.in_command |= within(battle, members, army) | battle.only(Kind::headquarters, members);
            continue;
        }
        const Piece leader = position.leader_of[formation];
        const Pieces led = within(battle, members, command_reach(battle, leader));
        const Formations chain{formation, wing_at_hand(battle, formation)};
        if (chain.any(has_orders)) {
            traced.in_command |= led;
        } else if (!(chain - position.turn.failed_initiative).empty()) {
            traced.on_a_roll |= led;
        }
    }
    traced.on_a_roll -= traced.in_command;
    return traced;
}

bool traces_whole_chain(const Battle& battle, Piece unit) {
    const Side side = battle.side_of(unit);
    const Formation formation = formation_of(battle, unit);
    if (within(battle, {unit}, formation_reach(battle, formation)).empty()) return false;
    const Pieces leaders{battle.position.leader_of[formation],
                         battle.position.leader_of[wing_at_hand(battle, formation)]};
    return formation == battle.hq_formation(side) || army_reach(battle, side).meets(battle.areas_of(leaders));
}

void check_command(Play& play) {
    Force& force = play.position.force;
    const Side side = play.active();
    const Traced traced = trace_command(play, side, force.pieces);
    force.in_command = traced.in_command;
    for (Pieces left = traced.on_a_roll; left.meets(play.scenario.combat_units);) {
        const Formation formation = formation_of(play, (left & play.scenario.combat_units).first());
        const Pieces members = left.where([&](Piece id) { return formation_of(play, id) == formation; });
        const Formation wing = wing_at_hand(play, formation);
        if (wing != Formation::none && shows_initiative(play, wing, rule::wing)) {
            force.in_command |= members | (force.pieces & Pieces{play.position.leader_of[wing]});
        } else if (shows_initiative(play, formation, rule::initiative)) {
            force.in_command |= members;
        }
        left -= members;
    }
    const Piece leader = force_leader(play);
    const bool must_test = play.scenario.series.engaged_formations && leader != Piece::none && is_engaged(play);
    if (!must_test) return;
    if (!roll_at_most(play, {Test::engaged, side, leader, play.area_of(leader), rule::engaged},
                      ratings_of(play, leader).initiative)) {
        force.in_command &= play.position.waiting | guns_of_dashing_leaders(play, side);
    }
}

}  // namespace vedette::area
