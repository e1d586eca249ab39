#include "bots/hex/bridge.hpp"

#include <algorithm>

#include "bots/hex/weights.hpp"
#include "rules/hex/demolition.hpp"
#include "rules/hex/movement.hpp"

namespace vedette::hex::recruit {

float bridge_risk(const Outlook& outlook) {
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
    const bool guarded = outlook.units(outlook.side).has(bridge);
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
