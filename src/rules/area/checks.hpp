#pragma once

#include "rules/area/battle.hpp"

/// Rolls to pass or fail. Each takes the event to tell, with its subject and rule filled in.
namespace vedette::area {

/// Passed if one die is no more than `most`, or no less than `least`.
bool roll_at_most(const Play& play, Tested test, int most);
bool roll_at_least(const Play& play, Tested test, int least, int dice = 1);

struct MoraleCheck {
    bool passed;
    /// How far the modified die was above the morale.
    int excess;
};

/// One die and the modifier must come to no more than the morale. A 1 always passes, and a 6 always fails.
MoraleCheck check_morale(const Play& play, Tested test, const Tally& morale, int modifier = 0);

/// The chance of passing that check.
double morale_chance(int morale, int modifier = 0);

}  // namespace vedette::area
