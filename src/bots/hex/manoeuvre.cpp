#include "bots/hex/manoeuvre.hpp"

#include <algorithm>

#include "bots/hex/combat.hpp"
#include "bots/hex/ground.hpp"
#include "bots/hex/weights.hpp"
#include "rules/hex/battles.hpp"
#include "rules/hex/movement.hpp"
#include "rules/hex/squares.hpp"

namespace vedette::hex::recruit {
namespace {

/// The best use of a unit's order. Both worths are counted from standing idle.
struct Plan {
    Hex to;
    float worth = 0;
    float worth_in_place = 0;
};

/// What a unit that has no order could do with the one that a leader's arrival brings.
float attack_on_joining(Outlook& outlook, Hex hex) {
    Unit host = outlook.unit_in(hex);
    if (!outlook.has_unit(hex) || host.turn.order != Order::none) return 0;
    host.turn.order = Order::free;
    return best_attack(outlook, host);
}

Best<Hex> best_ride(Outlook& outlook, LeaderId id, const Leader& leader, Candidates* notes = nullptr) {
    const float here = leader_standing(outlook, id, leader.hex);
    const bool free = outlook.set_up(id).free_order;
    const HexSet ends = reach_of(outlook, leader).ends();
    // An attached leader leaves his unit only for another.
    const HexSet hosts = ends & outlook.units(leader.side);
    Best<Hex> best{leader.hex, 0};
    for (const Hex to : outlook.has_unit(leader.hex) ? hosts : ends) {
        const float attack = free ? attack_on_joining(outlook, to) : 0;
        const float worth = leader_standing(outlook, id, to) + attack - here - weight::ride;
        if (notes != nullptr) notes->push_back({{Verb::ride, leader.hex, to}, worth});
        best.consider(to, worth);
    }
    return best;
}

/// Whether a leader with a free order has work left that he would abandon by leaving the board.
bool still_wanted(Outlook& outlook, Hex hex) {
    if (!outlook.has_free_leader(hex) || outlook.needs[outlook.side] <= weight::last_exits) return false;
    const Best<Hex> ride = best_ride(outlook, outlook.position.leader_in[hex], outlook.leader_in(hex));
    return ride.choice != hex && outlook.to_exit()[ride.choice] > 0;
}

/// The shots that the side's other ordered units have, which a move might mask.
class Shots {
public:
    Shots(const Outlook& outlook, Hex mover) : outlook_(outlook) {
        if (outlook.position.turn.step != Step::moves) return;
        for (const Hex hex : outlook.units(outlook.side) - HexSet::of(mover)) {
            const Unit& unit = outlook.unit_in(hex);
            if (unit.turn.order == Order::none || outlook.touches_enemy(unit)) continue;
            if (const float worth = best_attack(outlook, unit); worth > 0) shots_.push_back({hex, worth});
        }
    }

    /// What they lose now that the mover stands there.
    [[nodiscard]] float masked_by(Hex to) const {
        float lost = 0;
        for (const auto& [hex, worth] : shots_) {
            const Unit& firer = outlook_.unit_in(hex);
            if (distance(hex, to) < outlook_.type(firer).range) lost += worth - best_attack(outlook_, firer);
        }
        return lost;
    }

private:
    struct Firer {
        Hex hex;
        float worth;
    };

    const Outlook& outlook_;
    FixedList<Firer, max_units> shots_;
};

/// The unit has been given its order, in earnest or on trial. The notes count from staying where it is.
Plan plan_for(Outlook& outlook, UnitId id, Candidates* notes = nullptr) {
    const Unit unit = outlook.unit(id);
    const float attack = best_attack(outlook, unit);
    Plan plan{unit.hex, attack, attack};
    if (bar_to_moving(outlook, unit)) return plan;

    const float idle = standing(outlook, unit);
    const Reach reach = reach_of(outlook, unit);
    const bool may_exit =
        reach.may_exit() && !outlook.exits.empty() && !(unit.turn.led && still_wanted(outlook, unit.hex));
    const HexSet lone = outlook.lone_leaders(outlook.side);
    const Shots shots(outlook, unit.hex);
    const int spare = battle_allowance(outlook, unit);
    Best<Hex> best{unit.hex, attack + weight::trifle};
    Trial trial(outlook, id, leader_carried(outlook, unit));
    for (const Hex to : reach.ends()) {
        const float rescue =
            lone.has(to) ? weight::attached + danger_alone(outlook, outlook.position.leader_in[to], to) : 0;
        Unit& moved = trial.at(to);
        const Route route = reach.route_to(to, spare);
        moved.turn.hexes_moved = route.hexes;
        const float worth = standing(outlook, moved) - idle + best_attack(outlook, moved) + rescue;
        if (notes != nullptr) notes->push_back({{Verb::move, unit.hex, to}, worth - shots.masked_by(to) - attack});
        if (worth > best.worth) best.consider(to, worth - shots.masked_by(to));
    }
    if (may_exit) {
        trial.at(Hex::off);
        const float worth = standing_off(outlook) - idle;
        if (notes != nullptr) notes->push_back({{Verb::move, unit.hex, Hex::off}, worth - attack});
        best.consider(Hex::off, worth);
    }
    return best.choice == unit.hex ? plan : Plan{best.choice, best.worth, attack};
}

}  // namespace

float leader_standing(Outlook& outlook, LeaderId id, Hex hex) {
    if (!outlook.has_unit(hex)) {
        const HexSet hosts = outlook.units(outlook.side) - outlook.leaders(outlook.side);
        int steps = 1;
        while (steps < max_range && !within[steps][hex].meets(hosts)) ++steps;
        return -danger_alone(outlook, id, hex) - (weight::step_to_unit * steps);
    }
    const Unit& host = outlook.unit_in(hex);
    const bool at_front = within[2][hex].meets(outlook.units(outlook.enemy));
    float worth = weight::attached + (weight::attached_per_block * host.blocks) +
                  (at_front ? weight::attached_at_front : 0) -
                  danger(outlook, host, {.blocks = host.blocks, .leader = outlook.leader_stake(id)});
    if (outlook.set_up(id).free_order && !host.square) {
        const bool busy = is_runner(outlook, host)
                              ? outlook.to_exit()[hex] > 0
                              : !is_spent(outlook, host) && outlook.to_enemy()[hex] < Steps::cut_off;
        worth += busy ? weight::free_order : 0;
    }
    return worth;
}

float order_gain(Outlook& outlook, Hex hex) {
    const UnitId id = outlook.position.unit_in[hex];
    const float already = outlook.unit(id).turn.order == Order::free ? plan_for(outlook, id).worth : 0;
    Trial trial(outlook, id);
    Unit& unit = trial.at(hex);
    unit.turn = {.order = Order::card};
    const bool reforms = unit.square && !bar_to_leaving_square(outlook, unit);
    if (reforms) unit.square = false;
    return plan_for(outlook, id).worth - already + (reforms && already == 0 ? weight::square : 0);
}

float leader_order_gain(Outlook& outlook, Hex hex) {
    const LeaderId id = outlook.position.leader_in[hex];
    const Unit& host = outlook.unit_in(hex);
    // An order is too dear to spend on changing one sound unit for another.
    if (outlook.has_free_leader(hex) || (outlook.has_unit(hex) && (host.blocks > 1 || host.square))) return 0;
    Leader leader = outlook.leader(id);
    leader.turn = {LeaderOrder::own, true};
    return best_ride(outlook, id, leader).worth;
}

Candidates moves_from(Outlook& outlook, Verb verb, Hex hex) {
    Candidates notes;
    if (verb == Verb::move) plan_for(outlook, outlook.position.unit_in[hex], &notes);
    if (verb == Verb::ride) best_ride(outlook, outlook.position.leader_in[hex], outlook.leader_in(hex), &notes);
    return notes;
}

Hex destination_of(Outlook& outlook, Hex hex) {
    return plan_for(outlook, outlook.position.unit_in[hex]).to;
}

Action choose_move(Outlook& outlook, const Actions& offered) {
    Best<Action> best{{Verb::done}, 0};
    Action last;
    for (const Action action : offered) {
        if (action.verb == last.verb && action.from == last.from) continue;
        last = action;
        const UnitId unit = outlook.position.unit_in[action.from];
        if (action.verb == Verb::move) {
            const Plan plan = plan_for(outlook, unit);
            best.consider({Verb::move, action.from, plan.to}, plan.worth - plan.worth_in_place);
        } else if (action.verb == Verb::ride) {
            const LeaderId id = outlook.position.leader_in[action.from];
            const Best<Hex> ride = best_ride(outlook, id, outlook.leader(id));
            if (ride.choice == action.from) continue;
            const float forfeit = outlook.unit(unit).turn.led ? best_attack(outlook, outlook.unit(unit)) : 0;
            best.consider({Verb::ride, action.from, ride.choice}, ride.worth - forfeit);
        }
    }
    const Action detach{Verb::detach, best.choice.from};
    const bool leaving = best.choice.verb == Verb::move && best.choice.to == Hex::off;
    return leaving && still_wanted(outlook, detach.from) && offered.contains(detach) ? detach : best.choice;
}

Action choose_advance(Outlook& outlook, const Actions& offered, bool may_melee_after) {
    const UnitId id = outlook.position.melee.attacker;
    const float idle = standing(outlook, outlook.unit(id));
    Choice best(outlook, {Verb::done}, 0);
    for (const Action action : offered) {
        if (action.verb == Verb::melee) {
            best.weigh(action, melee_worth(outlook, outlook.unit(id), action.to, Role::bonus_melee));
        } else if (action.verb == Verb::advance) {
            Trial trial(outlook, id);
            const Unit& unit = trial.at(action.to);
            const bool fights = may_melee_after && !entangled(outlook, unit);
            best.weigh(action,
                       standing(outlook, unit) - idle + (fights ? best_attack(outlook, unit, Role::bonus_melee) : 0));
        }
    }
    return best.choice;
}

}  // namespace vedette::hex::recruit
