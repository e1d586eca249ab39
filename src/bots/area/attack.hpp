#pragma once

#include "bots/area/outlook.hpp"

namespace vedette::area::recruit {

/// Charges that pay, then assignments, then the guns' targets.
Action choose_preparation(Outlook& outlook, const Actions& offered);
Action choose_assault(Outlook& outlook, const Actions& offered);
/// Who joins the assault or charge that has been declared.
Action choose_commitment(Outlook& outlook, const Actions& offered);

}  // namespace vedette::area::recruit
