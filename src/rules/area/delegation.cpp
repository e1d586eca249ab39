#include "rules/area/delegation.hpp"

#include <algorithm>

#include "rules/area/activation.hpp"
#include "rules/area/command.hpp"
#include "rules/area/concerned.hpp"

namespace vedette::area {
namespace {

/// On the map or still to come.
Pieces surviving(const Battle& battle, Side side) {
    return battle.but(Trait::fixed, battle.scenario.pieces_of[side]).where([&](Piece id) {
        const Status status = battle.position.counters[id].status;
        return battle.scenario.markers.has(id) ? status == Status::on_map : status <= Status::on_map;
    });
}

/// Whether or not the piece has been overruled.
Mission mission_given(const Battle& battle, Piece piece) {
    const Delegation& delegation = battle.position.delegation;
    const Mission& own = delegation.divisions[division_of(battle, piece)];
    if (own.task != Task::none) return own;
    const Formation formation = acts_with(battle, piece);
    const bool has_its_own = delegation.formations[formation].task != Task::none;
    return delegation.formations[has_its_own ? formation : battle.scenario.formations[formation].wing];
}

Mission& slot_for(Delegation& delegation, const Action& action) {
    return action.division != Division::none ? delegation.divisions[action.division]
                                             : delegation.formations[action.formation];
}

Side side_to_act(const Battle& battle) {
    return decisions::to_act(battle).value_or(battle.active());
}

/// The troops whose fate a decision in a combat settles. Empty for any other decision.
Pieces troops_at_stake(const Battle& battle, Side side) {
    const Position& position = battle.position;
    if (decisions::in_hand<ChooseRetreat>(battle)) return position.retreat.units & position.on_map;
    if (decisions::in_hand<CloseUp>(battle)) return {CloseUp::next_to_close(battle)};
    if (position.combat.kind == Fight::none || decisions::in_hand<Reface>(battle)) return {};
    return battle.fighting(side == battle.active() ? Role::attacker : Role::defender);
}

/// The player's own pieces in the force. A leader or corps guns that could still act with a division of his do not
/// count, when all the rest is a general's.
Pieces kept_in_hand(const Battle& battle, const Pieces& theirs) {
    const Position& position = battle.position;
    const Force& force = position.force;
    const Pieces kept = force.pieces - theirs;
    const Pieces to_act = (position.on_map | position.waiting) - position.turn.activated - force.pieces - theirs;
    const bool can_wait = (kept - force.optional).empty() &&
                          battle.troops(to_act).any([&](Piece id) { return acts_with(battle, id) == force.formation; });
    return can_wait ? Pieces() : kept;
}

}  // namespace

Mission mission_of(const Battle& battle, Piece piece) {
    return battle.position.delegation.overruled.has(principal(battle, piece)) ? Mission{}
                                                                              : mission_given(battle, piece);
}

Pieces delegated(const Battle& battle, const Pieces& pieces) {
    return pieces.where([&](Piece id) { return mission_of(battle, id).task != Task::none; });
}

Pieces members_of(const Battle& battle, const Action& action) {
    return (surviving(battle, Side::first) | surviving(battle, Side::second)).where([&](Piece id) {
        if (action.division != Division::none) return division_of(battle, id) == action.division;
        // A division that answers to another for the time being goes by that one's orders.
        return serves_under(battle, principal(battle, id), action.formation) ||
               (!battle.position.on_map.has(id) && battle.position.counters[id].formation == action.formation);
    });
}

Segment segment_in_hand(const Battle& battle) {
    if (decisions::in_hand<Prepare>(battle)) return Segment::preparation;
    if (decisions::in_hand<MovePieces>(battle)) return Segment::movement;
    return decisions::in_hand<DeclareAssault>(battle) ? Segment::assaults : Segment::none;
}

bool awaits_his_word(const Battle& battle) {
    const Side side = battle.active();
    const Delegation& delegation = battle.position.delegation;
    const auto given = [](const Mission& mission) { return mission.task != Task::none; };
    const bool any = std::ranges::any_of(delegation.formations.values, given) ||
                     std::ranges::any_of(delegation.divisions.values, given);
    return any && !battle.position.turn.consulted[side] && !delegated(battle, surviving(battle, side)).empty();
}

bool leave_to_generals(const Battle& battle, Side side, Actions& offered) {
    const Force& force = battle.position.force;
    const Segment segment = segment_in_hand(battle);
    const bool handed_over = segment != Segment::none && segment == force.handed_over;
    Pieces theirs = delegated(battle, surviving(battle, side));
    if (theirs.empty() && !handed_over) return false;
    if (handed_over && segment == Segment::movement)
        theirs |= force.pieces - battle.scenario.combat_units - battle.position.delegation.overruled;
    const auto touches = [&](const Pieces& pieces) {
        return [&battle, pieces](const Action& action) { return concerned(battle, action).meets(pieces); };
    };
    const Pieces his = battle.scenario.pieces_of[side] - theirs;

    if (const Pieces troops = troops_at_stake(battle, side); !troops.empty()) {
        if (troops.meets(his)) return false;
    } else if (segment != Segment::none) {
        const Pieces kept = kept_in_hand(battle, theirs);
        const bool may_wish_to_undo = segment == Segment::movement && kept.meets(battle.position.turn.moved);
        const bool has_a_say =
            !force.pieces.meets(theirs) || may_wish_to_undo || std::ranges::any_of(offered, touches(kept));
        if (has_a_say && !handed_over) return false;
    } else if (decisions::in_hand<CombineDivisions>(battle)) {
        if ((force.pieces - force.optional).meets(his)) return false;
    } else if (decisions::in_hand<ChooseForce>(battle)) {
        const auto is_his = [&](const Action& action) { return action.verb != Verb::commit && touches(his)(action); };
        if (awaits_his_word(battle) || std::ranges::any_of(offered, is_his)) return false;
        // Only the player commits a reserve, when he has his word.
        offered.erase_if([](const Action& action) { return action.verb == Verb::commit; });
        return true;
    } else if (decisions::in_hand<Deploy>(battle) || std::ranges::any_of(offered, touches(his)) ||
               std::ranges::none_of(offered, touches(theirs))) {
        return false;
    }
    offered.erase_if(touches(his));
    return !offered.empty();
}

Refusal bar_to_delegation(const Battle& battle, const Action& action) {
    const Side side = side_to_act(battle);
    if (action.verb == Verb::proceed) {
        const bool may = decisions::in_hand<ChooseForce>(battle)
                             ? awaits_his_word(battle)
                             : segment_in_hand(battle) != Segment::none &&
                                   segment_in_hand(battle) != battle.position.force.handed_over;
        return may ? allowed : Refusal{rule::delegation, "there is nothing to leave to the generals now"};
    }
    const bool names_a_piece = action.verb == Verb::overrule || action.verb == Verb::release;
    const Pieces pieces = (names_a_piece ? Pieces{action.piece} : members_of(battle, action)) & surviving(battle, side);
    if (pieces.empty()) return {rule::delegation, "you have no such troops, on the map or still to come"};
    if (action.verb == Verb::delegate)
        return action.to == Area::none ? Refusal{rule::delegation, "a general's goal is an area of the map"} : allowed;
    if (action.verb != Verb::release)
        return delegated(battle, pieces).empty() ? Refusal{rule::delegation, "it is in your hands already"} : allowed;
    const bool overruled = delegated(battle, pieces).empty() && mission_given(battle, action.piece).task != Task::none;
    return overruled ? allowed : Refusal{rule::delegation, "it has not been taken from a general"};
}

void change_delegation(Play& play, const Action& action) {
    Position& position = play.position;
    Delegation& delegation = position.delegation;
    switch (action.verb) {
        case Verb::overrule: return delegation.overruled.add(principal(play, action.piece));
        case Verb::release: return delegation.overruled.remove(principal(play, action.piece));
        case Verb::proceed:
            if (decisions::in_hand<ChooseForce>(play)) position.turn.consulted[play.active()] = true;
            position.force.handed_over = segment_in_hand(play);
            return;
        default: break;
    }
    const Pieces members = members_of(play, action);
    // An order to a formation is for all of it.
    for (const Piece id : members) delegation.divisions[division_of(play, id)] = {};
    for (const Formation id : play.scenario.formations[action.formation].corps) delegation.formations[id] = {};
    slot_for(delegation, action) = {action.to, action.task};
    delegation.overruled -= members;
    if (action.verb == Verb::recall) delegation.overruled |= delegated(play, members);
}

void forget_delegation(const Scenario& scenario, Position& position, Side side) {
    Delegation& delegation = position.delegation;
    for (const Formation id : scenario.formations.ids()) {
        if (scenario.formations[id].side == side) delegation.formations[id] = {};
    }
    for (const Division id : scenario.divisions.ids()) {
        if (delegation.divisions[id].task != Task::none && scenario.in_division[id].meets(scenario.pieces_of[side]))
            delegation.divisions[id] = {};
    }
    delegation.overruled -= scenario.pieces_of[side];
    position.turn.consulted[side] = false;
    if (position.turn.active == side) position.force.handed_over = Segment::none;
}

}  // namespace vedette::area
