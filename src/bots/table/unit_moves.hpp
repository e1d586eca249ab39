#pragma once

#include "bots/table/script.hpp"

/// The foot of the chain of command: what single units do near the enemy.
namespace vedette::table::script {

/// The next unit of those divisions that can do better than follow its division's order, and its move. `known` is the
/// side's knowledge, on which the moves plotted so far are made.
std::optional<Action> next_move(const Scenario& scenario, const Position& known, Side side, const Divisions& divisions,
                                const Method& method);

/// Where a unit belongs, and the middle of its division.
struct Station {
    Stand stand;
    Point centre{};
};

// move_picker.cpp

/// Weighs some thirty places for one unit against those enemies, and gives a move to the best that it can lawfully
/// reach, or an order to stay. Nothing if the unit is best left to its division's order.
std::optional<Action> best_move(const Battle& battle, UnitId unit, const Station& station, const Units& enemies);

// garrisons.cpp

/// Keeps a garrison in a village that scores while the enemy is about, brings a worn one out when a fresh battalion is
/// at hand, and puts a battalion into one that is empty.
std::optional<Action> garrison_duty(const Battle& battle, UnitId unit);

}  // namespace vedette::table::script
