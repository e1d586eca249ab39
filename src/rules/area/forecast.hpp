#pragma once

#include <vector>

#include "core/distribution.hpp"
#include "rules/area/battle.hpp"

/// What an attack may come to, before any die is rolled.
namespace vedette::area {

/// An answer open to the defender that changes the roll, or avoids it.
struct Reply {
    /// `stand`, `square`, `countercharge`, or `fall_back` to withdraw or evade.
    Verb reaction = Verb::stand;
    /// Who lends his rating, if anyone.
    Piece leader = Piece::none;
    /// Of its coming off, if he tries it. If it does not, he stands.
    double chance = 1;
};

/// For an assault or a charge that has not been launched. The plain answer, to stand with no leader, is left out.
std::vector<Reply> replies_to(const Battle& battle, const Combat& combat);
/// The position, with its combat, as the dice are rolled after that reply.
Position position_after(const Battle& battle, const Combat& combat, const Reply& reply);

/// The dice left to chargers whom the defender has hit so many times. Their owner's choice of losses decides how many.
struct AfterFire {
    int hits = 0;
    double chance = 0;
    int fewest_dice = 0;
    int most_dice = 0;
};

struct LeaderRisk {
    Piece leader = Piece::none;
    double chance = 0;
    /// His owner could spare him, by taking the hits in another area.
    bool avoidable = false;
};

/// What one side's roll does to the other.
struct Harm {
    /// Less those that terrain absorbs.
    Distribution hits;
    double mean_absorbed = 0;
    /// The hits alone take every step of the enemy.
    double destroys = 0;
    /// Some of the enemy survive, and are forced to retreat.
    double drives_back = 0;
    std::vector<LeaderRisk> leaders;
};

/// It supposes that neither side falls back by choice, that chargers keep the most dice they can, and that the
/// attacker enters an area that he has emptied.
struct Forecast {
    /// By the side that rolls.
    Table<Role, Harm, 2> harm;
    /// For a charge, from no hits up to those that destroy the chargers.
    std::vector<AfterFire> after_fire;
    /// Defenders who were forced to retreat would have nowhere to go, and be lost.
    bool cornered = false;
};

Forecast forecast_of(const Battle& battle, const Combat& combat);

}  // namespace vedette::area
