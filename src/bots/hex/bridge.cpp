#include <algorithm>

#include "bots/hex/script.hpp"
#include "bots/hex/weights.hpp"
#include "rules/hex/demolition.hpp"
#include "rules/hex/movement.hpp"

namespace vedette::hex::recruit {

namespace {

bool relief_is_ordered(const Context& context, Hex bridge, Hex mover) {
    const HexSet behind = (neighbours[bridge] & context.units(context.side)) - context.scenario.demolition->far_bank;
    for (const Hex hex : behind - HexSet::of(mover)) {
        if (context.position.turn.step <= Step::moves && !bar_to_moving(context, context.unit_in(hex))) return true;
    }
    return false;
}

}  // namespace

HexSet waiting_to_cross(const Context& context) {
    const HexSet guard = context.bridge_to_seize(context.enemy) & context.units(context.side);
    if (guard.empty() || context.exits.empty() || context.unit_in(guard.first()).square) return {};
    const HexSet far_bank = context.scenario.demolition->far_bank;
    if (!around(guard).meets(far_bank - context.all_pieces()) || relief_is_ordered(context, guard.first(), Hex::off))
        return {};
    return (around(guard) & context.units(context.side)) - far_bank;
}

float bridge_risk(const Context& context, Hex mover) {
    const Hex bridge = context.bridge_to_seize(context.enemy).first();
    if (bridge == Hex::off || !within[max_move][bridge].meets(context.units(context.enemy))) return 0;
    const HexSet open =
        context.map().passable - context.map().stops - context.all_units() - context.leaders(context.side);
    float safe = 1;
    HexSet seen = HexSet::of(bridge);
    HexSet ring = seen;
    for (int steps = 1; steps <= max_move && !ring.empty(); ++steps) {
        ring = around(ring) - seen;
        seen |= ring;
        for (const Hex hex : (ring & context.units(context.enemy))) {
            if (steps <= context.type(context.unit_in(hex)).move) {
                safe *= 1 - weight::seizure;
            } else if (steps <= weight::longest_card_move) {
                safe *= 1 - (weight::seizure_by_card / std::max(1, steps - 1));
            }
        }
        ring = ring & open;
    }
    const bool guarded = context.units(context.side).has(bridge) || relief_is_ordered(context, bridge, mover);
    return context.bridge_stake * (1 - safe) * (guarded ? weight::seizure_past_guard : 1);
}

bool should_demolish(const Context& context) {
    const Stranded lost = stranded(context);
    if (lost.fatal) return false;
    // Leaders left behind would be hunted down.
    if (!(context.leaders(context.side) - context.scenario.demolition->far_bank - lost.units).empty()) return false;
    if (lost.units.empty()) return true;
    if (lost.units.meets(context.leaders(context.side))) return false;

    // A rearguard is given up only if it is as good as lost, and the rest can win without it.
    const int across = (context.units(context.side) - lost.units).size();
    if (across <= context.needs[context.side]) return false;
    if (context.needs[context.enemy] - lost.banners < weight::demolition_margin) return false;
    for (const Hex hex : lost.units) {
        if (context.unit_in(hex).blocks > 1 || !context.touches_enemy(context.unit_in(hex))) return false;
    }
    return true;
}

}  // namespace vedette::hex::recruit
