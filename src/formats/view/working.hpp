#pragma once

#include <string>

#include "core/tally.hpp"
#include "formats/json_writer.hpp"

namespace vedette {

/// `{"title", "total", "terms": [{"amount", "what", "rule"}]}`.
Json working_json(const std::string& title, const Tally& tally);
Json working_json(const std::string& title, const FractionTally& tally);
void write_working(JsonWriter& out, const std::string& title, const Tally& tally);

}  // namespace vedette
