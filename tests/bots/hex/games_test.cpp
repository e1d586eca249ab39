#include <gtest/gtest.h>

#include <array>

#include "bots/hex/drill.hpp"
#include "bots/hex/worth.hpp"
#include "game/catalogue.hpp"
#include "rules/hex/dice.hpp"

namespace vedette::test {
namespace {

constexpr int games = 40;

const std::array<std::string, 3> hex_battles{"berezina-standard", "berezina", "hex-skirmish"};

TEST(Recruit, BeatsRandomPlayFromEitherSide) {
    for (const std::string& id : hex_battles) {
        for (const Side side : both_sides)
            EXPECT_GE(wins_of("recruit", side, "random", id, games), games * 95 / 100) << id;
    }
}

TEST(Recruit, BeatsAPassiveEnemyFromEitherSide) {
    for (const std::string& id : hex_battles) {
        for (const Side side : both_sides) EXPECT_GE(wins_of("recruit", side, "passive", id, games), games - 1) << id;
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
TEST(Recruit, ChoosesOnlyWhatIsOfferedWhateverTheEnemyHolds) {
    for (const std::string& id : hex_battles) {
        BotGame<hex::Rules> game(id);
        if (game.scenario.muster) game.scenario.muster->works = true;
        for (int seed = 0; seed < games / 2; ++seed) {
            for (game.start(seed); !game.position.ending && game.position.turn.number < 40;) {
                const hex::Action action = game.choice_by("recruit");
                ASSERT_TRUE(game.offered.contains(action));
                ASSERT_EQ(action, game.choice_by("recruit", game.twin()));
                game.take(game.rng.below(2) == 0 ? action : game.choice_by("random"));
            }
        }
    }
}

TEST(Recruit, SpendsEveryPreBattleDie) {
    BotGame<hex::Rules> game("berezina-standard");
    game.scenario.muster->works = true;
    for (int seed = 0; seed < games; ++seed) {
        for (game.start(seed); game.position.turn.step == hex::Step::muster;) {
            const hex::Action action = game.choice_by("recruit");
            ASSERT_NE(action.verb, hex::Verb::done);
            game.take(action);
        }
    }
}

TEST(Recruit, ExpectsTheLossesThatTheRulesGive) {
    const BotGame<hex::Rules> game("berezina-standard");
    const hex::Charts& charts = game.scenario.charts;
    const hex::Terrain& open = hex::Battle{game.scenario, game.position}.terrain(hex::hex_named("k4").value());
    for (const hex::UnitType& type : charts.unit_types) {
        for (const hex::UnitType& target : charts.unit_types) {
            if (type.is(hex::Trait::lance)) continue;
            const hex::Shot shot{.roller = {&type, &open, type.blocks}, .target = {&target, &open, target.blocks}};
            const hex::Pool pool = pool_of(charts, shot, hex::Role::melee);
            const int faces = hex::recruit::faces_of(target.arm) + (type.sabres_hit ? hex::recruit::sabre_faces : 0);
            const auto harm = hex::recruit::harm_of({.blocks = target.blocks}, pool.dice(), faces, pool.cancelled);
            EXPECT_NEAR(harm.blocks, hit_odds(pool).at_most(target.blocks).mean(), 1e-4) << type.name;
            EXPECT_NEAR(harm.kill, hit_odds(pool).chance_of_at_least(target.blocks), 1e-4) << type.name;
        }
    }
}

}  // namespace
}  // namespace vedette::test
