#include <gmock/gmock.h>

#include "rules/area/battle.hpp"
#include "rules/area/trial.hpp"
#include "support/owed_to.hpp"

namespace vedette::area::cases {
namespace {

/// Scenario 2 at 05:00, when Nansouty is due at 004 and the Right Wing at 116.
Trial five_o_clock(const std::string& pieces = "") {
    return Trial({.scenario = "friedland-2", .turn = 3, .pieces = pieces, .keep = true});
}

TEST(Reinforcements, WaitFromTheirHourUntilTheyAreBroughtOn) {
    Trial game({.scenario = "friedland-2", .turn = 2});
    EXPECT_EQ(game.where("nansouty-1"), "absent");
    EXPECT_TRUE(game.act("end-phase").cited("area.reinforcements"));
    EXPECT_EQ(game.where("nansouty-1"), "waiting");
    game.act("go nansouty; end; end-phase; go nansouty; move nansouty-1 005");
    EXPECT_EQ(game.where("nansouty-1"), "005");
    EXPECT_EQ(game.where("nansouty-2"), "waiting");
}

TEST(Reinforcements, PayTheRoadCostForTheFirstAreaAndAreInCommand) {
    const Trial game = five_o_clock().act("go 3rd-division");
    EXPECT_TRUE(game.in_command("titov"));
    EXPECT_EQ(game.refusal("move titov 116"), "allowed");
    EXPECT_EQ(game.refusal("move titov 115"), "allowed");
    const Trial clear_road = five_o_clock("121 lvov, 113 osterman").act("go 3rd-division");
    EXPECT_EQ(clear_road.refusal("move titov 109"), "allowed");
    EXPECT_EQ(clear_road.refusal("move titov 102"), "area.move");
}

TEST(Reinforcements, NeedRoomInTheirEntryArea) {
    EXPECT_EQ(five_o_clock("116 lvov osterman").act("go 3rd-division").choices("move titov"), "");
}

TEST(Reinforcements, MayAssaultButNotChargeAsTheyEnter) {
    Trial game = five_o_clock("005 raevsky").act("go nansouty");
    EXPECT_EQ(game.choices("charge"), "");
    EXPECT_EQ(game.act("move nansouty-1 004").choices("assault"), "004 005");
}

TEST(BlockedEntry, TheFrenchWaitUntilItIsOpen) {
    Trial game = five_o_clock("004 raevsky");
    EXPECT_EQ(game.choices(), "shift 004 012, shift 004 014, wait");
    EXPECT_EQ(game.refusal("shift 004 005"), "friedland.blocked-entry");
    game.act("wait");
    EXPECT_EQ(game.after("go nansouty").refusal("move nansouty-1 005"), "friedland.blocked-entry");
    EXPECT_EQ(game.after("end-phase").choices("shift"), "004 012, 004 014");
    EXPECT_EQ(game.put("075 raevsky").after("go nansouty").refusal("move nansouty-1 005"), "allowed");
}

TEST(BlockedEntry, OrShiftOneAreaAndComeAnHourLate) {
    Trial game = five_o_clock("004 raevsky").act("shift 004 012");
    EXPECT_EQ(game.after("roll french: 3").refusal("activate nansouty"), "area.activation.by-division");
    game.act("end-phase; wait; go nansouty; move nansouty-1 012");
    EXPECT_EQ(game.where("nansouty-1"), "012");
}

TEST(BlockedEntry, TheRussiansShiftAtOnceToAnyFreeEdge) {
    EXPECT_EQ(five_o_clock().act("go 3rd-division").choices("shift"), "");
    Trial game = five_o_clock("116 hussars, 113 mallutin");
    EXPECT_EQ(game.to_act(), "dice");
    game.act("go 3rd-division");
    EXPECT_EQ(game.refusal("shift 116 115"), "friedland.blocked-entry");
    game.act("shift 116 131");
    // The first area now costs a whole point, which leaves two areas of road.
    EXPECT_EQ(game.refusal("move titov 121"), "allowed");
    EXPECT_EQ(game.refusal("move titov 119"), "area.move");
}

TEST(ScenarioFive, ThePolishGunsComeAtSevenAndNotWithTheirDivision) {
    const Trial seven({.scenario = "friedland-5", .turn = 5});
    EXPECT_EQ(seven.where("polish-foot"), "waiting");
    EXPECT_EQ(seven.where("dombrowski"), "absent");
    const Trial ten({.scenario = "friedland-5", .turn = 8});
    EXPECT_EQ(ten.where("dombrowski"), "waiting");
    EXPECT_TRUE(Battle({ten.scenario(), ten.position()}).only(Kind::artillery, ten.position().waiting).empty());
}

TEST(ScenarioFive, ALeaderWhomTheSetUpLeavesOutStartsWithAnyOfHisUnits) {
    Trial game = Trial::opening({.scenario = "friedland-5", .toml = "army.russian.set-up.084 = 'advance-guard'"});
    EXPECT_EQ(game.choices("place bagration"), "074, 075, 084, 100, 109, 114");
    EXPECT_EQ(game.refusal("done"), "area.set-up");
    EXPECT_EQ(game.act("place bagration 109").where("bagration"), "109");
    const auto places = [](const char* scenario, const std::string& more = "") {
        return Trial::opening({.scenario = scenario, .toml = "army.russian.set-up.084 = 'advance-guard'\n" + more})
            .choices("place");
    };
    EXPECT_TRUE(test::owed_to("friedland.27.52", places("friedland-5"), places("friedland-2")));
    EXPECT_EQ(places("friedland-2", "army.russian.owner-places = 'bagration'"), places("friedland-5"));
    EXPECT_EQ(Trial::opening({.scenario = "friedland-5"}).choices("place"), "");
}

TEST(ScenarioFive, ExtendedLinesNeedNotCloseAtNoon) {
    Trial game({.scenario = "friedland-5", .turn = 9, .pieces = "extended conroux 058", .keep = true});
    game.act("end-phase; go reserve-corps");
    EXPECT_EQ(game.refusal("extend coehorn 049"), "allowed");
    EXPECT_EQ(game.act("end; end-phase").where("conroux"), "059+058");
    const auto at_noon = [](const std::string& toml) {
        return Trial(
                   {.scenario = "friedland-5", .toml = toml, .turn = 9, .pieces = "extended conroux 058", .keep = true})
            .act("end-phase")
            .where("conroux");
    };
    const std::string closed = at_noon("army.french.lines-close-at = '12:00'");
    EXPECT_EQ(closed, "059");
    EXPECT_TRUE(test::owed_to("friedland.27.55-extended", at_noon(""), closed));
}

TEST(ScenarioThree, TheCavalryOfTheRightStartsIn086) {
    const Trial game({});
    EXPECT_EQ(game.at("086"), "uvarov uvarov-1 uvarov-2 uvarov-3 uvarov-4 uvarov-5");
    EXPECT_EQ(game.at("088"), "8th-foot 8th-heavy essen");
    EXPECT_TRUE(test::owed_to(
        "friedland.27.32", game.where("uvarov-1"),
        Trial({.toml = "army.russian.set-up = { 086 = '', 088 = '8th-division uvarov-1' }"}).where("uvarov-1")));
}

TEST(Recovery, RestoresAStepOnADieOfTheUnitsMoraleOrLess) {
    const Trial game = Trial({.pieces = "019 ney marchand/2, 008 bisson/2, 067 lvov"}).act("end-phase");
    EXPECT_EQ(game.after("recover marchand: 5").where("marchand"), "019/2");
    const Trial recovered = game.after("recover marchand: 4");
    EXPECT_EQ(recovered.where("marchand"), "019/1");
    EXPECT_TRUE(recovered.cited("area.recovery"));
    EXPECT_EQ(recovered.position().turn.number, 2);  // Bisson had no try.
    EXPECT_EQ(Rules::margin(game.scenario(), recovered.position()) - Rules::margin(game.scenario(), game.position()),
              0.5);
}

TEST(Recovery, NeedsARestedUnitWellBackNearItsLeaderWithRoomToGrow) {
    const auto candidates = [](const std::string& pieces, const std::string& script = "") {
        return Trial({.toml = std::string(all_in_command), .pieces = pieces})
            .act(script + "; end-phase")
            .choices("recover");
    };
    EXPECT_EQ(candidates("004 ney, 019 marchand/2, 067 lvov"), "marchand");
    EXPECT_EQ(candidates("004 ney, 019 marchand/1, 067 lvov"), "");
    EXPECT_EQ(candidates("004 ney, 019 marchand/2, 060 lvov"), "");
    EXPECT_EQ(candidates("004 ney, 048 marchand/2, 100 lvov"), "");
    EXPECT_EQ(candidates("004 ney, 019 marchand/2, 067 lvov", "go vi-corps; move marchand 008"), "");
    EXPECT_EQ(candidates("004 ney, 019 marchand/2, extended marchand 008, 067 lvov"), "");
    EXPECT_EQ(candidates("004 mortier, 003 dupas/3"), "dupas");
    EXPECT_EQ(candidates("004 mortier, 003 dupas/3 polenz"), "");
}

TEST(Recovery, IsNotForAUnitThatFailsToRally) {
    const Trial game({.pieces = "019 ney marchand/2, routed marchand, 100 lvov"});
    EXPECT_EQ(game.after("end-phase: 6").choices("recover"), "");
    EXPECT_EQ(game.after("end-phase: 1").choices("recover"), "marchand");
}

TEST(Recovery, ComesOnceInAGame) {
    Trial game({.pieces = "019 ney marchand/3, 100 lvov"});
    EXPECT_EQ(game.after("end-phase; recover marchand: 6; end-phase").choices("recover"), "marchand");
    EXPECT_EQ(game.after("end-phase; recover marchand: 1; end-phase").choices("recover"), "");
}

TEST(BlockedEntry, NobodyShiftsOverTheRiverOrToTheEnemysRoad) {
    EXPECT_EQ(five_o_clock("116 hussars").act("go 3rd-division").choices("shift 116"),
              "104, 106, 107, 123, 124, 131, 132, 133, 134, 136, 137, 138, 139, 140");
    const Trial riverside({.scenario = "friedland-2",
                           .toml = "army.french.reinforcements.'03:00'.089 = 'espagne'",
                           .pieces = "089 raevsky",
                           .keep = true});
    EXPECT_EQ(riverside.choices("shift 089"), "081");
    Trial shared_bank({.scenario = "friedland-2",
                       .toml = "army.french.exits = '004 131'",
                       .turn = 3,
                       .pieces = "116 hussars",
                       .keep = true});
    EXPECT_EQ(shared_bank.act("go 3rd-division").refusal("shift 116 131"), "friedland.blocked-entry");
}

TEST(BlockedEntry, ItsOwnerIsToldWhatKeepsHisTroopsOut) {
    using testing::HasSubstr;
    EXPECT_THAT(five_o_clock("116 hussars").log(), HasSubstr(": the enemy holds 116."));
    EXPECT_THAT(five_o_clock("116 hussars").act("go 3rd-division").log(), HasSubstr("The Russians cannot bring on"));
    EXPECT_THAT(five_o_clock("116 lvov osterman").act("go 3rd-division").log(), HasSubstr(": 116 has no room."));
    EXPECT_THAT(five_o_clock().act("go 3rd-division").log(), testing::Not(HasSubstr("cannot")));
}

}  // namespace
}  // namespace vedette::area::cases
