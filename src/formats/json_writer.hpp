#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "formats/json.hpp"

namespace vedette {

/// Prints JSON as it is told it, which is several times as quick as building a Json and printing that. It is for the
/// long lists that a server sends with every move. Text must be UTF-8, and no member may be named twice.
class JsonWriter {
public:
    using Fill = std::function<void(JsonWriter&)>;

    /// The object whose members `fill` writes.
    static std::string text_of(const Fill& fill);
    static Json json_of(const Fill& fill);
    /// As splice_all() would.
    static void splice_into(std::string& object, const Fill& fill);

    template <class Value>
    void member(std::string_view name, const Value& its_value) {
        key(name);
        value(its_value);
    }

    /// A flag, a number, text or null; a list of those; or a function that writes an object's members.
    template <class Value>
    void value(const Value& it) {
        if constexpr (std::same_as<Value, std::nullptr_t>) {
            null();
        } else if constexpr (std::same_as<Value, bool>) {
            flag(it);
        } else if constexpr (std::integral<Value>) {
            whole(it);
        } else if constexpr (std::floating_point<Value>) {
            number(it);
        } else if constexpr (std::convertible_to<Value, std::string_view>) {
            text(it);
        } else if constexpr (std::invocable<Value>) {
            open_object();
            it();
            close_object();
        } else {
            open_list();
            for (const auto& item : it) value(item);
            close_list();
        }
    }

    /// A member that is the list of the values that `fill` writes.
    template <class Items>
    void list(std::string_view name, Items fill) {
        key(name);
        items(fill);
    }

    template <class Items>
    void items(Items fill) {
        open_list();
        fill();
        close_list();
    }

    /// The name of the member whose value comes next.
    void key(std::string_view name);
    /// Null if it is empty.
    void name_or_null(std::string_view member, std::string_view name);

private:
    struct Printer;
    explicit JsonWriter(Printer& printer) : printer_(printer) {}

    void null();
    void flag(bool value);
    void whole(std::int64_t value);
    void number(double value);
    void text(std::string_view value);
    void open_object();
    void close_object();
    void open_list();
    void close_list();

    Printer& printer_;
};

}  // namespace vedette
