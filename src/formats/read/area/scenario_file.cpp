#include <fmt/format.h>

#include "formats/area.hpp"
#include "formats/read/area/parts.hpp"
#include "formats/read/goals/goals_file.hpp"

namespace vedette::area {

Scenario Format::read_scenario(const Field& root, const ScenarioInfo& info) {
    const Field rules = root["rules"];
    loading::NameRegister names;
    Scenario scenario{.map = loading::read_map(root, info, names), .series = loading::read_series(rules, info)};
    scenario.sets_up_first = rules["sets-up-first"].choice_if_given(info.sides, "side").value_or(Side::second);
    loading::read_clock(root["clock"], scenario);
    loading::read_armies(root, info, names, scenario);

    // Even after a fault every unit has a step, which is all that this needs.
    if (!scenario.muster()) {
        root["army"].fault(
            fmt::format("the limit is {} pieces in play, counting each long unit twice", max_pieces - 1));
    }
    if (!rules["extra-step"].flag()) {
        for (const Piece id : scenario.pieces.ids()) {
            std::erase_if(scenario.pieces[id].track, [](const Step& step) { return step.extra; });
        }
    }
    loading::read_victory(root, info, scenario);
    loading::warn_of_mistakes(root, info, scenario);
    return scenario;
}

std::vector<RuleLine> Format::own_rules(const Scenario& scenario) {
    return goals::rule_lines(scenario.victory);
}

}  // namespace vedette::area
