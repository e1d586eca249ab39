#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/side.hpp"
#include "formats/json.hpp"

/// The one way to write JSON. Objects and lists are printed as they are built, and one that is put into another is
/// copied as text, so a large part that seldom changes can be kept and used again at little cost.
namespace vedette {

class JsonText;
struct JsonMember;

/// Anything that can be written: null, a flag, a number, text, an optional, a map, a range, `{{"name", value}, …}`,
/// what has been read or written already, or whatever has a `json()`. Like a string_view it only refers to its value,
/// and so is for parameters. Bytes that are not UTF-8, as in a file's name or a quotation of bad input, become U+FFFD.
class JsonValue {
public:
    JsonValue(const char* text) : JsonValue(text, 0, print_letters) {}
    JsonValue(std::initializer_list<JsonMember> members)
        : JsonValue(std::data(members), members.size(), print_members) {}
    template <class Value>
    JsonValue(const Value& value)
        : JsonValue(&value, 0, [](std::string& out, const JsonValue& self) {
              print(out, *static_cast<const Value*>(self.data_));
          }) {}

    void append_to(std::string& out) const { print_(out, *this); }

private:
    friend class JsonText;
    using Print = void (*)(std::string& out, const JsonValue& self);

    JsonValue(const void* data, std::size_t size, Print its_print) : data_(data), size_(size), print_(its_print) {}

    template <class Value>
    static void print(std::string& out, const Value& it) {
        if constexpr (std::same_as<Value, Json> || std::same_as<Value, bool> || std::same_as<Value, std::nullptr_t>) {
            print_plain(out, it);
        } else if constexpr (std::signed_integral<Value>) {
            print_plain(out, std::int64_t{it});
        } else if constexpr (std::unsigned_integral<Value>) {
            print_plain(out, std::uint64_t{it});
        } else if constexpr (std::floating_point<Value>) {
            print_plain(out, double{it});
        } else if constexpr (std::convertible_to<Value, std::string_view>) {
            print_plain(out, std::string_view(it));
        } else if constexpr (std::derived_from<Value, JsonText>) {
            print_written(out, it);
        } else if constexpr (requires { it.json(); }) {
            print(out, it.json());
        } else if constexpr (requires { it.has_value(); }) {
            it ? print(out, *it) : print(out, nullptr);
        } else if constexpr (requires { typename Value::mapped_type; }) {
            out += "{}";
            for (const auto& [name, value] : it) add_member(out, name, value);
        } else {
            out += "[]";
            for (const auto& item : it) add_item(out, item);
        }
    }

    static void print_plain(std::string& out, std::nullptr_t);
    static void print_plain(std::string& out, bool flag);
    static void print_plain(std::string& out, std::int64_t number);
    static void print_plain(std::string& out, std::uint64_t number);
    static void print_plain(std::string& out, double number);
    static void print_plain(std::string& out, std::string_view text);
    static void print_plain(std::string& out, const Json& read);
    static void print_written(std::string& out, const JsonText& written);
    static void print_letters(std::string& out, const JsonValue& self);
    static void print_members(std::string& out, const JsonValue& self);
    /// To the object or list with which the text ends.
    static void add_member(std::string& out, std::string_view name, JsonValue value);
    static void add_item(std::string& out, JsonValue value);

    const void* data_;
    std::size_t size_;
    Print print_;
};

struct JsonMember {
    std::string_view name;
    JsonValue value;
};

/// One value, on one line.
class JsonText {
public:
    explicit JsonText(JsonValue value) { value.append_to(text_); }

    [[nodiscard]] const std::string& text() const& { return text_; }
    [[nodiscard]] std::string text() && { return std::move(text_); }

protected:
    JsonText() = default;
    void add_member(std::string_view name, JsonValue value) { JsonValue::add_member(text_, name, value); }
    void add_item(JsonValue value) { JsonValue::add_item(text_, value); }

    std::string text_;
};

/// Its members come in the order in which they are added. None may be added twice.
class JsonObject : public JsonText {
public:
    JsonObject();
    JsonObject(std::initializer_list<JsonMember> members);
    /// Takes up the text() of another, which was kept.
    static JsonObject kept(std::string text);

    JsonObject& add(std::string_view name, JsonValue value);
    /// A member that has those of `first` and then `more`, which saves copying large ones twice.
    JsonObject& add(std::string_view name, const JsonObject& first, std::initializer_list<JsonMember> more);
    /// Every member of the other.
    JsonObject& add(const JsonObject& other);
};

class JsonList : public JsonText {
public:
    JsonList();
    JsonList(std::initializer_list<JsonValue> items);

    JsonList& add(JsonValue value);
    [[nodiscard]] bool empty() const { return text_.size() == 2; }
};

/// What `value_for` gives for each item.
template <class Items, class ValueFor>
JsonList list_of(const Items& items, const ValueFor& value_for) {
    JsonList list;
    for (const auto& item : items) list.add(value_for(item));
    return list;
}

/// What `value_for` gives for each side, under its name.
template <class ValueFor>
JsonObject by_side(const PerSide<std::string>& names, ValueFor value_for) {
    JsonObject both;
    for (const Side side : both_sides) both.add(names[side], value_for(side));
    return both;
}

JsonValue null_unless(bool is_there, JsonValue value);
inline std::optional<std::string_view> null_if_empty(std::string_view text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

}  // namespace vedette
