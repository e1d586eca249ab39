#include "core/words.hpp"

#include <charconv>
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

}  // namespace vedette
