#pragma once

#include "bots/features.hpp"
#include "rules/hex/battle.hpp"

namespace vedette::hex::veteran {

/// In banners, as all the values are.
inline constexpr double win_bonus = 1;

/// Each feature is the first side's amount less the second's. One that is "early" fades as either side nears victory.
/// An army that can win only by leaving the board counts each again as "runner: NAME", and its enemy as "hunter: NAME".
std::vector<std::string> feature_names();
/// For a position in which a card is about to be played.
std::vector<double> features_of(const Scenario& scenario, Position position);

/// The forecast, bent so that it stays below what a win by banners now would be worth.
double capped(const Battle& battle, double forecast);

}  // namespace vedette::hex::veteran
