#include "formats/json.hpp"

#include <algorithm>

namespace vedette {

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

}  // namespace vedette
