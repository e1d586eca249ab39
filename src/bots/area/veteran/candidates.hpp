#pragma once

#include "bots/area/outlook.hpp"
#include "bots/doctrine.hpp"

namespace vedette::area::veteran {

/// The script's answer and the likeliest others, with what the decision deserves of the budget.
Question<Action> question_for(recruit::Outlook& outlook, const Actions& offered, double effort);

}  // namespace vedette::area::veteran
