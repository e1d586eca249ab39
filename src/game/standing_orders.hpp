#pragma once

#include <map>
#include <string>
#include <vector>

#include "game/scenario.hpp"

namespace vedette {

/// The orders that may be given on a routine. The first holds until another is given.
std::vector<std::string> values_of(const Routine& routine);

/// Those orders with some changes, whose letter case is ignored. Throws BadName.
StandingOrders amended(const Scenario& scenario, StandingOrders orders,
                       const std::map<std::string, std::string>& changes);

}  // namespace vedette
