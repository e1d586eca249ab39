#pragma once

#include "core/rule.hpp"

/// The lines of `rulebooks/area.toml` that the rules cite.
namespace vedette::area::rule {

inline constexpr RuleId turn{"area.turn"};
inline constexpr RuleId set_up{"area.set-up"};
inline constexpr RuleId first_player{"area.first-player"};
inline constexpr RuleId activation{"area.activation"};
inline constexpr RuleId by_division{"area.activation.by-division"};
inline constexpr RuleId engaged{"area.activation.engaged"};
inline constexpr RuleId delegation{"area.delegation"};
inline constexpr RuleId shortcuts{"area.shortcuts"};
inline constexpr RuleId stall{"friedland.25.6-six"};
inline constexpr RuleId held{"friedland.27.34-reserve"};
inline constexpr RuleId command{"area.command"};
inline constexpr RuleId initiative{"area.command.initiative"};
inline constexpr RuleId out_of_command{"area.command.out"};
inline constexpr RuleId tactical{"area.leader.tactical"};
inline constexpr RuleId leader_casualty{"area.leader.casualty"};
inline constexpr RuleId leader_alone{"area.leader.alone"};
inline constexpr RuleId replacement{"area.leader.replacement"};
inline constexpr RuleId headquarters{"area.leader.headquarters"};
inline constexpr RuleId transfer{"area.transfer"};
inline constexpr RuleId guard_transfer{"friedland.24.3-guard"};
inline constexpr RuleId stacking{"friedland.22"};
inline constexpr RuleId own_limits{"friedland.area-076"};
inline constexpr RuleId overstacking{"friedland.area-028"};
inline constexpr RuleId facing{"area.facing"};
inline constexpr RuleId flanks{"area.facing.flanks"};
inline constexpr RuleId movement{"area.move"};
inline constexpr RuleId exit{"area.move.exit"};
inline constexpr RuleId terrain{"area.terrain"};
inline constexpr RuleId edges{"area.terrain.edges"};
inline constexpr RuleId night{"area.night"};
inline constexpr RuleId woods{"friedland.24.2"};
inline constexpr RuleId stronghold{"friedland.21"};
inline constexpr RuleId exposed{"friedland.21.6"};
inline constexpr RuleId strength{"area.dice"};
inline constexpr RuleId lancers{"friedland.lancers"};
inline constexpr RuleId halving{"friedland.combat"};
inline constexpr RuleId modifiers{"area.dice.modifiers"};
inline constexpr RuleId modifier_cap{"friedland.21.8"};
inline constexpr RuleId combined_arms{"area.dice.combined-arms"};
inline constexpr RuleId guards{"area.dice.guards"};
inline constexpr RuleId invested{"area.dice.invested"};
inline constexpr RuleId morale{"area.morale"};
inline constexpr RuleId hits{"area.hits"};
inline constexpr RuleId first_hit{"friedland.24.3-jager"};
inline constexpr RuleId steadfast{"friedland.24.1-defence"};
inline constexpr RuleId overawed{"friedland.24.1-attack"};
inline constexpr RuleId gunner{"friedland.25.4"};
inline constexpr RuleId beyond_cap{"friedland.25.31c"};
inline constexpr RuleId rush{"area.bombardment.rush"};
inline constexpr RuleId bombardment{"area.bombardment"};
inline constexpr RuleId sight{"area.bombardment.sight"};
inline constexpr RuleId charge{"area.charge"};
inline constexpr RuleId reaction{"area.charge.reaction"};
inline constexpr RuleId charge_outcome{"area.charge.outcome"};
inline constexpr RuleId pursuit{"area.charge.pursuit"};
inline constexpr RuleId assault{"area.assault"};
inline constexpr RuleId withdrawal{"area.assault.withdrawal"};
inline constexpr RuleId stand{"area.assault.stand"};
inline constexpr RuleId advance{"area.assault.advance"};
inline constexpr RuleId retreat{"area.retreat"};
inline constexpr RuleId swim{"area.retreat.swim"};
inline constexpr RuleId guns_lost{"area.retreat.guns"};
inline constexpr RuleId rout{"area.rout"};
inline constexpr RuleId rally{"area.rout.rally"};
inline constexpr RuleId square{"area.square"};
inline constexpr RuleId extension{"area.extension"};
inline constexpr RuleId extended_defence{"friedland.27.25-extended"};
inline constexpr RuleId extended_loss{"friedland.extended-loss"};
inline constexpr RuleId attachment{"area.attachment"};
inline constexpr RuleId reinforcements{"area.reinforcements"};
inline constexpr RuleId blocked_entry{"friedland.blocked-entry"};
inline constexpr RuleId recovery{"area.recovery"};
inline constexpr RuleId ford{"area.ford"};
inline constexpr RuleId ford_entry{"friedland.23.21"};
inline constexpr RuleId ford_bonus{"friedland.23.24"};
inline constexpr RuleId bridge_fire{"friedland.23.32"};
inline constexpr RuleId pontoon_fire{"friedland.23.42"};
inline constexpr RuleId burning{"area.bridge.burning"};
inline constexpr RuleId victory{"area.victory"};

}  // namespace vedette::area::rule
