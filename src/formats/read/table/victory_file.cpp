#include "formats/read/table/parts.hpp"

#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "formats/read/goals/goals_file.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table::loading {
namespace {

using goals::Condition;
using goals::Measure;

constexpr std::size_t most_goals = 16;

void read_objectives(const Field& table, const ScenarioInfo& info, Scenario& scenario) {
    for (const Field& entry : named_entries(table, max_objectives - 1, "objectives")) {
        scenario.objectives.add({.name = entry.key(),
                                 .label = checked_label(entry),
                                 .at = read_point(entry["at"], scenario.ground).value_or(Point{}),
                                 .points = entry["points"].number(0, most_points),
                                 .holder = entry["held-by"].choice_if_given(info.sides, "side")});
    }
}

goals::Pieces for_goals(const Units& units) {
    goals::Pieces all;
    for (const UnitId id : units) all.add(goal_piece(id));
    return all;
}

void add_objectives(Scenario& scenario) {
    for (const ObjectiveId id : scenario.objectives.ids()) {
        const Objective& objective = scenario.objectives[id];
        const goals::Words words = goals::worded({rule::objectives.id, "holding " + objective.label});
        for (const Side side : both_sides) {
            const goals::Count held{.measure = Measure::held, .places = {goal_place(id)}, .side = side};
            scenario.victory.add({.words = words,
                                  .side = side,
                                  .condition = Condition::at_least(held, 1),
                                  .worth = static_cast<double>(objective.points)},
                                 false);
        }
    }
}

void add_casualties(Side side, Scenario& scenario) {
    const goals::Words words = goals::worded(
        {rule::victory.id, "units of the " + scenario.armies[enemy_of(side)].title + " destroyed or routing"});
    for (const int points : {1, 2}) {
        const Units units =
            scenario.units_of[enemy_of(side)].where([&](UnitId id) { return points_for(scenario, id) == points; });
        scenario.victory.add({.words = words,
                              .side = side,
                              .each = goals::Count{Measure::lost, for_goals(units)},
                              .worth = static_cast<double>(points)},
                             false);
    }
}

void read_exits(const Field& field, Side side, Scenario& scenario) {
    for (const Field& entry : named_entries(field["exits"], most_goals, "exits")) {
        if (auto line = read_edge_line(entry, scenario.ground)) scenario.armies[side].exits.push_back(std::move(*line));
    }
    const int each = field["points-per-exit"].number(0, most_points, 0);
    const int most = field["most-exit-points"].number(0, most_points, most_points);
    if (each == 0) return;
    if (!field["exits"].present())
        return field["points-per-exit"].warn("these can never be scored, since the army has no exits");
    scenario.victory.add(
        {.words = goals::worded(
             {rule::communications.id, "units sent into the rear of the " + scenario.armies[enemy_of(side)].title,
              fmt::format(
                  "Each unit that leaves by the marked edge makes the enemy withdraw one, and scores {}, up to {}.",
                  each, most)}),
         .side = side,
         .each = goals::Count{Measure::exited, for_goals(scenario.units_of[side])},
         .worth = static_cast<double>(each),
         .most = static_cast<double>(most)},
        false);
}

void read_denial(const Field& entry, Side side, Scenario& scenario) {
    const int points = entry["points"].number(1, most_points);
    const auto items = entry["objectives"].items();
    if (items.empty()) entry["objectives"].fault("list the objectives that the enemy must be kept from");
    goals::Count held{.measure = Measure::held, .side = enemy_of(side)};
    for (const Field& item : items) held.places.add(goal_place(pick_from(scenario.objectives, item, "objective")));
    std::vector<std::string> labels;
    for (const goals::Place place : held.places)
        labels.push_back(scenario.objectives[static_cast<ObjectiveId>(place)].label);
    scenario.victory.add(
        {.words = goals::worded(
             {rule::victory.id,
              fmt::format("keeping the {} out of {}", scenario.armies[enemy_of(side)].title, listed(labels)),
              fmt::format("{} if the enemy holds none of {}.", counted(points, "point"), listed(labels))}),
         .side = side,
         .condition = Condition::at_most(held, 0),
         .worth = static_cast<double>(points)},
        false);
}

std::vector<goals::Level> read_levels(const Field& field) {
    const int minor = field["minor"].number(1, most_points);
    const double decisive = field["decisive"].number(minor, most_points);
    return {{"a decisive lead in points", Side::first, decisive},
            {"a lead in points", Side::first, static_cast<double>(minor)},
            {"too few points between them", std::nullopt, static_cast<double>(-minor), true},
            {"a lead in points", Side::second, -decisive, true},
            {"a decisive lead in points", Side::second}};
}

goals::Vocabulary vocabulary_of(const ScenarioInfo& info, const Scenario& scenario) {
    using goals::Deed;
    const auto places = [&scenario](const Field& field) {
        return transformed(field.items(), [&](const Field& item) {
            return goal_place(pick_from(scenario.objectives, item, "objective"));
        });
    };
    goals::Vocabulary vocabulary{.sides = info.sides,
                                 .places = places,
                                 .most_within = static_cast<int>(max_inches),
                                 .strength = "figures",
                                 .most_points = most_points,
                                 .turns = scenario.turns,
                                 .deeds = {Deed::weaken, Deed::restore, Deed::destroy, Deed::withdraw, Deed::release}};
    for (const std::string_view word : arm_names.values) vocabulary.pieces.admit(word);
    for (const std::string_view word : class_names.values) vocabulary.pieces.admit(word);
    for (const UnitId id : scenario.units.ids()) {
        const UnitSetUp& unit = scenario.units[id];
        const TroopType& type = scenario.type_of(id);
        for (const std::string& word :
             {unit.name, type.name, std::string(arm_names[type.arm]), std::string(class_names[unit.quality]),
              unit.nation, scenario.divisions[unit.division].name, scenario.corps_of(id).name})
            vocabulary.pieces.add(goal_piece(id), word);
        if (!scenario.armies[unit.side].exits.empty()) vocabulary.may_exit.add(goal_piece(id));
        if (scenario.corps_of(id).arrives > 0) vocabulary.off_the_map.add(goal_piece(id));
        if (scenario.corps_of(id).frozen_until > 0) vocabulary.may_be_released.add(goal_piece(id));
    }
    for (const LeaderId id : scenario.leaders.ids()) {
        vocabulary.pieces.add(goal_piece(id), scenario.leaders[id].name);
        vocabulary.leaders.add(goal_piece(id));
    }
    return vocabulary;
}

}  // namespace

void read_victory(const Field& root, const ScenarioInfo& info, Scenario& scenario) {
    read_objectives(root["objectives"], info, scenario);
    add_objectives(scenario);
    for (const Side side : both_sides) {
        const Field army = root["army"][info.sides[side]];
        goals::Pieces& pieces = scenario.victory.pieces_of[side] = for_goals(scenario.units_of[side]);
        for (const LeaderId id : scenario.leaders_of[side]) pieces.add(goal_piece(id));
        add_casualties(side, scenario);
        read_exits(army, side, scenario);
        for (const Field& entry : named_entries(army["denials"], most_goals, "denials"))
            read_denial(entry, side, scenario);
    }
    scenario.break_percent = root["victory"]["army-breaks-at"].number(1, 100);
    scenario.victory.levels = read_levels(root["victory"]);
    goals::read_special_rules(root, vocabulary_of(info, scenario), scenario.victory);
    scenario.survey_goals();
}

}  // namespace vedette::table::loading
