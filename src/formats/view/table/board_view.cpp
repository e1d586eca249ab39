#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "formats/names.hpp"
#include "formats/table.hpp"
#include "formats/view/table/ground_view.hpp"
#include "formats/view/table/unit_view.hpp"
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

/// As a working. Both players read both sheets, so it names the armies.
Json score_sheet(const Phrases& say, Side side) {
    const Points points = points_of(say, side);
    const std::string enemy = say.army(enemy_of(side));
    Json terms = Json::array();
    const auto add = [&](int amount, RuleId rule, const std::string& what) {
        if (amount != 0) terms.push_back({{"amount", amount}, {"what", what}, {"rule", rule.id}});
    };
    for (const ObjectiveId id : say.scenario.objectives.ids()) {
        const Objective& objective = say.scenario.objectives[id];
        if (say.position.holder[id] == holder_for(side))
            add(objective.points, rule::objectives, "holding " + objective.label);
    }
    add(points.units, rule::victory,
        fmt::format("{} of {} destroyed or routing", counted(casualties(say, enemy_of(side)).size(), "unit"), enemy));
    add(points.leaders, rule::victory, "leaders lost by " + enemy);
    add(points.exits, rule::communications, "units sent into the rear of " + enemy);
    for (const Denial& denial : say.scenario.armies[side].denials) {
        if (is_earned(say, side, denial))
            add(denial.points, rule::victory,
                fmt::format("keeping {} out of {}", enemy, places_of(say.scenario, denial)));
    }
    add(points.award, rule::victory, "the umpire's award");
    return {{"title", "Points"}, {"total", points.total()}, {"terms", terms}};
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

Json host_json(const Phrases& say, Viewer viewer, Side side) {
    const Army& army = say.scenario.armies[side];
    Json exits = Json::array();
    for (const Trace& exit : army.exits) exits.push_back(points_json(exit.points()));
    return {{"side", say.info.sides[side]},
            {"title", army.title},
            {"facing", army.facing},
            {"goals", goals_for(say, side)},
            {"exits", exits},
            {"points", score_sheet(say, side)},
            {"lost", casualties(say, side).size()},
            {"breaks_at", breaking_point(say, side)},
            {"asks", sees_secrets_of(viewer, side) ? Json(say.staff(side).asks) : Json()}};
}

void add_aims(const Phrases& say, Viewer viewer, Json& board) {
    board["objectives"] = board["sectors"] = Json::array();
    for (const ObjectiveId id : say.scenario.objectives.ids()) {
        const Objective& objective = say.scenario.objectives[id];
        const Holder holder = say.position.holder[id];
        board["objectives"].push_back(
            {{"id", objective.name},
             {"label", objective.label},
             {"at", point_json(objective.at)},
             {"points", objective.points},
             {"held_by", holder == Holder::nobody ? Json() : Json(say.info.sides[static_cast<Side>(holder)])}});
    }
    for (const Side side : both_sides) {
        board["armies"].push_back(host_json(say, viewer, side));
        if (say.position.turn.phase != Phase::deployment || !sees_secrets_of(viewer, side)) continue;
        for (const Sector& sector : say.scenario.armies[side].sectors) {
            board["sectors"].push_back({{"label", sector.label},
                                        {"points", points_json(sector.outline.points())},
                                        {"filled", is_filled(say, sector)}});
        }
    }
}

Json pairs_json(const Phrases& say, const Clashes& clashes) {
    Json pairs = Json::array();
    for (const Clash& clash : clashes) pairs.push_back(Json::array({say.id(clash.unit), say.id(clash.target)}));
    return pairs;
}

void add_hour(const Phrases& say, Json& board) {
    const Position& position = say.position;
    const MistPeriod mist = mist_now(say);
    board["mist"] = {{"lifted", position.mist_lifted},
                     {"sight", say.scenario.mist.sight},
                     {"doubling", mist.doubling},
                     {"marches", mist.marches}};
    board["march_limit"] = march_limit;
    board["clock"] = {
        {"turn", position.turn.number}, {"turns", say.scenario.turns}, {"time", say.time_of(position.turn.number)}};
    board["active"] = say.info.sides[say.active()];
    board["step"] = say.over() ? "over" : phase_names[position.turn.phase];
    board["charges"] = pairs_json(say, position.charges);
    board["contacts"] = pairs_json(say, position.contacts);
}

}  // namespace

Json Format::fixtures(const Scenario& scenario) {
    return {{"ground", ground_json(scenario.ground)}};
}

void Format::troops(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge, JsonWriter& out) {
    const Phrases say{{scenario, knowledge.position}, info};
    write_troops(say, knowledge.viewer, out);
    const bool plotting = knowledge.viewer == viewer_for(say.active()) && !say.position.pending.empty() &&
                          std::holds_alternative<Plot>(say.position.pending.back());
    plotting ? say.write_legs(out, "plans", foresee(say)) : say.write_legs(out, "plans", {});
}

Json Format::board(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge) {
    const Phrases say{{scenario, knowledge.position}, info};
    Json board;
    add_aims(say, knowledge.viewer, board);
    add_hour(say, board);
    return board;
}

}  // namespace vedette::table
