#include <gmock/gmock.h>

#include <cmath>

#include "formats/errors.hpp"
#include "rules/area/trial.hpp"
#include "rules/area/victory.hpp"
#include "support/handicap.hpp"
#include "support/owed_to.hpp"

namespace vedette::area::cases {
namespace {

/// In the French favour, with only these pieces in play.
/// The score, apart from the handicap.
double earned(const Trial& game) {
    return score_of({game.scenario(), game.position()}) - test::handicap_of(game.scenario());
}

double points(const std::string& scenario, const std::string& pieces, const Options& options = {}) {
    return earned(Trial({.scenario = scenario, .options = options, .pieces = pieces}));
}

/// The result when the clock runs out on these pieces.
std::string verdict(const std::string& scenario, const std::string& pieces, const Options& options = {}) {
    const int last = load(scenario, options)->scenario.turns;
    return Trial({.scenario = scenario, .options = options, .turn = last, .pieces = pieces}).act("end-phase").result();
}

/// A list of pieces in which the Russians have lost that many infantry steps, up to 23.
std::string russian_steps(int steps) {
    std::string pieces = "116 bennigsen";
    for (const auto& [unit, all] :
         {std::pair{"titov", 5}, {"dokhturov", 5}, {"olsufiev", 5}, {"osterman", 4}, {"markov", 4}}) {
        pieces +=
            steps >= all ? std::string(", lost ") + unit : std::string(", 091 ") + unit + "/" + std::to_string(steps);
        if (steps < all) break;
        steps -= all;
    }
    return pieces;
}

/// The hours at which the turns of a game in which nobody does anything begin.
std::string hours_played(const std::string& scenario, const Options& options = {}) {
    Trial game({.scenario = scenario, .options = options, .pieces = "100 guard-jager"});
    std::string hours;
    for (; game.result().empty(); game.act("end-phase")) {
        hours += std::to_string(game.scenario().hour_of(game.position().turn.number)) + " ";
    }
    return hours;
}

/// The unit's extra step, as the refit prints it.
std::string final_step(const std::string& scenario, const std::string& unit, const std::string& force = "a") {
    const Trial game({.scenario = scenario, .options = {{"russian-force", force}}});
    const Step& last = game.scenario().pieces[game.piece(unit)].track.back();
    return last.extra && last.is_long ? std::to_string(last.sp) + "-" + std::to_string(last.morale) : "none";
}

TEST(ExtraStep, ALastLongStepTakesOneMoreHitAndBothCountAsLosses) {
    const auto hit = [](const std::string& target) {
        return Trial({.pieces = "060 napoleon vi-horse, 067 " + target})
            .act("go vi-corps; bombard vi-horse 067: 6; stand");
    };
    EXPECT_EQ(hit("titov/3").where("titov"), "067/4");
    EXPECT_EQ(hit("titov/4").where("titov"), "lost");
    EXPECT_EQ(hit("essen/3").where("essen"), "lost");        // Its last step is small.
    EXPECT_EQ(hit("baggovut/1").where("baggovut"), "lost");  // It is too weak.
    EXPECT_EQ(points("friedland-3", "067 titov/4"), 4);
    EXPECT_EQ(points("friedland-3", "lost titov"), 5);
    const auto steps = [](const std::string& toml) {
        const Trial game({.toml = toml});
        return game.scenario().pieces[game.piece("titov")].track.size();
    };
    EXPECT_TRUE(test::owed_to("friedland.steps", steps(""), steps("rules.extra-step = false")));
}

TEST(ExtraStep, TheFormulaGivesTheRefitsTableForTheFrench) {
    for (const auto& [unit, step] : {std::pair{"dupont", "4-2"},
                                     {"lapisse", "4-2"},
                                     {"villatte", "3-2"},
                                     {"marchand", "3-2"},
                                     {"bisson", "3-2"},
                                     {"oudinot", "3-2"}}) {
        EXPECT_EQ(final_step("friedland-4", unit), step) << unit;
    }
    for (const char* unit : {"dupas", "dombrowski", "verdier", "polenz", "old-guard", "fusiliers"}) {
        EXPECT_EQ(final_step("friedland-4", unit), "none") << unit;
    }
}

TEST(ExtraStep, TheFormulaGivesTheRefitsTableForEachRussianForce) {
    for (const std::string force : {"a", "b", "c"}) {
        EXPECT_EQ(final_step("friedland-4", "titov", force), "2-2");
        EXPECT_EQ(final_step("friedland-4", "dokhturov", force), force == "c" ? "3-2" : "2-2");
        EXPECT_EQ(final_step("friedland-4", "essen", force), force == "c" ? "2-2" : "none");
        EXPECT_EQ(final_step("friedland-4", "olsufiev", force), "2-2");
        for (const char* unit : {"markov", "raevsky", "baggovut", "militia", "osterman", "lvov", "mallutin"}) {
            EXPECT_EQ(final_step("friedland-4", unit, force), "none") << unit;
        }
    }
    EXPECT_TRUE(test::owed_to("friedland.step-table", final_step("friedland-4", "essen", "c"),
                              final_step("friedland-4", "essen", "a")));
}

TEST(CounterErrata, TheLastStepRepeatsTheMoraleBeforeItAndARiseIsRefused) {
    const Trial game({});
    for (const char* unit : {"polenz", "verdier"}) {
        const auto& track = game.scenario().pieces[game.piece(unit)].track;
        EXPECT_EQ(track.back().morale, track[track.size() - 2].morale) << unit;
    }
    const auto loads = [](const std::string& last) {
        try {
            return load("friedland-3", {}, "army.french.pieces.polenz.track = '6-4 4-3 " + last + "'") != nullptr;
        } catch (const BadFile&) {
            return false;
        }
    };
    EXPECT_TRUE(loads("2-2s"));
    EXPECT_TRUE(test::owed_to("friedland.counter-errata", loads("2-6s"), loads("2-3s")));
}

TEST(RussianForce, BHasTheFullGuardAndCStrongerDivisionsToo) {
    const auto strengths = [](const std::string& scenario, const Options& options) {
        const Trial game({.scenario = scenario, .options = options});
        std::vector<int> sp;
        for (const char* unit : {"mallutin", "dokhturov", "essen"}) {
            sp.push_back(game.scenario().pieces[game.piece(unit)].track.front().sp);
        }
        return sp;
    };
    for (const char* scenario : {"friedland-4", "friedland-5"}) {
        EXPECT_EQ(strengths(scenario, {{"russian-force", "a"}}), std::vector({8, 10, 9}));
        EXPECT_EQ(strengths(scenario, {{"russian-force", "b"}}), std::vector({14, 10, 9}));
        EXPECT_EQ(strengths(scenario, {{"russian-force", "c"}}), std::vector({14, 13, 12}));
    }
    EXPECT_EQ(strengths("friedland-4", {}).front(), 14);
    EXPECT_EQ(strengths("friedland-5", {}).front(), 8);
    EXPECT_ANY_THROW(strengths("friedland-3", {{"russian-force", "b"}}));
    EXPECT_TRUE(test::owed_to("friedland.russian-force", strengths("friedland-4", {}), strengths("friedland-3", {})));
}

TEST(Clock, ScenarioOneEndsAtMidnight) {
    EXPECT_EQ(hours_played("friedland-1"), "18 19 20 21 22 23 ");
    const auto at_eleven = [](const std::string& toml) {
        return Trial({.scenario = "friedland-1", .toml = toml, .turn = 5}).act("end-phase").to_act();
    };
    EXPECT_TRUE(test::owed_to("friedland.27.12", at_eleven(""),
                              at_eleven("clock.turns = 5\nremove = ['army.russian.reinforcements']")));
}

TEST(Clock, ScenarioThreeLastsSevenTurnsOrFive) {
    EXPECT_EQ(hours_played("friedland-3"), "17 18 19 20 21 22 23 ");
    EXPECT_EQ(hours_played("friedland-3", {{"turn-limit", "5"}}), "17 18 19 20 21 ");
    EXPECT_TRUE(test::owed_to("friedland.27.36-limit", hours_played("friedland-3", {{"turn-limit", "5"}}),
                              hours_played("friedland-3")));
}

TEST(Clock, TheMorningEndsAtNoonAndTheWholeDayAtMidnight) {
    EXPECT_EQ(hours_played("friedland-2"), "3 4 5 6 7 8 9 10 11 ");
    EXPECT_EQ(hours_played("friedland-5"), "3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 ");
}

TEST(Victory, ControlGoesToTheLastSideToPassThrough) {
    Trial game({.toml = std::string(all_in_command), .pieces = "084 ney latour-1, 091 lvov"});
    EXPECT_EQ(earned(game.after("go vi-corps; move ney 100")), 0);
    EXPECT_EQ(earned(game.act("go vi-corps; move latour-1 103")), 12);
    EXPECT_EQ(earned(game.put("094 lvov").act("go left-wing; move lvov 100")), 0);
    EXPECT_TRUE(game.cited("area.victory"));
}

TEST(Victory, ScenarioOneTurnsOnTheTownAndTwoFrenchSteps) {
    EXPECT_EQ(verdict("friedland-1", "100 hussars, lost saxon-heavy, lost saxon-light"),
              "french: the French scored 7, and needed more than 0");
    EXPECT_EQ(verdict("friedland-1", "100 gallitzin-1, lost hussars"),
              "draw: the French scored −1, and needed more than 0 to win");
    EXPECT_EQ(verdict("friedland-1", "100 gallitzin-1, lost hussars, 004 saxon-heavy/1"),
              "russian: the French scored −2, and needed more than −2 to draw");
}

TEST(Victory, ByOptionAFrenchUnitEastOfTheAlleLosesScenarioOne) {
    const Options on{{"east-bank-loses", "on"}};
    EXPECT_EQ(verdict("friedland-1", "100 hussars, 140 saxon-light"),
              "french: the French scored 10, and needed more than 0");
    EXPECT_EQ(verdict("friedland-1", "100 hussars, 099 saxon-light", on),
              "french: the French scored 10, and needed more than 0");
    EXPECT_TRUE(verdict("friedland-1", "100 hussars, 140 saxon-light", on).starts_with("russian"));
    EXPECT_TRUE(test::owed_to("friedland.27.16", verdict("friedland-1", "100 hussars, 140 saxon-light", on),
                              verdict("friedland-1", "100 hussars, 140 saxon-light")));
}

TEST(Victory, ScenarioTwoCountsFrenchStepsInFullAndTheVillages) {
    EXPECT_EQ(points("friedland-2", "lost ruffin"), -4);
    EXPECT_EQ(points("friedland-2", "lost lvov"), 3);
    EXPECT_EQ(points("friedland-2", "russian 048, russian 051"), -12);
}

TEST(Victory, TheLevelsChangeAtTheScenariosThresholds) {
    const auto& levels = load("friedland-3")->scenario.victory.levels;
    const auto at = [&](std::size_t level, int more) {
        const int steps = static_cast<int>(std::ceil(levels[level].from)) + more;
        return verdict("friedland-3", russian_steps(steps) + ", french 100");
    };
    EXPECT_EQ(at(0, 0), "french: the French scored 17, and needed 17 (Decisive French victory)");
    EXPECT_EQ(at(0, -1), "french: the French scored 16, and needed 10");
    EXPECT_EQ(at(1, 0), "french: the French scored 10, and needed 10");
    EXPECT_EQ(at(1, -1), "draw: the French scored 9, and needed 10 to win");
    EXPECT_EQ(at(2, 0), "draw: the French scored 8, and needed 10 to win");
    EXPECT_EQ(at(2, -1), "russian: the French scored 7, and needed 8 to draw");
}

TEST(Victory, RussianInfantryOverTheRiverCountsHalf) {
    for (const char* scenario : {"friedland-3", "friedland-5"}) {
        EXPECT_EQ(points(scenario, "100 titov"), 0);
        EXPECT_EQ(points(scenario, "102 titov"), 2.5);
        EXPECT_EQ(points(scenario, "102 titov/1"), 3);
        EXPECT_EQ(points(scenario, "102 militia uvarov-1 3rd-foot, 140 dupont"), 0);
    }
    Trial game({.toml = std::string(all_in_command), .pieces = "099 titov, 004 dupont"});
    game.act("go right-wing; move titov off");
    EXPECT_EQ(earned(game), 2.5);
}

TEST(Victory, AStrongerRussianForceAsksMoreOfTheFrenchInScenarioFour) {
    for (const auto& [force, score] : {std::pair{"a", -2}, {"b", -4}, {"c", -5}}) {
        const Trial game({.scenario = "friedland-4", .options = {{"russian-force", force}}, .pieces = "lost titov"});
        EXPECT_EQ(score_of({game.scenario(), game.position()}), score) << force;
    }
}

TEST(Losses, EveryRussianInfantryStepCountsButTheMilitia) {
    for (const char* scenario : {"friedland-3", "friedland-5"}) {
        EXPECT_EQ(points(scenario, "lost lvov, 100 guard-jager/1"), 4);
        EXPECT_EQ(points(scenario, "lost militia, lost uvarov-1"), 0);
    }
    EXPECT_TRUE(test::owed_to("friedland.27.36-losses", points("friedland-3", "lost militia"),
                              points("friedland-3", "100 guard-jager/1")));
}

TEST(Losses, ByOptionAHeavyBatteryIsHalfAStep) {
    for (const char* scenario : {"friedland-3", "friedland-5"}) {
        const std::string guns = "lost 2nd-heavy, lost 2nd-foot, lost i-heavy";
        EXPECT_EQ(points(scenario, guns, {{"heavy-artillery-losses", "off"}}), 0);
        EXPECT_EQ(points(scenario, guns, {{"heavy-artillery-losses", "on"}}), 0.5);
    }
}

TEST(Losses, FrenchStepsAreNeverDoubledAndTheFourthBrigadeDoesNotCount) {
    EXPECT_EQ(points("friedland-5", "lost ruffin, 004 dupont/1"), -3);
    EXPECT_EQ(points("friedland-5", "lost albert"), 0);
    EXPECT_EQ(points("friedland-2", "lost albert"), 0);
    EXPECT_EQ(points("friedland-3", "004 dupont/3"), -1.5);
    EXPECT_TRUE(
        test::owed_to("friedland.27.56", points("friedland-5", "lost albert"), points("friedland-5", "004 ruffin/1")));
}

TEST(Victory, AScoreGivesTheSameResultAtFiveTurnsAsAtSeven) {
    for (int steps = 7; steps <= 20; ++steps) {
        EXPECT_EQ(verdict("friedland-3", russian_steps(steps), {{"turn-limit", "5"}}),
                  verdict("friedland-3", russian_steps(steps)));
    }
}

TEST(Victory, APrizeHeldAtTheSetUpScoresAtOnce) {
    const Trial game = Trial::opening({.scenario = "friedland-1"});
    EXPECT_EQ(score_of({game.scenario(), game.position()}), 10);
}

TEST(Victory, IfBothSidesEndOnForbiddenGroundTheScoreDecides) {
    const auto result = [](const std::string& pieces) {
        return Trial({.scenario = "friedland-1",
                      .toml = "victory.forbidden = { french = '140', russian = '004' }",
                      .turn = 6,
                      .pieces = "140 saxon-light, 004 gallitzin-1, " + pieces})
            .act("end-phase")
            .result();
    };
    EXPECT_EQ(result("100 hussars"), "french: the French scored 10, and needed more than 0");
    EXPECT_EQ(result("100 gallitzin-2"), "draw: the French scored 0, and needed more than 0 to win");
}

TEST(Victory, TheLogGivesTheCauseOfEachPoint) {
    using testing::HasSubstr;
    const auto log = [](const std::string& pieces, const std::string& script) {
        return Trial({.toml = std::string(all_in_command), .pieces = pieces}).act(script).log();
    };
    EXPECT_THAT(log("084 latour-1, 116 lvov", "go vi-corps; move latour-1 103"),
                HasSubstr("The French take 100 (Friedland): the French score rises by 12."));
    EXPECT_THAT(log("094 lvov, 004 bisson, french 100", "go left-wing; move lvov 100"),
                HasSubstr("The Russians take 100 (Friedland): the French score falls by 12."));
    const std::string hit = "go vi-corps; bombard vi-horse 067: 6; stand";
    EXPECT_THAT(log("060 vi-horse, 067 titov", hit), HasSubstr("now 8-4: the French score rises by 1."));
    EXPECT_THAT(log("060 vi-horse, 067 titov/4", hit), HasSubstr("lose 3rd Division: the French score rises by 1."));
    EXPECT_THAT(log("060 vi-horse, 067 militia", hit), testing::Not(HasSubstr("score")));
}

TEST(Victory, TheScoreNamesEachArmySinceBothPlayersReadIt) {
    const Trial game({.scenario = "friedland-2", .pieces = "048 lvov/1, 004 ruffin/1"});
    const Facts facts({game.scenario(), game.position()});
    std::vector<std::string> lines;
    for (const Side side : both_sides) {
        for (const goals::Scored& line : facts.lines_of(side)) lines.push_back(line.words->name);
    }
    EXPECT_THAT(lines, testing::ElementsAre("Russian infantry steps lost", "handicap", "ground held by the Russians",
                                            "French infantry steps lost"));
}

}  // namespace
}  // namespace vedette::area::cases
