#include "formats/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/words.hpp"
#include "formats/document.hpp"
#include "formats/errors.hpp"
#include "formats/names.hpp"

namespace vedette {
namespace {

constexpr std::size_t most_faults = 100;

}  // namespace

Field Reader::root() {
    return {this, &document_->tree, {}};
}

void Reader::fault(const KeyPath& path, std::string_view message) {
    const std::string line = document_->fault(path, fmt::format("{}: {}", fmt::join(path, "."), message));
    if (std::ranges::find(faults_, line) == faults_.end()) faults_.push_back(line);
    if (faults_.size() == most_faults) stop_if_faulty();
}

void Reader::stop_if_faulty() const {
    if (!sound()) throw BadFile(fmt::format("{}", fmt::join(faults_, "\n")));
}

void Reader::finish() {
    for (const auto& [path, asked] : asked_) {
        for (const auto& entry : asked.table->items()) {
            if (asked.keys.contains(entry.key())) continue;
            KeyPath unknown = path;
            unknown.push_back(entry.key());
            fault(unknown, "unknown key; " + hint_for(entry.key(), {asked.keys.begin(), asked.keys.end()}));
        }
    }
    stop_if_faulty();
}

Field Field::child(const Json* value, const std::string& key) const {
    Field field(reader_, value, path_);
    field.path_.push_back(key);
    return field;
}

void Field::fault(std::string_view message) const {
    reader_->fault(path_, message);
}

void Field::expected(std::string_view kind) const {
    fault(fmt::format("{} {}", present() ? "this must be" : "this is missing; give", kind));
}

bool Field::is_table() const {
    return present() && value_->is_object();
}

bool Field::is_text() const {
    return present() && value_->is_string();
}

Field Field::operator[](const std::string& key) const {
    if (!is_table()) {
        if (present()) expected("a table");
        return child(nullptr, key);
    }
    Reader::Asked& asked = reader_->asked_[path_];
    asked.table = value_;
    asked.keys.insert(key);
    return child(value_->contains(key) ? &value_->at(key) : nullptr, key);
}

std::vector<Field> Field::entries() const {
    std::vector<Field> fields;
    if (is_table()) {
        for (const auto& entry : value_->items()) fields.push_back((*this)[entry.key()]);
    } else if (present()) {
        expected("a table");
    }
    return fields;
}

std::vector<Field> Field::items() const {
    if (!present()) return {};
    if (!value_->is_array()) return {*this};
    std::vector<Field> fields;
    for (const Json& item : *value_) fields.push_back(child(&item, std::to_string(fields.size())));
    return fields;
}

int Field::number(int least, int most, std::optional<int> otherwise) const {
    if (!present() && otherwise) return *otherwise;
    if (present() && value_->is_number_integer()) {
        const auto number = value_->get<double>();
        if (number >= least && number <= most) return static_cast<int>(number);
    }
    expected(fmt::format("a whole number from {} to {}", least, most));
    return least;
}

bool Field::flag(bool otherwise) const {
    if (present() && value_->is_boolean()) return value_->get<bool>();
    if (present()) expected("true or false, without quotes");
    return otherwise;
}

std::string Field::text(const std::optional<std::string>& otherwise) const {
    if (is_text()) return value_->get<std::string>();
    if (!present() && otherwise) return *otherwise;
    expected("some text in quotes");
    return {};
}

std::string Field::word() const {
    return fmt::format("{}", fmt::join(words_of(text()), "-"));
}

std::optional<std::size_t> Field::find(const std::string& name, const std::vector<std::string>& names,
                                       std::string_view kind) const {
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return found - names.begin();
    fault(fmt::format("there is no {} \"{}\"; {}", kind, name, hint_for(name, names)));
    return std::nullopt;
}

std::optional<std::size_t> Field::pick(const std::vector<std::string>& names, std::string_view kind) const {
    if (is_text()) return find(word(), names, kind);
    expected(fmt::format("the name of a {}, in quotes", kind));
    return std::nullopt;
}

std::optional<std::size_t> Field::pick_key(const std::vector<std::string>& names, std::string_view kind) const {
    return find(key(), names, kind);
}

}  // namespace vedette
