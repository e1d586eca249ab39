#include "formats/read/table/parts.hpp"

namespace vedette::table::loading {
namespace {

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

void read_goals(const Field& field, const Scenario& scenario, Army& army) {
    for (const Field& entry : named_entries(field["exits"], most_goals, "exits")) {
        if (auto line = read_edge_line(entry, scenario.ground)) army.exits.push_back(std::move(*line));
    }
    army.points_per_exit = field["points-per-exit"].number(0, most_points, 0);
    army.most_exit_points = field["most-exit-points"].number(0, most_points, most_points);
    if (army.points_per_exit > 0 && !field["exits"].present())
        field["points-per-exit"].warn("these can never be scored, since the army has no exits");
    if (army.points_per_exit == 0) army.most_exit_points = 0;
    for (const Field& entry : named_entries(field["denials"], most_goals, "denials")) {
        Denial denial{.points = entry["points"].number(1, most_points)};
        const auto items = entry["objectives"].items();
        if (items.empty()) entry["objectives"].fault("list the objectives that the enemy must be kept from");
        for (const Field& item : items) denial.objectives.add(pick_from(scenario.objectives, item, "objective"));
        army.denials.push_back(denial);
    }
}

}  // namespace

void read_victory(const Field& root, const ScenarioInfo& info, Scenario& scenario) {
    read_objectives(root["objectives"], info, scenario);
    for (const Side side : both_sides) read_goals(root["army"][info.sides[side]], scenario, scenario.armies[side]);
    const Field victory = root["victory"];
    scenario.break_percent = victory["army-breaks-at"].number(1, 100);
    scenario.minor_victory = victory["minor"].number(1, most_points);
    scenario.decisive_victory = victory["decisive"].number(scenario.minor_victory, most_points);
}

}  // namespace vedette::table::loading
