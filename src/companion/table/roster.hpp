#pragma once

#include <map>
#include <string>

#include "rules/table/battle.hpp"

/// What a player has noted of each unit, typed as `UNIT:FIGURES[:STATE]` with commas between.
namespace vedette::table {

/// `retreating` is halted and unformed. `gone` has left by an exit, or been withdrawn to answer one.
enum class State : std::uint8_t { steady, unformed, halted, retreating, routing, destroyed, gone };

inline constexpr Table<State, std::string_view, 7> state_names{
    {"steady", "unformed", "halted", "retreating", "routing", "destroyed", "gone"}};

struct Condition {
    int figures = 0;
    State state = State::steady;

    bool operator==(const Condition&) const = default;
};

class UnitRoster {
public:
    /// Throws BadName.
    UnitRoster(const Scenario& scenario, const std::string& text);

    /// A unit that is not listed is whole and steady.
    [[nodiscard]] Condition of(UnitId id) const;
    void set(UnitId id, Condition condition) { noted_[id] = condition; }
    [[nodiscard]] std::string text() const;

    /// The whole armies as the roster has them, with their broken divisions.
    [[nodiscard]] Position position() const;

private:
    const Scenario& scenario_;
    std::map<UnitId, Condition> noted_;
};

/// Puts a unit that is on the table into that condition, with no test of morale.
void impose(Play& play, UnitId id, Condition condition);
Condition condition_of(const Battle& battle, UnitId id);

}  // namespace vedette::table
