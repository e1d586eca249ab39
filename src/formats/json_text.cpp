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
    splice(object, name, [&] { object += value; });
}

void splice_all(std::string& object, std::string_view other) {
    object.back() = ',';
    object.append(other.substr(1));
}

}  // namespace vedette
