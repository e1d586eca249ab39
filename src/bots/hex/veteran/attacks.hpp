#pragma once

#include <array>

#include "bots/hex/context.hpp"

/// Who could attack whom. Attacks are measured in *faces*: their dice, times the faces of a die that would hit.
namespace vedette::hex::veteran {

/// What a piece could do and suffer under one ordinary order, and what is left of this turn's battles.
struct Exposure {
    /// The three heaviest attacks on it, heaviest first.
    std::array<int, 3> worst{};
    int all = 0;
    int by_fire = 0;
    int worst_by_horse = 0;
    /// Melees by enemies who need not move, and who must.
    int standing_melees = 0;
    int charges = 0;

    int best_melee = 0;
    int best_fire = 0;
    int targets = 0;
    float best_worth = 0;
    float best_kill = 0;

    /// Of an ordered unit that has yet to battle: its best attack, and the battle back that this risks.
    bool may_battle = false;
    int battle_faces = 0;
    int reply_faces = 0;
    /// Of their targets: the faces of those that would choose it, and of all that could.
    int faces_aimed = 0;
    int faces_in_reach = 0;
};

class Attacks {
public:
    /// The scenario must outlive it.
    explicit Attacks(const Scenario& scenario);

    /// Fills in the entry of every hex that has a piece.
    void survey(const PerSide<recruit::Context*>& contexts);

    [[nodiscard]] const Exposure& at(Hex hex) const { return exposures_[hex]; }
    [[nodiscard]] const recruit::Stake& stake(Hex hex) const { return stakes_[hex]; }

private:
    void next_turn(const Battle& battle, const Unit& unit);
    void this_turn(const Battle& battle, const Unit& unit);
    void note(const Battle& battle, const Unit& unit, Hex from, Hex target, int range);

    /// Where light infantry, and where any other unit, may not battle in the turn in which it enters.
    HexSet entangles_light_;
    HexSet entangles_;
    /// Ground that costs a unit dice when it battles out of it.
    HexSet awkward_;
    PerHex<Exposure> exposures_;
    PerHex<recruit::Stake> stakes_;
};

/// The faces of one melee die that hit the unit, or a lone leader.
int melee_faces(const Battle& battle, const Unit& target);
/// The chance that so many faces destroy the unit, if they were all melee dice.
float kill_chance(const Battle& battle, const Unit& target, int faces);

}  // namespace vedette::hex::veteran
