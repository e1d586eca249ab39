#pragma once

/// The recruit's main tuned numbers. Worths are in banners; shares and chances are fractions.
namespace vedette::hex::recruit::weight {

// What things are worth.
inline constexpr float victory = 12;
inline constexpr float last_banner = 1.8F;
inline constexpr float sudden_death = 6;
inline constexpr float leader = 0.2F;
inline constexpr float block = 0.12F;
/// Added to a block for each die or flag by which its type is better than the plainest.
inline constexpr float block_quality = 0.012F;
inline constexpr float unit = 0.15F;
/// The shares of a unit's banner that go to each of its blocks, and to the last.
inline constexpr float banner_per_block = 0.13F;
inline constexpr float banner_for_kill = 0.6F;
inline constexpr float driven_back = 0.06F;

// Danger.
/// The share of the enemy's best attacks that he is expected to have the cards for.
inline constexpr float caution = 0.28F;
/// How much an attack counts beside the strongest on the same hex.
inline constexpr float further_attack = 0.38F;
/// How much a melee counts if the enemy must move before he can make it.
inline constexpr float charge = 0.7F;
/// How much cavalry counts against infantry that could form square.
inline constexpr float charge_at_square = 0.6F;
/// Caution halves, and the pull of the enemy doubles, in this many turns, so that no stand-off lasts.
inline constexpr float patience = 40;

// Ground.
inline constexpr float step_to_enemy = 0.045F;
/// Added for each of the last steps, so that the front is ordered before the reserve.
inline constexpr float step_at_front = 0.02F;
inline constexpr int front_depth = 5;
inline constexpr int gun_range = 3;
inline constexpr float spent_step_back = 0.02F;
inline constexpr float support = 0.035F;
inline constexpr float cover = 0.03F;
inline constexpr float no_retreat = 0.04F;
inline constexpr float objective = 0.7F;
inline constexpr float step_to_objective = 0.05F;
inline constexpr int objective_reach = 5;
/// An objective draws troops harder, and from further, for each so many banners that it is worth, up to a limit.
inline constexpr float banners_to_urge = 2;
inline constexpr float most_urge = 3;

// Exits.
inline constexpr float step_to_exit = 0.2F;
/// Added for each of the last orders that it takes, so that the nearest units leave first.
inline constexpr float order_near_exit = 0.12F;
inline constexpr int exit_reach = 5;
inline constexpr float exit = 0.6F;
/// With so few banners to go, a leader with a free order leaves with his unit rather than fetch another.
inline constexpr int last_exits = 2;

// The bridge.
/// The chances that it is seized by a unit in ordinary reach, by one that needs a special card, and past a guard.
inline constexpr float seizure = 0.6F;
inline constexpr float seizure_by_card = 0.025F;
inline constexpr int longest_card_move = 4;
inline constexpr float seizure_past_guard = 0.06F;
inline constexpr float step_to_bridge = 0.02F;
inline constexpr int bridge_reach = 7;
/// Banners that the enemy must still lack after a demolition that strands anyone.
inline constexpr int demolition_margin = 3;

// Leaders.
inline constexpr float attached = 0.15F;
inline constexpr float attached_per_block = 0.01F;
inline constexpr float attached_at_front = 0.03F;
inline constexpr float step_to_unit = 0.03F;
/// How much more danger is feared for a leader whose death ends the game, since every enemy will seek him out.
inline constexpr float sudden_death_caution = 3;
inline constexpr float lone_leader_caution = 0.7F;
/// A host that has a use for next turn's free order.
inline constexpr float free_order = 0.15F;
/// What a ride must gain, so that leaders do not flit between like units.
inline constexpr float ride = 0.04F;

// Battles and reactions.
/// Musketry goes before melee, since it weakens the battle back.
inline constexpr float fire_first = 0.3F;
inline constexpr float battle_back = 0.75F;
inline constexpr float square = 0.18F;
/// A Battalion Mass ties up no card.
inline constexpr float mass = 0.07F;
inline constexpr float pinned_square = 0.15F;
inline constexpr float square_under_fire = 0.07F;
inline constexpr float retire = 0.05F;
inline constexpr float first_strike = 0.12F;
inline constexpr float hold_ground = 0.08F;
inline constexpr float iron_will = 0.16F;
/// What the enemy's card must promise him, for the last guerrilla counter to be spent on it.
inline constexpr float guerrillas = 0.7F;

// Cards.
/// The least gain for which a piece is ordered or moved.
inline constexpr float least_gain = 0.004F;
/// What keeping a card is worth, for each order that it could give.
inline constexpr float kept_order = 0.02F;
inline constexpr float kept_tactic = 0.1F;
inline constexpr float kept_first_strike = 0.2F;
inline constexpr float scout = 0.04F;
/// The share of what a special rule gives for a card that is counted while it is still in hand.
inline constexpr float kept_special = 0.3F;
inline constexpr float guerrilla_counter = 0.3F;
inline constexpr int usual_tactic_orders = 4;
inline constexpr float rallied_block = 0.22F;
/// The share of Élan's dice that order a unit worth ordering.
inline constexpr float elan_orders = 0.6F;
/// For each block of an enemy unit, and each hex that Short Supply sends it back.
inline constexpr float supply_setback = 0.012F;

}  // namespace vedette::hex::recruit::weight
