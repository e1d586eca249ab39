#include "bots/area/command.hpp"

#include <algorithm>
#include <utility>

#include "bots/area/ground.hpp"
#include "bots/area/staff.hpp"
#include "rules/area/activation.hpp"
#include "rules/area/bombardment.hpp"
#include "rules/area/command.hpp"
#include "rules/area/leaders.hpp"
#include "rules/area/reach.hpp"

namespace vedette::area::recruit {
namespace {

/// How much the army needs its commander and headquarters to move.
float staff_urgency(Outlook& outlook, const Pieces& force) {
    const Piece commander = command_of(outlook, outlook.side).commander;
    if (!force.has(commander) && outlook.only(Kind::headquarters, force).empty()) return 0;
    float urgency = outlook.weight.restore_command *
                    outlook.load_of(outlook.position.waiting & outlook.scenario.pieces_of[outlook.side]).sp;
    if (outlook.position.on_map.has(commander)) {
        urgency = outlook.weight.commander_in_danger * Post(outlook, commander).risk(outlook.area_of(commander));
    }
    const Pieces to_act =
        (outlook.position.on_map & outlook.scenario.pieces_of[outlook.side]) - outlook.position.turn.activated;
    return urgency + (outlook.weight.restore_command *
                      outlook.load_of(trace_command(outlook, outlook.side, to_act).on_a_roll).sp);
}

/// By the strength point.
float need_to_act(Outlook& outlook, Piece unit) {
    const Area area = outlook.whereabouts(unit);
    const int range = outlook.enemy_range(area);
    if (outlook.is(unit, Kind::artillery) && range <= gun_range(outlook, unit, area))
        return outlook.weight.guns_first / std::max(1, range - 1);
    const float arm = outlook.is_long(unit) ? outlook.weight.infantry_first : outlook.weight.cavalry_first;
    if (outlook.posture() == Posture::withdraw)
        return arm * (outlook.atlas.home[outlook.side].has(area) ? outlook.weight.escaped : outlook.weight.escaping);
    const auto& by_range = outlook.posture() == Posture::attack ? outlook.weight.attacking : outlook.weight.defending;
    return arm * by_range[std::min<std::size_t>(range, by_range.size() - 1)];
}

/// What the force's long units could each gain by marching and assaulting.
float work_for_infantry(Outlook& outlook, const Pieces& force, const Pieces& in_command) {
    const Force active = std::exchange(outlook.trial.force, {.pieces = force, .in_command = force & in_command});
    float work = 0;
    for (const Piece id : outlook.longs(force)) {
        if (outlook.held(id)) continue;
        Standing standing(outlook, {id}, true);
        float gain = 0;
        const Destinations open = Reach(outlook, outlook.side).of({id});
        for (const Area area : open.ends) gain = std::max(gain, standing.gain(area));
        const bool may_assault =
            in_command.has(id) && !outlook.routed(id) && outlook.contact().has(outlook.area_of(id));
        work += gain + (may_assault ? standing.prospect(outlook.area_of(id)) : 0);
    }
    outlook.trial.force = active;
    return work;
}

float urgency_of(Outlook& outlook, const Pieces& force, const Pieces& in_command) {
    float urgency = outlook.weight.work_in_hand * work_for_infantry(outlook, force, in_command);
    for (const Piece id : force& outlook.scenario.combat_units) {
        if (outlook.held(id)) continue;
        urgency += outlook.sp(id) * need_to_act(outlook, id) * (in_command.has(id) ? 1 : outlook.weight.out_of_command);
    }
    const Atlas::Prize* errand = outlook.errand_of(force);
    return urgency + (errand != nullptr ? outlook.weight.errand_first * errand->worth : 0);
}

Pieces may_be_in_command(const Outlook& outlook) {
    const Position& position = outlook.position;
    const Pieces pieces =
        ((position.on_map | position.waiting) & outlook.scenario.pieces_of[outlook.side]) - position.turn.activated;
    const Traced traced = trace_command(outlook, outlook.side, pieces);
    return traced.in_command | traced.on_a_roll;
}

}  // namespace

Action choose_force(Outlook& outlook, const Actions& offered) {
    const Pieces in_command = may_be_in_command(outlook);
    const Formation staff = outlook.scenario.armies[outlook.side].hq_formation;
    return best_of(outlook, offered, [&](const Action& action) {
        const Pieces force = force_of(outlook, action);
        const bool replaces =
            action.formation == staff && staff != Formation::none && !may_be_replaced(outlook, outlook.side).empty();
        return urgency_of(outlook, force, in_command) + staff_urgency(outlook, force) +
               (replaces ? outlook.weight.replace_leader : 0);
    });
}

Action choose_stall(Outlook& outlook, const Actions& offered) {
    const Pieces in_command = may_be_in_command(outlook);
    return best_of(outlook, offered,
                   [&](const Action& action) { return -urgency_of(outlook, force_of(outlook, action), in_command); });
}

Action choose_combination(Outlook& outlook, const Actions& offered) {
    const Pieces in_command = may_be_in_command(outlook);
    const Pieces idle = in_command - outlook.position.force.pieces;
    Divisions others;
    for (const Piece id : idle) others.add(outlook.piece(id).division);
    float most = 0;
    for (const Division division : others) {
        const Pieces force = idle.where([&](Piece id) { return outlook.piece(id).division == division; });
        most = std::max(most, urgency_of(outlook, force, in_command));
    }
    return best_of(outlook, offered, [&](const Action& action) {
        if (action.verb == Verb::combine_cavalry) return -never;
        return action.verb == Verb::done ? outlook.weight.combine * most
                                         : urgency_of(outlook, force_of(outlook, action), in_command);
    });
}

Action choose_deployment(Outlook& outlook, const Actions& offered) {
    return best_of(outlook, offered, [&](const Action& action) {
        if (action.verb == Verb::place) return Post(outlook, action.piece).at(action.to);
        return action.verb == Verb::done ? 0 : never;
    });
}

Action choose_entry(Outlook& outlook, const Actions& offered) {
    return best_of(outlook, offered, [&](const Action& action) {
        if (action.verb != Verb::shift) return action.verb == Verb::wait ? never / 2 : never;
        if (outlook.occupied(outlook.enemy).has(action.to)) return never;
        return static_cast<float>(-outlook.atlas.hops(action.from, action.to) -
                                  (outlook.contact().has(action.to) ? 2 : 0));
    });
}

Action choose_recovery(Outlook& outlook, const Actions& offered) {
    return best_of(outlook, offered, [&](const Action& action) {
        return action.verb == Verb::recover ? outlook.step_worth(action.piece) * outlook.morale(action.piece) : never;
    });
}

}  // namespace vedette::area::recruit
