#pragma once

#include "formats/view/table/phrases.hpp"
#include "rules/table/secrets.hpp"

namespace vedette::table {

/// A board's `"units"`, `"markers"`, `"leaders"` and `"divisions"`.
void write_troops(const Phrases& say, Viewer viewer, JsonWriter& out);

}  // namespace vedette::table
