#pragma once

#include "rules/hex/battle.hpp"

namespace vedette::hex {

/// Makes the pre-battle roll, if the scenario has one, and pushes the choice of what each die brings.
void begin_muster(Play& play);

}  // namespace vedette::hex
