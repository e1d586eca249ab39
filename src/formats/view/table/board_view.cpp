#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "formats/table.hpp"
#include "formats/view/table/parts.hpp"
#include "formats/view/working.hpp"
#include "rules/table/deployment.hpp"
#include "rules/table/march.hpp"
#include "rules/table/plotting.hpp"
#include "rules/table/sight.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table {
namespace {

std::string places_of(const Scenario& scenario, const Denial& denial) {
    std::vector<std::string> places;
    for (const ObjectiveId id : denial.objectives) places.push_back(scenario.objectives[id].label);
    return listed(places);
}

/// Both players read both sheets, so it names the armies.
Working score_sheet(const Phrases& say, Side side) {
    const Points points = points_of(say, side);
    const std::string enemy = say.army(enemy_of(side));
    Working sheet("Points");
    for (const ObjectiveId id : say.scenario.objectives.ids()) {
        const Objective& objective = say.scenario.objectives[id];
        if (say.position.holder[id] == holder_for(side))
            sheet.add(objective.points, rule::objectives, "holding " + objective.label);
    }
    sheet.add(
        points.units, rule::victory,
        fmt::format("{} of {} destroyed or routing", counted(casualties(say, enemy_of(side)).size(), "unit"), enemy));
    sheet.add(points.leaders, rule::victory, "leaders lost by " + enemy);
    sheet.add(points.exits, rule::communications, "units sent into the rear of " + enemy);
    for (const Denial& denial : say.scenario.armies[side].denials) {
        if (is_earned(say, side, denial))
            sheet.add(denial.points, rule::victory,
                      fmt::format("keeping {} out of {}", enemy, places_of(say.scenario, denial)));
    }
    sheet.add(points.award, rule::victory, "the umpire's award");
    return sheet;
}

std::vector<std::string> goals_for(const Phrases& say, Side side) {
    const Scenario& scenario = say.scenario;
    const Army& army = scenario.armies[side];
    std::vector<std::string> goals{
        fmt::format("Break the enemy's army, or lead by {} after turn {}.", counted(scenario.minor_victory, "point"),
                    scenario.turns),
        "Points come from objectives held, enemy units destroyed or routing, and enemy leaders lost."};
    if (!army.exits.empty()) {
        goals.push_back(fmt::format(
            "Each unit that leaves by the marked edge makes the enemy withdraw one, and scores {}, up to {}.",
            army.points_per_exit, army.most_exit_points));
    }
    for (const Denial& denial : army.denials) {
        goals.push_back(fmt::format("{} if the enemy holds none of {}.", counted(denial.points, "point"),
                                    places_of(scenario, denial)));
    }
    return goals;
}

JsonObject army_json(const Phrases& say, Viewer viewer, Side side) {
    const Army& army = say.scenario.armies[side];
    return {{"side", say.info.sides[side]},
            {"title", army.title},
            {"facing", army.facing},
            {"goals", goals_for(say, side)},
            {"exits", list_of(army.exits, trace_json)},
            {"points", score_sheet(say, side)},
            {"lost", casualties(say, side).size()},
            {"breaks_at", breaking_point(say, side)},
            {"asks", null_unless(sees_secrets_of(viewer, side), say.staff(side).asks)}};
}

JsonObject objective_json(const Phrases& say, ObjectiveId id) {
    const Objective& objective = say.scenario.objectives[id];
    const Holder holder = say.position.holder[id];
    return {{"id", objective.name},
            {"label", objective.label},
            {"at", coordinates(objective.at)},
            {"points", objective.points},
            {"held_by", null_if_empty(holder == Holder::nobody ? "" : say.info.sides[static_cast<Side>(holder)])}};
}

JsonList sectors_json(const Phrases& say, Viewer viewer) {
    JsonList sectors;
    for (const Side side : both_sides) {
        if (say.position.turn.phase != Phase::deployment || !sees_secrets_of(viewer, side)) continue;
        for (const Sector& sector : say.scenario.armies[side].sectors) {
            sectors.add(
                {{"label", sector.label}, {"points", trace_json(sector.outline)}, {"filled", is_filled(say, sector)}});
        }
    }
    return sectors;
}

JsonList pairs_json(const Phrases& say, const Clashes& clashes) {
    return list_of(clashes, [&](const Clash& clash) { return JsonList{say.id(clash.unit), say.id(clash.target)}; });
}

}  // namespace

JsonObject Format::fixtures(const Scenario& scenario) {
    return {{"ground", ground_json(scenario.ground)}};
}

JsonObject Format::board(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge) {
    const Phrases say{{scenario, knowledge.position}, info};
    const Position& position = say.position;
    const Viewer viewer = knowledge.viewer;
    const MistPeriod mist = mist_now(say);
    const bool plotting = viewer == viewer_for(say.active()) && !position.pending.empty() &&
                          std::holds_alternative<Plot>(position.pending.back());
    JsonObject board{
        {"objectives", list_of(scenario.objectives.ids(), [&](ObjectiveId id) { return objective_json(say, id); })},
        {"armies", list_of(both_sides, [&](Side side) { return army_json(say, viewer, side); })},
        {"sectors", sectors_json(say, viewer)},
        {"mist",
         {{"lifted", position.mist_lifted},
          {"sight", scenario.mist.sight},
          {"doubling", mist.doubling},
          {"marches", mist.marches}}},
        {"march_limit", march_limit},
        {"clock",
         {{"turn", position.turn.number}, {"turns", scenario.turns}, {"time", say.time_of(position.turn.number)}}},
        {"active", info.sides[say.active()]},
        {"step", say.over() ? "over" : phase_names[position.turn.phase]},
        {"charges", pairs_json(say, position.charges)},
        {"contacts", pairs_json(say, position.contacts)},
        {"plans", plotting ? say.legs_json(foresee(say)) : JsonList()}};
    add_troops(say, viewer, board);
    return board;
}

}  // namespace vedette::table
