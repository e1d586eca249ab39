#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "formats/hex.hpp"
#include "formats/read/entries.hpp"
#include "formats/read/goals/goals_file.hpp"
#include "formats/read/hex/parts.hpp"

namespace vedette::hex {
namespace {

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
    scenario.summer = root["season"].pick_or_first({"winter", "summer"}, "season") == 1;
    for (const Field& place : root["places"].entries()) scenario.places[hex_called(place, place.key())] = place.text();
    for (const Field& works : root["works"].entries()) {
        const Hex hex = hex_called(works, works.key());
        for (const Field& side : works.items()) scenario.works[side.choice(hexside_names, "hexside")].add(hex);
    }
}

Muster read_muster(const Field& field, const ScenarioInfo& info, const Charts& charts) {
    Muster muster{.side = field["side"].choice(info.sides, "side"), .works = field["field-works"].flag(true)};
    if (const Field raises = field["raises"]; raises.present()) {
        muster.raises = raises.pick(names_in(charts.unit_types), "unit type").value_or(0);
    }
    return muster;
}

Redraw read_redraw(const Field& field, const Scenario& scenario, bool any_card) {
    const Section flank = field["flank"].choice(section_names, "section");
    Redraw redraw{.flank = flank, .compulsory = field["compulsory"].flag()};
    redraw.cards = scenario.cards.ids().where([&](Card card) {
        return any_card ? scenario.cards[card].sections[flank] != 0 : scenario.cards[card].only_section() == flank;
    });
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
        if (redraw.present()) demolition.redraw[side] = read_redraw(redraw, scenario, any_card);
    }
    return demolition;
}

void read_opening(const Field& root, const ScenarioInfo& info, Scenario& scenario) {
    scenario.first_player = root["first-player"].choice(info.sides, "side");
    const Field contest = root["first-turn"];
    if (contest.is_table()) {
        scenario.opening_dice = contest["dice"].number(1, max_hand);
    } else if (contest.present()) {
        scenario.opens_by_cards = contest.pick({"first-player", "lower-card"}, "choice") == 1U;
    }
}

}  // namespace

Scenario Format::read_scenario(const Field& root, const ScenarioInfo& info) {
    Scenario scenario{.charts = read_charts(root, info)};
    read_cards(root, info, scenario);
    read_map(root, scenario);
    read_opening(root, info, scenario);
    const Listings listings = read_armies(root, info, scenario);
    if (const Field field = root["mother-russia"]; field.present()) {
        scenario.muster = read_muster(field, info, scenario.charts);
    }
    if (const Field field = root["demolition"]; field.present()) {
        scenario.demolition = read_demolition(field, info, scenario);
    }
    if (scenario.deck.size() < scenario.armies[Side::first].hand + scenario.armies[Side::second].hand + 2)
        root["deck"].fault("the deck must hold at least two cards more than both hands");
    read_victory(root, info, listings, scenario);
    warn_of_hopeless_goals(root, info, scenario);
    return scenario;
}

std::vector<RuleLine> Format::own_rules(const Scenario& scenario) {
    std::vector<RuleLine> lines = goals::rule_lines(scenario.victory);
    for (const Card card : scenario.deck.kinds()) {
        const goals::Wording& words = *scenario.cards[card].words;
        if (words.authored) lines.push_back(scenario_rule(words.id, words.name, words.text));
    }
    return lines;
}

}  // namespace vedette::hex
