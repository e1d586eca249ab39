#include "formats/read/area/name_lists.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/words.hpp"

namespace vedette::area::loading {

std::vector<Word> words_in(const Field& field) {
    constexpr std::size_t longest_list = 1000;
    std::vector<Word> words;
    for (const Field& item : field.items()) {
        std::string text = item.text();
        std::ranges::replace(text, ',', ' ');
        std::vector<std::string> more = words_of(text);
        if (field.over_limit(words.size() + more.size(), longest_list, "names in a list")) return {};
        for (std::string& word : more) words.push_back({item.spelt(std::move(word)), item});
    }
    return words;
}

Word word_in(const Field& field) {
    const auto words = words_of(field.text());
    if (words.size() == 1) return {field.spelt(words.front()), field};
    if (field.is_text()) field.fault("give one name here");
    return {"", field};
}

Word key_of(const Field& field) {
    if (field.key().empty()) field.fault("a name cannot be blank");
    return {field.key(), field};
}

void report_unknown(const Word& word, std::string_view kind, const std::vector<std::string>& names) {
    if (!word.text.empty()) word.field.unknown(kind, word.text, names);
}

void NameRegister::claim(const Word& name, std::string_view what) {
    constexpr std::size_t longest_name = 40;
    const auto unfit = [](unsigned char letter) {
        return letter <= ' ' || std::string_view(".,:/").find(static_cast<char>(letter)) != std::string_view::npos;
    };
    if (name.text.size() > longest_name || std::ranges::any_of(name.text, unfit)) {
        name.field.fault(fmt::format("a name has at most {} letters, and no spaces or any of . , : /", longest_name));
    }
    if (name.text == "off") name.field.fault("nothing can be called \"off\", which means leaving the map");
    if (const auto [earlier, fresh] = taken_.emplace(name.text, what); !fresh) {
        name.field.fault(fmt::format("\"{}\" is already the name of {}", name.text, earlier->second));
    }
}

Area area_called(const Word& word, const Map& map) {
    const Area area = map.areas.named(word.field.spelt(word.text));
    if (area == Area::none) {
        report_unknown(word, "area", names_in(map.areas));
    } else if (area == map.ford.area) {
        word.field.fault("the ford cannot be named here: it does not exist until it is found");
        return Area::none;
    }
    return area;
}

Areas areas_called(const Word& word, const Map& map) {
    constexpr std::string_view bank = "bank:";
    if (!word.text.starts_with(bank)) return {area_called(word, map)};
    return map.areas[area_called({word.text.substr(bank.size()), word.field}, map)].bank;
}

Areas read_areas(const Field& field, const Map& map) {
    Areas areas;
    for (const Word& word : words_in(field)) areas |= areas_called(word, map);
    return areas;
}

}  // namespace vedette::area::loading
