#include <fmt/format.h>

#include <algorithm>

#include "formats/read/entries.hpp"
#include "formats/read/hex/parts.hpp"

namespace vedette::hex {
namespace {

/// Room is kept for the units that a pre-battle roll may raise.
constexpr std::size_t most_units_set_up = max_units - max_hand;

/// Checks that a piece may start on its hex. `enemies` are those already placed.
Hex read_starting_hex(const Field& piece, HexSet open, HexSet enemies) {
    const Hex hex = hex_called(piece, piece.key());
    if (hex != Hex::off && !open.has(hex)) piece.fault("this piece cannot stand in the terrain that the map has there");
    if (enemies.has(hex)) piece.fault("the other army has a piece in this hex");
    return hex;
}

Army read_army(const Field& field) {
    constexpr Table<Edge, std::string_view, 2> edges{{"top", "bottom"}};
    constexpr Table<Flags, std::string_view, 3> flags{{"retreat", "cost-blocks", "nearer-edge"}};
    Army army{.title = army_title(field),
              .commander = field["commander"].text(""),
              .edge = field["edge"].choice(edges, "edge"),
              .hand = field["cards"].number(1, max_hand),
              .banners_to_win = field["banners"].number(1, most_banners),
              .exits = read_hexes(field["exits"]),
              .most_squares = field["squares"].number(0, max_squares, max_squares),
              .flags = field["flags"].choice_if_given(flags, "choice").value_or(Flags::retreat),
              .iron_will = field["iron-will"].number(0, max_iron_will, 0)};
    if (field["guerrillas"].present()) army.guerrillas = field["guerrillas"].number(0, max_guerrillas);
    for (const Hex hex : army.exits) {
        if (neighbours[hex].size() == 6)
            field["exits"].fault(fmt::format("{} is not on the board's edge", name_of(hex)));
    }
    return army;
}

class PieceReader {
public:
    PieceReader(Side side, Scenario& scenario, Listings& listings)
        : side_(side), scenario_(scenario), listings_(listings), enemies_(hexes_held(scenario, enemy_of(side))) {}

    void read_unit(const Field& field) {
        if (field.is_table() && !field["type"].present()) {
            if (hex_called(field, field.key()) != Hex::off)
                field.fault(R"(give its type again with the change, as in { type = "french-line", blocks = 2 })");
            static_cast<void>(field.entries());
            return;
        }
        const auto [known, typed] = read_type(field);
        UnitSetUp unit = typed;
        const UnitType& type = scenario_.charts.unit_types[unit.type];
        unit.hex = read_starting_hex(field, scenario_.map.open_to(known ? type.arm : Arm::infantry), enemies_);
        unit.square = field.is_table() && field["square"].flag();
        if (unit.square && known) check_square(field["square"], type, unit.hex);
        scenario_.units.push_back(unit);
        listings_.units.emplace_back();
    }

    void read_leader(const Field& field) {
        add_leader(field, field.is_table() ? field["name"] : field,
                   read_starting_hex(field, scenario_.map.passable, enemies_), "");
    }

    void read_reserve(const Field& field) {
        constexpr int most_alike = 20;
        if (field.is_table() && field["leader"].present())
            return add_leader(field, field["leader"], Hex::off, field.key());
        const UnitSetUp unit = read_type(field).second;
        for (int left = field.is_table() ? field["count"].number(1, most_alike, 1) : 1; left > 0; --left) {
            scenario_.units.push_back(unit);
            listings_.units.push_back({field.key()});
        }
    }

private:
    /// With whether there is such a type.
    [[nodiscard]] std::pair<bool, UnitSetUp> read_type(const Field& field) const {
        const auto index =
            (field.is_table() ? field["type"] : field).pick(names_in(scenario_.charts.unit_types), "unit type");
        const UnitType& type = scenario_.charts.unit_types[index.value_or(0)];
        const int blocks = field.is_table() ? field["blocks"].number(1, max_blocks, type.blocks) : type.blocks;
        return {index.has_value(), {side_, type.number, Hex::off, blocks}};
    }

    void check_square(const Field& field, const UnitType& type, Hex hex) {
        const Army& army = scenario_.armies[side_];
        if (type.arm != Arm::infantry) field.fault("only infantry forms square");
        if (!scenario_.charts.terrain[scenario_.map.terrain[hex]].allows_square)
            field.fault("no square forms in the terrain that the map has there");
        if (type.battalion_mass) return;
        const int most = std::min(army.most_squares, std::max(0, army.hand - 2));
        if (++squares_ > most)
            field.fault(fmt::format("each square holds a card, and this army can start with only {}", most));
    }

    void add_leader(const Field& field, const Field& name, Hex hex, const std::string& reserve) {
        const auto has = [&](const char* key) { return field.is_table() && field[key].flag(); };
        scenario_.leaders.push_back({side_, name.text(), hex, has("free-order"), has("leads-column")});
        listings_.leaders.push_back({reserve, has("sudden-death")});
    }

    Side side_;
    Scenario& scenario_;
    Listings& listings_;
    HexSet enemies_;
    int squares_ = 0;
};

void warn_of_idle_will(const Field& field, const Scenario& scenario, Side side) {
    const auto may_use_it = [&](const UnitSetUp& unit) {
        return unit.side == side && scenario.charts.unit_types[unit.type].nation.iron_will;
    };
    if (scenario.armies[side].iron_will > 0 && std::ranges::none_of(scenario.units, may_use_it))
        field.warn("no unit of this army can use these counters: none is of a nation with iron-will = true");
}

void check_edges(const Field& armies, const ScenarioInfo& info) {
    const Field first = armies[info.sides[Side::first]]["edge"];
    const Field second = armies[info.sides[Side::second]]["edge"];
    if (first.is_text() && second.is_text() && first.word() == second.word()) {
        armies.fault("one army must have the top edge, and the other the bottom");
    }
}

}  // namespace

Hex hex_called(const Field& field, const std::string& name) {
    if (const auto hex = hex_named(name)) return *hex;
    field.fault(fmt::format("there is no hex \"{}\"; they run from a1 to m9, and rows 2, 4, 6 and 8 end at l", name));
    return Hex::off;
}

Hex read_hex(const Field& field) {
    const std::string name = field.word();
    return field.is_text() ? hex_called(field, name) : Hex::off;
}

HexSet read_hexes(const Field& field) {
    HexSet hexes;
    for (const Field& item : field.items()) hexes.add(read_hex(item));
    return hexes;
}

HexSet hexes_held(const Scenario& scenario, Side side) {
    HexSet held;
    for (const UnitSetUp& unit : scenario.units) held.add(unit.side == side ? unit.hex : Hex::off);
    for (const LeaderSetUp& leader : scenario.leaders) held.add(leader.side == side ? leader.hex : Hex::off);
    return held;
}

Listings read_armies(const Field& root, const ScenarioInfo& info, Scenario& scenario) {
    Listings listings;
    for (const Side side : both_sides) {
        const Field army = root["army"][info.sides[side]];
        scenario.armies[side] = read_army(army);
        PieceReader pieces(side, scenario, listings);
        const auto units = army["units"].entries();
        if (units.empty()) army["units"].fault("an army needs at least one unit");
        for (const Field& unit : units) pieces.read_unit(unit);
        for (const Field& leader : army["leaders"].entries()) pieces.read_leader(leader);
        for (const Field& reserve : entries_up_to(army["reserves"], most_units_set_up, "reserves"))
            pieces.read_reserve(reserve);
        warn_of_idle_will(army["iron-will"], scenario, side);
    }
    check_edges(root["army"], info);
    if (root["army"].over_limit(scenario.units.size(), most_units_set_up, "units in all"))
        scenario.units.resize(most_units_set_up);
    if (root["army"].over_limit(scenario.leaders.size(), max_leaders, "leaders in all"))
        scenario.leaders.resize(max_leaders);
    return listings;
}

}  // namespace vedette::hex
