#pragma once

#include "core/goals/victory.hpp"
#include "formats/save/archive.hpp"

namespace vedette::goals {

/// By the names of the goals, triggers and counters, and only those that are not 0. It is left out of a position for
/// a scenario that keeps nothing. Goals that `skipped` is true of are the caller's to restore.
void archive_ledger(const Archive& position, const Victory& victory, Ledger& ledger,
                    bool (*skipped)(const Goal&) = nullptr);

/// A set of pieces, by their numbers, of which there may be no others than `known`.
void archive_pieces(const Archive& at, Pieces& pieces, const Pieces& known);

}  // namespace vedette::goals
