#include "formats/view/area/map_view.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <numeric>

#include "formats/names.hpp"
#include "formats/read/area/outlines.hpp"

namespace vedette::area {
namespace sheet_view {
namespace {

/// "×3/4".
std::string times(double factor) {
    constexpr int parts = 8;
    const auto count = static_cast<int>(factor * parts);
    const int common = std::gcd(count, parts);
    return common == parts ? fmt::format("×{}", count / parts) : fmt::format("×{}/{}", count / common, parts / common);
}

std::vector<std::string> terrain_facts(const Terrain& terrain) {
    std::vector<std::string> facts;
    const auto say = [&](bool holds, std::string fact) {
        if (holds) facts.push_back(std::move(fact));
    };
    const auto factor = [&](double value, std::string_view whose) {
        say(value != 1, fmt::format("{} {}.", whose, times(value)));
    };
    say(true, fmt::format("It costs {:g} MP to enter.", terrain.half_mp / 2.0));
    factor(terrain.assault, "An assault on it counts");
    say(terrain.woods, "Both sides are reduced in an assault into or out of it, and so are guns that fire from it.");
    factor(terrain.cavalry, "In an assault on it, the cavalry of both sides counts");
    factor(terrain.defence, "Its defenders count");
    factor(terrain.bombardment, "A bombardment of it counts");
    say(terrain.charge == 0, "It cannot be charged.");
    if (terrain.charge != 0) factor(terrain.charge, "A charge into it counts");
    say(terrain.morale != 0, fmt::format("Its defenders have +{} morale.", terrain.morale));
    say(terrain.absorbs > 0, fmt::format("It cancels {} in each combat.", counted(terrain.absorbs, "hit")));
    say(terrain.stronghold, "Its defenders are never forced to retreat.");
    say(!terrain.has_flanks, "Units in it have no flanks.");
    say(terrain.blocks_sight, "It blocks line of sight.");
    say(terrain.gun_range == 0, "Guns in it cannot bombard.");
    say(terrain.gun_range > 0 && terrain.gun_range < max_range,
        fmt::format("Guns in it have a range of {}.", counted(terrain.gun_range, "area")));
    say(terrain.open, "A charge may pass over it.");
    say(!terrain.allows_charge_out, "Cavalry cannot charge out of it.");
    say(terrain.stops_pursuit, "It stops a pursuit.");
    say(terrain.allows_square, "Infantry may form square in it.");
    say(terrain.allows_combined_arms, "Combined arms count against it.");
    say(!terrain.allows_extension, "A line cannot be extended from it.");
    return facts;
}

Json sheet_point(const Map& map, Point point) {
    return Json::array({point.x - map.south_west.x, map.north_east.y - point.y});
}

Json sheet_points(const Map& map, const std::vector<Point>& points) {
    Json list = Json::array();
    for (const Point point : points) list.push_back(sheet_point(map, point));
    return list;
}

Json ground_json(const Map& map, const Ground& ground) {
    Json json;
    json["area"] = ground.name;
    if (!ground.place.empty()) json["place"] = ground.place;
    json["centre"] = sheet_point(map, ground.centre);
    json["outline"] = sheet_points(map, ground.outline);
    json["terrain"] = map.terrain[ground.terrain].name;
    json["rise"] = ground.rise;
    json["exposed"] = ground.exposed;
    const Stacking& limits = map.stacking[ground.stacking];
    Json& stacking = json["stacking"];
    stacking["name"] = limits.name;
    stacking["sp"] = limits.most_sp;
    stacking["long"] = limits.most_long;
    stacking["dense"] = limits.dense_at;
    return json;
}

Json border_json(const Map& map, Area from, const Link& link) {
    const Ground& a = map.areas[from];
    const Ground& b = map.areas[link.to];
    const bool by_ford = from == map.ford.area || link.to == map.ford.area;
    Json json;
    json["a"] = a.name;
    json["b"] = b.name;
    json["line"] = by_ford ? Json::array() : sheet_points(map, shared_line(a, b));
    json["look"] = map.edge_kinds[link.kind].look;
    json["label"] = map.edge_kinds[link.kind].label;
    json["road"] = link.road;
    if (link.slope != Slope::level) json["high"] = link.slope == Slope::up ? b.name : a.name;
    return json;
}

}  // namespace
}  // namespace sheet_view

Json sheet_json(const Map& map) {
    Json sheet;
    sheet["width"] = map.north_east.x - map.south_west.x;
    sheet["height"] = map.north_east.y - map.south_west.y;
    Json& areas = sheet["areas"] = Json::array();
    Json& borders = sheet["borders"] = Json::array();
    for (const Area area : map.areas.ids()) {
        areas.push_back(sheet_view::ground_json(map, map.areas[area]));
        for (const Link& link : map.areas[area].links) {
            if (area < link.to) borders.push_back(sheet_view::border_json(map, area, link));
        }
    }
    for (const Terrain& terrain : map.terrain) {
        sheet["terrain"][terrain.name] = {
            {"label", terrain.label}, {"look", terrain.look}, {"facts", sheet_view::terrain_facts(terrain)}};
    }
    return sheet;
}

}  // namespace vedette::area
