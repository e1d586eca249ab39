#pragma once

#include "bots/hex/outlook.hpp"

/// Which card to play, keep or throw away, and whom it orders.
namespace vedette::hex::recruit {

Action choose_card(Outlook& outlook, const Actions& offered);
Action choose_order(Outlook& outlook, const Actions& offered, const GiveOrders& given);
Action choose_rally(Outlook& outlook, const Actions& offered);
Action choose_discard(Outlook& outlook, const Actions& offered);
Action choose_swap(Outlook& outlook, const Actions& offered);

}  // namespace vedette::hex::recruit
