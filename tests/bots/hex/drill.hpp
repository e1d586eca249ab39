#pragma once

#include "bots/bot_game.hpp"
#include "bots/hex/bots.hpp"
#include "rules/hex/battle.hpp"

namespace vedette::test {

inline constexpr Side russian = Side::second;

/// A set position on a built-in scenario's map, under its victory conditions, with only the pieces named.
struct Drill : BotGame<hex::Rules> {
    explicit Drill(const std::string& id) : BotGame(id) {
        scenario.units.clear();
        scenario.leaders.clear();
        scenario.muster.reset();
    }

    /// The type's name gives the side. No blocks means full strength.
    void unit(std::string_view at, const std::string& type, int blocks = 0) {
        const auto& types = scenario.charts.unit_types;
        const auto index =
            static_cast<std::uint8_t>(std::ranges::find(types, type, &hex::UnitType::name) - types.begin());
        scenario.units.push_back({type.starts_with("french") ? french : russian, index, hex::hex_named(at).value(),
                                  blocks > 0 ? blocks : types.at(index).blocks});
    }

    void leader(std::string_view at, Side side, bool special = false) {
        scenario.leaders.push_back({side, "General", hex::hex_named(at).value(), special, special});
    }

    /// Begins that side's turn with this hand. The enemy holds four plain cards.
    void begin(Side side, std::initializer_list<hex::Card> hand) {
        scenario.first_player = side;
        start(1);
        position.hands = {};
        for (const hex::Card card : hand) position.hands[side].held.add(card);
        position.hands[enemy_of(side)].held.count[hex::Card::probe_centre] = 4;
        for (const hex::Hex at : position.unit_hexes[french] | position.unit_hexes[russian]) {
            hex::Unit& placed = position.units[position.unit_in[at]];
            placed.full = scenario.charts.unit_types[placed.type].blocks;
        }
        hex::Rules::offer(scenario, position, offered);
    }

    /// Has the bot make every decision of both sides until the turn passes, and gives the actions.
    std::vector<std::string> play_turn() {
        std::vector<std::string> actions;
        for (const Side side = position.turn.active; !position.ending && position.turn.active == side;) {
            actions.push_back(choice());
            act({actions.back()});
        }
        return actions;
    }

    [[nodiscard]] bool won_by(Side side) const { return position.ending && position.ending->winner == side; }
};

}  // namespace vedette::test
