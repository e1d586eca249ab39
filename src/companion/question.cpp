#include "companion/question.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <cmath>

#include "core/nearest.hpp"
#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"

namespace vedette::companion {
namespace {

constexpr std::size_t longest_value = 16'000;
constexpr std::size_t longest_quotation = 64;

}  // namespace

Key Key::explained(std::string text) const {
    Key key = *this;
    key.help = std::move(text);
    return key;
}

Key Key::blank_for(std::string meaning) const {
    Key key = *this;
    key.blank = std::move(meaning);
    return key;
}

Key Key::rare() const {
    Key key = *this;
    key.shown = Shown::more;
    return key;
}

Key Key::listed_if(bool matters) const {
    Key key = *this;
    key.unlisted = !matters;
    return key;
}

Key Key::base() const {
    Key key = *this;
    key.shown = Shown::base;
    return key;
}

Key Key::kept() const {
    Key key = *this;
    key.shared = true;
    return key;
}

Key Key::as_subject() const {
    Key key = *this;
    key.subject = true;
    return key;
}

Key Key::of(std::string subject_name) const {
    Key key = *this;
    key.about = std::move(subject_name);
    return key;
}

Key choice_key(std::string name, std::string label, std::vector<Choice> choices, std::string fallback) {
    return {std::move(name), std::move(label), Input::choice, std::move(fallback), std::move(choices)};
}

Key flag_key(std::string name, std::string label, bool fallback) {
    return {std::move(name), std::move(label), Input::flag, fallback ? "yes" : "no", choices_of({"yes", "no"})};
}

Key number_key(std::string name, std::string label, int least, int most, std::optional<int> fallback) {
    return {
        std::move(name), std::move(label), Input::whole, fallback ? std::to_string(*fallback) : "", {}, least, most};
}

Key decimal_key(std::string name, std::string label, int least, int most, std::optional<int> fallback) {
    Key key = number_key(std::move(name), std::move(label), least, most, fallback);
    key.input = Input::decimal;
    return key;
}

std::string spaced(std::string_view name) {
    std::string words(name);
    std::ranges::replace(words, '-', ' ');
    return capitalised(words);
}

std::vector<Choice> choices_of(const std::vector<std::string>& values) {
    std::vector<Choice> choices;
    choices.reserve(values.size());
    for (const std::string& value : values) choices.push_back({value, spaced(value)});
    return choices;
}

void refuse_name(std::string_view what, std::string_view wrong, const std::vector<std::string>& names) {
    throw BadName(fmt::format(R"(there is no {} "{}"; the nearest is "{}". There are: {})", what,
                              wrong.substr(0, longest_quotation), nearest_to(lower_case(wrong), names).name,
                              fmt::join(names, ", ")));
}

std::vector<std::string> parts_of(std::string_view text, std::string_view separators) {
    std::vector<std::string> parts;
    boost::split(parts, text, boost::is_any_of(separators));
    for (std::string& part : parts) boost::trim(part, std::locale::classic());
    std::erase(parts, "");
    return parts;
}

double decimal_in(std::string_view text, int least, int most, std::string_view what) {
    if (text.starts_with('+')) text.remove_prefix(1);
    const std::optional<double> number =
        text.find_first_of("eE") == std::string_view::npos ? real_from(text) : std::nullopt;
    if (number && *number >= least && *number <= most) return *number;
    throw BadName(fmt::format(R"({} must be a number from {} to {}, not "{}")", what, least, most,
                              text.substr(0, longest_quotation)));
}

int whole_in(std::string_view text, int least, int most, std::string_view what) {
    const double number = decimal_in(text, least, most, what);
    if (number != std::floor(number)) throw BadName(fmt::format("{} must be a whole number, not {}", what, number));
    return static_cast<int>(number);
}

Asked::Asked(const std::vector<Key>& keys, const Keys& typed) {
    for (const Key& key : keys) {
        const auto found = typed.find(key.name);
        const std::string text = found == typed.end() ? "" : boost::trim_copy(found->second, std::locale::classic());
        values_[key.name] = read(key, text.empty() ? key.fallback : text);
        values_[key.name].typed = !text.empty();
    }
}

Asked::Value Asked::read(const Key& key, const std::string& text) {
    if (text.size() > longest_value) throw BadName(fmt::format("{} is over {} letters long", key.name, longest_value));
    if (text.empty()) return {};
    if (key.input == Input::whole) return {text, 1.0 * whole_in(text, key.least, key.most, key.name)};
    if (key.input == Input::decimal) return {text, decimal_in(text, key.least, key.most, key.name)};
    if (key.input != Input::choice && key.input != Input::flag) return {text};
    std::vector<std::string> values;
    for (const Choice& choice : key.choices) {
        if (choice.value == lower_case(text)) return {choice.value, 1.0 * values.size()};
        values.push_back(choice.value);
    }
    refuse_name(key.name + " called", text, values);
}

}  // namespace vedette::companion
