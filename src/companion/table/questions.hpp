#pragma once

#include "companion/kit.hpp"
#include "companion/table/stage.hpp"
#include "formats/table.hpp"

namespace vedette::table {

using companion::Answer, companion::Asked;

/// Fire and melee.
std::vector<companion::Question> fighting_questions(const Scenario& scenario, const ScenarioInfo& info);
/// Morale, the ponds and leaders.
std::vector<companion::Question> morale_questions(const Scenario& scenario, const ScenarioInfo& info);
/// The clock, the mist and tactical marches.
std::vector<companion::Question> day_questions(const Scenario& scenario, const ScenarioInfo& info);
/// The roster, and what is owed for exits.
std::vector<companion::Question> army_questions(const Scenario& scenario, const ScenarioInfo& info);

companion::Sheets sheets_for(const vedette::Scenario& opened);
companion::Panel charts_panel(const CombatCharts& charts);
/// The margins that a row of the melee's results holds for, such as "3–5" or "6+".
std::string margins_of(const MeleeChart& chart, std::size_t row);

/// What the questions of one scenario share.
struct Setting {
    const Scenario& scenario;
    const ScenarioInfo& info;

    using Reply = void (*)(const Setting&, const companion::Asked&, companion::Answer&);
    [[nodiscard]] auto with(Reply reply) const {
        return
            [*this, reply](const companion::Asked& asked, companion::Answer& answer) { reply(*this, asked, answer); };
    }
};

/// The chance of each total of three dice.
inline Distribution three_dice() {
    constexpr double face = 1.0 / 6;
    return Distribution({0, face, face, face, face, face, face}).times(3);
}

}  // namespace vedette::table
