#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/events.hpp"
#include "core/rule.hpp"
#include "formats/scenario_info.hpp"
#include "game/view.hpp"

namespace vedette {

/// The action that answers a Roll. Alone, it has the game throw the dice; otherwise their faces follow, or
/// some of them and the word "rest".
inline constexpr const char* dice_action = "dice";

/// A handful of real dice that a game is waiting for.
struct Roll {
    Side roller = Side::first;
    RuleId rule;
    int dice = 1;
    int faces = 0;
    /// By face, where they are not numbers.
    std::vector<std::string> names;
    /// It may be empty, and may name a unit that only `audience` knows of.
    std::string purpose;
    Audience audience = Audience::everyone();
};

bool is_dice_action(std::string_view action);
/// The faces of such an action, as numbers. The game is to throw any that are missing. Throws Refused.
std::vector<int> faces_in(std::string_view action, const Roll& roll);
std::string dice_action_text(const std::vector<int>& faces, const Roll& roll);

Offer dice_offer(const std::string& action);
/// `thrower` is the side that is to enter the dice.
DecisionView roll_view(const ScenarioInfo& info, const Roll& roll, Side thrower, Viewer viewer);

}  // namespace vedette
