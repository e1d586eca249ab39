#pragma once

#include "bots/bot.hpp"
#include "bots/hex/context.hpp"
#include "rules/hex/rules.hpp"

/// The recruit's script, by the file that has each part.
namespace vedette::hex::recruit {

// recruit.cpp

/// The context makes its trial moves on `known`, which must outlive it.
Context context_of(const Scenario& scenario, Knowledge& known);
Action answer(Context& context, const Actions& offered);

/// The scripted player's answer to any decision. It looks one action ahead, and uses no chance.
Action choose(const Situation<Rules>& situation);

// pre_battle.cpp

/// Spends the pre-battle dice: blocks first, then new units, then field works, each where the enemy is nearest.
Action choose_pre_battle(Context& context, const Actions& offered);

// cards.cpp: which card to play, keep or throw away, and whom it orders.

Action choose_card(Context& context, const Actions& offered);
Action choose_order(Context& context, const Actions& offered, const GiveOrders& given);
/// Whether guerrillas act against the card that the enemy has just played.
Action choose_ambush(Context& context);
Action choose_rally(Context& context, const Actions& offered);
Action choose_discard(Context& context, const Actions& offered);
Action choose_swap(Context& context, const Actions& offered);

// combat.cpp: what attacks are worth, and the choices made in the course of one.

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

// withdrawals.cpp: going backwards: flags, retreats and Short Supply.

Action choose_flags(Context& context, const Actions& offered, const IgnoreFlags& flags);
/// The best of the hexes offered to a unit that retreats or is sent to the rear.
Action choose_retreat(Context& context, const Actions& offered, UnitId id);
Action choose_escape(Context& context, LeaderId id);

/// The hex of the unit, of either side, that Short Supply does best to name.
Best<Hex> best_unsupplied(Context& context);

// bridge.cpp: a bridge that one side may destroy and the other seize.

/// What the side expects to lose by the enemy's seizing its bridge next turn, as the pieces now stand.
/// An empty bridge counts as guarded if a unit other than `mover` has the order to step onto it.
float bridge_risk(const Context& context, Hex mover = Hex::off);

/// The units that wait behind the bridge's guard, and could take its place if it were ordered across.
HexSet waiting_to_cross(const Context& context);

bool should_demolish(const Context& context);

}  // namespace vedette::hex::recruit
