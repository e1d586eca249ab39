// The odds shown for an attack on hexes are those of what follows.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "game/catalogue.hpp"
#include "game/journal.hpp"
#include "odds/forecasts.hpp"
#include "support/loading.hpp"
#include "support/reading.hpp"

namespace vedette::test {
namespace {

/// Follows games, and sets each attack beside the last odds that its maker was shown.
class HexWatcher {
public:
    Forecasts units;
    Forecasts leaders;
    Forecasts attackers;
    Forecasts replies;

    /// Plays the action, and then whatever is decided before the attack that it may begin is over.
    void play(Game& game, const std::string& action) {
        const Side side = *game.to_act();
        if (!action.starts_with("fire") && !action.starts_with("melee")) return game.act(side, action);
        const std::size_t logged = game.journal().entries(Viewer::umpire);
        Json shown = parsed(game.preview(side, action));
        game.act(side, action);
        while (game.to_act() && in_an_attack(game.offered())) {
            const std::string answer = answer_in(game);
            if (answer == "done" || answer.starts_with("support")) shown = parsed(game.preview(side, answer));
            for (const Json& reply : shown.value("replies", Json::array())) {
                if (reply.at("verb") == answer) shown = reply;
            }
            game.act(*game.to_act(), answer);
        }
        compare(shown, log_of(game, Viewer::umpire, logged), game.info().sides[side]);
    }

private:
    static bool in_an_attack(const std::vector<std::string>& offered) {
        return std::ranges::any_of(std::array{"support", "stand", "ignore", "retreat", "battle-back", "swap"},
                                   [&](const char* verb) { return offered[0].starts_with(verb); });
    }

    /// Any reaction; but the odds take it that flags are ignored, a battle back is rolled and a leader flees safely.
    std::string answer_in(const Game& game) {
        const auto offered = game.offered();
        if (offered[0] == "stand") return offered[reactions_++ % offered.size()];
        if (!offered[0].starts_with("retreat")) return offered[0];
        return std::ranges::min(offered, {}, [&](const std::string& retreat) {
            const std::string note = parsed(game.preview(*game.to_act(), retreat)).value("note", "");
            return note.ends_with("sabre kills.") ? note : "";
        });
    }

    void compare(const Json& shown, const Json& log, const std::string& side) {
        const auto rolled = [&](bool own) {
            int dice = 0;
            for (const Json& entry : log) {
                if (entry.at("kind") != "attack" || (entry.at("side") == side) != own) continue;
                for (const Json& roller : entry.at("working")) dice += roller.at("total").get<int>();
            }
            return dice;
        };
        // Not counting what goes down with a bridge that a retreat enters.
        const auto lost = [&](bool own, char piece) {
            return std::ranges::any_of(log, [&](const Json& entry) {
                return entry.at("kind") == "lost" && (entry.at("side") == side) == own &&
                       entry.at("pieces").at(0).get<std::string>()[0] == piece &&
                       !entry.at("rule").get<std::string>().ends_with("demolition");
            });
        };
        const auto expect_shown = [&](const Json& odds, int dice) {
            const Json rolls = odds.value("rolls", Json::array());
            EXPECT_TRUE(dice < std::ssize(rolls) ? rolls[dice] > 0 : odds.at("dice") == dice)
                << dice << " dice were rolled after " << shown.at("label");
        };
        const auto leader_risk = [](const Json& odds) { return odds.value("/leader/chance"_json_pointer, 0.0); };

        const Json& odds = shown.at("odds");
        expect_shown(odds, rolled(true));
        leaders.add(leader_risk(odds), lost(false, 'l'));
        const bool alone =
            shown.at("label").get<std::string>().find("attacks") != std::string::npos && !shown.contains("reply");
        units.add(odds.at("kill"), lost(false, alone ? 'l' : 'u'));
        const Json reply = shown.value("reply", Json{{"dice", 0}, {"rolls", {1}}, {"kill", 0}});
        expect_shown(reply, rolled(false));
        replies.add(1 - reply.value("rolls", Json::array({0})).at(0).get<double>(), rolled(false) > 0);
        attackers.add(reply.at("kill"), lost(true, 'u'));
        leaders.add(leader_risk(reply), lost(true, 'l'));
    }

    std::size_t reactions_ = 0;
};

TEST(HexOdds, HoldForEveryAttackOfSeededGames) {
    HexWatcher watcher;
    for (const char* id :
         {"berezina", "berezina-standard", "hex-skirmish", VEDETTE_SOURCE_DIR "/tests/game/hex-everything.toml"}) {
        const auto scenario = open_scenario(id);
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            const auto game = scenario->start(Key::from_seed(seed), Players::bots_only);
            while (game->to_act()) watcher.play(*game, game->suggest("recruit").action);
        }
    }
    EXPECT_TRUE(watcher.units.hold(100));
    EXPECT_TRUE(watcher.attackers.hold(5));
    EXPECT_TRUE(watcher.leaders.hold(10));
    EXPECT_TRUE(watcher.replies.hold(100));
}

/// The French battery at g6 has the river behind it.
std::shared_ptr<const Scenario> cornered_battery(const std::string& more) {
    return open_text(
        "extends = 'berezina'\nremove = ['deck', 'mother-russia']\n"
        "deck.forward = 20\narmy.russian.units.h6 = 'russian-line'\n" +
        more);
}

std::unique_ptr<Game> ready_to_attack(const Scenario& scenario, std::uint64_t seed) {
    auto game = scenario.start(Key::from_seed(seed), Players::people);
    for (const char* action : {"play forward", "order h6", "done", "done"}) game->act(*game->to_act(), action);
    return game;
}

TEST(HexOdds, CountFlagsThatKill) {
    const auto game = ready_to_attack(*cornered_battery(""), 0);
    // Each of three dice must show artillery, a sabre or a flag.
    EXPECT_NEAR(parsed(game->preview(*game->to_act(), "melee h6 g6")).at("odds").at("kill").get<double>(), 0.125,
                1e-12);
}

TEST(HexOdds, HoldForALeaderWithNoWayOut) {
    const auto scenario = cornered_battery(
        "army.french.leaders.g6 = { name = 'Eblé', sudden-death = true }\n"
        "army.french.units.g6 = { type = 'french-line', blocks = 2 }");
    HexWatcher watcher;
    for (std::uint64_t seed = 0; seed < 400; ++seed) watcher.play(*ready_to_attack(*scenario, seed), "melee h6 g6");
    EXPECT_TRUE(watcher.units.hold(100));
    EXPECT_TRUE(watcher.leaders.hold(100));
    EXPECT_TRUE(watcher.replies.hold(100));
}

}  // namespace
}  // namespace vedette::test
