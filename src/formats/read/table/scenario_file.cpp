#include "formats/read/goals/goals_file.hpp"
#include "formats/read/table/charts_file.hpp"
#include "formats/read/table/parts.hpp"
#include "formats/table.hpp"

namespace vedette::table {

Scenario Format::read_scenario(const Field& root, const ScenarioInfo& info) {
    Scenario scenario{.ground = loading::read_ground(root), .mist = loading::read_mist(root["mist"])};
    scenario.charts = loading::read_charts(root["charts"]);
    loading::read_clock(root["clock"], scenario);
    scenario.deploys_first = root["rules"]["sets-up-first"].choice_if_given(info.sides, "side").value_or(Side::second);
    const loading::ArmyEntries entries = loading::read_armies(root, info, scenario);
    scenario.muster();
    loading::read_zones(root["zones"], entries, scenario);
    const Units placed = loading::read_set_up(entries, scenario);
    for (const Side side : both_sides) {
        loading::read_sectors(root["army"][info.sides[side]]["sectors"], side, placed, scenario);
    }
    loading::read_victory(root, info, scenario);
    for (const Side side : both_sides) loading::read_plans(root["army"][info.sides[side]], side, scenario);
    return scenario;
}

std::vector<RuleLine> Format::own_rules(const Scenario& scenario) {
    return goals::rule_lines(scenario.victory);
}

}  // namespace vedette::table
