#pragma once

#include "formats/table/phrases.hpp"
#include "rules/table/secrets.hpp"

namespace vedette::table {

/// Adds `"units"`, `"markers"`, `"leaders"` and `"divisions"` to a board.
void add_troops(const Phrases& say, Viewer viewer, Json& board);

}  // namespace vedette::table
