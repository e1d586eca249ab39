#pragma once

#include <optional>
#include <vector>

#include "rules/hex/battle.hpp"
#include "rules/hex/dice.hpp"

/// The exact chances of all that a roll leads to: hits, leader checks, and blocks lost to a blocked retreat. An owner
/// is taken to ignore every flag that he may, and a leader to flee by his safest path.
namespace vedette::hex {

/// One way in which the target is still in its hex, with the game going on.
struct Holding {
    int blocks = 0;
    bool leader_lost = false;
    double chance = 0;
};

struct Forecast {
    /// The chance of rolling 0, 1, 2… dice, and of so many hits. A roll that is never made counts as 0 of each.
    std::vector<double> dice;
    std::vector<double> hits;
    double flag = 0;
    /// On average. A lone leader counts as one block, and his death as the target's destruction.
    double blocks_lost = 0;
    double destroyed = 0;
    double leader_killed = 0;
    std::vector<Holding> holds;
};

Forecast forecast_of(const Battle& battle, const Volley& volley);

/// Both rolls of an attack. The later one is made with the blocks that the earlier leaves, if at all.
struct Exchange {
    Forecast attack;
    /// The defender's roll, unless the rules give it none.
    std::optional<Volley> reply_roll;
    Forecast reply;
};

Exchange exchange_of(const Battle& battle, const Volley& attack, bool first_strike);

/// Whether that leader's death would end the game, by itself or by its banner.
bool death_ends_game(const Battle& battle, LeaderId id);

}  // namespace vedette::hex
