#pragma once

#include "lab/survey.hpp"

namespace vedette::cli {

/// A table with a row for each battle.
void print_survey(const lab::Survey& survey, const lab::Totals& totals);

}  // namespace vedette::cli
