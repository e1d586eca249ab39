#pragma once

#include "companion/answer.hpp"
#include "companion/area/stage.hpp"

/// Each counts, gives the odds of, and if asked rolls the combat that is set out on the stage.
namespace vedette::area {

void answer_assault(Stage& stage, const companion::Asked& asked, companion::Answer& answer);
void answer_charge(Stage& stage, const companion::Asked& asked, companion::Answer& answer);
void answer_bombardment(Stage& stage, const companion::Asked& asked, companion::Answer& answer);

}  // namespace vedette::area
