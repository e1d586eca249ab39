#pragma once

#include <string>

#include "bots/area/context.hpp"
#include "bots/goal_words.hpp"

/// The parts of a reason, by the file that has each. A reason may be asked for any legal action, so it gives facts
/// about that action, and never what the script thought of it.
namespace vedette::area::veteran {

// stake_words.cpp

std::string place(const Battle& battle, Area area);
/// "beside", or "3 areas from".
std::string so_far_from(int areas);
/// Counting this one.
int turns_left(const Battle& battle);
goals::Pieces as_counted(const Battle& battle, const Pieces& pieces);

/// The areas that the goals make worth having, to those pieces or to their enemy.
Areas prizes_for(const recruit::Context& context, const Pieces& party);
/// A prize with its worth; and with its holder too.
std::string prize_named(const recruit::Context& context, Area area);
std::string prize_and_holder(const recruit::Context& context, Area area);
/// Of those areas, or `none`.
Area nearest_of(const recruit::Context& context, const Areas& areas, Area to);
/// "in PRIZE" or "2 areas from PRIZE", for the nearest. Blank if none is near enough to matter.
std::string by_a_prize(const recruit::Context& context, const Pieces& party, Area area);

/// What a step of that unit costs its side, by the ruleset's own keys.
double step_points(const Battle& battle, Piece unit);
/// A clause on what the losses of those units, all of one side, are worth. Blank if the goals do not count them.
std::string losses_clause(const recruit::Context& context, const Pieces& units);
/// A sentence on the score, what the side needs, and the turns left.
std::string standing(const recruit::Context& context);
/// The clause as a sentence, or blank.
std::string as_sentence(const std::string& clause);

// march_reasons.cpp

/// For troops or leaders. `may_fight` is false for a retreat.
std::string going_reason(recruit::Context& context, const Pieces& party, Area to, bool may_fight);
std::string advance_reason(const recruit::Context& context, const Action& action);

// fight_reasons.cpp

/// A sentence on what is to be gained from the enemy in that area.
std::string target_reason(const recruit::Context& context, Area target);
std::string fight_reason(recruit::Context& context, const Combat& combat, const std::string& proviso = "");
/// A sentence on what the side stands to keep or gain in the combat that is being fought.
std::string combat_stake(const recruit::Context& context);
std::string stance_reason(const recruit::Context& context, Verb verb);
std::string lending_reason(const recruit::Context& context, const Action& action);
std::string loss_reason(const recruit::Context& context, Piece unit);

}  // namespace vedette::area::veteran
