#include <gtest/gtest.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "game/catalogue.hpp"
#include "game/journal.hpp"
#include "game/luck.hpp"
#include "game/rerun.hpp"
#include "game/save.hpp"
#include "game/terms.hpp"
#include "support/reading.hpp"

namespace vedette {
namespace {

class History : public testing::TestWithParam<const char*> {
protected:
    static std::unique_ptr<Game> begun(std::uint64_t seed) {
        return open_scenario(GetParam())->start(Key::from_seed(seed), Players::people);
    }
    static void step(Game& game) { game.act(*game.to_act(), game.suggest("recruit")); }
    static StandingOrders all_orders(const Game& game, const std::string& value) {
        StandingOrders orders;
        for (const Routine& routine : game.scenario().routines())
            orders[std::string(routine.name)] = routine.orders == Routine::Orders::never_or_always ? value : "staff";
        return orders;
    }
};

TEST_P(History, ATakeBackRestoresThePositionButNotTheDiceAndStillVerifies) {
    const auto game = begun(1);
    for (int taken_back = 0; taken_back < 3;) {
        const auto before = game->clone();
        step(*game);
        const Record rolled = game->journal()[game->records()];
        if (rolled.dice.size() < 3) continue;
        game->take_back(*rolled.side);
        ++taken_back;
        for (const char* part : {"position", "turn_start"})
            EXPECT_EQ(parsed(game->state()).at(part), parsed(before->state()).at(part));
        game->act(*rolled.side, rolled.action);
        EXPECT_NE(game->journal()[game->records()].dice, rolled.dice);
    }
    // Twice running goes further back, past whatever the enemy did in between.
    for (int again = 0; again < 2; ++again) game->take_back(Side::second);
    EXPECT_EQ(game->to_act(), Side::second);
    step(*game);
    EXPECT_NO_THROW(verify_game(*load_game(save_game(*game))));
}

TEST_P(History, EveryEarlierPositionIsShownInAnyOrder) {
    const auto game = begun(2);
    std::vector<std::unique_ptr<Game>> seen;
    for (; game->turn() < 3; step(*game)) seen.push_back(game->clone());
    Rng rng(1);
    for (int look = 0; look < 6; ++look) {
        const Game& then = *seen[rng.below(seen.size())];
        const auto again = game->after(then.records());
        for (const Viewer viewer : all_viewers) EXPECT_EQ(parsed(again->view(viewer)), parsed(then.view(viewer)));
    }
}

TEST_P(History, StandingOrdersAnswerReactionsAndTheGameStillVerifies) {
    for (const char* value : {"always", "never", "staff"}) {
        const auto game = begun(3);
        const StandingOrders orders = all_orders(*game, value);
        int followed = 0;
        while (game->to_act()) {
            // On the table even a player with no orders has his troops' usual reactions.
            const bool by_default = game->info().ruleset == "table" && game->clone()->follow({});
            EXPECT_EQ(game->clone()->follow({{"nothing-of-the-kind", "staff"}}), by_default);
            const std::vector<std::string> offered = game->offered();
            if (!game->follow(orders)) {
                step(*game);
                continue;
            }
            ++followed;
            const Record& answer = game->journal()[game->records()];
            EXPECT_LT(game->journal().last_choice(*answer.side), game->records());
            const bool reacted = answer.action.starts_with("square") || answer.action == "countercharge";
            if (value == std::string("never")) {
                EXPECT_FALSE(reacted) << answer.action;
            }
            if (value == std::string("always") && offered == std::vector<std::string>{"stand", "square"}) {
                EXPECT_TRUE(reacted);
            }
        }
        EXPECT_GT(followed, 0) << value;
        if (value == std::string("staff")) {
            EXPECT_NO_THROW(verify_game(*load_game(save_game(*game))));
        }
    }
}

TEST_P(History, HitsStayNearThoseThatTheLuckPanelExpects) {
    double excess = 0;
    double variance = 0;
    double expected = 0;
    for (std::uint64_t seed = 0; expected < 300; ++seed) {
        const auto game = begun(seed);
        while (game->to_act()) step(*game);
        for (const Json& side : parsed(luck_of(*game, Viewer::spectator))) {
            expected += side.at("expected").get<double>();
            excess += side.at("hits").get<double>() - side.at("expected").get<double>();
            variance += std::pow(side.at("deviation").get<double>(), 2);
        }
    }
    EXPECT_LT(std::abs(excess), 3 * std::sqrt(variance));
    EXPECT_LT(variance, expected);
}

INSTANTIATE_TEST_SUITE_P(Rulesets, History, testing::Values("berezina-standard", "friedland-3", "sokolnitz"));

TEST(StandingOrders, WhetherTheDefenderIsAskedDoesNotShowFirstStrike) {
    const std::vector<StandingOrders> sets{{{"square", "always"}},
                                           {{"square", "staff"}},
                                           {{"first-strike", "never"}},
                                           {{"first-strike", "always"}, {"square", "never"}, {"retire", "never"}},
                                           {{"square", "never"}, {"retire", "never"}},
                                           {{"first-strike", "never"}, {"square", "never"}, {"retire", "never"}}};
    int differed = 0;
    const auto game = open_scenario("berezina-standard")->start(Key::from_seed(1), Players::people);
    for (; game->to_act(); game->act(*game->to_act(), game->suggest("recruit"))) {
        if (game->offered()[0] != "stand") continue;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const auto twin = game->guess(viewer_for(enemy_of(*game->to_act())), seed);
            if (twin->offered() != game->offered()) ++differed;
            for (const auto& orders : sets) EXPECT_EQ(twin->clone()->follow(orders), game->clone()->follow(orders));
        }
    }
    EXPECT_GT(differed, 0);
}

TEST(Keys, TheHashIsTheSha256OfTheKeysDigits) {
    // printf '0%.0s' $(seq 64) | sha256sum
    EXPECT_EQ(key_hash({}), "60e05bd1b195af2f94112fa7197a5c88289058840ce7c6df9693756bc6250f55");
}

}  // namespace
}  // namespace vedette
