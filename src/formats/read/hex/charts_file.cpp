#include "formats/read/hex/parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/words.hpp"
#include "formats/read/entries.hpp"
#include "formats/read/heir.hpp"

namespace vedette::hex {
namespace {

constexpr int most_dice = 9;
constexpr std::size_t most_terrains = 200;

PerArm<int> read_per_arm(const Field& field, const PerArm<int>& otherwise = {}) {
    if (!field.present()) return otherwise;
    const auto items = field.items();
    if (items.size() != 3) {
        field.fault("give three numbers: the dice lost by infantry, cavalry and artillery");
        return {};
    }
    return {{items[0].number(0, most_dice), items[1].number(0, most_dice), items[2].number(0, most_dice)}};
}

template <class Table>
Cover read_cover(const Table& field, const ScenarioInfo& info) {
    const PerArm<int> into = read_per_arm(field["into"]);
    Cover cover{.fire_into = read_per_arm(field["fire-into"], into),
                .melee_into = into,
                .out_of = read_per_arm(field["out-of"])};
    const Field flags = field["ignores-flags"];
    for (const Side side : both_sides)
        cover.ignores_flags[side] = (flags.is_table() ? flags[info.sides[side]] : flags).number(0, most_dice, 0);
    return cover;
}

/// A switch, or a list of the arms that it stops. Leaders ride, and so go as cavalry does.
PerArm<bool> read_stops(const Field& field) {
    PerArm<bool> stops;
    const std::vector<Field> arms = field.items();
    if (arms.size() == 1 && !arms[0].is_text()) {
        stops.values.fill(field.flag());
    } else {
        for (const Field& arm : arms) stops[arm.choice(arm_names, "arm")] = true;
    }
    return stops;
}

Terrain read_terrain(const Heir& field, const ScenarioInfo& info) {
    static const std::vector<std::string> looks{"clear", "forest",   "garden", "orchard", "hill",   "rugged-hill",
                                                "town",  "windmill", "church", "farm",    "castle", "river",
                                                "lake",  "bridge",   "ford",   "ice",     "marsh",  "quarry"};
    constexpr Table<OnEntry, std::string_view, 3> entrants{{"anyone", "light-infantry", "nobody"}};

    return {.name = field.own().key(),
            .label = label_of(field.own()),
            .look = field["look"].one_of(looks, "look"),
            .cover = read_cover(field, info),
            .impassable = field["impassable"].flag(),
            .stops = read_stops(field["stops"]),
            .allows_advance = field["allows-advance"].flag(),
            .closed_to_artillery = field["closed-to-artillery"].flag(),
            .battle_on_entry = field["battle-on-entry"].choice_if_given(entrants, "choice").value_or(OnEntry::anyone),
            .blocks_sight = field["blocks-sight"].flag(),
            .allows_square = field["allows-square"].flag(true),
            .hill = field["hill"].flag(),
            .buildings = field["buildings"].flag(),
            .breaks_charge = field["breaks-charge"].flag(),
            .woods = field["woods"].flag()};
}

GunDice read_gun_dice(const Field& field, bool needed) {
    const auto items = field.items();
    GunDice dice{};
    if (items.size() > dice.size() || (needed && items.empty())) {
        field.fault(fmt::format("give the battery's dice at range 1, 2, 3 and so on, up to range {}", max_range));
        return dice;
    }
    std::ranges::transform(items, dice.begin(), [](const Field& item) { return item.number(1, most_dice); });
    return dice;
}

/// One number, or one each for `still` and `moved`.
Bonus read_bonus(const Field& field) {
    const auto read = [&](const char* key) {
        return (field.is_table() ? field[key] : field).number(-most_dice, most_dice, 0);
    };
    return {read("still"), read("moved")};
}

/// One number, or those for the first flag and for each after it.
void read_retreat(const Field& field, UnitType& type) {
    const std::vector<Field> hexes = field.items();
    if (hexes.size() > 2) field.fault("give one number, or two: for the first flag, and for each further one");
    if (hexes.empty()) return;
    type.hexes_for_first_flag = hexes.front().number(1, max_move);
    type.hexes_per_flag = hexes.back().number(1, max_move);
}

UnitType read_unit_type(const Heir& field) {
    UnitType type{.label = field["label"].text(),
                  .code = field["code"].text(),
                  .arm = field["arm"].choice(arm_names, "arm"),
                  .blocks = field["blocks"].number(1, max_blocks),
                  .move = field["move"].number(0, max_move)};
    for (const Field& trait : field["traits"].items()) type.traits[trait.choice(trait_names, "trait")] = true;
    // One that it inherits may be too much for a slower heir.
    const int most = field.own()["move-and-battle"].present() ? type.move : max_move;
    type.move_and_battle = std::min(type.move, field["move-and-battle"].number(0, most, type.move));
    type.melee_bonus = read_bonus(field["melee-bonus"]);
    type.melee_bonus_against_infantry = field["melee-bonus-against-infantry"].number(0, most_dice, 0);
    if (type.arm == Arm::infantry) {
        type.range = field["range"].number(1, max_range, 2);
        type.fire_bonus = read_bonus(field["fire-bonus"]);
        type.battalion_mass = field["battalion-mass"].flag();
        type.moved_fire_rounds_down = field["moved-fire-rounds-down"].flag();
    } else if (type.arm == Arm::artillery) {
        type.gun_dice = read_gun_dice(field["dice"], true);
        type.gun_dice_last_block = read_gun_dice(field["dice-last-block"], true);
        type.gun_dice_moved = read_gun_dice(field["dice-moved"], type.move_and_battle > 0);
        type.range = static_cast<int>(std::ranges::count_if(type.gun_dice, [](int dice) { return dice > 0; }));
    }
    type.sabres_hit = field["sabres-hit"].flag(true);
    type.ignores_flags = field["ignores-flags"].number(0, most_dice, 0);
    read_retreat(field["hexes-per-flag"], type);
    type.immobile = field["immobile"].flag(type.move == 0);
    type.must_advance = field["must-advance"].flag();
    type.worth_a_banner = field["worth-a-banner"].flag(true);
    type.musters_on = field["extra-block-on"].choice_if_given(face_names, "face");
    return type;
}

Nation read_nation(const Field& field) {
    Nation nation{.name = field.key(),
                  .label = label_of(field),
                  .colour = lower_case(field["colour"].text("")),
                  .iron_will = field["iron-will"].flag()};
    const std::string& colour = nation.colour;
    const bool sound =
        colour.size() == 7 && colour[0] == '#' && colour.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
    if (field["colour"].is_text() && !sound) field["colour"].fault(R"(give a colour as six digits, such as "#a0522d")");
    return nation;
}

void check_length(const Field& field, std::size_t entries, std::size_t most) {
    if (entries == 0 || entries > most)
        field.give_up(fmt::format("there must be 1 to {} of these; extends = \"hex-base\" gives the usual ones", most));
}

/// A nation's `line` is the type NATION-line. An entry of that name in `unit-types` amends it or, if it has its own
/// `arm` or `like`, replaces it.
std::vector<UnitType> read_unit_types(const Field& root) {
    constexpr std::size_t most_nations = 32;
    Heir::Chart chart = chart_of(root["unit-types"]);
    std::vector<Nation> nations;
    std::map<std::string, std::size_t> nation_of;
    for (const Field& field : entries_up_to(root["nations"], most_nations, "nations")) {
        for (const Field& unit : field["units"].entries()) {
            const std::string name = field.key() + "-" + unit.key();
            std::vector<Field>& tables = chart[name];
            if (!tables.empty() && (tables[0]["arm"].present() || tables[0]["like"].present())) continue;
            tables.push_back(unit);
            nation_of[name] = nations.size();
        }
        nations.push_back(read_nation(field));
    }
    check_length(root["unit-types"], chart.size(), max_unit_types);

    std::vector<UnitType> types;
    for (const auto& [name, tables] : chart) {
        const Heir field(chart, name, "unit type");
        UnitType& type = types.emplace_back(read_unit_type(field));
        type.name = name;
        type.number = static_cast<std::uint8_t>(types.size() - 1);
        std::optional<std::size_t> nation;
        if (field["nation"].present()) nation = field["nation"].pick(names_in(nations), "nation");
        // A type that is like a nation's is of that nation too.
        for (const std::string& forebear : field.line()) {
            const auto found = nation_of.find(forebear);
            if (chart.at(forebear)[0]["nation"].present()) break;
            if (found == nation_of.end()) continue;
            nation = found->second;
            break;
        }
        if (nation) type.nation = nations[*nation];
    }
    return types;
}

}  // namespace

Charts read_charts(const Field& root, const ScenarioInfo& info) {
    const Field hills = root["hills"];
    Charts charts{.unit_types = read_unit_types(root),
                  .hills = {read_per_arm(hills["uphill"]), read_per_arm(hills["downhill"]),
                            read_per_arm(hills["fire-between-hills"])},
                  .works = read_cover(root["field-works"], info)};
    const Heir::Chart terrain = chart_of(root["terrain"]);
    check_length(root["terrain"], terrain.size(), most_terrains);
    for (const auto& entry : terrain)
        charts.terrain.push_back(read_terrain(Heir(terrain, entry.first, "terrain"), info));
    return charts;
}

void name_by_type(goals::Dictionary& words, goals::Piece piece, const UnitType& type) {
    for (const std::string_view word : arm_names.values) words.admit(word);
    for (std::size_t trait = 0; trait < trait_names.values.size(); ++trait)
        words.add(type.traits.values.at(trait) ? piece : goals::Piece::none, trait_names.values.at(trait));
    words.add(piece, arm_names[type.arm]);
    for (const std::string& name : {type.name, type.label, type.nation.name}) {
        // A type that is called "Guard" does not have that trait by it.
        const auto is_it = [&](std::string_view word) { return words_of(name) == words_of(word); };
        if (std::ranges::none_of(trait_names.values, is_it) && std::ranges::none_of(arm_names.values, is_it))
            words.add(piece, name);
    }
    // For a nation whose name is a side's too.
    if (!type.nation.name.empty()) words.add(piece, "nation:" + type.nation.name);
}

}  // namespace vedette::hex
