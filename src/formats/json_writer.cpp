#include "formats/json_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace vedette {
namespace {

/// Takes off the closing bracket, and makes way for one more member or item.
void reopen(std::string& out) {
    out.pop_back();
    if (out.back() != '{' && out.back() != '[') out += ',';
}

}  // namespace

void JsonValue::print_plain(std::string& out, std::nullptr_t) {
    out += "null";
}

void JsonValue::print_plain(std::string& out, bool flag) {
    out += flag ? "true" : "false";
}

void JsonValue::print_plain(std::string& out, std::int64_t number) {
    const fmt::format_int digits(number);
    out.append(digits.data(), digits.size());
}

void JsonValue::print_plain(std::string& out, std::uint64_t number) {
    const fmt::format_int digits(number);
    out.append(digits.data(), digits.size());
}

void JsonValue::print_plain(std::string& out, double number) {
    // JSON has no infinity.
    if (!std::isfinite(number)) return print_plain(out, nullptr);
    const std::size_t start = out.size();
    fmt::format_to(std::back_inserter(out), "{}", number);
    // So that a reader with two kinds of number, such as Python, always gets the same kind for one field.
    if (out.find_first_of(".e", start) == std::string::npos) out += ".0";
}

void JsonValue::print_plain(std::string& out, std::string_view text) {
    const auto stands_for_itself = [](unsigned char byte) {
        return byte >= ' ' && byte < 0x80 && byte != '"' && byte != '\\';
    };
    if (!std::ranges::all_of(text, stands_for_itself)) return print_plain(out, Json(text));
    out += '"';
    out += text;
    out += '"';
}

void JsonValue::print_plain(std::string& out, const Json& read) {
    out += read.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void JsonValue::print_letters(std::string& out, const JsonValue& self) {
    print_plain(out, std::string_view(static_cast<const char*>(self.data_)));
}

void JsonValue::print_members(std::string& out, const JsonValue& self) {
    out += "{}";
    for (const auto& [name, value] : std::span(static_cast<const JsonMember*>(self.data_), self.size_))
        add_member(out, name, value);
}

void JsonValue::add_member(std::string& out, std::string_view name, JsonValue value) {
    reopen(out);
    print_plain(out, name);
    out += ':';
    value.append_to(out);
    out += '}';
}

void JsonValue::add_item(std::string& out, JsonValue value) {
    reopen(out);
    value.append_to(out);
    out += ']';
}

JsonObject::JsonObject() {
    text_ = "{}";
}

JsonObject::JsonObject(std::initializer_list<JsonMember> members) {
    // Most then never move as they grow.
    constexpr std::size_t usual_member = 40;
    text_.reserve(usual_member * members.size());
    JsonValue(members).append_to(text_);
}

JsonObject JsonObject::kept(std::string text) {
    JsonObject object;
    object.text_ = std::move(text);
    return object;
}

JsonObject& JsonObject::add(std::string_view name, JsonValue value) {
    add_member(name, value);
    return *this;
}

JsonObject& JsonObject::add(const JsonObject& other) {
    if (other.text_ == "{}") return *this;
    reopen(text_);
    text_.append(other.text_, 1);
    return *this;
}

JsonList::JsonList() {
    text_ = "[]";
}

JsonList::JsonList(std::initializer_list<JsonValue> items) : JsonList() {
    for (const JsonValue item : items) add(item);
}

JsonList& JsonList::add(JsonValue value) {
    add_item(value);
    return *this;
}

JsonValue null_unless(bool is_there, JsonValue value) {
    static constexpr std::nullptr_t null = nullptr;
    return is_there ? value : JsonValue(null);
}

}  // namespace vedette
