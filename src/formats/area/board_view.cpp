#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "formats/area/format.hpp"
#include "formats/area/map_view.hpp"
#include "formats/area/phrases.hpp"
#include "formats/names.hpp"
#include "formats/working.hpp"
#include "rules/area/activation.hpp"
#include "rules/area/command.hpp"
#include "rules/area/dice.hpp"
#include "rules/area/facing.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area {
namespace {

Json name_or_null(const std::string& name) {
    return name.empty() ? Json() : Json(name);
}

void add_whereabouts(const Phrases& say, Piece id, Json& json) {
    constexpr Table<Status, std::string_view, 5> statuses{{"due", "waiting", "on-map", "lost", "left"}};
    const Counter& counter = say.position.counters[id];
    json["status"] = counter.status == Status::absent && counter.due == 0 ? "unplaced" : statuses[counter.status];
    if (counter.status == Status::on_map) json["area"] = say.id(counter.area);
    if (counter.status > Status::waiting || counter.due == 0) return;
    json["entry"] = say.id(counter.entry);
    json["arrives"] = say.time_of(counter.due);
}

void add_strength(const Phrases& say, Piece id, Json& json) {
    const PieceSetUp& piece = say.piece(id);
    const Counter& counter = say.position.counters[id];
    json["step"] = say.position.counters[say.unit_of(id)].step;
    for (const Step& step : piece.track) json["track"].push_back(step_text(step));
    if (piece.lancer_bonus > 0) json["lancer_bonus"] = piece.lancer_bonus;
    if (piece.kind == Kind::artillery) json["range"] = piece.range;
    if (counter.status == Status::lost) return;
    json.update({{"sp", say.sp(id)},
                 {"morale", say.morale(id)},
                 {"long", say.is_long(id)},
                 {"on_extra_step", say.step_of(id).extra},
                 {"routed", say.routed(id)},
                 {"held", say.held(id)}});
    if (counter.status != Status::on_map) return;
    if (say.is_long(id) && counter.facing != Area::none) {
        json["facing"] = say.id(counter.facing);
        json["front"] = say.ids(front_of(say, id));
    }
    if (say.extended(id)) json["other_half"] = say.piece(say.other_half(id)).name;
    if (say.attached(id)) json["attached_to"] = say.piece(counter.attached_to).name;
    if (counter.target != Area::none) json["target"] = say.id(counter.target);
    if (counter.shelling != Crossing::none) json["target"] = say.map().crossings[counter.shelling].name;
}

const char* command_state(const Battle& battle, Piece id, const Traced& traced) {
    const Position& position = battle.position;
    if (position.force.pieces.has(id) && position.turn.phase > Phase::activation) {
        return position.force.in_command.has(id) ? "in" : "out";
    }
    if (!position.on_map.has(id) || traced.in_command.has(id)) return "in";
    return traced.on_a_roll.has(id) ? "roll" : "out";
}

Json piece_json(const Phrases& say, Piece id, const Traced& traced) {
    const PieceSetUp& piece = say.piece(id);
    const Position& position = say.position;
    const bool in_force = position.force.pieces.has(id);
    Json json{{"id", piece.name},
              {"side", say.info.sides[piece.side]},
              {"label", say.name(id)},
              {"commander", piece.commander},
              {"kind", kind_names[piece.kind]},
              {"traits", Json::array()},
              {"formation", say.scenario.formations[formation_of(say, id)].name},
              {"division", name_or_null(say.scenario.divisions[piece.division].name)},
              {"move", piece.move},
              {"activated", in_force || position.turn.activated.has(id)},
              {"in_force", in_force},
              {"moved", position.turn.moved.has(id) || position.turn.spent.has(id)},
              {"command", command_state(say, id, traced)}};
    for (std::size_t i = 0; i < trait_names.values.size(); ++i) {
        if (piece.traits.values[i]) json["traits"].push_back(trait_names.values[i]);
    }
    add_whereabouts(say, id, json);
    if (say.scenario.combat_units.has(id)) {
        add_strength(say, id, json);
    } else if (piece.kind != Kind::gunner) {
        const Ratings ratings = ratings_of(say, id);
        json["ratings"] = {{"radius", ratings.radius},
                           {"tactical", ratings.tactical},
                           {"cavalry_tactical", ratings.cavalry_tactical},
                           {"initiative", ratings.initiative}};
        json["reach"] = say.ids(command_reach(say, id));
    }
    return json;
}

Json formation_json(const Phrases& say, Formation id, const Pieces& shown) {
    const FormationSetUp& formation = say.scenario.formations[id];
    Divisions divisions;
    for (const Piece piece : shown)
        divisions.add(formation_of(say, piece) == id ? say.piece(piece).division : Division::none);
    Json json{{"id", formation.name},
              {"side", say.info.sides[formation.side]},
              {"label", formation.label},
              {"leader", name_or_null(say.piece(say.position.leader_of[id]).name)},
              {"headquarters", id == say.scenario.armies[formation.side].hq_formation},
              {"divisions", Json::array()}};
    for (const Division division : divisions) {
        json["divisions"].push_back(
            {{"id", say.scenario.divisions[division].name}, {"label", say.scenario.divisions[division].label}});
    }
    return json;
}

/// What raises this side's chances, in sentences made from the scenario's own numbers.
std::vector<std::string> army_goals(const Phrases& say, Side side) {
    const Victory& victory = say.scenario.victory;
    const Victory::Losses& losses = victory.losses[enemy_of(side)];
    std::vector<std::string> goals;
    // There is one score, the first side's, which the second side wants low.
    const auto worth = [&](double points, const std::string& what) {
        if (points == 0) return;
        goals.push_back(
            fmt::format("{} {} the score by {}.", what, points > 0 ? "raises" : "lowers", std::abs(points)));
    };
    for (const Victory::Prize& prize : victory.prizes) {
        if (prize.held_by == side) worth(prize.points, "Holding " + say.place(prize.area) + " at the end");
    }
    const std::string enemy = capitalised(say.info.sides[enemy_of(side)]);
    worth(losses.infantry_step, fmt::format("Each {} infantry step lost", enemy));
    worth(losses.heavy_battery, fmt::format("Each {} heavy battery lost", enemy));
    worth(losses.any_step, fmt::format("Each {} step lost", enemy));
    for (const Piece id : say.scenario.pieces_of[enemy_of(side)]) {
        if (say.is(id, Trait::sudden_death))
            goals.push_back(fmt::format("Win at once if {} falls.", say.piece(id).label));
    }
    if (!victory.forbidden[side].empty()) goals.emplace_back("Lose if any unit is left beyond the river at the end.");
    return goals;
}

Json side_json(const Phrases& say, Side side) {
    Json activation = Json::array();
    for (const Go& go : activation_table(say, side)) activation.push_back(go_text(go));
    return {{"side", say.info.sides[side]},
            {"title", say.scenario.armies[side].title},
            {"commander", name_or_null(say.piece(command_of(say, side).commander).name)},
            {"initiative", army_initiative(say, side)},
            {"activation", activation},
            {"goals", army_goals(say, side)},
            {"exits", say.ids(say.scenario.armies[side].exits)}};
}

void add_armies(const Phrases& say, Json& board) {
    const Position& position = say.position;
    const Pieces shown = say.scenario.pieces.ids() - (say.scenario.markers - position.on_map);
    board["pieces"] = board["formations"] = board["stacks"] = Json::array();
    for (const Side side : both_sides) {
        const Pieces own = shown & say.scenario.pieces_of[side];
        const Traced traced = trace_command(say, side, own & position.on_map);
        for (const Piece id : own) board["pieces"].push_back(piece_json(say, id, traced));
        board["armies"].push_back(side_json(say, side));
        for (const Area area : position.occupied[side]) {
            board["stacks"].push_back({{"area", say.id(area)},
                                       {"side", say.info.sides[side]},
                                       {"sp", position.load[area].sp},
                                       {"dense", say.dense(area)},
                                       {"over", say.over_limit(area)},
                                       {"square", position.squares.has(area)}});
        }
    }
    for (const Formation id : say.scenario.formations.ids())
        board["formations"].push_back(formation_json(say, id, shown));
}

void add_crossings(const Phrases& say, Json& board) {
    board["crossings"] = Json::array();
    for (const Crossing id : say.map().crossings.ids()) {
        const CrossingSetUp& crossing = say.map().crossings[id];
        board["crossings"].push_back({{"id", crossing.name},
                                      {"label", crossing.label},
                                      {"pontoon", crossing.pontoon},
                                      {"a", say.id(crossing.a)},
                                      {"b", say.id(crossing.b)},
                                      {"hits", say.position.damage[id]},
                                      {"destroyed", !say.stands(id)}});
    }
    const FordState& ford = say.position.ford;
    board["ford"] = nullptr;
    if (say.map().ford.area == Area::none) return;
    board["ford"] = {{"area", say.id(say.map().ford.area)},
                     {"located", ford.located},
                     {"reported", ford.reported},
                     {"finder", name_or_null(say.piece(ford.finder).name)}};
}

void add_victory(const Phrases& say, Json& board) {
    const Victory& victory = say.scenario.victory;
    const auto side_name = [&](std::optional<Side> side) { return side ? Json(say.info.sides[*side]) : Json(); };
    Areas prizes;
    for (const Victory::Prize& prize : victory.prizes) prizes.add(prize.area);
    board["prizes"] = Json::array();
    for (const Area area : prizes) {
        std::optional<Side> holder;
        for (const Side side : both_sides) holder = say.position.control[side].has(area) ? side : holder;
        board["prizes"].push_back({{"area", say.id(area)}, {"held_by", side_name(holder)}});
    }
    Json levels = Json::array();
    for (const Victory::Level& level : victory.levels) {
        levels.push_back({{"label", level.label},
                          {"winner", side_name(level.winner)},
                          {"from", &level == &victory.levels.back() ? Json() : Json(level.from)},
                          {"above", level.above}});
    }
    const FractionTally score = score_of(say);
    board["victory"] = {{"score", working_json(capitalised(say.info.sides[Side::first]) + " score", score)},
                        {"levels", levels},
                        {"level", level_of(victory, score.total())}};
}

void add_moment(const Phrases& say, Json& board) {
    const Turn& turn = say.position.turn;
    const Combat& combat = say.position.combat;
    const int last_hour = say.scenario.hour_of(say.scenario.turns);
    board["clock"] = {{"turn", turn.number},
                      {"turns", say.scenario.turns},
                      {"time", say.time_of(turn.number)},
                      {"ends", fmt::format("{:02}:00", last_hour + 1)},
                      {"night", say.night()}};
    board["active"] = say.info.sides[turn.active];
    board["step"] = say.over() ? "over" : phase_names[turn.phase];
    board["activations_left"] = turn.activations;
    board["combat"] = nullptr;
    if (combat.kind == Fight::none || say.over()) return;
    board["combat"] = {{"kind", fight_names[combat.kind]},
                       {"from", say.ids(say.areas_of(say.fighting(Role::attacker)))},
                       {"to", say.id(combat.target)},
                       {"attackers", say.ids(say.fighting(Role::attacker))},
                       {"defenders", say.ids(say.fighting(Role::defender))}};
}

}  // namespace

Json Format::fixtures(const Scenario& scenario) {
    return {{"sheet", sheet_json(scenario.map)}};
}

Json Format::board(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge) {
    const Phrases say{{scenario, knowledge.position}, info};
    Json board;
    add_armies(say, board);
    add_crossings(say, board);
    add_victory(say, board);
    add_moment(say, board);
    return board;
}

}  // namespace vedette::area
