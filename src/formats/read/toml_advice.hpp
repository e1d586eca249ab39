#pragma once

#include <cstddef>
#include <string_view>

namespace vedette {

/// Whether the parser takes a word without quotes as a value.
using IsValue = bool (*)(std::string_view word);

/// What to tell an author whose text stops being TOML at the byte `at`. It goes by the text alone, which must end with
/// a line break. Empty if the mistake is not a common one.
std::string_view advice_at(std::string_view text, std::size_t at, IsValue is_value);

}  // namespace vedette
