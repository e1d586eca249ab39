#pragma once

#include "rules/area/battle.hpp"

namespace vedette::area {

/// Added to a flanked defender's die to react.
inline constexpr int flanked_penalty = 2;

/// The cavalry among these that is fit to charge or countercharge.
Pieces chargers_among(const Battle& battle, const Pieces& units);

Refusal bar_to_charge(const Battle& battle, const Action& action);
void offer_charges(const Battle& battle, Actions& actions);

/// The charge that the action declares, by all the cavalry that could take part.
Combat charge_of(const Battle& battle, const Action& action);
/// Whether the areas on its way have room for those who take part.
bool chargers_fit(const Battle& battle, const Combat& combat);

void begin_charge(Play& play, const Action& action);
void launch_charge(Play& play);

/// What the defender adds to his die to react.
int reaction_penalty(const Battle& battle);
/// The pursuit that could follow the present charge. It has no defenders if none can be caught.
Combat pursuit_of(const Battle& battle);

/// Whether the steps lost so far drive off whoever is left in the area charged.
bool charge_breaks_defence(const Battle& battle);

}  // namespace vedette::area
