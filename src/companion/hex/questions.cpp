#include "companion/hex/questions.hpp"

namespace vedette::companion {

Kit hex_kit() {
    const auto questions = [](const Scenario& opened) {
        const hex::Scenario& scenario = battle_of<hex::Format>(opened);
        std::vector all{hex::dice_question(scenario, opened.info()), hex::banners_question(scenario, opened.info())};
        if (scenario.armies[Side::first].guerrillas || scenario.armies[Side::second].guerrillas)
            all.push_back(hex::guerrillas_question(scenario));
        if (scenario.demolition) {
            all.push_back(hex::bridge_question(scenario, opened.info()));
            all.push_back(hex::cards_question(scenario, opened.info()));
        }
        return all;
    };
    return {"hex", "berezina", questions, nullptr, hex::sheets_for};
}

}  // namespace vedette::companion
