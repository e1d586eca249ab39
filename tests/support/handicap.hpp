#pragma once

#include "rules/area/victory.hpp"

namespace vedette::test {

/// In the first side's favour.
inline double handicap_of(const area::Scenario& scenario) {
    for (const goals::Goal& goal : scenario.victory.goals) {
        if (goal.words->name == "handicap") return area::in_favour_of(goal.side, goal.worth);
    }
    return 0;
}

}  // namespace vedette::test
