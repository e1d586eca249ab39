#include "formats/view/table/ground_view.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace vedette::table {
namespace {

Json ground_line(const Feature& feature) {
    return {{"label", feature.label}, {"points", points_json(feature.trace.points())}};
}

Json ground_lines(const std::vector<Feature>& features) {
    Json lines = Json::array();
    for (const Feature& feature : features) lines.push_back(ground_line(feature));
    return lines;
}

Json ground_area(const Area& area) {
    std::vector<std::string> facts{"Holds one battalion as its garrison"};
    if (area.cover != Cover::none) {
        facts.push_back(fmt::format("{} cover for the garrison", area.cover == Cover::heavy ? "Heavy" : "Light"));
    }
    if (area.melee_bonus != 0) facts.push_back(fmt::format("{:+} to the garrison in melee", area.melee_bonus));
    facts.emplace_back(area.infantry_only ? "Infantry only, at half speed"
                                          : "Infantry at half speed; cavalry and guns by road only");
    return {{"id", area.name},
            {"label", area.label},
            {"look", area.look},
            {"points", points_json(area.shape)},
            {"facts", facts}};
}

}  // namespace

std::array<double, 2> coordinates(Point point) {
    const Point stored = rounded(point);
    return {stored.x, stored.y};
}

Json point_json(Point point) {
    return coordinates(point);
}

void write_points(JsonWriter& out, std::string_view name, std::span<const Point> points) {
    out.list(name, [&] {
        for (const Point point : points) out.value(coordinates(point));
    });
}

Json points_json(std::span<const Point> points) {
    Json list = Json::array();
    for (const Point point : points) list.push_back(point_json(point));
    return list;
}

Json ground_json(const Ground& ground) {
    Json hills = Json::array();
    // Lower ground first, so that it is drawn under the higher.
    for (const int level : {1, 2}) {
        for (const Hill& hill : ground.hills) {
            if (hill.level != level) continue;
            hills.push_back(ground_line(hill));
            hills.back()["level"] = hill.level;
            hills.back()["steep"] = hill.steep;
        }
    }
    Json areas = Json::array();
    for (const AreaId id : ground.areas.ids()) areas.push_back(ground_area(ground.areas[id]));
    return {{"width", ground.width},
            {"depth", ground.depth},
            {"board", ground.board},
            {"hills", hills},
            {"areas", areas},
            {"ponds", ground_lines(ground.ponds)},
            {"streams", ground_lines(ground.streams)},
            {"brooks", ground_lines(ground.brooks)},
            {"roads", ground_lines(ground.roads)},
            {"bridges", points_json(ground.bridges)}};
}

}  // namespace vedette::table
