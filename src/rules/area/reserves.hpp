#pragma once

#include "rules/area/battle.hpp"

/// Troops that are held back, and what releases them.
namespace vedette::area {

inline bool is_held(const Battle& battle, const Reserve& reserve) {
    return !reserve.pieces.meets(battle.position.released);
}

inline RuleId rule_of(const Reserve& reserve) {
    return reserve.waits_for_a_six() ? rule::held : rule::reserve;
}

/// The reserve that a piece starts in, or that a `commit` names. Null if there is none.
const Reserve* reserve_of(const Scenario& scenario, Piece piece);
const Reserve* reserve_named(const Battle& battle, const Action& action);

std::vector<const goals::Trigger*> triggers_that_release(const Scenario& scenario, const Reserve& reserve);

/// For a piece that is held.
Refusal held_back(const Battle& battle, Piece piece);

/// False if it was free already.
bool release(Play& play, const Reserve& reserve);
void release_on_a_six(Play& play, Side side);
/// Releases those whose hour has come, or that the enemy has come near.
void review_reserves(Play& play);

/// For the active side, between activations.
void offer_commitments(const Battle& battle, Actions& actions);
void commit(Play& play, const Action& action);

}  // namespace vedette::area
