#include "formats/json_text.hpp"

#include <nlohmann/json.hpp>

namespace vedette {

std::string json_line(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void splice(std::string& object, std::string_view name, std::string_view value) {
    object.pop_back();
    object.append(",\"").append(name).append("\":").append(value).push_back('}');
}

}  // namespace vedette
