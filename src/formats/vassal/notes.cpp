#include "formats/vassal/notes.hpp"

#include "core/words.hpp"
#include "formats/vassal/saved_game.hpp"

namespace vedette::vassal {
namespace {

/// The 5 of "5 command cards". `line` is in lower case.
std::optional<int> number_before(std::string_view line, std::string_view phrase) {
    const std::size_t at = line.find(phrase);
    if (at == std::string_view::npos) return std::nullopt;
    line = line.substr(0, at);
    return number_from(line.substr(line.find_last_not_of("0123456789") + 1));
}

/// The side that a heading such as "Prussian Army" is about.
std::optional<Side> army_headed(const std::string& line) {
    constexpr std::size_t longest_heading = 40;
    if (line.size() > longest_heading || !(line.ends_with(" army") || line.ends_with(" army:"))) return std::nullopt;
    return line.starts_with("french") || line.starts_with("franco") ? french_side : allied_side;
}

void read_army_line(const std::string& written, const std::string& line, Side side, Notes& notes) {
    const auto has = [&](std::string_view words) { return line.find(words) != std::string::npos; };
    Notes::Army& army = notes.armies[side];
    if (army.commander.empty() && (has("commander:") || has("commanders:")))
        army.commander = plain_line(std::string_view(written).substr(line.find(':') + 1));
    if (!army.cards) army.cards = number_before(line, " command card");
    if (!notes.iron_will) notes.iron_will = number_before(line, " iron will");
    if (!notes.first && (line.ends_with("move first") || line.ends_with("moves first"))) notes.first = side;
    if (number_before(line, " tactician card") && !has("option")) notes.tacticians = true;
}

}  // namespace

Notes read_notes(const std::vector<std::string>& lines) {
    Notes notes;
    Side about = allied_side;
    bool under_army = false;
    bool under_victory = false;
    for (const std::string& written : lines) {
        const std::string line = lower_case(written);
        notes.text += line + ' ';
        if (line.empty()) continue;
        if (under_victory && !notes.banners) notes.banners = number_before(line, " victory banner");
        if (under_victory && !notes.banners) notes.banners = number_before(line, " banner");
        under_victory = line == "victory" || line == "victory:";
        if (under_victory || line.starts_with("special rules")) {
            under_army = false;
        } else if (const auto side = army_headed(line)) {
            about = *side;
            under_army = true;
        } else if (under_army) {
            read_army_line(written, line, about, notes);
        }
    }
    return notes;
}

}  // namespace vedette::vassal
