#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json_writer.hpp"
#include "formats/scenario_info.hpp"
#include "rules/table/battle.hpp"

/// The words and shapes that the board, the prompts, the offers and the log share.
namespace vedette::table {

inline constexpr Table<Phase, std::string_view, 7> phase_names{
    {"deployment", "initiative", "charges", "movement", "fire", "melee", "end"}};

struct Phrases : Battle {
    const ScenarioInfo& info;

    /// "the Allies".
    [[nodiscard]] std::string army(Side side) const { return "the " + scenario.armies[side].title; }
    [[nodiscard]] const std::string& name(UnitId id) const { return set_up(id).label; }
    /// A few by name, or their division, or their number.
    [[nodiscard]] std::string names(const Units& units) const;
    /// The nearest named place, and its lettered board.
    [[nodiscard]] std::string place(Point point) const;
    [[nodiscard]] std::string time_of(int turn) const;

    /// As the client knows them.
    [[nodiscard]] const std::string& id(UnitId unit) const { return set_up(unit).name; }
    [[nodiscard]] std::vector<std::string> ids(const Units& units) const;
    /// A `Stand` with the unit's `"id"`, and lists of those and of legs.
    [[nodiscard]] JsonObject stand_json(UnitId unit, const Stand& stand) const;
    [[nodiscard]] JsonList slots_json(const Slots& slots) const;
    [[nodiscard]] JsonList legs_json(std::span<const Leg> legs) const;
};

/// The arithmetic of a shot: its dice, and then what they need.
JsonList shot_working(const Shot& shot);

}  // namespace vedette::table
