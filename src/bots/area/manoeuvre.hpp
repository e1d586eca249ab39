#pragma once

#include "bots/area/outlook.hpp"

namespace vedette::area::recruit {

/// Moves the troops, front ranks first, then the guns, then the leaders; then turns long units to their targets.
Action choose_move(Outlook& outlook, const Actions& offered);
Action choose_advance(Outlook& outlook, const Actions& offered);
Action choose_retreat(Outlook& outlook, const Actions& offered);
Action choose_unstacking(Outlook& outlook, const Actions& offered);

}  // namespace vedette::area::recruit
