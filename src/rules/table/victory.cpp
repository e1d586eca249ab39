#include "rules/table/victory.hpp"

namespace vedette::table {
namespace {

/// An army learns who holds an objective if it has a unit this near.
constexpr double known_within = 18;

Units with_status(const Battle& battle, const Units& units, Status status) {
    return units.where([&](UnitId id) { return battle.unit(id).status == status; });
}

Units casualties_among(const Battle& battle, const Units& units) {
    return with_status(battle, units, Status::destroyed) | (units & battle.position.routing);
}

/// Those that count towards breaking: all that have not left by an exit, or been withdrawn.
Units committed(const Battle& battle, const Units& units) {
    return units - with_status(battle, units, Status::exited) - with_status(battle, units, Status::withdrawn);
}

Units claimants(const Battle& battle, Side side, Point at) {
    return battle.within(shape_of(at), takes_within,
                         battle.friends(side) - battle.position.routing - battle.scenario.of_arm[Arm::artillery]);
}

/// Of an objective that the enemy has taken: the side sees the troops on it or, if none is left there, is close by.
bool learns_of_capture(const Battle& battle, Side side, Point at) {
    const Units holders = claimants(battle, enemy_of(side), at);
    if (!holders.empty()) return holders.meets(battle.foes(side));
    return !battle.within(shape_of(at), known_within, battle.friends(side)).empty();
}

Holder next_holder(const Battle& battle, ObjectiveId id) {
    const Point at = battle.scenario.objectives[id].at;
    const PerSide<Units> near{{claimants(battle, Side::first, at), claimants(battle, Side::second, at)}};
    const auto garrisons = [&](Side side) {
        return near[side].any([&](UnitId unit) {
            return battle.is(unit, Formation::garrison) && battle.position.boxes[unit].near({at, at});
        });
    };
    for (const Side side : both_sides) {
        const bool alone = !near[side].empty() && near[enemy_of(side)].empty();
        if (alone || (garrisons(side) && !garrisons(enemy_of(side)))) return holder_for(side);
    }
    return battle.position.holder[id];
}

}  // namespace

Units casualties(const Battle& battle, Side side) {
    return casualties_among(battle, battle.scenario.units_of[side]);
}

int breaking_point(const Battle& battle, Side side) {
    return std::max(
        1, ((committed(battle, battle.scenario.units_of[side]).size() * battle.scenario.break_percent) + 99) / 100);
}

int points_for(const Battle& battle, UnitId lost) {
    return battle.set_up(lost).quality == Class::elite ? 2 : 1;
}

bool is_earned(const Battle& battle, Side side, const Denial& denial) {
    return !denial.objectives.any(
        [&](ObjectiveId id) { return battle.position.holder[id] == holder_for(enemy_of(side)); });
}

Points points_of(const Battle& battle, Side side) {
    const Scenario& scenario = battle.scenario;
    const Army& army = scenario.armies[side];
    Points points{.leaders = battle.position.leaders_lost[enemy_of(side)], .award = battle.position.awarded[side]};
    for (const ObjectiveId id : scenario.objectives.ids()) {
        if (battle.position.holder[id] == holder_for(side)) points.objectives += scenario.objectives[id].points;
    }
    for (const UnitId id : casualties(battle, enemy_of(side))) points.units += points_for(battle, id);
    const int exited = with_status(battle, scenario.units_of[side], Status::exited).size();
    points.exits = std::min(army.most_exit_points, exited * army.points_per_exit);
    for (const Denial& denial : army.denials) points.denials += is_earned(battle, side, denial) ? denial.points : 0;
    return points;
}

int lead_of(const Battle& battle) {
    return points_of(battle, Side::first).total() - points_of(battle, Side::second).total();
}

void break_divisions(Play& play) {
    for (const DivisionId id : play.scenario.divisions.ids() - play.position.broken) {
        const DivisionSetUp& division = play.scenario.divisions[id];
        const Units troops = committed(play, division.units - play.scenario.of_arm[Arm::artillery]);
        const bool over_half_lost = 2 * casualties_among(play, troops).size() > troops.size();
        if (!over_half_lost) continue;
        play.position.broken.add(id);
        play.tell(Noted{Note::division_breaks, division.side, rule::division_break, {.division = id}},
                  Audience::only(division.side));
    }
}

void break_armies(Play& play) {
    PerSide<bool> broke;
    for (const Side side : both_sides) {
        broke[side] = casualties(play, side).size() >= breaking_point(play, side);
        if (broke[side]) play.tell(Noted{Note::army_breaks, side, rule::army_break});
    }
    if (broke[Side::first]) play.position.ending = broke[Side::second] ? Ending::both_broke : Ending::first_broke;
    if (broke[Side::second] && !broke[Side::first]) play.position.ending = Ending::second_broke;
}

void review_objectives(Play& play, Review review) {
    for (const ObjectiveId id : play.scenario.objectives.ids()) {
        if (review == Review::unheld && play.position.holder[id] != Holder::nobody) continue;
        const Holder holder = play.position.holder[id] = next_holder(play, id);
        const Point at = play.scenario.objectives[id].at;
        for (const Side side : both_sides) {
            Holder& believed = play.position.staffs[side].believed_holder[id];
            if (believed == holder || holder == Holder::nobody) continue;
            if (holder != holder_for(side) && !learns_of_capture(play, side, at)) continue;
            believed = holder;
            Audience audience;
            audience.admit(viewer_for(side));
            if (holder == holder_for(side)) audience.admit(Viewer::umpire);
            play.tell(
                Noted{Note::takes_objective, static_cast<Side>(holder), rule::objectives, {}, static_cast<int>(id)},
                audience);
        }
    }
}

std::optional<Result> result_of(const Battle& battle) {
    const double decisive = battle.scenario.decisive_victory;
    switch (battle.position.ending) {
        case Ending::none: return std::nullopt;
        case Ending::first_broke: return Result{Outcome::win, Side::second, "the enemy's army is broken", -decisive};
        case Ending::second_broke: return Result{Outcome::win, Side::first, "the enemy's army is broken", decisive};
        default: break;
    }
    const double lead = lead_of(battle);
    if (std::abs(lead) < battle.scenario.minor_victory)
        return Result{Outcome::draw, std::nullopt, "too few points between them", lead};
    return Result{Outcome::win, lead > 0 ? Side::first : Side::second,
                  std::abs(lead) >= decisive ? "a decisive lead in points" : "a lead in points", lead};
}

}  // namespace vedette::table
