#include "formats/view/hex/phrases.hpp"

#include <fmt/format.h>

#include "core/phrasing.hpp"

namespace vedette::hex {
namespace {

struct CardFace {
    std::string_view title;
    std::string_view text;
    /// What fits on a small card, where the text does not.
    std::string_view gist;
};

/// From Card::recon_in_force on.
constexpr std::array<CardFace, 17> card_faces{{
    {"Recon in Force", "One order in each section.", ""},
    {"Coordinated Advance", "One order on each flank and two in the centre.", "1 on each flank, 2 in the centre."},
    {"Flank Attack", "Two orders on each flank.", ""},
    {"Forward", "Two orders in each section.", ""},
    {"Bayonet Charge", "Up to 4 infantry go 2 hexes and may still melee, but not fire. Guards add a die.",
     "4 infantry go 2 hexes and melee."},
    {"Bombard", "Up to 4 batteries either go 3 hexes, or stand and battle with 2 more dice; guards with 3.",
     "4 batteries: +2 dice or 3 hexes."},
    {"Cavalry Charge",
     "Up to 4 cavalry or horse batteries. Heavy cavalry goes 3 hexes. Cavalry adds a die, guards 2, except into or "
     "out of buildings.",
     "4 cavalry, with an extra die."},
    {"Fire and Hold", "Up to 4 infantry or batteries with no enemy beside them stand and fire with an extra die.",
     "4 units fire with an extra die."},
    {"Force March",
     "All infantry in one section goes up to 2 hexes. After 2, only light, grenadier, guard or led units battle.",
     "One section's foot goes 2 hexes."},
    {"Give Them the Cold Steel", "Every unit beside an enemy unit stands and may melee with an extra die.",
     "All in contact melee, +1 die."},
    {"Leadership", "Every leader has an order, and so has each unit that he stays with, for an extra die.",
     "Leaders' units, with +1 die."},
    {"Élan",
     "Roll a die for each card in hand. An arm orders a unit of that arm, a flag any piece, each with an extra die. "
     "Then the deck is reshuffled.",
     "Roll for orders, with +1 die."},
    {"Rally", "Roll a die for each card in hand. Each arm shown restores a block to a unit of that arm, and orders it.",
     "Roll to regain lost blocks."},
    {"La Grande Manoeuvre", "Up to 4 units or leaders go 4 hexes and do not battle. Or give one ordinary order.",
     "4 units go 4 hexes; no battle."},
    {"Counter-attack", "Repeats the enemy's last card, with left and right exchanged.", "Copy the enemy's last card."},
    {"Short Supply", "Name a unit of either side. Its owner puts it back on their own baseline, in the same section.",
     "Send any unit to its baseline."},
    {"First Strike", "Play when your unit is attacked in melee: it rolls first. On your own turn it orders nothing.",
     "Roll first when attacked."},
}};

const CardFace& face_of(Card card) {
    return card_faces.at(static_cast<std::size_t>(card) - static_cast<std::size_t>(Card::recon_in_force));
}

}  // namespace

std::string Phrases::army(Side side) const {
    return "the " + scenario.armies[side].title;
}

std::string Phrases::name(UnitId id) const {
    return capitalised(info.sides[unit(id).side]) + " " + type(unit(id)).label;
}

std::string Phrases::name(UnitId id, Hex hex) const {
    return name(id) + " at " + name_of(hex);
}

std::string Phrases::piece_in(Hex hex) const {
    return has_unit(hex) ? name(position.unit_in[hex], hex) : name(position.leader_in[hex]);
}

std::string Phrases::place(Hex hex) const {
    const std::string& called = scenario.places[hex];
    return called.empty() ? name_of(hex) : fmt::format("{} ({})", name_of(hex), called);
}

std::string Phrases::prizes(HexSet hexes) const {
    std::vector<std::string> names;
    if (hexes.meets(bridge_to_seize(active()))) names.emplace_back("the bridge");
    for (const Objective& objective : scenario.objectives) {
        if (hexes.meets(objective.hexes)) names.push_back(objective.name);
    }
    return listed(names, "or");
}

std::string id_of(UnitId id) {
    return fmt::format("u{}", static_cast<int>(id));
}

std::string id_of(LeaderId id) {
    return fmt::format("l{}", static_cast<int>(id));
}

std::vector<std::string> names_of(HexSet hexes) {
    std::vector<std::string> names;
    for (const Hex hex : hexes) names.push_back(name_of(hex));
    return names;
}

std::string dice_count(int dice) {
    return counted(dice, "die", "dice");
}

std::string flank_card(const Redraw& redraw) {
    return fmt::format("{}{} card", section_names[redraw.flank], redraw.flank == Section::centre ? "" : "-flank");
}

std::string card_title(Card card) {
    constexpr std::array kinds{"Scout", "Probe", "Attack", "Assault"};
    const auto section = only_section(card);
    if (!section) return std::string(face_of(card).title);
    return fmt::format("{} {}", kinds.at(static_cast<int>(card) / 3),
                       capitalised(std::string(section_names[*section])));
}

std::string card_text(Card card) {
    const auto section = only_section(card);
    if (!section) return std::string(face_of(card).text);
    const std::string where =
        section == Section::centre ? "in the centre" : fmt::format("on your {}", section_names[*section]);
    constexpr std::array amounts{"One order", "Two orders", "Three orders", "An order for each card in hand,"};
    return fmt::format("{} {}.{}", amounts.at(static_cast<int>(card) / 3), where,
                       is_scout(card) ? " Then draw two cards and keep one." : "");
}

std::string card_gist(Card card) {
    if (only_section(card)) {
        if (is_scout(card)) return "One order, then draw two.";
        return static_cast<int>(card) / 3 == 3 ? "An order per card in hand." : card_text(card);
    }
    return face_of(card).gist.empty() ? card_text(card) : std::string(face_of(card).gist);
}

}  // namespace vedette::hex
