#pragma once

#include "bots/area/context.hpp"
#include "bots/evaluator.hpp"

namespace vedette::area::veteran {

/// The script's answer and the likeliest others, with the budget for that kind of decision.
Shortlist<Action> shortlist_for(recruit::Context& context, const Actions& offered, double effort);

}  // namespace vedette::area::veteran
