#pragma once

#include <string>

#include "bots/features.hpp"

namespace vedette {

/// The evaluator's weights for that ruleset, from `weights/RULESET.toml` and, if there is one, `weights/RULESET.net`.
const Weights& built_in_weights(const std::string& ruleset);

}  // namespace vedette
