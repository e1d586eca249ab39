#include "rules/area/reserves.hpp"

#include <algorithm>

#include "rules/area/edges.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area {
namespace {

void set_free(Play& play, const Reserve& reserve, Note why) {
    play.position.released |= reserve.pieces;
    play.note(why, play.side_of(reserve.pieces.first()), rule_of(reserve),
              {.formation = reserve.formation, .division = reserve.division}, reserve.pieces);
}

bool is_approached(const Battle& battle, const Reserve& reserve, Side side) {
    return reserve.enemy_within > 0 && battle.areas_of(reserve.pieces & battle.position.on_map).any([&](Area area) {
        return enemy_distance(battle, area, side) <= reserve.enemy_within;
    });
}

}  // namespace

const Reserve* reserve_of(const Scenario& scenario, Piece piece) {
    const std::vector<Reserve>& reserves = scenario.armies[scenario.pieces[piece].side].reserves;
    const auto found = std::ranges::find_if(reserves, [&](const Reserve& each) { return each.pieces.has(piece); });
    return found == reserves.end() ? nullptr : &*found;
}

const Reserve* reserve_named(const Battle& battle, const Action& action) {
    const std::vector<Reserve>& reserves = battle.scenario.armies[battle.active()].reserves;
    const auto found = std::ranges::find_if(reserves, [&](const Reserve& each) {
        return each.formation == action.formation && each.division == action.division;
    });
    return found == reserves.end() ? nullptr : &*found;
}

std::vector<const goals::Trigger*> triggers_that_release(const Scenario& scenario, const Reserve& reserve) {
    const auto frees = [&](const goals::Effect& effect) {
        return effect.deed == goals::Deed::release &&
               reserve.pieces.any([&](Piece id) { return effect.whom.pieces.has(goal_piece(id)); });
    };
    std::vector<const goals::Trigger*> triggers;
    for (const goals::Trigger& trigger : scenario.victory.triggers) {
        if (std::ranges::any_of(trigger.effects, frees)) triggers.push_back(&trigger);
    }
    return triggers;
}

Refusal held_back(const Battle& battle, Piece piece) {
    const Reserve* reserve = reserve_of(battle.scenario, battle.unit_of(piece));
    if (reserve == nullptr || !reserve->price)
        return {reserve == nullptr ? rule::held : rule_of(*reserve), "it is held in reserve"};
    return {rule::reserve, "it is held in reserve; commit it before you activate it"};
}

bool release(Play& play, const Reserve& reserve) {
    if (!is_held(play, reserve)) return false;
    set_free(play, reserve, Note::released);
    return true;
}

void release_on_a_six(Play& play, Side side) {
    play.position.has_thrown_a_six[side] = true;
    for (const Reserve& reserve : play.scenario.armies[side].reserves) {
        if (reserve.waits_for_a_six()) release(play, reserve);
    }
}

void review_reserves(Play& play) {
    for (const Side side : both_sides) {
        for (const Reserve& reserve : play.scenario.armies[side].reserves) {
            if (!is_held(play, reserve)) continue;
            if (reserve.until > 0 && reserve.until <= play.position.turn.number) {
                set_free(play, reserve, Note::hour_has_come);
            } else if (is_approached(play, reserve, side)) {
                set_free(play, reserve, Note::approached);
            }
        }
    }
}

void offer_commitments(const Battle& battle, Actions& actions) {
    const Pieces at_hand = battle.position.on_map | battle.position.waiting;
    for (const Reserve& reserve : battle.scenario.armies[battle.active()].reserves) {
        if (reserve.price && is_held(battle, reserve) && reserve.pieces.meets(at_hand))
            actions.push_back({.verb = Verb::commit, .formation = reserve.formation, .division = reserve.division});
    }
}

void commit(Play& play, const Action& action) {
    const Reserve& reserve = *reserve_named(play, action);
    if (reserve.slot) play.position.ledger.earned[*reserve.slot] = 1;
    set_free(play, reserve, Note::committed);
    mark_occasion(play, goals::Moment::any);
}

}  // namespace vedette::area
