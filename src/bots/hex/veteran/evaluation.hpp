#pragma once

#include <array>

#include "bots/lesson.hpp"
#include "rules/hex/position.hpp"

namespace vedette::hex::veteran {

/// In banners of final margin, as printed by `vedette fit`; docs/bots.md has the command. Each feature is the first
/// side's amount less the second's. One that is "early" fades as either side nears victory.
inline constexpr std::array evaluation{
    Weight{"banners to win", 1.372},
    Weight{"banners to win, early", -0.02091},
    Weight{"one banner to win", -0.09662},
    Weight{"to play", 0.04847},
    Weight{"last block, at the front", -0.5605},
    Weight{"last block, in the rear", -0.3158},
    Weight{"two blocks, at the front", -0.4208},
    Weight{"two blocks, in the rear", -0.2408},
    Weight{"three blocks", -0.2239},
    Weight{"squares", -0.05123},
    Weight{"blocks that cannot score", -0.003128},
    Weight{"dice", 0.02677},
    Weight{"infantry dice, early", 0.001195},
    Weight{"cavalry dice, early", 0.04644},
    Weight{"gun dice, early", 0.07723},
    Weight{"dice by steps from the enemy", -0.001597},
    Weight{"dice at the front, to play", 0.007334},
    Weight{"dice at the front, waiting", 0.004855},
    Weight{"dice in contact, to play", 0.004328},
    Weight{"dice in contact, waiting", 0.006543},
    Weight{"guns in range", -0.01657},
    Weight{"supported", -0.003735},
    Weight{"in cover", 0.0155},
    Weight{"no retreat", -0.01088},
    Weight{"fatal danger, to play", -0.5446},
    Weight{"fatal danger, waiting", -1.054},
    Weight{"danger, to play", -0.4108},
    Weight{"danger, waiting", -0.4659},
    Weight{"worst dangers, to play", -0.5683},
    Weight{"worst dangers, waiting", -1.284},
    Weight{"lone leaders' danger", -0.5055},
    Weight{"attached leaders", 0.1287},
    Weight{"free orders", -0.4433},
    Weight{"free orders' blocks", 0.08453},
    Weight{"orders in hand", 0.07407},
    Weight{"orders in hand, early", -0.03601},
    Weight{"infantry cards", 0.114},
    Weight{"cavalry cards", 0.2038},
    Weight{"gun cards", 0.07889},
    Weight{"First Strike", 0.7042},
    Weight{"other tactic cards", 0.279},
    Weight{"orders of the best card", 0.111},
    Weight{"near objectives", 0.0748},
    Weight{"banners that can be lost", -0.4843},
    Weight{"objective hexes", 0.1493},
    Weight{"free orders to run", 0.1675},
    Weight{"banners to win by exits", -1.138},
    Weight{"enemy's banners to win, against exits", -0.8114},
    Weight{"too few to win by exits", 0},
    Weight{"too few to win by exits, by banners", 0},
    Weight{"orders to the exits", -0.1567},
    Weight{"orders to the next exits", -0.008016},
    Weight{"spare runners", 5.204},
    Weight{"bridge down", 5.395},
    Weight{"risk to the bridge, to play", -0.03071},
    Weight{"risk to the bridge, waiting", -0.08493},
    Weight{"stake at the bridge", -0.08841},
    Weight{"stake at the bridge, by the enemy's nearness", -0.03439},
    Weight{"stake at the bridge, by its guard", 0.001225},
};

using Features = std::array<double, evaluation.size()>;

/// For a position in which a card is about to be played.
Features features_of(const Scenario& scenario, Position position);

}  // namespace vedette::hex::veteran
