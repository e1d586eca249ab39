#include <gtest/gtest.h>

#include "rules/area/trial.hpp"

namespace vedette::area::cases {
namespace {

Trial ney_acts(const std::string& pieces) {
    return Trial({.toml = std::string(all_in_command), .pieces = pieces}).act("go vi-corps");
}

TEST(Shortcuts, AFirstMoveEndsThePreparationsUnlessGunsAreLaid) {
    const Trial game = ney_acts("066 marchand vi-foot vi-horse, 001 bisson, 073 lvov");
    ASSERT_TRUE(game.waits_on<Prepare>());
    const Trial moved = game.after("now move bisson 015");
    EXPECT_EQ(moved.where("bisson"), "015");
    EXPECT_EQ(moved.refusal("bombard vi-foot 073"), "area.turn");
    EXPECT_EQ(game.after("bombard vi-foot 073").refusal("march vi-corps 015"), "area.turn");
}

TEST(Shortcuts, AMarchGoesAsFarAsItCanWithTheCavalryNoFartherAhead) {
    const Trial game = ney_acts("001 marchand latour-1 ney, 116 lvov").act("march vi-corps 064");
    EXPECT_NE(game.where("marchand"), "001");
    EXPECT_NE(game.where("marchand"), "064");
    const auto to_go = [&](const char* unit) {
        return game.scenario().map.distance(game.area(game.where(unit)), game.area("064"));
    };
    EXPECT_NE(game.where("latour-1"), "001");
    EXPECT_GE(to_go("latour-1"), to_go("marchand"));
    EXPECT_EQ(game.refusal("march vi-corps 064"), "area.shortcuts");
    EXPECT_EQ(game.after("follow").where("ney"), game.where("marchand"));
    EXPECT_EQ(game.after("done").where("ney"), "001");
}

TEST(Shortcuts, AMarchKeepsTheCorpsToOneWay) {
    const Trial game = Trial({}).act("go vi-corps").act("march vi-corps 100");
    const std::string on_or_beside = "028 043 048 060 061 067 068 077";
    EXPECT_NE(game.where("bisson"), "028");
    EXPECT_NE(game.where("colbert"), "020");
    for (const char* unit : {"marchand", "bisson", "colbert", "latour-1", "vi-foot", "vi-horse"})
        EXPECT_NE(on_or_beside.find(game.where(unit)), std::string::npos) << unit << " is at " << game.where(unit);
}

TEST(Shortcuts, CavalryKeepsBehindInfantryThatHasMovedAlready) {
    const Trial game = ney_acts("001 marchand latour-1, 116 lvov").act("move marchand 015; march vi-corps 064");
    const auto to_go = [&](const char* unit) {
        return game.scenario().map.distance(game.area(game.where(unit)), game.area("064"));
    };
    EXPECT_GE(to_go("latour-1"), to_go("marchand"));
}

TEST(Shortcuts, ADivisionMarchesAlone) {
    const Trial game = ney_acts("001 marchand latour-1 latour-2, 116 lvov").act("march latour-maubourg 032");
    EXPECT_EQ(game.at("032"), "latour-1 latour-2");
    EXPECT_EQ(game.where("marchand"), "001");
}

TEST(Shortcuts, AMarchIsRefusedWhereNobodyWouldMove) {
    const Trial game = ney_acts("001 marchand, 002 dupont, 116 lvov");
    EXPECT_EQ(game.refusal("march vi-corps 001"), "area.shortcuts");
    EXPECT_EQ(game.refusal("march vi-corps off"), "area.shortcuts");
    EXPECT_EQ(game.refusal("march i-corps 032"), "area.shortcuts");
}

TEST(Shortcuts, AMarchTakesNoGunIntoContactAlone) {
    EXPECT_EQ(ney_acts("060 vi-foot, 074 lvov").refusal("march vi-corps 067"), "area.shortcuts");
    EXPECT_EQ(ney_acts("060 vi-foot marchand, 074 lvov").act("march vi-corps 067").where("vi-foot"), "067");
}

TEST(Shortcuts, TheArmyCommanderFollowsButKeepsOutOfContact) {
    Trial game({.pieces = "067 marchand ney, 060 bisson, 048 napoleon, 074 lvov"});
    EXPECT_EQ(game.act("go french-staff; follow").where("napoleon"), "060");
}

TEST(Shortcuts, AnAssaultByAllRollsWhatTheStepsWouldHave) {
    const Trial game = ney_acts("066 marchand>073 ney, 067 bisson>073, 073 lvov");
    const Trial stepwise = game.after("assault 066 073; join 067; lend ney; done: 1...");
    EXPECT_EQ(game.after("now assault-all 066 073: 1...").rolls(), stepwise.rolls());
    EXPECT_NE(game.after("assault 066 073; done: 1...").rolls(), stepwise.rolls());
    EXPECT_EQ(game.offer("assault-all 066 073").at("label"), "Assault 073 from 066 and 067, led by Ney");
}

TEST(Shortcuts, AnAssaultByAllNeverRisksTheEmperor) {
    const Trial game = ney_acts("066 marchand>073 napoleon, 073 lvov");
    EXPECT_EQ(game.offer("assault-all 066 073").at("label"), "Assault 073 from 066");
}

TEST(Delegation, OnlyOnesOwnSurvivingTroopsAreHandedOver) {
    const Trial game = ney_acts("001 marchand, 116 lvov");
    EXPECT_EQ(game.refusal("delegate vi-corps 100 attack"), "allowed");
    EXPECT_EQ(game.refusal("delegate vi-corps off withdraw"), "area.delegation");
    EXPECT_EQ(game.refusal("delegate army-reserve 100 hold"), "area.delegation");
    EXPECT_EQ(game.refusal("recall vi-corps"), "area.delegation");
    EXPECT_EQ(game.refusal("overrule marchand"), "area.delegation");
}

TEST(Delegation, AUnitIsOverruledAndGivenBack) {
    Trial game = ney_acts("001 marchand, 002 bisson, 116 lvov").act("delegate vi-corps 100 attack");
    EXPECT_EQ(game.refusal("release marchand"), "area.delegation");
    game.act("overrule marchand");
    EXPECT_EQ(game.refusal("overrule marchand"), "area.delegation");
    const Trial marched = game.after("march vi-corps 015");
    EXPECT_EQ(marched.at("015"), "marchand");
    EXPECT_EQ(game.after("release marchand").refusal("march vi-corps 015"), "area.shortcuts");
    EXPECT_EQ(game.after("recall vi-corps").refusal("overrule bisson"), "area.delegation");
}

}  // namespace
}  // namespace vedette::area::cases
