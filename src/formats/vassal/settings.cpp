// What a save sets besides its pieces. Its own settings are taken, and the notes fill a gap or raise a doubt.
#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "core/words.hpp"
#include "formats/vassal/set_up.hpp"

namespace vedette::vassal {
namespace {

struct Setting {
    /// As it would go on from "The save has 5".
    std::string what;
    std::optional<int> saved;
    std::optional<int> noted;
    int most = 0;
    int usual = 0;
};

int settled(const Setting& setting, SetUp& set_up) {
    const auto fit = [&](std::optional<int> number) { return number >= 1 && number <= setting.most; };
    const auto& [what, saved, noted, most, usual] = setting;
    if (!fit(saved)) {
        set_up.to_do.push_back(
            fit(noted) ? fmt::format("The save does not set the {}. The {} is taken from its notes.", what, *noted)
                       : fmt::format("Set the {}, which the save does not give. The {} is only a guess.", what, usual));
        return fit(noted) ? *noted : usual;
    }
    if (noted && noted != saved) {
        set_up.to_do.push_back(fmt::format("The save sets the {} at {}, but its notes say {}. The {} is written.", what,
                                           *saved, *noted, *saved));
    }
    return *saved;
}

/// Each slot of a side's track that is in use shows its number, which is its picture's less one.
std::optional<int> banners_saved(const SavedGame& game, Side side) {
    for (const char* name : {"gVBtarget", "gblVBtarget"}) {
        if (const auto target = number_from(game.properties[name]); target > 0) return target;
    }
    int highest = 0;
    for (const Piece& piece : game.pieces) {
        if (piece.name == (side == french_side ? "French VB Slot" : "Allies VB Slot"))
            highest = std::max(highest, piece.picture - 1);
    }
    return highest;
}

/// Each square holds a card, and two must stay in the hand. Battalion Mass holds none, and has a limit of its own.
void limit_squares(SavedArmy& army, int cards, std::vector<std::string>& to_do) {
    int pledges = std::min(hex::max_squares, cards - 2);
    int masses = cards;
    for (auto& [hex, unit] : army.units) {
        if (!unit.square || --(unit.type->battalion_mass ? masses : pledges) >= 0) continue;
        unit.square = false;
        to_do.push_back(fmt::format("The unit in {} is taken out of square: its side's hand allows no more squares.",
                                    hex::name_of(hex)));
    }
}

std::string counters_toml(Side side, SetUp& set_up) {
    const SavedArmy& army = set_up.armies[side];
    const Properties& saved = set_up.game.properties;
    // The save has one setting of each kind, which is the Allies' unless only the French have such troops.
    const auto owns = [&](std::string_view nation) {
        return army.fields(nation) && (side == allied_side || !set_up.armies[allied_side].fields(nation));
    };
    std::string text;
    const std::optional<int> iron_will = number_from(saved["setupIW"]);
    if (owns("prussian") && (iron_will > 0 || set_up.notes.iron_will > 0)) {
        const Setting counters{"Iron Will counters", iron_will, set_up.notes.iron_will, hex::max_iron_will, 2};
        text += fmt::format("iron-will = {}\n", settled(counters, set_up));
    }
    if (!owns("spanish") || saved["setupGAC"] == "Disabled") return text;
    if (const auto guerrillas = number_from(saved["setupGAC"]); guerrillas && *guerrillas <= hex::max_guerrillas)
        return text + fmt::format("guerrillas = {}\n", *guerrillas);
    set_up.to_do.emplace_back("The save does not say whether the Spanish have guerrillas. The rule is left off.");
    return text;
}

}  // namespace

Side first_to_move(SetUp& set_up) {
    const std::string_view saved = set_up.game.properties["setupFrenchMoveFirst"];
    const std::optional<Side> noted = set_up.notes.first;
    if (saved != "true" && saved != "false") {
        set_up.to_do.emplace_back(noted
                                      ? "The save does not set the first player, who is taken from its notes."
                                      : "Set the first player, whom the save does not give. This one is only a guess.");
        return noted.value_or(french_side);
    }
    const Side first = saved == "true" ? french_side : allied_side;
    if (noted && noted != first) {
        set_up.to_do.push_back(
            fmt::format("The save has the {} side move first, as is written, but its notes have the {}.",
                        set_up.armies[first].title, set_up.armies[*noted].title));
    }
    return first;
}

std::string army_toml(Side side, SetUp& set_up) {
    const SavedArmy& army = set_up.armies[side];
    const Notes::Army& noted = set_up.notes.armies[side];
    const auto hand = number_from(set_up.game.properties[side == french_side ? "setupCmdFrench" : "setupCmdAllies"]);
    const int cards = settled({army.title + " hand", hand, noted.cards, hex::max_hand, 5}, set_up);
    const int banners = settled(
        {army.title + " banners to win", banners_saved(set_up.game, side), set_up.notes.banners, 99, 6}, set_up);

    limit_squares(set_up.armies[side], cards, set_up.to_do);

    std::string text = fmt::format("\n[army.{}]\ntitle = {}\n", army.id, toml_string(army.title));
    if (!noted.commander.empty()) text += fmt::format("commander = {}\n", toml_string(noted.commander));
    text += fmt::format("edge = \"{}\"\ncards = {}\nbanners = {}\n", side == french_side ? "bottom" : "top", cards,
                        banners);
    text += counters_toml(side, set_up);
    return text + pieces_toml(army);
}

std::string mother_russia_toml(SetUp& set_up) {
    const std::string_view saved = set_up.game.properties["setupMR"];
    const std::string roll = lower_case(saved);
    if (roll == "no pre-battle roll" || (roll.empty() && !set_up.notes.mention("mother russia"))) return "";
    if (!roll.ends_with("in full effect") && !roll.ends_with("rolls have no effect")) {
        set_up.to_do.push_back(fmt::format(
            R"(The Mother Russia roll is left off: the save's setting, "{}", was not understood. See the notes.)",
            saved));
        return "";
    }
    const bool french = set_up.armies[french_side].fields("russian") && !set_up.armies[allied_side].fields("russian");
    const SavedArmy& army = set_up.armies[french ? french_side : allied_side];
    if (!army.fields("russian")) {
        set_up.to_do.emplace_back(
            "There is a Mother Russia roll, but no Russian unit. Give extra-block-on to the unit "
            "types that the notes let it strengthen.");
    }
    std::string text = fmt::format("\n[mother-russia]\nside = \"{}\"\n", army.id);
    if (roll.find("saber") != std::string::npos) text += "field-works = false\n";
    if (roll.find("cavalry") == std::string::npos) text += "raises = \"russian-cossack\"\n";
    return text;
}

}  // namespace vedette::vassal
