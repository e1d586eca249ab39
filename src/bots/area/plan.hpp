#pragma once

#include "bots/memory.hpp"
#include "rules/area/position.hpp"

/// An army's plan: a mission for each formation, drawn up afresh every turn from a scheme that the army keeps to.
namespace vedette::area::recruit {

class Context;

/// What a commander chooses. All the rest of a plan follows from this and the position.
struct Scheme {
    /// Where the main effort is, as he faces the enemy.
    enum class Wing : std::uint8_t { centre, left, right };
    /// The bolder, the sooner the reserve goes in, and the farther forward a defence stands.
    enum class Temper : std::uint8_t { steady, bold, wary };
    static constexpr int count = 9;

    [[nodiscard]] Wing wing() const { return static_cast<Wing>(number % 3); }
    [[nodiscard]] Temper temper() const { return static_cast<Temper>(number / 3); }

    int number = 0;
};

struct Plan {
    Scheme scheme;
    /// The whole army's: to attack, hold or withdraw.
    Task task = Task::hold;
    /// A withdrawal with no place is over the river.
    Table<Formation, Mission, max_formations> missions;
    /// Those that act first, make straight for their place and mind their losses least.
    Formations main_effort;
    /// The prize for which an attack goes on once it has taken its own place, if there is one.
    Area objective = Area::none;
    /// The enemy on whom the guns are massed.
    Area blow = Area::none;
};

// plan.cpp

/// Where the scenario gives the army a plan, its missions stand in place of the scheme's.
Plan draw_up(Context& context, Scheme scheme);

// plan_memory.cpp

[[nodiscard]] bool has_scheme(const Memory& memory);
/// The change of memory by which an army takes up that scheme.
Memo adopting(Scheme scheme);
/// The plan in the memory. One that is out of date is first drawn up again, and written there.
Plan current_plan(Context& context, Memory& memory);

}  // namespace vedette::area::recruit
