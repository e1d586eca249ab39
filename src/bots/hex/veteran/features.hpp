#pragma once

#include <array>

#include "bots/hex/veteran/evaluation.hpp"
#include "rules/hex/position.hpp"

namespace vedette::hex::veteran {

using Features = std::array<double, evaluation.size()>;

/// For a position in which a card is about to be played.
Features features_of(const Scenario& scenario, Position position);

}  // namespace vedette::hex::veteran
