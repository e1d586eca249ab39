#pragma once

#include "bots/area/context.hpp"

namespace vedette::area::recruit {

/// The force that most needs to act.
Action choose_force(Context& context, const Actions& offered);
/// The division that can best be spared.
Action choose_stall(Context& context, const Actions& offered);
Action choose_combination(Context& context, const Actions& offered);
Action choose_deployment(Context& context, const Actions& offered);
/// Blocked reinforcements go round, by the free entry nearest to their own.
Action choose_entry(Context& context, const Actions& offered);
Action choose_recovery(Context& context, const Actions& offered);

}  // namespace vedette::area::recruit
