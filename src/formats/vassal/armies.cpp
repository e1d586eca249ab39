// The units and leaders.
#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"
#include "formats/vassal/set_up.hpp"

namespace vedette::vassal {
namespace {

using hex::Hex;

std::set<std::string> words_in_name(std::string name) {
    std::ranges::replace_if(name, [](char letter) { return letter == '-' || letter == '(' || letter == ')'; }, ' ');
    const std::vector<std::string> words = words_of(name);
    return {words.begin(), words.end()};
}

/// The module's names are longer than ours, and not all in one order: "Russian Light Guard Infantry" is
/// `russian-guard-light`, and "French Light Lancer Cavalry" is `french-lancer`.
std::set<std::string> telling_words(const std::string& name) {
    std::set<std::string> words = words_in_name(name);
    if (words.erase("rifle") > 0) words.insert("rifles");
    for (const char* enough : {"conscript", "cossack", "cuirassier", "grenzer", "lancer", "rifles"}) {
        if (!words.contains(enough)) continue;
        for (const char* implied : {"cavalry", "heavy", "light", "line"}) words.erase(implied);
    }
    words.erase("infantry");
    return words;
}

bool is_leader(const Piece& piece) {
    return piece.properties["Type"] == "Leader" || piece.name.ends_with(" Leader");
}

/// A player may give any piece to either side.
Side side_of(const Piece& piece) {
    const std::string_view side = piece.properties["Side"];
    if (side == "French" || side == "Allies") return side == "French" ? french_side : allied_side;
    return piece.properties["Army"] == "French" || piece.name.starts_with("French") ? french_side : allied_side;
}

class ArmyReader {
public:
    explicit ArmyReader(SetUp& set_up) : set_up_(set_up) {
        for (const hex::UnitType& type : set_up.charts.unit_types) types_.emplace(words_in_name(type.name), &type);
    }

    /// False if it is no unit or leader that is known.
    bool add(const Piece& piece) {
        const auto type = types_.find(telling_words(piece.name));
        if (type == types_.end() && !is_leader(piece)) return false;
        const Hex hex = hex_under(piece);
        if (hex == Hex::off && piece.window == "Main Map") {
            leave_out(piece, "it may have been lost, or have left the field, or be yet to come");
        } else if (hex != Hex::off && is_held_by(enemy_of(side_of(piece)), hex)) {
            leave_out(piece, "the other army has a piece there");
        } else if (hex != Hex::off && set_up_.terrain_in(hex).impassable) {
            leave_out(piece, "that hex is impassable");
        } else if (type == types_.end()) {
            add_leader(piece, hex);
        } else {
            add_unit(piece, *type->second, hex);
        }
        return true;
    }

    void remark() const {
        for (const auto& [label, hexes] : labelled_) {
            set_up_.to_do.push_back(fmt::format(
                R"(The save writes "{}" on the troops in {}. See whether the notes give them another type.)", label,
                hexes_listed(hexes)));
        }
        if (!nameless_.empty()) {
            set_up_.to_do.push_back(fmt::format("The save gives no name for the leader in {}, who is called General.",
                                                hexes_listed(nameless_)));
        }
        if (!uncounted_.empty()) {
            set_up_.to_do.push_back(fmt::format("The blocks in {} could not be read, and are written at full strength.",
                                                hexes_listed(uncounted_)));
        }
    }

private:
    [[nodiscard]] bool is_held_by(Side side, Hex hex) const {
        return set_up_.armies[side].units.contains(hex) || set_up_.armies[side].leaders.contains(hex);
    }

    void leave_out(const Piece& piece, std::string_view why) {
        set_up_.to_do.push_back(fmt::format("The {} {} is left out: {}.", piece.name, whereabouts_of(piece), why));
    }

    void add_leader(const Piece& piece, Hex hex) {
        SavedArmy& army = set_up_.armies[side_of(piece)];
        // A few have a piece of their own, which bears the name.
        const bool nameless = piece.label.empty() && (piece.name.empty() || piece.name.ends_with(" Leader"));
        const std::string name = nameless ? "General" : piece.label.empty() ? piece.name : piece.label;
        if (hex == Hex::off) return army.reserve_leaders.push_back(name);
        if (!army.leaders.try_emplace(hex, name).second) return leave_out(piece, "another leader is there");
        if (nameless) nameless_.push_back(hex);
    }

    void add_unit(const Piece& piece, const hex::UnitType& type, Hex hex) {
        SavedArmy& army = set_up_.armies[side_of(piece)];
        const std::optional<int> blocks = number_from(piece.properties["Strength"]);
        if (blocks == 0) return leave_out(piece, "it has no blocks left");
        const bool legible = blocks && *blocks <= hex::max_blocks;
        SavedUnit unit{&type, legible ? *blocks : type.blocks};
        if (hex == Hex::off) {
            constexpr int most_alike = 20;
            if (army.reserve_units[type.name] == most_alike)
                return leave_out(piece, "too many of its type wait already");
            ++army.reserve_units[type.name];
            if (unit.blocks != type.blocks) {
                set_up_.to_do.push_back(fmt::format("The {} {} is written at full strength, where the save has {}.",
                                                    piece.name, whereabouts_of(piece), unit.blocks));
            }
            return;
        }
        const hex::Terrain& terrain = set_up_.terrain_in(hex);
        if (type.arm == hex::Arm::artillery && terrain.closed_to_artillery)
            return leave_out(piece, "artillery cannot stand there");
        if (army.units.contains(hex)) return leave_out(piece, "another unit is there");
        if (const std::string_view marker = piece.properties["SqMarker"]; !marker.empty() && marker != "0") {
            unit.square = type.arm == hex::Arm::infantry && terrain.allows_square;
            if (!unit.square) {
                set_up_.to_do.push_back(fmt::format("The {} {} cannot be in square, as the save has it.", piece.name,
                                                    whereabouts_of(piece)));
            }
        }
        army.units[hex] = unit;
        if (!legible) uncounted_.push_back(hex);
        if (!piece.label.empty()) labelled_[piece.label].push_back(hex);
    }

    SetUp& set_up_;
    std::map<std::set<std::string>, const hex::UnitType*> types_;
    std::map<std::string, std::vector<Hex>> labelled_;
    std::vector<Hex> nameless_;
    std::vector<Hex> uncounted_;
};

void require_playable_armies(const SetUp& set_up) {
    constexpr int most_units = hex::max_units - hex::max_hand;
    int units = 0;
    int leaders = 0;
    for (const SavedArmy& army : set_up.armies.values) {
        units += static_cast<int>(army.units.size());
        for (const auto& [type, count] : army.reserve_units) units += count;
        leaders += static_cast<int>(army.leaders.size() + army.reserve_leaders.size());
    }
    if (units == 0) {
        throw BadFile(
            "this is not a battle of VASSAL's Commands & Colors: Napoleonics module: "
            "none of that module's units is on its board");
    }
    for (const Side side : both_sides) {
        if (!set_up.armies[side].units.empty()) continue;
        throw BadFile(fmt::format("this save has no known unit of the {} side on its battlefield",
                                  side == french_side ? "French" : "Allied"));
    }
    if (units > most_units || leaders > hex::max_leaders) {
        throw BadFile(fmt::format("this battle has {} and {}, and the limits are {} and {}", counted(units, "unit"),
                                  counted(leaders, "leader"), most_units, hex::max_leaders));
    }
}

}  // namespace

bool SavedArmy::fields(std::string_view nation) const {
    return std::ranges::any_of(units, [&](const auto& unit) { return unit.second.type->name.starts_with(nation); });
}

Pieces read_armies(const Pieces& pieces, SetUp& set_up) {
    ArmyReader reader(set_up);
    Pieces rest;
    for (const Piece* piece : pieces) {
        if (!reader.add(*piece)) rest.push_back(piece);
    }
    reader.remark();
    require_playable_armies(set_up);
    return rest;
}

std::string pieces_toml(const SavedArmy& army) {
    std::string text = fmt::format("\n[army.{}.units]\n", army.id);
    for (const auto& [hex, unit] : army.units) {
        std::string more = unit.blocks == unit.type->blocks ? "" : fmt::format(", blocks = {}", unit.blocks);
        if (unit.square) more += ", square = true";
        const std::string type = toml_string(unit.type->name);
        text += fmt::format("{} = {}\n", hex::name_of(hex),
                            more.empty() ? type : fmt::format("{{ type = {}{} }}", type, more));
    }
    if (!army.leaders.empty()) text += fmt::format("\n[army.{}.leaders]\n", army.id);
    for (const auto& [hex, name] : army.leaders) text += fmt::format("{} = {}\n", hex::name_of(hex), toml_string(name));

    if (army.reserve_units.empty() && army.reserve_leaders.empty()) return text;
    text += fmt::format("\n[army.{}.reserves]\n", army.id);
    for (const auto& [type, count] : army.reserve_units)
        text += fmt::format("{0} = {{ type = \"{0}\", count = {1} }}\n", type, count);
    int number = 0;
    for (const std::string& name : army.reserve_leaders)
        text += fmt::format("{}-leader-{} = {{ leader = {} }}\n", army.id, ++number, toml_string(name));
    return text;
}

}  // namespace vedette::vassal
