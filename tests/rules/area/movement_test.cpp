#include <gtest/gtest.h>

#include "rules/area/trial.hpp"
#include "support/owed_to.hpp"

namespace vedette::area::cases {
namespace {

/// The force has been activated, with everything in command.
Trial marching(const std::string& force, const std::string& pieces, const Options& options = {}) {
    return Trial({.options = options, .toml = std::string(all_in_command), .pieces = pieces}).act("go " + force);
}

TEST(Movement, EachArmHasItsAllowance) {
    const auto reach_along_the_north_edge = [](const std::string& force, const std::string& piece) {
        const Trial game = marching(force, "001 " + piece);
        const std::string move = "move " + piece + " ";
        int areas = 0;
        for (const char* area : {"015", "032", "046", "057", "064"})
            areas += game.refusal(move + area) == "allowed" ? 1 : 0;
        return areas;
    };
    EXPECT_EQ(reach_along_the_north_edge("vi-corps", "marchand"), 2);
    EXPECT_EQ(reach_along_the_north_edge("vi-corps", "vi-foot"), 2);
    EXPECT_EQ(reach_along_the_north_edge("i-corps", "i-heavy"), 2);
    EXPECT_EQ(reach_along_the_north_edge("vi-corps", "vi-horse"), 3);
    EXPECT_EQ(reach_along_the_north_edge("french-staff", "french-hq"), 3);
    EXPECT_EQ(reach_along_the_north_edge("vi-corps", "latour-1"), 4);
    EXPECT_EQ(reach_along_the_north_edge("vi-corps", "ney"), 4);
}

TEST(Movement, APieceMovesOnceAndAStackAtTheSlowestRate) {
    Trial game = marching("vi-corps", "001 marchand latour-1");
    EXPECT_EQ(game.choices("move-stack latour-1"), "002, 015, 016, 017, 018, 032");
    EXPECT_EQ(game.act("move-stack latour-1 015").at("015"), "latour-1 marchand");
    EXPECT_EQ(game.refusal("move latour-1 032"), "area.move");
}

TEST(Movement, OneDivisionOfAStackMayMoveTogether) {
    Trial game = marching("vi-corps", "001 marchand latour-1 latour-2");
    EXPECT_EQ(game.act("move-division latour-1 057").at("057"), "latour-1 latour-2");
}

TEST(Movement, TheHeadquartersStopsInContact) {
    const Trial game = marching("french-staff", "060 french-hq, 073 lvov");
    EXPECT_EQ(game.refusal("move french-hq 067"), "allowed");
    EXPECT_EQ(game.refusal("move french-hq 084"), "area.move");
}

TEST(Movement, ASquareStaysPutAndLeavingItCostsAPoint) {
    const Trial game = marching("vi-corps", "001 marchand ney, square 001");
    EXPECT_EQ(game.refusal("move marchand 015"), "area.square");
    EXPECT_EQ(game.after("leave-square 001").choices("move marchand"), "015, 017");
}

TEST(Movement, ARoutedUnitGoesOnlyAwayFromTheEnemy) {
    const Trial game = marching("vi-corps", "060 marchand, routed marchand, 074 lvov");
    EXPECT_EQ(game.refusal("move marchand 048"), "allowed");
    EXPECT_EQ(game.refusal("move marchand 043"), "area.rout");
}

TEST(Movement, ARoadCostsHalfAPointButNotIntoContact) {
    const Trial open = marching("vi-corps", "008 marchand");
    EXPECT_EQ(open.refusal("move marchand 067"), "allowed");
    EXPECT_EQ(open.refusal("move marchand 074"), "area.move");
    EXPECT_EQ(marching("vi-corps", "008 marchand, 073 lvov").refusal("move marchand 067"), "area.move");
    EXPECT_EQ(marching("vi-corps", "019 marchand, 073 lvov").refusal("move marchand 067"), "allowed");
}

TEST(Movement, UnitsStopInContactButLeadersRideOn) {
    EXPECT_EQ(marching("vi-corps", "060 latour-1").refusal("move latour-1 102"), "allowed");
    const Trial game = marching("vi-corps", "060 ney latour-1, 073 lvov");
    EXPECT_EQ(game.refusal("move latour-1 102"), "area.move");
    EXPECT_EQ(game.refusal("move ney 102"), "allowed");
    EXPECT_EQ(game.refusal("move latour-1 073"), "area.move");
    EXPECT_EQ(game.refusal("move ney 073"), "area.move");
    EXPECT_EQ(marching("vi-corps", "067 marchand, 073 lvov").refusal("move marchand 008"), "allowed");
}

TEST(Movement, AnEnemyBeyondTheRiverIsNotInContact) {
    EXPECT_EQ(marching("vi-corps", "081 marchand, 104 lvov").refusal("move marchand 098"), "allowed");
    Trial astray({.pieces = "081 marchand, 104 lvov"});
    EXPECT_EQ(astray.act("go vi-corps").refusal("move marchand 089"), "allowed");
}

TEST(Movement, WoodsCostTwo) {
    const Trial game = marching("vi-corps", "045 marchand latour-1");
    EXPECT_EQ(game.refusal("move marchand 056"), "allowed");
    EXPECT_EQ(game.refusal("move marchand 063"), "area.move");
    EXPECT_EQ(game.refusal("move latour-1 063"), "allowed");
    EXPECT_EQ(game.refusal("move latour-1 070"), "area.move");
}

TEST(Movement, OneAreaIsAlwaysAllowedWhateverItCosts) {
    Trial astray({.pieces = "045 marchand"});
    EXPECT_EQ(astray.act("go vi-corps").refusal("move marchand 056"), "allowed");
}

TEST(Movement, StreamsSlowTroopsAndStopGuns) {
    const Trial game = marching("vi-corps", "067 marchand latour-1 vi-foot");
    EXPECT_EQ(game.refusal("move marchand 073"), "allowed");
    EXPECT_EQ(game.refusal("move marchand 065"), "area.move");
    EXPECT_EQ(game.refusal("move vi-foot 073"), "area.terrain.edges");
    const Trial footbridge = marching("vi-corps", "074 marchand vi-foot");
    EXPECT_EQ(footbridge.refusal("move marchand 065"), "allowed");
    EXPECT_EQ(footbridge.refusal("move vi-foot 073"), "area.terrain.edges");
    EXPECT_EQ(marching("vi-corps", "048 vi-foot").refusal("move vi-foot 059"), "allowed");
}

TEST(Movement, TheRiverIsCrossedOnlyByAStandingBridge) {
    EXPECT_EQ(marching("vi-corps", "089 latour-1").refusal("move latour-1 104"), "area.terrain.edges");
    EXPECT_EQ(marching("vi-corps", "100 vi-foot, hit middle-pontoon").refusal("move vi-foot 103"), "allowed");
    const Trial burnt = marching("vi-corps",
                                 "100 latour-1, hit town-bridge, hit town-bridge, hit upper-pontoon, "
                                 "hit middle-pontoon, hit lower-pontoon");
    EXPECT_EQ(burnt.refusal("move latour-1 102"), "area.terrain.edges");
}

TEST(Movement, APieceLeavesByItsOwnArmysRoadForOnePoint) {
    Trial game = marching("vi-corps", "008 marchand, 019 bisson, 116 latour-1");
    EXPECT_EQ(game.refusal("move bisson off"), "area.move.exit");
    EXPECT_EQ(game.refusal("move latour-1 off"), "area.move.exit");
    const double margin = Rules::margin(game.scenario(), game.position());
    EXPECT_EQ(game.act("move marchand off").where("marchand"), "left");
    EXPECT_EQ(Rules::margin(game.scenario(), game.position()), margin);
}

TEST(Movement, AUnitTurnsToTheEnemyUnlessItsOwnerTurnsIt) {
    const Trial game = marching("vi-corps", "067 marchand>060, 074 lvov");
    EXPECT_EQ(game.choices("assault"), "067 074");
    const Trial turned = game.after("face marchand 043");
    EXPECT_EQ(turned.refusal("move marchand 060"), "area.move");
    EXPECT_EQ(turned.choices("assault"), "");
}

TEST(Movement, HalfOfALineGoesOneAreaEvenWhereARoadRoundIsQuicker) {
    const Trial game = marching("vi-corps", "060 marchand, extended marchand 043");
    EXPECT_EQ(game.choices("move marchand"), "061, 067");
    EXPECT_EQ(game.refusal("move marchand 077"), "area.extension");
}

TEST(Knoll, GunsComeDownAnySideOrOnlyTheEast) {
    const auto descent = [](const char* option, const std::string& area) {
        return marching("7th-division", "055 7th-foot", {{"knoll", option}}).refusal("move 7th-foot " + area);
    };
    EXPECT_EQ(descent("combat-only", "073"), "allowed");
    EXPECT_EQ(descent("ignored", "073"), "allowed");
    EXPECT_EQ(descent("no-east-slope", "073"), "area.terrain.edges");
    EXPECT_EQ(descent("no-east-slope", "082"), "allowed");
    EXPECT_TRUE(test::owed_to("friedland.area-055", descent("combat-only", "073"), descent("no-east-slope", "073")));
}

TEST(Knoll, ASlopeThatCountsCostsAPointToClimb) {
    EXPECT_EQ(marching("vi-corps", "073 marchand").refusal("move marchand 088"), "allowed");
    const Trial game = marching("vi-corps", "073 marchand", {{"knoll", "no-east-slope"}});
    EXPECT_EQ(game.refusal("move marchand 055"), "allowed");
    EXPECT_EQ(game.refusal("move marchand 088"), "area.move");
}

TEST(Knoll, ItsSlopeStopsAChargeUnlessIgnored) {
    const auto charges = [](const char* option, const std::string& from) {
        const Trial game = marching("vi-corps", from + " latour-1, 055 essen", {{"knoll", option}});
        return game.refusal("charge " + from + " " + from + " 055") == "allowed";
    };
    EXPECT_FALSE(charges("combat-only", "073"));
    EXPECT_FALSE(charges("combat-only", "082"));
    EXPECT_TRUE(charges("ignored", "073"));
    EXPECT_FALSE(charges("no-east-slope", "073"));
    EXPECT_TRUE(charges("no-east-slope", "082"));
}

TEST(Rises, AreThoseOfTheErrataAndNotThePlateau) {
    const Trial game({});
    const Map& map = game.scenario().map;
    std::string rises;
    for (const Area area : map.areas.ids()) rises += map.areas[area].rise ? map.areas[area].name + " " : "";
    EXPECT_EQ(
        rises,
        "003 004 005 006 007 008 009 010 019 020 021 022 023 025 033 034 035 036 043 050 051 052 055 079 128 135 ");
    EXPECT_EQ(map.link(game.area("103"), game.area("119"))->slope, Slope::up);
    const auto hits_on = [](const std::string& guns, const std::string& target) {
        return marching("vi-corps", guns + " vi-foot, " + target + " lvov")
            .shown_odds("bombard vi-foot " + target)
            .hits_on;
    };
    EXPECT_TRUE(test::owed_to("friedland.rises", hits_on("128", "118"), hits_on("119", "114")));
}

TEST(Stacking, AnAreaHoldsTwentyThirtyOrFortyPoints) {
    // Each is one point short of its limit.
    for (const auto& [stack, area] : {std::pair{"060 dupont nansouty-1 nansouty-3, 043", "060"},
                                      {"067 dupont lapisse nansouty-1, 043", "067"},
                                      {"008 oudinot dupont nansouty-1 nansouty-2 nansouty-3 latour-1, 019", "008"}}) {
        Trial game = marching("i-corps", std::string(stack) + " i-heavy i-foot-1 victor");
        EXPECT_EQ(game.refusal(std::string("move i-foot-1 ") + area), "friedland.22");
        game.act(std::string("move i-heavy ") + area);
        EXPECT_EQ(game.refusal(std::string("move victor ") + area), "allowed");
    }
}

TEST(Stacking, AnAreaHoldsOneLongCounterOrTwo) {
    const auto entry = [](const std::string& pieces, const std::string& area) {
        return marching("viii-corps", pieces).refusal("move dombrowski " + area);
    };
    EXPECT_EQ(entry("060 polenz, 043 dombrowski", "060"), "friedland.22");
    EXPECT_EQ(entry("060 polenz/2, 043 dombrowski", "060"), "allowed");
    EXPECT_EQ(entry("067 polenz, 043 dombrowski", "067"), "allowed");
    EXPECT_EQ(entry("067 polenz fusiliers, 043 dombrowski", "067"), "friedland.22");
    EXPECT_EQ(entry("008 polenz, 019 dombrowski", "008"), "allowed");
    EXPECT_EQ(entry("008 polenz fusiliers, 019 dombrowski", "008"), "friedland.22");
}

TEST(Stacking, Area076HoldsOneLongCounter) {
    Trial game = marching("viii-corps", "098 dombrowski, 085 dupas");
    EXPECT_EQ(game.act("move dombrowski 076").refusal("move dupas 076"), "friedland.area-076");
    // Where ordinary areas hold two, it still holds one.
    const auto second_unit = [](const std::string& toml) {
        return Trial({.toml = "stacking.1.long = 2\n" + toml, .pieces = "076 dombrowski, 085 dupas"})
            .act("go viii-corps")
            .refusal("move dupas 076");
    };
    EXPECT_EQ(second_unit(""), "friedland.area-076");
    EXPECT_EQ(second_unit("map.areas.076.stacking = 1"), "allowed");
}

TEST(Stacking, HoldsEvenInPassing) {
    EXPECT_EQ(marching("vi-corps", "067 marchand").refusal("move marchand 102"), "allowed");
    EXPECT_EQ(marching("vi-corps", "067 marchand, 084 polenz dupas").refusal("move marchand 102"), "area.move");
}

TEST(Stacking, AnAreaIsDenseFromFourteenTwentyOneOrTwentyEight) {
    const auto hit_on = [](const std::string& area, const std::string& stack) {
        const std::string guns = area == "008" ? "041" : "077";
        return marching("8th-division", guns + " 8th-foot, " + area + " " + stack)
            .shown_odds("bombard 8th-foot " + area)
            .hits_on;
    };
    EXPECT_EQ(hit_on("075", "lapisse i-heavy"), 6);
    EXPECT_EQ(hit_on("075", "dupont"), 5);
    EXPECT_EQ(hit_on("067", "dupont polenz"), 6);
    EXPECT_EQ(hit_on("067", "dupont dombrowski"), 5);
    EXPECT_EQ(hit_on("008", "dupont lapisse i-heavy"), 6);
    EXPECT_EQ(hit_on("008", "dupont lapisse i-foot-1"), 5);
}

TEST(Overstacking, Area028MustBeLegalByTheEndOfTheFirstTurn) {
    Trial game({});
    EXPECT_EQ(game.at("028"), "bisson marchand ney");
    EXPECT_EQ(game.after("go vi-corps; move bisson 053; end-phase").position().turn.number, 2);
    game.act("end-phase");
    EXPECT_EQ(game.refusal("done"), "friedland.area-028");
    EXPECT_EQ(game.choices("move bisson"), "043, 053, 061, 062, 069");
    EXPECT_EQ(game.act("move bisson 062").position().turn.number, 2);
}

TEST(Overstacking, AUnitWithNowhereToGoIsLost) {
    Trial game({.pieces = "043 dupont, 053 lapisse, 061 villatte, 062 verdier, 069 polenz", .keep = true});
    EXPECT_EQ(game.act("end-phase").choices(), "abandon bisson, abandon marchand");
    EXPECT_EQ(game.act("abandon bisson").where("bisson"), "lost");
}

TEST(Attachment, ALongUnitTakesOneBatteryOfItsOwnCorpsAndArea) {
    Trial game = marching("vi-corps", "067 marchand vi-foot vi-horse i-heavy latour-1, 060 bisson");
    EXPECT_EQ(game.choices("attach"), "vi-foot marchand, vi-horse marchand");
    EXPECT_EQ(game.act("attach vi-foot marchand").refusal("attach vi-horse marchand"), "area.attachment");
    EXPECT_EQ(marching("vi-corps", "067 marchand/4 vi-foot").choices("attach"), "vi-foot marchand");
    EXPECT_EQ(marching("viii-corps", "067 dupas/3 viii-foot").choices("attach"), "");
}

TEST(Attachment, TheBatteryMovesWithItsInfantryAndDoesNotBombard) {
    Trial game = marching("vi-corps", "067 marchand +vi-foot, 074 lvov");
    EXPECT_EQ(game.refusal("bombard vi-foot 074"), "area.attachment");
    EXPECT_EQ(game.refusal("move vi-foot 060"), "area.attachment");
    EXPECT_EQ(game.after("move marchand 048").at("048"), "marchand vi-foot");
    EXPECT_EQ(game.after("detach vi-foot").refusal("bombard vi-foot 074"), "allowed");
}

TEST(Attachment, ABatteryThatCannotFollowStaysWhereItBegan) {
    Trial game = marching("vi-corps", "067 marchand +vi-foot");
    EXPECT_TRUE(game.act("move marchand 073").cited("area.attachment"));
    EXPECT_EQ(game.where("vi-foot"), "067");
}

TEST(Attachment, ABatteryOfAnotherDivisionIsAttachedInAJointForceAndThenActsWithItsInfantry) {
    Trial game({.toml = std::string(all_in_command), .pieces = "067 titov 8th-foot, 100 essen"});
    EXPECT_EQ(game.after("go 3rd-division").choices("attach"), "");
    game.act("go right-wing; attach 8th-foot titov; end-phase");
    EXPECT_EQ(game.after("go 8th-division").refusal("move 8th-foot 060"), "area.activation");
    EXPECT_EQ(game.after("go 3rd-division; move titov 060").at("060"), "8th-foot titov");
}

}  // namespace
}  // namespace vedette::area::cases
