#pragma once

#include <string>

#include "bots/bot.hpp"
#include "bots/evaluator.hpp"
#include "rules/table/battle.hpp"
#include "rules/table/rules.hpp"

/// What the searching bots are made of, by the file that has each part.
namespace vedette::table::veteran {

// candidates.cpp

/// What is searched on the table: the army's scheme, where each division goes and how boldly, which charges are made,
/// how a charge is met, whether to pursue, and who moves first.
Shortlist<Action> shortlist_for(const Situation<Rules>& situation);

/// Whether the battle is small enough for rollouts to place every unit, as the veteran itself does.
bool can_afford_skill(const Scenario& scenario);

// features.cpp

/// Each feature is the first side's amount less the second's. One that is "early" fades as the last turn nears.
std::vector<std::string> feature_names();
std::vector<double> features_of(const Battle& battle);

// reasons.cpp

/// Why the side might take that action, in a wargamer's words.
std::string reason_for(const Situation<Rules>& situation, const Action& action);

}  // namespace vedette::table::veteran
