#pragma once

#include "formats/read/fields.hpp"
#include "rules/table/ground.hpp"

namespace vedette::table::loading {

/// From `map` and `area-kinds`, surveyed. An area whose place is faulty has no size, and any other such feature is
/// left out.
Ground read_ground(const Field& root);

}  // namespace vedette::table::loading
