#pragma once

#include <span>
#include <string>

#include "bots/features.hpp"

namespace vedette {

/// The evaluator's weights for that ruleset, from `weights/RULESET.toml`.
std::span<const Weight> built_in_weights(const std::string& ruleset);

}  // namespace vedette
