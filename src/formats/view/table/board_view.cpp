#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "formats/table.hpp"
#include "formats/view/special_rules.hpp"
#include "formats/view/table/parts.hpp"
#include "formats/view/working.hpp"
#include "rules/table/deployment.hpp"
#include "rules/table/march.hpp"
#include "rules/table/plotting.hpp"
#include "rules/table/sight.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table {
namespace {

/// Both players read both sheets, so it names the armies.
Working score_sheet(const Phrases& say, Side side) {
    Working sheet("Points");
    const Facts facts(say);
    for (const goals::Scored& line : facts.lines_of(side)) {
        int times = 0;
        for (const goals::Goal& goal : facts.victory.goals) {
            if (goal.side == side && goal.each && goal.words.get() == line.words) times += facts.times_earned(goal);
        }
        sheet.add(line.points, line.words->rule(), line.words->name + (times > 0 ? fmt::format(" ({})", times) : ""));
    }
    sheet.add(say.position.leaders_lost[enemy_of(side)], rule::victory, "leaders lost by " + say.army(enemy_of(side)));
    sheet.add(say.position.awarded[side], rule::victory, "the umpire's award");
    return sheet;
}

std::vector<std::string> goals_for(const Phrases& say, Side side) {
    const Scenario& scenario = say.scenario;
    std::vector<std::string> sentences{
        fmt::format("Break the enemy's army, or lead by {} after turn {}.", counted(scenario.minor_victory(), "point"),
                    scenario.turns),
        "Points come from objectives held, enemy units destroyed or routing, and enemy leaders lost."};
    if (!scenario.armies[side].exits.empty() && exit_goal(scenario, side) == nullptr)
        sentences.emplace_back("Each unit that leaves by the marked edge makes the enemy withdraw one.");
    std::ranges::move(goals::sentences_for(scenario.victory, side), std::back_inserter(sentences));
    return sentences;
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

JsonObject Format::fixtures(const Scenario& scenario, Fixtures /*which*/) {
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
        {"counters", goals::counters_json(scenario.victory, position.ledger,
                                          [&](goals::Place place) {
                                              return scenario.objectives[static_cast<ObjectiveId>(place)].name;
                                          })},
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
