#include <algorithm>
#include <array>

#include "core/words.hpp"
#include "fuzz/targets.hpp"

namespace vedette::fuzz {
namespace {

struct Span {
    std::size_t from = 0;
    std::size_t size = 0;
};

bool is_of_word(unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '-' || letter > 127;
}

/// Each word is as likely as any other, however long.
std::vector<Span> words_within(std::string_view text) {
    std::vector<Span> words;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (!is_of_word(text[i])) continue;
        if (i == 0 || !is_of_word(text[i - 1])) words.push_back({i, 0});
        ++words.back().size;
    }
    return words;
}

/// From there to the comma, bracket or line's end that closes the value.
Span value_from(std::string_view text, std::size_t from) {
    int open = 0;
    bool quoted = false;
    std::size_t end = from;
    for (; end < text.size(); ++end) {
        const char letter = text[end];
        if (letter == '"') quoted = !quoted;
        if (quoted) continue;
        if (letter == '[' || letter == '{') ++open;
        if (letter == ']' || letter == '}') --open;
        if (open < 0 || (open == 0 && (letter == ',' || letter == '\n'))) break;
    }
    return {from, end - from};
}

/// A word that might stand in that place.
std::string other_word(const std::string& text, const std::vector<Span>& words, std::size_t place, Rng& rng) {
    const auto word = [&](std::size_t at) { return text.substr(words[at].from, words[at].size); };
    const std::string old = word(place);
    if (old == "true" || old == "false") return old == "true" ? "false" : "true";
    if (const auto number = real_from(old)) {
        constexpr std::array edges{"0", "1", "-1", "9", "99", "255", "360", "0.5", "100000", "2147483647", "1e300"};
        if (rng.below(2) == 0) return edges.at(rng.below(edges.size()));
        return std::to_string(static_cast<int>(*number) + static_cast<int>(rng.below(9)) - 4);
    }
    // A word that follows the same key or verb elsewhere is likely to fit here too.
    std::vector<std::size_t> alike;
    const std::string before = place > 0 ? word(place - 1) : "";
    for (std::size_t at = 1; at < words.size(); ++at) {
        if (text.compare(words[at - 1].from, words[at - 1].size, before) == 0 && word(at) != old) alike.push_back(at);
    }
    return word(alike.empty() || rng.below(4) == 0 ? rng.below(words.size()) : alike[rng.below(alike.size())]);
}

}  // namespace

std::string mutated(std::string text, Rng& rng) {
    const std::vector<Span> words = words_within(text);
    if (words.empty()) return text;
    const std::size_t place = rng.below(words.size());
    const std::size_t at = words[place].from;
    const auto way = rng.below(8);
    if (way == 0) {
        constexpr std::array odd{"[]", "{}", "\"\"", "[[]]", "0", "true", "null", "\" \"", "[0, 0]", "\"É\""};
        const std::size_t mark = text.find_first_of("=:", at);
        if (mark == std::string::npos) return text;
        const Span value = value_from(text, mark + 1);
        return text.replace(value.from, value.size, odd.at(rng.below(odd.size())));
    }
    if (way <= 2) {
        // Drops or repeats an item, or a line.
        const std::size_t mark = text.find_first_of(",\n", at);
        if (mark == std::string::npos) return text;
        const std::string item = text.substr(mark, value_from(text, mark + 1).size + 1);
        return way == 1 ? text.erase(mark, item.size()) : text.insert(mark, item);
    }
    return text.replace(at, words[place].size, other_word(text, words, place, rng));
}

}  // namespace vedette::fuzz
