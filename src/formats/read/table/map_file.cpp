#include "formats/read/table/parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/table/scenario.hpp"

namespace vedette::table::loading {
namespace {

constexpr std::size_t most_features = 64;
constexpr double least_table = 12;
constexpr double most_boards_across = 26;
constexpr Table<Cover, std::string_view, 3> cover_words{{"none", "light", "heavy"}};

void read_size(const Field& map, Ground& ground) {
    // After a fault the table is as large as can be, or every point would be reported too.
    const auto width = read_inches(map["width"], least_table, max_table);
    ground.width = width.value_or(max_table);
    ground.depth = read_inches(map["depth"], least_table, max_table).value_or(max_table);
    ground.board = read_inches(map["board"], least_table, max_table).value_or(max_table);
    if (width && *width > most_boards_across * ground.board) {
        map["board"].fault(fmt::format("the limit is {} boards across, one for each letter", most_boards_across));
    }
}

Area read_area_kind(const Field& entry) {
    return {.look = entry["look"].one_of({"village", "castle", "wood"}, "look"),
            .cover = entry["cover"].choice(cover_words, "cover"),
            .melee_bonus = entry["melee"].number(0, 9),
            .infantry_only = entry["infantry-only"].flag()};
}

void read_areas(const Field& root, Ground& ground) {
    const auto kind_entries = named_entries(root["area-kinds"], most_features, "kinds of area");
    const std::vector<Area> kinds = transformed(kind_entries, read_area_kind);
    const auto entries = named_entries(root["map"]["areas"], max_areas - 1, "areas");
    for (const Field& entry : entries) {
        const auto kind = entry["kind"].pick(transformed(kind_entries, &Field::key), "kind of area");
        Area area = kind ? kinds[*kind] : Area{};
        area.name = entry.key();
        area.label = checked_label(entry);
        area.box = read_box(entry, ground).value_or(Box{});
        ground.areas.add(std::move(area));
    }
    for (const Field& entry : entries) {
        const Area& area = ground.areas[ground.areas.named(entry.key())];
        for (const AreaId id : ground.areas.ids()) {
            const Area& other = ground.areas[id];
            if (&other == &area || !area.box.near(other.box, -slack)) continue;
            entry.fault(fmt::format("it overlaps the area {}", other.name));
            break;
        }
    }
}

void read_hills(const Field& table, Ground& ground) {
    for (const Field& entry : named_entries(table, most_features, "hills")) {
        const auto outline = read_outline(entry, ground);
        Hill hill{
            {checked_label(entry), outline.value_or(Trace{})}, entry["level"].number(1, 2, 1), entry["steep"].flag()};
        if (outline) ground.hills.push_back(std::move(hill));
    }
}

std::vector<Feature> read_features(const Field& table, const Ground& ground, std::size_t most, bool closed) {
    std::vector<Feature> features;
    for (const Field& entry : named_entries(table, most, table.key())) {
        std::string label = checked_label(entry);
        if (auto trace = closed ? read_outline(entry, ground) : read_line(entry["points"], ground)) {
            features.push_back({std::move(label), std::move(*trace)});
        }
    }
    return features;
}

/// Done before the survey, whose time grows with the square of these counts and more.
void limit_corners(const Field& map, Ground& ground) {
    std::size_t on_roads = 0;
    for (const Feature& road : ground.roads) on_roads += road.trace.points().size();
    if (map["roads"].over_limit(on_roads, max_waypoints, "points in all the roads")) ground.roads.clear();
    std::size_t corners = 4 * static_cast<std::size_t>(ground.areas.ids().size());
    for (const Feature& pond : ground.ponds) corners += pond.trace.points().size();
    for (const Hill& hill : ground.hills) corners += hill.steep ? hill.trace.points().size() : 0;
    if (map.over_limit(corners, max_waypoints, "corners in all the areas, ponds and steep hills")) {
        ground.ponds.clear();
        ground.hills.clear();
    }
}

void add_bridges(Point a, Point b, Ground& ground) {
    for (const Feature& stream : ground.streams) {
        for (std::size_t i = 0; i < stream.trace.segments() && ground.bridges.size() <= max_waypoints; ++i) {
            const auto share = crossing(a, b, stream.trace.start(i), stream.trace.end(i));
            if (!share) continue;
            const Point at = rounded(a + ((b - a) * *share));
            if (std::ranges::none_of(ground.bridges, [&](Point known) { return distance(known, at) < 1; })) {
                ground.bridges.push_back(at);
            }
        }
    }
}

}  // namespace

Ground read_ground(const Field& root) {
    const Field map = root["map"];
    Ground ground;
    read_size(map, ground);
    read_areas(root, ground);
    read_hills(map["hills"], ground);
    ground.ponds = read_features(map["ponds"], ground, most_features, true);
    ground.streams = read_features(map["streams"], ground, most_features, false);
    ground.brooks = read_features(map["brooks"], ground, max_brooks - 1, false);
    ground.roads = read_features(map["roads"], ground, most_features, false);
    ground.bridges_help = map["bridges-help"].flag();
    limit_corners(map, ground);
    for (const Feature& road : ground.roads) {
        for (std::size_t i = 0; i < road.trace.segments(); ++i) {
            add_bridges(road.trace.start(i), road.trace.end(i), ground);
        }
    }
    map["roads"].over_limit(ground.bridges.size(), max_waypoints, "bridges");
    if (!ground.survey()) {
        map["roads"].fault(fmt::format("the limit is {} bends, ends and junctions in all the roads", max_waypoints));
    }
    return ground;
}

}  // namespace vedette::table::loading
