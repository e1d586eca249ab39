#pragma once

#include <string>

#include "bots/goal_words.hpp"
#include "bots/table/context.hpp"
#include "rules/table/action.hpp"

/// The parts of a reason, by the file that has each. A reason may be asked for any legal action, so it gives facts
/// about that action, and never what the script thought of it.
namespace vedette::table::veteran {

// stake_words.cpp

std::string in_inches(double length);

/// Those that the goals make worth having.
Objectives objectives_in_play(const script::Context& context);
/// An objective with its worth; and with its holder too, as far as the side knows.
std::string objective_named(const script::Context& context, ObjectiveId id);
std::string objective_and_holder(const script::Context& context, ObjectiveId id);
/// The nearest that is in play and within so many inches, or `none`.
ObjectiveId objective_within(const script::Context& context, const Shape& shape, double inches);
/// A sentence on what the unit does for an objective by standing there. Blank if it lays claim to none.
std::string claim_of(const script::Context& context, UnitId unit, const Shape& there);

/// A sentence on what those units, all of one side, are worth if they are lost.
std::string price_of(const script::Context& context, const Units& units);
/// The same for an enemy, with any objective that he stands on.
std::string gain_from(const script::Context& context, UnitId enemy);
/// A sentence on what leaving by an exit does for those units' side.
std::string exit_gain(const script::Context& context, const Units& units);
/// A sentence on the score and the turns left.
std::string standing(const script::Context& context);

// move_reasons.cpp

std::string why_order(const script::Context& context, const Action& order);
std::string why_march(const script::Context& context, const Action& march);
std::string why_move(const script::Context& context, const Action& move);
std::string why_stay(const script::Context& context, UnitId unit);
/// A sentence on the objective that troops would serve by standing there, or blank.
std::string post_of(const script::Context& context, Point at);

}  // namespace vedette::table::veteran
