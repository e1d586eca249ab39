#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "bots/bot.hpp"
#include "rules/hex/battle.hpp"
#include "rules/hex/rules.hpp"

namespace vedette::test {

inline constexpr Side french = Side::first;
inline constexpr Side russian = Side::second;

hex::Scenario hex_scenario(const std::string& id);

/// Throws if there is none of that name.
Bot<hex::Rules> hex_bot(const hex::Scenario& scenario, const std::string& name);

/// What the recruit would do. Throws if that is not on offer.
hex::Action recruit_choice(const hex::Scenario& scenario, const hex::Position& position, const hex::Actions& offered);

/// A set position on a built-in scenario's map, under its victory conditions, with only the pieces named.
class Drill {
public:
    explicit Drill(const std::string& id);

    /// The type's name gives the side. No blocks means full strength.
    void unit(std::string_view at, const std::string& type, int blocks = 0);
    void leader(std::string_view at, Side side, bool special = false);

    /// Begins that side's turn with this hand. The enemy holds four plain cards.
    void begin(Side side, std::initializer_list<hex::Card> hand);
    /// Throws if an action is refused.
    void act(std::initializer_list<std::string_view> actions);

    [[nodiscard]] std::string choice() const;
    /// Has the bot make every decision of both sides until the turn passes, and gives the actions.
    std::vector<std::string> play_turn();

    [[nodiscard]] bool won_by(Side side) const { return position.ending && position.ending->winner == side; }

    hex::Scenario scenario;
    hex::Position position;
    std::string bot = "recruit";

private:
    Chance chance_{Key::from_seed(1)};
    hex::Actions offered_;
};

}  // namespace vedette::test
