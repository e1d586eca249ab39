#include "rules/area/movement.hpp"

#include "rules/area/bridges.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/facing.hpp"
#include "rules/area/ford.hpp"
#include "rules/area/reach.hpp"
#include "rules/area/reinforcements.hpp"
#include "rules/area/reserves.hpp"

namespace vedette::area {
namespace {

[[gnu::flatten]] Pieces movable(const Battle& battle, const Pieces& pieces) {
    const Position& position = battle.position;
    return (pieces - position.turn.moved - position.turn.spent).where([&](Piece id) {
        return !bar_to_moving(battle, id);
    });
}

/// Those of `pieces` that could march with this one. The halves of a line move one at a time.
Pieces companions(const Battle& battle, const Pieces& pieces, Piece piece) {
    const Counter& counter = battle.position.counters[piece];
    return (counter.area == Area::none ? pieces : pieces & battle.pieces_in(counter.area)).where([&](Piece id) {
        return battle.area_of(id) == counter.area && battle.whereabouts(id) == battle.whereabouts(piece) &&
               !battle.extended(id);
    });
}

Pieces of_same_division(const Battle& battle, const Pieces& pieces, Piece piece) {
    return pieces & battle.scenario.in_division[battle.piece(piece).division];
}

void offer_moves(Verb verb, Piece piece, const Destinations& open, Actions& actions) {
    // A force too vast for the list has its later pieces offered as the earlier ones move.
    if (actions.size() + (4 * max_areas) > Actions::capacity) return;
    const Action off_the_map{verb, piece};
    Action* next = actions.end();
    for (const Area area : open.ends) {
        actions.push_back(off_the_map);
        next++->to = area;
    }
    if (open.has(Area::none)) actions.push_back(off_the_map);
}

/// Where it could go with its battery, or without.
[[gnu::flatten]] Destinations open_to(const Battle& battle, Piece piece, const Reach& reach) {
    Mover mover(battle, piece);
    Destinations open = reach.of({piece}, mover);
    if (const Piece gun = battle.gun_of(piece); gun != Piece::none) {
        mover.add(battle, gun);
        const Destinations burdened = reach.of({piece, gun}, mover);
        open.ends |= burdened.ends;
        if (open.exit == Area::none) open.exit = burdened.exit;
    }
    return open;
}

void offer_marches(const Battle& battle, Actions& actions) {
    const Pieces pieces = movable(battle, battle.position.force.pieces);
    if (pieces.empty()) return;
    const Reach reach(battle, battle.active());
    // Only those that share a place can make a party.
    Areas places;
    Areas shared;
    for (const Piece id : pieces) {
        offer_moves(Verb::move, id, open_to(battle, id, reach), actions);
        const Area place = battle.whereabouts(id);
        shared.add(places.has(place) ? place : Area::none);
        places.add(place);
    }
    if (shared.empty()) return;
    const auto offer_party = [&](Verb verb, const Pieces& party) {
        offer_moves(verb, party.first(), reach.of(battle.with_guns(party)), actions);
    };
    const auto has_company = [&](Piece id) { return shared.has(battle.whereabouts(id)) && !battle.extended(id); };
    for (Pieces left = pieces.where(has_company); !left.empty();) {
        const Pieces stack = companions(battle, left, left.first());
        left -= stack;
        if (!stack.has_several()) continue;
        offer_party(Verb::move_stack, stack);
        for (Pieces rest = stack; !rest.empty();) {
            const Pieces division = of_same_division(battle, rest, rest.first());
            rest -= division;
            if (division.has_several() && division != stack) offer_party(Verb::move_division, division);
        }
    }
}

/// Long units that may still turn.
Pieces may_turn(const Battle& battle) {
    const Position& position = battle.position;
    const Pieces longs =
        battle.longs((position.force.pieces & position.on_map) - position.turn.turned - position.turn.spent);
    return position.squares.empty() ? longs : longs.where([&](Piece id) { return !battle.in_square(id); });
}

/// A division that has been given to another formation must set out for its leader if it can.
Pieces must_move(const Battle& battle) {
    return battle.longs(battle.position.force.summoned & battle.position.on_map).where([&](Piece id) {
        const Area goal =
            battle.area_of(battle.position.leader_of[battle.position.counters[battle.unit_of(id)].formation]);
        return !bar_to_moving(battle, id) && battle.area_of(id) != goal &&
               !Reach(battle, battle.active()).of({id}).ends.empty();
    });
}

/// A unit left facing away from every enemy that it touches turns to them, which its owner would all but always want.
void end_moves(Play& play) {
    play.position.turn.phase = Phase::assaults;
    for (const Piece id : may_turn(play)) {
        const Areas enemies = in_contact_with(play, play.area_of(id)) & play.enemy_areas(play.active());
        if (enemies.empty() || enemies.meets(front_of(play, id))) continue;
        const Area facing = best_facing(play, id);
        if (facing != play.position.counters[id].facing) turn_to(play, id, facing);
    }
}

Refusal why_out_of_reach(const Battle& battle, const Pieces& party, Area to) {
    const Side side = battle.active();
    if (to == Area::none) return {rule::exit, "it cannot reach one of its army's road exits and leave in this move"};
    if (battle.enemy_areas(side).has(to)) return {rule::movement, "the enemy holds that area"};
    const Area from = battle.whereabouts(party.first());
    if (battle.enemy_areas(side).has(from)) return {rule::blocked_entry, "the enemy holds its entry area"};
    if (battle.position.waiting.has(party.first()) && !battle.fits(from, battle.load_of(party)))
        return {rule::stacking, "its entry area has no room for it"};
    if (!battle.fits(to, battle.load_of(party))) {
        const bool has_own_limits = battle.limits(to).name == battle.ground(to).name;
        return {has_own_limits ? rule::own_limits : rule::stacking, "that area has no room for it"};
    }
    if (battle.is_ford(to) && !may_ford(battle, party.first())) return {rule::ford_entry, "it knows of no ford there"};
    if (party.meets(battle.position.routed)) return {rule::rout, "a routed unit may only go farther from the enemy"};
    if (party.meets(battle.position.force.summoned)) return {rule::guard_transfer, "it must end nearer its new leader"};
    if (battle.extended(party.first())) return {rule::extension, "each half goes one area, and stays beside the other"};
    const bool out_of_command = !((party & battle.scenario.combat_units) - battle.position.force.in_command).empty();
    if (out_of_command && touches_enemy(battle, to, side)) {
        return {rule::out_of_command, "a unit out of command may not come into contact"};
    }
    if (battle.ground(from).neighbours.has(to) &&
        !party.all([&](Piece id) { return may_cross(battle, id, from, to); })) {
        return {rule::edges, "it cannot cross that edge, and has no time to go round"};
    }
    return {rule::movement, "that area is too far, or terrain, stacking or the enemy bars the way"};
}

}  // namespace

Refusal bar_to_moving(const Battle& battle, Piece piece) {
    const Position& position = battle.position;
    if (!position.force.pieces.has(piece) || battle.whereabouts(piece) == Area::none) {
        return {rule::activation, "it is not part of the active force"};
    }
    if (position.turn.moved.has(piece)) return {rule::movement, "it has moved already"};
    if (position.turn.spent.has(piece))
        return {rule::turn, "a piece that has charged, fired or formed square does not move"};
    if (battle.attached(piece)) return {rule::attachment, "an attached battery moves only with its infantry"};
    if (battle.in_square(piece)) return {rule::square, "a square cannot move"};
    if (battle.held(piece)) return held_back(battle, piece);
    return battle.piece(piece).move == 0 ? Refusal{rule::movement, "it has no movement points"} : allowed;
}

Pieces party_of(const Battle& battle, Verb verb, Piece piece) {
    if (verb == Verb::move) return battle.with_guns({piece});
    const Pieces stack = movable(battle, companions(battle, battle.position.force.pieces, piece));
    return battle.with_guns(verb == Verb::move_stack ? stack : of_same_division(battle, stack, piece));
}

Moved plan_move(const Battle& battle, const Action& action) {
    const Reach reach(battle, battle.active());
    Pieces party = party_of(battle, action.verb, action.piece);
    if (action.verb == Verb::move && party.has_several() && !reach.of(party).has(action.to)) party = {action.piece};
    if (battle.position.waiting.has(action.piece))
        return {party, reach.path(party, action.to), Going::enter, rule::reinforcements};
    return {party, reach.path(party, action.to), Going::move, action.to == Area::none ? rule::exit : rule::movement};
}

bool MovePieces::always_asked(const Battle& battle) {
    return battle.position.force.pieces.meets(battle.position.turn.moved);
}

void MovePieces::offer(const Battle& battle, Actions& actions) const {
    // Turning, searching or burning would use up the move that a summoned division owes.
    if (!must_move(battle).empty()) return offer_marches(battle, actions);
    offer_facings(battle, may_turn(battle), actions);
    offer_searches(battle, actions);
    offer_burning(battle, actions);
    offer_free_shifts(battle, actions);
    offer_marches(battle, actions);
    actions.push_back({Verb::done});
}

void MovePieces::answer(Play& play, Action action) const {
    Turn& turn = play.position.turn;
    if (action.verb == Verb::done) return end_moves(play);
    play.then(*this);
    switch (action.verb) {
        case Verb::face:
            turn.turned.add(action.piece);
            turn.moved.add(action.piece);
            return turn_to(play, action.piece, action.to);
        case Verb::search: return search_for_ford(play, action.piece);
        case Verb::burn: return burn(play, action.piece, action.crossing);
        case Verb::shift: return shift_entry(play, play.active(), action.from, action.to);
        default: break;
    }
    const Moved move = plan_move(play, action);
    turn.moved |= move.pieces;
    relocate(play, move);
}

Refusal MovePieces::refuse(const Battle& battle, Action action) const {
    if (action.verb == Verb::move || action.verb == Verb::move_stack || action.verb == Verb::move_division) {
        if (const Refusal bar = bar_to_moving(battle, action.piece)) return bar;
        const Pieces party = party_of(battle, action.verb, action.piece);
        const Pieces named = party.where([&](Piece id) { return !battle.attached(id); });
        if (action.verb != Verb::move && (named.size() < 2 || named.first() != action.piece)) {
            return {rule::movement, "a group is two or more pieces, named by the one that the offered moves use"};
        }
        return why_out_of_reach(battle, party, action.to);
    }
    if (!must_move(battle).empty())
        return {rule::guard_transfer, "the division must first move towards its new leader"};
    switch (action.verb) {
        case Verb::face:
            return {rule::facing, "a long unit of the force turns once, at the end of its move, to a neighbour"};
        case Verb::search: return bar_to_search(battle, action.piece);
        case Verb::burn: return bar_to_burning(battle, action.piece, action.crossing);
        case Verb::shift:
            return {rule::blocked_entry, "only blocked reinforcements shift, to a free edge area on the same bank"};
        default:
            return {rule::turn, "this is the time for movement: charges and fire are over, and assaults come next"};
    }
}

}  // namespace vedette::area
