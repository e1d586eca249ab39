#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/phrasing.hpp"
#include "formats/read/area/outlines.hpp"
#include "formats/view/area/parts.hpp"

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
    say(terrain.can_be_invested,
        "With long enemy infantry in two areas in contact, attacks on it have +1 to hit, and only infantry can hold "
        "it.");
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

JsonObject works_json(const Map& map, const Ground& ground) {
    const Works& works = map.works[ground.works];
    std::vector<std::string> front;
    for (const Area area : ground.works_front) front.push_back(map.areas[area].name);
    std::vector<std::string> facts{
        ground.works_front == ground.neighbours
            ? "The works face all round."
            : fmt::format("The works face {}, and are no cover from elsewhere.", listed(front))};
    const auto factor = [&](double value, std::string_view attack) {
        if (value != 1) facts.push_back(fmt::format("{} over their front counts {}.", attack, times(value)));
    };
    factor(works.assault, "An assault");
    factor(works.bombardment, "A bombardment");
    if (works.charge == 0) facts.emplace_back("Their front cannot be charged.");
    if (works.charge != 0) factor(works.charge, "A charge");
    if (works.morale > 0)
        facts.push_back(fmt::format("Their defenders have +{} morale if the whole attack is frontal.", works.morale));
    if (works.absorbs > 0)
        facts.push_back(fmt::format("They cancel {} if the whole attack is frontal.", counted(works.absorbs, "hit")));
    return {{"label", works.label}, {"look", works.look}, {"front", front}, {"facts", facts}};
}

JsonList sheet_point(const Map& map, Point point) {
    return {point.x - map.south_west.x, map.north_east.y - point.y};
}

JsonList sheet_points(const Map& map, const std::vector<Point>& points) {
    return list_of(points, [&](Point point) { return sheet_point(map, point); });
}

JsonObject ground_json(const Map& map, const Ground& ground) {
    const Stacking& limits = map.stacking[ground.stacking];
    JsonObject json{
        {"area", ground.name},
        {"centre", sheet_point(map, ground.centre)},
        {"outline", sheet_points(map, ground.outline)},
        {"terrain", map.terrain[ground.terrain].name},
        {"rise", ground.rise},
        {"exposed", ground.exposed},
        {"stacking",
         {{"name", limits.name}, {"sp", limits.most_sp}, {"long", limits.most_long}, {"dense", limits.dense_at}}}};
    if (!ground.place.empty()) json.add("place", ground.place);
    if (!ground.works_front.empty()) json.add("works", works_json(map, ground));
    return json;
}

JsonObject border_json(const Map& map, Area from, const Link& link) {
    const Ground& a = map.areas[from];
    const Ground& b = map.areas[link.to];
    const bool by_ford = from == map.ford.area || link.to == map.ford.area;
    JsonObject json{{"a", a.name},
                    {"b", b.name},
                    {"line", by_ford ? JsonList() : sheet_points(map, shared_line(a, b))},
                    {"look", map.edge_kinds[link.kind].look},
                    {"label", map.edge_kinds[link.kind].label},
                    {"road", link.road}};
    if (link.slope != Slope::level) json.add("high", link.slope == Slope::up ? b.name : a.name);
    const auto name = std::ranges::find_if(
        map.edge_names, [&](const EdgeName& each) { return Areas{each.a, each.b} == Areas{from, link.to}; });
    if (name != map.edge_names.end()) json.add("name", name->text);
    return json;
}

}  // namespace
}  // namespace sheet_view

JsonObject sheet_json(const Map& map) {
    JsonList areas;
    JsonList borders;
    for (const Area area : map.areas.ids()) {
        areas.add(sheet_view::ground_json(map, map.areas[area]));
        for (const Link& link : map.areas[area].links) {
            if (area < link.to) borders.add(sheet_view::border_json(map, area, link));
        }
    }
    JsonObject terrains;
    for (const Terrain& terrain : map.terrain) {
        terrains.add(terrain.name,
                     {{"label", terrain.label}, {"look", terrain.look}, {"facts", sheet_view::terrain_facts(terrain)}});
    }
    return {{"width", map.north_east.x - map.south_west.x},
            {"height", map.north_east.y - map.south_west.y},
            {"areas", areas},
            {"borders", borders},
            {"terrain", terrains}};
}

}  // namespace vedette::area
