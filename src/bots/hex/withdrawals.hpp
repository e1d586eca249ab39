#pragma once

#include "bots/hex/outlook.hpp"

/// Going backwards: flags, retreats and Short Supply.
namespace vedette::hex::recruit {

Action choose_flags(Outlook& outlook, const Actions& offered, const IgnoreFlags& flags);
/// The best of the hexes offered to a unit that retreats or is sent to the rear.
Action choose_refuge(Outlook& outlook, const Actions& offered, UnitId id);
Action choose_escape(Outlook& outlook, LeaderId id);

/// The hex of the unit, of either side, that Short Supply does best to name.
Best<Hex> best_unsupplied(Outlook& outlook);

}  // namespace vedette::hex::recruit
