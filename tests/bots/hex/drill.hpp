#pragma once

#include <fmt/format.h>

#include "bots/bot_game.hpp"
#include "bots/hex/bots.hpp"
#include "rules/hex/battle.hpp"
#include "support/loading.hpp"

namespace vedette::test {

inline constexpr Side russian = Side::second;

/// A set position on a built-in scenario's map, under its victory conditions, with only the pieces named.
struct Drill : BotGame<hex::Rules> {
    explicit Drill(const std::string& id) : BotGame(id), id_(id) {}

    void amend(const std::string& toml) { lines_ += toml + "\n"; }

    /// A French type is on the French side, and any other on the Russian. No blocks means full strength.
    void unit(std::string_view at, const std::string& type, int blocks = 0) {
        amend(fmt::format("army.{}.units.{} = {{ type = '{}'{} }}", type.starts_with("french") ? "french" : "russian",
                          at, type, blocks > 0 ? fmt::format(", blocks = {}", blocks) : ""));
    }

    void leader(std::string_view at, Side side, bool special = false) {
        amend(fmt::format("army.{0}.leaders.{1} = {{ name = 'General', free-order = {2}, sudden-death = {2} }}",
                          side == french ? "french" : "russian", at, special));
    }

    [[nodiscard]] hex::Card card(const std::string& name) const { return known(scenario.cards.named(name), name); }

    /// Begins that side's turn with this hand. The enemy holds four plain cards.
    void begin(Side side, std::initializer_list<const char*> hand) {
        read(id_,
             {"remove = ['army.french.units', 'army.french.leaders', 'army.russian.units', 'army.russian.leaders']",
              lines_});
        scenario.muster.reset();
        scenario.first_player = side;
        start(1);
        position.hands = {};
        for (const char* name : hand) position.hands[side].held.add(card(name));
        position.hands[enemy_of(side)].held.set(card("probe-centre"), 4);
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
            const hex::Action action = choice_by(bot);
            actions.push_back(text_of(action));
            take(action);
        }
        return actions;
    }

    [[nodiscard]] bool won_by(Side side) const { return position.ending && position.ending->winner == side; }

private:
    std::string id_;
    std::string lines_;
};

}  // namespace vedette::test
