#pragma once

#include <nlohmann/json_fwd.hpp>

namespace vedette {

using Json = nlohmann::json;

}  // namespace vedette
