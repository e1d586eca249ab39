#pragma once

#include <algorithm>

#include "rules/hex/battle.hpp"

/// What pieces and hits are worth under the scenario's victory conditions.
namespace vedette::hex::recruit {

int banners_needed(const Battle& battle, Side side);

/// What a unit's side stands to lose with it.
struct Stake {
    int blocks = 0;
    float block = 0;
    /// On top of its blocks.
    float kill = 0;
    float leader = 0;
};

/// `banner` is what one banner is now worth to the unit's enemy.
Stake stake_of(const Battle& battle, const Unit& unit, float banner);
float leader_worth(const Battle& battle, LeaderId id, float banner);

/// How many faces of the battle die show that arm.
constexpr int faces_of(Arm arm) {
    constexpr auto faces = [] {
        FaceCounts counts;
        for (const Face face : battle_die) ++counts[face];
        return counts;
    }();
    return faces[face_of(arm)];
}
inline constexpr int sabre_faces = std::ranges::count(battle_die, Face::sabre);
inline constexpr int flag_faces = std::ranges::count(battle_die, Face::flag);

/// The exact odds of some dice, each of which scores on so many faces.
struct Hits {
    float at_least = 0;
    /// The mean, with any more than the count asked about ignored.
    float mean = 0;
};

const Hits& hits_of(int dice, int faces, int count);

/// What a roll is expected to do to a unit.
struct Harm {
    float worth = 0;
    float blocks = 0;
    float kill = 0;
};

Harm harm_of(const Stake& stake, int dice, int faces, int cancelled = 0);

}  // namespace vedette::hex::recruit
