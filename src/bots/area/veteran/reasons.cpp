#include "bots/area/veteran/reasons.hpp"

#include <algorithm>

#include "bots/area/veteran/parts.hpp"
#include "core/phrasing.hpp"
#include "rules/area/activation.hpp"
#include "rules/area/assault.hpp"
#include "rules/area/assignments.hpp"
#include "rules/area/bombardment.hpp"
#include "rules/area/charge.hpp"
#include "rules/area/combat.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/movement.hpp"
#include "rules/area/reserves.hpp"

namespace vedette::area::veteran {
namespace {

using goal_words::joined;
using recruit::Context;

/// With every area that could join in.
Combat full_assault(const Context& context, const Action& action) {
    Combat combat = assault_of(context, action.from, action.to);
    for (const Area area : in_contact_with(context, action.to) & context.occupied(context.side))
        combat = amended(context, combat, {.verb = Verb::join, .from = area});
    return combat;
}

/// Where some units stand to the prize that is nearest to any of them. Blank if the battle has none.
std::string bearing_of(const Context& context, const Pieces& units) {
    Best<std::pair<Area, Area>> best{{Area::none, Area::none}};
    const Areas prizes = prizes_for(context, units);
    for (const Piece id : prizes.empty() ? Pieces() : units) {
        const Area area = context.whereabouts(id);
        const Area prize = nearest_of(context, prizes, area);
        best.consider({area, prize}, -static_cast<float>(context.map_cache.hops(area, prize)));
    }
    const auto [area, prize] = best.choice;
    if (prize == Area::none || context.map_cache.hops(area, prize) >= recruit::unreachable) return "";
    if (area == prize) return "It has troops in " + prize_named(context, prize) + ".";
    return "Its nearest troops are " + so_far_from(context.map_cache.hops(area, prize)) + " " +
           prize_and_holder(context, prize) + ".";
}

Pieces near_the_enemy(const Context& context, const Pieces& units) {
    return (units & context.position.on_map).where([&](Piece id) {
        return context.enemy_range(context.area_of(id)) <= 2;
    });
}

std::string force_reason(Context& context, const Action& action) {
    const Pieces force = force_of(context, action);
    const Pieces units = force & context.scenario.combat_units;
    if (units.empty()) return "It lets the leaders move, to keep the troops in command and themselves out of danger.";
    if (units.all([&](Piece id) { return context.held(id); }))
        return "It is held in reserve and cannot move or assault, so this commits no troops.";
    if (const auto* prize = context.prize_to_garrison(force); prize != nullptr)
        return "It has the troops best placed to garrison " + prize_named(context, prize->area) + ".";
    if (units.meets(context.position.waiting)) {
        return joined("It has " + std::to_string(context.load_of(units & context.position.waiting).sp) +
                          " SP waiting to enter, " + goal_words::time_left(turns_left(context)) + ".",
                      bearing_of(context, units));
    }
    if (context.task_of(units.first()) == Task::withdraw &&
        !(context.areas_of(units) - context.map_cache.home[context.side]).empty())
        return joined("These troops have yet to get away over the river.", as_sentence(losses_clause(context, units)));
    const Pieces near = near_the_enemy(context, units);
    return joined(
        bearing_of(context, units),
        near.empty() ? "It is clear of the enemy and free to march, " + goal_words::time_left(turns_left(context)) + "."
                     : "It has " + std::to_string(context.load_of(near).sp) +
                           " SP within two areas of the enemy, and the turn may end before another chance.");
}

std::string stall_reason(const Context& context, const Action& action) {
    const Pieces units = force_of(context, action) & context.scenario.combat_units;
    if (units.all([&](Piece id) { return context.held(id); }))
        return "One division must lose its turn, and this one has no troops that are free to move.";
    const int sp = context.load_of(near_the_enemy(context, units)).sp;
    return "One division must lose its turn, and this one has " + (sp == 0 ? "no troops" : std::to_string(sp) + " SP") +
           " within two areas of the enemy.";
}

std::string commitment_reason(const Context& context, const Action& action) {
    const Reserve& reserve = *reserve_named(context, action);
    const Pieces units = reserve.pieces & (context.position.on_map | context.position.waiting);
    const double price = reserve.price.value_or(0);
    return joined("It frees " + std::to_string(context.load_of(units).sp) + " SP " +
                      goal_words::time_left(turns_left(context)) +
                      (price > 0 ? ", at a price of " + goal_words::points(price) + "." : ", and costs no points."),
                  standing(context));
}

std::string recovery_reason(const Context& context, Piece unit) {
    const double regained = step_points(context, unit);
    return "On a die of " + std::to_string(context.morale(unit)) + " or less it regains a step" +
           (regained > 0 ? ", which wins you back " + goal_words::points(regained) + "." : ".");
}

std::string facing_reason(const Context& context, const Action& action) {
    const std::string aim = context.occupied(context.enemy).has(action.to) ? "the enemy in " : "";
    return "It turns its front to " + aim + place(context, action.to) +
           ". A long unit assaults only to its front, and counts half if it is taken in flank.";
}

std::string move_reason(Context& context, const Action& action) {
    if (context.position.turn.phase == Phase::end_phase) return "The area is over its limit, and this eases it.";
    const Pieces party = party_of(context, action.verb, action.piece);
    const Areas to_take = prizes_for(context, party) - context.position.control[context.side] - Areas{action.to};
    std::string in_passing;
    if (party.meets(context.scenario.combat_units)) {
        for (const Area area : plan_move(context, action).path) {
            if (to_take.has(area)) in_passing = "On the way it takes " + prize_named(context, area) + ".";
        }
    }
    return joined(in_passing, going_reason(context, party, action.to, true));
}

/// What the force is left doing, if it moves no more.
std::string resting_reason(const Context& context) {
    const Pieces units = context.position.force.pieces & context.position.on_map & context.scenario.combat_units;
    const Area prize = (prizes_for(context, units) & context.areas_of(units)).first();
    if (prize != Area::none) return "As it stands, the force guards " + prize_named(context, prize) + ".";
    return joined("The rest of the force stays where it is.", standing(context));
}

std::string done_reason(Context& context) {
    const Pending& top = context.position.pending.back();
    const Combat& combat = context.position.combat;
    if (std::holds_alternative<Deploy>(top)) return joined("The set-up will serve as it stands.", standing(context));
    if (std::holds_alternative<CombineDivisions>(top)) return "The other divisions can still act on their own later.";
    if (std::holds_alternative<Prepare>(top)) return "Units that have not charged or fired may still move and assault.";
    if (std::holds_alternative<MovePieces>(top)) return resting_reason(context);
    if (std::holds_alternative<DeclareAssault>(top)) {
        const std::string losses = losses_clause(context, context.troops(context.commanded()));
        return joined("It risks no more steps in assaults" + (losses.empty() ? "." : ", and " + losses + "."),
                      standing(context));
    }
    if (std::holds_alternative<Commit>(top)) return fight_reason(context, combat);
    if (std::holds_alternative<Advance>(top)) {
        return context.occupied(context.side).has(combat.target)
                   ? "You have troops in " + prize_named(context, combat.target) + ", and the rest keep their places."
                   : "The troops keep their places, and do not risk themselves in " + place(context, combat.target) +
                         ".";
    }
    if (std::holds_alternative<LendLeader>(top)) return "A leader who does not lend his rating is less likely to fall.";
    if (std::holds_alternative<Pursue>(top)) return "The cavalry lets the beaten enemy go.";
    return joined("It leaves the troops as they stand.", standing(context));
}

}  // namespace

std::string reason_for(Context& context, const Action& action) {
    const Position& position = context.position;
    switch (action.verb) {
        case Verb::done: return done_reason(context);
        case Verb::activate: return force_reason(context, action);
        case Verb::combine:
        case Verb::combine_cavalry: return "Troops that act as one force can join in one assault.";
        case Verb::stall: return stall_reason(context, action);
        case Verb::place: return going_reason(context, {action.piece}, action.to, false);
        case Verb::face: return facing_reason(context, action);
        case Verb::attach:
            return "The battery then goes with the infantry and adds to its assaults, but cannot bombard.";
        case Verb::detach: return "A battery can bombard only when it is not attached.";
        case Verb::square:
            return joined("Against a square cavalry counts a quarter, and cannot drive it back.",
                          as_sentence(losses_clause(context, context.units_in(action.from))));
        case Verb::leave_square: return "A square cannot move or attack, and infantry and guns hit it more often.";
        case Verb::extend:
            return "The line then also covers " + prize_named(context, action.to) + ", with half its strength in each.";
        case Verb::close: return "Closed up, the division fights at its full strength and morale.";
        case Verb::transfer:
            return "The division then acts with " + context.scenario.formations[action.formation].label +
                   ", and can join in its assaults.";
        case Verb::commit: return commitment_reason(context, action);
        case Verb::send_battery:
            return "The battery acts now, and from then on with " +
                   context.scenario.formations[action.formation].label + ".";
        case Verb::charge:
            return fight_reason(context, charge_of(context, action),
                                may_form_square(context, action.to) ? ", unless they form square" : "");
        case Verb::rush: return "The guns can go to " + place(context, action.to) + " and still fire this turn.";
        case Verb::bombard:
        case Verb::bombard_all:
            return fight_reason(context, bombardment_of(context, action.to, guns_of(context, action)));
        case Verb::shell:
        case Verb::burn: return "If it is destroyed, neither army can use that crossing again.";
        case Verb::move:
        case Verb::move_stack:
        case Verb::move_division: return move_reason(context, action);
        case Verb::search: return "The ford would be another way over the river, and the search costs nothing.";
        case Verb::shift:
            return "The enemy holds their road, so they come on at " + place(context, action.to) + " instead.";
        case Verb::wait: return "They keep to their own road, and can come on as soon as it is cleared.";
        case Verb::assault:
            return fight_reason(context, full_assault(context, action), ", once all who can have joined in");
        case Verb::join: return fight_reason(context, amended(context, position.combat, action));
        case Verb::withhold:
            return joined("Kept out of the attack, the unit takes none of its hits.",
                          as_sentence(losses_clause(context, {action.piece})));
        case Verb::lend: return lending_reason(context, action);
        case Verb::waive_guards: return "Without the guards' bonus they need not take the first hit.";
        case Verb::stand:
        case Verb::fall_back: return stance_reason(context, action.verb);
        case Verb::countercharge:
            return joined("If it passes a morale check, it denies the enemy his charge and fights him on equal terms.",
                          combat_stake(context));
        case Verb::pursue:
            return joined("If they pass a morale check, a pursuit is one more roll with no reply.",
                          as_sentence(losses_clause(context, context.fighting(Role::defender))));
        case Verb::lose: return loss_reason(context, action.piece);
        case Verb::retreat: return going_reason(context, {action.piece}, action.to, false);
        case Verb::retreat_all:
            return going_reason(context, position.retreat.units & context.units_in(action.from), action.to, false);
        case Verb::advance:
        case Verb::advance_all: return advance_reason(context, action);
        case Verb::abandon:
            return joined("There is no room for every unit, so one must be given up.",
                          as_sentence(losses_clause(context, {action.piece})));
        case Verb::recover: return recovery_reason(context, action.piece);
        default: return "";
    }
}

}  // namespace vedette::area::veteran
