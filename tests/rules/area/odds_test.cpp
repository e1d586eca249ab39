#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "rules/area/fights.hpp"

namespace vedette::area::cases {
namespace {

constexpr int trials = 3000;

/// The first roll of that side, with generated dice, if nobody makes any further choice.
Attacked real_roll(const Trial& game, Action action, Role role, Chance& chance) {
    Position position = game.position();
    Actions offered;
    for (Events<Event> events;; action = Action{offered.contains({Verb::stand}) ? Verb::stand : Verb::done}) {
        Rules::apply(game.scenario(), position, action, chance, &events, offered);
        for (const auto& told : events) {
            if (const auto* roll = std::get_if<Attacked>(&told.event); roll != nullptr && roll->role == role)
                return *roll;
        }
    }
}

void expect_true_odds(const Trial& game, const std::string& action, Role role, int dice, int hits_on) {
    const ShownOdds shown = game.shown_odds(action, role == Role::attacker ? "odds" : "reply");
    EXPECT_EQ(shown.dice, dice);
    EXPECT_EQ(shown.hits_on, hits_on);
    Chance chance(Key::from_seed(1807));
    std::vector<int> seen(shown.hits.size());
    for (int i = 0; i < trials; ++i) {
        const Attacked roll = real_roll(game, game.action(action), role, chance);
        ++seen.at(roll.hits - roll.absorbed);
    }
    for (std::size_t hits = 0; hits < seen.size(); ++hits) {
        const double expected = trials * shown.hits[hits];
        EXPECT_NEAR(seen[hits], expected, 1 + (4 * std::sqrt(expected * (1 - shown.hits[hits])))) << hits << " hits";
    }
}

TEST(ShownOdds, MatchBothRollsOfAnAssault) {
    const Trial game = ready("066 marchand latour-1, 073 essen").act("done; done");
    expect_true_odds(game, "assault 066 073", Role::attacker, 7, 5);
    expect_true_odds(game, "assault 066 073", Role::defender, 5, 6);
}

TEST(ShownOdds, AllowForTheHitThatFriedlandAbsorbs) {
    expect_true_odds(ready("084 marchand, 100 lvov").act("done; done"), "assault 084 100", Role::attacker, 5, 6);
    expect_true_odds(ready("100 marchand, 084 essen").act("done"), "assault 100 084", Role::defender, 5, 6);
}

TEST(ShownOdds, MatchABombardment) {
    const Trial game =
        ready("073 senarmont i-heavy i-foot-1 i-foot-2, 083 titov 3rd-heavy 3rd-foot", {{"senarmont-stacks", "on"}});
    expect_true_odds(game, "bombard-all 073 083", Role::attacker, 5, 4);
}

TEST(ShownOdds, JudgeTheChargersDensityWhereTheyWillArrive) {
    const Trial game = ready("059 nansouty-1 nansouty-2 nansouty-3 espagne-1 espagne-2 dragoons-1, 065 essen>058");
    expect_true_odds(game, "charge 059 058 065", Role::defender, 5, 5);
    expect_true_odds(game, "charge 059 066 065", Role::defender, 5, 6);
}

TEST(ShownOdds, MatchTheFireThatMeetsACharge) {
    const Trial game = ready("058 nansouty-1 nansouty-2, 073 essen>066");
    expect_true_odds(game, "charge 058 065 073", Role::defender, 3, 6);
    // The chargers' odds are those of a charge that arrives unhurt.
    EXPECT_EQ(game.shown_odds("charge 058 065 073").dice, 6);
    EXPECT_EQ(game.shown_odds("charge 058 065 073").hits_on, 5);
}

}  // namespace
}  // namespace vedette::area::cases
