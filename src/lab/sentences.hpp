#pragma once

#include <optional>
#include <string>

#include "lab/totals.hpp"

/// What the figures come to, in plain words. Nothing is called a difference unless its interval leaves out zero.
namespace vedette::lab {

/// The side whose share of the decided games is clearly more than a half.
std::optional<Side> favoured_side(const RunTotals& run);

std::string run_sentence(const PerSide<std::string>& sides, const RunTotals& run);

/// Of a run against the first.
std::string contrast_sentence(const PerSide<std::string>& sides, const Contrast& contrast);

/// The first run against this one.
Contrast reversed(Contrast contrast);

/// Whether the later run's wins are more evenly shared than the first's, if the games show it either way.
std::optional<bool> is_fairer(const RunTotals& later, const RunTotals& first);

Estimate change_in_wins(const Contrast& contrast, Side side);

}  // namespace vedette::lab
