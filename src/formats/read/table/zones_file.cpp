#include "formats/read/table/parts.hpp"

#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "rules/table/formations.hpp"

namespace vedette::table::loading {
namespace {

constexpr std::size_t most_zones = 64;
constexpr std::size_t most_sectors = 16;

struct Zone {
    Field entry;
    std::optional<Trace> outline;
    /// Where each side first names it.
    PerSide<std::optional<Field>> used;
};

void read_corps_zones(const Field& field, const std::vector<std::string>& names, std::vector<Zone>& zones,
                      Corps& corps) {
    const auto items = field.items();
    if (items.empty() || items.size() > most_zones) {
        field.fault(fmt::format("give from 1 to {} zones in which it sets up, or else an entry line", most_zones));
        return;
    }
    for (const Field& item : items) {
        const auto found = item.pick(names, "zone");
        if (!found || !zones[*found].outline) continue;
        Zone& zone = zones[*found];
        corps.zones.push_back(*zone.outline);
        if (!zone.used[corps.side]) zone.used[corps.side] = item;
    }
    if (corps.zones.size() != items.size()) corps.zones.clear();
}

void check_apart(const Zone& first, const Zone& second) {
    if (!first.used[Side::first] || !second.used[Side::second]) return;
    if (&first == &second) {
        for (const auto& use : first.used.values)
            use->fault(fmt::format("both armies set up in {}", first.entry.key()));
    } else if (share_ground(*first.outline, *second.outline)) {
        first.entry.fault(fmt::format("it overlaps the enemy's zone {}", second.entry.key()));
        second.entry.fault(fmt::format("it overlaps the enemy's zone {}", first.entry.key()));
    }
}

bool fills(CorpsId corps, const Trace& outline, const Units& placed, const Scenario& scenario) {
    return placed.all([&](UnitId id) {
        const UnitSetUp& unit = scenario.units[id];
        return scenario.divisions[unit.division].corps != corps ||
               outline.holds(footprint(scenario, id, {unit.pose, unit.formation, unit.area}));
    });
}

}  // namespace

void read_zones(const Field& table, const ArmyEntries& entries, Scenario& scenario) {
    const auto zone_entries = named_entries(table, most_zones, "zones");
    auto zones = transformed(zone_entries,
                             [&](const Field& entry) { return Zone{entry, read_outline(entry, scenario.ground)}; });
    for (const auto& [id, entry] : entries.corps) {
        Corps& corps = scenario.corps[id];
        const Field line = entry["entry"];
        if (!line.present()) {
            read_corps_zones(entry["zones"], transformed(zone_entries, &Field::key), zones, corps);
        } else if (entry["zones"].present()) {
            entry.fault("a corps has either zones or an entry line; remove the one that you do not want");
        } else {
            corps.entry = read_edge_line(line, scenario.ground).value_or(Trace{});
            if (corps.arrives == 0) line.fault("say on which turn it enters, such as arrives = 1");
        }
    }
    for (const Zone& first : zones) {
        for (const Zone& second : zones) check_apart(first, second);
    }
}

void read_sectors(const Field& table, Side side, const Units& placed, Scenario& scenario) {
    for (const Field& entry : named_entries(table, most_sectors, "sectors")) {
        const auto outline = read_outline(entry, scenario.ground);
        Sector sector{.label = checked_label(entry), .outline = outline.value_or(Trace{})};
        const auto items = entry["corps"].items();
        if (items.empty()) entry["corps"].fault("list the corps that may fill it");
        for (const Field& item : items) sector.corps.add(pick_corps(item, side, scenario));
        if (!outline || sector.corps.empty()) continue;
        if (!sector.corps.any([&](CorpsId corps) { return fills(corps, sector.outline, placed, scenario); })) {
            std::vector<std::string> names;
            for (const CorpsId corps : sector.corps) names.push_back(scenario.corps[corps].name);
            entry.fault(fmt::format("{} is unfilled: the whole of {} must set up inside it", sector.label,
                                    listed(names, "or")));
        }
        scenario.armies[side].sectors.push_back(std::move(sector));
    }
}

}  // namespace vedette::table::loading
