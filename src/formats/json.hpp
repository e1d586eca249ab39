#pragma once

#include <cstddef>
#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string_view>

namespace vedette {

/// What has been read: a scenario, a save or a request. What is written goes through json_writer.hpp.
using Json = nlohmann::json;

/// What parsing a text would build, found without building it. The parser's own way to limit depth, a callback, takes
/// time by the square of a list's length.
struct JsonBulk {
    /// The most brackets round any one value.
    std::size_t depth = 0;
    /// At least as many as there are.
    std::size_t values = 1;
};
/// It stops counting once past either of `most`.
JsonBulk bulk_of(std::string_view text, JsonBulk most = {SIZE_MAX, SIZE_MAX});

}  // namespace vedette
