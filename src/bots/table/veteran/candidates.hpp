#pragma once

#include "bots/evaluator.hpp"
#include "rules/table/rules.hpp"

namespace vedette::table::veteran {

/// What is searched on the table: where each division goes and how boldly, which charges are made, how a charge is met,
/// whether to pursue, and who moves first.
Shortlist<Action> shortlist_for(const Situation<Rules>& situation);

}  // namespace vedette::table::veteran
