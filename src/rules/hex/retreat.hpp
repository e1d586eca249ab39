#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "core/tally.hpp"
#include "rules/hex/sight.hpp"

namespace vedette::hex {

inline constexpr int retire_hexes = 2;
/// Next to so many friends, a unit may ignore a flag.
inline constexpr int friends_for_support = 2;

/// The flags that the unit may ignore from a roll made in `threat`. The unit may be a changed copy.
template <class Count = Sum<int>>
Count flags_to_ignore(const Battle& battle, const Unit& unit, Hex threat) {
    const UnitType& type = battle.type(unit);
    Count flags;
    flags.add(type.ignores_flags, rule::flags, "its type");
    flags.add(battle.leaders(unit.side).has(unit.hex) ? 1 : 0, rule::flags, "its leader");
    const bool supported =
        !unit.square &&
        (neighbours[unit.hex] & battle.pieces(unit.side)).size_up_to(friends_for_support) == friends_for_support;
    flags.add(supported ? 1 : 0, rule::support, "support");
    const int ground = battle.terrain(unit.hex).cover.ignores_flags[unit.side];
    flags.add(ground, rule::flags, "its terrain");
    if (type.arm != Arm::cavalry && behind_works(battle.position.works, unit.hex, threat)) {
        flags.add(std::max(0, battle.scenario.charts.works.ignores_flags[unit.side] - ground), rule::works,
                  "field works");
    }
    return flags;
}

/// The same, with its working.
Tally flag_allowance(const Battle& battle, const Unit& unit, Hex threat);

struct Retreats {
    /// Where it may end: its own hex if it cannot move at all.
    HexSet ends;
    /// Hexes that it cannot retreat, and pays for in blocks.
    int shortfall = 0;
    /// The hexes that it can pass through after each number of steps.
    std::array<HexSet, board_rows> passing;
};

/// The Iron Will counters that could be spent on the unit.
int iron_will_for(const Battle& battle, const Unit& unit);

/// The rule by which the unit stays where it is and pays for flags in blocks, if there is one.
inline std::optional<RuleId> rule_to_stand(const Battle& battle, const Unit& unit, bool retiring = false) {
    if (unit.square) return rule::square_stands;
    if (battle.type(unit).immobile) return rule::immobile;
    if (!retiring && battle.scenario.armies[unit.side].flags == Flags::cost_blocks) return rule::no_retreat;
    return std::nullopt;
}

/// Whether it has no hex behind it to retreat to.
inline bool is_cornered(const Battle& battle, const Unit& unit) {
    return !rear_hexes[battle.rear_edge(unit.side, unit.hex)][unit.hex].meets(battle.room_for(unit));
}

/// The ways in which the unit could retreat so many hexes.
Retreats retreats_of(const Battle& battle, const Unit& unit, int hexes, bool retiring = false);

/// The hexes that a unit owes for so many flags.
int hexes_owed(const Battle& battle, const Unit& unit, int flags);

}  // namespace vedette::hex
