#pragma once

#include <string>

#include "formats/read/fields.hpp"

namespace vedette {

/// What the army of an `[army.SIDE]` table is called, fit to stand between "the" and a plural verb. Without a `title`,
/// "russian" gives "Russians", "french" gives "French" and "north" gives "North forces".
std::string army_title(const Field& army);

}  // namespace vedette
