#pragma once

#include <optional>
#include <vector>

#include "companion/question.hpp"
#include "core/goals/facts.hpp"
#include "formats/scenario_info.hpp"
#include "formats/view/working.hpp"

/// An author's own goals and triggers, in a tally kept at a real table. The players say what has come about.
namespace vedette::companion {

/// A switch for a goal that is met or not, and a number for one that counts something and for a trigger that scores.
/// Each starts as it stands at the set-up.
std::vector<Key> own_goal_keys(const goals::Facts& set_up, const ScenarioInfo& info);

/// Adds what those of that side score, each multiplied by `sign`.
void add_own_goals(const goals::Victory& victory, const ScenarioInfo& info, const Asked& asked, Side side, int sign,
                   Working& score);

/// One by which that side has won outright, or null.
const goals::Goal* own_sudden_win(const goals::Victory& victory, const ScenarioInfo& info, const Asked& asked,
                                  Side side);

}  // namespace vedette::companion
