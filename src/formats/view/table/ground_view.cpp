#include <fmt/format.h>

#include "formats/view/table/parts.hpp"

namespace vedette::table {
namespace {

JsonObject ground_line(const Feature& feature) {
    return {{"label", feature.label}, {"points", trace_json(feature.trace)}};
}

JsonObject ground_area(const Area& area) {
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

JsonList points_json(std::span<const Point> points) {
    return list_of(points, coordinates);
}

JsonList trace_json(const Trace& trace) {
    return points_json(trace.points());
}

JsonObject ground_json(const Ground& ground) {
    JsonList hills;
    // Lower ground first, so that it is drawn under the higher.
    for (const int level : {1, 2}) {
        for (const Hill& hill : ground.hills) {
            if (hill.level == level) hills.add(ground_line(hill).add("level", level).add("steep", hill.steep));
        }
    }
    JsonList areas;
    for (const AreaId id : ground.areas.ids()) areas.add(ground_area(ground.areas[id]));
    return {{"width", ground.width},
            {"depth", ground.depth},
            {"board", ground.board},
            {"hills", hills},
            {"areas", areas},
            {"ponds", list_of(ground.ponds, ground_line)},
            {"streams", list_of(ground.streams, ground_line)},
            {"brooks", list_of(ground.brooks, ground_line)},
            {"roads", list_of(ground.roads, ground_line)},
            {"bridges", points_json(ground.bridges)}};
}

}  // namespace vedette::table
