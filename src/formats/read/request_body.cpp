#include "formats/read/request_body.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace vedette {
namespace {

Json parse_request(std::string_view text, std::size_t most_bytes) {
    if (text.size() > most_bytes) {
        throw BadRequest(fmt::format("a request may hold at most {} bytes", most_bytes));
    }
    // The parser takes a zero byte for the end of the text, and would ignore what follows.
    if (text.find('\0') != std::string_view::npos) throw BadRequest("the request is not JSON: it holds a zero byte");
    if (bulk_of(text).depth > max_request_depth)
        throw BadRequest(fmt::format("a request may nest at most {} deep", max_request_depth));
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        throw BadRequest(fmt::format("the request is not JSON: {}", message.substr(message.find("] ") + 2, 200)));
    }
}

[[noreturn]] void wrong_field(const char* field, const char* expected) {
    throw BadRequest(fmt::format(R"("{}" must be {})", field, expected));
}

bool is_list_of_texts(const Json& json) {
    return json.is_array() && std::ranges::all_of(json, &Json::is_string);
}

}  // namespace

RequestBody::RequestBody(std::string_view text, std::size_t most_bytes)
    : json_(std::make_shared<const Json>(parse_request(text, most_bytes))) {
    if (!json_->is_object()) throw BadRequest("the request must be a JSON object");
}

bool RequestBody::has(const char* field) const {
    return json_->contains(field) && !json_->at(field).is_null();
}

std::string RequestBody::text(const char* field) const {
    if (!has(field) || !json_->at(field).is_string()) wrong_field(field, "a string");
    auto value = json_->at(field).get<std::string>();
    if (value.find('\0') != std::string::npos) wrong_field(field, "a string without a zero character");
    return value;
}

std::uint64_t RequestBody::whole_number(const char* field) const {
    if (!has(field) || !json_->at(field).is_number_unsigned()) wrong_field(field, "a whole number, 0 or more");
    return json_->at(field).get<std::uint64_t>();
}

bool RequestBody::flag(const char* field) const {
    if (!has(field)) return false;
    if (!json_->at(field).is_boolean()) wrong_field(field, "true or false");
    return json_->at(field).get<bool>();
}

std::map<std::string, std::string> RequestBody::texts(const char* field) const {
    std::map<std::string, std::string> found;
    if (!has(field)) return found;
    if (!json_->at(field).is_object()) wrong_field(field, "an object");
    for (const auto& [name, value] : json_->at(field).get_ref<const Json::object_t&>()) {
        if (!value.is_string()) wrong_field(field, "an object whose values are strings");
        found[name] = value.get<std::string>();
    }
    return found;
}

std::vector<std::string> RequestBody::list(const char* field) const {
    if (!has(field) || !is_list_of_texts(json_->at(field))) wrong_field(field, "a list of strings");
    return json_->at(field);
}

std::map<std::string, std::vector<std::string>> RequestBody::lists(const char* field) const {
    if (!has(field)) return {};
    const Json& lists = json_->at(field);
    if (!lists.is_object() || !std::ranges::all_of(lists, is_list_of_texts))
        wrong_field(field, "an object whose values are lists of strings");
    return lists;
}

}  // namespace vedette
