#pragma once

#include <string>

#include "bots/bot.hpp"
#include "bots/evaluator.hpp"
#include "bots/hex/veteran/planner.hpp"
#include "rules/hex/rules.hpp"

/// What the searching bots are made of, by the file that has each part.
namespace vedette::hex::veteran {

// candidates.cpp

/// The best plans for the turn or, in a battle, the script's choice and the best of the others.
Shortlist<Action> shortlist_for(const Situation<Rules>& situation, const Judge& judge);
/// Follows the turn's plan, and is otherwise the recruit.
Action rollout_script(const Situation<Rules>& situation);

// reasons.cpp

/// What an action has to be said for it, in a player's words.
std::string reason_for(const Situation<Rules>& situation, Action action);

}  // namespace vedette::hex::veteran
