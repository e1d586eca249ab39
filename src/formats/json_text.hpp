#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "formats/json.hpp"

namespace vedette {

/// One line of JSON. Bytes that are not UTF-8, as in a file's name or a quotation of bad input, become U+FFFD.
std::string json_line(const Json& json);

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

/// Adds a member to the object with which a text ends, which must have one already. Large parts that seldom change are
/// kept as text, since building and printing them again would be most of the cost of a move.
void splice(std::string& object, std::string_view name, std::string_view value);
/// The same for a value that `append` adds to the end of the text, so that it is never copied.
template <std::invocable Append>
void splice(std::string& object, std::string_view name, Append append) {
    object.pop_back();
    object.append(",\"").append(name).append("\":");
    append();
    object.push_back('}');
}
/// The same for every member of another object, which must have one too.
void splice_all(std::string& object, std::string_view other);

}  // namespace vedette
