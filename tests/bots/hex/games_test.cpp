#include <gtest/gtest.h>

#include <array>

#include "bots/hex/drill.hpp"
#include "game/catalogue.hpp"

namespace vedette::test {
namespace {

constexpr int games = 40;

int recruit_wins(const std::string& id, Side side, const std::string& opponent) {
    const auto scenario = open_scenario(id);
    PerSide<std::string> bots{{opponent, opponent}};
    bots[side] = "recruit";
    int wins = 0;
    for (int seed = 0; seed < games; ++seed) {
        const Result result = scenario->play_out(seed, bots, Checks::on).result;
        wins += result.outcome == Outcome::win && result.winner == side ? 1 : 0;
    }
    return wins;
}

const std::array<std::string, 3> hex_battles{"berezina-standard", "berezina", "hex-skirmish"};

TEST(Recruit, BeatsRandomPlayFromEitherSide) {
    for (const std::string& id : hex_battles) {
        for (const Side side : both_sides) EXPECT_GE(recruit_wins(id, side, "random"), games * 95 / 100) << id;
    }
}

TEST(Recruit, BeatsAPassiveEnemyFromEitherSide) {
    for (const std::string& id : hex_battles) {
        for (const Side side : both_sides) EXPECT_GE(recruit_wins(id, side, "passive"), games - 1) << id;
    }
}

TEST(Recruit, FinishesGamesAgainstItselfWellInsideTheTurnLimit) {
    for (const std::string& id : hex_battles) {
        const auto scenario = open_scenario(id);
        for (int seed = 0; seed < games; ++seed) {
            const PlayedOut game = scenario->play_out(seed, {{"recruit", "recruit"}}, Checks::on);
            EXPECT_LT(game.turns, scenario->info().bot_turn_limit / 2) << id << ", seed " << seed;
        }
    }
}

/// Random play for half the decisions leads it into positions that it would never choose.
void check_every_choice(const hex::Scenario& scenario, int seed) {
    Chance chance(Key::from_seed(seed));
    Rng rng(seed);
    hex::Actions offered;
    hex::Position position = hex::Rules::start(scenario, chance, nullptr, offered);
    while (!position.ending && position.turn.number < 40) {
        const Viewer viewer = viewer_for(hex::Rules::to_act(scenario, position).value());
        const hex::Position guess = hex::Rules::guess(scenario, hex::Rules::knows(scenario, position, viewer), rng);
        const hex::Action action = recruit_choice(scenario, position, offered);
        ASSERT_EQ(action, recruit_choice(scenario, guess, offered));
        const hex::Action taken = rng.below(2) == 0 ? action : offered[rng.below(offered.size())];
        hex::Rules::apply(scenario, position, taken, chance, nullptr, offered);
    }
}

TEST(Recruit, ChoosesOnlyWhatIsOfferedWhateverTheEnemyHolds) {
    for (const std::string& id : hex_battles) {
        hex::Scenario scenario = hex_scenario(id);
        if (scenario.muster) scenario.muster->works = true;
        for (int seed = 0; seed < games; ++seed) check_every_choice(scenario, seed);
    }
}

TEST(Recruit, SpendsEveryPreBattleDie) {
    hex::Scenario scenario = hex_scenario("berezina-standard");
    scenario.muster->works = true;
    for (int seed = 0; seed < games; ++seed) {
        Chance chance(Key::from_seed(seed));
        hex::Actions offered;
        hex::Position position = hex::Rules::start(scenario, chance, nullptr, offered);
        while (position.turn.step == hex::Step::muster) {
            const hex::Action action = recruit_choice(scenario, position, offered);
            ASSERT_NE(action.verb, hex::Verb::done);
            hex::Rules::apply(scenario, position, action, chance, nullptr, offered);
        }
    }
}

}  // namespace
}  // namespace vedette::test
