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
/// How simulated games are played: by the plan in hand, and otherwise by the recruit.
Action rollout_choice(const Situation<Rules>& situation);
/// The best plan that begins with that action, which need not be offered.
TurnPlan plan_after(const Situation<Rules>& situation, const Judge& judge, Action first);
/// See ReviewPolicy. Nothing, for a decision that is no part of a plan.
std::optional<std::array<Candidate<Action>, 2>> rival_plans(const Situation<Rules>& situation, const Judge& judge,
                                                            Action played);

// reasons.cpp

/// What an action has to be said for it, in a player's words.
std::string reason_for(const Situation<Rules>& situation, const Judge& judge, Action action);

// objections.cpp

/// What the turn that follows from `played` gives away, beside the one that follows from `better`. It may be blank.
std::string objection_to(const Situation<Rules>& situation, const Candidate<Action>& better,
                         const Candidate<Action>& played);

}  // namespace vedette::hex::veteran
