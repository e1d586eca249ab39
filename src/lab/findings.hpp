#pragma once

#include "lab/study.hpp"
#include "lab/totals.hpp"

namespace vedette::lab {

/// What `vedette simulate --json` prints; see docs/lab.md. The study need not be finished.
Json findings_json(const Study& study, const Totals& totals);

/// Each scenario's set-up by its id, for the heat maps.
Json boards_json(const Study& study);

}  // namespace vedette::lab
