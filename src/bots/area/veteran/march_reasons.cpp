// The reasons for going somewhere: what it does about the goals, and then what it does to the enemy.
#include <algorithm>
#include <vector>

#include "bots/area/leader_placement.hpp"
#include "bots/area/veteran/reasons.hpp"
#include "core/phrasing.hpp"
#include "rules/area/bombardment.hpp"
#include "rules/area/command.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/facing.hpp"

namespace vedette::area::veteran {
namespace {

using goal_words::joined;
using recruit::Context;
using recruit::Goal;
using Clauses = std::vector<std::string>;

struct Journey {
    Pieces party;
    Area from;
    Area to;
    bool may_fight;
};

/// The prize that a move serves, and a sentence on how. Blank if there is none.
struct Purpose {
    Area prize = Area::none;
    std::string words;
};

std::string exit_reason(const Context& context, const Pieces& party) {
    const goals::Pieces pieces = as_counted(context, party);
    const auto rules = goal_words::rules_counting(Facts(context), goals::Measure::exited, pieces);
    if (!rules.empty()) return "Leaving the map counts for " + listed(rules) + ".";
    double cost = 0;
    for (const goals::Piece piece : pieces)
        cost = std::max(cost, -goal_words::points_for(context.scenario.victory, goals::Measure::exited, piece));
    return joined("What leaves by a road exit is safe, and is not counted as lost.",
                  cost > 0 ? "Each infantry step off the map still costs you " + goal_words::points(cost) + "." : "");
}

/// What it would cost the party to be on that ground, as the end of a sentence.
std::string price_of_being_on(const Context& context, const goals::Ground& ground) {
    const std::string title = goal_words::title_of(Facts(context), ground.words);
    if (ground.words->authored) return title.empty() ? "" : title + " counts against you";
    if (ground.decisive) return "any unit left at the end loses you the battle";
    return "each infantry step left at the end costs you " + goal_words::points(-ground.worth[context.side]);
}

/// For a move onto ground that the goals penalise, or off it.
std::string penalty_reason(Context& context, const Journey& journey) {
    for (const goals::Ground& ground : context.scenario.stakes.grounds) {
        if (ground.worth[context.side] >= 0 || !ground.pieces.meets(as_counted(context, journey.party))) continue;
        const std::string price = price_of_being_on(context, ground);
        const bool was_on = ground.places.has(goal_place(journey.from));
        const bool is_on = ground.places.has(goal_place(journey.to));
        if (price.empty()) continue;
        if (was_on != is_on)
            return (was_on ? "It gets off ground where " : "But it enters ground where ") + price + ".";
        if (was_on && ground.decisive &&
            context.march(Goal::permitted, Gait::foot, journey.to) <
                context.march(Goal::permitted, Gait::foot, journey.from))
            return "It makes its way off ground where " + price + ".";
    }
    return "";
}

std::string arrival_reason(const Context& context, Area prize) {
    const std::string name = prize_named(context, prize);
    if (!context.position.control[context.side].has(prize))
        return "It takes " + name + (turns_left(context) == 1 ? ", on the last turn." : ".");
    const Area enemy = nearest_of(context, context.occupied(context.enemy), prize);
    const int range = enemy == Area::none ? recruit::unreachable : context.map_cache.hops(enemy, prize);
    return (context.occupied(context.side).has(prize) ? "It joins the garrison of " : "It garrisons ") + name +
           (range > 3 ? "." : "; the enemy is " + so_far_from(range) + " it.");
}

/// The area is on a shortest way to the prize for the enemy who is nearest to that area.
bool bars_the_way(const Context& context, Area area, Area prize) {
    const Area enemy = nearest_of(context, context.occupied(context.enemy), area);
    const recruit::MapCache& map = context.map_cache;
    return enemy != Area::none && map.hops(enemy, area) <= 3 &&
           map.hops(enemy, area) + map.hops(area, prize) == map.hops(enemy, prize);
}

Purpose purpose_of(const Context& context, const Journey& journey) {
    constexpr int areas_in_a_turn = 4;
    const Areas prizes = prizes_for(context, journey.party);
    if (prizes.has(journey.to)) return {journey.to, arrival_reason(context, journey.to)};
    const auto to_go = [&](Area prize) { return context.map_cache.hops(journey.to, prize); };
    const Areas held = prizes & context.position.control[context.side];
    const Area covered = nearest_of(
        context, held.where([&](Area prize) { return to_go(prize) <= 3 && bars_the_way(context, journey.to, prize); }),
        journey.to);
    const Areas nearer = prizes.where([&](Area prize) {
        return journey.may_fight && to_go(prize) < context.map_cache.hops(journey.from, prize) &&
               to_go(prize) <= 1 + (areas_in_a_turn * (turns_left(context) - 1));
    });
    const Area planned = context.duty_of(journey.party.first()).place;
    const Area aim = nearer.has(planned) ? planned : nearest_of(context, nearer, journey.to);
    if (covered != Area::none && !context.troops(journey.party).empty() &&
        (aim == Area::none || to_go(covered) <= to_go(aim)))
        return {covered, "It stands between the enemy and " + prize_named(context, covered) + "."};
    if (aim == Area::none) return {};
    const std::string how_near = to_go(aim) == 1 ? "up beside " : "within " + counted(to_go(aim), "area") + " of ";
    const bool presses = !held.has(aim) && turns_left(context) <= std::max(3, to_go(aim));
    return {aim, "It comes " + how_near + prize_and_holder(context, aim) +
                     (presses ? ", " + goal_words::time_left(turns_left(context)) + "." : ".")};
}

/// What the troops can do to the enemy beside the area. Gives the area that is spoken of.
Area add_contact_clauses(Context& context, const Journey& journey, Area aim, Clauses& clauses) {
    const Area to = journey.to;
    const Areas enemies = in_contact_with(context, to) & context.occupied(context.enemy);
    const auto can_escape = [&](Area area) { return !recruit::ways_out(context, area, context.enemy).empty(); };
    const Areas free = enemies.where(can_escape);
    const recruit::TrialMove there(context, journey.party, to);
    const Area trapped = (free - free.where(can_escape)).first();
    if (trapped != Area::none) clauses.push_back("cuts off the enemy's retreat from " + place(context, trapped));
    const Areas turned = enemies.where(
        [&](Area area) { return context.units_in(area).any([&](Piece id) { return flanked(context, id, {to}); }); });
    if (!turned.empty()) {
        clauses.push_back("gets on the flank of the enemy in " + place(context, turned.first()));
        return turned.first();
    }
    const bool may_assault = (context.troops(journey.party) & context.commanded()).any([&](Piece id) {
        return !context.exhausted(id) && !context.routed(id);
    });
    if (enemies.empty() || !may_assault || context.is_ford(to)) return trapped;
    const Area target = enemies.has(aim) ? aim : nearest_of(context, enemies, to);
    clauses.push_back("can then assault " + (target == aim ? "there" : place(context, target)) +
                      (enemies.size() == 1 ? "" : ", or " + counted(enemies.size() - 1, "other area")));
    return target;
}

Area add_gun_clause(const Context& context, const Journey& journey, Clauses& clauses) {
    const Piece gun =
        context.only(Kind::artillery, journey.party).where([&](Piece id) { return !context.attached(id); }).first();
    if (gun == Piece::none || turns_left(context) == 1) return Area::none;
    const Areas targets = context.occupied(context.enemy).where([&](Area area) {
        return context.map().distance(journey.to, area) <= gun_range(context, gun, journey.to) &&
               in_sight(context, journey.to, area);
    });
    const Area target = nearest_of(context, targets, journey.to);
    if (target != Area::none) clauses.push_back("brings guns within range of " + place(context, target));
    return target;
}

void add_safety_clauses(Context& context, const Journey& journey, Clauses& clauses) {
    const Area to = journey.to;
    const recruit::Duty duty = context.duty_of(journey.party.first());
    if (duty.task == Task::withdraw && duty.place == Area::none &&
        context.march(Goal::safety, Gait::foot, to) < context.march(Goal::safety, Gait::foot, journey.from))
        clauses.emplace_back("gets nearer to safety beyond the river");
    if (context.contact().has(journey.from) && !context.contact().has(to)) clauses.emplace_back("gets out of contact");
    if (context.terrain(to).morale > 0 && context.enemy_range(to) <= 2) clauses.emplace_back("is in cover");
    if (!context.troops(journey.party).empty() && context.friends_in(to).troops() == 0 &&
        context.friends_in(to).guns > 0)
        clauses.emplace_back("gives the guns there an escort");
    if (clauses.empty() && context.enemy_range(to) > context.enemy_range(journey.from))
        clauses.emplace_back("draws away from the enemy");
}

/// For a move that does nothing more definite.
std::string plain_clause(Context& context, const Journey& journey) {
    const Area post = context.duty_of(journey.party.first()).place;
    const int range = context.enemy_range(journey.to);
    if (!journey.may_fight)
        return context.occupied(context.side).has(journey.to) ? "falls back on friends" : "falls back to open ground";
    if (range < context.enemy_range(journey.from) && range <= 3)
        return range == 1 ? "comes up beside the enemy" : "comes within " + counted(range, "area") + " of the enemy";
    if (context.march(post, Gait::foot, journey.to) < context.march(post, Gait::foot, journey.from))
        return "makes for " + place(context, post);
    return context.occupied(context.side).has(journey.to) ? "joins the troops in " + place(context, journey.to)
                                                          : "shifts to " + place(context, journey.to);
}

std::string march_reason(Context& context, const Journey& journey) {
    const auto [prize, aim] = purpose_of(context, journey);
    Clauses clauses;
    Area target = Area::none;
    if (journey.may_fight && !context.troops(journey.party).empty())
        target = add_contact_clauses(context, journey, prize, clauses);
    if (journey.may_fight && clauses.empty()) target = add_gun_clause(context, journey, clauses);
    add_safety_clauses(context, journey, clauses);
    clauses.resize(std::min<std::size_t>(clauses.size(), 2));

    const std::string penalty = penalty_reason(context, journey);
    if (clauses.empty() && !aim.empty()) return joined(aim, penalty);
    const std::string deed = "It " + (clauses.empty() ? plain_clause(context, journey) : listed(clauses));
    if (!aim.empty()) return joined(aim, penalty.empty() ? deed + "." : penalty);
    if (!penalty.empty()) return joined(deed + ".", penalty);
    if (target != Area::none) return joined(deed + ".", target_reason(context, target));
    const std::string losses = losses_clause(context, journey.party & context.scenario.combat_units);
    if (!losses.empty() && context.enemy_range(journey.from) <= 2 &&
        (!journey.may_fight || context.enemy_range(journey.to) > context.enemy_range(journey.from)))
        return joined(deed + ".", as_sentence(losses));
    const std::string where = by_a_prize(context, journey.party, journey.to);
    return joined(deed + ".", where.empty() ? standing(context) : "That is " + where + ".");
}

/// Those who take their orders from him: his units or, for the army's staff, its formations' leaders.
Pieces subordinates_of(const Context& context, Piece leader) {
    const Formation formation = formation_of(context, leader);
    const Pieces army = context.on_map(context.side);
    if (leader == command_of(context, context.side).commander || context.is(leader, Kind::headquarters)) {
        Pieces leaders;
        for (const Formation each : context.scenario.formations.ids()) leaders.add(context.position.leader_of[each]);
        return (leaders & army) - Pieces{leader};
    }
    if (context.position.leader_of[formation] != leader) return {};
    return ((army & context.scenario.combat_units) - context.scenario.markers).where([&](Piece id) {
        return serves_under(context, id, formation);
    });
}

std::string command_reason(Context& context, Piece leader, Area to) {
    const Pieces all = subordinates_of(context, leader);
    if (all.empty()) return "";
    const recruit::TrialMove there(context, {leader}, to);
    const Areas reach = command_reach(context, leader);
    const int reached = all.where([&](Piece id) { return reach.has(context.area_of(id)); }).size();
    if (reached == 0) return "";
    const std::string whom = all.meets(context.scenario.combat_units) ? "unit" : "general";
    if (all.size() == 1) return "From there command reaches the only " + whom + ".";
    if (all.size() == 2 && reached == 2) return "From there command reaches both " + whom + "s.";
    return "From there command reaches " + (reached == all.size() ? "all " : std::to_string(reached) + " of ") +
           counted(all.size(), whom) + ".";
}

std::string ride_reason(Context& context, Piece leader, Area to) {
    const Pieces company = context.units_in(to) & context.scenario.pieces_of[context.side];
    const Piece gun = context.only(Kind::artillery, company).first();
    if (context.is(leader, Kind::gunner) && gun != Piece::none) {
        const Formation served = context.piece(leader).serves;
        if (context.only(Kind::artillery, company).any([&](Piece id) {
                return served == Formation::none || formation_of(context, id) == served;
            }))
            return "Guns hit more often with an artillery leader beside them.";
    }
    recruit::LeaderPlacement placement(context, leader);
    const Area from = context.whereabouts(leader);
    const std::string command = command_reason(context, leader, to);
    if (from != Area::none && placement.risk(to) < placement.risk(from) / 2) {
        return joined(context.is(leader, Trait::sudden_death)
                          ? "He is safer there, and if he falls you lose the battle."
                      : company.empty() ? "There is less danger from the enemy there."
                                        : "There is less danger among those troops.",
                      command);
    }
    const std::string where = by_a_prize(context, context.scenario.pieces_of[context.side], to);
    if (context.contact().has(to) && company.meets(subordinates_of(context, leader)))
        return joined("He can lend his rating to the troops" + (where.empty() ? " there." : " " + where + "."),
                      command);
    const std::string post = company.empty() ? "The new post is " : "The new post is with the troops ";
    return joined(command, where.empty() && !command.empty()
                               ? ""
                               : post + (where.empty() ? "in " + place(context, to) : where) + ".");
}

}  // namespace

std::string going_reason(Context& context, const Pieces& party, Area to, bool may_fight) {
    if (to == Area::none) return exit_reason(context, party);
    if (!party.meets(context.scenario.combat_units)) return ride_reason(context, party.first(), to);
    return march_reason(context, {party, context.whereabouts(party.first()), to, may_fight});
}

std::string advance_reason(const Context& context, const Action& action) {
    const Area target = context.position.combat.target;
    const Pieces party = action.verb == Verb::advance ? Pieces{action.piece} : context.fighting(Role::attacker);
    if (!party.meets(context.scenario.combat_units)) return "He stays with the troops who have gone forward.";
    std::string aim = purpose_of(context, {party, context.area_of(party.first()), target, true}).words;
    if (prizes_for(context, party).has(target)) return aim;
    const std::string where = by_a_prize(context, party, target);
    const std::string deed =
        (context.occupied(context.side).has(target) ? "It strengthens the hold on " : "It occupies ") +
        place(context, target);
    if (!aim.empty()) return joined(aim, deed + ".");
    return deed + (where.empty() ? ", which the enemy has lost." : ", " + where + ".");
}

}  // namespace vedette::area::veteran
