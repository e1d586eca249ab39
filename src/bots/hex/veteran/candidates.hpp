#pragma once

#include "bots/evaluator.hpp"
#include "rules/hex/rules.hpp"

namespace vedette::hex::veteran {

/// The recruit's choice, and then the best of the others that lead somewhere else.
Shortlist<Action> shortlist_for(const Situation<Rules>& situation);

}  // namespace vedette::hex::veteran
