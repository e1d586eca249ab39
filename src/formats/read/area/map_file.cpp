#include "formats/read/area/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/read/area/outlines.hpp"

namespace vedette::area::loading {
namespace {

Point read_point(const Field& field) {
    constexpr int farthest = 100'000;
    const auto items = field.items();
    if (items.size() == 2) return {items[0].number(-farthest, farthest), items[1].number(-farthest, farthest)};
    field.fault("give a point as [east, north], in whole metres");
    return {};
}

std::vector<Point> read_outline(const Field& field) {
    constexpr std::size_t most_corners = 100;
    const auto items = field.items();
    if (field.present() && (items.size() < 3 || items.size() > most_corners)) {
        field.fault(fmt::format("an outline is a list of 3 to {} points", most_corners));
        return {};
    }
    return transformed(items, read_point);
}

/// The place in `chart` of the entry that the field names, or else of the one called `usual`.
template <class Entry>
std::uint8_t read_entry(const Field& field, const std::vector<Entry>& chart, std::string_view kind, const char* usual) {
    const bool numbered = field.present() && !field.is_text();
    const std::string name = numbered ? std::to_string(field.number(0, 99)) : field.present() ? field.word() : usual;
    const auto found = std::ranges::find(chart, name, &Entry::name);
    if (found != chart.end()) return found - chart.begin();
    // A chart with a nameless entry was missing, and has been reported.
    if (!chart.front().name.empty()) field.unknown(kind, name.empty() ? " " : name, names_in(chart));
    return 0;
}

class MapReader {
public:
    MapReader(const Field& root, NameRegister& names)
        : field_(root["map"]), names_(&names), map_(read_map_charts(root)) {}

    Map read(const ScenarioInfo& info) && {
        map_.south_west = read_point(field_["south-west"]);
        map_.north_east = read_point(field_["north-east"]);
        open_edge_ = read_entry(field_["usual-edge"], map_.edge_kinds, "kind of edge", "open");
        bridge_edge_ = read_entry(field_["crossing-edge"], map_.edge_kinds, "kind of edge", "bridge");
        // One id is `none`, and one is kept for the ford.
        const auto lines = entries_up_to(field_["areas"], max_areas - 2, "areas");
        if (lines.size() < 2) field_["areas"].fault("a map needs at least two areas");
        for (const Field& line : lines) read_ground(line);
        each_area(lines, &MapReader::read_neighbours);
        each_area(lines, &MapReader::check_both_sides);
        for (const Field& kind : field_["edges"].entries()) read_edges(kind);
        for (const Field& slope : field_["slopes"].entries()) read_slope(slope);
        for (const Field& crossing : entries_up_to(field_["crossings"], max_crossings - 1, "crossings")) {
            read_crossing(crossing);
        }
        for (const Field& road : field_["roads"].entries()) read_road(road);
        for (const Field& name : entries_up_to(field_["names"], most_names, "names")) read_edge_name(name);
        if (drawable_ && !lines.empty()) draw_outlines(map_);
        if (field_["ford"].present()) read_ford(field_["ford"], info);
        for (const Field& works : field_["works"].entries()) read_works(works);
        each_area(lines, &MapReader::read_facings);
        map_.survey();
        check_connected(lines);
        return std::move(map_);
    }

private:
    using Ends = std::pair<Area, Area>;
    static constexpr std::size_t most_names = 64;

    void each_area(const std::vector<Field>& lines, void (MapReader::*read)(const Field&, Area)) {
        for (std::size_t i = 0; i < lines.size(); ++i) (this->*read)(lines[i], static_cast<Area>(i + 1));
    }

    [[nodiscard]] const std::string& name(Area area) const { return map_.areas[area].name; }

    /// They must be adjacent.
    Link& link(Area from, Area to) { return *std::ranges::find(map_.areas[from].links, to, &Link::to); }

    void read_ground(const Field& line) {
        names_->claim(key_of(line), "an area");
        Ground ground{.name = line.key(),
                      .place = line["place"].text(""),
                      .centre = read_point(line["at"]),
                      .outline = read_outline(line["outline"]),
                      .terrain = read_entry(line["terrain"], map_.terrain, "terrain", "clear"),
                      .stacking = read_entry(line["stacking"], map_.stacking, "stacking value", "1"),
                      .rise = line["rise"].flag(),
                      .exposed = line["exposed"].flag(),
                      .map_edge = line["edge"].flag()};
        const auto [x, y] = ground.centre;
        const Area twin =
            map_.areas.ids().where([&](Area id) { return map_.areas[id].centre == ground.centre; }).first();
        if (x <= map_.south_west.x || x >= map_.north_east.x || y <= map_.south_west.y || y >= map_.north_east.y) {
            line["at"].fault("this must lie inside the sheet, between the map's south-west and north-east corners");
            drawable_ = false;
        } else if (twin != Area::none) {
            line["at"].fault(fmt::format("{} has the same centre", name(twin)));
            drawable_ = false;
        }
        map_.areas.add(std::move(ground));
    }

    void read_neighbours(const Field& line, Area area) {
        for (const Word& word : words_in(line["next"])) {
            const Area to = area_called(word, map_);
            if (to == area) {
                word.field.fault("an area cannot be its own neighbour");
            } else if (map_.link(area, to) != nullptr) {
                word.field.fault(fmt::format("{} is listed twice", word.text));
            } else if (to != Area::none) {
                map_.areas[area].links.push_back({.to = to, .kind = open_edge_});
            }
        }
    }

    void check_both_sides(const Field& line, Area area) {
        for (const Link& way : map_.areas[area].links) {
            if (map_.link(way.to, area) != nullptr) continue;
            line["next"].fault(
                fmt::format("one-sided adjacency: {0} lists {1} as a neighbour, but {1} does not list {0}", name(area),
                            name(way.to)));
            map_.areas[way.to].links.push_back({.to = area, .kind = way.kind});
        }
    }

    /// Whether both are known and adjacent.
    [[nodiscard]] bool adjacent(const Field& field, Area a, Area b, std::string_view lead_in = "") const {
        if (a == Area::none || b == Area::none) return false;
        if (map_.link(a, b) != nullptr) return true;
        field.fault(fmt::format("{}{} and {} are not neighbours", lead_in, name(a), name(b)));
        return false;
    }

    [[nodiscard]] std::optional<Ends> read_ends(const Word& word) const {
        const std::size_t stroke = word.text.find('/');
        if (stroke == std::string::npos || stroke == 0 || stroke + 1 == word.text.size()) {
            if (!word.text.empty())
                word.field.fault(fmt::format("\"{}\" is not an edge; write one as 084/101", word.text));
            return std::nullopt;
        }
        const Area a = area_called({word.text.substr(0, stroke), word.field}, map_);
        const Area b = area_called({word.text.substr(stroke + 1), word.field}, map_);
        if (!adjacent(word.field, a, b)) return std::nullopt;
        return Ends{a, b};
    }

    void read_edges(const Field& list) {
        const auto kind = list.pick_key(names_in(map_.edge_kinds), "kind of edge");
        for (const Word& word : words_in(list)) {
            const auto ends = read_ends(word);
            if (!ends || !kind) continue;
            const auto [a, b] = *ends;
            if (link(a, b).kind != open_edge_) word.field.fault(fmt::format("{} is given a kind twice", word.text));
            link(a, b).kind = link(b, a).kind = *kind;
        }
    }

    void read_slope(const Field& field) {
        const Area top = area_called(word_in(field["top"]), map_);
        const bool hinders = field["hinders-movement"].flag(true);
        const auto feet = words_in(field["down-to"]);
        if (feet.empty()) field["down-to"].fault("list the neighbours at the foot of the slope");
        for (const Word& word : feet) {
            const Area foot = area_called(word, map_);
            if (!adjacent(word.field, top, foot)) continue;
            if (link(top, foot).slope != Slope::level) {
                word.field.fault(fmt::format("{}/{} is given a slope twice", name(top), name(foot)));
            }
            link(top, foot).slope = Slope::down;
            link(foot, top).slope = Slope::up;
            link(top, foot).slope_hinders_movement = link(foot, top).slope_hinders_movement = hinders;
        }
    }

    void read_works(const Field& field) {
        const Area area = area_called(word_in(field["area"]), map_);
        const auto kind = field["kind"].pick(names_in(map_.works), "kind of works");
        Areas front;
        for (const Word& word : words_in(field["front"])) {
            if (const Area next = area_called(word, map_); adjacent(word.field, area, next)) front.add(next);
        }
        if (area == Area::none || !kind) return;
        Ground& ground = map_.areas[area];
        if (!ground.works_front.empty()) field["area"].fault(fmt::format("{} is given works twice", ground.name));
        if (!field["front"].present()) {
            for (const Link& way : ground.links) front.add(way.to);
        } else if (words_in(field["front"]).empty()) {
            field["front"].fault("list the neighbours that they face, or leave this out for works that face all round");
        }
        ground.works = *kind;
        ground.works_front = front;
    }

    void read_edge_name(const Field& field) {
        std::string text = field["text"].text();
        if (const auto ends = read_ends(word_in(field["along"])))
            map_.edge_names.push_back({std::move(text), ends->first, ends->second});
    }

    [[nodiscard]] std::optional<Ends> read_banks(const Field& field) const {
        const auto ends = read_ends(word_in(field));
        if (ends && !map_.edge_kinds[map_.link(ends->first, ends->second)->kind].river) {
            field.fault("no river runs between these areas");
        }
        return ends;
    }

    void read_crossing(const Field& field) {
        names_->claim(key_of(field), "a crossing");
        const auto [a, b] = read_ends(word_in(field["between"])).value_or(Ends{});
        const Field edge = field["edge"];
        const std::uint8_t own = edge.present() ? read_entry(edge, map_.edge_kinds, "kind of edge", "") : 0;
        if (a != Area::none) {
            const bool over_river = map_.edge_kinds[link(a, b).kind].river;
            const bool over_nothing = !over_river && !map_.edge_kinds[link(a, b).kind].water;
            if (over_nothing) field["between"].fault("no river or stream runs between these areas");
            link(a, b).bridge_kind = link(b, a).bridge_kind =
                edge.present()               ? own
                : over_river || over_nothing ? bridge_edge_
                                             : read_entry(edge, map_.edge_kinds, "kind of edge", "stream-bridge");
        }
        map_.crossings.add({.name = field.key(),
                            .label = field["label"].text(field.key()),
                            .pontoon = field["pontoon"].flag(),
                            .a = a,
                            .b = b,
                            .hits_to_destroy = field["hits"].number(1, 9, 1)});
    }

    [[nodiscard]] bool bridged(Area a, Area b) const {
        return map_.crossings.ids().any(
            [&](Crossing id) { return Areas{map_.crossings[id].a, map_.crossings[id].b} == Areas{a, b}; });
    }

    void read_road(const Field& field) {
        const auto words = words_in(field);
        if (words.size() < 2) field.fault("a road lists two or more areas, in order");
        Area from = Area::none;
        for (const Word& word : words) {
            const Area to = area_called(word, map_);
            if (adjacent(word.field, from, to, "broken road: ")) {
                const EdgeKind& edge = map_.edge_kinds[link(from, to).kind];
                if (!edge.half_mp[Gait::foot] && !bridged(from, to)) {
                    word.field.fault(fmt::format("broken road: nothing carries it over the {} between {} and {}",
                                                 edge.name, name(from), name(to)));
                }
                link(from, to).road = link(to, from).road = true;
            }
            from = to;
        }
    }

    void read_ford(const Field& field, const ScenarioInfo& info) {
        const Word id = field["name"].present() ? word_in(field["name"]) : Word{"ford", field};
        names_->claim(id, "the ford");
        const Field town = field["in-need-without"];
        Ford ford{.side = field["side"].choice(info.sides, "side"),
                  .found_on = field["found-on"].number(1, 6),
                  .town = town.present() ? area_called(word_in(town), map_) : Area::none,
                  .half_mp_to_leave = read_half_mp(field["mp-to-leave"], 1, 4),
                  .gun_lost_on = field["gun-lost-on"].number(1, 7, 7)};
        ford.found_in_need_on = field["found-in-need-on"].number(1, 6, ford.found_on);
        Ground ground{.name = id.text,
                      .place = field["place"].text(""),
                      .terrain = read_entry(field["terrain"], map_.terrain, "terrain", "ford"),
                      .stacking = read_entry(field["stacking"], map_.stacking, "stacking value", "1")};
        const std::uint8_t kind = read_entry(field["edge"], map_.edge_kinds, "kind of edge", "ford");
        const auto banks = read_banks(field["between"]);
        if (!banks) return;
        const auto line = shared_line(map_.areas[banks->first], map_.areas[banks->second]);
        ground.centre = halfway(line[(line.size() - 1) / 2], line[line.size() / 2]);
        ford.area = map_.areas.add(std::move(ground));
        for (const Area bank : {banks->first, banks->second}) {
            map_.areas[ford.area].links.push_back({.to = bank, .kind = kind});
            // Facing the far bank puts the ford in front, and means something before it is found.
            map_.areas[bank].links.push_back({.to = ford.area, .kind = kind, .may_be_faced = false});
        }
        map_.ford = ford;
    }

    void read_facings(const Field& line, Area area) {
        for (const Word& word : words_in(line["cannot-face"])) {
            const Area to = area_called(word, map_);
            if (adjacent(word.field, area, to)) link(area, to).may_be_faced = false;
        }
        const auto& links = map_.areas[area].links;
        if (links.empty()) {
            line["next"].fault("an area needs at least one neighbour");
        } else if (std::ranges::none_of(links, &Link::may_be_faced)) {
            line["cannot-face"].fault("a long counter here could face nowhere; leave it one neighbour");
        }
        line["next"].over_limit(links.size(), max_neighbours, "neighbours, counting a ford");
    }

    void check_connected(const std::vector<Field>& lines) const {
        constexpr int out_of_reach = 255;
        const Areas linked = map_.areas.ids().where([&](Area id) { return !map_.areas[id].links.empty(); });
        for (const Area from : linked) {
            const Area to = linked.where([&](Area id) { return map_.distance(from, id) == out_of_reach; }).first();
            if (to == Area::none || to == map_.ford.area) continue;
            lines[static_cast<std::size_t>(to) - 1].fault(
                fmt::format("no chain of fewer than {} neighbours leads here from {}", out_of_reach, name(from)));
            return;
        }
    }

    Field field_;
    NameRegister* names_;
    Map map_;
    std::uint8_t open_edge_ = 0;
    std::uint8_t bridge_edge_ = 0;
    bool drawable_ = true;
};

}  // namespace

Map read_map(const Field& root, const ScenarioInfo& info, NameRegister& names) {
    return MapReader(root, names).read(info);
}

}  // namespace vedette::area::loading
