#pragma once

#include <string>

#include "bots/area/context.hpp"
#include "bots/area/map_cache.hpp"
#include "bots/evaluator.hpp"

/// What the searching bots are made of, by the file that has each part.
namespace vedette::area::veteran {

// candidates.cpp

/// The script's answer and the likeliest others, with the budget for that kind of decision.
Shortlist<Action> shortlist_for(recruit::Context& context, const Actions& offered, double effort);

// schemes.cpp

/// An army reviews its scheme as it first acts in every other turn, unless the scenario has given it a plan.
bool is_time_to_review(const recruit::Context& context);
/// The script's answer under the army's scheme and under those next to it, each with the memo that adopts it.
Shortlist<Action> schemes_for(recruit::Context& context, const Actions& offered, double effort);

// features.cpp

/// In the first side's favour: the margin as it stands, and then each term three ways. The stronger army gains by
/// closing and the weaker by keeping away, so "TERM, stronger" and "TERM, weaker" count it for only that one. Armies
/// that are about equal count as half of each.
std::vector<std::string> feature_names();
std::vector<double> features_of(const Battle& battle, const recruit::MapCache& map_cache);

// reasons.cpp

/// What a wargamer would say for an action that is on offer: a sentence or two.
std::string reason_for(recruit::Context& context, const Action& action);

}  // namespace vedette::area::veteran
