#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/hex.hpp"
#include "formats/view/hex/facts.hpp"
#include "formats/view/hex/phrases.hpp"
#include "rules/hex/squares.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

void write_cell(const Battle& battle, Hex hex, JsonWriter& out) {
    out.member("hex", name_of(hex));
    out.member("row", row_of(hex));
    out.member("column", across(hex) / 2);
    out.member("terrain", battle.terrain(hex).name);
    std::vector<std::string_view> works;
    for (const Hexside side : all_hexsides) {
        if (battle.position.works[side].has(hex)) works.push_back(hexside_names[side]);
    }
    if (!works.empty()) out.member("works", works);
    if (!battle.scenario.places[hex].empty()) out.member("place", battle.scenario.places[hex]);
}

Json terrain_json(const Terrain& terrain, const Charts& charts) {
    return {{"label", terrain.label}, {"look", terrain.look}, {"facts", facts_of(terrain, charts.hills)}};
}

Json type_json(const UnitType& type) {
    Json traits = Json::array();
    for (std::size_t i = 0; i < trait_names.values.size(); ++i) {
        if (type.traits.values[i]) traits.push_back(trait_names.values[i]);
    }
    return {{"label", type.label},
            {"code", type.code},
            {"arm", arm_names[type.arm]},
            {"traits", traits},
            {"facts", facts_of(type)}};
}

void write_unit(const Phrases& say, UnitId id, JsonWriter& out) {
    const Unit& unit = say.unit(id);
    out.member("id", id_of(id));
    out.member("side", say.info.sides[unit.side]);
    out.member("type", say.type(unit).name);
    out.member("hex", name_of(unit.hex));
    out.member("blocks", unit.blocks);
    out.member("full", unit.full);
    out.member("square", unit.square);
    const char* order = unit.turn.order == Order::card ? "card" : "free";
    out.name_or_null("order", unit.turn.order == Order::none ? "" : order);
    out.member("moved", unit.turn.hexes_moved > 0);
    out.member("battled", unit.turn.battled);
    if (unit.pledged != Card::none) out.member("pledged", card_names[unit.pledged]);
}

Json leader_json(const Phrases& say, LeaderId id) {
    const Leader& leader = say.leader(id);
    return {{"id", id_of(id)},
            {"side", say.info.sides[leader.side]},
            {"name", say.name(id)},
            {"hex", name_of(leader.hex)},
            {"ordered", leader.turn.order != LeaderOrder::none},
            {"moved", leader.turn.moved},
            {"free_order", say.set_up(id).free_order},
            {"sudden_death", say.set_up(id).sudden_death}};
}

void add_leaders(const Phrases& say, Json& board) {
    board["leaders"] = Json::array();
    for (int i = 1; i <= say.position.leader_count; ++i) {
        const auto id = static_cast<LeaderId>(i);
        if (say.leader(id).hex != Hex::off) board["leaders"].push_back(leader_json(say, id));
    }
}

Json card_list(const Cards& cards) {
    Json list = Json::array();
    for (const Card card : all_cards) list.insert(list.end(), cards.count[card], card_names[card]);
    return list;
}

Json deck_json(const Cards& deck) {
    Json cards = Json::object();
    for (const Card card : all_cards) {
        Json& face = cards[std::string(card_names[card])];
        face = {{"title", card_title(card)},
                {"text", card_text(card)},
                {"gist", card_gist(card)},
                {"copies", deck.count[card]}};
        if (is_section_card(card)) face["orders"] = section_orders(card, -1).values;
    }
    return cards;
}

Json army_json(const Phrases& say, const Knowledge& knowledge, Side side) {
    const Army& army = say.scenario.armies[side];
    return {{"side", say.info.sides[side]},
            {"title", army.title},
            {"commander", army.commander},
            {"edge", army.edge == Edge::top ? "top" : "bottom"},
            {"banners", banners_of(say, side)},
            {"banners_to_win", army.banners_to_win},
            {"goals", goals_of(say, side)},
            {"hand", sees_secrets_of(knowledge.viewer, side) ? card_list(say.position.hands[side].held) : Json()},
            {"hand_size", knowledge.sizes[side].held},
            {"squares", squares_of(say, side)}};
}

void add_goals(const Phrases& say, Json& board) {
    const auto& sides = say.info.sides;
    board["exits"] = board["objectives"] = Json::array();
    for (const Side side : both_sides) {
        const HexSet exits = say.scenario.armies[side].exits;
        if (!exits.empty()) board["exits"].push_back({{"side", sides[side]}, {"hexes", names_of(exits)}});
    }
    for (const Objective& objective : say.scenario.objectives) {
        Json holders = Json::array();
        for (const Side side : both_sides) {
            if (say.position.objectives_held[side][board["objectives"].size()]) holders.push_back(sides[side]);
        }
        board["objectives"].push_back({{"name", objective.name},
                                       {"hexes", names_of(objective.hexes)},
                                       {"banners", objective.banners},
                                       {"terms", terms_of(objective)},
                                       {"held_by", holders}});
    }
    board["bridge"] = nullptr;
    if (const auto& demolition = say.scenario.demolition) {
        board["bridge"] = {{"hex", name_of(demolition->bridge)},
                           {"side", sides[demolition->side]},
                           {"destroyed", say.position.bridge_down}};
    }
}

template <class Next>
bool is_pending(const Position& position) {
    return std::ranges::any_of(position.pending,
                               [](const Pending& next) { return std::holds_alternative<Next>(next); });
}

void add_turn(const Phrases& say, Json& board) {
    const Position& position = say.position;
    const Turn& turn = position.turn;
    board["active"] = say.info.sides[turn.active];
    board["step"] = say.over() ? "over" : step_names[turn.step];
    board["played"] = board["melee"] = nullptr;
    if (turn.played != Card::none) {
        board["played"] = {{"card", card_names[turn.played]},
                           {"acts_as", turn.acts_as == Card::none ? Json() : Json(card_names[turn.acts_as])}};
    }
    board["drawn"] = card_list(is_pending<ScoutDiscard>(position) ? position.hands[turn.active].fresh : Cards{});
    board["faces"] = Json::array();
    for (const Face face : all_faces) board["faces"].insert(board["faces"].end(), turn.faces[face], face_names[face]);
    if (is_pending<AfterAttack>(position) || is_pending<BattleBack>(position)) {
        const Melee& melee = position.melee;
        board["melee"] = {{"from", name_of(melee.from)}, {"to", name_of(melee.target)}, {"guns", names_of(melee.guns)}};
    }
}

}  // namespace

Json Format::fixtures(const Scenario& scenario) {
    const Charts& charts = scenario.charts;
    Json board{{"cards", deck_json(scenario.deck)}};
    for (const Terrain& terrain : charts.terrain) board["terrain"][terrain.name] = terrain_json(terrain, charts);
    for (const UnitType& type : charts.unit_types) board["unit_types"][type.name] = type_json(type);
    return board;
}

void Format::troops(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge, JsonWriter& out) {
    const Phrases say{{scenario, knowledge.position}, info};
    out.list("cells", [&] {
        for (const Hex hex : HexSet::all()) out.value([&] { write_cell(say, hex, out); });
    });
    out.list("units", [&] {
        for (int i = 1; i <= say.position.unit_count; ++i) {
            const auto id = static_cast<UnitId>(i);
            if (say.unit(id).hex != Hex::off) out.value([&] { write_unit(say, id, out); });
        }
    });
}

Json Format::board(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge) {
    const Phrases say{{scenario, knowledge.position}, info};
    Json board{{"deck_size", knowledge.deck_size}};
    add_leaders(say, board);
    add_goals(say, board);
    add_turn(say, board);
    int discards = knowledge.position.discards.size();
    for (const Side side : both_sides) {
        board["armies"].push_back(army_json(say, knowledge, side));
        discards += knowledge.sizes[side].discarded;
    }
    board["discards_size"] = discards;
    return board;
}

}  // namespace vedette::hex
