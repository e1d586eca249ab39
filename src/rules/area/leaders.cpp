#include "rules/area/leaders.hpp"
#include "rules/area/movement.hpp"

#include "rules/area/checks.hpp"
#include "rules/area/command.hpp"
#include "rules/area/losses.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area {
namespace {

/// Where stand-ins appear: with the headquarters, or else the army commander. `none` if the enemy is there.
Area staff_area(const Battle& battle, Side side) {
    Area area = battle.area_of(battle.scenario.armies[side].headquarters);
    if (area == Area::none) area = battle.area_of(command_of(battle, side).commander);
    return battle.enemy_areas(side).has(area) ? Area::none : area;
}

Pieces spares_of(const Battle& battle, Side side) {
    return battle.on_map(side).where(
        [&](Piece id) { return battle.is(id, Trait::spare) && formation_of(battle, id) == battle.hq_formation(side); });
}

/// Whether it has any on the map or still to come. If not, no spare leader is wasted on it.
bool has_units(const Battle& battle, Formation formation) {
    return (battle.scenario.combat_units - battle.scenario.markers).any([&](Piece id) {
        const Counter& counter = battle.position.counters[id];
        const bool its_own =
            counter.formation == formation || battle.scenario.formations[formation].corps.has(counter.formation);
        return its_own && counter.status <= Status::on_map;
    });
}

void send_nameless(Play& play, Piece leader, Area area) {
    std::uint8_t& replaced = play.position.counters[leader].replaced;
    replaced = std::min(replaced + 1, 9);
    play.position.put(play.scenario, leader, area);
    play.note(Note::nameless, play.side_of(leader), rule::replacement, {.piece = leader, .to = area});
}

}  // namespace

void lose_leader(Play& play, Piece leader, RuleId rule) {
    const Side side = play.side_of(leader);
    const Area fell = play.area_of(leader);
    play.tell(PieceLost{leader, fell, play.position.counters[leader].replaced > 0, rule});
    play.position.take_off(play.scenario, leader, Status::lost);
    if (play.is(leader, Trait::sudden_death)) review_goals(play);
    const bool replaced_at_once = play.scenario.series.leaders_replaced && leader == command_of(play, side).commander;
    if (play.over() || !replaced_at_once) return;
    Area area = staff_area(play, side);
    if (area == Area::none) area = nearest_friends(play, side, fell);
    if (area != Area::none) send_nameless(play, leader, area);
}

Pieces may_lend(const Battle& battle, const Pieces& units) {
    Pieces leaders;
    for (const Piece unit : units) {
        const Side side = battle.side_of(unit);
        const Pieces here = battle.only(Kind::leader, battle.pieces_in(battle.area_of(unit), side));
        if (here.empty()) continue;
        const Formation formation = formation_of(battle, unit);
        const Pieces superiors{command_of(battle, side).commander, battle.position.leader_of[formation],
                               battle.position.leader_of[battle.scenario.formations[formation].wing]};
        leaders |= battle.but(Trait::fixed, here & superiors);
    }
    return leaders;
}

int tactical_rating(const Battle& battle, Piece leader, const Pieces& units) {
    const Ratings ratings = ratings_of(battle, leader);
    return battle.only(Kind::cavalry, units) == units ? ratings.cavalry_tactical : ratings.tactical;
}

Area nearest_friends(const Battle& battle, Side side, Area from) {
    Area nearest = Area::none;
    for (const Area area : battle.occupied(side)) {
        if (nearest == Area::none || battle.map().distance(from, area) < battle.map().distance(from, nearest))
            nearest = area;
    }
    return nearest;
}

void overrun(Play& play, Side side, Area area) {
    const Side enemy = enemy_of(side);
    if (!play.position.present[enemy].has(area)) return;
    const Pieces caught = play.but(Trait::fixed, play.pieces_in(area, enemy));
    // The headquarters first, so that no stand-in appears with it here.
    for (const Piece id : play.only(Kind::headquarters, caught)) lose_headquarters(play, id, rule::headquarters);
    for (const Piece id : caught& play.position.on_map) {
        const Area refuge = nearest_friends(play, enemy, area);
        if (refuge == Area::none ||
            roll_at_least(play, {Test::leader_caught, enemy, id, area, rule::leader_alone}, leader_caught_on)) {
            lose_leader(play, id, rule::leader_alone);
        } else {
            relocate(play, {{id}, path_of(area, refuge), Going::placed, rule::leader_alone});
        }
    }
}

Formations may_be_replaced(const Battle& battle, Side side) {
    const Area staff = staff_area(battle, side);
    if (!battle.scenario.series.leaders_replaced || staff == Area::none) return {};
    const Formations leaderless = battle.scenario.formations.ids().where([&](Formation id) {
        const Piece leader = battle.position.leader_of[id];
        return battle.position.counters[leader].status == Status::lost && battle.side_of(leader) == side &&
               has_units(battle, id);
    });
    if (leaderless.empty()) return {};
    const Pieces spares = spares_of(battle, side);
    return spares.empty() || spares.meets(battle.pieces_in(staff)) ? leaderless : Formations();
}

void replace_leaders(Play& play) {
    const Side side = play.active();
    for (const Formation formation : may_be_replaced(play, side)) {
        if (!may_be_replaced(play, side).has(formation)) continue;
        const Area staff = staff_area(play, side);
        Piece& leader = play.position.leader_of[formation];
        if (const Piece spare = (spares_of(play, side) & play.pieces_in(staff)).first(); spare != Piece::none) {
            leader = spare;
            play.position.counters[spare].formation = formation;
            play.note(Note::takes_over, side, rule::replacement, {.piece = spare, .formation = formation});
        } else {
            send_nameless(play, leader, staff);
            play.position.turn.moved.remove(leader);
            play.position.turn.spent.remove(leader);
        }
        play.position.force.pieces.add(leader);
    }
}

void return_headquarters(Play& play) {
    for (const Side side : both_sides) {
        const Piece id = play.scenario.armies[side].headquarters;
        const Counter& counter = play.position.counters[id];
        const Area area = staff_area(play, side);
        const bool is_due = counter.status == Status::lost && counter.due <= play.position.turn.number;
        if (!play.scenario.series.headquarters_return || !is_due || area == Area::none) continue;
        play.position.put(play.scenario, id, area);
        play.note(Note::returns, side, rule::headquarters, {.piece = id, .to = area});
    }
}

void CheckLeaders::run(Play& play) {
    Combat& combat = play.position.combat;
    for (const Piece id : std::exchange(combat.leaders_at_risk, {}) & play.position.on_map) {
        // Both sides' leaders ran the risk together, so one's death does not spare the other his roll.
        const bool still_matters = !play.over() || play.is(id, Trait::sudden_death);
        if (!still_matters || play.is(id, Trait::fixed)) continue;
        const bool lent = id == combat.parties[Role::attacker].leader || id == combat.parties[Role::defender].leader;
        const Tested test{Test::leader_hit, play.side_of(id), id, play.area_of(id), rule::leader_casualty};
        if (roll_at_least(play, test, leader_falls_on(lent), 2)) lose_leader(play, id, rule::leader_casualty);
    }
}

}  // namespace vedette::area
