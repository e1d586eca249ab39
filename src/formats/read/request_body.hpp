#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "formats/json.hpp"

namespace vedette {

inline constexpr std::size_t max_request_bytes = 65'536;
inline constexpr int max_request_depth = 16;

/// A request that is not what the protocol describes.
struct BadRequest : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The JSON object that a request to the server or the engine holds. Every member throws BadRequest, naming the field.
class RequestBody {
public:
    explicit RequestBody(std::string_view text, std::size_t most_bytes = max_request_bytes);

    /// Whether the field is there and not null.
    [[nodiscard]] bool has(const char* field) const;
    [[nodiscard]] std::string text(const char* field) const;
    [[nodiscard]] std::uint64_t whole_number(const char* field) const;
    /// False if left out.
    [[nodiscard]] bool flag(const char* field) const;
    /// An object whose values are strings; empty if left out.
    [[nodiscard]] std::map<std::string, std::string> texts(const char* field) const;
    /// A list of strings.
    [[nodiscard]] std::vector<std::string> list(const char* field) const;
    /// An object whose values are lists of strings; empty if left out.
    [[nodiscard]] std::map<std::string, std::vector<std::string>> lists(const char* field) const;

private:
    std::shared_ptr<const Json> json_;
};

}  // namespace vedette
