#pragma once

#include <string>

#include "bots/bot.hpp"
#include "bots/evaluator.hpp"
#include "rules/hex/battle.hpp"
#include "rules/hex/rules.hpp"

/// What the searching bots are made of, by the file that has each part.
namespace vedette::hex::veteran {

// candidates.cpp

/// The recruit's choice, and then the best of the others that lead somewhere else.
Shortlist<Action> shortlist_for(const Situation<Rules>& situation);

// features.cpp

/// In banners, as all the values are.
inline constexpr double win_bonus = 1;

/// Each feature is the first side's amount less the second's. One that is "early" fades as either side nears victory.
/// An army that can win only by leaving the board counts each again as "runner: NAME", and its enemy as "hunter: NAME".
std::vector<std::string> feature_names();
/// For a position in which a card is about to be played.
std::vector<double> features_of(const Scenario& scenario, Position position);

/// The forecast, bent so that it stays below what a win by banners now would be worth.
double capped(const Battle& battle, double forecast);

// reasons.cpp

/// What an action has to be said for it, in a player's words.
std::string reason_for(const Situation<Rules>& situation, Action action);

}  // namespace vedette::hex::veteran
