#pragma once

#include <string>

#include "bots/area/context.hpp"

namespace vedette::area::veteran {

/// What a wargamer would say for an action that is on offer: a sentence or two.
std::string reason_for(recruit::Context& context, const Action& action);

}  // namespace vedette::area::veteran
