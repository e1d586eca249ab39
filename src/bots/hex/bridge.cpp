#include "bots/hex/bridge.hpp"

#include <algorithm>

#include "bots/hex/weights.hpp"
#include "rules/hex/demolition.hpp"
#include "rules/hex/movement.hpp"

namespace vedette::hex::recruit {

namespace {

bool relief_is_ordered(const Outlook& outlook, Hex bridge, Hex mover) {
    const HexSet behind = (neighbours[bridge] & outlook.units(outlook.side)) - outlook.scenario.demolition->far_bank;
    for (const Hex hex : behind - HexSet::of(mover)) {
        if (outlook.position.turn.step <= Step::moves && !bar_to_moving(outlook, outlook.unit_in(hex))) return true;
    }
    return false;
}

}  // namespace

HexSet waiting_to_cross(const Outlook& outlook) {
    const HexSet guard = outlook.bridge_to_seize(outlook.enemy) & outlook.units(outlook.side);
    if (guard.empty() || outlook.exits.empty() || outlook.unit_in(guard.first()).square) return {};
    const HexSet far_bank = outlook.scenario.demolition->far_bank;
    if (!around(guard).meets(far_bank - outlook.all_pieces()) || relief_is_ordered(outlook, guard.first(), Hex::off))
        return {};
    return (around(guard) & outlook.units(outlook.side)) - far_bank;
}

float bridge_risk(const Outlook& outlook, Hex mover) {
    const Hex bridge = outlook.bridge_to_seize(outlook.enemy).first();
    if (bridge == Hex::off || !within[max_move][bridge].meets(outlook.units(outlook.enemy))) return 0;
    const HexSet open =
        outlook.map().passable - outlook.map().stops - outlook.all_units() - outlook.leaders(outlook.side);
    float safe = 1;
    HexSet seen = HexSet::of(bridge);
    HexSet ring = seen;
    for (int steps = 1; steps <= max_move && !ring.empty(); ++steps) {
        ring = around(ring) - seen;
        seen |= ring;
        for (const Hex hex : (ring & outlook.units(outlook.enemy))) {
            if (steps <= outlook.type(outlook.unit_in(hex)).move) {
                safe *= 1 - weight::seizure;
            } else if (steps <= manoeuvre_move) {
                safe *= 1 - (weight::seizure_by_card / std::max(1, steps - 1));
            }
        }
        ring = ring & open;
    }
    const bool guarded = outlook.units(outlook.side).has(bridge) || relief_is_ordered(outlook, bridge, mover);
    return outlook.bridge_stake * (1 - safe) * (guarded ? weight::seizure_past_guard : 1);
}

bool should_demolish(const Outlook& outlook) {
    const Stranded lost = stranded(outlook);
    if (lost.fatal) return false;
    // Leaders left behind would be hunted down.
    if (!(outlook.leaders(outlook.side) - outlook.scenario.demolition->far_bank - lost.units).empty()) return false;
    if (lost.units.empty()) return true;
    if (lost.units.meets(outlook.leaders(outlook.side))) return false;

    // A rearguard is given up only if it is as good as lost, and the rest can win without it.
    const int across = (outlook.units(outlook.side) - lost.units).size();
    if (across <= outlook.needs[outlook.side]) return false;
    if (outlook.needs[outlook.enemy] - lost.banners < weight::demolition_margin) return false;
    for (const Hex hex : lost.units) {
        if (outlook.unit_in(hex).blocks > 1 || !outlook.touches_enemy(outlook.unit_in(hex))) return false;
    }
    return true;
}

}  // namespace vedette::hex::recruit
