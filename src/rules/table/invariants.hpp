#pragma once

#include "rules/table/battle.hpp"

namespace vedette::table {

/// What is wrong with the position, or null.
const char* broken_invariant(const Battle& battle);

}  // namespace vedette::table
