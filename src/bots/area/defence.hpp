#pragma once

#include "bots/area/outlook.hpp"

namespace vedette::area::recruit {

/// Whether to slip away from a slower attacker before he rolls.
Action choose_withdrawal(Outlook& outlook, const Actions& offered);
Action choose_reaction(Outlook& outlook, const Actions& offered);
Action choose_defending_leader(Outlook& outlook, const Actions& offered);
/// Whether to stand or fall back, after an assault or under fire.
Action choose_stance(Outlook& outlook, const Actions& offered, Role role);
Action choose_loss(Outlook& outlook, const Actions& offered);

}  // namespace vedette::area::recruit
