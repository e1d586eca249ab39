#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "bots/area/leader_placement.hpp"
#include "bots/area/odds.hpp"
#include "bots/area/placement.hpp"
#include "bots/area/script.hpp"
#include "rules/area/assault.hpp"
#include "rules/area/command.hpp"
#include "rules/area/delegation.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/facing.hpp"
#include "rules/area/movement.hpp"

namespace vedette::area::recruit {
namespace {

/// The offers to move one party. The rules list them together.
struct March {
    Pieces party;
    const Action* first;
    const Action* last;

    [[nodiscard]] std::span<const Action> actions() const { return {first, last}; }
};
using Marches = FixedList<March, 2 * max_pieces>;

void list_marches(const Context& context, const Actions& offered, Marches& marches) {
    for (const Action* first = offered.begin(); first != offered.end();) {
        const Action* last = std::find_if(first, offered.end(), [&](const Action& action) {
            return action.verb != first->verb || action.piece != first->piece;
        });
        if (is_march(first->verb)) marches.push_back({party_of(context, first->verb, first->piece), first, last});
        first = last;
    }
}

/// Lower goes first: those nearest the enemy make room for the rest, and leaders see where their troops have gone.
int turn_to_move(Context& context, Piece piece) {
    constexpr Table<Kind, int, 6> by_kind{{0, 1, 2, 3, 5, 4}};
    const bool spare = context.is(piece, Trait::spare);
    const int range = context.enemy_range(context.whereabouts(piece));
    const bool leads_a_wing =
        context.is(piece, Kind::leader) && !context.scenario.formations[formation_of(context, piece)].corps.empty();
    return (100 * (spare ? 6 : by_kind[context.piece(piece).kind])) + (leads_a_wing ? 50 : 0) +
           (context.task_of(piece) == Task::withdraw ? -range : range);
}

/// A leader rides with a stack only if it is all that he has left to look after, and the army's staff never does.
bool may_go_together(const Context& context, const Pieces& party, const Pieces& unmoved) {
    const Pieces staff = party - context.scenario.combat_units;
    const Mission mission = mission_of(context, (party - staff).first());
    const bool one_mission = (party - staff).all([&](Piece id) {
        return mission_of(context, id) == mission &&
               context.exhausted(id) == context.exhausted((party - staff).first());
    });
    return one_mission && staff.all([&](Piece id) {
        if (context.is(id, Kind::gunner)) return !context.only(Kind::artillery, party).empty();
        const Formation formation = formation_of(context, id);
        return id == context.position.leader_of[formation] && id != command_of(context, context.side).commander &&
               context.scenario.formations[formation].corps.empty() &&
               (context.troops(units_of(context, context.side, formation) | unmoved) - party).empty();
    });
}

void consider_march(Context& context, const March& march, Best<Action>& best) {
    Placement placement(context, march.party, true);
    const float bonus = (context.position.waiting.meets(march.party) ? context.weight.entering : 0) +
                        (context.weight.moving_together * std::min(1, march.party.size() - 1));
    for (const Action& action : march.actions()) {
        if (action.to == Area::none) continue;
        const float gain = placement.gain(action.to);
        context.weighed(action, gain + bonus);
        if (gain > 0 || context.position.waiting.meets(march.party)) best.consider(action, gain + bonus);
    }
}

/// Of the parties that the unit could march in. The parties of those in `settled` have been weighed already.
Best<Action> best_march(Context& context, const Marches& marches, Piece unit, const Pieces& unmoved, Pieces& settled) {
    Best<Action> best{{Verb::done}, context.weight.worth_moving};
    const March* alone = nullptr;
    bool in_squadrons = false;
    for (const March& march : marches) {
        if (!march.party.has(unit)) continue;
        if (march.first->verb == Verb::move) {
            alone = &march;
        } else if (may_go_together(context, march.party, unmoved)) {
            const Pieces units = march.party & context.scenario.combat_units;
            in_squadrons = in_squadrons || context.only(Kind::cavalry, units) == units;
            if (!march.party.meets(settled)) consider_march(context, march, best);
        }
    }
    // Cavalry is not split into single counters without a reason.
    const bool singly = !in_squadrons || context.prize_to_garrison({unit}) != nullptr ||
                        context.dense(context.whereabouts(unit)) || context.routed(unit) ||
                        context.position.waiting.has(unit);
    // Guns with no escort are such a reason.
    const bool escorts = in_squadrons && context.occupied(context.side).any([&](Area area) {
        return context.enemy_range(area) <= 2 && context.map_cache.hops(area, context.whereabouts(unit)) <= 2 &&
               context.friends_in(area).troops() == 0;
    });
    if (alone != nullptr && (singly || escorts)) consider_march(context, *alone, best);
    settled.add(unit);
    return best;
}

Best<Action> best_ride(Context& context, const Marches& marches, Piece piece) {
    LeaderPlacement placement(context, piece);
    const bool entering = context.position.waiting.has(piece);
    Best<Action> best{{Verb::done},
                      entering ? never : placement.at(context.area_of(piece)) + context.weight.worth_moving};
    for (const March& march : marches) {
        if (march.first->verb != Verb::move || march.first->piece != piece) continue;
        for (const Action& action : march.actions()) {
            if (action.to != Area::none) best.consider(action, placement.at(action.to));
        }
    }
    return best;
}

/// The enemy area that the unit would do best to assault, or `none`.
Area best_target_of(Context& context, Piece unit, const Areas& enemies) {
    const Pieces troops = (context.troops(context.commanded()) - context.position.turn.spent - context.position.routed)
                              .where([&](Piece id) { return !context.exhausted(id); });
    Best<Area> best{Area::none, context.weight.worth_assaulting};
    for (const Area target : troops.has(unit) ? enemies : Areas()) {
        const Areas around = in_contact_with(context, target);
        Combat combat{.kind = Fight::assault, .target = target, .lead = context.area_of(unit)};
        combat.parties[Role::attacker].units = troops.where([&](Piece id) { return around.has(context.area_of(id)); });
        combat.parties[Role::defender].units = context.units_in(target);
        best.consider(target, assault_worth(context, combat));
    }
    return best.choice;
}

/// A long unit keeps its best target to its front, and as much of the enemy as it can.
Action best_turn(Context& context, const Actions& offered) {
    Pieces units;
    for (const Action& action : offered) units.add(action.verb == Verb::face ? action.piece : Piece::none);
    for (const Piece unit : units) {
        const Area area = context.area_of(unit);
        const Areas enemies = in_contact_with(context, area) & context.occupied(context.enemy);
        if (enemies.empty()) {
            const Action turn{Verb::face, unit, best_facing(context, unit)};
            if (context.enemy_range(area) == 2 && !front_of(context, unit).has(turn.to) && offered.contains(turn))
                return turn;
        }
        if ((enemies - front_of(context, unit)).empty()) continue;
        const Area best_target = best_target_of(context, unit, enemies);
        const auto merit = [&](const Areas& front) {
            float sp = front.has(best_target) ? -never : 0;
            for (const Area enemy : front& enemies) sp += context.position.load[enemy].sp;
            return sp;
        };
        Best<Action> best{{Verb::done}, merit(front_of(context, unit))};
        for (const Action& action : offered) {
            if (action.verb == Verb::face && action.piece == unit)
                best.consider(action, merit(context.map().link(area, action.to)->front));
        }
        if (best.choice.verb == Verb::face) return best.choice;
    }
    return {Verb::done};
}

/// What is left when nothing wants to move: a search for the ford, which costs nothing, or the end.
Action last_move(Context& context, const Actions& offered) {
    if (const Action turn = best_turn(context, offered); turn.verb == Verb::face) return turn;
    return best_of(context, offered, [&](const Action& action) {
        if (action.verb == Verb::search) return 1.0F;
        if (action.verb == Verb::done) return 0.0F;
        const bool summoned = action.verb == Verb::move && context.position.force.summoned.has(action.piece);
        return summoned && action.to != Area::none ? -1.0F : never;
    });
}

/// The arms whose turn to move has gone by: infantry goes first, then cavalry, then guns, then leaders.
Pieces passed_over(const Context& context) {
    const Position& position = context.position;
    const Pieces moved = (position.force.pieces & position.turn.moved).where([&](Piece id) {
        // Those who stand with infantry may only have gone along with it.
        return context.only(Kind::infantry, context.pieces_in(context.area_of(id)) & position.turn.moved).empty();
    });
    Pieces passed;
    if (!context.only(Kind::cavalry, moved).empty()) passed = context.scenario.of_kind[Kind::infantry];
    if (!context.only(Kind::leader, moved).empty()) passed = context.scenario.combat_units;
    return passed - position.waiting - position.force.summoned;
}

/// A crossing whose far end is the enemy's, once the army that has given up the fight has nobody left beyond it.
const Action* bridge_to_burn(Context& context, const Actions& offered) {
    const Areas& home = context.map_cache.home[context.side];
    if (!context.weight.uses_the_river || !(context.occupied(context.side) - home).empty() ||
        context.plan.task != Task::withdraw)
        return nullptr;
    const Action* burn = std::ranges::find(offered, Verb::burn, &Action::verb);
    return burn == offered.end() || context.duty_of(burn->piece).delegated ? nullptr : burn;
}

}  // namespace

Action choose_move(Context& context, const Actions& offered) {
    const bool entering = context.position.force.pieces.meets(context.position.waiting);
    if (entering && std::ranges::find(offered, Verb::shift, &Action::verb) != offered.end()) {
        return choose_entry(context, offered);
    }
    if (const Action* burn = bridge_to_burn(context, offered)) return *burn;
    Marches marches;
    list_marches(context, offered, marches);
    const Pieces passed = context.weight.moves_arms_in_order ? passed_over(context) : Pieces();
    Pieces unmoved;
    FixedList<std::pair<int, Piece>, max_pieces> order;
    for (const March& march : marches) {
        if (march.first->verb != Verb::move || passed.has(march.first->piece)) continue;
        unmoved.add(march.first->piece);
        order.push_back({turn_to_move(context, march.first->piece), march.first->piece});
    }
    std::ranges::sort(order);
    Pieces settled;
    for (const auto& [turn, piece] : order) {
        const Action action = context.scenario.combat_units.has(piece)
                                  ? best_march(context, marches, piece, unmoved, settled).choice
                                  : best_ride(context, marches, piece).choice;
        if (action.verb != Verb::done) return action;
    }
    return last_move(context, offered);
}

Action choose_advance(Context& context, const Actions& offered) {
    const Area target = context.position.combat.target;
    const bool first_in = context.task_of(context.fighting(Role::attacker).first()) == Task::attack &&
                          context.position.load[target].units == 0;
    return best_of(context, offered, [&](const Action& action) {
        if (action.verb == Verb::done) return 0.0F;
        const Pieces party = advancing_party(context, action);
        if (!party.meets(context.scenario.combat_units)) {
            LeaderPlacement placement(context, action.piece);
            return placement.at(target) - placement.at(context.area_of(action.piece));
        }
        // Units from several areas are judged one at a time.
        if (context.areas_of(party).size() > 1) return never;
        return Placement(context, party, false).gain(target) +
               (first_in ? context.weight.advancing * (1 + context.prize_beside(target))
                         : -context.weight.worth_moving);
    });
}

Action choose_retreat(Context& context, const Actions& offered) {
    Pieces judged;
    std::optional<Placement> placement;
    return best_of(context, offered, [&](const Action& action) {
        if (action.to == Area::none) return never;
        const bool all = action.verb == Verb::retreat_all;
        const Pieces party =
            all ? context.position.retreat.units & context.units_in(action.from) : Pieces{action.piece};
        if (std::exchange(judged, party) != party) placement.emplace(context, party, false);
        // By the strength point, so that a stack and one of its units can be compared.
        const float gain = placement->gain(action.to) / std::max<float>(1, context.load_of(party).sp);
        return gain + (all ? context.weight.moving_together : 0) +
               (!all && context.is_long(action.piece) ? context.weight.moving_together / 2 : 0);
    });
}

Action choose_unstacking(Context& context, const Actions& offered) {
    return best_of(context, offered, [&](const Action& action) {
        if (action.verb == Verb::move) return Placement(context, {action.piece}, false).gain(action.to);
        return action.verb == Verb::abandon ? -context.group_of({action.piece}).worth : 0;
    });
}

}  // namespace vedette::area::recruit
