#pragma once

#include "formats/json.hpp"
#include "rules/area/map.hpp"

namespace vedette::area {

/// The part of the board that never changes: `Sheet` in web/src/boards/area/types.ts.
Json sheet_json(const Map& map);

}  // namespace vedette::area
