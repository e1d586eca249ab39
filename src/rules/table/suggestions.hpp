#pragma once

#include "rules/table/battle.hpp"

namespace vedette::table {

/// Free movement cannot be listed. This offers every open charge and a few useful orders, once for each division or
/// unit in a phase, and from nothing but what the active side knows.
void suggest_orders(const Battle& battle, Actions& actions);

}  // namespace vedette::table
