#pragma once

#include "bots/area/outlook.hpp"

namespace vedette::area::recruit {

/// The force that most needs to act.
Action choose_force(Outlook& outlook, const Actions& offered);
/// The division that can best be spared.
Action choose_stall(Outlook& outlook, const Actions& offered);
Action choose_combination(Outlook& outlook, const Actions& offered);
Action choose_deployment(Outlook& outlook, const Actions& offered);
/// Blocked reinforcements go round, by the free entry nearest to their own.
Action choose_entry(Outlook& outlook, const Actions& offered);
Action choose_recovery(Outlook& outlook, const Actions& offered);

}  // namespace vedette::area::recruit
