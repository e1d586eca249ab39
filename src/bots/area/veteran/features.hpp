#pragma once

#include "bots/area/map_cache.hpp"
#include "bots/features.hpp"

namespace vedette::area::veteran {

/// In the first side's favour: the margin as it stands, and then each term three ways. The stronger army gains by
/// closing and the weaker by keeping away, so "TERM, stronger" and "TERM, weaker" count it for only that one. Armies
/// that are about equal count as half of each.
std::vector<std::string> feature_names();
std::vector<double> features_of(const Battle& battle, const recruit::MapCache& map_cache);

}  // namespace vedette::area::veteran
