#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "formats/area.hpp"
#include "formats/names.hpp"
#include "formats/view/area/map_view.hpp"
#include "formats/view/area/phrases.hpp"
#include "formats/view/working.hpp"
#include "rules/area/activation.hpp"
#include "rules/area/command.hpp"
#include "rules/area/dice.hpp"
#include "rules/area/facing.hpp"
#include "rules/area/reinforcements.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area {
namespace {

Json name_or_null(const std::string& name) {
    return name.empty() ? Json() : Json(name);
}

void write_whereabouts(const Phrases& say, Piece id, JsonWriter& out) {
    constexpr Table<Status, std::string_view, 5> statuses{{"due", "waiting", "on-map", "lost", "left"}};
    const Counter& counter = say.position.counters[id];
    out.member("status", counter.status == Status::absent && counter.due == 0 ? "unplaced" : statuses[counter.status]);
    if (counter.status == Status::on_map) out.member("area", say.id(counter.area));
    if (counter.status > Status::waiting || counter.due == 0) return;
    out.member("entry", say.id(counter.entry));
    out.member("arrives", say.time_of(counter.due));
    if (const Obstacle obstacle = obstacle_to(say, id); obstacle != Obstacle::none)
        out.member("kept_out", obstacle == Obstacle::enemy ? "enemy" : "no-room");
}

void write_strength(const Phrases& say, Piece id, JsonWriter& out) {
    const PieceSetUp& piece = say.piece(id);
    const Counter& counter = say.position.counters[id];
    out.member("step", say.position.counters[say.unit_of(id)].step);
    out.list("track", [&] {
        for (const Step& step : piece.track) out.value(step_text(step));
    });
    if (piece.lancer_bonus > 0) out.member("lancer_bonus", piece.lancer_bonus);
    if (piece.kind == Kind::artillery) out.member("range", piece.range);
    if (counter.status == Status::lost) return;
    out.member("sp", say.sp(id));
    out.member("morale", say.morale(id));
    out.member("long", say.is_long(id));
    out.member("on_extra_step", say.step_of(id).extra);
    out.member("routed", say.routed(id));
    out.member("held", say.held(id));
    if (counter.status != Status::on_map) return;
    if (say.is_long(id) && counter.facing != Area::none) {
        out.member("facing", say.id(counter.facing));
        out.member("front", say.ids(front_of(say, id)));
    }
    if (say.extended(id)) out.member("other_half", say.piece(say.other_half(id)).name);
    if (say.attached(id)) out.member("attached_to", say.piece(counter.attached_to).name);
    if (counter.shelling != Crossing::none) {
        out.member("target", say.map().crossings[counter.shelling].name);
    } else if (counter.target != Area::none) {
        out.member("target", say.id(counter.target));
    }
}

const char* command_state(const Battle& battle, Piece id, const Traced& traced) {
    const Position& position = battle.position;
    if (position.force.pieces.has(id) && position.turn.phase > Phase::activation) {
        return position.force.in_command.has(id) ? "in" : "out";
    }
    if (!position.on_map.has(id) || traced.in_command.has(id)) return "in";
    return traced.on_a_roll.has(id) ? "roll" : "out";
}

void write_piece(const Phrases& say, Piece id, const Traced& traced, JsonWriter& out) {
    const PieceSetUp& piece = say.piece(id);
    const Position& position = say.position;
    const bool in_force = position.force.pieces.has(id);
    out.member("id", piece.name);
    out.member("side", say.info.sides[piece.side]);
    out.member("label", say.name(id));
    out.member("commander", piece.commander);
    out.member("kind", kind_names[piece.kind]);
    out.member("formation", say.scenario.formations[formation_of(say, id)].name);
    out.name_or_null("division", say.scenario.divisions[piece.division].name);
    out.member("move", piece.move);
    out.member("activated", in_force || position.turn.activated.has(id));
    out.member("in_force", in_force);
    out.member("moved", position.turn.moved.has(id) || position.turn.spent.has(id));
    out.member("command", command_state(say, id, traced));
    out.list("traits", [&] {
        for (std::size_t i = 0; i < trait_names.values.size(); ++i) {
            if (piece.traits.values[i]) out.value(trait_names.values[i]);
        }
    });
    write_whereabouts(say, id, out);
    if (say.scenario.combat_units.has(id)) {
        write_strength(say, id, out);
    } else if (piece.kind != Kind::gunner) {
        const Ratings ratings = ratings_of(say, id);
        out.member("ratings", [&] {
            out.member("radius", ratings.radius);
            out.member("tactical", ratings.tactical);
            out.member("cavalry_tactical", ratings.cavalry_tactical);
            out.member("initiative", ratings.initiative);
        });
        out.member("reach", say.ids(command_reach(say, id)));
    }
}

void write_stack(const Phrases& say, Side side, Area area, JsonWriter& out) {
    out.member("area", say.id(area));
    out.member("side", say.info.sides[side]);
    out.member("sp", say.position.load[area].sp);
    out.member("dense", say.dense(area));
    out.member("over", say.over_limit(area));
    out.member("square", say.position.squares.has(area));
}

Pieces shown_pieces(const Battle& battle) {
    return battle.scenario.pieces.ids() - (battle.scenario.markers - battle.position.on_map);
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
    for (const Side side : both_sides) board["armies"].push_back(side_json(say, side));
    board["formations"] = Json::array();
    for (const Formation id : say.scenario.formations.ids())
        board["formations"].push_back(formation_json(say, id, shown_pieces(say)));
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

void Format::troops(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge, JsonWriter& out) {
    const Phrases say{{scenario, knowledge.position}, info};
    out.list("pieces", [&] {
        for (const Side side : both_sides) {
            const Pieces own = shown_pieces(say) & scenario.pieces_of[side];
            const Traced traced = trace_command(say, side, own & say.position.on_map);
            for (const Piece id : own) out.value([&] { write_piece(say, id, traced, out); });
        }
    });
    out.list("stacks", [&] {
        for (const Side side : both_sides) {
            for (const Area area : say.position.occupied[side]) out.value([&] { write_stack(say, side, area, out); });
        }
    });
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
