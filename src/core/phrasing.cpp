#include "core/phrasing.hpp"

#include <locale>

namespace vedette {

std::string capitalised(std::string text) {
    if (!text.empty()) text[0] = std::toupper(text[0], std::locale::classic());
    return text;
}

std::string counted(int count, std::string_view one, std::string_view many) {
    std::string text = std::to_string(count) + ' ';
    if (count == 1) return text.append(one);
    return many.empty() ? text.append(one) + 's' : text.append(many);
}

std::string listed(const std::vector<std::string>& items, std::string_view last_link) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0) text += i + 1 == items.size() ? ' ' + std::string(last_link) + ' ' : ", ";
        text += items[i];
    }
    return text;
}

}  // namespace vedette
