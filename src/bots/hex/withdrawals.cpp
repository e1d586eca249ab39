#include "bots/hex/withdrawals.hpp"

#include <algorithm>

#include "bots/hex/combat.hpp"
#include "bots/hex/ground.hpp"
#include "bots/hex/manoeuvre.hpp"
#include "bots/hex/weights.hpp"
#include "rules/hex/leaders.hpp"
#include "rules/hex/retreat.hpp"
#include "rules/hex/short_supply.hpp"

namespace vedette::hex::recruit {
namespace {

Best<Hex> best_refuge(Outlook& outlook, UnitId id, HexSet hexes) {
    Best<Hex> best{hexes.first()};
    for (const Hex hex : hexes) best.consider(hex, standing_at(outlook, id, hex));
    return best;
}

}  // namespace

Action choose_flags(Outlook& outlook, const Actions& offered, const IgnoreFlags& flags) {
    const Unit& unit = outlook.unit(flags.unit);
    const Melee& melee = outlook.position.melee;
    const Stake stake = outlook.stake(unit);
    const bool may_reply = melee.defender == flags.unit && !melee.no_battle_back;
    const float holding = weight::hold_ground + (may_reply ? blow_worth(outlook, unit, melee.from) : 0);
    Choice best(outlook, offered[0]);
    for (const Action action : offered) {
        const Retreats retreats = retreats_of(outlook, unit, hexes_owed(outlook, unit, flags.flags - action.value));
        const float loss = retreats.shortfall * stake.block;
        if (retreats.shortfall > 0 && action != offered[0]) continue;
        best.weigh(action, best_refuge(outlook, flags.unit, retreats.ends).worth - loss +
                               (retreats.ends.has(unit.hex) ? holding : 0));
    }
    return best.choice;
}

Action choose_refuge(Outlook& outlook, const Actions& offered, UnitId id) {
    Choice best(outlook, offered[0]);
    for (const Action action : offered) best.weigh(action, standing_at(outlook, id, action.to));
    return best.choice;
}

Action choose_escape(Outlook& outlook, LeaderId id) {
    Best<Hex> best{Hex::off};
    for (const Escape& escape : escapes_of(outlook, outlook.leader(id))) {
        const Hex to = escape.path.back();
        const float there = to == Hex::off ? -weight::leader : leader_standing(outlook, id, to);
        best.consider(to, there - (hits_of(escape.dice, 1, 1).at_least * outlook.leader_stake(id)));
    }
    return Action::onto(Verb::retreat, best.choice);
}

Best<Hex> best_unsupplied(Outlook& outlook) {
    Outlook theirs = outlook.reversed();
    Best<Hex> best{Hex::off};
    for (const Hex hex : may_run_short(outlook)) {
        const UnitId id = outlook.position.unit_in[hex];
        const Unit& unit = outlook.unit(id);
        Outlook& owner = unit.side == outlook.side ? outlook : theirs;
        const float now = standing(owner, unit);
        const Best<Hex> refuge = best_refuge(owner, id, supply_hexes(outlook, unit));
        const float setback = weight::supply_setback * unit.blocks * distance(hex, refuge.choice);
        best.consider(hex, unit.side == outlook.side ? refuge.worth - now - setback : now - refuge.worth + setback);
    }
    return best;
}

}  // namespace vedette::hex::recruit
