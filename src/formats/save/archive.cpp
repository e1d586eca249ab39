#include "formats/save/archive.hpp"

#include <fmt/format.h>

#include <list>
#include <memory_resource>
#include <nlohmann/json.hpp>
#include <ranges>

#include "formats/errors.hpp"
#include "formats/json_writer.hpp"

namespace vedette {

/// A server stores a position with every move, and a Json of one takes several times as long to build and to free.
struct Archive::Written {
    enum class Kind : std::uint8_t { null, flag, number, text, table, list };

    Written(std::string_view its_name, std::pmr::memory_resource* memory)
        : name(its_name, memory), text(memory), parts(memory) {}

    Written& add(std::string_view part) { return parts.emplace_back(part, parts.get_allocator().resource()); }

    Written& member(std::string_view key) {
        kind = Kind::table;
        for (Written& part : std::views::reverse(parts)) {
            if (part.name == key) return part;
        }
        return add(key);
    }

    Written& item(std::size_t index) {
        kind = Kind::list;
        while (parts.size() <= index) add("");
        return *std::prev(parts.end(), static_cast<std::ptrdiff_t>(parts.size() - index));
    }

    void print_members(JsonWriter& out) const {
        for (const Written& part : parts) {
            out.key(part.name);
            part.print(out);
        }
    }

    void print(JsonWriter& out) const {
        if (kind == Kind::null) return out.value(nullptr);
        if (kind == Kind::flag) return out.value(number != 0);
        if (kind == Kind::number) return out.value(number);
        if (kind == Kind::text) return out.value(text);
        if (kind == Kind::table) return out.value([&] { print_members(out); });
        out.items([&] {
            for (const Written& part : parts) part.print(out);
        });
    }

    Kind kind = Kind::null;
    std::int64_t number = 0;
    std::pmr::string name;
    std::pmr::string text;
    std::pmr::list<Written> parts;
};

std::string Archive::written(const std::function<void(const Archive&)>& write) {
    std::pmr::monotonic_buffer_resource memory;
    Written root("", &memory);
    write({&root, nullptr, "position"});
    return JsonWriter::text_of([&](JsonWriter& out) { root.print_members(out); });
}

void Archive::damaged() const {
    throw BadFile(fmt::format("in its position, \"{}\" is missing or impossible", name_));
}

Archive Archive::operator[](std::string_view key) const {
    if (!is_reading()) return {&out_->member(key), nullptr, key};
    const auto found = in_->find(std::string(key));
    if (found == in_->end()) Archive(nullptr, in_, key).damaged();
    return {nullptr, &*found, key};
}

Archive Archive::operator[](std::size_t index) const {
    if (!is_reading()) return {&out_->item(index), nullptr, name_};
    if (!in_->is_array() || index >= in_->size()) damaged();
    return {nullptr, &(*in_)[index], name_};
}

Archive Archive::entry(std::string_view key) const {
    if (is_reading()) return (*this)[key];
    out_->kind = Written::Kind::table;
    return {&out_->add(key), nullptr, key};
}

bool Archive::has(std::string_view key, bool is_there) const {
    if (is_reading()) {
        if (!in_->is_object()) damaged();
        return in_->contains(std::string(key));
    }
    out_->kind = Written::Kind::table;
    return is_there;
}

std::size_t Archive::length(std::size_t size, std::size_t most) const {
    if (is_reading()) {
        if (!in_->is_array() || in_->size() > most) damaged();
        return in_->size();
    }
    out_->kind = Written::Kind::list;
    return size;
}

void Archive::flag(bool& value) const {
    if (!is_reading()) {
        out_->kind = Written::Kind::flag;
        out_->number = value ? 1 : 0;
        return;
    }
    if (!in_->is_boolean()) damaged();
    value = in_->get<bool>();
}

void Archive::text(std::string& value) const {
    if (!is_reading()) {
        out_->kind = Written::Kind::text;
        out_->text = value;
        return;
    }
    if (!in_->is_string()) damaged();
    value = in_->get<std::string>();
}

std::int64_t Archive::whole(std::int64_t value, std::int64_t least, std::int64_t most) const {
    if (!is_reading()) {
        out_->kind = Written::Kind::number;
        out_->number = value;
        return value;
    }
    if (!in_->is_number_integer() || *in_ < least || *in_ > most) damaged();
    return in_->get<std::int64_t>();
}

}  // namespace vedette
