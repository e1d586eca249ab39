#include "formats/json_text.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace vedette {

std::string json_line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

JsonBulk bulk_of(std::string_view text, JsonBulk most) {
    JsonBulk bulk;
    std::size_t open = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size() && bulk.depth <= most.depth && bulk.values <= most.values; ++i) {
        const char letter = text[i];
        if (quoted) {
            if (letter == '\\') ++i;
            quoted = letter != '"';
        } else if (letter == ']' || letter == '}') {
            if (open > 0) --open;
        } else if (letter > ' ') {
            bulk.depth = std::max(bulk.depth, open);
            const bool opens = letter == '[' || letter == '{';
            if (opens) ++open;
            if (opens || letter == ',') ++bulk.values;
            quoted = letter == '"';
        }
    }
    return bulk;
}

void splice(std::string& object, std::string_view name, std::string_view value) {
    // With room to spare, so that the few bytes that follow a large member do not copy it again.
    constexpr std::size_t spare = 64;
    if (value.size() > object.size()) object.reserve(object.size() + name.size() + value.size() + spare);
    object.pop_back();
    object.append(",\"").append(name).append("\":").append(value).push_back('}');
}

void splice_all(std::string& object, std::string_view other) {
    object.back() = ',';
    object.append(other.substr(1));
}

}  // namespace vedette
