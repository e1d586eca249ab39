#pragma once

#include "rules/table/battle.hpp"

namespace vedette::table {

inline constexpr int most_chargers = 3;

/// One opening wheel, and a straight run to contact.
struct ChargePath {
    Refusal refusal;
    int facing = 0;
    double run = 0;
    /// What is left of its reach after the wheel and the terrain.
    double reach = 0;
    bool fords = false;
};

/// Why the unit cannot charge anything now. A countercharge is not a move by choice, so it skips bar_to_moving().
Refusal bar_to_charging(const Battle& battle, UnitId unit);

/// A legal path among `others`, straight ahead if it can be, or else why there is none.
ChargePath charge_path(const Battle& battle, UnitId unit, UnitId target, const Units& others);

/// Whether the unit may declare that charge, on what its side knows.
Refusal bar_to_charge(const Battle& battle, UnitId unit, UnitId target);
Clashes open_charges(const Battle& battle, Side side);

/// The charges that the side would make now: those plotted, and then those of divisions that are to attack.
Clashes declared_charges(const Battle& battle, Side side);

}  // namespace vedette::table
