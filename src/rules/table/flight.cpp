#include "rules/table/flight.hpp"

#include "rules/table/contact.hpp"
#include "rules/table/drill.hpp"
#include "rules/table/losses.hpp"
#include "rules/table/sight.hpp"

namespace vedette::table {
namespace {

/// A fugitive carries on through friends and villages by steps of this, and by so many at most.
constexpr double press_on = 0.5;
constexpr int most_steps_on = 80;

struct Flight {
    Going how;
    double inches;
    RuleId rule;
};

int away_from(const Battle& battle, UnitId unit, UnitId enemy) {
    const Side side = battle.side_of(unit);
    if (!battle.position.on_table.has(enemy)) enemy = battle.nearest(battle.patch(unit), battle.foes(side));
    if (enemy == UnitId::none) return normal_facing(battle.scenario.armies[side].facing + 180);
    return bearing(nearest_in(battle.shape(enemy), battle.centre(unit)), battle.centre(unit));
}

Formation formation_for(const Battle& battle, UnitId unit, Going how) {
    if (battle.is(unit, Arm::artillery)) return Formation::limbered;
    const bool forms_column = battle.is(unit, Formation::garrison) || battle.is(unit, Formation::square) ||
                              (how == Going::rout && battle.is(unit, Arm::infantry));
    return forms_column ? Formation::column : battle.stand(unit).formation;
}

Stand centred(const Battle& battle, UnitId unit, Point centre, int facing, Formation formation) {
    const double depth = size_of(battle.scenario, unit, formation).depth;
    return {{rounded(centre + (heading(facing) * (depth / 2))), normal_facing(facing)}, formation};
}

struct Escape {
    Stand to;
    Shape covered;
    bool off_table = false;
};

/// The way out in that direction, if it is open.
std::optional<Escape> escape_by(const Battle& battle, UnitId unit, const Flight& flight, int course, int away) {
    const Ground& ground = battle.ground();
    const Formation formation = formation_for(battle, unit, flight.how);
    const Shape start = battle.is(unit, Formation::garrison)
                            ? footprint(battle.scenario, unit, sally(battle, unit, formation, course))
                            : battle.shape(unit);
    const Units enemies = battle.all_foes(battle.side_of(unit));
    const Units friends = battle.friends(battle.side_of(unit)) - Units{unit};
    const Point direction = heading(course);
    double inches = ground.on_stream(swept(start, direction * flight.inches)) ? flight.inches / 2 : flight.inches;
    for (int step = 0; step < most_steps_on; ++step, inches += press_on) {
        const Point centre = centre_of(start) + (direction * inches);
        const Escape escape{
            centred(battle, unit, centre, flight.how == Going::retreat ? away + 180 : course, formation),
            swept(start, direction * inches), !ground.holds(centre)};
        const Shape end = footprint(battle.scenario, unit, escape.to);
        const bool way_is_shut =
            !battle.overlapping(escape.covered, enemies).empty() || battle.too_steep_for(unit, escape.covered);
        if (way_is_shut) break;
        if (escape.off_table) return escape;
        const bool can_stop = battle.overlapping(end, friends).empty() && ground.area_under(end) == AreaId::none &&
                              ground.holds(escape.to.pose.at);
        if (!can_stop) continue;
        if (!battle.within(end, stand_off, enemies).empty()) break;
        return escape;
    }
    return std::nullopt;
}

void flee(Play& play, UnitId unit, UnitId enemy, const Flight& flight) {
    Position& position = play.position;
    lose_sight(play, {unit});
    const int away = away_from(play, unit, enemy);
    std::optional<Escape> escape;
    for (int swing = 0; swing <= 90 && !escape; swing += 15) {
        escape = escape_by(play, unit, flight, away - swing, away);
        if (!escape && swing > 0) escape = escape_by(play, unit, flight, away + swing, away);
    }
    if (!escape || escape->off_table) {
        return destroy(play, unit, escape ? Note::driven_off : Note::surrenders,
                       escape ? rule::table_edge : rule::forced_move);
    }
    if (flight.how == Going::rout) {
        for (const UnitId other : play.overlapping(escape->covered, play.friends(play.side_of(unit)) - Units{unit})) {
            if (!play.is(other, Formation::garrison)) play.unform(other);
        }
    }
    const Point from = play.pose(unit).at;
    position.put(play.scenario, unit, escape->to);
    play.unform(unit);
    position.turn.moved.add(unit);
    if (play.ground().on_pond(escape->covered)) position.turn.on_ice.add(unit);
    break_contacts(play);
    tell_move(play, unit, from, flight.how, flight.rule);
}

}  // namespace

void fall_back(Play& play, UnitId unit, UnitId enemy) {
    flee(play, unit, enemy, {Going::retreat, play.charts().flight.retreat[play.type(unit).mounted], rule::forced_move});
}

void run(Play& play, UnitId unit, UnitId enemy) {
    flee(play, unit, enemy, {Going::rout, play.charts().flight.rout[play.type(unit).mounted], rule::forced_move});
}

void evade(Play& play, UnitId unit, UnitId enemy) {
    const Side side = play.side_of(unit);
    const int inches = play.roll(side, rule::evade, play.charts().flight.evade[play.type(unit).mounted]);
    play.position.turn.silent.add(unit);
    flee(play, unit, enemy, {Going::evade, static_cast<double>(inches), rule::evade});
}

void face_the_enemy(Play& play, UnitId unit) {
    const int facing = play.pose(unit).facing;
    for (const int turned : {away_from(play, unit, UnitId::none) + 180, facing + 180}) {
        const Stand stand = centred(play, unit, play.centre(unit), turned, play.stand(unit).formation);
        if (has_room(play, unit, stand, play.position.on_table)) return play.position.put(play.scenario, unit, stand);
    }
}

bool ride_on(Play& play, UnitId unit, Point direction, double inches, UnitId quarry, RuleId rule) {
    const Ground& ground = play.ground();
    const Shape start = play.shape(unit);
    const Point from = play.pose(unit).at;
    const Units others =
        play.around(Box::around(swept(start, direction * inches)), stand_off, play.position.on_table - Units{unit});
    const Units enemies = (others & play.all_foes(play.side_of(unit))) - Units{quarry};
    const bool horse = play.is(unit, Arm::cavalry);
    const auto is_clear = [&](double run) {
        const Shape covered = swept(start, direction * run);
        const bool crowds = play.within(covered, stand_off - slack, enemies).any([&](UnitId id) {
            return gap(covered, play.shape(id)) < gap(start, play.shape(id)) - slack;
        });
        if (crowds || !play.overlapping(covered, others).empty()) return false;
        const bool stops_horse = horse && (ground.on_stream(covered) || ground.on_steep(covered));
        const bool stops_anyone = ground.area_under(covered) != AreaId::none || ground.on_pond(covered);
        return !stops_horse && !stops_anyone && ground.holds(from + (direction * run));
    };
    double reached = is_clear(inches) ? inches : 0;
    for (double step = inches / 2; reached < inches && step > slack; step /= 2)
        reached += is_clear(reached + step) ? step : 0;
    Stand stand = play.stand(unit);
    // Rounding can turn a graze along a neighbour's side into an overlap.
    while (reached > 2 * slack) {
        stand.pose.at = rounded(from + (direction * (reached - (2 * slack))));
        if (play.overlapping(patch_of(play.scenario, unit, stand), others).empty()) break;
        reached -= slack;
    }
    if (reached > 2 * slack) {
        if (!horse && ground.on_stream(swept(start, direction * reached))) play.unform(unit);
        play.position.put(play.scenario, unit, stand);
        play.position.turn.stirred.add(unit);
        break_contacts(play);
        tell_move(play, unit, from, rule == rule::pursuit ? Going::pursuit : Going::charge, rule);
    }
    return play.position.on_table.has(quarry) && play.between(unit, quarry) <= touching;
}

void break_contacts(Play& play) {
    play.position.contacts.erase_if(
        [&](const Clash& contact) { return play.between(contact.unit, contact.target) > touching; });
}

}  // namespace vedette::table
