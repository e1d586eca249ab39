#pragma once

#include "bots/area/context.hpp"

namespace vedette::area::recruit {

/// Charges that pay, then assignments, then the guns' targets.
Action choose_preparation(Context& context, const Actions& offered);
Action choose_assault(Context& context, const Actions& offered);
/// Who joins the assault or charge that has been declared.
Action choose_commitment(Context& context, const Actions& offered);

}  // namespace vedette::area::recruit
