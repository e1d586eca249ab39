#include "formats/read/table/scenario_file.hpp"

#include "formats/read/table/armies_file.hpp"
#include "formats/read/table/day_file.hpp"
#include "formats/read/table/map_file.hpp"
#include "formats/read/table/set_up_file.hpp"
#include "formats/read/table/victory_file.hpp"
#include "formats/read/table/zones_file.hpp"

namespace vedette::table {

Scenario read_scenario_file(const Field& root, const ScenarioInfo& info) {
    Scenario scenario{.ground = loading::read_ground(root), .mist = loading::read_mist(root["mist"])};
    loading::read_clock(root["clock"], scenario);
    if (const Field first = root["rules"]["sets-up-first"]; first.present()) {
        scenario.deploys_first = first.choice(info.sides, "side");
    }
    const loading::ArmyEntries entries = loading::read_armies(root, info, scenario);
    scenario.muster();
    loading::read_zones(root["zones"], entries, scenario);
    const Units placed = loading::read_set_up(entries, scenario);
    for (const Side side : both_sides) {
        loading::read_sectors(root["army"][info.sides[side]]["sectors"], side, placed, scenario);
    }
    loading::read_victory(root, info, scenario);
    return scenario;
}

}  // namespace vedette::table
