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
    [[nodiscard]] Json stand_json(UnitId unit, const Stand& stand) const;
    [[nodiscard]] Json slots_json(const Slots& slots) const;
    [[nodiscard]] Json legs_json(std::span<const Leg> legs) const;
    /// The same, as members of an object that is being printed.
    void write_stand(JsonWriter& out, UnitId unit, const Stand& stand) const;
    void write_slots(JsonWriter& out, const Slots& slots) const;
    void write_legs(JsonWriter& out, std::string_view name, std::span<const Leg> legs) const;
};

/// The arithmetic of a shot: its dice, and then what they need.
Json shot_working(const Shot& shot);

}  // namespace vedette::table
