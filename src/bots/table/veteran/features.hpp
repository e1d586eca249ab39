#pragma once

#include "bots/features.hpp"
#include "rules/table/battle.hpp"

namespace vedette::table::veteran {

/// Each feature is the first side's amount less the second's. One that is "early" fades as the last turn nears.
std::vector<std::string> feature_names();
std::vector<double> features_of(const Battle& battle);

}  // namespace vedette::table::veteran
