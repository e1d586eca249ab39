#pragma once

#include "companion/answer.hpp"
#include "companion/kit.hpp"
#include "formats/hex.hpp"

namespace vedette::hex {

using companion::Answer, companion::Asked;

companion::Die battle_die_for_table();
companion::Question dice_question(const Scenario& scenario, const ScenarioInfo& info);
companion::Question guerrillas_question(const Scenario& scenario);

companion::Question banners_question(const Scenario& scenario, const ScenarioInfo& info);
/// These two need a bridge that can be destroyed.
companion::Question bridge_question(const Scenario& scenario, const ScenarioInfo& info);
companion::Question cards_question(const Scenario& scenario, const ScenarioInfo& info);
/// The titles of the cards that a side replaces once it is gone.
std::vector<std::string> cards_replaced(const Scenario& scenario, const Redraw& redraw);

companion::Sheets sheets_for(const vedette::Scenario& opened);

}  // namespace vedette::hex
