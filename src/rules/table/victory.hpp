#pragma once

#include <optional>

#include "core/result.hpp"
#include "rules/table/battle.hpp"

namespace vedette::table {

/// The units that are destroyed or routing, and how many of them break the army.
Units casualties(const Battle& battle, Side side);
int breaking_point(const Battle& battle, Side side);

Tally points_of(const Battle& battle, Side side);
/// The first side's points less the second's.
int lead_of(const Battle& battle);

void break_divisions(Play& play);
void break_armies(Play& play);
void review_objectives(Play& play);

std::optional<Result> result_of(const Battle& battle);

}  // namespace vedette::table
