#include "bots/area/manoeuvre.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "bots/area/command.hpp"
#include "bots/area/ground.hpp"
#include "bots/area/odds.hpp"
#include "bots/area/staff.hpp"
#include "rules/area/advance.hpp"
#include "rules/area/command.hpp"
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

void list_marches(const Outlook& outlook, const Actions& offered, Marches& marches) {
    for (const Action* first = offered.begin(); first != offered.end();) {
        const Action* last = std::find_if(first, offered.end(), [&](const Action& action) {
            return action.verb != first->verb || action.piece != first->piece;
        });
        if (is_march(first->verb)) marches.push_back({party_of(outlook, first->verb, first->piece), first, last});
        first = last;
    }
}

/// Lower goes first: those nearest the enemy make room for the rest, and leaders see where their troops have gone.
int turn_to_move(Outlook& outlook, Piece piece) {
    constexpr Table<Kind, int, 6> by_kind{{0, 1, 2, 3, 5, 4}};
    const bool spare = outlook.is(piece, Trait::spare);
    const int range = outlook.enemy_range(outlook.whereabouts(piece));
    return (100 * (spare ? 6 : by_kind[outlook.piece(piece).kind])) +
           (outlook.posture() == Posture::withdraw ? -range : range);
}

/// A leader rides with a stack only if it is all that he has left to look after, and the army's staff never does.
bool may_go_together(const Outlook& outlook, const Pieces& party, const Pieces& unmoved) {
    const Pieces staff = party - outlook.scenario.combat_units;
    return staff.all([&](Piece id) {
        if (outlook.is(id, Kind::gunner)) return !outlook.only(Kind::artillery, party).empty();
        const Formation formation = formation_of(outlook, id);
        return id == outlook.position.leader_of[formation] && id != command_of(outlook, outlook.side).commander &&
               (outlook.troops(units_of(outlook, outlook.side, formation) | unmoved) - party).empty();
    });
}

void consider_march(Outlook& outlook, const March& march, Best<Action>& best) {
    Standing standing(outlook, march.party, true);
    const float bonus = (outlook.position.waiting.meets(march.party) ? outlook.weight.entering : 0) +
                        (outlook.weight.moving_together * std::min(1, march.party.size() - 1));
    for (const Action& action : march.actions()) {
        if (action.to == Area::none) continue;
        const float gain = standing.gain(action.to);
        outlook.weighed(action, gain + bonus);
        if (gain > 0 || outlook.position.waiting.meets(march.party)) best.consider(action, gain + bonus);
    }
}

/// Of the parties that the unit could march in. The parties of those in `settled` have been weighed already.
Best<Action> best_march(Outlook& outlook, const Marches& marches, Piece unit, const Pieces& unmoved, Pieces& settled) {
    Best<Action> best{{Verb::done}, outlook.weight.worth_moving};
    const March* alone = nullptr;
    bool in_squadrons = false;
    for (const March& march : marches) {
        if (!march.party.has(unit)) continue;
        if (march.first->verb == Verb::move) {
            alone = &march;
        } else if (may_go_together(outlook, march.party, unmoved)) {
            const Pieces units = march.party & outlook.scenario.combat_units;
            in_squadrons = in_squadrons || outlook.only(Kind::cavalry, units) == units;
            if (!march.party.meets(settled)) consider_march(outlook, march, best);
        }
    }
    // Cavalry is not split into single counters without a reason.
    const bool singly = !in_squadrons || outlook.errand_of({unit}) != nullptr ||
                        outlook.dense(outlook.whereabouts(unit)) || outlook.routed(unit) ||
                        outlook.position.waiting.has(unit);
    if (alone != nullptr && singly) consider_march(outlook, *alone, best);
    settled.add(unit);
    return best;
}

Best<Action> best_ride(Outlook& outlook, const Marches& marches, Piece piece) {
    Post post(outlook, piece);
    const bool entering = outlook.position.waiting.has(piece);
    Best<Action> best{{Verb::done}, entering ? never : post.at(outlook.area_of(piece)) + outlook.weight.worth_moving};
    for (const March& march : marches) {
        if (march.first->verb != Verb::move || march.first->piece != piece) continue;
        for (const Action& action : march.actions()) {
            if (action.to != Area::none) best.consider(action, post.at(action.to));
        }
    }
    return best;
}

/// The enemy area that the unit would do best to assault, or `none`.
Area quarry_of(Outlook& outlook, Piece unit, const Areas& enemies) {
    const Pieces troops = outlook.troops(outlook.commanded()) - outlook.position.turn.spent - outlook.position.routed;
    Best<Area> best{Area::none, outlook.weight.worth_assaulting};
    for (const Area target : troops.has(unit) ? enemies : Areas()) {
        const Areas around = in_contact_with(outlook, target);
        Combat combat{.kind = Fight::assault, .target = target, .lead = outlook.area_of(unit)};
        combat.parties[Role::attacker].units = troops.where([&](Piece id) { return around.has(outlook.area_of(id)); });
        combat.parties[Role::defender].units = outlook.units_in(target);
        best.consider(target, assault_worth(outlook, combat));
    }
    return best.choice;
}

/// A long unit keeps its quarry to its front, and as much of the enemy as it can.
Action best_turn(Outlook& outlook, const Actions& offered) {
    Pieces units;
    for (const Action& action : offered) units.add(action.verb == Verb::face ? action.piece : Piece::none);
    for (const Piece unit : units) {
        const Area area = outlook.area_of(unit);
        const Areas enemies = in_contact_with(outlook, area) & outlook.occupied(outlook.enemy);
        if (enemies.empty()) {
            const Action turn{Verb::face, unit, best_facing(outlook, unit)};
            if (outlook.enemy_range(area) == 2 && !front_of(outlook, unit).has(turn.to) && offered.contains(turn))
                return turn;
        }
        if ((enemies - front_of(outlook, unit)).empty()) continue;
        const Area quarry = quarry_of(outlook, unit, enemies);
        const auto merit = [&](const Areas& front) {
            float sp = front.has(quarry) ? -never : 0;
            for (const Area enemy : front& enemies) sp += outlook.position.load[enemy].sp;
            return sp;
        };
        Best<Action> best{{Verb::done}, merit(front_of(outlook, unit))};
        for (const Action& action : offered) {
            if (action.verb == Verb::face && action.piece == unit)
                best.consider(action, merit(outlook.map().link(area, action.to)->front));
        }
        if (best.choice.verb == Verb::face) return best.choice;
    }
    return {Verb::done};
}

/// What is left when nothing wants to move: a search for the ford, which costs nothing, or the end.
Action last_move(Outlook& outlook, const Actions& offered) {
    if (const Action turn = best_turn(outlook, offered); turn.verb == Verb::face) return turn;
    return best_of(outlook, offered, [&](const Action& action) {
        if (action.verb == Verb::search) return 1.0F;
        if (action.verb == Verb::done) return 0.0F;
        const bool summoned = action.verb == Verb::move && outlook.position.force.summoned.has(action.piece);
        return summoned && action.to != Area::none ? -1.0F : never;
    });
}

/// The arms whose turn to move has gone by: infantry goes first, then cavalry, then guns, then leaders.
Pieces passed_over(const Outlook& outlook) {
    const Position& position = outlook.position;
    const Pieces moved = (position.force.pieces & position.turn.moved).where([&](Piece id) {
        // Those who stand with infantry may only have gone along with it.
        return outlook.only(Kind::infantry, outlook.pieces_in(outlook.area_of(id)) & position.turn.moved).empty();
    });
    Pieces passed;
    if (!outlook.only(Kind::cavalry, moved).empty()) passed = outlook.scenario.of_kind[Kind::infantry];
    if (!outlook.only(Kind::leader, moved).empty()) passed = outlook.scenario.combat_units;
    return passed - position.waiting - position.force.summoned;
}

/// A crossing whose far end is the enemy's, once the army that has given up the fight has nobody left beyond it.
const Action* bridge_to_burn(Outlook& outlook, const Actions& offered) {
    const Areas& home = outlook.atlas.home[outlook.side];
    if (!outlook.weight.minds_the_river || !(outlook.occupied(outlook.side) - home).empty() ||
        outlook.posture() != Posture::withdraw)
        return nullptr;
    const Action* burn = std::ranges::find(offered, Verb::burn, &Action::verb);
    return burn == offered.end() ? nullptr : burn;
}

}  // namespace

Action choose_move(Outlook& outlook, const Actions& offered) {
    const bool entering = outlook.position.force.pieces.meets(outlook.position.waiting);
    if (entering && std::ranges::find(offered, Verb::shift, &Action::verb) != offered.end()) {
        return choose_entry(outlook, offered);
    }
    if (const Action* burn = bridge_to_burn(outlook, offered)) return *burn;
    Marches marches;
    list_marches(outlook, offered, marches);
    const Pieces passed = outlook.weight.brisk ? passed_over(outlook) : Pieces();
    Pieces unmoved;
    FixedList<std::pair<int, Piece>, max_pieces> order;
    for (const March& march : marches) {
        if (march.first->verb != Verb::move || passed.has(march.first->piece)) continue;
        unmoved.add(march.first->piece);
        order.push_back({turn_to_move(outlook, march.first->piece), march.first->piece});
    }
    std::ranges::sort(order);
    Pieces settled;
    for (const auto& [turn, piece] : order) {
        const Action action = outlook.scenario.combat_units.has(piece)
                                  ? best_march(outlook, marches, piece, unmoved, settled).choice
                                  : best_ride(outlook, marches, piece).choice;
        if (action.verb != Verb::done) return action;
    }
    return last_move(outlook, offered);
}

Action choose_advance(Outlook& outlook, const Actions& offered) {
    const Area target = outlook.position.combat.target;
    const bool first_in = outlook.posture() == Posture::attack && outlook.position.load[target].units == 0;
    return best_of(outlook, offered, [&](const Action& action) {
        if (action.verb == Verb::done) return 0.0F;
        const Pieces party = advancing_party(outlook, action);
        if (!party.meets(outlook.scenario.combat_units)) {
            Post post(outlook, action.piece);
            return post.at(target) - post.at(outlook.area_of(action.piece));
        }
        // Units from several areas are judged one at a time.
        if (outlook.areas_of(party).size() > 1) return never;
        return Standing(outlook, party, false).gain(target) +
               (first_in ? outlook.weight.advancing * (1 + outlook.prize_beside(target))
                         : -outlook.weight.worth_moving);
    });
}

Action choose_retreat(Outlook& outlook, const Actions& offered) {
    Pieces judged;
    std::optional<Standing> standing;
    return best_of(outlook, offered, [&](const Action& action) {
        if (action.to == Area::none) return never;
        const bool all = action.verb == Verb::retreat_all;
        const Pieces party =
            all ? outlook.position.retreat.units & outlook.units_in(action.from) : Pieces{action.piece};
        if (std::exchange(judged, party) != party) standing.emplace(outlook, party, false);
        // By the strength point, so that a stack and one of its units can be compared.
        const float gain = standing->gain(action.to) / std::max<float>(1, outlook.load_of(party).sp);
        return gain + (all ? outlook.weight.moving_together : 0) +
               (!all && outlook.is_long(action.piece) ? outlook.weight.moving_together / 2 : 0);
    });
}

Action choose_unstacking(Outlook& outlook, const Actions& offered) {
    return best_of(outlook, offered, [&](const Action& action) {
        if (action.verb == Verb::move) return Standing(outlook, {action.piece}, false).gain(action.to);
        return action.verb == Verb::abandon ? -outlook.body_of({action.piece}).worth : 0;
    });
}

}  // namespace vedette::area::recruit
