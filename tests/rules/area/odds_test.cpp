#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include <nlohmann/json.hpp>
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
    expect_true_odds(ready("084 marchand, 100 lvov").act("done; done"), "assault 084 100", Role::attacker, 6, 6);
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

    EXPECT_EQ(game.shown_odds("charge 058 065 073").dice, 6);
    EXPECT_EQ(game.shown_odds("charge 058 065 073").hits_on, 5);
}

/// Each reply with its chance in sixths, and its dice: "They countercharge 4/6: 4 v 3".
std::string replies_shown(const Json& offer) {
    std::vector<std::string> lines;
    for (const Json& reply : offer.value("replies", Json::array())) {
        std::string& line = lines.emplace_back(reply.at("label"));
        if (reply.contains("chance")) line += " " + std::to_string(std::lround(6 * reply.value("chance", 0.0))) + "/6";
        if (reply.contains("odds")) line += ": " + reply.at("odds").at("dice").dump();
        if (reply.contains("reply")) line += " v " + reply.at("reply").at("dice").dump();
    }
    return joined(lines, "; ");
}

TEST(ShownOdds, GiveEachReplyOpenToTheDefender) {
    const auto replies = [](const std::string& pieces, const std::string& action) {
        return replies_shown(ready(pieces).offer(action));
    };
    EXPECT_EQ(replies("066 marchand, 073 markov", "assault 066 073"), "");
    EXPECT_EQ(replies("066 marchand, 073 bagration markov", "assault 066 073"), "Bagration leads the defence: 6 v 6");
    EXPECT_EQ(replies("066 marchand, 073 uvarov-2", "assault 066 073"), "They withdraw 4/6");
    EXPECT_EQ(replies("059 nansouty-1 nansouty-2, 073 essen>066", "charge 059 066 073"), "They form square 5/6: 1 v 5");
    EXPECT_EQ(replies("059 nansouty-1 nansouty-2, 073 uvarov uvarov-2", "charge 059 066 073"),
              "Uvarov leads the defence: 6 v 2; They countercharge 4/6: 4 v 1; "
              "They countercharge, led by Uvarov 4/6: 3 v 2; They evade 4/6");
    EXPECT_EQ(replies("059 nansouty-1, 066 bagration, 073 markov>066, square 073", "charge 059 066 073"),
              "Bagration leads the defence 5/6: 1 v 5");
}

TEST(ShownOdds, GiveTheDiceLeftToChargersByTheFireThatMeetsThem) {
    const Json odds = ready("066 nansouty-1 nansouty-3, 073 essen>066").offer("charge 066 066 073").at("odds");
    std::vector<std::string> dice;
    for (const Json& left : odds.at("after_fire"))
        dice.push_back(left.at("fewest").dump() + "-" + left.at("most").dump());
    EXPECT_EQ(joined(dice, " "), "5-5 3-4 2-3 1-1 0-0");
    EXPECT_NEAR(odds.at("after_fire").at(0).at("chance"), std::pow(5.0 / 6, 5), 1e-9);
    EXPECT_LT(odds.at("expected"), 5.0 / 6);
}

TEST(ShownOdds, HaveALineForTheHitThatTheWallsAbsorb) {
    const Json odds = ready("084 marchand, 100 lvov").offer("assault 084 100").at("odds");
    const Json& terms = odds.at("working").back().at("terms");
    EXPECT_NEAR(terms.at(0).at("amount"), 1, 1e-9);
    EXPECT_NEAR(terms.at(1).at("amount"), std::pow(5.0 / 6, 6) - 1, 1e-9);
    EXPECT_EQ(terms.at(1).at("rule"), "friedland.21");
}

TEST(ShownOdds, WarnThatTroopsUnderOtherFireMayCrowdTheTarget) {
    Trial game = ready("059 vi-foot, 083 vi-horse, 066 uvarov-2, 073 titov essen").act("bombard vi-foot 066");
    const Json offer = game.offer("bombard vi-horse 073");
    EXPECT_EQ(offer.at("odds").at("hits_on"), 6);
    EXPECT_EQ(offer.at("replies").at(0).at("odds").at("hits_on"), 5);
    game.act("bombard vi-horse 073: 6 1; fall-back; retreat uvarov-2 073: 1");
    EXPECT_EQ(game.rolls(), "2 on 6, 1 on 5");
}

TEST(ShownOdds, SayWhenAnOfferIsTheLastWordBeforeTheDice) {
    const auto rolls = [](const Trial& game, const char* action) { return game.offer(action).value("rolls", false); };
    EXPECT_TRUE(rolls(ready("066 marchand, 073 essen"), "assault 066 073"));
    EXPECT_TRUE(rolls(ready("066 latour-1, 073 essen"), "charge 066 066 073"));
    EXPECT_TRUE(rolls(ready("066 vi-foot, 073 essen"), "bombard vi-foot 073"));
    EXPECT_FALSE(rolls(ready("066 vi-foot vi-horse, 073 essen"), "bombard vi-foot 073"));
    const Trial led = ready("066 ney marchand, 073 essen");
    EXPECT_FALSE(rolls(led, "assault 066 073"));
    EXPECT_TRUE(rolls(led.after("assault 066 073"), "lend ney"));
}

}  // namespace
}  // namespace vedette::area::cases
