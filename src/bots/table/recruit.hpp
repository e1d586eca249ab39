#pragma once

#include "bots/bot.hpp"
#include "rules/table/rules.hpp"

namespace vedette::table::recruit {

/// A legal action, which need not be one of those offered.
Action choose(const Situation<Rules>& situation, Rng& rng);

}  // namespace vedette::table::recruit
