#include <algorithm>

#include "formats/hex.hpp"
#include "formats/view/hex/parts.hpp"
#include "formats/view/special_rules.hpp"
#include "rules/hex/squares.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

JsonObject cell_json(const Battle& battle, Hex hex) {
    JsonObject cell{{"hex", name_of(hex)},
                    {"row", row_of(hex)},
                    {"column", across(hex) / 2},
                    {"terrain", battle.terrain(hex).name}};
    JsonList works;
    for (const Hexside side : all_hexsides) {
        if (battle.position.works[side].has(hex)) works.add(hexside_names[side]);
    }
    if (!works.empty()) cell.add("works", works);
    if (!battle.scenario.places[hex].empty()) cell.add("place", battle.scenario.places[hex]);
    return cell;
}

JsonObject type_json(const UnitType& type) {
    JsonList traits;
    for (std::size_t i = 0; i < trait_names.values.size(); ++i) {
        if (type.traits.values[i]) traits.add(trait_names.values[i]);
    }
    return {{"label", type.label},
            {"code", type.code},
            {"arm", arm_names[type.arm]},
            {"nation", null_if_empty(type.nation.label)},
            {"colour", null_if_empty(type.nation.colour)},
            {"traits", traits},
            {"facts", facts_of(type)}};
}

JsonObject unit_json(const Phrases& say, UnitId id) {
    const Unit& unit = say.unit(id);
    JsonObject json{
        {"id", id_of(id)},
        {"side", say.info.sides[unit.side]},
        {"type", say.type(unit).name},
        {"hex", name_of(unit.hex)},
        {"blocks", unit.blocks},
        {"full", unit.full},
        {"square", unit.square},
        {"order", null_unless(unit.turn.order != Order::none, unit.turn.order == Order::card ? "card" : "free")},
        {"moved", unit.turn.hexes_moved > 0},
        {"battled", unit.turn.battled}};
    if (unit.pledged != Card::none) json.add("pledged", say.card(unit.pledged).name);
    if (goes_by_nation(say.scenario, unit.side, say.type(unit).nation)) json.add("by_nation", true);
    return json;
}

JsonObject leader_json(const Phrases& say, LeaderId id) {
    const Leader& leader = say.leader(id);
    return {{"id", id_of(id)},
            {"side", say.info.sides[leader.side]},
            {"name", say.name(id)},
            {"hex", name_of(leader.hex)},
            {"ordered", leader.turn.order != LeaderOrder::none},
            {"moved", leader.turn.moved},
            {"free_order", say.set_up(id).free_order},
            {"sudden_death", say.is_vital(id)}};
}

void add_pieces(const Phrases& say, JsonObject& board) {
    JsonList units;
    for (const auto id : first_ids<UnitId>(say.position.unit_count)) {
        if (say.unit(id).hex != Hex::off) units.add(unit_json(say, id));
    }
    JsonList leaders;
    for (const auto id : first_ids<LeaderId>(say.position.leader_count)) {
        if (say.leader(id).hex != Hex::off) leaders.add(leader_json(say, id));
    }
    board.add("units", units).add("leaders", leaders);
}

std::vector<std::string_view> card_list(const Battle& battle, const Cards& cards) {
    std::vector<std::string_view> list;
    for (const Card card : cards.kinds()) list.insert(list.end(), cards.count(card), battle.card(card).name);
    return list;
}

JsonObject card_json(const CardType& card, int copies) {
    JsonObject face{{"title", card.title()},
                    {"text", card.words->text},
                    {"gist", card.gist},
                    {"look", card.look},
                    {"copies", copies}};
    if (card.is(Orders::by_section)) face.add("orders", card.sections.values);
    return face;
}

JsonObject army_json(const Phrases& say, const Knowledge& knowledge, Side side) {
    const Army& army = say.scenario.armies[side];
    return {
        {"side", say.info.sides[side]},
        {"title", army.title},
        {"commander", army.commander},
        {"edge", army.edge == Edge::top ? "top" : "bottom"},
        {"banners", banners_of(say, side)},
        {"banners_to_win", army.banners_to_win},
        {"goals", goals_of(say, side)},
        {"hand", null_unless(sees_secrets_of(knowledge.viewer, side), card_list(say, say.position.hands[side].held))},
        {"hand_size", knowledge.sizes[side].held},
        {"squares", squares_of(say, side)},
        {"iron_will", null_unless(army.iron_will > 0, static_cast<int>(say.position.iron_will[side]))},
        {"guerrillas", null_unless(army.guerrillas.has_value(), static_cast<int>(say.position.guerrillas[side]))},
        {"reserves", (say.position.waiting & say.scenario.victory.pieces_of[side]).size()}};
}

void add_goals(const Phrases& say, JsonObject& board) {
    const auto& sides = say.info.sides;
    JsonList exits;
    for (const Side side : both_sides) {
        const HexSet hexes = say.scenario.armies[side].exits;
        if (!hexes.empty()) exits.add({{"side", sides[side]}, {"hexes", names_of(hexes)}});
    }
    JsonList objectives;
    for (const Objective& objective : say.scenario.objectives) {
        const goals::Wording& words = *objective.words;
        JsonList holders;
        for (const Side side : both_sides) {
            if (has_taken(say, objective, side)) holders.add(sides[side]);
        }
        objectives.add({{"name", words.name},
                        {"hexes", names_of(objective.hexes)},
                        {"banners", words.authored ? 0 : static_cast<int>(objective.banners)},
                        {"terms", terms_of(objective.hexes, objective.needs)},
                        {"text", words.text},
                        {"held_by", holders}});
    }
    board.add("counters", goals::counters_json(say.scenario.victory, say.position.ledger,
                                               [](goals::Place place) { return name_of(hex_of(place)); }));
    std::optional<JsonObject> bridge;
    if (const auto& demolition = say.scenario.demolition) {
        bridge = JsonObject{{"hex", name_of(demolition->bridge)},
                            {"side", sides[demolition->side]},
                            {"destroyed", say.position.bridge_down}};
    }
    board.add("exits", exits).add("objectives", objectives).add("bridge", bridge);
}

template <class Next>
bool is_pending(const Position& position) {
    return std::ranges::any_of(position.pending,
                               [](const Pending& next) { return std::holds_alternative<Next>(next); });
}

JsonObject turn_json(const Phrases& say) {
    const Position& position = say.position;
    const Turn& turn = position.turn;
    const Melee& melee = position.melee;
    const bool in_melee = is_pending<AfterAttack>(position) || is_pending<BattleBack>(position);
    std::vector<std::string_view> faces;
    for (const Face face : all_faces) faces.insert(faces.end(), turn.faces[face], face_names[face]);
    const JsonObject played{{"card", say.card(turn.played).name},
                            {"acts_as", null_unless(turn.acts_as != Card::none, say.card_in_force().name)}};
    return {{"active", say.info.sides[turn.active]},
            {"step", say.over() ? "over" : step_names[turn.step]},
            {"played", null_unless(turn.played != Card::none, played)},
            {"drawn", card_list(say, is_pending<ScoutDiscard>(position) ? position.hands[turn.active].fresh : Cards{})},
            {"faces", faces},
            {"melee", null_unless(in_melee, {{"from", name_of(melee.from)},
                                             {"to", name_of(melee.target)},
                                             {"guns", names_of(melee.guns)}})}};
}

}  // namespace

JsonObject Format::fixtures(const Scenario& scenario, Fixtures which) {
    const Charts& charts = scenario.charts;
    JsonObject cards;
    for (const Card card : scenario.cards.ids())
        cards.add(scenario.cards[card].name, card_json(scenario.cards[card], scenario.deck.count(card)));
    JsonObject terrains;
    for (const Terrain& terrain : charts.terrain) {
        terrains.add(terrain.name, {{"label", terrain.label},
                                    {"look", terrain.look},
                                    {"facts", facts_of(terrain, charts.hills, scenario.armies)}});
    }
    JsonObject types;
    for (const UnitType& type : charts.unit_types) {
        const bool in_play = std::ranges::count(scenario.units, type.number, &UnitSetUp::type) > 0 ||
                             (scenario.muster && scenario.muster->raises == type.number);
        if (in_play || which == Fixtures::all) types.add(type.name, type_json(type));
    }
    return {{"cards", cards}, {"terrain", terrains}, {"unit_types", types}};
}

JsonObject Format::board(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge) {
    const Phrases say{{scenario, knowledge.position}, info};
    int discards = knowledge.position.discards.size();
    for (const Side side : both_sides) discards += knowledge.sizes[side].discarded;
    JsonObject board{{"deck_size", knowledge.deck_size},
                     {"discards_size", discards},
                     {"summer", scenario.summer},
                     {"armies", list_of(both_sides, [&](Side side) { return army_json(say, knowledge, side); })},
                     {"cells", list_of(HexSet::all(), [&](Hex hex) { return cell_json(say, hex); })}};
    add_pieces(say, board);
    add_goals(say, board);
    board.add(turn_json(say));
    return board;
}

}  // namespace vedette::hex
