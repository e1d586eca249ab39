#include "formats/read/fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <utility>

#include "core/nearest.hpp"
#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "formats/limits.hpp"
#include "formats/read/document.hpp"

namespace vedette {
namespace {

/// Each may cost a search for the nearest name, though a repeat adds nothing to the report.
constexpr std::size_t most_repeats = 5 * max_faults;
constexpr std::string_view a_table = "a table: a [heading] with name = value lines under it, or { name = value }";

/// The path as an author would write it, which has no place for a list's indices.
std::string dotted_name(const Json& tree, const KeyPath& path) {
    KeyPath keys;
    const Json* node = &tree;
    for (const std::string& key : path) {
        if (node != nullptr && node->is_array() && std::cmp_less(number_from(key).value_or(INT_MAX), node->size())) {
            node = &node->at(*number_from(key));
        } else {
            keys.push_back(key);
            node = node != nullptr && node->contains(key) ? &node->at(key) : nullptr;
        }
    }
    return fmt::format("{}", fmt::join(keys, "."));
}

std::string hyphenated(std::string_view text) {
    return fmt::format("{}", fmt::join(words_of(text), "-"));
}

}  // namespace

Reader::Reader(const Document& document)
    : document_(&document), spellings_(document.tree), faults_(document.faults.begin(), document.faults.end()) {}

Field Reader::root() {
    return {this, &document_->tree, {}};
}

void Reader::add(std::set<Remark>& remarks, const KeyPath& path, std::string_view message) const {
    remarks.insert(document_->fault(path, fmt::format("{}: {}", dotted_name(document_->tree, path), message)));
}

void Reader::fault(const KeyPath& path, std::string_view message) {
    if (faults_.size() >= max_faults || ++reported_ > most_repeats) stop_if_faulty();
    const bool meant_for_the_top =
        path.size() > 1 && document_->tree.contains(path.back()) &&
        (message.starts_with("unknown key") || message.find('"' + path.back() + '"') != std::string_view::npos);
    add(faults_, path,
        fmt::format("{}{}", message, meant_for_the_top ? ". Or move this line above the first [heading]" : ""));
}

void Reader::stop_if_faulty() const {
    if (!sound()) throw BadFile(std::vector(faults_.begin(), faults_.end()));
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
    KeyPath path;
    path.reserve(path_.size() + 1);
    path = path_;
    path.push_back(key);
    return {reader_, value, std::move(path)};
}

void Field::fault(std::string_view message) const {
    reader_->fault(path_, message);
}

void Field::warn(std::string_view message) const {
    if (reader_->warnings_.size() < max_faults) reader_->add(reader_->warnings_, path_, message);
}

void Field::unknown(std::string_view kind, std::string_view name, const std::vector<std::string>& names) const {
    fault(fmt::format("there is no {} \"{}\"; {}", kind, name, hint_for(name, names)));
}

void Field::missing(std::string_view kind, std::string_view name, const std::vector<std::string>& names) const {
    warn(fmt::format("this is ignored, since there is no {} \"{}\"; {}", kind, name, hint_for(name, names)));
}

bool Field::over_limit(std::size_t count, std::size_t most, std::string_view what) const {
    if (count > most) fault(fmt::format("the limit is {} {}", most, what));
    return count > most;
}

void Field::give_up(std::string_view message) const {
    fault(message);
    reader_->stop_if_faulty();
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

bool Field::is(const Json& value) const {
    return present() && *value_ == value;
}

Field Field::operator[](const std::string& key) const {
    if (!is_table()) {
        if (present()) expected(a_table);
        return child(nullptr, key);
    }
    Reader::Asked& asked = reader_->asked_[path_];
    asked.table = value_;
    asked.keys.insert(key);
    const auto found = value_->find(key);
    return child(found == value_->end() ? nullptr : &*found, key);
}

std::vector<Field> Field::entries() const {
    std::vector<Field> fields;
    if (is_table()) {
        for (const auto& entry : value_->items()) fields.push_back((*this)[entry.key()]);
    } else if (present()) {
        expected(a_table);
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
    expected(fmt::format("a whole number from {} to {}{}", least, most, is_text() ? ", without quotes" : ""));
    return least;
}

double Field::fraction(double least, double most, int parts, std::optional<double> otherwise) const {
    if (!present() && otherwise) return *otherwise;
    if (present() && value_->is_number()) {
        const auto number = value_->get<double>();
        if (number >= least && number <= most && std::round(number * parts) / parts == number) return number;
    }
    expected(fmt::format("a number from {} to {} that is a multiple of 1/{} ({}){}", least, most, parts, 1.0 / parts,
                         is_text() ? ", without quotes" : ""));
    return otherwise.value_or(least);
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
    return spelt(hyphenated(text()));
}

std::optional<std::size_t> Field::find(const std::string& name, const std::vector<std::string>& names,
                                       std::string_view kind) const {
    auto found = std::ranges::find(names, name);
    // A key in quotes may have spaces, which word() has made hyphens of.
    if (found == names.end()) {
        found = std::ranges::find_if(names, [&](const std::string& each) {
            return each.find(' ') != std::string::npos && same_name(hyphenated(each), name);
        });
    }
    if (found != names.end()) return found - names.begin();
    unknown(kind, name, names);
    return std::nullopt;
}

std::optional<std::size_t> Field::pick(const std::vector<std::string>& names, std::string_view kind) const {
    if (is_text()) return find(word(), names, kind);
    constexpr std::size_t few = 8;
    expected(names.empty() || names.size() > few ? fmt::format("the name of the {}, in quotes", kind)
                                                 : listed(names, "or") + ", in quotes");
    return std::nullopt;
}

std::optional<std::size_t> Field::pick_key(const std::vector<std::string>& names, std::string_view kind) const {
    return find(key(), names, kind);
}

}  // namespace vedette
