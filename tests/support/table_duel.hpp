#pragma once

#include <memory>
#include <nlohmann/json.hpp>
#include <string>

#include "game/catalogue.hpp"
#include "game/journal.hpp"
#include "support/loading.hpp"
#include "support/reading.hpp"

namespace vedette::test {

/// Open ground in an 18-inch mist, on which the French unit `blue` faces the Allied unit `white`, both in line and so
/// many inches apart. Each is given as the inside of its TOML table. A reserve far off keeps either army from breaking.
inline std::shared_ptr<const Scenario> table_duel(const std::string& blue, const std::string& white, int inches,
                                                  const std::string& more = "") {
    return open_text(R"(
extends = "table-base"
title = "Duel"
sides = ["french", "allied"]
clock.turns = 6
map.width = 120
map.depth = 120
mist = { sight = 18, from-turn.1 = { lifts = 0 } }
victory.army-breaks-at = 100
zones.south = { x = [0, 120], y = [52, 120] }
zones.north = { x = [0, 120], y = [0, 52] }
army.french.facing = 0
army.french.corps.first.zones = "south"
army.french.divisions.depot = { corps = "first", at = [8, 100], units.recruits = { type = "infantry", figures = 24 } }
army.allied.title = "Allies"
army.allied.facing = 180
army.allied.corps.second.zones = "north"
army.allied.divisions.train = { corps = "second", at = [8, 10], units.militia = { type = "infantry", figures = 24 } }
army.allied.divisions.whites = { corps = "second", at = [60, 50], layout = "line", units.white = { )" +
                     white + R"( } }
army.french.divisions.blues = { corps = "first", layout = "line", at = [60, )" +
                     std::to_string(50 + inches) + "], units.blue = { " + blue + " } }\n" + more);
}

/// Takes the first offer, which is `done` or the default.
inline void take_default(Game& game) {
    game.act(*game.to_act(), game.offered().front());
}

/// What the viewer was told by the last action.
inline Json last_told(const Game& game, Viewer viewer) {
    return log_of(game, viewer, game.journal().entries_before(viewer, game.records()));
}

}  // namespace vedette::test
