#include "bots/hex/moves.hpp"
#include "bots/hex/placement.hpp"
#include "bots/hex/script.hpp"
#include "bots/hex/weights.hpp"
#include "rules/hex/leaders.hpp"
#include "rules/hex/orders.hpp"
#include "rules/hex/retreat.hpp"

namespace vedette::hex::recruit {
namespace {

Best<Hex> best_retreat(Context& context, UnitId id, HexSet hexes) {
    Best<Hex> best{hexes.first()};
    for (const Hex hex : hexes) best.consider(hex, place_worth_at(context, id, hex));
    return best;
}

}  // namespace

Action choose_flags(Context& context, const Actions& offered, const IgnoreFlags& flags) {
    const Unit& unit = context.unit(flags.unit);
    const Melee& melee = context.position.melee;
    const Stake stake = context.stake(unit);
    const bool may_reply = melee.defender == flags.unit && !melee.no_battle_back;
    const float holding = weight::hold_ground + (may_reply ? melee_roll_worth(context, unit, melee.from) : 0);
    Choice best(context, offered[0]);
    for (const Action action : offered) {
        const Retreats retreats = retreats_of(context, unit, hexes_owed(context, unit, flags.flags - action.value));
        const float loss = (retreats.shortfall * stake.block) + (weight::iron_will * flags.counters_for(action.value)) +
                           (flags.by_iron_will > 0 && retreats.shortfall >= unit.blocks ? stake.kill : 0);
        if (retreats.shortfall > 0 && action.value < flags.ignorable - flags.by_iron_will) continue;
        best.weigh(action, best_retreat(context, flags.unit, retreats.ends).worth - loss +
                               (retreats.ends.has(unit.hex) ? holding : 0));
    }
    return best.choice;
}

Action choose_retreat(Context& context, const Actions& offered, UnitId id) {
    Choice best(context, offered[0]);
    for (const Action action : offered) best.weigh(action, place_worth_at(context, id, action.to));
    return best.choice;
}

Action choose_escape(Context& context, LeaderId id) {
    Best<Hex> best{Hex::off};
    for (const Escape& escape : escapes_of(context, context.leader(id))) {
        const Hex to = escape.path.back();
        const float there = to == Hex::off ? -weight::leader : leader_place_worth(context, id, to);
        best.consider(to, there - (hits_of(escape.dice, sabre_faces, 1).at_least * context.leader_stake(id)));
    }
    return Action::onto(Verb::retreat, best.choice);
}

Best<Hex> best_unsupplied(Context& context) {
    Context theirs = context.reversed();
    Best<Hex> best{Hex::off};
    for (const Hex hex : may_run_short(context)) {
        const UnitId id = context.position.unit_in[hex];
        const Unit& unit = context.unit(id);
        Context& owner = unit.side == context.side ? context : theirs;
        const float now = place_worth(owner, unit);
        const Best<Hex> retreat_to = best_retreat(owner, id, supply_hexes(context, unit));
        const float setback = weight::supply_setback * unit.blocks * distance(hex, retreat_to.choice);
        best.consider(hex,
                      unit.side == context.side ? retreat_to.worth - now - setback : now - retreat_to.worth + setback);
    }
    return best;
}

}  // namespace vedette::hex::recruit
