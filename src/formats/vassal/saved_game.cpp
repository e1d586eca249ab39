#include "formats/vassal/saved_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <charconv>
#include <optional>
#include <utility>

#include "formats/errors.hpp"
#include "formats/vassal/zip.hpp"

namespace vedette::vassal {
namespace {

constexpr const char* damaged_save = "this VASSAL save is damaged or cut short; save it again, or fetch another copy";
constexpr auto nowhere = std::string_view::npos;

/// A key byte and then each byte XORed with it, all in hexadecimal. It is undone in place.
std::string unscrambled(std::string text, std::size_t from) {
    const auto byte_at = [&](std::size_t at) {
        unsigned byte = 0;
        const char* digits = text.data() + at;
        if (at + 2 > text.size() || std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2)
            throw BadFile(damaged_save);
        return byte;
    };
    const unsigned key = byte_at(from);
    std::size_t size = 0;
    for (std::size_t at = from + 2; at < text.size(); at += 2) text[size++] = static_cast<char>(byte_at(at) ^ key);
    text.resize(size);
    return text;
}

/// Takes the next item off a list. A delimiter inside an item has a backslash before it.
std::string_view take_item(std::string_view& list, char delimiter) {
    std::size_t end = list.find(delimiter);
    while (end != nowhere && end > 0 && list[end - 1] == '\\') end = list.find(delimiter, end + 1);
    const std::string_view item = list.substr(0, end);
    list.remove_prefix(end == nowhere ? list.size() : end + 1);
    return item;
}

std::string_view item_at(std::string_view list, char delimiter, int index) {
    for (; index > 0; --index) take_item(list, delimiter);
    return take_item(list, delimiter);
}

/// A piece is a trait, a tab, and the rest of the piece as one item. So the tab after trait N has N backslashes before
/// it, and a tab inside that trait has more.
std::string_view take_trait(std::string_view& traits, std::size_t depth) {
    for (std::size_t tab = traits.find('\t'); tab != nowhere; tab = traits.find('\t', tab + 1)) {
        const std::size_t end = traits.substr(0, tab).find_last_not_of('\\') + 1;
        if (tab - end != depth) continue;
        const std::string_view trait = traits.substr(0, end);
        traits.remove_prefix(tab + 1);
        return trait;
    }
    return std::exchange(traits, {});
}

/// Without the backslashes that the lists round it put before their delimiters, or the marks of a label in HTML.
std::string text_of_item(std::string_view item) {
    constexpr std::size_t longest_markup = 5 * max_saved_name;
    const bool html = item.starts_with("<html>");
    std::string text;
    bool in_tag = false;
    for (const char letter : item.substr(0, longest_markup)) {
        if (html && (letter == '<' || letter == '>')) {
            in_tag = letter == '<';
            if (!text.ends_with(' ')) text += ' ';
        } else if (!in_tag && letter != '\\') {
            text += letter;
        }
    }
    for (std::size_t at = 0; html && (at = text.find("&nbsp;")) != nowhere;) text.replace(at, 6, " ");
    return plain_line(text);
}

std::optional<int> integer_of_item(std::string_view item) {
    constexpr int largest = 30'000;
    int number = 0;
    const auto [end, error] = std::from_chars(item.data(), item.data() + item.size(), number);
    return error == std::errc() ? std::optional(std::clamp(number, -largest, largest)) : std::nullopt;
}

class CommandReader {
public:
    SavedGame read(std::string_view commands) && {
        while (!commands.empty()) {
            // Commands nest as traits do, but their order is all that matters, and none holds the escape character.
            const std::size_t end = std::min(commands.find('\x1B'), commands.size());
            std::string_view command = commands.substr(0, end);
            commands.remove_prefix(std::min(end + 1, commands.size()));
            command = command.substr(0, command.find_last_not_of('\\') + 1);
            // A log goes on from here with the moves.
            if (command == "end_save") return std::move(game_);
            obey(command);
        }
        throw BadFile(damaged_save);
    }

private:
    void obey(std::string_view command) {
        const auto is = [&](std::string_view prefix) {
            if (!command.starts_with(prefix)) return false;
            command.remove_prefix(prefix.size());
            return true;
        };
        if (is("+/")) {
            add_piece(item_at(command, '/', 1), item_at(command, '/', 2));
        } else if (is("GlobalProperty\t;")) {
            keep(game_.properties, item_at(command, ';', 0), item_at(command, ';', 1));
        } else if (is("Main MapBoardPicker\t")) {
            game_.board = text_of_item(take_item(command, '\t'));
        } else if (is("NOTES\t")) {
            set_notes(command);
        }
    }

    void keep(Properties& properties, std::string_view name, std::string_view value) {
        if (++properties_ > max_saved_properties)
            throw BadFile(fmt::format("this save is over the limit of {} properties", max_saved_properties));
        // An outer trait comes first, and hides an inner one of the same name.
        properties.values.try_emplace(text_of_item(name), text_of_item(value));
    }

    void set_notes(std::string_view text) {
        game_.notes.clear();
        game_.notes_cut_short = text.size() > max_saved_notes;
        for (text = text.substr(0, max_saved_notes); !text.empty();) {
            std::string line(take_item(text, '|'));
            std::erase(line, '\\');
            game_.notes.push_back(plain_line(line, max_saved_notes));
        }
    }

    /// `types` says what each trait is, and `states` how each stands.
    void add_piece(std::string_view types, std::string_view states) {
        if (types == "stack" || types.starts_with("deck;")) return;
        if (game_.pieces.size() == max_saved_pieces)
            throw BadFile(fmt::format("this save is over the limit of {} pieces", max_saved_pieces));
        Piece& piece = game_.pieces.emplace_back();
        for (std::size_t depth = 0; !types.empty(); ++depth) {
            const std::string_view type = take_trait(types, depth);
            add_trait(piece, type, take_trait(states, depth));
        }
    }

    void add_trait(Piece& piece, std::string_view type, std::string_view state) {
        const std::string_view kind = take_item(type, ';');
        if (kind == "piece") {
            piece.name = text_of_item(item_at(type, ';', 3));
            piece.window = text_of_item(item_at(state, ';', 0));
            piece.x = integer_of_item(item_at(state, ';', 1)).value_or(0);
            piece.y = integer_of_item(item_at(state, ';', 2)).value_or(0);
        } else if (kind == "PROP") {
            keep(piece.properties, take_item(type, ';'), state);
        } else if (kind == "mark") {
            while (!type.empty()) keep(piece.properties, take_item(type, ','), take_item(state, ','));
        } else if (kind == "rotate") {
            piece.rotation = integer_of_item(state).value_or(0);
        } else if (kind == "label") {
            // One with no key to change it is part of the picture.
            if (piece.label.empty() && !take_item(type, ';').empty()) piece.label = text_of_item(state);
        } else if (kind == "emb2" && piece.picture == 0 && item_at(type, ';', 18).empty()) {
            piece.picture = integer_of_item(state).value_or(0);
        }
    }

    SavedGame game_;
    std::size_t properties_ = 0;
};

}  // namespace

std::string_view Properties::operator[](std::string_view name) const {
    const auto found = values.find(name);
    return found == values.end() ? std::string_view() : found->second;
}

std::string plain_line(std::string_view bytes, std::size_t longest) {
    using boost::locale::conv::utf_to_utf;
    bytes = bytes.substr(0, longest);
    // The conversion drops whatever is not UTF-8.
    std::u32string letters = utf_to_utf<char32_t>(bytes.data(), bytes.data() + bytes.size());
    const auto unfit = [](char32_t letter) {
        return letter < U' ' || (letter >= 0x7F && letter <= 0xA0) || letter == 0x2028 || letter == 0x2029;
    };
    std::ranges::replace_if(letters, unfit, U' ');
    letters.erase(letters.find_last_not_of(U' ') + 1);
    letters.erase(0, letters.find_first_not_of(U' '));
    return utf_to_utf<char>(letters);
}

std::string commands_in(std::string_view file) {
    constexpr std::string_view scrambled = "!VCSK";
    auto [outcome, text] = unzipped(file, "savedGame", max_unpacked_bytes);
    switch (outcome) {
        case Unzipped::Outcome::no_zip:
            throw BadFile(file.starts_with("PK") ? damaged_save : "this is not a VASSAL save: it is not a zip archive");
        case Unzipped::Outcome::no_entry:
            throw BadFile(
                "this is not a VASSAL save: the archive holds no saved game. If it is the module itself, "
                "open a battle in VASSAL and save that");
        case Unzipped::Outcome::too_large:
            throw BadFile(fmt::format("this save unpacks to more than the limit of {} MiB", max_unpacked_bytes >> 20U));
        case Unzipped::Outcome::damaged: throw BadFile(damaged_save);
        case Unzipped::Outcome::found: break;
    }
    if (text.starts_with(scrambled)) return unscrambled(std::move(text), scrambled.size());
    if (text.starts_with("begin_save")) return std::move(text);
    throw BadFile("this save is not in the form that VASSAL 3.7 and earlier write, which is the only one read");
}

SavedGame read_saved_game(std::string_view commands) {
    return CommandReader().read(commands);
}

}  // namespace vedette::vassal
