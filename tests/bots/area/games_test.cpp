#include <gtest/gtest.h>

#include <map>

#include "bots/area/drill.hpp"
#include "bots/area/odds.hpp"
#include "rules/area/assault.hpp"

namespace vedette::area::drills {
namespace {

constexpr int games = 20;

TEST(AreaRecruit, BeatsRandomPlayFromEitherSide) {
    for (const Side side : both_sides)
        EXPECT_GE(test::wins_of("recruit", side, "random", "friedland-3", games), games * 9 / 10);
}

TEST(AreaRecruit, TakesTheTownFromAPassiveEnemy) {
    BotGame<Rules> game("friedland-3");
    int taken = 0;
    for (int seed = 0; seed < games; ++seed) {
        game.start(seed);
        game.play({{"recruit", "passive"}});
        taken += game.position.control[french].has(game.scenario.map.areas.named("100")) ? 1 : 0;
    }
    EXPECT_GE(taken, games * 17 / 20);
}

TEST(AreaRecruit, FightsWithEveryArmOnBothSidesAndNeverLeavesOrBurns) {
    BotGame<Rules> game("friedland-3");
    PerSide<std::map<Verb, int>> counts;
    for (int seed = 0; seed < games; ++seed) {
        game.start(seed);
        game.play({{"recruit", "recruit"}}, [&](Side side, const Action& action) {
            ++counts[side][action.verb];
            EXPECT_FALSE(recruit::is_march(action.verb) && action.to == Area::none);
        });
    }
    for (const Side side : both_sides) {
        auto& count = counts[side];
        EXPECT_GE(count[Verb::bombard] + count[Verb::bombard_all], 8 * games);
        EXPECT_GE(count[Verb::assault], 2 * games);
        EXPECT_GE(count[Verb::fall_back], 2 * games);
        EXPECT_GE(count[Verb::charge], games / 2);
        EXPECT_EQ(count[Verb::burn] + count[Verb::shell], 0);
    }
}

/// Random play for a third of the decisions leads it into positions that it would never choose.
TEST(AreaRecruit, ChoosesOnlyWhatIsOfferedInAnyPosition) {
    for (const char* id :
         {"friedland-1", "friedland-2", "friedland-3", "friedland-4", "friedland-5", "shevardino", "borodino"}) {
        BotGame<Rules> game(id);
        for (int seed = 0; seed < 4; ++seed) {
            for (game.start(seed); !game.position.ended;) {
                const Action action = game.choice_by("recruit");
                ASSERT_TRUE(game.offered.contains(action)) << id << ", seed " << seed;
                game.take(game.rng.below(3) == 0 ? game.choice_by("random") : action);
            }
        }
    }
}

TEST(AreaRecruit, ExpectsTheHitsThatTheRulesGive) {
    BotGame<Rules> game("friedland-3");
    const Battle battle{game.scenario, game.position};
    int rolls = 0;
    game.start(1);
    game.play({{"recruit", "recruit"}}, [&](Side, const Action& action) {
        if (action.verb != Verb::assault) return;
        const Combat combat = assault_of(battle, action.from, action.to);
        const Pool pool = pool_of(battle, combat, Role::attacker);
        const int absorbed = absorbed_by(battle, combat, Role::defender);
        const Distribution odds = hit_odds(pool, absorbed).at_most(recruit::most_hits);
        const recruit::Hits hits = recruit::hits_of(pool.dice(), pool.modifier.total(), absorbed);
        for (std::size_t count = 0; count < odds.chances().size(); ++count)
            EXPECT_NEAR(hits.at(count), odds.chances()[count], 1e-4);
        if (pool.modifier.total() > 1) return;
        // The quick estimate does not round the dice up.
        const double per_sp = recruit::hits_per_sp(battle) * recruit::bonus_factor(pool.modifier.total() == 1);
        EXPECT_NEAR(per_sp * strength_of(battle, combat, Role::attacker), pool.mean_hits(),
                    pool.mean_hits() / pool.dice());
        ++rolls;
    });
    EXPECT_GT(rolls, 5);
}

}  // namespace
}  // namespace vedette::area::drills
