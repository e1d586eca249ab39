#pragma once

#include <optional>
#include <string>

#include "bots/bot.hpp"
#include "bots/evaluator.hpp"
#include "bots/table/veteran/purpose.hpp"
#include "rules/table/battle.hpp"
#include "rules/table/rules.hpp"

/// What the searching bots are made of, by the file that has each part.
namespace vedette::table::veteran {

// candidates.cpp

/// What is searched on the table: where each division goes and how boldly, which charges are made, how a charge is met,
/// whether to pursue, and who moves first.
Shortlist<Action> shortlist_for(const Situation<Rules>& situation);

// features.cpp

/// Each feature is the first side's amount less the second's. One that is "early" fades as the last turn nears.
std::vector<std::string> feature_names();
std::vector<double> features_of(const Battle& battle);

// reasons.cpp

/// Why the side might take that action, in a wargamer's words.
std::string reason_for(const Situation<Rules>& situation, const Action& action);

// move_picker.cpp

/// Weighs some thirty places for one unit against those enemies, and gives a move to the best that it can lawfully
/// reach, or an order to stay. Nothing if the unit is best left to its division's order.
std::optional<Action> best_move(const Battle& battle, UnitId unit, const Units& enemies);

// unit_moves.cpp

/// The next unit near the enemy that can do better than follow its division's order, and its move. `known` is the
/// side's knowledge, on which the moves plotted so far are made.
std::optional<Action> next_move(const Scenario& scenario, Position& known, Side side, Purpose purpose);

}  // namespace vedette::table::veteran
