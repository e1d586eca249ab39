#pragma once

#include "bots/hex/context.hpp"

/// Going backwards: flags, retreats and Short Supply.
namespace vedette::hex::recruit {

Action choose_flags(Context& context, const Actions& offered, const IgnoreFlags& flags);
/// The best of the hexes offered to a unit that retreats or is sent to the rear.
Action choose_retreat(Context& context, const Actions& offered, UnitId id);
Action choose_escape(Context& context, LeaderId id);

/// The hex of the unit, of either side, that Short Supply does best to name.
Best<Hex> best_unsupplied(Context& context);

}  // namespace vedette::hex::recruit
