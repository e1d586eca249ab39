#include "rules/area/ford.hpp"

#include "rules/area/checks.hpp"
#include "rules/area/command.hpp"
#include "rules/area/losses.hpp"

namespace vedette::area {

bool may_ford(const Battle& battle, Piece piece) {
    const Ford& ford = battle.map().ford;
    const FordState& state = battle.position.ford;
    if (!state.located) return false;
    if (battle.side_of(piece) != ford.side) return state.revealed;
    const auto at_hand = [&](Piece id) { return battle.map().distance(ford.area, battle.area_of(id)) <= 1; };
    if (piece == state.finder || at_hand(state.finder) || at_hand(battle.other_half(state.finder))) return true;
    return state.reported && traces_whole_chain(battle, piece);
}

int ford_found_on(const Battle& battle) {
    const Ford& ford = battle.map().ford;
    const bool cut_off = battle.position.control[enemy_of(ford.side)].has(ford.town) ||
                         !battle.map().crossings.ids().any([&](Crossing id) {
                             const CrossingSetUp& bridge = battle.map().crossings[id];
                             return battle.stands(id) && !battle.ground(bridge.a).bank.has(bridge.b);
                         });
    return cut_off ? ford.found_in_need_on : ford.found_on;
}

Refusal bar_to_search(const Battle& battle, Piece unit) {
    const Ford& ford = battle.map().ford;
    if (ford.area == Area::none || ford.side != battle.active() || battle.position.ford.located) {
        return {rule::ford, "you have no ford to look for"};
    }
    if (battle.position.force.searched) return {rule::ford, "a force searches once in its activation"};
    if (!battle.troops(battle.position.force.pieces).has(unit) ||
        !battle.ground(ford.area).neighbours.has(battle.area_of(unit))) {
        return {rule::ford, "the search needs infantry or cavalry of the force on one of the ford's banks"};
    }
    if (battle.position.turn.spent.has(unit) || battle.in_square(unit)) {
        return {rule::ford, "the search ends a move, and that unit has none"};
    }
    return allowed;
}

void offer_searches(const Battle& battle, Actions& actions) {
    const Ford& ford = battle.map().ford;
    if (!battle.ground(ford.area).neighbours.meets(battle.occupied(ford.side))) return;
    for (const Piece id : battle.troops(battle.position.force.pieces & battle.position.on_map)) {
        if (!bar_to_search(battle, id)) actions.push_back({Verb::search, id});
    }
}

void search_for_ford(Play& play, Piece unit) {
    play.position.force.searched = true;
    play.position.turn.moved.add(unit);
    if (roll_at_least(play, {Test::search, play.active(), unit, play.area_of(unit), rule::ford}, ford_found_on(play))) {
        play.position.ford = {.located = true, .finder = play.unit_of(unit)};
    }
}

void wade(Play& play, const Pieces& pieces) {
    const Ford& ford = play.map().ford;
    if (pieces.meets(play.scenario.combat_units)) play.position.ford.revealed = true;
    for (const Piece gun : play.only(Kind::artillery, pieces)) {
        if (roll_at_least(play, {Test::ford_guns, play.side_of(gun), gun, ford.area, rule::ford}, ford.gun_lost_on)) {
            eliminate(play, gun, rule::ford);
        }
    }
}

void review_ford(Play& play) {
    const Ford& ford = play.map().ford;
    FordState& state = play.position.ford;
    if (!state.located || state.reported) return;
    if (play.position.on_map.has(state.finder)) {
        state.reported = traces_whole_chain(play, state.finder);
        if (state.reported) play.note(Note::ford_reported, ford.side, rule::ford_entry);
    } else if (play.pieces_in(ford.area).empty()) {
        state = {};
        play.note(Note::ford_forgotten, ford.side, rule::ford);
    }
}

}  // namespace vedette::area
