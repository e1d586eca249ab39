#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/goals/stakes.hpp"
#include "core/roster.hpp"
#include "core/side.hpp"
#include "core/wide_set.hpp"
#include "rules/table/ground.hpp"

namespace vedette::table {

inline constexpr std::size_t max_units = 320;
inline constexpr std::size_t max_divisions = 128;
inline constexpr std::size_t max_corps = 64;
inline constexpr std::size_t max_leaders = 64;
inline constexpr std::size_t max_objectives = 64;
inline constexpr std::size_t max_division_size = 12;
inline constexpr int max_figures = 96;
inline constexpr int max_turns = 200;
/// For the table's sides, and for any rate or range.
inline constexpr double max_table = 1200;
inline constexpr double max_inches = 120;

/// All count from 1. Ties between units go to the lowest number.
enum class UnitId : std::uint16_t { none };  // NOLINT(performance-enum-size): ids pass 255
enum class DivisionId : std::uint8_t { none };
enum class CorpsId : std::uint8_t { none };
enum class LeaderId : std::uint8_t { none };
enum class ObjectiveId : std::uint8_t { none };

}  // namespace vedette::table

template <>
inline constexpr bool vedette::has_wide_sets<vedette::table::UnitId> = true;

namespace vedette::table {

using Units = IdSet<UnitId, max_units>;
using Divisions = IdSet<DivisionId, max_divisions>;
using CorpsSet = IdSet<CorpsId, max_corps>;
using Leaders = IdSet<LeaderId, max_leaders>;
using Objectives = IdSet<ObjectiveId, max_objectives>;

/// The numbers by which goals know units, leaders and objectives.
constexpr goals::Piece goal_piece(UnitId id) {
    return static_cast<goals::Piece>(id);
}
constexpr goals::Piece goal_piece(LeaderId id) {
    return static_cast<goals::Piece>(max_units + static_cast<std::size_t>(id));
}
constexpr goals::Place goal_place(ObjectiveId id) {
    return static_cast<goals::Place>(id);
}

enum class Arm : std::uint8_t { infantry, cavalry, artillery };
enum class Class : std::uint8_t { raw, line, veteran, elite };
enum class Formation : std::uint8_t { line, column, route, square, skirmish, garrison, unlimbered, limbered };
enum class Layout : std::uint8_t { columns, line, mixed, two_lines, squares, march };
/// What a general is to do at his goal: take it and keep it, defend it, wait there, or break off and get there.
enum class Task : std::uint8_t { attack, hold, reserve, withdraw };

inline constexpr Table<Arm, std::string_view, 3> arm_names{{"infantry", "cavalry", "artillery"}};
inline constexpr Table<Class, std::string_view, 4> class_names{{"raw", "line", "veteran", "elite"}};
inline constexpr Table<Formation, std::string_view, 8> formation_names{
    {"line", "column", "route", "square", "skirmish", "garrison", "unlimbered", "limbered"}};
inline constexpr Table<Layout, std::string_view, 6> layout_names{
    {"columns", "line", "mixed", "two-lines", "squares", "march"}};
inline constexpr Table<Task, std::string_view, 4> task_names{{"attack", "hold", "reserve", "withdraw"}};

/// Inches a turn. A rate of 0 is not allowed in that formation.
struct Rates {
    double normal = 0;
    double doubling = 0;
    double charge = 0;
};

struct TroopType {
    std::string name;
    std::string label;
    Arm arm = Arm::infantry;
    /// The formations open to it are those with a normal rate, and garrison for infantry. Every infantry and cavalry
    /// type must have line, column and route, and every battery both of its own.
    Table<Formation, Rates, 8> rates;
    double march = 0;
    /// Cavalry and horse artillery.
    bool mounted = false;
    int weight = 0;
    /// May evade in any formation; and does so unless told otherwise.
    bool evades = false;
    bool evades_by_default = false;
    /// Musketry: close, long, and long for skirmishers. Artillery: canister, effective and long.
    std::array<double, 3> ranges{};
};

struct UnitSetUp {
    /// Its id in files and actions, and what the log calls it.
    std::string name;
    std::string label;
    std::string nation;
    Side side = Side::first;
    DivisionId division = DivisionId::none;
    /// An index into Scenario::types.
    std::uint8_t type = 0;
    Class quality = Class::line;
    int figures = 0;
    /// The default set-up. A garrison's pose is the centre of its area.
    Pose pose;
    Formation formation = Formation::column;
    AreaId area = AreaId::none;
};

struct DivisionSetUp {
    std::string name;
    std::string label;
    Side side = Side::first;
    CorpsId corps = CorpsId::none;
    /// Who leads it unless that is changed at set-up; may be `none`.
    LeaderId leader = LeaderId::none;
    /// From 1 to max_division_size of them.
    Units units;
};

struct Corps {
    std::string name;
    std::string label;
    Side side = Side::first;
    /// Each of its footprints must start wholly inside one of these outlines. The two sides' zones do not overlap.
    std::vector<Trace> zones;
    /// The turn on which it comes on; 0 if it starts on the table. It is deployed with the rest, in secret.
    int arrives = 0;
    /// If not empty, a line along the table's edge on which its front centres are deployed, in place of the zones, and
    /// from which it moves on arrival. Otherwise it appears where it was deployed, and does not move that turn.
    Trace entry;
    /// It does not move by choice until after this turn, or until an enemy comes within so many inches, if not 0.
    int frozen_until = 0;
    double freed_within = 0;

    [[nodiscard]] bool enters_by_edge() const { return !entry.points().empty(); }
    [[nodiscard]] bool has_in_a_zone(const Shape& shape) const {
        return std::ranges::any_of(zones, [&](const Trace& zone) { return zone.holds(shape); });
    }
};

struct LeaderSetUp {
    std::string name;
    std::string label;
    Side side = Side::first;
    /// `none` for a commander-in-chief, whose bonus is extra, reaches every unit of `nation`, and is not replaced.
    CorpsId corps = CorpsId::none;
    /// Empty for any.
    std::string nation;
    double range = 0;
    bool helps_own_cavalry = true;
    bool leads_all_cavalry = false;
    /// An optional leader, who may be given up to so many divisions of his corps at set-up; 0 for the rest.
    int takes_at_most = 0;
    /// What his loss gives the enemy.
    int points = 1;
    Point at{};
};

struct Objective {
    std::string name;
    std::string label;
    Point at{};
    int points = 0;
    std::optional<Side> holder;
};

/// One stage of the mist, which lasts until the next begins.
struct MistPeriod {
    int from_turn = 1;
    /// The chance in a hundred that it lifts. At 100 there is no roll.
    int lifts_on = 0;
    bool doubling = false;
    bool marches = false;
};

struct Mist {
    double sight = 0;
    /// In order, from turn 1. With none the day is clear.
    std::vector<MistPeriod> periods;
    /// Otherwise it is rolled for only on each period's first turn.
    bool rolled_each_turn = true;
};

/// Ground on which one whole corps of `corps` must be deployed.
struct Sector {
    std::string label;
    Trace outline;
    CorpsSet corps;
};

/// What a division's general is to do.
struct Goal {
    bool given = false;
    Point at{};
    Task task = Task::attack;

    bool operator==(const Goal&) const = default;
};

struct PlannedOrder {
    Goal goal;
    /// The last turn on which it stands.
    int until = 0;
};

/// A plan of battle that the computer may follow. The rules take no notice of it.
struct NamedPlan {
    std::string name;
    ObjectiveId main_effort = ObjectiveId::none;
    Table<DivisionId, PlannedOrder, max_divisions> orders;
};

struct Army {
    std::string title;
    /// The way that it faces across the table; its own edge is behind it.
    int facing = 0;
    int initiative = 0;
    bool wins_ties = false;
    std::vector<Sector> sectors;
    /// Lines along the table's edge over which its units may leave. Each that does makes the enemy withdraw one.
    std::vector<Trace> exits;
    std::vector<NamedPlan> plans;
    /// The one of them that the computer must follow.
    std::optional<std::size_t> plan;
};

struct CombatCharts;

struct Scenario {
    Ground ground;
    Mist mist;
    std::shared_ptr<const CombatCharts> charts;
    std::vector<TroopType> types;
    Roster<UnitId, UnitSetUp, max_units> units;
    Roster<DivisionId, DivisionSetUp, max_divisions> divisions;
    Roster<CorpsId, Corps, max_corps> corps;
    Roster<LeaderId, LeaderSetUp, max_leaders> leaders;
    Roster<ObjectiveId, Objective, max_objectives> objectives;
    PerSide<Army> armies;
    Side deploys_first = Side::second;

    int turns = 1;
    /// The minute of the day at which turn 1 begins.
    int first_minute = 0;
    int minutes_per_turn = 1;
    /// The share of its units, in hundredths, at whose loss an army breaks.
    int break_percent = 100;
    /// Its five levels are a decisive and a minor win for each side, and a draw.
    goals::Victory victory;

    // Worked out by survey_goals().
    goals::Stakes stakes;
    /// An objective's points, with its share of every other goal that turns on it.
    Table<ObjectiveId, double, max_objectives> objective_stakes;

    // Worked out by muster().
    PerSide<Units> units_of;
    Table<Arm, Units, 3> of_arm;
    PerSide<Leaders> leaders_of;
    PerSide<Divisions> divisions_of;
    /// Never given to two scenarios that were read apart.
    std::uint64_t serial = 0;

    void muster();
    void survey_goals();

    /// The leads in points that win, and that win decisively.
    [[nodiscard]] int minor_victory() const { return static_cast<int>(victory.levels[1].from); }
    [[nodiscard]] int decisive_victory() const { return static_cast<int>(victory.levels[0].from); }

    [[nodiscard]] const TroopType& type_of(UnitId id) const { return types[units[id].type]; }
    [[nodiscard]] const Corps& corps_of(UnitId id) const { return corps[divisions[units[id].division].corps]; }
};

}  // namespace vedette::table
