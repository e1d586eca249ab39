#pragma once

#include "core/rule.hpp"

/// The lines of `rulebooks/hex.toml` that the rules cite.
namespace vedette::hex::rule {

inline constexpr RuleId turn{"hex.turn"};
inline constexpr RuleId deck{"hex.deck"};
inline constexpr RuleId section_card{"hex.card.section"};
inline constexpr RuleId scout{"hex.card.scout"};
inline constexpr RuleId rally{"hex.card.rally"};
inline constexpr RuleId short_supply{"hex.card.short-supply"};
inline constexpr RuleId first_strike{"hex.card.first-strike"};
inline constexpr RuleId fallback{"hex.card.fallback"};
inline constexpr RuleId orders{"hex.orders"};
inline constexpr RuleId movement{"hex.move"};
inline constexpr RuleId stacking{"hex.move.stacking"};
inline constexpr RuleId move_and_battle{"hex.move.and-battle"};
inline constexpr RuleId battles{"hex.battle"};
inline constexpr RuleId strength{"hex.dice.strength"};
inline constexpr RuleId moved_fire{"hex.dice.moved-fire"};
inline constexpr RuleId unit_bonus{"hex.dice.unit-bonus"};
inline constexpr RuleId gun_dice{"hex.dice.artillery"};
inline constexpr RuleId least_dice{"hex.dice.minimum"};
inline constexpr RuleId cuirass{"hex.unit.cuirass"};
inline constexpr RuleId lance{"hex.unit.lance"};
inline constexpr RuleId cossacks{"hex.unit.cossacks"};
inline constexpr RuleId sight{"hex.sight"};
inline constexpr RuleId fire{"hex.fire"};
inline constexpr RuleId melee{"hex.melee"};
inline constexpr RuleId battle_back{"hex.melee.battle-back"};
inline constexpr RuleId take_ground{"hex.melee.take-ground"};
inline constexpr RuleId breakthrough{"hex.melee.breakthrough"};
inline constexpr RuleId retire{"hex.melee.retire"};
inline constexpr RuleId combined_arms{"hex.melee.combined-arms"};
inline constexpr RuleId form_square{"hex.square.form"};
inline constexpr RuleId square_dice{"hex.square.dice"};
inline constexpr RuleId bounce{"hex.square.bounce"};
inline constexpr RuleId square_stands{"hex.square.stands"};
inline constexpr RuleId leave_square{"hex.square.leave"};
inline constexpr RuleId leader_move{"hex.leader.move"};
inline constexpr RuleId leader_check{"hex.leader.check"};
inline constexpr RuleId lone_leader{"hex.leader.alone"};
inline constexpr RuleId leader_retreat{"hex.leader.retreat"};
inline constexpr RuleId escape{"hex.leader.escape"};
inline constexpr RuleId flags{"hex.flags"};
inline constexpr RuleId support{"hex.flags.support"};
inline constexpr RuleId retreat{"hex.retreat"};
inline constexpr RuleId blocked_retreat{"hex.retreat.blocked"};
inline constexpr RuleId terrain_movement{"hex.terrain.movement"};
inline constexpr RuleId terrain_dice{"hex.terrain.dice"};
inline constexpr RuleId hills{"hex.terrain.hills"};
inline constexpr RuleId works{"hex.terrain.works"};
inline constexpr RuleId muster{"hex.mother-russia"};
inline constexpr RuleId iron_will{"hex.iron-will"};
inline constexpr RuleId battalion_mass{"hex.battalion-mass"};
inline constexpr RuleId guerrillas{"hex.guerrillas"};
inline constexpr RuleId rockets{"hex.unit.rockets"};
inline constexpr RuleId immobile{"hex.unit.immobile"};
inline constexpr RuleId banners{"hex.victory.banners"};
inline constexpr RuleId objectives{"hex.victory.objectives"};
inline constexpr RuleId army_gone{"hex.victory.army-gone"};
inline constexpr RuleId both_win{"hex.victory.together"};
inline constexpr RuleId free_order{"special.free-order"};
inline constexpr RuleId free_order_starts_with{"special.free-order.starts-with"};
inline constexpr RuleId free_order_joins{"special.free-order.joins"};
inline constexpr RuleId sudden_death{"special.sudden-death"};
inline constexpr RuleId exit{"special.exit"};
inline constexpr RuleId opening{"special.first-turn"};
inline constexpr RuleId column{"special.column"};
inline constexpr RuleId must_advance{"special.must-advance"};
inline constexpr RuleId surprise{"special.surprise"};
inline constexpr RuleId no_retreat{"special.no-retreat"};
inline constexpr RuleId no_banner{"special.no-banner"};
inline constexpr RuleId demolition{"special.bridge.demolition"};
inline constexpr RuleId compulsory_redraw{"special.bridge.must-swap"};
inline constexpr RuleId optional_redraw{"special.bridge.may-swap"};
inline constexpr RuleId bridge_seized{"special.bridge.seized"};

}  // namespace vedette::hex::rule
