#include "formats/archive.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "formats/errors.hpp"

namespace vedette {

void Archive::damaged() const {
    throw BadFile(fmt::format("in its position, \"{}\" is missing or impossible", name_));
}

Archive Archive::operator[](std::string_view key) const {
    if (!is_reading()) return {&(*out_)[std::string(key)], nullptr, key};
    const auto found = in_->find(std::string(key));
    if (found == in_->end()) Archive(nullptr, in_, key).damaged();
    return {nullptr, &*found, key};
}

Archive Archive::operator[](std::size_t index) const {
    if (!is_reading()) return {&(*out_)[index], nullptr, name_};
    if (!in_->is_array() || index >= in_->size()) damaged();
    return {nullptr, &(*in_)[index], name_};
}

bool Archive::has(std::string_view key, bool is_there) const {
    if (is_reading()) {
        if (!in_->is_object()) damaged();
        return in_->contains(std::string(key));
    }
    if (out_->is_null()) *out_ = Json::object();
    return is_there;
}

std::size_t Archive::length(std::size_t size, std::size_t most) const {
    if (is_reading()) {
        if (!in_->is_array() || in_->size() > most) damaged();
        return in_->size();
    }
    *out_ = Json::array();
    return size;
}

void Archive::flag(bool& value) const {
    if (!is_reading()) {
        *out_ = value;
        return;
    }
    if (!in_->is_boolean()) damaged();
    value = in_->get<bool>();
}

void Archive::text(std::string& value) const {
    if (!is_reading()) {
        *out_ = value;
        return;
    }
    if (!in_->is_string()) damaged();
    value = in_->get<std::string>();
}

std::int64_t Archive::whole(std::int64_t value, std::int64_t least, std::int64_t most) const {
    if (!is_reading()) {
        *out_ = value;
        return value;
    }
    if (!in_->is_number_integer() || *in_ < least || *in_ > most) damaged();
    return in_->get<std::int64_t>();
}

}  // namespace vedette
