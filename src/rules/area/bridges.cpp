#include "rules/area/bridges.hpp"

#include "rules/area/checks.hpp"

namespace vedette::area {
namespace {

bool has_move_left(const Battle& battle, Piece unit) {
    const Position& position = battle.position;
    const bool used = position.turn.moved.has(unit) || position.turn.spent.has(unit);
    return !used && !battle.held(unit) && !battle.routed(unit) && !position.force.summoned.has(unit);
}

void damage(Play& play, Crossing crossing, int hits, RuleId rule) {
    if (hits == 0) return;
    std::uint8_t& taken = play.position.damage[crossing];
    taken = std::min(taken + hits, play.map().crossings[crossing].hits_to_destroy);
    play.note(play.stands(crossing) ? Note::crossing_hit : Note::crossing_destroyed, play.active(), rule,
              {.crossing = crossing});
}

}  // namespace

int shelling_dice(const Series& series, int sp) {
    return series.bridge_fire_halved ? (sp + 1) / 2 : sp;
}

Distribution shelling_odds(int dice) {
    constexpr double six_then_even = 1.0 / 12;
    return Distribution({1 - six_then_even, six_then_even}).times(dice);
}

void shell(Play& play, Crossing crossing, const Pieces& guns) {
    const RuleId rule = play.map().crossings[crossing].pontoon ? rule::pontoon_fire : rule::bridge_fire;
    Shelled shelled{play.active(), crossing, guns, {}, shelling_dice(play.scenario.series, play.load_of(guns).sp), 0,
                    rule};
    const auto roll = [&] {
        const int die = play.roll(play.active(), rule);
        if (play.telling()) shelled.dice.push_back(die);
        return die;
    };
    int sixes = 0;
    for (int die = 0; die < shelled.first_throw; ++die) sixes += roll() == 6 ? 1 : 0;
    for (int die = 0; die < sixes; ++die) shelled.hits += roll() % 2 == 0 ? 1 : 0;
    play.tell(shelled);
    damage(play, crossing, shelled.hits, rule);
}

Refusal bar_to_burning(const Battle& battle, Piece unit, Crossing crossing) {
    const CrossingSetUp& bridge = battle.map().crossings[crossing];
    if (!battle.stands(crossing)) return {rule::burning, "it is destroyed already"};
    if (!battle.only(Kind::infantry, battle.commanded()).has(unit) ||
        !Areas{bridge.a, bridge.b}.has(battle.area_of(unit))) {
        return {rule::burning, "it takes infantry of the force, in command, at one end"};
    }
    return has_move_left(battle, unit) ? allowed : Refusal{rule::burning, "it has no move to give up"};
}

void offer_burning(const Battle& battle, Actions& actions) {
    const Pieces infantry = battle.only(Kind::infantry, battle.commanded()) - battle.position.turn.moved;
    if (!infantry.any([&](Piece id) { return battle.map().waterside.has(battle.area_of(id)); })) return;
    for (const Crossing crossing : battle.map().crossings.ids()) {
        const CrossingSetUp& bridge = battle.map().crossings[crossing];
        const Areas& own = battle.occupied(battle.active());
        if (!own.has(bridge.a) && !own.has(bridge.b)) continue;
        for (const Piece unit : (battle.pieces_in(bridge.a) | battle.pieces_in(bridge.b)) & battle.commanded()) {
            if (!bar_to_burning(battle, unit, crossing)) {
                actions.push_back({.verb = Verb::burn, .piece = unit, .crossing = crossing});
            }
        }
    }
}

void burn(Play& play, Piece unit, Crossing crossing) {
    play.position.turn.spent |= Pieces{unit, play.other_half(unit)};
    if (roll_at_least(play, {Test::burn, play.active(), unit, play.area_of(unit), rule::burning}, burns_on)) {
        damage(play, crossing, 1, rule::burning);
    }
}

}  // namespace vedette::area
