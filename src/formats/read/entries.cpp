#include "formats/read/entries.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "core/phrasing.hpp"
#include "core/words.hpp"

namespace vedette {

std::vector<Field> entries_up_to(const Field& table, std::size_t most, std::string_view what) {
    std::vector<Field> entries = table.entries();
    if (table.over_limit(entries.size(), most, what))
        entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(most), entries.end());
    return entries;
}

std::string label_of(const Field& entry) {
    return entry["label"].text(capitalised(entry.key()));
}

int read_turns(const Field& field, int most) {
    const int turns = field.number(1, most);
    return field.present() && !field.is_text() ? turns : most;
}

std::string army_title(const Field& army) {
    std::string side = army.key();
    std::ranges::replace(side, '-', ' ');
    std::string title = army["title"].text(side);
    if (lower_case(title).starts_with("the ")) title.erase(0, 4);
    const std::string name = lower_case(title);
    const auto ends_in = [&](std::initializer_list<std::string_view> endings) {
        return std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); });
    };
    const bool given = army["title"].present();
    if (!given) title = capitalised(title);
    if (ends_in({"ian", "ican", "german", "ottoman", "saxon"})) return title + "s";
    return given || ends_in({"s", "ish", "ese", "french", "dutch", "army"}) ? title : title + " forces";
}

}  // namespace vedette
