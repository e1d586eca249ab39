#pragma once

#include "formats/json.hpp"

namespace vedette::cli {

/// The chief figures of lab::findings_json(), for a terminal.
void print_findings(const Json& findings);

}  // namespace vedette::cli
