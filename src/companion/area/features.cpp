#include "companion/area/features.hpp"

#include <algorithm>

namespace vedette::area {
namespace {

template <class Entry, class Test>
std::vector<Entry> used_in(const Map& map, const std::vector<Entry>& chart, Test has) {
    std::vector<Entry> used;
    for (std::size_t entry = 0; entry < chart.size(); ++entry) {
        if (map.areas.ids().any([&](Area id) { return has(map.areas[id], entry); })) used.push_back(chart[entry]);
    }
    return used;
}

}  // namespace

std::vector<Terrain> terrain_used(const Map& map) {
    return used_in(map, map.terrain, [](const Ground& ground, std::size_t entry) { return ground.terrain == entry; });
}

std::vector<EdgeKind> edges_used(const Map& map) {
    return used_in(map, map.edge_kinds, [](const Ground& ground, std::size_t entry) {
        return std::ranges::any_of(ground.links, [&](const Link& link) {
            return link.kind == entry || (!link.crossings.empty() && link.bridge_kind == entry);
        });
    });
}

std::vector<Works> works_used(const Map& map) {
    return used_in(map, map.works, [](const Ground& ground, std::size_t entry) {
        return !ground.works_front.empty() && ground.works == entry;
    });
}

bool has_town_to_invest(const Map& map) {
    return std::ranges::any_of(terrain_used(map), &Terrain::can_be_invested);
}

bool has_exposed_bank(const Map& map) {
    return map.areas.ids().any([&](Area id) { return map.areas[id].exposed; });
}

}  // namespace vedette::area
