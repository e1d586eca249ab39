#include "bots/hex/moves.hpp"
#include "bots/hex/script.hpp"

#include "bots/hex/placement.hpp"
#include "bots/hex/weights.hpp"
#include "rules/hex/battles.hpp"
#include "rules/hex/movement.hpp"
#include "rules/hex/orders.hpp"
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
float attack_on_joining(Context& context, Hex hex) {
    Unit host = context.unit_in(hex);
    if (!context.has_unit(hex) || host.turn.order != Order::none) return 0;
    host.turn.order = Order::free;
    return best_attack(context, host);
}

Best<Hex> best_ride(Context& context, LeaderId id, const Leader& leader, Candidates* notes = nullptr) {
    const float here = leader_place_worth(context, id, leader.hex);
    const bool free = context.set_up(id).free_order;
    const HexSet ends = reach_of(context, leader).ends();
    // An attached leader leaves his unit only for another.
    const HexSet hosts = ends & context.units(leader.side);
    Best<Hex> best{leader.hex, 0};
    for (const Hex to : context.has_unit(leader.hex) ? hosts : ends) {
        const float attack = free ? attack_on_joining(context, to) : 0;
        const float worth = leader_place_worth(context, id, to) + attack - here - weight::ride;
        if (notes != nullptr) notes->push_back({{Verb::ride, leader.hex, to}, worth});
        best.consider(to, worth);
    }
    return best;
}

/// Whether a leader with a free order has work left that he would abandon by leaving the board.
bool still_wanted(Context& context, Hex hex) {
    if (!context.has_free_leader(hex) || context.needs[context.side] <= weight::last_exits) return false;
    const Best<Hex> ride = best_ride(context, context.position.leader_in[hex], context.leader_in(hex));
    return ride.choice != hex && context.to_exit()[ride.choice] > 0;
}

/// The shots that the side's other ordered units have, which a move might mask.
class Shots {
public:
    Shots(const Context& context, Hex mover) : context_(context) {
        if (context.position.turn.step != Step::moves) return;
        for (const Hex hex : context.units(context.side) - HexSet::of(mover)) {
            const Unit& unit = context.unit_in(hex);
            if (unit.turn.order == Order::none || context.touches_enemy(unit)) continue;
            if (const float worth = best_attack(context, unit); worth > 0) shots_.push_back({hex, worth});
        }
    }

    /// What they lose now that the mover stands there.
    [[nodiscard]] float masked_by(Hex to) const {
        float lost = 0;
        for (const auto& [hex, worth] : shots_) {
            const Unit& firer = context_.unit_in(hex);
            if (distance(hex, to) < context_.type(firer).range) lost += worth - best_attack(context_, firer);
        }
        return lost;
    }

private:
    struct Firer {
        Hex hex;
        float worth;
    };

    const Context& context_;
    FixedList<Firer, max_units> shots_;
};

/// The unit has been given its order, really or as a trial. The notes count from staying where it is.
Plan plan_for(Context& context, UnitId id, Candidates* notes = nullptr) {
    const Unit unit = context.unit(id);
    const float attack = best_attack(context, unit);
    Plan plan{unit.hex, attack, attack};
    if (bar_to_moving(context, unit)) return plan;

    const float idle = place_worth(context, unit);
    const Reach reach = reach_of(context, unit);
    const bool may_exit = reach.may_exit() && !context.exits.empty() &&
                          context.scenario.stakes.exit[piece_of(id)] > 0 &&
                          !(unit.turn.led && still_wanted(context, unit.hex));
    const HexSet lone = context.lone_leaders(context.side);
    const Shots shots(context, unit.hex);
    const int spare = battle_allowance(context, unit);
    const HexSet dry = dry_ground(context, unit);
    Best<Hex> best{unit.hex, attack + weight::least_gain};
    TrialMove trial(context, id, leader_carried(context, unit));
    for (const Hex to : reach.ends()) {
        const float rescue =
            lone.has(to) ? weight::attached + danger_alone(context, context.position.leader_in[to], to) : 0;
        Unit& moved = trial.at(to);
        const Route route = reach.route_to(to, spare);
        moved.turn.hexes_moved = route.hexes;
        moved.turn.waded = !dry.has(to);
        const float worth = place_worth(context, moved) - idle + best_attack(context, moved) + rescue;
        if (notes != nullptr) notes->push_back({{Verb::move, unit.hex, to}, worth - shots.masked_by(to) - attack});
        if (worth > best.worth) best.consider(to, worth - shots.masked_by(to));
    }
    if (may_exit) {
        trial.at(Hex::off);
        const float worth = exit_worth(context, id) - idle;
        if (notes != nullptr) notes->push_back({{Verb::move, unit.hex, Hex::off}, worth - attack});
        best.consider(Hex::off, worth);
    }
    return best.choice == unit.hex ? plan : Plan{best.choice, best.worth, attack};
}

float own_order_gain(Context& context, Hex hex) {
    const UnitId id = context.position.unit_in[hex];
    const float already = context.unit(id).turn.order == Order::free ? plan_for(context, id).worth : 0;
    TrialMove trial(context, id);
    Unit& unit = trial.at(hex);
    unit.turn = {.order = Order::card};
    const bool reforms = unit.square && !bar_to_leaving_square(context, unit);
    if (reforms) unit.square = false;
    return plan_for(context, id).worth - already + (reforms && already == 0 ? weight::square : 0);
}

}  // namespace

float leader_place_worth(Context& context, LeaderId id, Hex hex) {
    if (!context.has_unit(hex)) {
        const HexSet hosts = context.units(context.side) - context.leaders(context.side);
        int steps = 1;
        while (steps < max_range && !within[steps][hex].meets(hosts)) ++steps;
        return -danger_alone(context, id, hex) - (weight::step_to_unit * steps);
    }
    const Unit& host = context.unit_in(hex);
    const bool at_front = within[2][hex].meets(context.units(context.enemy));
    float worth = weight::attached + (weight::attached_per_block * host.blocks) +
                  (at_front ? weight::attached_at_front : 0) -
                  danger(context, host, {.blocks = host.blocks, .leader = context.leader_stake(id)});
    if (context.set_up(id).free_order && !host.square) {
        const bool busy = is_runner(context, host)
                              ? context.to_exit()[hex] > 0
                              : !is_spent(context, host) && context.to_enemy()[hex] < Steps::cut_off;
        worth += busy ? weight::free_order : 0;
    }
    return worth;
}

float order_gain(Context& context, Hex hex) {
    float gain = own_order_gain(context, hex);
    for (const Hex follower : column_behind(context, hex)) gain += std::max(0.0F, own_order_gain(context, follower));
    return gain;
}

float leader_order_gain(Context& context, Hex hex) {
    const LeaderId id = context.position.leader_in[hex];
    const Unit& host = context.unit_in(hex);
    // An order is too dear to spend on changing one sound unit for another.
    if (context.has_free_leader(hex) || (context.has_unit(hex) && (host.blocks > 1 || host.square))) return 0;
    Leader leader = context.leader(id);
    leader.turn = {LeaderOrder::own, true};
    return best_ride(context, id, leader).worth;
}

Candidates moves_from(Context& context, Verb verb, Hex hex) {
    Candidates notes;
    if (verb == Verb::move) plan_for(context, context.position.unit_in[hex], &notes);
    if (verb == Verb::ride) best_ride(context, context.position.leader_in[hex], context.leader_in(hex), &notes);
    return notes;
}

Hex destination_of(Context& context, Hex hex) {
    return plan_for(context, context.position.unit_in[hex]).to;
}

Action choose_move(Context& context, const Actions& offered) {
    Best<Action> best{{Verb::done}, 0};
    Action last;
    for (const Action action : offered) {
        if (action.verb == last.verb && action.from == last.from) continue;
        last = action;
        const UnitId unit = context.position.unit_in[action.from];
        if (action.verb == Verb::move) {
            const Plan plan = plan_for(context, unit);
            best.consider({Verb::move, action.from, plan.to}, plan.worth - plan.worth_in_place);
        } else if (action.verb == Verb::ride) {
            const LeaderId id = context.position.leader_in[action.from];
            const Best<Hex> ride = best_ride(context, id, context.leader(id));
            if (ride.choice == action.from) continue;
            const float forfeit = context.unit(unit).turn.led ? best_attack(context, context.unit(unit)) : 0;
            best.consider({Verb::ride, action.from, ride.choice}, ride.worth - forfeit);
        }
    }
    const Action detach{Verb::detach, best.choice.from};
    const bool leaving = best.choice.verb == Verb::move && best.choice.to == Hex::off;
    return leaving && still_wanted(context, detach.from) && offered.contains(detach) ? detach : best.choice;
}

Action choose_advance(Context& context, const Actions& offered, bool may_melee_after) {
    const UnitId id = context.position.melee.attacker;
    const float idle = place_worth(context, context.unit(id));
    Choice best(context, {Verb::done}, 0);
    for (const Action action : offered) {
        if (action.verb == Verb::melee) {
            best.weigh(action, melee_worth(context, context.unit(id), action.to, Role::bonus_melee));
        } else if (action.verb == Verb::advance) {
            TrialMove trial(context, id);
            const Unit& unit = trial.at(action.to);
            const bool fights = may_melee_after && !entangled(context, unit);
            best.weigh(action, place_worth(context, unit) - idle +
                                   (fights ? best_attack(context, unit, Role::bonus_melee) : 0));
        }
    }
    return best.choice;
}

}  // namespace vedette::hex::recruit
