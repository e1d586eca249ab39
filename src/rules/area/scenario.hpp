#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/goals/stakes.hpp"
#include "rules/area/map.hpp"

namespace vedette::area {

enum class Kind : std::uint8_t { infantry, cavalry, artillery, leader, gunner, headquarters };

inline constexpr Table<Kind, std::string_view, 6> kind_names{
    {"infantry", "cavalry", "artillery", "leader", "artillery-leader", "headquarters"}};

enum class Trait : std::uint8_t {
    /// Cavalry that charges at double strength; a battery that may count as a loss.
    heavy,
    /// A battery that keeps up in a retreat.
    horse,
    /// Irregular horse: no charges, no countercharges and no part in combined arms.
    cossack,
    /// Infantry that gives the guards bonus, and is not overawed.
    guard,
    /// Infantry that is not overawed.
    grenadier,
    /// Infantry with +1 morale and a die more in defence, whose assault overawes the defender into deciding first.
    steadfast,
    /// Takes the first hit of an attack to which it gives the guards bonus.
    first_hit,
    /// Its steps are left out of the count of infantry losses.
    uncounted,
    /// Starts in a reserve, and may not move, charge or assault until that is released.
    held,
    may_start_extended,
    /// A leader who takes over from one who is lost.
    spare,
    /// A leader whose loss ends the game.
    sudden_death,
    /// A leader or headquarters that gives command, and neither moves, fights nor comes to harm.
    fixed,
    /// An artillery leader whose bonus is added after the cap.
    beyond_cap,
    /// An artillery leader who keeps his guns in command, and may move them an area and still fire.
    dashing,
    /// Infantry that has no extra step, however strong its last.
    no_extra_step,
};

inline constexpr Table<Trait, std::string_view, 16> trait_names{
    {"heavy", "horse", "cossack", "guard", "grenadier", "steadfast", "first-hit", "uncounted", "held",
     "may-start-extended", "spare", "sudden-death", "fixed", "beyond-cap", "dashing", "no-extra-step"}};

struct Step {
    int sp = 0;
    int morale = 0;
    bool is_long = false;
    /// Added by extra_step(), and not printed on the counter.
    bool extra = false;

    bool operator==(const Step&) const = default;
};

/// The step that follows a last printed one, if it is long and strong enough.
constexpr std::optional<Step> extra_step(const Step& last) {
    if (!last.is_long || last.sp < 4) return std::nullopt;
    return Step{last.sp - 2, last.morale - 1, true, true};
}

struct Ratings {
    int radius = 0;
    int tactical = 0;
    /// In place of `tactical`, with a force that is all cavalry.
    int cavalry_tactical = 0;
    int initiative = 0;
};

struct PieceSetUp {
    /// Its id in files and actions, and what the counter and the log call it.
    std::string name;
    std::string label;
    std::string commander;
    Side side = Side::first;
    Kind kind = Kind::infantry;
    Table<Trait, bool, 16> traits;
    Formation formation = Formation::none;
    /// Whom it answers to until its own formation's leader is on the map.
    Formation interim = Formation::none;
    /// With none, it may act in any one activation of its formation's troops, as leaders and corps guns do.
    Division division = Division::none;

    /// From full strength down, with any extra step. Empty for leaders and headquarters.
    std::vector<Step> track;
    int lancer_bonus = 0;
    /// In whole movement points.
    int move = 0;
    int range = 0;
    Ratings ratings;
    /// The formation whose guns an artillery leader serves; `none` for any.
    Formation serves = Formation::none;

    /// Where it starts or enters. A leader with neither this nor a turn is placed by his owner at set-up.
    Area area = Area::none;
    /// The turn on which it starts waiting to enter; 0 if it starts on the map.
    int arrives = 0;
    Area facing = Area::none;
    Piece attached_to = Piece::none;

    /// For the marker that stands for the far half of an extended line, its unit; for that unit, the marker.
    Piece marker_of = Piece::none;
    Piece marker = Piece::none;

    [[nodiscard]] bool is(Trait trait) const { return traits[trait]; }
};

struct FormationSetUp {
    std::string name;
    std::string label;
    Side side = Side::first;
    /// `none` for the headquarters formation, and for one whose leader is not in this scenario.
    Piece leader = Piece::none;
    bool takes_direct_orders = true;
    /// The formation that stands between it and the army, if any. A wing is itself under none.
    Formation wing = Formation::none;
    /// Those that are under it.
    Formations corps;
};

struct DivisionSetUp {
    std::string name;
    std::string label;
    /// The formations, one of which the headquarters may give it to, once and for good.
    Formations may_join;
};

/// Troops that are held back until any one of these things releases them.
struct Reserve {
    Pieces pieces;
    /// What committing it by choice gives the enemy; none if it cannot be.
    std::optional<double> price;
    /// The ledger's slot for that price.
    std::optional<std::size_t> slot;
    /// The turn at whose start it is released; 0 for none.
    int until = 0;
    /// An enemy unit so many areas from it releases it; 0 for never.
    int enemy_within = 0;
    /// It is one or the other, unless it is the army's `held`, which a first-player die of 6 releases.
    Formation formation = Formation::none;
    Division division = Division::none;

    [[nodiscard]] bool waits_for_a_six() const { return formation == Formation::none && division == Division::none; }
};

/// What one activation sets going.
enum class Scope : std::uint8_t { formation, division, stack };

/// One face of the activation die. A count of 0 is a failure.
struct Go {
    int count = 0;
    Scope scope = Scope::formation;
    /// A division is marked as activated and does nothing.
    bool stalls = false;
};

/// By the commander's initiative. A rating that is not listed uses the next lower one that is, or else the lowest.
using ActivationTable = std::map<int, std::array<Go, 6>>;

/// Who commands an army, and how, from some turn on.
struct Command {
    int from_turn = 1;
    /// May be `none` where everything is in command.
    Piece commander = Piece::none;
    /// In place of his own, if not 0.
    int radius = 0;
    ActivationTable table;
};

/// What a general is to do at his place: take it, defend it, wait there out of the fight, or break off and get there.
enum class Task : std::uint8_t { none, attack, hold, reserve, withdraw };

inline constexpr Table<Task, std::string_view, 5> task_names{{"", "attack", "hold", "reserve", "withdraw"}};

/// What a command has been told to do. With no task, it has been told nothing.
struct Mission {
    Area place = Area::none;
    Task task = Task::none;

    bool operator==(const Mission&) const = default;
};

/// A line of a plan that the scenario gives the computer. The rules take no notice of it.
struct PlannedMission {
    int from_turn = 1;
    Formation formation = Formation::none;
    Mission mission;
};

struct Army {
    std::string title;
    /// In the order of `from_turn`; the first is from turn 1.
    std::vector<Command> commands;
    /// In the order of `from_turn`.
    std::vector<PlannedMission> plan;
    std::vector<Reserve> reserves;
    Formation hq_formation = Formation::none;
    Piece headquarters = Piece::none;
    /// Whether the activation table's stalls apply.
    bool stalls = true;
    bool cavalry_joins = false;
    bool transfers_cavalry = false;
    /// The factor that woods put on its infantry, and on its other units.
    double infantry_in_woods = 0.5;
    double others_in_woods = 0.5;
    /// An extended unit defends at its full strength in both of its areas.
    bool extended_defends_in_full = false;
    /// The turn at whose start its extended lines must close; 0 for none.
    int lines_close_on = 0;
    /// How many of its own batteries the headquarters may lend or call back in an activation.
    int lends_batteries = 0;
    /// Its reinforcements, if blocked, go to any free edge area at once, instead of one area along and an hour late.
    bool shifts_freely = false;
    Areas exits;
    Areas controls;
};

/// Which game's lines of the rulebook are cited for the rules that the refit gives to both.
enum class Refit : std::uint8_t { friedland, borodino };

/// The series rules' numbers and switches.
struct Series {
    Refit refit = Refit::friedland;
    bool halved_dice = true;
    bool lancer_bonus = false;
    /// Woods do not reduce a defender who is outside them.
    bool refined_woods = false;
    bool ford_bonus_stacks = false;
    bool bridge_fire_halved = false;
    bool rout = true;
    bool engaged_formations = false;
    /// A side that has activated nothing yet in a turn cannot fail.
    bool sure_first_activation = false;
    bool all_in_command = false;
    bool leaders_replaced = true;
    bool headquarters_return = true;
    /// The percentage of its steps whose loss exhausts infantry, so that it assaults no more. 0 for none.
    int exhausted_at = 0;
    /// If not given, it is rolled for each turn.
    std::optional<Side> first_player;
    /// On a battery's strength at range 1, 2, 3…, with an entry for the longest range of any.
    std::vector<double> range_factors;
};

/// What is most often asked of a piece, packed to be read without a branch or a pointer.
struct Brief {
    /// The unit itself, for either half of an extended line; and the other half, if it could have one.
    Piece unit = Piece::none;
    Piece other_half = Piece::none;
    /// By steps lost, with room for an extra step and for the loss of them all.
    std::uint32_t long_steps = 0;
    std::array<std::int16_t, max_steps + 2> sp{};
};

struct Scenario {
    Map map;
    Roster<Piece, PieceSetUp, max_pieces> pieces;
    Roster<Formation, FormationSetUp, max_formations> formations;
    Roster<Division, DivisionSetUp, max_divisions> divisions;
    PerSide<Army> armies;
    /// Areas that start over their limit on purpose.
    Areas overstacked;
    Series series;

    /// Turn 1 begins at this hour, and each turn is an hour.
    int first_hour = 0;
    int turns = 1;
    /// By the hour of the day at which a turn begins.
    std::array<bool, 24> night{};
    Side sets_up_first = Side::second;
    goals::Victory victory;

    // Worked out by muster().
    PerSide<Pieces> pieces_of;
    Table<Kind, Pieces, 6> of_kind;
    Table<Trait, Pieces, 16> with_trait;
    Table<Division, Pieces, max_divisions> in_division;
    /// Infantry, cavalry and artillery, with the markers of extended lines.
    Pieces combat_units;
    Pieces markers;
    Table<Piece, Brief, max_pieces> briefs;

    // Worked out by survey_goals().
    /// Where a side's troops lose it the battle, and where they only cost it so much for each step.
    PerSide<Areas> forbidden;
    PerSide<Areas> costly;
    PerSide<double> cost_of_a_step_there;
    goals::Stakes stakes;

    /// After muster(). It also gives the trait to every leader whose death ends the game.
    void survey_goals();
    /// Adds the extra steps and the markers, and works out the sets above. False if the markers do not fit.
    [[nodiscard]] bool muster();

    /// Those of its division or formation. Blank for one that waits for a six.
    [[nodiscard]] std::string name_of(const Reserve& reserve) const {
        return formations[reserve.formation].name + divisions[reserve.division].name;
    }
    [[nodiscard]] std::string label_of(const Reserve& reserve) const {
        return formations[reserve.formation].label + divisions[reserve.division].label;
    }

    [[nodiscard]] int hour_of(int turn) const { return (first_hour + turn - 1) % 24; }
};

}  // namespace vedette::area
