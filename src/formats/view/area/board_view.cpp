#include <fmt/format.h>

#include <cmath>

#include "core/phrasing.hpp"
#include "formats/area.hpp"
#include "formats/view/area/parts.hpp"
#include "formats/view/special_rules.hpp"
#include "formats/view/working.hpp"
#include "rules/area/activation.hpp"
#include "rules/area/command.hpp"
#include "rules/area/facing.hpp"
#include "rules/area/reinforcements.hpp"
#include "rules/area/reserves.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area {
namespace {

void add_whereabouts(const Phrases& say, Piece id, JsonObject& out) {
    constexpr Table<Status, std::string_view, 6> statuses{{"due", "waiting", "on-map", "lost", "left", "left"}};
    const Counter& counter = say.position.counters[id];
    out.add("status", counter.status == Status::absent && counter.due == 0 ? "unplaced" : statuses[counter.status]);
    if (counter.status == Status::on_map) out.add("area", say.id(counter.area));
    if (counter.status > Status::waiting || counter.due == 0) return;
    out.add("entry", say.id(counter.entry));
    out.add("arrives", say.time_of(counter.due));
    if (const Obstacle obstacle = obstacle_to(say, id); obstacle != Obstacle::none)
        out.add("kept_out", obstacle == Obstacle::enemy ? "enemy" : "no-room");
}

void add_strength(const Phrases& say, Piece id, JsonObject& out) {
    const PieceSetUp& piece = say.piece(id);
    const Counter& counter = say.position.counters[id];
    out.add("step", say.position.counters[say.unit_of(id)].step);
    out.add("track", list_of(piece.track, step_text));
    if (piece.lancer_bonus > 0) out.add("lancer_bonus", piece.lancer_bonus);
    if (piece.kind == Kind::artillery) out.add("range", piece.range);
    if (counter.status == Status::lost) return;
    out.add("sp", say.sp(id));
    out.add("morale", say.morale(id));
    out.add("long", say.is_long(id));
    out.add("on_extra_step", say.step_of(id).extra);
    out.add("routed", say.routed(id));
    out.add("exhausted", say.exhausted(id));
    out.add("held", say.held(id));
    if (counter.status != Status::on_map) return;
    if (say.is_long(id) && counter.facing != Area::none) {
        out.add("facing", say.id(counter.facing));
        out.add("front", say.ids(front_of(say, id)));
    }
    if (say.extended(id)) out.add("other_half", say.piece(say.other_half(id)).name);
    if (say.attached(id)) out.add("attached_to", say.piece(counter.attached_to).name);
    if (counter.shelling != Crossing::none) {
        out.add("target", say.map().crossings[counter.shelling].name);
    } else if (counter.target != Area::none) {
        out.add("target", say.id(counter.target));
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

JsonObject piece_json(const Phrases& say, Piece id, const Traced& traced) {
    const PieceSetUp& piece = say.piece(id);
    const Position& position = say.position;
    const bool in_force = position.force.pieces.has(id);
    JsonList traits;
    for (std::size_t i = 0; i < trait_names.values.size(); ++i) {
        if (piece.traits.values[i]) traits.add(trait_names.values[i]);
    }
    JsonObject out{{"id", piece.name},
                   {"side", say.info.sides[piece.side]},
                   {"label", say.name(id)},
                   {"commander", piece.commander},
                   {"kind", kind_names[piece.kind]},
                   {"formation", say.scenario.formations[formation_of(say, id)].name},
                   {"division", null_if_empty(say.scenario.divisions[piece.division].name)},
                   {"lent", piece.kind == Kind::artillery && piece.formation == say.hq_formation(piece.side) &&
                                formation_of(say, id) != piece.formation},
                   {"move", piece.move},
                   {"activated", in_force || position.turn.activated.has(id)},
                   {"in_force", in_force},
                   {"moved", position.turn.moved.has(id) || position.turn.spent.has(id)},
                   {"command", command_state(say, id, traced)},
                   {"traits", traits}};
    add_whereabouts(say, id, out);
    if (say.scenario.combat_units.has(id)) {
        add_strength(say, id, out);
    } else if (piece.kind != Kind::gunner) {
        const Ratings ratings = ratings_of(say, id);
        out.add("ratings", {{"radius", ratings.radius},
                            {"tactical", ratings.tactical},
                            {"cavalry_tactical", ratings.cavalry_tactical},
                            {"initiative", ratings.initiative}});
        out.add("reach", say.ids(command_reach(say, id)));
    }
    return out;
}

JsonObject stack_json(const Phrases& say, Side side, Area area) {
    return {{"area", say.id(area)},     {"side", say.info.sides[side]}, {"sp", say.position.load[area].sp},
            {"dense", say.dense(area)}, {"over", say.over_limit(area)}, {"square", say.position.squares.has(area)}};
}

Pieces shown_pieces(const Battle& battle) {
    return battle.scenario.pieces.ids() - (battle.scenario.markers - battle.position.on_map);
}

JsonObject formation_json(const Phrases& say, Formation id, const Pieces& shown) {
    const FormationSetUp& formation = say.scenario.formations[id];
    Divisions divisions;
    for (const Piece piece : shown)
        divisions.add(formation_of(say, piece) == id ? say.piece(piece).division : Division::none);
    const auto division_json = [&](Division division) -> JsonObject {
        return {{"id", say.scenario.divisions[division].name}, {"label", say.scenario.divisions[division].label}};
    };
    return {{"id", formation.name},
            {"side", say.info.sides[formation.side]},
            {"label", formation.label},
            {"leader", null_if_empty(say.piece(say.position.leader_of[id]).name)},
            {"headquarters", id == say.scenario.armies[formation.side].hq_formation},
            {"wing", null_if_empty(say.scenario.formations[formation.wing].name)},
            {"divisions", list_of(divisions, division_json)}};
}

/// A side is shown too what would lose it the battle at the end.
std::vector<std::string> army_goals(const Phrases& say, Side side) {
    std::vector<std::string> sentences = goals::sentences_for(say.scenario.victory, side);
    for (const goals::Goal& goal : say.scenario.victory.goals) {
        const bool forbids = goal.side != side && goal.wins && goal.gained == goals::Moment::battle_ends;
        if (forbids && std::ranges::count(sentences, goal.words->text) == 0) sentences.push_back(goal.words->text);
    }
    return sentences;
}

JsonList reserves_json(const Phrases& say, Side side) {
    JsonList held;
    for (const Reserve& reserve : say.scenario.armies[side].reserves) {
        if (!is_held(say, reserve)) continue;
        held.add({{"group", null_if_empty(say.scenario.name_of(reserve))},
                  {"pieces", say.ids(reserve.pieces)},
                  {"text", release_text(say.scenario, reserve)}});
    }
    return held;
}

JsonObject side_json(const Phrases& say, Side side) {
    const auto face_text = [&](const Go& go) {
        return go_text(go) +
               (go.count == 0 && say.scenario.series.sure_first_activation ? ", or 1 on a turn's first go" : "");
    };
    return {{"side", say.info.sides[side]},
            {"title", say.scenario.armies[side].title},
            {"commander", null_if_empty(say.piece(command_of(say, side).commander).name)},
            {"initiative", army_initiative(say, side)},
            {"activation", list_of(activation_table(say, side), face_text)},
            {"goals", army_goals(say, side)},
            {"reserves", reserves_json(say, side)},
            {"exits", say.ids(say.scenario.armies[side].exits)}};
}

void add_armies(const Phrases& say, JsonObject& board) {
    const Pieces shown = shown_pieces(say);
    JsonList pieces;
    JsonList stacks;
    for (const Side side : both_sides) {
        const Pieces own = shown & say.scenario.pieces_of[side];
        const Traced traced = trace_command(say, side, own & say.position.on_map);
        for (const Piece id : own) pieces.add(piece_json(say, id, traced));
        for (const Area area : say.position.occupied[side]) stacks.add(stack_json(say, side, area));
    }
    board.add("armies", list_of(both_sides, [&](Side side) { return side_json(say, side); }));
    board.add("formations",
              list_of(say.scenario.formations.ids(), [&](Formation id) { return formation_json(say, id, shown); }));
    board.add("pieces", pieces).add("stacks", stacks);
}

void add_crossings(const Phrases& say, JsonObject& board) {
    JsonList crossings;
    for (const Crossing id : say.map().crossings.ids()) {
        const CrossingSetUp& crossing = say.map().crossings[id];
        crossings.add({{"id", crossing.name},
                       {"label", crossing.label},
                       {"pontoon", crossing.pontoon},
                       {"a", say.id(crossing.a)},
                       {"b", say.id(crossing.b)},
                       {"hits", say.position.damage[id]},
                       {"destroyed", !say.stands(id)}});
    }
    const FordState& state = say.position.ford;
    const JsonObject ford{{"area", say.id(say.map().ford.area)},
                          {"located", state.located},
                          {"reported", state.reported},
                          {"finder", null_if_empty(say.piece(state.finder).name)}};
    board.add("crossings", crossings).add("ford", null_unless(say.map().ford.area != Area::none, ford));
}

void add_victory(const Phrases& say, JsonObject& board) {
    constexpr int most_marked = 12;
    const goals::Victory& victory = say.scenario.victory;
    Areas areas;
    for (const goals::Ground& ground : say.scenario.stakes.grounds) {
        const bool sought = ground.worth[Side::first] > 0 || ground.worth[Side::second] > 0;
        if (!sought || ground.places.size() > most_marked) continue;
        for (const goals::Place place : ground.places) areas.add(static_cast<Area>(place));
    }
    JsonList prizes;
    for (const Area area : areas) {
        std::optional<Side> holder;
        for (const Side side : both_sides) holder = say.position.control[side].has(area) ? side : holder;
        prizes.add({{"area", say.id(area)}, {"held_by", say.info.name_of(holder)}});
    }
    JsonList levels;
    for (const goals::Level& level : victory.levels) {
        levels.add({{"label", level.label},
                    {"winner", say.info.name_of(level.winner)},
                    {"from", null_unless(&level != &victory.levels.back(), level.from)},
                    {"above", level.above}});
    }
    Working score(capitalised(say.info.sides[Side::first]) + " score");
    for (const Side side : both_sides) {
        for (const auto& [words, points] : Facts(say).lines_of(side))
            score.add(in_favour_of(side, points), words->rule(), words->name);
    }
    score.add(say.position.awarded, rule::victory, "the umpire's award");
    board.add("counters", goals::counters_json(victory, say.position.ledger,
                                               [&](goals::Place place) { return say.id(static_cast<Area>(place)); }));
    board.add("prizes", prizes);
    board.add("victory", {{"score", score}, {"levels", levels}, {"level", victory.level_of(score.total)}});
}

std::optional<JsonObject> combat_json(const Phrases& say) {
    const Combat& combat = say.position.combat;
    if (combat.kind == Fight::none || say.over()) return std::nullopt;
    return JsonObject{{"kind", fight_names[combat.kind]},
                      {"from", say.ids(say.areas_of(say.fighting(Role::attacker)))},
                      {"to", say.id(combat.target)},
                      {"attackers", say.ids(say.fighting(Role::attacker))},
                      {"defenders", say.ids(say.fighting(Role::defender))}};
}

}  // namespace

JsonObject Format::fixtures(const Scenario& scenario, Fixtures /*which*/) {
    return {{"sheet", sheet_json(scenario.map)}};
}

JsonObject Format::board(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge) {
    const Phrases say{{scenario, knowledge.position}, info};
    const Turn& turn = say.position.turn;
    JsonObject board{{"clock",
                      {{"turn", turn.number},
                       {"turns", scenario.turns},
                       {"time", say.time_of(turn.number)},
                       {"ends", fmt::format("{:02}:00", scenario.hour_of(scenario.turns) + 1)},
                       {"night", say.night()}}},
                     {"active", info.sides[turn.active]},
                     {"step", say.over() ? "over" : phase_names[turn.phase]},
                     {"activations_left", turn.activations},
                     {"combat", combat_json(say)},
                     {"missions", missions_json(say)}};
    add_crossings(say, board);
    add_victory(say, board);
    add_armies(say, board);
    return board;
}

}  // namespace vedette::area
