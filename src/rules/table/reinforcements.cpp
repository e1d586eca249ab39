#include "rules/table/reinforcements.hpp"

#include "rules/table/contact.hpp"

namespace vedette::table {
namespace {

bool may_enter_at(const Battle& battle, UnitId unit, const Stand& stand) {
    const Side side = battle.side_of(unit);
    const Shape shape = footprint(battle.scenario, unit, stand);
    return has_room(battle, unit, stand, battle.friends(side)) &&
           battle.within(shape, stand_off, battle.all_foes(side)).empty();
}

/// Along its corps' entry line, or within its zones.
std::optional<Stand> other_way_in(const Battle& battle, UnitId unit) {
    constexpr int furthest_in_zone = 36;
    const Ground& ground = battle.ground();
    const Corps& corps = battle.scenario.corps_of(unit);
    const Pose& planned = battle.pose(unit);
    const Formation formation = battle.is(unit, Formation::garrison) ? Formation::column : battle.stand(unit).formation;
    std::optional<Stand> best;
    const auto consider = [&](Point at, auto is_allowed) {
        if (best && distance(at, planned.at) >= distance(best->pose.at, planned.at)) return;
        const Stand stand{{rounded(at), planned.facing}, formation};
        const Shape shape = footprint(battle.scenario, unit, stand);
        const bool bad_going = ground.on_pond(shape) || battle.too_steep_for(unit, shape);
        if (!bad_going && is_allowed(shape) && may_enter_at(battle, unit, stand)) best = stand;
    };
    for (std::size_t i = 0; i < corps.entry.segments(); ++i) {
        const Point start = corps.entry.start(i);
        for (int inches = 0; inches <= distance(start, corps.entry.end(i)); ++inches) {
            const Point at = towards(start, corps.entry.end(i), inches);
            consider(at, [&](const Shape&) { return !ground.holds(at - heading(planned.facing)); });
        }
    }
    const auto in_a_zone = [&](const Shape& shape) { return corps.zones.empty() || corps.has_in_a_zone(shape); };
    for (int inches = 1; inches <= furthest_in_zone && !best && !corps.enters_by_edge(); ++inches) {
        for (int degrees = 0; degrees < 360; degrees += 15)
            consider(planned.at + (heading(degrees) * inches), in_a_zone);
    }
    return best;
}

void bring_on(Play& play, UnitId unit, const Stand& stand) {
    const Side side = play.side_of(unit);
    play.position.put(play.scenario, unit, stand);
    play.position.turn.arrived.add(unit);
    if (!play.scenario.corps_of(unit).enters_by_edge()) play.position.turn.moved.add(unit);
    play.tell(Noted{Note::arrives, side, rule::reinforcements, {.unit = unit}}, Audience::only(side));
}

}  // namespace

void bring_on_reinforcements(Play& play) {
    const Side side = play.active();
    Units shut_out;
    for (const UnitId id : play.scenario.units_of[side] - play.position.on_table) {
        if (play.unit(id).status != Status::waiting || play.scenario.corps_of(id).arrives > play.position.turn.number)
            continue;
        may_enter_at(play, id, play.stand(id)) ? bring_on(play, id, play.stand(id)) : shut_out.add(id);
    }
    if (shut_out.empty()) return;
    for (const DivisionId division : play.scenario.divisions_of[side]) {
        const Units units = shut_out & play.scenario.divisions[division].units;
        for (const UnitId id : units) {
            if (const auto stand = other_way_in(play, id)) bring_on(play, id, *stand);
        }
        const auto report = [&](Progress what, const Units& some) {
            if (!some.empty()) play.tell(Reported{division, {what}, some}, Audience::only(side));
        };
        report(Progress::diverted, units & play.position.on_table);
        report(Progress::kept_off, units - play.position.on_table);
    }
}

Units kept_off(const Battle& battle, DivisionId division) {
    const DivisionSetUp& set_up = battle.scenario.divisions[division];
    const Turn& turn = battle.position.turn;
    const bool had_its_phase =
        turn.phase > Phase::movement ||
        (turn.phase >= Phase::charges && (turn.active == set_up.side || turn.first == set_up.side));
    if (battle.scenario.corps[set_up.corps].arrives > turn.number - (had_its_phase ? 0 : 1)) return {};
    return set_up.units.where([&](UnitId id) { return battle.unit(id).status == Status::waiting; });
}

}  // namespace vedette::table
