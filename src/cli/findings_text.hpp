#pragma once

#include "lab/findings.hpp"

namespace vedette::cli {

/// The chief figures of lab::findings_json(), for a terminal.
void print_findings(const lab::Study& study, const lab::Totals& totals);

/// Says so, if some of the games predate a correction.
void print_earlier_games(const lab::Totals& totals);

}  // namespace vedette::cli
