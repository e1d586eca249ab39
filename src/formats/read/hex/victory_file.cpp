#include <fmt/format.h>

#include <algorithm>

#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "formats/read/entries.hpp"
#include "formats/read/goals/goals_file.hpp"
#include "formats/read/hex/parts.hpp"
#include "formats/spellings.hpp"
#include "formats/view/hex/parts.hpp"
#include "rules/hex/pieces.hpp"

namespace vedette::hex {
namespace {

using goals::Condition;
using goals::Count;
using goals::Measure;
using goals::Pieces;

/// The set-up's units, and after them those that a pre-battle roll might raise.
std::vector<UnitSetUp> all_units(const Scenario& scenario) {
    std::vector<UnitSetUp> units = scenario.units;
    if (const auto& muster = scenario.muster; muster && muster->raises)
        units.insert(units.end(), scenario.armies[muster->side].hand, {muster->side, *muster->raises, Hex::off, 1});
    return units;
}

goals::Places places_in(HexSet hexes) {
    goals::Places places;
    for (const Hex hex : hexes) places.add(place_of(hex));
    return places;
}

/// "a1:m3" is a block between two corners, in order from the first. A corner may be the m that a short row lacks.
void add_block(const Field& field, const std::string& block, std::vector<goals::Place>& places) {
    const auto is_corner = [](char column, char row) {
        return hex_named(std::string{column, '1'}) && hex_named(std::string{'a', row});
    };
    if (block.size() != 5 || block[2] != ':' || !is_corner(block[0], block[1]) || !is_corner(block[3], block[4]))
        return field.fault(R"(give a block of hexes by two of its corners, from a1 to m9, as in "a1:m3")");
    const auto from_to = [](char from, char to) {
        std::string run{from};
        while (run.back() != to) run += static_cast<char>(run.back() + (to > from ? 1 : -1));
        return run;
    };
    for (const char row : from_to(block[1], block[4])) {
        for (const char column : from_to(block[0], block[3])) {
            if (const auto hex = hex_named(std::string{column, row})) places.push_back(place_of(*hex));
        }
    }
}

/// Each text is a name on the map, or else hexes and blocks of them.
std::vector<goals::Place> read_places(const Field& field, const Scenario& scenario) {
    std::vector<goals::Place> places;
    for (const Field& item : field.items()) {
        std::string text = item.text();
        const HexSet named = HexSet::where(
            [&](Hex hex) { return !scenario.places[hex].empty() && same_name(scenario.places[hex], text); });
        for (const Hex hex : named) places.push_back(place_of(hex));
        if (!named.empty() || !item.is_text()) continue;
        std::ranges::replace(text, ',', ' ');
        const std::vector<std::string> words = words_of(text);
        if (words.empty()) item.fault("this names no place");
        if (item.over_limit(words.size(), board_hexes, "hexes")) continue;
        for (const std::string& word : words) {
            if (word.find(':') != std::string::npos) {
                add_block(item, word, places);
            } else if (const auto hex = hex_named(word)) {
                places.push_back(place_of(*hex));
            } else {
                static_cast<void>(hex_called(item, word));
                break;
            }
        }
    }
    return places;
}

goals::Places widened(const goals::Places& places, int steps) {
    HexSet hexes;
    for (const goals::Place place : places) hexes.add(hex_of(place));
    for (; steps > 0; --steps) hexes |= around(hexes);
    return places_in(hexes);
}

void name_cards(const Scenario& scenario, goals::Vocabulary& vocabulary) {
    for (const Card card : scenario.cards.ids()) {
        const std::string& name = scenario.cards[card].name;
        // "scout" stands for scout-left and its fellows.
        const bool of_a_kind = scenario.cards[card].only_section() && name.find('-') != std::string::npos;
        for (const std::string& word : {name, of_a_kind ? name.substr(0, name.rfind('-')) : name}) {
            std::vector<std::size_t>& cards = vocabulary.cards[word];
            const auto number = static_cast<std::size_t>(card);
            if (scenario.deck.has(card) && std::ranges::count(cards, number) == 0) cards.push_back(number);
        }
    }
}

goals::Vocabulary vocabulary_of(const ScenarioInfo& info, const Listings& listings, Scenario& scenario) {
    using goals::Deed;
    goals::Vocabulary vocabulary{
        .sides = info.sides,
        .places = [&scenario](const Field& field) { return read_places(field, scenario); },
        .widen = widened,
        .most_within = max_range,
        .one_unit_to_a_place = true,
        .arrivals_are_placed = true,
        .strength = "blocks",
        .deeds = {Deed::weaken, Deed::restore, Deed::destroy, Deed::withdraw, Deed::arrive, Deed::cards},
        .faces = {face_names.values.begin(), face_names.values.end()}};
    const auto enlist = [&](goals::Piece piece, Side side, const std::string& reserve) {
        scenario.victory.pieces_of[side].add(piece);
        vocabulary.pieces.add(piece, reserve);
        if (!reserve.empty()) vocabulary.may_arrive.add(piece);
        if (!scenario.armies[side].exits.empty()) vocabulary.may_exit.add(piece);
    };
    for (const UnitType& type : scenario.charts.unit_types) name_by_type(vocabulary.pieces, goals::Piece::none, type);
    const std::vector<UnitSetUp> units = all_units(scenario);
    for (std::size_t i = 0; i < units.size(); ++i) {
        const goals::Piece piece = piece_of(static_cast<UnitId>(i + 1));
        enlist(piece, units[i].side, i < scenario.units.size() ? listings.units[i].reserve : "");
        name_by_type(vocabulary.pieces, piece, scenario.charts.unit_types[units[i].type]);
        if (units[i].hex != Hex::off) vocabulary.pieces.add(piece, name_of(units[i].hex));
    }
    for (std::size_t i = 0; i < scenario.leaders.size(); ++i) {
        const goals::Piece piece = piece_of(static_cast<LeaderId>(i + 1));
        enlist(piece, scenario.leaders[i].side, listings.leaders[i].reserve);
        vocabulary.pieces.add(piece, scenario.leaders[i].name);
        vocabulary.leaders.add(piece);
    }
    vocabulary.pieces.define("reserves", vocabulary.may_arrive);
    vocabulary.off_the_map = vocabulary.may_arrive;
    name_cards(scenario, vocabulary);
    return vocabulary;
}

/// A banner for each exit, unit and leader, under one sentence.
void add_plain_goals(const Field& army, Side side, const Pieces& leaders, const Pieces& vital, Scenario& scenario) {
    const std::vector<UnitSetUp> units = all_units(scenario);
    const Pieces& enemy = scenario.victory.pieces_of[enemy_of(side)];
    const Pieces prizes = (enemy - leaders).where([&](goals::Piece piece) {
        return scenario.charts.unit_types[units[static_cast<std::size_t>(piece) - 1].type].worth_a_banner;
    });
    struct Source {
        const char* key;
        const char* what;
        RuleId rule;
        Count count;
    };
    std::vector<Source> sources{
        {"exits",
         "unit that marches off by the marked edge",
         rule::exit,
         {Measure::exited, scenario.victory.pieces_of[side] - leaders}},
        {"units", "enemy unit destroyed", rule::banners, {Measure::lost, prizes}},
        {"leaders", "enemy leader killed", rule::banners, {Measure::lost, (enemy & leaders) - vital}}};
    std::erase_if(sources, [&](const Source& source) {
        const bool no_way_out = source.count.measure == Measure::exited && scenario.armies[side].exits.empty();
        return !army[fmt::format("banners-for-{}", source.key)].flag(true) || no_way_out;
    });
    std::string text =
        fmt::format("A banner for each {}.",
                    listed(transformed(sources, [](const Source& it) { return std::string(it.what); }), "and each"));
    for (const Source& source : sources) {
        scenario.victory.add({.words = goals::worded({source.rule.id, source.what, std::exchange(text, "")}),
                              .side = side,
                              .each = source.count,
                              .permanent = true,
                              .key = source.key},
                             true);
    }
}

void add_objective(const Field& field, std::size_t number, const ScenarioInfo& info, goals::Victory& victory) {
    const HexSet hexes = read_hexes(field["hexes"]);
    if (hexes.empty()) field["hexes"].fault("an objective needs at least one hex");
    std::optional<int> needs = std::max(1, hexes.size());
    if (!field["needs"].is_text()) {
        needs = field["needs"].number(1, *needs, needs);
    } else if (field["needs"].pick({"all", "majority"}, "choice") != 0U) {
        needs.reset();
    }
    const int banners = field["banners"].number(1, most_banners, 1);
    const bool permanent = field["permanent"].flag();
    const bool at_turn_start = field["at-turn-start"].flag();
    const std::string name = field["name"].text(capitalised(field.key()));
    const goals::Words words =
        goals::worded({rule::objectives.id, name,
                       fmt::format("{} for {} {}{}{}.", counted(banners, "banner"), permanent ? "taking" : "holding",
                                   name, hexes.size() > 1 ? " (" + terms_of(hexes, needs) + ")" : "",
                                   at_turn_start ? ", at the start of your turn" : "")});

    PerSide<bool> scores;
    scores.values.fill(!field["sides"].present());
    for (const Field& side : field["sides"].items()) scores[side.choice(info.sides, "side")] = true;
    for (const Side side : both_sides) {
        const auto held_by = [&](Side holder) {
            return Count{.measure = Measure::held, .places = places_in(hexes), .side = holder};
        };
        Condition condition = Condition::at_least(held_by(side), needs.value_or(Condition::no_least));
        if (!needs) condition.more_than = held_by(enemy_of(side));
        if (!scores[side]) continue;
        victory.add({.words = words,
                     .side = side,
                     .condition = condition,
                     .worth = static_cast<double>(banners),
                     .gained = at_turn_start ? goals::Moment::turn_starts : goals::Moment::any,
                     .permanent = permanent,
                     .key = objective_key(number)},
                    true);
    }
}

void warn_of_idle_reserves(const Field& army, Pieces reserves, const goals::Victory& victory) {
    for (const goals::Trigger& trigger : victory.triggers) {
        for (const goals::Effect& effect : trigger.effects) {
            if (effect.deed == goals::Deed::arrive) reserves -= effect.whom.pieces;
        }
    }
    if (!reserves.empty()) army["reserves"].warn("some of these never come on, since no trigger has them arrive");
}

}  // namespace

void read_victory(const Field& root, const ScenarioInfo& info, const Listings& listings, Scenario& scenario) {
    const goals::Vocabulary vocabulary = vocabulary_of(info, listings, scenario);
    const Pieces vital = vocabulary.leaders.where([&](goals::Piece piece) {
        return listings.leaders[static_cast<std::size_t>(leader_of(piece)) - 1].sudden_death;
    });
    for (const Side side : both_sides)
        add_plain_goals(root["army"][info.sides[side]], side, vocabulary.leaders, vital, scenario);
    std::size_t number = 0;
    for (const Field& field : entries_up_to(root["objectives"], max_objectives, "objectives"))
        add_objective(field, number++, info, scenario.victory);
    for (const goals::Piece piece : vital) {
        const LeaderSetUp& leader = scenario.leaders[static_cast<std::size_t>(leader_of(piece)) - 1];
        scenario.victory.add(
            {.words = goals::worded({rule::sudden_death.id, leader.name,
                                     fmt::format("Kill {} to win at once.", leader.name), leader.name + " is dead"}),
             .side = enemy_of(leader.side),
             .condition = Condition::at_least({Measure::lost, {piece}}, 1),
             .wins = true},
            true);
    }
    goals::read_special_rules(root, vocabulary, scenario.victory);
    for (const Side side : both_sides) {
        warn_of_idle_reserves(root["army"][info.sides[side]], vocabulary.may_arrive & scenario.victory.pieces_of[side],
                              scenario.victory);
    }
    scenario.survey_goals();
}

}  // namespace vedette::hex
