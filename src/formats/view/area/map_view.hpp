#pragma once

#include "formats/json_writer.hpp"
#include "rules/area/map.hpp"

namespace vedette::area {

/// The part of the board that never changes: `Sheet` in web/src/boards/area/types.ts.
JsonObject sheet_json(const Map& map);

}  // namespace vedette::area
