#pragma once

#include "rules/table/plan.hpp"

namespace vedette::table {

struct Judged {
    Plan plan;
    Verdict verdict;
};

/// The cheapest legal way to carry out a `move` or an `exit`, on what the unit's side knows; or else the refusal.
Judged plan_by_hand(const Battle& battle, const Action& action);

}  // namespace vedette::table
