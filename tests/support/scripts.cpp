#include "support/scripts.hpp"

#include <algorithm>

namespace vedette::test {

std::vector<std::string> parts_of(std::string_view text, char separator) {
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

std::string joined(const std::vector<std::string>& parts, const std::string& separator) {
    std::string text;
    for (const std::string& part : parts) text += (&part == parts.data() ? "" : separator) + part;
    return text;
}

void each_line(std::string_view script, const std::function<void(const std::string&, std::string_view)>& play_line) {
    for (const std::string& line : parts_of(script, ';')) {
        const auto halves = parts_of(line, ':');
        try {
            play_line(halves[0], halves.size() > 1 ? halves[1] : "");
        } catch (const std::logic_error& failure) {
            throw std::logic_error("\"" + line + "\" " + failure.what());
        }
    }
}

std::vector<int> pips_of(std::string_view dice) {
    std::vector<int> pips;
    for (const std::string& word : parts_of(dice, ' ')) {
        if (word == "/" || word.ends_with("...")) continue;
        const std::size_t star = word.find('*');
        pips.insert(pips.end(), star == std::string::npos ? 1 : std::stoul(word.substr(star + 1)), std::stoi(word));
    }
    return pips;
}

int filler_of(std::string_view dice) {
    return dice.ends_with("...") ? std::stoi(parts_of(dice, ' ').back()) : 0;
}

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> beginnings) {
    return std::ranges::any_of(beginnings, [&](std::string_view beginning) { return text.starts_with(beginning); });
}

std::string endings_of(const std::vector<std::string>& actions, std::string_view beginning) {
    const std::string prefix = beginning.empty() ? "" : std::string(beginning) + " ";
    std::vector<std::string> endings;
    for (const std::string& action : actions) {
        if (action.starts_with(prefix)) endings.push_back(action.substr(prefix.size()));
    }
    std::ranges::sort(endings);
    return joined(endings, ", ");
}

}  // namespace vedette::test
