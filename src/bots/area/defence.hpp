#pragma once

#include "bots/area/context.hpp"

namespace vedette::area::recruit {

/// Whether to slip away from a slower attacker before he rolls.
Action choose_withdrawal(Context& context, const Actions& offered);
Action choose_reaction(Context& context, const Actions& offered);
Action choose_defending_leader(Context& context, const Actions& offered);
/// Whether to stand or fall back, after an assault or under fire.
Action choose_stance(Context& context, const Actions& offered, Role role);
Action choose_loss(Context& context, const Actions& offered);

}  // namespace vedette::area::recruit
