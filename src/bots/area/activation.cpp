#include <algorithm>
#include <utility>

#include "bots/area/leader_placement.hpp"
#include "bots/area/placement.hpp"
#include "bots/area/script.hpp"
#include "rules/area/activation.hpp"
#include "rules/area/bombardment.hpp"
#include "rules/area/command.hpp"
#include "rules/area/leaders.hpp"
#include "rules/area/reach.hpp"

namespace vedette::area::recruit {
namespace {

/// How much the army needs its commander and headquarters to move.
float staff_urgency(Context& context, const Pieces& force) {
    const Piece commander = command_of(context, context.side).commander;
    if (!force.has(commander) && context.only(Kind::headquarters, force).empty()) return 0;
    float urgency = context.weight.restore_command *
                    context.load_of(context.position.waiting & context.scenario.pieces_of[context.side]).sp;
    if (context.position.on_map.has(commander)) {
        urgency =
            context.weight.commander_in_danger * LeaderPlacement(context, commander).risk(context.area_of(commander));
    }
    const Pieces to_act =
        (context.position.on_map & context.scenario.pieces_of[context.side]) - context.position.turn.activated;
    return urgency + (context.weight.restore_command *
                      context.load_of(trace_command(context, context.side, to_act).on_a_roll).sp);
}

/// By the strength point.
float need_to_act(Context& context, Piece unit) {
    const Area area = context.whereabouts(unit);
    const int range = context.enemy_range(area);
    if (context.is(unit, Kind::artillery) && range <= gun_range(context, unit, area))
        return context.weight.guns_first / std::max(1, range - 1);
    const float arm = context.is_long(unit) ? context.weight.infantry_first : context.weight.cavalry_first;
    const Duty duty = context.duty_of(unit);
    if (duty.task == Task::withdraw)
        return arm *
               (context.map_cache.home[context.side].has(area) ? context.weight.escaped : context.weight.escaping);
    const auto& by_range = duty.task == Task::attack ? context.weight.attacking : context.weight.defending;
    return (duty.presses ? context.weight.main_effort_first : 1) * arm *
           by_range[std::min<std::size_t>(range, by_range.size() - 1)];
}

/// What the force's long units could each gain by marching and assaulting.
float work_for_infantry(Context& context, const Pieces& force, const Pieces& in_command) {
    const Force active = std::exchange(context.trial.force, {.pieces = force, .in_command = force & in_command});
    float work = 0;
    for (const Piece id : context.longs(force)) {
        if (context.held(id)) continue;
        Placement placement(context, {id}, true);
        float gain = 0;
        const Destinations open = Reach(context, context.side).of({id});
        for (const Area area : open.ends) gain = std::max(gain, placement.gain(area));
        const bool may_assault =
            in_command.has(id) && !context.routed(id) && context.contact().has(context.area_of(id));
        work += gain + (may_assault ? placement.prospect(context.area_of(id)) : 0);
    }
    context.trial.force = active;
    return work;
}

float urgency_of(Context& context, const Pieces& force, const Pieces& in_command) {
    float urgency = context.weight.work_in_hand * work_for_infantry(context, force, in_command);
    for (const Piece id : force& context.scenario.combat_units) {
        if (context.held(id)) continue;
        const Area area = context.whereabouts(id);
        if (context.is(id, Kind::artillery) && context.friends_in(area).troops() == 0)
            urgency += context.weight.save_the_guns * context.sp(id) * context.exposure(area);
        urgency += context.sp(id) * need_to_act(context, id) * (in_command.has(id) ? 1 : context.weight.out_of_command);
    }
    const MapCache::Prize* to_garrison = context.prize_to_garrison(force);
    return urgency + (to_garrison != nullptr ? context.weight.garrison_first * to_garrison->worth : 0);
}

Pieces may_be_in_command(const Context& context) {
    const Position& position = context.position;
    const Pieces pieces =
        ((position.on_map | position.waiting) & context.scenario.pieces_of[context.side]) - position.turn.activated;
    const Traced traced = trace_command(context, context.side, pieces);
    return traced.in_command | traced.on_a_roll;
}

}  // namespace

Action choose_force(Context& context, const Actions& offered) {
    for (const Action& action : offered) {
        if (action.verb == Verb::commit && gain_by_committing(context, action) > 0) return action;
    }
    const Pieces in_command = may_be_in_command(context);
    const Formation staff = context.scenario.armies[context.side].hq_formation;
    return best_of(context, offered, [&](const Action& action) {
        if (action.verb == Verb::commit) return never;
        const Pieces force = force_of(context, action);
        const bool replaces =
            action.formation == staff && staff != Formation::none && !may_be_replaced(context, context.side).empty();
        return urgency_of(context, force, in_command) + staff_urgency(context, force) +
               (replaces ? context.weight.replace_leader : 0);
    });
}

Action choose_stall(Context& context, const Actions& offered) {
    const Pieces in_command = may_be_in_command(context);
    return best_of(context, offered,
                   [&](const Action& action) { return -urgency_of(context, force_of(context, action), in_command); });
}

Action choose_combination(Context& context, const Actions& offered) {
    const Pieces in_command = may_be_in_command(context);
    const Pieces idle = in_command - context.position.force.pieces;
    Divisions others;
    for (const Piece id : idle) others.add(context.piece(id).division);
    float most = 0;
    for (const Division division : others) {
        const Pieces force = idle.where([&](Piece id) { return context.piece(id).division == division; });
        most = std::max(most, urgency_of(context, force, in_command));
    }
    return best_of(context, offered, [&](const Action& action) {
        if (action.verb == Verb::combine_cavalry) return -never;
        return action.verb == Verb::done ? context.weight.combine * most
                                         : urgency_of(context, force_of(context, action), in_command);
    });
}

Action choose_deployment(Context& context, const Actions& offered) {
    return best_of(context, offered, [&](const Action& action) {
        if (action.verb == Verb::place) return LeaderPlacement(context, action.piece).at(action.to);
        // A bold defender covers more ground, by stretching towards his neighbours.
        if (action.verb == Verb::extend && context.plan.scheme.temper() == Scheme::Temper::bold &&
            context.task_of(action.piece) == Task::hold && !context.occupied(context.side).has(action.to) &&
            context.enemy_range(action.to) > 2 && context.prize_at(context.area_of(action.piece)) == 0)
            return static_cast<float>((context.ground(action.to).overland & context.occupied(context.side)).size() - 1);
        return action.verb == Verb::done ? 0.5F : never;
    });
}

Action choose_entry(Context& context, const Actions& offered) {
    return best_of(context, offered, [&](const Action& action) {
        if (action.verb != Verb::shift) return action.verb == Verb::wait ? never / 2 : never;
        if (context.occupied(context.enemy).has(action.to)) return never;
        return static_cast<float>(-context.map_cache.hops(action.from, action.to) -
                                  (context.contact().has(action.to) ? 2 : 0));
    });
}

Action choose_recovery(Context& context, const Actions& offered) {
    return best_of(context, offered, [&](const Action& action) {
        return action.verb == Verb::recover ? context.step_worth(action.piece) * context.morale(action.piece) : never;
    });
}

}  // namespace vedette::area::recruit
