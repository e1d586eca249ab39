#include "formats/vassal/import.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"
#include "formats/json_writer.hpp"
#include "formats/read/hex/parts.hpp"
#include "formats/read/scenario_file.hpp"
#include "formats/vassal/set_up.hpp"

namespace vedette::vassal {
namespace {

constexpr std::size_t most_to_do = 100;
/// Between the two sides' tracks of banners, and where the panel of cards begins.
constexpr int middle_of_board = 435;
constexpr int edge_of_board = 1192;

void require_ordinary_board(const SavedGame& game) {
    const auto is_french_unit = [](const Piece& piece) { return piece.name.starts_with("French "); };
    if (game.board.empty() || std::ranges::none_of(game.pieces, is_french_unit))
        throw BadFile("this VASSAL save is not one of the Commands & Colors: Napoleonics module");
    if (game.properties["isEpic"] == "true" || game.board != "Inland") {
        throw BadFile(
            fmt::format("this battle is on {}; only the module's ordinary one, of 9 rows of 13 hexes, can be played",
                        game.board == "Inland" ? "an Epic board" : "the board \"" + game.board + '"'));
    }
}

/// The module's own buttons, cards and counters, which say nothing of the battle that its settings do not.
bool is_furniture(const Piece& piece) {
    constexpr std::array names{"Dealer",      "Scenario",    "Side Draw", "Side Switch",
                               "Start Panel", "StartPrompt", "TacPrompt"};
    const std::string& name = piece.name;
    if (piece.window != "Main Map" && piece.window != "Special Window") return true;
    return std::ranges::find(names, name) != names.end() || name.starts_with("side ") || name.starts_with("banner ") ||
           name.ends_with(" VB Slot") || name.ends_with(" Store") || !piece.properties["Cardtype"].empty();
}

Side side_of_track(const Piece& piece) {
    return piece.y < middle_of_board ? allied_side : french_side;
}

/// By the banner that heads each edge. The Allies go by one nation's name only if it is their whole title.
void name_armies(SetUp& set_up) {
    constexpr std::array nations{"austrian", "british", "portuguese", "prussian", "russian", "spanish"};
    SavedArmy& french = set_up.armies[french_side];
    SavedArmy& allies = set_up.armies[allied_side];
    french.title = "French";
    allies.title = "Allies";
    for (const Piece& piece : set_up.game.pieces) {
        if (piece.window == "Main Map" && piece.name.starts_with("banner ") && !piece.label.empty())
            set_up.armies[side_of_track(piece)].title = piece.label;
    }
    const std::string nation = lower_case(allies.title);
    french.id = "french";
    allies.id = std::ranges::find(nations, nation) == nations.end() ? "allies" : nation;
}

void remark_on_strays(const Pieces& strays, SetUp& set_up) {
    PerSide<int> banners{};
    std::map<std::string, std::set<std::string>> unknown;
    for (const Piece* piece : strays) {
        if (piece->window == "Main Map" && piece->x > edge_of_board && piece->properties["Army"].empty()) continue;
        if (piece->name.ends_with(" VP") && piece->window == "Main Map" && hex_under(*piece) == hex::Hex::off) {
            ++banners[side_of_track(*piece)];
        } else {
            const std::string label = piece->label.empty() ? "" : fmt::format(R"(, labelled "{}",)", piece->label);
            unknown[fmt::format(R"("{}"{})", piece->name, label)].insert(whereabouts_of(*piece));
        }
    }
    for (const auto& [name, places] : unknown) {
        set_up.to_do.push_back(fmt::format("The piece {} {} was not understood, and is left out.", name,
                                           listed({places.begin(), places.end()})));
    }
    for (const Side side : both_sides) {
        const SavedArmy& army = set_up.armies[side];
        if (banners[side] > 0) {
            set_up.to_do.push_back(
                fmt::format("The {} side has {} already. Write the goal that the notes give for that in the text.",
                            army.title, counted(banners[side], "banner")));
        }
        if (!army.reserve_units.empty() || !army.reserve_leaders.empty()) {
            set_up.to_do.push_back(
                fmt::format("The {} side has pieces off the board, written as its reserves. They stay there until you "
                            "add a trigger.",
                            army.title));
        }
    }
}

void remark_on_notes(SetUp& set_up) {
    const Notes& notes = set_up.notes;
    std::vector<std::string>& to_do = set_up.to_do;
    to_do.emplace_back(set_up.game.notes.empty()
                           ? "The save has no notes. As written, banners come only from units and leaders lost."
                           : "Read the notes, and add their goals, exits and special rules, which the save has only as "
                             "prose. Until then banners come only from units and leaders lost.");
    if (set_up.game.notes_cut_short)
        to_do.push_back(fmt::format("The notes are cut short at {} bytes.", max_saved_notes));
    if (set_up.game.properties["gStarted"] == "true") {
        to_do.emplace_back(
            "This game was under way. Its pieces are written as they stand, but not its cards or the "
            "banners won so far.");
    }
    if (notes.tacticians) to_do.emplace_back("The notes deal Tactician cards, which are not played here.");
    if (notes.mention("swiss") || notes.mention("hanoverian")) {
        to_do.emplace_back(
            "The notes speak of Swiss or Hanoverian troops, for which the module has no pieces. If they "
            "have rules of their own, use french-swiss, spanish-swiss, hanoverian-line or hanoverian-light.");
    }
}

/// "Name - 1 May 1809" has a subtitle.
std::string titles_toml(SetUp& set_up) {
    const SavedGame& game = set_up.game;
    std::string title;
    for (const Piece& piece : game.pieces) {
        if (piece.name == "Scenario") title = piece.properties["scenarioName"];
    }
    if (title.empty() && !game.notes.empty()) title = plain_line(game.notes.front());
    if (title.empty()) {
        set_up.to_do.emplace_back("Give the battle a title: the save has none.");
        title = "An imported battle";
    }
    const std::size_t dash = title.rfind(" - ", title.find_first_of("0123456789"));
    if (dash == std::string::npos || !number_from(title.substr(dash + 3, 1)))
        return "title = " + toml_string(title) + '\n';
    return fmt::format("title = {}\nsubtitle = {}\n", toml_string(title.substr(0, dash)),
                       toml_string(title.substr(dash + 3)));
}

/// Wrapped between words, and inside one only if it is longer than a line.
std::string comment_lines(std::string_view first, std::string_view later, std::string_view text) {
    constexpr std::size_t width = 110;
    std::string lines;
    for (std::string_view start = first; lines.empty() || !text.empty(); start = later) {
        std::size_t end = text.size() <= width ? text.size() : text.rfind(' ', width);
        if (end == std::string_view::npos) {
            // Not inside a letter of several bytes.
            for (end = width; (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U;) --end;
        }
        lines += fmt::format("{}{}{}\n", start, end == 0 ? "" : " ", text.substr(0, end));
        text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
    }
    return lines;
}

/// web/src/workshop/margin.ts reads these comments back.
std::string with_comments(const std::string& toml, const SetUp& set_up) {
    std::string text =
        "# Imported from a save of the VASSAL module for Commands & Colors: Napoleonics.\n"
        "# The set-up and the notes at the end are their authors' work.\n";
    for (const std::string& line : set_up.to_do) text += comment_lines("# TO DO:", "#  ", line);
    for (const auto& [colour, hexes] : set_up.outlines) {
        const std::string name = colour == "blackwhite" ? "black and white" : colour;
        text += comment_lines("# OUTLINED:", "#  ", fmt::format("{}: {}", name, hexes_listed(hexes)));
    }
    text += '\n' + toml;
    if (!set_up.game.notes.empty()) text += '\n';
    for (const std::string& line : set_up.game.notes) text += comment_lines("# >", "# >", line);
    return text;
}

}  // namespace

std::string toml_string(std::string_view text) {
    // JSON's escapes are TOML's too.
    std::string quoted;
    JsonValue(text).append_to(quoted);
    return quoted;
}

Imported import_battle(const SavedGame& game) {
    static const hex::Charts charts = [] {
        const Document base = read_scenario_file("hex-base");
        return hex::read_charts(Reader(base).root(), ScenarioInfo());
    }();
    require_ordinary_board(game);
    SetUp set_up{.game = game, .notes = read_notes(game.notes), .charts = charts};
    remark_on_notes(set_up);
    name_armies(set_up);
    Pieces pieces;
    for (const Piece& piece : game.pieces) {
        if (!is_furniture(piece)) pieces.push_back(&piece);
    }
    remark_on_strays(read_armies(read_ground(pieces, set_up), set_up), set_up);

    std::string toml = "extends = \"hex-base\"\n" + titles_toml(set_up);
    toml += fmt::format("sides = [\"{}\", \"{}\"]\nfirst-player = \"{}\"\nseason = \"summer\"\n",
                        set_up.armies[french_side].id, set_up.armies[allied_side].id,
                        set_up.armies[first_to_move(set_up)].id);
    toml += ground_toml(set_up);
    toml += mother_russia_toml(set_up);
    for (const Side side : {allied_side, french_side}) toml += army_toml(side, set_up);

    if (const std::size_t all = set_up.to_do.size(); all > most_to_do) {
        set_up.to_do.resize(most_to_do);
        set_up.to_do.push_back(fmt::format("There are {} more of these, which are not shown.", all - most_to_do));
    }
    return {with_comments(toml, set_up), set_up.to_do};
}

}  // namespace vedette::vassal
