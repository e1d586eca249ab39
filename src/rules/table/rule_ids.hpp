#pragma once

#include "core/rule.hpp"

/// The lines of `rulebooks/table.toml` that the rules cite.
namespace vedette::table::rule {

inline constexpr RuleId turn{"table.turn"};
inline constexpr RuleId initiative{"table.initiative"};
inline constexpr RuleId deployment{"table.deployment"};
inline constexpr RuleId orders{"table.orders"};
inline constexpr RuleId places{"table.orders.places"};
inline constexpr RuleId formations{"table.formations"};
inline constexpr RuleId movement{"table.move"};
inline constexpr RuleId doubling{"table.move.doubling"};
inline constexpr RuleId enemy{"table.move.enemy"};
inline constexpr RuleId interpenetration{"table.move.interpenetration"};
inline constexpr RuleId table_edge{"table.move.edge"};
inline constexpr RuleId frozen{"table.move.frozen"};
inline constexpr RuleId reinforcements{"table.reinforcements"};
inline constexpr RuleId terrain{"table.terrain"};
inline constexpr RuleId garrison{"table.terrain.garrison"};
inline constexpr RuleId sight{"table.sight"};
inline constexpr RuleId fire{"table.fire"};
inline constexpr RuleId musketry{"table.fire.musketry"};
inline constexpr RuleId artillery{"table.fire.artillery"};
inline constexpr RuleId fire_modifiers{"table.fire.modifiers"};
inline constexpr RuleId destroyed{"table.destroyed"};
inline constexpr RuleId morale{"table.morale"};
inline constexpr RuleId good_order{"table.morale.good-order"};
inline constexpr RuleId halt{"table.morale.halt"};
inline constexpr RuleId forced_move{"table.morale.forced-move"};
inline constexpr RuleId rally{"table.morale.rally"};
inline constexpr RuleId unformed{"table.unformed"};
inline constexpr RuleId charge{"table.charge"};
inline constexpr RuleId reaction{"table.charge.reaction"};
inline constexpr RuleId evade{"table.charge.evade"};
inline constexpr RuleId emergency_square{"table.charge.square"};
inline constexpr RuleId countercharge{"table.charge.countercharge"};
inline constexpr RuleId contact{"table.charge.contact"};
inline constexpr RuleId target_gone{"table.charge.target-gone"};
inline constexpr RuleId melee{"table.melee"};
inline constexpr RuleId melee_result{"table.melee.result"};
inline constexpr RuleId pursuit{"table.melee.pursuit"};
inline constexpr RuleId generals{"table.orders.generals"};
inline constexpr RuleId leaders{"table.leaders"};
inline constexpr RuleId leader_risk{"table.leaders.risk"};
inline constexpr RuleId division_break{"table.break.division"};
inline constexpr RuleId army_break{"table.break.army"};
inline constexpr RuleId objectives{"table.victory.objectives"};
inline constexpr RuleId victory{"table.victory"};
inline constexpr RuleId mist{"austerlitz.2-mist"};
inline constexpr RuleId lifting{"austerlitz.2-lifting"};
inline constexpr RuleId march_force{"austerlitz.3-force"};
inline constexpr RuleId march_enemy{"austerlitz.3-enemy"};
inline constexpr RuleId march_distance{"austerlitz.3-distance"};
inline constexpr RuleId stream{"austerlitz.4"};
inline constexpr RuleId ice{"austerlitz.5-ice"};
inline constexpr RuleId ice_morale{"austerlitz.5-morale"};
inline constexpr RuleId ice_artillery{"austerlitz.5-artillery"};
inline constexpr RuleId communications{"austerlitz.6"};
inline constexpr RuleId optional_leader{"austerlitz.unnamed-leader"};

}  // namespace vedette::table::rule
