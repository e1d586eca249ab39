#pragma once

#include <string>

#include "lab/study.hpp"
#include "lab/totals.hpp"

/// What the figures come to, in plain words. Nothing is called a difference unless its interval leaves out zero.
namespace vedette::lab {

std::string run_sentence(const PerSide<std::string>& sides, const RunTotals& run);

/// Of a run against the first.
std::string contrast_sentence(const PerSide<std::string>& sides, const Contrast& contrast);

Estimate change_in_wins(const Contrast& contrast, Side side);

}  // namespace vedette::lab
