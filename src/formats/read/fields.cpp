#include "formats/read/fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <utility>

#include "core/words.hpp"
#include "formats/errors.hpp"
#include "formats/limits.hpp"
#include "formats/names.hpp"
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

Reader::Reader(const Document& document) : document_(&document), spellings_(document.tree) {
    for (const auto& [location, cause] : document.slips)
        faults_.emplace(location.file, location.line, location.fault(cause));
}

Field Reader::root() {
    return {this, &document_->tree, {}};
}

void Reader::fault(const KeyPath& path, std::string_view message) {
    if (faults_.size() >= max_faults || ++reported_ > most_repeats) stop_if_faulty();
    const Location location = document_->locate(path);
    std::string text = fmt::format("{}: {}", dotted_name(document_->tree, path), message);
    const bool strayed =
        path.size() > 1 && document_->tree.contains(path.back()) &&
        (message.starts_with("unknown key") || message.find('"' + path.back() + '"') != std::string_view::npos);
    if (strayed) text += ". Or move this line above the first [heading]";
    faults_.emplace(location.file, location.line, location.fault(text));
}

void Reader::stop_if_faulty() const {
    if (sound()) return;
    std::vector<std::string_view> lines;
    lines.reserve(faults_.size());
    for (const auto& [file, line, text] : faults_) lines.emplace_back(text);
    throw BadFile(fmt::format("{}", fmt::join(lines, "\n")));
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

std::vector<std::string> Reader::warnings() const {
    std::vector<std::string> lines;
    lines.reserve(warnings_.size());
    for (const auto& [file, line, text] : warnings_) lines.push_back(text);
    return lines;
}

Field Field::child(const Json* value, const std::string& key) const {
    Field field(reader_, value, path_);
    field.path_.push_back(key);
    return field;
}

void Field::fault(std::string_view message) const {
    reader_->fault(path_, message);
}

void Field::warn(std::string_view message) const {
    if (reader_->warnings_.size() >= max_faults) return;
    const Document& document = *reader_->document_;
    const Location location = document.locate(path_);
    reader_->warnings_.emplace(location.file, location.line,
                               location.fault(fmt::format("{}: {}", dotted_name(document.tree, path_), message)));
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

Field Field::operator[](const std::string& key) const {
    if (!is_table()) {
        if (present()) expected(a_table);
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
    fault(fmt::format("there is no {} \"{}\"; {}", kind, name, hint_for(name, names)));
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
