#pragma once

#include "bots/table/context.hpp"

namespace vedette::table::recruit {

enum class Task : std::uint8_t { wait, take, guard, leave };

struct Mission {
    Task task = Task::wait;
    Point at{};
    /// How many divisions were sent to the same place before this one.
    int rank = 0;
};

using Missions = Table<DivisionId, Mission, max_divisions>;

/// Shares the divisions out among the objectives and exits. Spent divisions and the reserve wait.
Missions missions_for(const Context& context);

}  // namespace vedette::table::recruit
