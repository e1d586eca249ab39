#pragma once

#include "bots/hex/context.hpp"

/// Which card to play, keep or throw away, and whom it orders.
namespace vedette::hex::recruit {

Action choose_card(Context& context, const Actions& offered);
Action choose_order(Context& context, const Actions& offered, const GiveOrders& given);
Action choose_rally(Context& context, const Actions& offered);
Action choose_discard(Context& context, const Actions& offered);
Action choose_swap(Context& context, const Actions& offered);

}  // namespace vedette::hex::recruit
