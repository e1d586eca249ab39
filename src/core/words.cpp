#include "core/words.hpp"

#include <charconv>
#include <cmath>
#include <iterator>
#include <locale>
#include <sstream>

namespace vedette {

std::string lower_case(std::string_view text) {
    std::string lower(text);
    std::use_facet<std::ctype<char>>(std::locale::classic()).tolower(lower.data(), lower.data() + lower.size());
    return lower;
}

std::vector<std::string> words_of(std::string_view text) {
    std::istringstream stream(lower_case(text));
    return {std::istream_iterator<std::string>(stream), {}};
}

std::optional<int> number_from(std::string_view text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc() || end != text.end() || number < 0) return std::nullopt;
    return number;
}

std::optional<double> real_from(std::string_view word) {
    constexpr double largest = 1e6;
    double value = 0;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), value);
    if (error != std::errc() || end != word.end() || !std::isfinite(value) || std::abs(value) > largest)
        return std::nullopt;
    return value;
}

}  // namespace vedette
