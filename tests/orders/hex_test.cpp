// Every standing order of the hex rules is obeyed when it is the only one set.
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "game/catalogue.hpp"
#include "support/loading.hpp"
#include "support/reading.hpp"

namespace vedette::test {
namespace {

/// Horse and foot in contact, with an objective behind each line, so that every routine soon comes up.
constexpr const char* hex_brawl = R"(
extends = "hex-base"
title = "A brawl"
sides = ["french", "russian"]
first-player = "french"
objectives.rear = { hexes = ["d6", "e6", "f6", "g6", "h6", "e3", "f3", "g3", "h3", "i3"], needs = "majority" }
remove = ["deck"]
[army.french]
edge = "bottom"
cards = 5
banners = 4
units = { e5 = "french-line", f5 = "french-light-cavalry", g5 = "french-line", h5 = "french-lancer" }
[army.russian]
edge = "top"
cards = 5
banners = 4
units = { e4 = "russian-light-cavalry", f4 = "russian-line", g4 = "russian-lancer", h4 = "russian-line" }
)";

/// The action that those orders take, or "asked".
std::string hex_answer(const Game& game, const StandingOrders& orders) {
    const auto copy = game.clone();
    return copy->follow(orders) ? record_of(*copy, copy->records() - 1).at("action").get<std::string>() : "asked";
}

/// Plays seeded games, and calls `look` at each decision that a side makes in its enemy's turn.
template <class Look>
void at_each_hex_reaction(const std::string& deck, Look look) {
    const auto scenario = open_text("deck = " + deck + hex_brawl);
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const auto game = scenario->start(Key::from_seed(seed), Players::people);
        Side active = Side::first;
        while (game->to_act() && game->turn() < 5) {
            const Side side = *game->to_act();
            const std::string action = game->suggest("recruit").action;
            if (action.starts_with("play")) active = side;
            if (side != active) look(*game, game->offered());
            game->act(side, action);
        }
    }
}

constexpr const char* with_first_strikes = "{ assault-centre = 14, first-strike = 4 }";

TEST(HexOrders, AlwaysIsObeyedAlone) {
    std::map<std::string, int> seen;
    at_each_hex_reaction(with_first_strikes, [&](const Game& game, const std::vector<std::string>& offered) {
        for (const Routine& routine : game.scenario().routines()) {
            const std::string verb(routine.name);
            if (std::ranges::count(offered, verb) == 0) continue;
            ++seen[verb];
            EXPECT_EQ(hex_answer(game, {{verb, "always"}}), verb);
        }
    });
    EXPECT_THAT(seen, testing::ElementsAre(testing::Key("battle-back"), testing::Key("first-strike"),
                                           testing::Key("retire"), testing::Key("square")));
}

TEST(HexOrders, NeverAndStaffAreObeyedAloneWhereNothingElseIsLeftToAsk) {
    const std::map<std::string, std::string> routines{{"square", "square"},
                                                      {"retire", "retire"},
                                                      {"battle-back", "battle-back"},
                                                      {"ignore", "stand-or-retreat"},
                                                      {"retreat", "retreat-path"}};
    std::set<std::string> seen;
    at_each_hex_reaction("{ assault-centre = 18 }", [&](const Game& game, const std::vector<std::string>& offered) {
        for (const std::string& action : offered) {
            const auto routine = routines.find(action.substr(0, action.find(' ')));
            if (routine == routines.end()) continue;
            const std::string& name = routine->second;
            seen.insert(name);
            EXPECT_THAT(offered, testing::Contains(hex_answer(game, {{name, "staff"}}))) << name;
            if (action != name) continue;
            EXPECT_EQ(hex_answer(game, {{name, "never"}}), name == "battle-back" ? "decline" : "stand");
        }
    });
    EXPECT_EQ(seen.size(), routines.size());
}

TEST(HexOrders, WhetherTheEnemyWaitsDoesNotShowFirstStrike) {
    int twins = 0;
    at_each_hex_reaction(with_first_strikes, [&](const Game& game, const std::vector<std::string>& offered) {
        if (offered[0] != "stand") return;
        if (std::ranges::count(offered, "square") + std::ranges::count(offered, "retire") == 0) {
            EXPECT_EQ(hex_answer(game, {{"first-strike", "never"}}), "stand");
        }
        const auto twin = game.guess(viewer_for(enemy_of(*game.to_act())), game.records());
        if (twin->offered() == offered) return;
        ++twins;
        for (const char* name : {"square", "retire"}) {
            for (const char* order : {"always", "never"})
                EXPECT_EQ(hex_answer(game, {{name, order}}), hex_answer(*twin, {{name, order}})) << order << name;
        }
    });
    EXPECT_GT(twins, 3);
}

}  // namespace
}  // namespace vedette::test
