#pragma once

#include "bots/hex/context.hpp"
#include "rules/hex/dice.hpp"

/// What attacks are worth, and the choices made in the course of one.
namespace vedette::hex::recruit {

/// The best that an ordered unit could do from where it stands, without guns; nothing if it would rather not.
float best_attack(const Context& context, const Unit& unit, Role role = Role::melee);
/// What the attacker expects of a melee against the defender's best reaction.
float melee_worth(const Context& context, const Unit& unit, Hex target, Role role, HexSet guns = {});
/// What one melee roll by the unit would do, with no reply.
float melee_roll_worth(const Context& context, const Unit& unit, Hex target);

Action choose_battle(const Context& context, const Actions& offered);
Action choose_guns(const Context& context, const Actions& offered);
Action choose_reaction(const Context& context, const Actions& offered);
Action choose_battle_back(const Context& context);

}  // namespace vedette::hex::recruit
