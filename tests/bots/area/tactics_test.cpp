#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bots/area/drill.hpp"

namespace vedette::area::drills {
namespace {

using testing::Contains;
using testing::Not;
using testing::StartsWith;

TEST(AreaRecruit, RidesIntoAnEmptyPrize) {
    Drill drill("friedland-3");
    drill.put("060", {"latour-1", "latour-2"});
    drill.put("064", {"essen"});
    drill.activate("vi-corps");
    EXPECT_THAT(drill.play_until(), Contains("move-stack latour-1 100"));
}

TEST(AreaRecruit, GarrisonsAThreatenedPrizeWithTheNearestInfantry) {
    Drill drill("friedland-3");
    drill.put("084", {"osterman"});
    drill.put("077", {"markov"});
    drill.put("048", {"dupont", "latour-1"});
    drill.put("059", {"oudinot"});
    drill.activate("left-wing");
    drill.play_until();
    EXPECT_EQ(drill.where("osterman"), "100");
    EXPECT_NE(drill.where("markov"), "100");
}

TEST(AreaRecruit, AssaultsFromTwoAreasAndLendsItsLeader) {
    Drill drill("friedland-3");
    drill.put("066", {"marchand", "ney"});
    drill.put("058", {"bisson"});
    drill.put("065", {"dokhturov"});
    drill.position.control[french].add(drill.area("100"));
    drill.activate("vi-corps");
    drill.play_until(Verb::assault);
    drill.act({drill.choice()});
    drill.play_until(Verb::done);
    const Party& attack = drill.position.combat.parties[Role::attacker];
    EXPECT_EQ(attack.units, (Pieces{drill.piece("marchand"), drill.piece("bisson")}));
    EXPECT_EQ(attack.leader, drill.piece("ney"));
}

TEST(AreaRecruit, DoesNotThrowASquadronAtADivision) {
    Drill drill("friedland-3");
    drill.put("066", {"latour-1"});
    drill.put("065", {"dokhturov"});
    drill.activate("vi-corps");
    const auto actions = drill.play_until();
    EXPECT_THAT(actions, Not(Contains(StartsWith("assault"))));
    EXPECT_THAT(actions, Not(Contains(StartsWith("charge"))));
}

TEST(AreaRecruit, ChargesGunsThatHaveNoEscort) {
    Drill drill("friedland-3");
    drill.put("059", {"nansouty-1", "nansouty-2", "nansouty-3"});
    drill.put("073", {"3rd-foot"});
    drill.activate("cavalry-reserve");
    EXPECT_THAT(drill.choice(), StartsWith("charge"));
}

TEST(AreaRecruit, FiresItsGunsTogetherAtTheDenserTarget) {
    Drill drill("friedland-3");
    drill.put("073", {"3rd-heavy", "3rd-foot", "titov"});
    drill.put("066", {"oudinot", "verdier"});
    drill.put("065", {"dupas"});
    drill.activate("right-wing");
    const Action action = action_from(drill.scenario, drill.choice()).value();
    EXPECT_EQ(action.verb, Verb::bombard_all);
    EXPECT_EQ(action.to, drill.area("066"));
}

TEST(AreaRecruit, FormsSquareAgainstHeavyCavalry) {
    Drill drill("friedland-3");
    drill.put("066", {"nansouty-1", "nansouty-2", "nansouty-3"});
    drill.put("065", {"lvov"});
    drill.activate("cavalry-reserve");
    drill.act(
        {to_text(drill.scenario,
                 {.verb = Verb::charge, .to = drill.area("065"), .from = drill.area("066"), .via = drill.area("066")}),
         "done"});
    EXPECT_EQ(drill.choice(), "square 065");
}

/// Marchand assaults Lvov, and scores two hits for none.
std::string answer_to_two_hits(std::string_view from, std::string_view target) {
    Drill drill("friedland-3");
    drill.put(from, {"marchand"});
    drill.put(target, {"lvov"});
    drill.activate("vi-corps");
    drill.act({"done", "done"});
    std::vector<int> dice(20, 1);
    dice[0] = dice[1] = 6;
    drill.act_with_dice(drill.text_of({.verb = Verb::assault, .to = drill.area(target), .from = drill.area(from)}),
                        dice);
    return drill.choice();
}

TEST(AreaRecruit, FallsBackInTheOpenButStandsInAPrize) {
    EXPECT_EQ(answer_to_two_hits("066", "065"), "fall-back");
    EXPECT_EQ(answer_to_two_hits("084", "100"), "stand");
}

TEST(AreaRecruit, TakesASuddenDeathLeaderOutOfHarmsWay) {
    Drill drill("friedland-3");
    drill.put("066", {"napoleon", "marchand", "ney"});
    drill.put("065", {"dokhturov"});
    drill.activate("french-staff");
    drill.play_until();
    EXPECT_GE(drill.scenario.map.distance(drill.area(drill.where("napoleon")), drill.area("065")), 4);
}

TEST(AreaRecruit, BringsABeatenArmyBackToItsBridges) {
    Drill drill("friedland-3");
    const Battle battle{drill.scenario, drill.position};
    for (const Piece id : battle.only(Kind::infantry, drill.scenario.pieces_of[russian]) - drill.scenario.markers) {
        drill.position.counters[id].step = drill.scenario.pieces[id].track.size() * 2 / 3;
    }
    drill.put("100", {"titov"});
    drill.put("077", {"osterman"});
    drill.put("048", {"dupont"});
    drill.put("059", {"oudinot"});
    drill.activate("left-wing");
    drill.play_until();
    EXPECT_LE(drill.scenario.map.distance(drill.area(drill.where("osterman")), drill.area("100")), 1);
}

TEST(AreaRecruit, LeavesForbiddenGroundBeforeTheEnd) {
    Drill drill("friedland-3", "victory.forbidden.french = 'bank:102'");
    drill.position.turn.number = drill.scenario.turns;
    drill.position.control[french].add(drill.area("100"));
    drill.put("100", {"dupont"});
    drill.put("114", {"latour-1"});
    drill.put("135", {"14th-foot"});
    drill.activate("vi-corps");
    drill.play_until();
    EXPECT_FALSE(drill.position.occupied[french].meets(drill.scenario.map.areas[drill.area("102")].bank));
}

}  // namespace
}  // namespace vedette::area::drills
