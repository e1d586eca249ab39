#include <gtest/gtest.h>

#include <map>

#include "bots/area/bots.hpp"
#include "bots/area/drill.hpp"
#include "game/catalogue.hpp"

namespace vedette::area::drills {
namespace {

constexpr int games = 20;

/// Plays a game between two of the bots, and shows `see` each action before it is taken.
template <class See>
Position play(const Scenario& scenario, int seed, const PerSide<std::string>& names, See see) {
    const auto bots = bots_for(scenario);
    Chance chance(Key::from_seed(seed));
    Rng rng(seed);
    Actions offered;
    Position position = Rules::start(scenario, chance, nullptr, offered);
    while (const auto side = Rules::to_act(scenario, position)) {
        const auto bot = std::ranges::find(bots, names[*side], &Bot<Rules>::name);
        const Action action = bot->choose({scenario, position, *side, offered}, rng);
        see(*side, action);
        Rules::apply(scenario, position, action, chance, nullptr, offered);
    }
    return position;
}

TEST(AreaRecruit, BeatsRandomPlayFromEitherSide) {
    const auto scenario = open_scenario("friedland-3");
    for (const Side side : both_sides) {
        PerSide<std::string> bots{{"random", "random"}};
        bots[side] = "recruit";
        int wins = 0;
        for (int seed = 0; seed < games; ++seed)
            wins += scenario->play_out(seed, bots, Checks::off).result.winner == side ? 1 : 0;
        EXPECT_GE(wins, games * 9 / 10);
    }
}

TEST(AreaRecruit, TakesTheTownFromAPassiveEnemy) {
    const Scenario scenario = built_in("friedland-3");
    int taken = 0;
    for (int seed = 0; seed < 3 * games; ++seed) {
        const Position end = play(scenario, seed, {{"recruit", "passive"}}, [](Side, const Action&) {});
        taken += end.control[french].has(scenario.map.areas.named("100")) ? 1 : 0;
    }
    // The rate in docs/bots.md, less what so short a run may stray by.
    EXPECT_GE(taken, 3 * games * 17 / 20);
}

TEST(AreaRecruit, FightsWithEveryArmOnBothSidesAndNeverLeavesOrBurns) {
    const Scenario scenario = built_in("friedland-3");
    PerSide<std::map<Verb, int>> counts;
    for (int seed = 0; seed < games; ++seed) {
        play(scenario, seed, {{"recruit", "recruit"}}, [&](Side side, const Action& action) {
            ++counts[side][action.verb];
            const bool marches =
                action.verb == Verb::move || action.verb == Verb::move_stack || action.verb == Verb::move_division;
            EXPECT_FALSE(marches && action.to == Area::none);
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
    for (const char* id : {"friedland-1", "friedland-2", "friedland-3", "friedland-4", "friedland-5"}) {
        const Scenario scenario = built_in(id);
        const recruit::Atlas atlas(scenario);
        for (int seed = 0; seed < 4; ++seed) {
            Chance chance(Key::from_seed(seed));
            Rng rng(seed);
            Actions offered;
            Position position = Rules::start(scenario, chance, nullptr, offered);
            while (!position.ending) {
                Action action{};
                ASSERT_NO_THROW(action = recruit_choice(scenario, atlas, position, offered)) << id << ", seed " << seed;
                if (rng.below(3) == 0) action = offered[rng.below(offered.size())];
                Rules::apply(scenario, position, action, chance, nullptr, offered);
            }
        }
    }
}

}  // namespace
}  // namespace vedette::area::drills
