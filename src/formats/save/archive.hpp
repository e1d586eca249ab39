#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "core/fixed_list.hpp"
#include "core/roster.hpp"
#include "core/side.hpp"
#include "core/words.hpp"
#include "formats/json_writer.hpp"

namespace vedette {

/// One value of a stored position, being either written or read. A single function that names each field thus serves
/// both ways, and the two cannot drift apart. Reading throws BadFile at anything absent or out of range.
class Archive {
public:
    /// What `write` stores. It is printed as it goes, so a table or list must be finished before its neighbour is
    /// begun.
    static JsonObject written(const std::function<void(const Archive&)>& write);
    static Archive reading(const Json& json);

    [[nodiscard]] bool is_reading() const { return in_ != nullptr; }
    [[nodiscard]] Archive operator[](std::string_view key) const;
    [[nodiscard]] Archive operator[](std::size_t index) const;
    /// When writing, `is_there` says whether to; when reading, the key's presence does. It marks this as a table.
    [[nodiscard]] bool has(std::string_view key, bool is_there) const;
    /// Marks this as a list, and gives its length: `size` when writing, and at most `most` when reading.
    [[nodiscard]] std::size_t length(std::size_t size, std::size_t most) const;

    void flag(bool& value) const;
    void text(std::string& value) const;

    template <class Number>
    void number(Number& value, std::int64_t least, std::int64_t most) const {
        value = static_cast<Number>(whole(static_cast<std::int64_t>(value), least, most));
    }

    /// Stores a value as its name. `named` gives an optional.
    template <class Value, class Named>
    void name(Value& value, std::string its_name, Named named) const {
        text(its_name);
        if (!is_reading()) return;
        const auto found = named(its_name);
        if (!found) damaged();
        value = static_cast<Value>(*found);
    }

    template <class Key, std::size_t Size>
    void name(Key& value, const Table<Key, std::string_view, Size>& names) const {
        name(value, std::string(names[value]), [&](const std::string& name) { return key_named(names, name); });
    }

    void side(Side& value) const { name(value, Table<Side, std::string_view, 2>{{"first", "second"}}); }

    /// An id of a roster, by its name; `none` is the empty name.
    template <class Id, class Entry, std::size_t Size>
    void id(Id& value, const Roster<Id, Entry, Size>& roster) const {
        name(value, roster[value].name, [&](const std::string& name) {
            const Id found = roster.named(name);
            return found != Id::none || name.empty() ? std::optional(found) : std::nullopt;
        });
    }

    template <class Id, class Entry, std::size_t Size>
    void ids(IdSet<Id, Size>& values, const Roster<Id, Entry, Size>& roster) const {
        FixedList<Id, Size> members;
        for (const Id member : values) members.push_back(member);
        list(members, [&](const Archive& item, Id& member) {
            item.id(member, roster);
            values.add(member);
        });
    }

    template <class Item, std::size_t Capacity, class Each>
    void list(FixedList<Item, Capacity>& items, Each each) const {
        const std::size_t size = length(items.size(), Capacity);
        for (std::size_t i = 0; i < size; ++i) {
            if (is_reading()) items.push_back({});
            each((*this)[i], items[i]);
        }
    }

    /// Stores which alternative is held as `"kind"`, and then calls `each` with it.
    template <class Each, class... Kinds>
    void variant(std::variant<Kinds...>& value, const Table<std::size_t, std::string_view, sizeof...(Kinds)>& names,
                 Each each) const {
        std::size_t index = value.index();
        (*this)["kind"].name(index, names);
        if (is_reading()) value = std::array{std::variant<Kinds...>(Kinds{})...}[index];
        std::visit(each, value);
    }

    [[noreturn]] void damaged() const;

private:
    struct Writer;

    [[nodiscard]] Archive part(std::string_view key, std::size_t index) const;
    [[nodiscard]] std::int64_t whole(std::int64_t value, std::int64_t least, std::int64_t most) const;

    Writer* out_ = nullptr;
    const Json* in_ = nullptr;
    std::string_view name_ = "position";
    /// When writing: its place, if it is in a list, and how many tables and lists it is in.
    std::size_t index_ = 0;
    std::size_t depth_ = 0;
};

}  // namespace vedette
