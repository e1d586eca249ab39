#pragma once

#include "lab/findings.hpp"

namespace vedette::cli {

/// The chief figures of lab::findings_json(), for a terminal.
void print_findings(const lab::Study& study, const lab::Totals& totals);

}  // namespace vedette::cli
