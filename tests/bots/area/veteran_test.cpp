#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bots/area/context.hpp"
#include "bots/area/drill.hpp"

namespace vedette::area::drills {
namespace {

/// Enough for the search to look at every decision of a drill.
constexpr double drill_effort = 0.5;

Drill veterans_drill(const std::string& amendment = "") {
    Drill drill("friedland-3", amendment);
    drill.bot = "veteran";
    drill.effort = drill_effort;
    return drill;
}

TEST(AreaVeteran, FormsSquareAgainstCuirassiers) {
    Drill drill = veterans_drill();
    drill.put("066", {"nansouty-1", "nansouty-2", "espagne-1", "espagne-2"});
    drill.put("065", {"lvov"});
    drill.activate("cavalry-reserve");
    drill.act({"charge 066 066 065", "done"});
    EXPECT_EQ(drill.choice(), "square 065");
}

TEST(AreaVeteran, RidesIntoTheWinningPrizeOnTheLastTurn) {
    Drill drill = veterans_drill("victory.base-handicap = 9");
    drill.position.turn.number = drill.scenario.turns;
    drill.put("060", {"latour-1", "latour-2"});
    drill.put("066", {"3rd-foot"});
    drill.put("064", {"essen"});
    drill.activate("vi-corps");
    drill.play_until();
    EXPECT_TRUE(drill.position.control[french].has(drill.area("100")));
}

TEST(AreaVeteran, StormsTheWinningPrizeOnTheLastTurnAndLeavesAnEasierStep) {
    Drill drill = veterans_drill("victory.base-handicap = 8");
    drill.position.turn.number = drill.scenario.turns;
    drill.wear_down("lvov");
    drill.put("084", {"dupont", "victor"});
    drill.put("100", {"lvov"});
    drill.put("075", {"militia"});
    drill.activate("i-corps");
    drill.play_until(Verb::assault);
    EXPECT_EQ(drill.choice(), "assault 084 100");
}

TEST(AreaVeteran, TakesAHitToKeepTheWayToThePrizeThatItHasCleared) {
    Drill drill = veterans_drill();
    drill.wear_down("lvov");
    drill.put("074", {"marchand"});
    drill.put("084", {"lvov"});
    drill.put("100", {"dokhturov"});
    drill.activate("vi-corps");
    drill.act({"done", "done"});
    drill.act_with_dice("assault 074 084", std::vector(20, 6));
    drill.act({"stand"});
    ASSERT_GT(drill.position.combat.parties[Role::attacker].hits, 0);
    EXPECT_EQ(drill.choice(), "stand");
}

TEST(AreaVeteran, DoesNotTradeABrigadeOfHorseForAChanceOfAStep) {
    Drill drill = veterans_drill();
    drill.put("075", {"latour-1", "latour-2"});
    drill.put("084", {"osterman", "essen", "bagration"});
    drill.put("100", {"dokhturov"});
    drill.activate("vi-corps");
    drill.act({"done", "done"});
    EXPECT_EQ(drill.choice(), "done");
}

TEST(AreaVeteran, CutsOffARetreatBeforeItAssaults) {
    Drill drill = veterans_drill();
    drill.position.turn.number = drill.scenario.turns;
    drill.put("074", {"marchand", "ney"});
    drill.put("043", {"latour-1", "latour-2"});
    drill.put("075", {"osterman"});
    drill.put("100", {"dokhturov"});
    drill.activate("vi-corps");
    drill.play_until(Verb::assault);
    const Battle battle{drill.scenario, drill.position};
    EXPECT_TRUE(recruit::ways_out(battle, drill.area("075"), russian).empty());
    EXPECT_THAT(drill.choice(), testing::AllOf(testing::StartsWith("assault"), testing::EndsWith("075")));
}

/// The Russians have lost most of their infantry, and the French have the town.
Drill after_a_defeat() {
    Drill drill = veterans_drill();
    const Battle battle{drill.scenario, drill.position};
    for (const Piece id : battle.only(Kind::infantry, drill.scenario.pieces_of[russian]) - drill.scenario.markers)
        drill.position.counters[id].step = drill.scenario.pieces[id].track.size() * 2 / 3;
    drill.put("100", {"hussars"});
    drill.put("048", {"dupont"});
    drill.put("059", {"oudinot"});
    drill.position.control[french].add(drill.area("100"));
    drill.position.control[russian].remove(drill.area("100"));
    return drill;
}

TEST(AreaVeteran, LooksForTheFordOnceTheBridgesAreLost) {
    Drill drill = after_a_defeat();
    drill.put("091", {"essen"});
    drill.activate("right-wing");
    EXPECT_THAT(drill.play_until(), testing::Contains("search essen"));
}

TEST(AreaVeteran, BurnsABridgeBehindABeatenArmy) {
    Drill drill = after_a_defeat();
    drill.put("102", {"essen"});
    drill.activate("right-wing");
    EXPECT_THAT(drill.play_until(), testing::Contains(testing::StartsWith("burn essen")));
}

/// Its script alone is little better than the recruit, so this tests the search.
TEST(AreaVeteran, BeatsTheRecruitAtHalfEffort) {
    EXPECT_GT(test::veterans_lead("friedland-3", 4, 0.5), 1.5);
}

/// Random play for a third of the decisions leads it into positions that it would never choose.
TEST(AreaVeteran, ChoosesWhatIsOfferedAndGivesAReasonForAnyAction) {
    for (const char* id : {"friedland-1", "friedland-2", "friedland-3", "friedland-4", "friedland-5"}) {
        BotGame<Rules> game(id);
        game.bot = "veteran";
        game.effort = 0.04;
        for (game.start(1); game.to_act();) {
            const Action action = game.choice_by(game.rng.below(3) == 0 ? "random" : "veteran");
            ASSERT_TRUE(game.offered.contains(action)) << id << ": " << game.text_of(action);
            EXPECT_THAT(game.reason_for(action, game.position), testing::EndsWith(".")) << game.text_of(action);
            game.take(action);
        }
    }
}

}  // namespace
}  // namespace vedette::area::drills
