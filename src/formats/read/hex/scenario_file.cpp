#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/phrasing.hpp"
#include "formats/hex.hpp"
#include "formats/read/entries.hpp"
#include "formats/read/hex/parts.hpp"

namespace vedette::hex {
namespace {

constexpr int most_banners = 99;

/// `off`, after a fault, if there is no such hex.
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

void read_map(const Field& root, Scenario& scenario) {
    const auto kinds = names_in(scenario.charts.terrain);
    const auto clear = std::ranges::find(kinds, "clear");
    if (clear == kinds.end()) root["terrain"].fault("there must be a terrain called \"clear\"");
    scenario.map.terrain.values.fill(clear == kinds.end() ? 0 : clear - kinds.begin());
    std::map<Hex, std::pair<Field, std::string>> drawn;
    for (const Field& kind : root["map"].entries()) {
        const auto terrain = kind.pick_key(kinds, "terrain");
        for (const Field& item : kind.items()) {
            const Hex hex = read_hex(item);
            const auto [first, fresh] = drawn.try_emplace(hex, item, kind.key());
            if (hex != Hex::off && !fresh) {
                // At both, since either may be the inherited one.
                constexpr const char* twice = "{} is listed under {} too; a hex has one terrain";
                item.fault(fmt::format(twice, name_of(hex), first->second.second));
                first->second.first.fault(fmt::format(twice, name_of(hex), kind.key()));
            }
            if (terrain) scenario.map.terrain[hex] = *terrain;
        }
    }
    scenario.map.survey(scenario.charts);
    for (const Field& place : root["places"].entries()) scenario.places[hex_called(place, place.key())] = place.text();
    for (const Field& works : root["works"].entries()) {
        const Hex hex = hex_called(works, works.key());
        for (const Field& side : works.items()) scenario.works[side.choice(hexside_names, "hexside")].add(hex);
    }
}

/// Checks that a piece may start on its hex. `enemies` are those already placed.
Hex read_starting_hex(const Field& piece, HexSet open, HexSet enemies) {
    const Hex hex = hex_called(piece, piece.key());
    if (hex != Hex::off && !open.has(hex)) piece.fault("this piece cannot stand in the terrain that the map has there");
    if (enemies.has(hex)) piece.fault("the other army has a piece in this hex");
    return hex;
}

HexSet hexes_held(const Scenario& scenario, Side side) {
    HexSet held;
    for (const UnitSetUp& unit : scenario.units) held.add(unit.side == side ? unit.hex : Hex::off);
    for (const LeaderSetUp& leader : scenario.leaders) held.add(leader.side == side ? leader.hex : Hex::off);
    return held;
}

void read_pieces(const Field& army, Side side, Scenario& scenario) {
    const auto types = names_in(scenario.charts.unit_types);
    const HexSet enemies = hexes_held(scenario, enemy_of(side));
    const auto units = army["units"].entries();
    if (units.empty()) army["units"].fault("an army needs at least one unit");
    for (const Field& unit : units) {
        if (unit.is_table() && !unit["type"].present()) {
            if (hex_called(unit, unit.key()) != Hex::off)
                unit.fault(R"(give its type again with the change, as in { type = "french-line", blocks = 2 })");
            static_cast<void>(unit.entries());
            continue;
        }
        const auto index = (unit.is_table() ? unit["type"] : unit).pick(types, "unit type");
        const UnitType& type = scenario.charts.unit_types[index.value_or(0)];
        const Hex hex = read_starting_hex(unit, scenario.map.open_to(index ? type.arm : Arm::infantry), enemies);
        const int blocks = unit.is_table() ? unit["blocks"].number(1, max_blocks, type.blocks) : type.blocks;
        scenario.units.push_back({side, static_cast<std::uint8_t>(index.value_or(0)), hex, blocks});
    }
    for (const Field& leader : army["leaders"].entries()) {
        const bool full = leader.is_table();
        scenario.leaders.push_back({side, (full ? leader["name"] : leader).text(),
                                    read_starting_hex(leader, scenario.map.passable, enemies),
                                    full && leader["free-order"].flag(), full && leader["sudden-death"].flag()});
    }
}

Army read_army(const Field& field) {
    constexpr Table<Edge, std::string_view, 2> edges{{"top", "bottom"}};
    Army army{.title = army_title(field),
              .commander = field["commander"].text(""),
              .edge = field["edge"].choice(edges, "edge"),
              .hand = field["cards"].number(1, max_hand),
              .banners_to_win = field["banners"].number(1, most_banners),
              .banners_for_units = field["banners-for-units"].flag(true),
              .banners_for_leaders = field["banners-for-leaders"].flag(true),
              .exits = read_hexes(field["exits"])};
    for (const Hex hex : army.exits) {
        if (neighbours[hex].size() == 6)
            field["exits"].fault(fmt::format("{} is not on the board's edge", name_of(hex)));
    }
    return army;
}

Objective read_objective(const Field& field, const ScenarioInfo& info) {
    Objective objective{.name = field["name"].text(capitalised(field.key())),
                        .hexes = read_hexes(field["hexes"]),
                        .banners = field["banners"].number(1, most_banners, 1),
                        .permanent = field["permanent"].flag(),
                        .at_turn_start = field["at-turn-start"].flag()};
    if (objective.hexes.empty()) field["hexes"].fault("an objective needs at least one hex");
    const Field sides = field["sides"];
    objective.scores.values.fill(!sides.present());
    for (const Field& side : sides.items()) objective.scores[side.choice(info.sides, "side")] = true;
    const int all = std::max(1, objective.hexes.size());
    const Field needs = field["needs"];
    if (!needs.is_text()) {
        objective.needs = needs.number(1, all, all);
    } else if (needs.pick({"all", "majority"}, "choice") == 0U) {
        objective.needs = all;
    }
    return objective;
}

Muster read_muster(const Field& field, const ScenarioInfo& info, const Charts& charts) {
    Muster muster{.side = field["side"].choice(info.sides, "side"), .works = field["field-works"].flag(true)};
    if (const Field raises = field["raises"]; raises.present()) {
        muster.raises = raises.pick(names_in(charts.unit_types), "unit type").value_or(0);
    }
    return muster;
}

Redraw read_redraw(const Field& field, bool any_card) {
    const Section flank = field["flank"].choice(section_names, "section");
    Redraw redraw{.flank = flank, .compulsory = field["compulsory"].flag()};
    for (const Card card : all_cards) {
        redraw.cards[card] = any_card ? section_orders(card, 1)[flank] > 0 : only_section(card) == flank;
    }
    return redraw;
}

Demolition read_demolition(const Field& field, const ScenarioInfo& info, const Scenario& scenario) {
    Demolition demolition{
        .side = field["side"].choice(info.sides, "side"),
        .bridge = read_hex(field["bridge"]),
        .map = scenario.map,
        .stranded_leaders_lost = field["stranded-leaders"].pick_or_first({"stay", "lost"}, "choice") == 1};
    const auto ruin = field["becomes"].pick(names_in(scenario.charts.terrain), "terrain");
    if (ruin && !scenario.charts.terrain[*ruin].impassable) field["becomes"].fault("this terrain must be impassable");
    if (demolition.bridge != Hex::off && !scenario.map.passable.has(demolition.bridge)) {
        field["bridge"].fault("the map has impassable terrain there; list this hex under bridge in [map]");
    }
    demolition.map.terrain[demolition.bridge] = ruin.value_or(0);
    demolition.map.survey(scenario.charts);
    if (hexes_held(scenario, enemy_of(demolition.side)).has(demolition.bridge)) {
        field["bridge"].fault("the other army cannot start on the bridge");
    }

    const Hex landmark = read_hex(field["far-bank"]);
    demolition.far_bank = connected(HexSet::of(landmark), demolition.map.passable);
    if (landmark != Hex::off && ruin && !demolition.map.passable.has(landmark)) {
        field["far-bank"].fault("name a passable hex of the bank on which units are safe");
    }
    const bool any_card = field["flank-cards"].pick_or_first({"only", "any"}, "choice") == 1;
    for (const Side side : both_sides) {
        const Field redraw = field["redraw"][info.sides[side]];
        if (redraw.present()) demolition.redraw[side] = read_redraw(redraw, any_card);
    }
    return demolition;
}

void check_edges(const Field& armies, const ScenarioInfo& info) {
    const Field first = armies[info.sides[Side::first]]["edge"];
    const Field second = armies[info.sides[Side::second]]["edge"];
    if (first.is_text() && second.is_text() && first.word() == second.word()) {
        armies.fault("one army must have the top edge, and the other the bottom");
    }
}

void check_limits(const Field& root, const Scenario& scenario) {
    const auto [first, second] = scenario.armies.values;
    // Room is kept for the units that a pre-battle roll may raise.
    root["army"].over_limit(scenario.units.size(), max_units - max_hand, "units in all");
    root["army"].over_limit(scenario.leaders.size(), max_leaders, "leaders in all");
    root["objectives"].over_limit(scenario.objectives.size(), max_objectives, "objectives");
    if (scenario.deck.size() < first.hand + second.hand + 2) {
        root["deck"].fault("the deck must hold at least two cards more than both hands");
    }
}

}  // namespace

Scenario Format::read_scenario(const Field& root, const ScenarioInfo& info) {
    Scenario scenario{.charts = read_charts(root), .deck = read_deck(root["deck"])};
    read_map(root, scenario);
    scenario.first_player = root["first-player"].choice(info.sides, "side");
    for (const Side side : both_sides) {
        const Field army = root["army"][info.sides[side]];
        scenario.armies[side] = read_army(army);
        read_pieces(army, side, scenario);
    }
    for (const Field& field : root["objectives"].entries()) scenario.objectives.push_back(read_objective(field, info));
    if (const Field field = root["mother-russia"]; field.present()) {
        scenario.muster = read_muster(field, info, scenario.charts);
    }
    if (const Field field = root["demolition"]; field.present()) {
        scenario.demolition = read_demolition(field, info, scenario);
    }
    check_edges(root["army"], info);
    check_limits(root, scenario);
    warn_of_hopeless_goals(root, info, scenario);
    return scenario;
}

}  // namespace vedette::hex
