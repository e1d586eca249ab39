#include "game/stored.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "formats/errors.hpp"

namespace vedette {

const Json& Stored::provided(bool sound, std::string_view kind) const {
    if (!sound) throw BadFile(fmt::format("\"{}\" should hold {}", name_, kind));
    return *json_;
}

Stored Stored::operator[](const char* key) const {
    if (!has(key)) throw BadFile(fmt::format("\"{}\" is missing", key));
    return {json_->at(key), key};
}

bool Stored::has(const char* key) const {
    return table().contains(key);
}

bool Stored::is_null() const {
    return json_->is_null();
}

const Json& Stored::table() const {
    return provided(json_->is_object(), "named values");
}

const Json& Stored::list() const {
    return provided(json_->is_array(), "a list");
}

const std::string& Stored::text() const {
    return provided(json_->is_string(), "text").get_ref<const std::string&>();
}

bool Stored::flag() const {
    return provided(json_->is_boolean(), "true or false").get<bool>();
}

double Stored::number() const {
    return provided(json_->is_number(), "a number").get<double>();
}

std::uint64_t Stored::count(std::int64_t most) const {
    const bool sound = json_->is_number_integer() && *json_ >= 0 && *json_ <= most;
    return provided(sound, fmt::format("a whole number from 0 to {}", most)).get<std::uint64_t>();
}

StoredText::StoredText(std::string_view text, std::string_view name)
    : StoredText(std::make_shared<const Json>(Json::parse(text)), name) {}

}  // namespace vedette
