#pragma once

#include "formats/view/table/phrases.hpp"
#include "rules/table/secrets.hpp"

namespace vedette::table {

/// A board's `"units"`, `"markers"`, `"leaders"` and `"divisions"`.
void add_troops(const Phrases& say, Viewer viewer, JsonObject& board);

}  // namespace vedette::table
