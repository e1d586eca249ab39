#pragma once

#include "rules/area/edges.hpp"

namespace vedette::area {

/// Its terrain allows it, and its holder's enemy has long infantry in two areas in contact with it.
inline bool is_invested(const Battle& battle, Area area) {
    if (!battle.terrain(area).can_be_invested) return false;
    const Side holder = battle.occupied(Side::first).has(area) ? Side::first : Side::second;
    const Areas round = in_contact_with(battle, area) & battle.enemy_areas(holder);
    return round.where([&](Area next) { return battle.position.load[next].longs > 0; }).size() > 1;
}

/// An assault with infantry on an invested town, which only infantry can hold.
inline bool is_storm(const Battle& battle, const Combat& combat) {
    return combat.kind == Fight::assault && is_invested(battle, combat.target) &&
           !battle.only(Kind::infantry, combat.parties[Role::attacker].units).empty();
}

/// The hits with which a storm destroys a garrison that stands.
inline int hits_to_storm(const Battle& battle, Area town) {
    int steps = 0;
    for (const Piece id : battle.only(Kind::infantry, battle.pieces_in(town))) steps += battle.steps_left(id);
    return std::max(1, steps);
}

}  // namespace vedette::area
