#include <algorithm>
#include <vector>

#include "bots/area/leader_placement.hpp"
#include "bots/area/veteran/parts.hpp"
#include "core/phrasing.hpp"
#include "rules/area/activation.hpp"
#include "rules/area/assault.hpp"
#include "rules/area/assignments.hpp"
#include "rules/area/bombardment.hpp"
#include "rules/area/charge.hpp"
#include "rules/area/combat.hpp"
#include "rules/area/dice.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/facing.hpp"
#include "rules/area/forecast.hpp"
#include "rules/area/movement.hpp"

namespace vedette::area::veteran {
namespace {

using recruit::Context;
using recruit::Goal;
using Clauses = std::vector<std::string>;

std::string place(const Battle& battle, Area area) {
    const Ground& ground = battle.ground(area);
    if (battle.is_ford(area)) return "the ford";
    return ground.place.empty() ? "area " + ground.name : ground.name + " (" + ground.place + ")";
}

std::string roll_of(const BarePool& pool) {
    const int on = pool.hits_on();
    return counted(pool.dice(), "die", "dice") + " hitting on " + (on == 6 ? "6" : std::to_string(on) + " or more");
}

/// The first two clauses as a sentence, or else `otherwise`.
std::string sentence(Clauses clauses, const std::string& otherwise) {
    clauses.resize(std::min<std::size_t>(clauses.size(), 2));
    return "It " + (clauses.empty() ? otherwise : listed(clauses)) + ".";
}

/// Says so plainly when the dice are against the attack, rather than leave the player to think the hint a slip.
std::string verdict_on(const BarePool& attack, const BarePool& defence) {
    constexpr double clear_lead = 1.25;
    if (attack.mean_hits() > clear_lead * defence.mean_hits()) return "The odds are with you";
    return defence.mean_hits() > clear_lead * attack.mean_hits() ? "The odds are against you"
                                                                 : "The odds are about even";
}

std::string fight_reason(Context& context, const Combat& combat, const std::string& proviso = "") {
    const auto pools = bare_pools_of(context, combat);
    const std::string roll = roll_of(pools[Role::attacker]);
    if (combat.kind == Fight::bombardment) return "The guns roll " + roll + ", and the target cannot reply.";
    std::string reason = verdict_on(pools[Role::attacker], pools[Role::defender]) + proviso + ": " + roll +
                         ", against " + roll_of(pools[Role::defender]) +
                         (replies_to(context, combat).empty() ? "." : ", if the enemy stands as he is.");
    if (combat.kind == Fight::charge) reason += " He rolls first, and his hits may cost you dice.";
    if (context.prize_at(combat.target) > 0) return reason + " Every hit wears down the garrison of an objective.";
    if (defender_flanked(context, combat)) return reason + " The enemy is taken in flank.";
    if (recruit::ways_out(context, combat.target, context.enemy).empty())
        return reason + " The enemy has no safe way back.";
    if (pools[Role::defender].mean_hits() > pools[Role::attacker].mean_hits() &&
        context.enemy_in(combat.target).per_hit() > context.group_of(combat.parties[Role::attacker].units).per_hit())
        return reason + " But a hit would cost the enemy more than one costs you.";
    return reason;
}

/// With every area that could join in.
Combat full_assault(const Context& context, const Action& action) {
    Combat combat = assault_of(context, action.from, action.to);
    for (const Area area : in_contact_with(context, action.to) & context.occupied(context.side))
        combat = amended(context, combat, {.verb = Verb::join, .from = area});
    return combat;
}

void add_prize_clause(const Context& context, Area to, Clauses& clauses) {
    if (context.prize_at(to) == 0) return;
    const bool held = context.position.control[context.side].has(to);
    clauses.push_back((held ? "garrisons the objective at " : "takes the objective at ") + place(context, to));
}

/// What the troops can do to the enemy beside the area.
void add_contact_clauses(Context& context, const Pieces& party, Area to, Clauses& clauses) {
    const Areas enemies = in_contact_with(context, to) & context.occupied(context.enemy);
    const auto can_escape = [&](Area area) { return !recruit::ways_out(context, area, context.enemy).empty(); };
    const Areas free = enemies.where(can_escape);
    const recruit::TrialMove there(context, party, to);
    if (const Area trapped = (free - free.where(can_escape)).first(); trapped != Area::none)
        clauses.push_back("cuts off the enemy's retreat from " + place(context, trapped));
    const Areas turned = enemies.where(
        [&](Area area) { return context.units_in(area).any([&](Piece id) { return flanked(context, id, {to}); }); });
    if (!turned.empty()) {
        clauses.push_back("gets on the flank of the enemy in " + place(context, turned.first()));
    } else if (!enemies.empty() && context.commanded().meets(party)) {
        clauses.push_back("can then assault " + (enemies.size() == 1
                                                     ? place(context, enemies.first())
                                                     : "any of " + std::to_string(enemies.size()) + " areas"));
    }
}

void add_gun_clause(const Context& context, Piece gun, Area to, Clauses& clauses) {
    const Areas targets = context.occupied(context.enemy).where([&](Area area) {
        return context.map().distance(to, area) <= gun_range(context, gun, to) && in_sight(context, to, area);
    });
    if (!targets.empty()) clauses.push_back("brings guns to bear on " + place(context, targets.first()));
}

std::string march_reason(Context& context, const Pieces& party, Area to, bool may_fight) {
    if (to == Area::none) return "Troops that leave by a road exit are not counted as lost.";
    const Area from = context.whereabouts(party.first());
    const auto nearer = [&](Goal goal) {
        return context.march(goal, Gait::foot, to) < context.march(goal, Gait::foot, from);
    };
    Clauses clauses;
    add_prize_clause(context, to, clauses);
    if (context.scenario.forbidden[context.side].has(from) && nearer(Goal::permitted))
        clauses.emplace_back("makes its way off ground where it must not be at the end");
    const recruit::Duty duty = context.duty_of(party.first());
    if (duty.task == Task::withdraw && duty.place == Area::none && nearer(Goal::safety))
        clauses.emplace_back("gets nearer to safety beyond the river");
    if (may_fight && !context.troops(party).empty()) add_contact_clauses(context, party, to, clauses);
    if (const Piece gun = context.only(Kind::artillery, party).first(); may_fight && gun != Piece::none)
        add_gun_clause(context, gun, to, clauses);
    if (context.contact().has(from) && !context.contact().has(to)) clauses.emplace_back("gets out of contact");
    if (context.terrain(to).morale > 0 && context.enemy_range(to) <= 2)
        clauses.push_back("has the cover of " + place(context, to));
    if (!context.troops(party).empty() && context.friends_in(to).troops() == 0 && context.friends_in(to).guns > 0)
        clauses.emplace_back("gives the guns there an escort");
    if (clauses.empty() && context.march(duty.place, Gait::foot, to) < context.march(duty.place, Gait::foot, from)) {
        constexpr Table<Task, const char*, 5> aims{
            {"", "advances on ", "makes for its post at ", "goes to wait in reserve at ", "falls back on "}};
        clauses.push_back(aims[duty.task] + place(context, duty.place));
    }
    if (may_fight && nearer(Goal::enemy)) return sentence(clauses, "comes up towards the enemy");
    if (context.enemy_range(to) > context.enemy_range(from))
        return sentence(clauses, "puts more ground between itself and the enemy");
    return sentence(clauses, may_fight ? "is better placed there for a later turn" : "has no better way back");
}

std::string ride_reason(Context& context, Piece leader, Area to) {
    if (context.is(leader, Kind::gunner)) return "Guns hit more often with an artillery leader beside them.";
    recruit::LeaderPlacement placement(context, leader);
    if (placement.risk(to) < placement.risk(context.whereabouts(leader)) / 2)
        return "There is less danger from the enemy there.";
    if (context.contact().has(to) && context.occupied(context.side).has(to) && context.is(leader, Kind::leader))
        return "He can lend his rating to the troops there, and still keep the others in command.";
    return "From there command reaches as much of the army as it can.";
}

std::string going_reason(Context& context, const Pieces& party, Area to, bool may_fight) {
    return party.meets(context.scenario.combat_units) ? march_reason(context, party, to, may_fight)
                                                      : ride_reason(context, party.first(), to);
}

std::string force_reason(Context& context, const Action& action) {
    const Pieces force = force_of(context, action);
    const Pieces units = force & context.scenario.combat_units;
    if (units.empty()) return "The staff must move to keep the army in command, and itself out of harm's way.";
    if (units.all([&](Piece id) { return context.held(id); }))
        return "It is held in reserve and can only bombard, but no other force has more to do.";
    if (const recruit::MapCache::Prize* prize = context.prize_to_garrison(force))
        return "It has the troops best placed to garrison " + place(context, prize->area) + ".";
    if (units.meets(context.position.waiting)) return "It has reinforcements waiting to enter.";
    if (context.task_of(units.first()) == Task::withdraw &&
        !(context.areas_of(units) - context.map_cache.home[context.side]).empty())
        return "The army is outmatched, and these troops have yet to get over the river.";
    const Pieces near = units.where([&](Piece id) { return context.enemy_range(context.area_of(id)) <= 2; });
    if (near.empty()) return "Its troops are needed nearer the fighting.";
    return "It has " + std::to_string(context.load_of(near).sp) +
           " SP within two areas of the enemy, and the turn may end before its chance comes again.";
}

std::string stance_reason(const Context& context, Verb verb) {
    const Combat& combat = context.position.combat;
    const Role role = context.side == context.active() ? Role::attacker : Role::defender;
    const int hits = combat.parties[role].hits;
    if (verb == Verb::fall_back) {
        if (hits == 0) return "Slipping away costs only ground, and the fight would probably cost more.";
        return "Falling back cancels " + counted(cancelled_by_retreat(hits), "hit") +
               ", which is worth more than the ground.";
    }
    if (role == Role::defender && context.prize_at(combat.target) > 0)
        return "This is an objective, and should not be given up.";
    return hits == 0 ? "The troops do better to meet it as they stand."
                     : "The ground is worth more than the losses that falling back would save.";
}

std::string done_reason(Context& context) {
    const Pending& top = context.position.pending.back();
    if (std::holds_alternative<Deploy>(top)) return "The set-up will serve as it stands.";
    if (std::holds_alternative<CombineDivisions>(top)) return "The other divisions do better to act on their own.";
    if (std::holds_alternative<Prepare>(top)) return "No other charge, change of formation or shot would help now.";
    if (std::holds_alternative<MovePieces>(top)) return "The rest of the force is best where it stands.";
    if (std::holds_alternative<DeclareAssault>(top)) return "No assault that is left is worth its risk.";
    if (std::holds_alternative<Commit>(top)) return fight_reason(context, context.position.combat);
    if (std::holds_alternative<Advance>(top)) return "The troops are better placed where they stand than farther in.";
    if (std::holds_alternative<LendLeader>(top)) return "His rating is not worth the risk to his life.";
    return "Nothing more is to be gained here.";
}

}  // namespace

std::string reason_for(Context& context, const Action& action) {
    const Position& position = context.position;
    switch (action.verb) {
        case Verb::done: return done_reason(context);
        case Verb::activate: return force_reason(context, action);
        case Verb::combine:
        case Verb::combine_cavalry: return "Troops that act as one force can join in one assault.";
        case Verb::stall: return "Of all the divisions, this one can best afford to lose its turn.";
        case Verb::place: return ride_reason(context, action.piece, action.to);
        case Verb::face: return "It keeps its place, with the enemy that matters most to its front.";
        case Verb::attach: return "The battery adds more to the infantry's assault than it could do by firing alone.";
        case Verb::detach: return "A battery can bombard only when it is not attached.";
        case Verb::square: return "Against a square cavalry counts a quarter, and cannot drive it back.";
        case Verb::leave_square: return "A square cannot move or attack, and infantry and guns hit it more often.";
        case Verb::extend: return "The line covers the gap beside it, and is a thinner target.";
        case Verb::close: return "Closed up, the division fights at its full strength and morale.";
        case Verb::transfer: return "The division is nearer to that formation's leader.";
        case Verb::commit:
            return "Fresh troops are short, and in the hours that are left these should gain more than their price.";
        case Verb::send_battery: return "That corps is in the front line, and short of guns.";
        case Verb::charge:
            return fight_reason(context, charge_of(context, action),
                                may_form_square(context, action.to) ? ", unless they form square" : "");
        case Verb::rush: return "The guns can go forward an area and still fire, at better range.";
        case Verb::bombard:
        case Verb::bombard_all:
            return fight_reason(context, bombardment_of(context, action.to, guns_of(context, action)));
        case Verb::shell:
        case Verb::burn: return "With the crossing down, the enemy cannot pass the river there.";
        case Verb::move:
        case Verb::move_stack:
        case Verb::move_division:
            if (position.turn.phase == Phase::end_phase) return "The area is over its limit, and this eases it best.";
            return going_reason(context, party_of(context, action.verb, action.piece), action.to, true);
        case Verb::search: return "The ford would be another way over the river, and the search costs nothing.";
        case Verb::shift: return "The enemy holds their road, and this is the nearest free way in.";
        case Verb::wait: return "There is no better way in, and the road may yet be cleared.";
        case Verb::assault:
            return fight_reason(context, full_assault(context, action), ", once all who can have joined in");
        case Verb::join: return fight_reason(context, amended(context, position.combat, action));
        case Verb::withhold: return "The attack does better without that unit.";
        case Verb::lend: return "His rating adds to the dice and steadies the troops, at a small risk to himself.";
        case Verb::waive_guards: return "Without the guards' bonus they need not take the first hit.";
        case Verb::stand:
        case Verb::fall_back: return stance_reason(context, action.verb);
        case Verb::countercharge: return "A countercharge denies the enemy his charge, and fights him on equal terms.";
        case Verb::pursue: return "A pursuit is one more roll, with no reply.";
        case Verb::lose: return "Of the units that may take the hit, this one's loss costs you least.";
        case Verb::retreat: return going_reason(context, {action.piece}, action.to, false);
        case Verb::retreat_all:
            return going_reason(context, position.retreat.units & context.units_in(action.from), action.to, false);
        case Verb::advance:
        case Verb::advance_all:
            if (context.prize_at(position.combat.target) > 0)
                return "It takes the objective at " + place(context, position.combat.target) + ".";
            return "It takes the ground that has been won, and keeps close to the enemy.";
        case Verb::abandon: return "There is no room for it, and it is missed the least.";
        case Verb::recover: return "It has the best chance of getting back a step that matters.";
        default: return "";
    }
}

}  // namespace vedette::area::veteran
