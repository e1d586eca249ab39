#pragma once

#include "bots/area/context.hpp"

namespace vedette::area::recruit {

/// Moves the troops, front ranks first, then the guns, then the leaders; then turns long units to their targets.
Action choose_move(Context& context, const Actions& offered);
Action choose_advance(Context& context, const Actions& offered);
Action choose_retreat(Context& context, const Actions& offered);
Action choose_unstacking(Context& context, const Actions& offered);

}  // namespace vedette::area::recruit
