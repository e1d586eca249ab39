#pragma once

#include "formats/read/fields.hpp"
#include "rules/table/scenario.hpp"

namespace vedette::table::loading {

void read_clock(const Field& field, Scenario& scenario);
/// The day is clear if the field is absent.
Mist read_mist(const Field& field);

}  // namespace vedette::table::loading
