#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/fixed_list.hpp"
#include "rules/table/formations.hpp"

namespace vedette::table {

enum class Verb : std::uint8_t {
    done,
    reset,
    deploy,
    place,
    post,
    assign,
    first,
    second,
    order,
    halt,
    move,
    march,
    charge,
    stay,
    exit,
    cancel,
    follow,
    fire,
    hold_fire,
    react,
    ask,
    consult,
    stand,
    square,
    countercharge,
    evade,
    fight,
    pursue,
    withdraw,
    delegate,
    recall,
    run,
    stop,
};

enum class Stance : std::uint8_t { advance, attack, hurry, hold, withdraw, leave };
enum class Pace : std::uint8_t { normal, doubling, road, doubling_road };
enum class Reaction : std::uint8_t { usual, stand, square, countercharge, evade };

inline constexpr Table<Stance, std::string_view, 6> stance_names{
    {"advance", "attack", "hurry", "hold", "withdraw", "leave"}};
inline constexpr Table<Pace, std::string_view, 4> pace_names{{"normal", "double", "road", "double-road"}};
inline constexpr Table<Reaction, std::string_view, 5> reaction_names{
    {"default", "stand", "square", "countercharge", "evade"}};

/// Fields that a verb does not use are zero. There are no default values, so that a list of actions costs nothing to
/// make: write `Action{}` or `{verb, …}`. A point must be rounded(), and a facing normal, as the text form gives them.
struct Action {
    Verb verb;
    UnitId unit;
    UnitId target;
    DivisionId division;
    LeaderId leader;
    Point to;
    int facing;
    Formation formation;
    Layout layout;
    Stance stance;
    Pace pace;
    Reaction reaction;
    bool on;
    /// What is delegated or recalled, if it is not a division.
    CorpsId corps;
    Task task;
    /// A delegated division's general gives it, and not the player, who may overrule him. Its text begins "general".
    bool by_general;
    /// For a tactical march, in rising order and then `none`.
    std::array<UnitId, max_division_size> force;

    bool operator==(const Action&) const = default;
};

using Actions = FixedList<Action, 1024>;

std::string_view name_of(Verb verb);

/// The word for a corps in `delegate` and `recall`.
std::string command_name(const Scenario& scenario, CorpsId corps);

/// The text form, such as "order vandamme 160 98.5 0 line advance".
std::string to_text(const Scenario& scenario, const Action& action);
/// Ignores letter case and extra spaces. Numbers must be finite.
std::optional<Action> action_from(const Scenario& scenario, std::string_view text);

}  // namespace vedette::table
