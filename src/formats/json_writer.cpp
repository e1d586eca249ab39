#include "formats/json_writer.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>
#include <span>

namespace vedette {
namespace {

/// Takes off the closing bracket, and makes way for one more member or item.
void reopen(std::string& out) {
    out.pop_back();
    if (out.back() != '{' && out.back() != '[') out += ',';
}

constexpr auto stands_for_itself = [] {
    std::array<bool, 256> table{};
    for (int byte = ' '; byte < 0x80; ++byte) table.at(byte) = byte != '"' && byte != '\\';
    return table;
}();

/// Kept apart, since what is flattened below prints most of every reply.
[[gnu::noinline]] void print_escaped(std::string& out, std::string_view text) {
    JsonValue(Json(text)).append_to(out);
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
    std::array<char, 32> buffer{};
    const std::string_view digits(buffer.data(), fmt::format_to(buffer.data(), FMT_COMPILE("{}"), number));
    out += digits;
    // So that a reader with two kinds of number, such as Python, always gets the same kind for one field.
    if (std::ranges::none_of(digits, [](char each) { return each == '.' || each == 'e'; })) out += ".0";
}

[[gnu::flatten]] void JsonValue::print_plain(std::string& out, std::string_view text) {
    if (!std::ranges::all_of(text, [](unsigned char byte) { return stands_for_itself[byte]; }))
        return print_escaped(out, text);
    out += '"';
    out += text;
    out += '"';
}

void JsonValue::print_written(std::string& out, const JsonText& written) {
    // With room to close it, or the bracket would have a large text moved again.
    const std::size_t needed = out.size() + written.text().size() + 64;
    if (needed > out.capacity()) out.reserve(std::max(needed, 2 * out.capacity()));
    out += written.text();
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

[[gnu::flatten]] void JsonValue::add_member(std::string& out, std::string_view name, JsonValue value) {
    reopen(out);
    print_plain(out, name);
    out += ':';
    value.append_to(out);
    out += '}';
}

[[gnu::flatten]] void JsonValue::add_item(std::string& out, JsonValue value) {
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

JsonObject& JsonObject::add(std::string_view name, const JsonObject& first, std::initializer_list<JsonMember> more) {
    add_member(name, first);
    text_.pop_back();
    for (const auto& [its_name, value] : more) add_member(its_name, value);
    text_ += '}';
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
