// The battlefield: its tiles, field works, outlines and names.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"
#include "formats/vassal/set_up.hpp"

namespace vedette::vassal {
namespace {

using hex::Hex;

/// From a hex's middle to its corners, in the pixels of the module's board.
constexpr double tile_radius = 51;

double pixels_from(Hex hex, const Piece& piece) {
    const double right = piece.x - (74.5 + 43.48 * hex::across(hex));
    const double down = piece.y - (133 + 75.35 * hex::row_of(hex));
    return std::sqrt(right * right + down * down);
}

Hex nearest_hex(const Piece& piece, hex::HexSet among, double within) {
    Hex nearest = Hex::off;
    if (piece.window != "Main Map") return nearest;
    for (const Hex hex : among) {
        const double pixels = pixels_from(hex, piece);
        if (pixels >= within) continue;
        nearest = hex;
        within = pixels;
    }
    return nearest;
}

/// By how a tile's name begins. The rest of it gives a river's course, or the sides that have field works.
std::optional<std::string> terrain_of_tile(const std::string& name) {
    constexpr auto tiles = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"bridge", "bridge"},
        {"castle", "castle"},
        {"church", "church"},
        {"destroyed bridge", "river"},
        {"fieldworks", "clear"},
        {"forest", "forest"},
        {"frozen lake", "frozen-lake"},
        {"hill", "hill"},
        {"lake", "lake"},
        {"marsh", "marsh"},
        {"orchard", "orchard"},
        {"river ford", "ford"},
        {"river", "river"},
        {"rugged hill", "rugged-hill"},
        {"sand quarry", "sand-quarry"},
        {"tower", "tower"},
        {"town", "town"},
        {"walled farm", "walled-farm"},
        {"walled garden", "walled-garden"},
        {"windmill", "windmill"},
    });
    // That one is a tool which puts works on another tile.
    if (name == "fieldworks mother russia") return std::nullopt;
    for (const auto& [start, terrain] : tiles) {
        if (name == start || name.starts_with(std::string(start) + ' ')) return std::string(terrain);
    }
    return std::nullopt;
}

/// How a ford's own settings differ from the chart's.
std::string water_changes(const Piece& tile, const hex::Terrain& usual, SetUp& set_up) {
    const auto dice = [&](std::array<const char*, 3> names, const hex::PerArm<int>& otherwise) {
        auto lost = otherwise.values;
        for (std::size_t arm = 0; arm < names.size(); ++arm) {
            const std::string_view change = tile.properties[names[arm]];
            const auto number = number_from(change.substr(change.starts_with('-') ? 1 : 0));
            if (number && *number <= 9) lost[arm] = *number;
        }
        return lost;
    };
    std::string changes;
    const std::string_view stops = tile.properties["moveRule"];
    if (stops == "noEffect") {
        changes += "stops = false\n";
    } else if (stops == "stopNotINF") {
        changes += "stops = [\"cavalry\", \"artillery\"]\n";
    } else if (stops != "stop") {
        set_up.to_do.push_back(
            fmt::format("The water {} has the setting \"{}\", which was not understood. It stops units.",
                        whereabouts_of(tile), stops));
    }
    const auto into = dice({"INFinCC", "CAVin", "ARTinCC"}, usual.cover.melee_into);
    const auto out_of = dice({"INFout", "CAVout", "ARTout"}, usual.cover.out_of);
    if (into != usual.cover.melee_into.values)
        changes += fmt::format("into = [{}]\nfire-into = [0, {}, 0]\n", fmt::join(into, ", "), into[1]);
    if (out_of != usual.cover.out_of.values) changes += fmt::format("out-of = [{}]\n", fmt::join(out_of, ", "));
    if (tile.properties["breaksCav"] == "true") changes += "breaks-charge = true\n";
    return changes;
}

const hex::Terrain& terrain_called(const hex::Charts& charts, const std::string& name) {
    return *std::ranges::find(charts.terrain, name, &hex::Terrain::name);
}

/// They run clockwise, and from the east side on a tile that is not turned.
void add_works(const Piece& tile, const std::string& name, Ground& ground, SetUp& set_up) {
    if (name.find("fieldworks") == std::string::npos) return;
    const int sides = number_from(name.substr(name.size() - 1)).value_or(0);
    if (sides < 1 || sides > 6) {
        set_up.to_do.push_back(fmt::format("Add the field works {}: the save does not say which sides they are on.",
                                           whereabouts_of(tile)));
        return;
    }
    const int first = (tile.rotation % 6) + 6;
    for (int side = 0; side < sides; ++side) ground.works.insert(hex::clockwise(hex::Hexside::e, first + side));
}

void add_tile(const Piece& tile, std::string terrain, Hex hex, SetUp& set_up) {
    const std::string name = lower_case(tile.name);
    Ground& ground = set_up.ground[hex];
    add_works(tile, name, ground, set_up);
    // A river that can be forded looks the same as any other, and only has more settings.
    const bool wet = (name.starts_with("river") && !tile.properties["moveRule"].empty());
    if (wet && terrain == "river") terrain = "fordable-river";
    if (name.starts_with("destroyed"))
        set_up.to_do.push_back(fmt::format("The destroyed bridge {} is written as a river.", whereabouts_of(tile)));
    if (terrain == "rugged-hill" && tile.properties["Type"] == "Terrain" && tile.properties["isImpassable"] != "true") {
        set_up.to_do.push_back(fmt::format("The rugged hill {} has a special rule in the save. Here it is impassable.",
                                           whereabouts_of(tile)));
    }
    if (terrain == "clear") return;

    const auto crosses = [](const std::string& upper, const std::string& lower) {
        return (upper == "bridge" || upper == "ford") && lower.ends_with("river");
    };
    if (crosses(ground.terrain, terrain)) return;
    if (ground.terrain != "clear" && ground.terrain != terrain && !crosses(terrain, ground.terrain)) {
        set_up.to_do.push_back(fmt::format("There are two tiles {}. The {} was kept, and the {} left out.",
                                           whereabouts_of(tile), ground.terrain, terrain));
        return;
    }
    ground.changes = wet ? water_changes(tile, terrain_called(set_up.charts, terrain), set_up) : "";
    ground.terrain = std::move(terrain);
}

void add_place(const Piece& piece, Hex hex, SetUp& set_up) {
    constexpr std::size_t longest_place = 40;
    if (piece.label.empty()) return;
    if (hex != Hex::off && piece.label.size() <= longest_place) {
        std::string& place = set_up.ground[hex].place;
        if (place.empty()) place = piece.label;
        if (place == piece.label) return;
    }
    set_up.to_do.push_back(
        fmt::format("A label {} is left off the map. It reads: {}", whereabouts_of(piece), piece.label));
}

/// A loose label stands beside what it names, so as not to hide it.
Hex hex_labelled(const Piece& label, const SetUp& set_up) {
    const auto features = hex::HexSet::where([&](Hex hex) { return set_up.terrain_in(hex).name != "clear"; });
    const Hex feature = nearest_hex(label, features, 1.5 * tile_radius);
    return feature != Hex::off ? feature : hex_under(label);
}

void remark_on_rivers(SetUp& set_up) {
    std::vector<Hex> fordable;
    bool any_impassable = false;
    for (const auto& [hex, ground] : set_up.ground) {
        if (ground.terrain == "fordable-river" || ground.terrain == "ford") fordable.push_back(hex);
        any_impassable = any_impassable || set_up.terrain_in(hex).impassable;
    }
    if (fordable.empty()) return;
    const bool at_odds =
        !any_impassable && (set_up.notes.mention("impassable") || set_up.notes.mention("not fordable"));
    set_up.to_do.push_back(fmt::format(
        "The tiles in {} are set as fordable, and are written as they are set. {}", hexes_listed(fordable),
        at_odds ? "But the notes call something impassable: if it is this river, list those hexes under river."
                : "Check how the notes have that water stop units and cost dice, since some saves' tiles disagree."));
}

}  // namespace

Hex hex_under(const Piece& piece) {
    return nearest_hex(piece, hex::HexSet::all(), tile_radius);
}

std::string whereabouts_of(const Piece& piece) {
    if (const Hex hex = hex_under(piece); hex != Hex::off) return "in " + hex::name_of(hex);
    return piece.window == "Main Map" ? "beside the battlefield" : fmt::format("in the window \"{}\"", piece.window);
}

std::string hexes_listed(const std::vector<Hex>& hexes) {
    std::vector<std::string> names;
    for (const Hex hex : std::set(hexes.begin(), hexes.end())) names.push_back(hex::name_of(hex));
    return listed(names);
}

const hex::Terrain& SetUp::terrain_in(Hex hex) const {
    const auto found = ground.find(hex);
    return terrain_called(charts, found == ground.end() ? "clear" : found->second.terrain);
}

Pieces read_ground(const Pieces& pieces, SetUp& set_up) {
    // One or two may just have been dropped beside an ordinary board.
    constexpr int most_stray_tiles = 2;
    constexpr std::size_t most_colours = 20;
    constexpr std::string_view outline = "Highlight ";
    Pieces rest;
    Pieces labels;
    int stray_tiles = 0;
    for (const Piece* piece : pieces) {
        const Hex hex = hex_under(*piece);
        const auto terrain = terrain_of_tile(lower_case(piece->name));
        if (terrain && hex == Hex::off && piece->window == "Main Map") ++stray_tiles;
        if (piece->name.starts_with("Label")) {
            labels.push_back(piece);
        } else if (hex != Hex::off && terrain) {
            add_tile(*piece, *terrain, hex, set_up);
            add_place(*piece, hex, set_up);
        } else if (hex != Hex::off && piece->name.starts_with(outline) && set_up.outlines.size() < most_colours) {
            set_up.outlines[piece->name.substr(outline.size())].push_back(hex);
            add_place(*piece, hex, set_up);
        } else {
            rest.push_back(piece);
        }
    }
    if (stray_tiles > most_stray_tiles)
        throw BadFile("this battle's terrain runs past 9 rows of 13 hexes, and larger boards cannot be played");
    for (const Piece* label : labels) add_place(*label, hex_labelled(*label, set_up), set_up);
    remark_on_rivers(set_up);
    return rest;
}

std::string ground_toml(const SetUp& set_up) {
    std::map<std::string, std::vector<std::string>> map;
    std::map<std::pair<std::string, std::string>, std::string> variants;
    std::string terrain;
    std::string works;
    std::string places;
    for (const auto& [hex, ground] : set_up.ground) {
        std::string name = ground.terrain;
        if (!ground.changes.empty()) {
            const std::string next = fmt::format("{}-{}", name, variants.size() + 2);
            const auto [variant, fresh] = variants.try_emplace({name, ground.changes}, next);
            const std::string label = toml_string(set_up.terrain_in(hex).label);
            if (fresh)
                terrain +=
                    fmt::format("\n[terrain.{}]\nlike = \"{}\"\nlabel = {}\n{}", next, name, label, ground.changes);
            name = variant->second;
        }
        const std::string at = hex::name_of(hex);
        if (name != "clear") map[name].push_back(toml_string(at));
        std::vector<std::string> sides;
        sides.reserve(ground.works.size());
        for (const hex::Hexside side : ground.works) sides.push_back(toml_string(hex::hexside_names[side]));
        if (!sides.empty()) works += fmt::format("{} = [{}]\n", at, fmt::join(sides, ", "));
        if (!ground.place.empty()) places += fmt::format("{} = {}\n", at, toml_string(ground.place));
    }
    std::string text = "\n[map]\n";
    for (const auto& [name, hexes] : map) text += fmt::format("{} = [{}]\n", name, fmt::join(hexes, ", "));
    text += terrain;
    if (!works.empty()) text += "\n[works]\n" + works;
    if (!places.empty())
        text += "\n# A label that lay between hexes is put on the nearest feature.\n[places]\n" + places;
    return text;
}

}  // namespace vedette::vassal
