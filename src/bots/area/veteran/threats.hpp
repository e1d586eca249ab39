#pragma once

#include <vector>

#include "bots/area/context.hpp"

/// A rough estimate of the attacks that one army could make on the other, without moving anything.
namespace vedette::area::veteran {

using recruit::Group;
using recruit::MapCache;

/// In what is left of this turn, or in the next.
enum class When : std::uint8_t { now, later };
inline constexpr std::array both_times{When::now, When::later};

struct Arms {
    float foot = 0;
    float horse = 0;
    float guns = 0;
};

/// The units in one area.
struct Stack {
    Area area = Area::none;
    Group group;
    /// The victory points that its next hit would cost, and that all its steps would.
    float scored = 0;
    float all_scored = 0;
    /// The strength that could act, counted by its chance of being in command.
    Table<When, Arms, 2> ready;
    /// Neighbours outside the front of a long unit.
    Areas flanks;
    /// Areas into which it could fall back at no cost; many for a stronghold, which it never has to leave.
    int ways_out = max_neighbours;
    /// Areas to the nearest enemy infantry.
    int from_foot = recruit::unreachable;

    /// The hits that it could expect from assaults.
    Table<When, float, 2> hits;
    /// What one strength point of its troops could gain by its best assault, and of its guns by their best shot.
    float best_assault = 0;
    float best_shot = 0;
};

struct ArmyStacks {
    ArmyStacks(const Battle& battle, const MapCache& map_cache, Side army);

    Side side;
    std::vector<Stack> stacks;
    /// The strength that is in command only if its leader passes a roll.
    float on_a_roll = 0;
};

/// Fills in the hits that the defenders could expect, and the attackers' best assaults and shots.
void weigh_threats(const Battle& battle, const MapCache& map_cache, ArmyStacks& attackers, ArmyStacks& defenders);

}  // namespace vedette::area::veteran
