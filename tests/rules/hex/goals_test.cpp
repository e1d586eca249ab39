// The kinds of victory, each as an author would write it.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

/// "2:1" is two French banners and one Russian.
std::string score_in(const Trial& game) {
    return std::to_string(game.banners(french)) + ":" + std::to_string(game.banners(russians));
}

Trial with_goal(std::string_view set_up, const std::string& keys, const std::string& before = "") {
    return Trial(set_up, before + "\n[goals.prize]\ntext = 'The prize.'\n" + keys);
}

/// The score at the set-up, for a goal that is counted as turns start.
std::string banners_for_holding(const std::string& set_up, const std::string& keys) {
    return score_in(with_goal(set_up, keys + "\ncounted = 'turn-start'"));
}

TEST(HeldAtTurnStart, IsGainedOnlyThenAndLostAtOnce) {
    Trial game = with_goal("fLN g6, rGR g3", "if = { held = 'g5' }\ncounted = 'turn-start'");
    EXPECT_EQ(score_in(game.turn("move g6 g5")), "0:0");
    EXPECT_EQ(score_in(game.pass()), "1:0");
    EXPECT_TRUE(game.cited("goal.prize"));
    EXPECT_EQ(score_in(game.pass().act("play forward; order g3; fire g3 g5: flag 3 sabre; retreat g6")), "0:0");
}

TEST(HeldAtTurnStart, MayBeEachAnyAllOrSoManyOfAGroup) {
    const std::array<std::string, 4> set_ups{"fLN a9, f* a5", "fLN a5", "fLN a5, fLN c5", "fLN a5, fLN c5, fLN e5"};
    const auto by_hexes_held = [&](const std::string& keys) {
        std::string banners;
        for (const std::string& set_up : set_ups) banners += banners_for_holding(set_up, keys)[0];
        return banners;
    };
    EXPECT_EQ(by_hexes_held("each = { held = ['a5', 'c5', 'e5'] }"), "0123");
    EXPECT_EQ(by_hexes_held("if = { held = ['a5', 'c5', 'e5'] }"), "0111");
    EXPECT_EQ(by_hexes_held("if = { held = ['a5', 'c5', 'e5'], at-least = 2 }"), "0011");
    EXPECT_EQ(by_hexes_held("if = { held = ['a5', 'c5', 'e5'], at-least = 'all' }"), "0001");
}

TEST(Majority, GoesToWhoeverHasMoreAndToNobodyOnATie) {
    const std::string keys = "if = { held = ['a5', 'c5', 'e5'], more-than = 'enemy' }";
    EXPECT_EQ(banners_for_holding("fLN a9", keys), "0:0");
    EXPECT_EQ(banners_for_holding("fLN a5", keys), "1:0");
    EXPECT_EQ(banners_for_holding("fLN a5, rLN e5", keys), "0:0");
    EXPECT_EQ(banners_for_holding("fLN a5, rLN c5, rLN e5", keys), "0:1");
}

TEST(HeldAtTheSetUp, CountsBeforeTheHoldersFirstTurnUntilHeLeaves) {
    Trial game = with_goal("fLN g9, rLN g5", "if = { held = 'g5' }\ncounted = 'turn-start'\nworth = 2");
    EXPECT_EQ(game.to_act(), "french");
    EXPECT_EQ(score_in(game), "0:2");
    EXPECT_EQ(score_in(game.pass().turn("move g5 g4")), "0:0");
}

TEST(Denial, PaysWhileTheEnemyOccupiesNoneOfAGroup) {
    Trial game = with_goal("fLN g6, f* f6", "for = 'russian'\nunless = { held = ['f5', 'g5'], by = 'enemy' }");
    EXPECT_EQ(score_in(game), "0:1");
    EXPECT_EQ(score_in(game.after("play forward; order-leader f6; ride f6 f5")), "0:1");
    EXPECT_EQ(score_in(game.turn("move g6 g5")), "0:0");
    EXPECT_EQ(score_in(game.pass().turn("move g5 g6")), "0:1");
}

TEST(Denial, MayPayForEachHex) {
    Trial game = with_goal("fLN g6, rLN a5", "for = 'russian'\neach = { not-held = ['a5', 'f5', 'g5'], by = 'enemy' }");
    EXPECT_EQ(score_in(game), "0:3");
    EXPECT_EQ(score_in(game.turn("move g6 g5")), "0:2");
}

TEST(AHex, MayBeWorthMoreToOneSide) {
    const auto* toml = R"(
        goals.mill = { text = "The mill is worth a banner.", if = { held = "g5" } }
        goals.our-mill = { text = "To the French it is worth another.", for = "french", if = { held = "g5" } })";
    EXPECT_EQ(score_in(Trial("fLN g5", toml)), "2:0");
    EXPECT_EQ(score_in(Trial("rLN g5", toml)), "0:1");
}

TEST(APermanentGoal, IsKeptAndPaidOnlyOnce) {
    Trial game = with_goal("fLN g6, rLN g4", "if = { held = 'g5' }\npermanent = true");
    EXPECT_EQ(score_in(game.turn("move g6 g5").pass().turn("move g5 g6")), "1:0");
    EXPECT_EQ(score_in(Trial(game).pass().turn("move g6 g5")), "1:0");
    EXPECT_EQ(score_in(game.turn("move g4 g5")), "1:1");
}

TEST(AZone, PaysForEachUnitInIt) {
    Trial game = with_goal("fLN g4, fLC a1, fLN c2, f* e2, rLN k2", R"(
        for = "french"
        each = { units = "own", in = "a1:m3" })");
    EXPECT_EQ(score_in(game), "2:0");
    EXPECT_EQ(score_in(game.turn("move g4 g3")), "3:0");
    EXPECT_EQ(score_in(game.pass().turn("move g3 g4")), "2:0");
}

TEST(AZone, MayBeABlockBetweenAnyTwoCorners) {
    const auto hexes_in = [](const std::string& places) {
        return with_goal("fLN g5", "for = 'french'\neach = { not-held = " + places + " }", "army.french.banners = 99")
            .banners(french);
    };
    EXPECT_EQ(hexes_in("'a1:m2'"), 25);
    EXPECT_EQ(hexes_in("['C3:A1', 'b2', 'k7']"), 10);
    const std::string goal = "extends = 'hex-skirmish'\ngoals.zone = { text = 'The zone.', if = { held = '";
    for (const std::string block : {"a1:n1", "a0:c1", "a1:", "a1:c10", ":"})
        EXPECT_THAT(test::faults_in(goal + block + "' } }"), testing::HasSubstr("two of its corners")) << block;
}

/// French banners as light cavalry, line, a battery of two blocks and more line leave in turn, the first with a leader.
std::string banners_by_exit(const std::string& keys, const std::string& counted = "false") {
    Trial game("fLC* a1, fLN c1, fFA2 e1, fLN g1",
               "army.french = { banners = 20, exits = ['a1', 'c1', 'e1', 'g1'], banners-for-exits = " + counted +
                   " }\n" + (keys.empty() ? "" : "[goals.road]\ntext = 'The road.'\nfor = 'french'\n" + keys));
    std::vector<std::string> banners;
    for (const std::string hex : {"a1", "c1", "e1", "g1"})
        banners.push_back(std::to_string(game.turn("move " + hex + " off").pass().banners(french)));
    return joined(banners, " ");
}

TEST(Exits, PayABannerForEachUnitAndNoneForALeader) {
    EXPECT_EQ(banners_by_exit("", "true"), "1 2 3 4");
    EXPECT_EQ(banners_by_exit(""), "0 0 0 0");
}

TEST(Exits, MayPayOneForEveryTwo) {
    EXPECT_EQ(banners_by_exit("each = { exited = 'own' }\nper = 2"), "0 1 1 2");
}

TEST(Exits, MayPayOnlyAfterSoMany) {
    EXPECT_EQ(banners_by_exit("each = { exited = 'own' }\nafter = 2"), "0 0 1 2");
    EXPECT_EQ(banners_by_exit("each = { exited = 'own' }\nif = { exited = 'own', at-least = 3 }"), "0 0 3 4");
}

TEST(Exits, MayPayByArmOrType) {
    EXPECT_EQ(banners_by_exit("each = { exited = 'own artillery' }\nworth = 2"), "0 0 2 2");
    EXPECT_EQ(banners_by_exit("each = { exited = 'french-line' }"), "0 1 1 2");
    EXPECT_EQ(banners_by_exit("each = { exited = 'own not cavalry' }", "true"), "1 3 5 7");
}

TEST(Exits, MayPayByTheBlock) {
    EXPECT_EQ(banners_by_exit("each = { exited = 'own', count = 'blocks' }"), "4 8 10 14");
    Trial worn = with_goal("fLN3/4 a1", "for = 'french'\neach = { exited = 'own', count = 'blocks' }",
                           "army.french = { exits = ['a1'], banners-for-exits = false }");
    EXPECT_EQ(score_in(worn.turn("move a1 off")), "3:0");
}

/// French banners as Russian line at c3, a battery at e3, and more line at g3 and i3 are destroyed in turn.
std::string banners_by_loss(const std::string& toml) {
    Trial game("fLN c5, fLN e5, fLN g5, fLN i5, rLN1 c3, rFA1 e3, rLN1 g3, rLN1 i3", toml);
    std::vector<std::string> banners;
    for (const std::string column : {"c", "e", "g", "i"}) {
        game.turn(fmt::format("fire {0}5 {0}3: 2 infantry 2 artillery", column)).pass();
        banners.push_back(std::to_string(game.banners(french)));
    }
    return joined(banners, " ");
}

TEST(KillValues, MayBeTwoForLaterInfantry) {
    EXPECT_EQ(banners_by_loss(""), "1 2 3 4");
    EXPECT_EQ(banners_by_loss(R"([goals.rout]
        text = "Each Russian infantry unit after the first is worth a second banner."
        for = "french"
        each = { lost = "enemy infantry" }
        after = 1)"),
              "1 2 4 6");
}

TEST(KillValues, MayBeOneForTwoNamedUnits) {
    EXPECT_EQ(banners_by_loss(R"(
        army.french.banners-for-units = false
        [goals.regulars]
        text = "The French have a banner for each Russian unit but the two pickets."
        for = "french"
        each = { lost = "enemy not c3 not g3" }
        [goals.pickets]
        text = "The two pickets together are worth one."
        for = "french"
        if = { lost = ["c3", "g3"], at-least = "all" })"),
              "0 1 2 3");
}

TEST(KillValues, MayBeTwoForALeader) {
    const Trial game =
        with_goal("fLT1 g5, r* g4, rLN1 h5", "each = { lost = 'enemy leaders' }").act("play forward; order g5");
    EXPECT_EQ(score_in(game.after("melee g5 g4: sabre")), "2:0");
    EXPECT_EQ(score_in(game.after("melee g5 h5; stand: sabre")), "1:0");
}

Trial by_the_block(const std::string& set_up, const std::string& banners) {
    return with_goal(set_up, "for = 'french'\neach = { lost = 'enemy', count = 'blocks' }",
                     "army.french = { banners-for-units = false, banners = " + banners + " }");
}

TEST(KillValues, MayBeOneABlock) {
    Trial game = by_the_block("fLN g5, rGR g3", "7");
    EXPECT_EQ(score_in(game.turn("fire g5 g3: 3 infantry sabre").pass()), "3:0");
    game.turn("fire g5 g3: 4 infantry");
    EXPECT_EQ(score_in(game), "4:0");
    EXPECT_FALSE(game.cited("special.no-banner"));
}

TEST(KillValues, ByTheBlockWinBeforeTheBattleBack) {
    Trial game = by_the_block("fLT2 g5, rGR g4", "2").act("play forward; order g5; melee g5 g4; stand: 2 infantry");
    EXPECT_EQ(game.result(), "french: 2 banners to 0, the last by the rule “Prize”");
}

TEST(AHex, MayBeHeldOrUncontestedFromBeside) {
    const std::string keys = R"(if = { any = [{ held = "g5" }, { all = [
        { units = "own", in = "g5", within = 1 }, { units = "enemy", in = "g5", within = 1, at-most = 0 }] }] })";
    EXPECT_EQ(banners_for_holding("fLN g7", keys), "0:0");
    EXPECT_EQ(banners_for_holding("fLN g6, rLN g3", keys), "1:0");
    EXPECT_EQ(banners_for_holding("fLN g6, rLN g4", keys), "0:0");
    EXPECT_EQ(banners_for_holding("fLN g6, rLN g5", keys), "0:1");
}

TEST(AGoal, MayCountThoseBeyondADistance) {
    // Each side's militia is in a far corner.
    const std::string keys = R"(if = { units = "enemy", in = "g5", beyond = 2, at-least = 2 })";
    EXPECT_EQ(banners_for_holding("fLN g7, rLN g3", keys), "0:0");
    EXPECT_EQ(banners_for_holding("fLN g7, rLN g2", keys), "1:0");
}

TEST(ABanner, MayLastUntilTheEnemyFirstExits) {
    Trial game =
        with_goal("fLN a1, fLN a2", "for = 'russian'\nunless = { exited = 'enemy' }", "army.french.exits = ['a1']");
    EXPECT_EQ(score_in(game.turn("move a2 b1").pass()), "0:1");
    EXPECT_EQ(score_in(game.turn("move a1 off").pass()), "1:0");
}

TEST(ABanner, MayBeHeldUnlessThreeFullUnitsAreOnTheBaseline) {
    const std::string keys = "for = 'russian'\nunless = { units = 'enemy', in = 'a1:m1', whole = true, at-least = 3 }";
    Trial game = with_goal("fLN a1, fLN c1, fLN e2, fLN3/4 g2, rGR e4", keys);
    EXPECT_EQ(score_in(game.turn("move g2 g1").pass()), "0:1");
    EXPECT_EQ(score_in(game.turn("move e2 e1")), "0:0");
    EXPECT_EQ(score_in(game.shift("e4", "e3").turn("fire e3 e1: infantry 3 sabre")), "0:1");
}

TEST(AHex, MayNotCountCossacks) {
    const std::string keys = "each = { units = 'own not cossack', in = ['e5', 'g5'] }";
    EXPECT_EQ(banners_for_holding("rCOS e5", keys), "0:0");
    EXPECT_EQ(banners_for_holding("rCOS e5, rLC g5", keys), "0:1");
    Trial raised("rLN g4, fLN g9, no reserves",
                 "mother-russia = { side = 'russian', raises = 'russian-cossack' }\n"
                 "[goals.prize]\ntext = 'The prize.'\n" +
                     keys,
                 "5 cavalry");
    EXPECT_EQ(score_in(raised.act("raise g5; done")), "0:0");
}

TEST(SuddenWin, MayBeForHoldingAHex) {
    const std::string keys = "for = 'french'\nif = { held = 'g5' }\nwins = true\n";
    EXPECT_EQ(with_goal("fLN g6", keys).act("play forward; order g6; move g6 g5").result(), "french: The prize");
    EXPECT_EQ(with_goal("rLN g4", keys).turn("move g4 g5").result(), "");
    Trial later = with_goal("fLN g6, rGR g3", keys + "counted = 'turn-start'").turn("move g6 g5");
    EXPECT_EQ(later.result(), "");
    EXPECT_EQ(Trial(later).turn("fire g3 g5: flag 3 sabre; retreat g6").result(), "");
    EXPECT_EQ(later.pass().result(), "french: The prize");
    EXPECT_EQ(score_in(later), "0:0");
}

TEST(SuddenWin, MayBeForSoManyLossesOfAnArm) {
    Trial game =
        with_goal("fLN g5, rFA1 g3, rLN1 e5, rHA1 i5", "if = { lost = 'enemy artillery', at-least = 2 }\nwins = true");
    game.turn("fire g5 g3: 4 artillery").pass().turn("fire g5 e5: 4 infantry").pass();
    EXPECT_EQ(game.result(), "");
    EXPECT_EQ(game.act("play forward; order g5; fire g5 i5: 4 artillery").result(), "french: The prize");
}

}  // namespace
}  // namespace vedette::hex::cases
