#include "formats/read/area/parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/phrasing.hpp"

namespace vedette::area::loading {
namespace {

Piece read_commander(const Field& field, Side side, int from_turn, const Scenario& scenario) {
    if (!field.present() && scenario.series.all_in_command) return Piece::none;
    const Piece id = piece_called(word_in(field), side, scenario);
    if (id == Piece::none) return id;
    const PieceSetUp& leader = scenario.pieces[id];
    if (leader.kind != Kind::leader || leader.is(Trait::spare)) {
        field.fault("an army's commander must be a leader, and not a spare one");
    } else if (leader.arrives > from_turn) {
        field.fault(fmt::format("{} does not arrive until {:02}:00", leader.name, scenario.hour_of(leader.arrives)));
    }
    return id;
}

std::vector<Command> read_commands(const Field& field, Side side, const ActivationTables& tables,
                                   const Scenario& scenario) {
    constexpr std::size_t most_commands = 16;
    const auto names = transformed(tables, &ActivationTables::value_type::first);
    std::vector<Command> commands;
    for (const Field& entry : entries_up_to(field, most_commands, "changes of command")) {
        const auto turn = turn_called(key_of(entry), scenario);
        Command command{.from_turn = turn.value_or(scenario.turns), .radius = entry["radius"].number(1, 9, 0)};
        command.commander = read_commander(entry["commander"], side, command.from_turn, scenario);
        if (const auto table = entry["activation"].pick(names, "activation table"))
            command.table = tables.at(names[*table]);
        if (!turn) continue;
        if (std::ranges::find(commands, *turn, &Command::from_turn) != commands.end()) {
            entry.fault("this army has two commands from the same turn");
        }
        commands.push_back(std::move(command));
    }
    std::ranges::sort(commands, {}, &Command::from_turn);
    if (commands.empty() || commands.front().from_turn != 1) {
        field.fault(
            R"(say who commands from the first turn, such as start = { commander = "…", activation = "ordinary" })");
    }
    return commands;
}

bool activates_by_division(const Army& army) {
    for (const Command& command : army.commands) {
        for (const auto& row : command.table) {
            if (std::ranges::find(row.second, Scope::division, &Go::scope) != row.second.end()) return true;
        }
    }
    return false;
}

/// Troops with no division would never act on a roll that gives divisions.
void check_divisions(const Field& field, Side side, const Scenario& scenario) {
    const Army& army = scenario.armies[side];
    if (!activates_by_division(army)) return;
    for (const Piece id : scenario.pieces.ids()) {
        const PieceSetUp& piece = scenario.pieces[id];
        const bool troops = piece.side == side && (piece.kind == Kind::infantry || piece.kind == Kind::cavalry);
        const bool in_corps = piece.formation != army.hq_formation && piece.formation != Formation::none;
        if (troops && in_corps && piece.division == Division::none) {
            field["pieces"][piece.name]["in"].fault("this army activates by division, so name this unit's division");
        }
    }
}

void read_army(const Field& field, Side side, const ActivationTables& tables, Scenario& scenario) {
    Army& army = scenario.armies[side];
    army.title = army_title(field);
    army.commands = read_commands(field["command"], side, tables, scenario);
    army.plan = read_plan(field["plan"], side, scenario);
    army.reserves = read_reserves(field, side, scenario);
    army.lends_batteries = field["lends-batteries"].number(0, 9, 0);
    army.stalls = field["stalls"].flag(true);
    army.cavalry_joins = field["cavalry-joins"].flag();
    army.transfers_cavalry = field["transfers-cavalry"].flag();
    army.infantry_in_woods = field["infantry-in-woods"].fraction(0, 1, eighths, army.infantry_in_woods);
    army.others_in_woods = field["others-in-woods"].fraction(0, 1, eighths, army.others_in_woods);
    army.extended_defends_in_full = field["extended-defends-in-full"].flag();
    if (const Field time = field["lines-close-at"]; time.present()) {
        if (const Word word = word_in(time); word.text != "never")
            army.lines_close_on = turn_called(word, scenario).value_or(0);
    }
    army.shifts_freely = field["shifts-freely"].flag();
    army.exits = read_areas(field["exits"], scenario.map);
    army.controls = read_areas(field["controls"], scenario.map);

    for (const Area exit : army.exits) {
        const Ground& ground = scenario.map.areas[exit];
        if (!ground.map_edge) field["exits"].fault(fmt::format("{} is not an area with edge = true", ground.name));
    }
    if (const Areas both = army.controls & scenario.armies[enemy_of(side)].controls; !both.empty()) {
        field["controls"].fault(fmt::format("the other army also controls {}", scenario.map.areas[both.first()].name));
    }
    if (army.hq_formation == Formation::none && !scenario.series.all_in_command) {
        field["formations"].fault("one formation, for the commander and his staff, must have headquarters = true");
    }
    check_divisions(field, side, scenario);
}

}  // namespace

void read_armies(const Field& root, const ScenarioInfo& info, NameRegister& names, Scenario& scenario) {
    const auto types = read_piece_types(root["types"]);
    const ActivationTables tables = read_activation_tables(root["activation"]);
    for (const Side side : both_sides) {
        const Field army = root["army"][info.sides[side]];
        read_set_up(army, side, read_order_of_battle(army, side, types, names), scenario);
        read_army(army, side, tables, scenario);
    }
}

}  // namespace vedette::area::loading
