#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/events.hpp"

/// What each ruleset's Trial needs to read a script and to look at what came of it.
namespace vedette::test {

/// The trimmed parts that are not blank.
inline std::vector<std::string> parts_of(std::string_view text, char separator) {
    std::vector<std::string> parts;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find(separator));
        text.remove_prefix(std::min(text.size(), part.size() + 1));
        const std::size_t first = part.find_first_not_of(' ');
        if (first != std::string_view::npos)
            parts.emplace_back(part.substr(first, part.find_last_not_of(' ') + 1 - first));
    }
    return parts;
}

inline std::string joined(const std::vector<std::string>& parts, const std::string& separator) {
    std::string text;
    for (const std::string& part : parts) text += (&part == parts.data() ? "" : separator) + part;
    return text;
}

/// Plays each line of "action: dice; action", and adds the line to whatever it throws.
template <class PlayLine>
void each_line(std::string_view script, PlayLine play_line) {
    for (const std::string& line : parts_of(script, ';')) {
        const auto halves = parts_of(line, ':');
        try {
            play_line(halves[0], halves.size() > 1 ? halves[1] : "");
        } catch (const std::logic_error& failure) {
            throw std::logic_error("\"" + line + "\" " + failure.what());
        }
    }
}

/// Throws if the name was not found.
template <class Id>
Id known(Id id, std::string_view name) {
    if (id == Id::none) throw std::logic_error("nothing is called " + std::string(name));
    return id;
}

/// The actions that begin with those words, without them, in alphabetical order and with commas between.
inline std::string endings_of(const std::vector<std::string>& actions, std::string_view beginning) {
    const std::string prefix = beginning.empty() ? "" : std::string(beginning) + " ";
    std::vector<std::string> endings;
    for (const std::string& action : actions) {
        if (action.starts_with(prefix)) endings.push_back(action.substr(prefix.size()));
    }
    std::ranges::sort(endings);
    return joined(endings, ", ");
}

template <class Sum>
bool has_term(const Sum& sum, std::string_view rule) {
    return std::ranges::any_of(sum.terms(), [&](const auto& term) { return term.rule.id == rule; });
}

template <class Kind, class Event>
std::vector<Kind> events_of(const Events<Event>& events) {
    std::vector<Kind> found;
    for (const auto& told : events) {
        if (const Kind* event = std::get_if<Kind>(&told.event)) found.push_back(*event);
    }
    return found;
}

}  // namespace vedette::test
