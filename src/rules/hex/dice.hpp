#pragma once

#include <vector>

#include "core/distribution.hpp"
#include "core/tally.hpp"
#include "rules/hex/shot.hpp"

/// Counting dice. The roll, the odds shown beforehand and the bots all come through here.
namespace vedette::hex {

/// The dice that the unit's own strength gives, before cards and terrain. It has no terms if it is out of range.
Tally base_dice(const Shot& shot);
/// With cards, squares and terrain.
Tally battle_dice(const Charts& charts, const Shot& shot);
/// Their total, without the working.
[[gnu::flatten]] inline int count_dice(const Charts& charts, const Shot& shot) {
    return counting::all_dice<Sum<int>>(charts, shot).total();
}
/// The dice that a unit rolls at a leader who escapes through it.
int escape_dice(const Battle& battle, const Unit& unit);

/// One roll at one target.
struct Volley {
    UnitId roller = UnitId::none;
    Hex target = Hex::off;
    Role role = Role::melee;
    /// The target is cavalry that retires and reforms.
    bool retiring = false;
    HexSet guns;
};

/// The dice of a roll, and what their faces mean.
struct Pool {
    int lead_dice = 0;
    int gun_dice = 0;
    Table<Face, bool, 5> hits_on;
    /// Hits that a cuirass turns.
    int cancelled = 0;
    /// The lead unit throws its flags again.
    bool lance = false;
    bool flags_count = true;
    /// The flags may not be ignored.
    bool bounce = false;
    /// It takes both dice to hit, and two sabres hit the battery itself.
    bool rockets = false;

    /// What so many scoring faces come to.
    [[nodiscard]] int hits_from(int faces) const { return std::max(0, (rockets ? faces / 2 : faces) - cancelled); }
    [[nodiscard]] int dice() const { return lead_dice + gun_dice; }
    /// The chance that one die hits, lances aside.
    [[nodiscard]] double hit_chance() const;
};

inline Pool pool_of(const Charts& charts, const Shot& shot, Role role, bool retiring = false) {
    using counting::has_trait;
    using counting::is_arm;
    const UnitType* target = shot.target.type;
    Pool pool{.lead_dice = count_dice(charts, shot)};
    if (target != nullptr) pool.hits_on[face_of(target->arm)] = true;
    const bool lone_leader = target == nullptr;
    const bool sabres_hit = role != Role::fire && !retiring && shot.roller.type->sabres_hit;
    pool.hits_on[Face::sabre] = lone_leader || sabres_hit;
    const bool musketry = role == Role::fire && is_arm(shot.roller, Arm::infantry);
    pool.cancelled = musketry && has_trait(shot.target, Trait::cuirass) ? 1 : 0;
    pool.lance =
        has_trait(shot.roller, Trait::lance) && role != Role::battle_back && !has_trait(shot.target, Trait::cuirass);
    pool.flags_count = !lone_leader && !retiring;
    pool.rockets = counting::fires_rockets(shot);
    pool.bounce = pool.rockets || (shot.roller.square && is_arm(shot.target, Arm::cavalry));
    return pool;
}

Pool pool_of(const Battle& battle, const Volley& volley);
/// The arithmetic behind a volley's pool: the roller's, then each gun's.
std::vector<Contribution> working_of(const Battle& battle, const Volley& volley);

/// The chance of each number of hits, and of at least one flag that counts.
Distribution hit_odds(const Pool& pool);
double flag_chance(const Pool& pool);

}  // namespace vedette::hex
