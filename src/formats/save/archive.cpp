#include "formats/save/archive.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <vector>

#include "formats/errors.hpp"

namespace vedette {

struct Archive::Writer {
    struct Unfinished {
        std::string_view name;
        std::size_t index;
        std::variant<JsonObject, JsonList> value;
    };

    /// Unless it is the one in hand at its depth already.
    template <class Kind>
    void begin(const Archive& at) {
        const std::size_t depth = at.depth_;
        if (path.size() > depth && path[depth].name == at.name_ && path[depth].index == at.index_) return;
        finish_to(depth);
        path.push_back({at.name_, at.index_, Kind()});
    }

    void put(const Archive& at, JsonValue value) {
        finish_to(at.depth_);
        add(path.back(), at.name_, value);
    }

    void finish_to(std::size_t depth) {
        for (; path.size() > depth; path.pop_back()) {
            std::visit([&](const JsonText& value) { add(path[path.size() - 2], path.back().name, value); },
                       path.back().value);
        }
    }

    static void add(Unfinished& to, std::string_view name, JsonValue value) {
        if (auto* list = std::get_if<JsonList>(&to.value)) {
            list->add(value);
        } else {
            std::get<JsonObject>(to.value).add(name, value);
        }
    }

    /// The outermost first.
    std::vector<Unfinished> path;
};

JsonObject Archive::written(const std::function<void(const Archive&)>& write) {
    Writer writer;
    Archive root;
    root.out_ = &writer;
    writer.begin<JsonObject>(root);
    write(root);
    writer.finish_to(1);
    return std::get<JsonObject>(std::move(writer.path[0].value));
}

Archive Archive::reading(const Json& json) {
    Archive root;
    root.in_ = &json;
    return root;
}

void Archive::damaged() const {
    throw BadFile(fmt::format("in its position, \"{}\" is missing or impossible", name_));
}

Archive Archive::part(std::string_view key, std::size_t index) const {
    Archive inner = *this;
    inner.name_ = key;
    inner.index_ = index;
    ++inner.depth_;
    return inner;
}

Archive Archive::operator[](std::string_view key) const {
    Archive member = part(key, 0);
    if (!is_reading()) {
        out_->begin<JsonObject>(*this);
        return member;
    }
    const auto found = in_->find(std::string(key));
    if (found == in_->end()) member.damaged();
    member.in_ = &*found;
    return member;
}

Archive Archive::operator[](std::size_t index) const {
    Archive item = part(name_, index);
    if (index >= length(index + 1, SIZE_MAX)) damaged();
    if (is_reading()) item.in_ = &(*in_)[index];
    return item;
}

bool Archive::has(std::string_view key, bool is_there) const {
    if (is_reading()) {
        if (!in_->is_object()) damaged();
        return in_->contains(std::string(key));
    }
    out_->begin<JsonObject>(*this);
    return is_there;
}

std::size_t Archive::length(std::size_t size, std::size_t most) const {
    if (is_reading()) {
        if (!in_->is_array() || in_->size() > most) damaged();
        return in_->size();
    }
    out_->begin<JsonList>(*this);
    return size;
}

void Archive::flag(bool& value) const {
    if (!is_reading()) return out_->put(*this, value);
    if (!in_->is_boolean()) damaged();
    value = in_->get<bool>();
}

void Archive::text(std::string& value) const {
    if (!is_reading()) return out_->put(*this, value);
    if (!in_->is_string()) damaged();
    value = in_->get<std::string>();
}

std::int64_t Archive::whole(std::int64_t value, std::int64_t least, std::int64_t most) const {
    if (!is_reading()) {
        out_->put(*this, value);
        return value;
    }
    if (!in_->is_number_integer() || *in_ < least || *in_ > most) damaged();
    return in_->get<std::int64_t>();
}

}  // namespace vedette
