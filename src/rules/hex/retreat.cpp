#include "rules/hex/retreat.hpp"

#include <algorithm>
#include <limits>

#include "rules/hex/battles.hpp"
#include "rules/hex/movement.hpp"
#include "rules/hex/sight.hpp"

namespace vedette::hex {
namespace {

Path retreat_path(const Battle& battle, const Unit& unit, const Retreats& retreats, Hex to) {
    const Edge edge = battle.rear_edge(unit.side, unit.hex);
    Path path;
    path.push_back(to);
    for (int n = rows_from(edge, unit.hex) - rows_from(edge, to); n > 0; --n) {
        path.push_back((neighbours[path.back()] & retreats.passing[n - 1]).first());
    }
    std::ranges::reverse(path);
    return path;
}

}  // namespace

Tally flag_allowance(const Battle& battle, const Unit& unit, Hex threat) {
    return flags_to_ignore<Tally>(battle, unit, threat);
}

int iron_will_for(const Battle& battle, const Unit& unit) {
    return battle.type(unit).nation.iron_will ? battle.position.iron_will[unit.side] : 0;
}

Retreats retreats_of(const Battle& battle, const Unit& unit, int hexes, bool retiring) {
    const HexSet open = rule_to_stand(battle, unit, retiring) ? HexSet() : battle.room_for(unit);
    const Edge edge = battle.rear_edge(unit.side, unit.hex);
    const HexSet lone = battle.lone_leaders(unit.side);
    const bool led = battle.has_leader(unit.hex);
    // A lone leader, or the bridge that it would seize, ends a retreat with nothing more owed.
    const HexSet havens = (led ? HexSet() : lone) | (battle.bridge_to_seize(unit.side) - lone);

    Retreats retreats{.ends = HexSet::of(unit.hex), .shortfall = hexes};
    retreats.passing[0] = retreats.ends;
    HexSet havens_reached;
    for (int n = 1; n <= std::min(hexes, board_rows - 1); ++n) {
        const HexSet entered = rear_of(retreats.passing[n - 1], edge) & open;
        havens_reached |= entered & havens;
        retreats.passing[n] = entered - havens - battle.bridge_to_seize(unit.side);
        if ((retreats.passing[n] - lone).empty()) continue;
        retreats.ends = retreats.passing[n] - lone;
        retreats.shortfall = hexes - n;
    }
    if (!havens_reached.empty()) {
        retreats.ends = havens_reached | (retreats.shortfall == 0 ? retreats.ends : HexSet());
        retreats.shortfall = 0;
    }
    return retreats;
}

int hexes_owed(const Battle& battle, const Unit& unit, int flags) {
    const UnitType& type = battle.type(unit);
    if (flags == 0 || battle.scenario.armies[unit.side].flags == Flags::cost_blocks) return flags;
    return std::min<int>(type.hexes_for_first_flag + ((flags - 1) * type.hexes_per_flag),
                         std::numeric_limits<std::uint8_t>::max());
}

void IgnoreFlags::offer(const Battle& /*battle*/, Actions& actions) const {
    for (int ignored = ignorable; ignored >= 0; --ignored) actions.push_back(Action::with(Verb::ignore, ignored));
}

void IgnoreFlags::answer(Play& play, Action action) const {
    const Unit& shaken = play.unit(unit);
    if (action.value > 0 && play.telling()) {
        play.tell(FlagsIgnored{unit, shaken.hex, action.value, flag_allowance(play, shaken, threat)});
    }
    if (const int spent = counters_for(action.value); spent > 0) {
        std::uint8_t& counters = play.position.iron_will[shaken.side];
        counters -= spent;
        play.tell(IronWillSpent{shaken.side, spent, counters, rule::iron_will});
    }
    const int hexes = hexes_owed(play, shaken, flags - action.value);
    if (hexes > 0) play.then(RetreatUnit{unit, static_cast<std::uint8_t>(hexes), leader_checked});
}

Refusal IgnoreFlags::refuse(const Battle& /*battle*/, Action action) const {
    return {rule::flags, action.verb == Verb::ignore ? "it may not ignore so many flags"
                                                     : "first say how many flags the unit ignores"};
}

void RetreatUnit::offer(const Battle& battle, Actions& actions) const {
    for (const Hex hex : retreats_of(battle, battle.unit(unit), hexes, retiring).ends) {
        actions.push_back(Action::onto(Verb::retreat, hex));
    }
}

void RetreatUnit::answer(Play& play, Action action) const {
    const Unit& shaken = play.unit(unit);
    const Retreats retreats = retreats_of(play, shaken, hexes, retiring);
    if (action.to != shaken.hex) {
        Melee& melee = play.position.melee;
        if (unit == melee.defender) melee.no_battle_back = true;
        if (unit == melee.attacker) melee.repulsed = true;
        relocate(play, {unit, play.position.leader_in[shaken.hex], retreat_path(play, shaken, retreats, action.to),
                        retiring ? Going::retire : Going::retreat, retiring ? rule::retire : rule::retreat});
    }
    if (retreats.shortfall > 0 && !play.over()) {
        lose_blocks(play, unit, retreats.shortfall, rule_to_stand(play, shaken).value_or(rule::blocked_retreat),
                    !leader_checked);
    }
}

Refusal RetreatUnit::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::retreat, "the unit must retreat towards its own edge, as far as it owes or as far as it can"};
}

}  // namespace vedette::hex
