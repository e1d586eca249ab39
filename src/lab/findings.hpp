#pragma once

#include "lab/study.hpp"
#include "lab/totals.hpp"

namespace vedette::lab {

/// A later run against the first, in words.
struct Comparison {
    std::string sentence;
    /// The first against the later, if that is its parent under the same values.
    std::optional<std::string> variant_sentence;
    /// The number of the run whose wins are clearly the more evenly shared.
    std::optional<std::size_t> fairer;
};

/// The study need not be finished, for any of these.
const RunTotals& totals_of(const Totals& totals, std::size_t run);
Estimate win_rate(const RunTotals& totals, Side side);
Comparison compared(const Study& study, const Totals& totals, std::size_t run);

/// One of the findings' `runs`.
JsonObject run_json(const Run& run, const RunTotals& totals);

/// What `vedette simulate --json` prints; see docs/lab.md.
JsonObject findings_json(const Study& study, const Totals& totals);

/// Each scenario's set-up by its id, for the heat maps.
JsonObject boards_json(const Study& study);

}  // namespace vedette::lab
