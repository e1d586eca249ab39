#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/scenario_info.hpp"
#include "rules/hex/battle.hpp"

/// The words that the board, the prompts, the offers and the log share.
namespace vedette::hex {

inline constexpr Table<Step, std::string_view, 6> step_names{{"muster", "card", "orders", "moves", "battles", "draw"}};

struct Phrases : Battle {
    const ScenarioInfo& info;

    /// "the Russians".
    [[nodiscard]] std::string army(Side side) const;
    /// "Russian Line" or, in an army of several nations, "Portuguese Line".
    [[nodiscard]] std::string name(UnitId id) const;
    /// "Russian Line at f7".
    [[nodiscard]] std::string name(UnitId id, Hex hex) const;
    [[nodiscard]] std::string name(LeaderId id) const { return set_up(id).name; }
    /// The unit in that hex, as above, or else its leader.
    [[nodiscard]] std::string piece_in(Hex hex) const;
    [[nodiscard]] const std::string& title(Card id) const { return card(id).title(); }
    /// A hex with its place name, if it has one.
    [[nodiscard]] std::string place(Hex hex) const;
    /// "the bridge", or the objectives that those hexes belong to.
    [[nodiscard]] std::string prizes(HexSet hexes) const;
};

/// "u3" and "l1".
std::string id_of(UnitId id);
std::string id_of(LeaderId id);

/// Units and leaders are numbered from 1.
template <class Id>
std::vector<Id> first_ids(int count) {
    std::vector<Id> ids;
    for (int number = 1; number <= count; ++number) ids.push_back(static_cast<Id>(number));
    return ids;
}

/// Whether that side's units are called by this nation's name, and not by the side's.
bool goes_by_nation(const Scenario& scenario, Side side, const Nation& nation);

std::vector<std::string> names_of(HexSet hexes);
std::string dice_count(int dice);

/// "left-flank card", or "centre card".
std::string flank_card(const Redraw& redraw);

}  // namespace vedette::hex
