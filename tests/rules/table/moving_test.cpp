#include <gtest/gtest.h>

#include "rules/table/trial.hpp"
#include "support/owed_to.hpp"

namespace vedette::table::cases {
namespace {

/// The rule that forbids an order to those pieces, or "allowed".
std::string ruling(const std::string& pieces, const std::string& order) {
    return Trial({.pieces = pieces}).refusal(order);
}

/// That it goes so far straight ahead, and not a tenth of an inch more.
void expect_rate(const std::string& unit, const std::string& formation, const std::string& pace, double inches) {
    const Trial trial({.pieces = unit + " 60 40 0 " + formation});
    const auto going = [&](double far) {
        return trial.refusal("move " + unit + " 60 " + std::to_string(40 - far) + " 0 " + formation + " " + pace);
    };
    EXPECT_EQ(going(inches), "allowed") << unit << ' ' << formation;
    EXPECT_EQ(going(inches + 0.1), "table.move") << unit << ' ' << formation;
}

TEST(Moving, EachArmHasItsRatesAndDoublesHalfAsFarAgain) {
    struct Row {
        const char* unit;
        const char* formation;
        double inches;
    };
    for (const Row& row : std::initializer_list<Row>{{"line-45", "line", 6},
                                                     {"line-45", "column", 8},
                                                     {"line-45", "route", 12},
                                                     {"light-27", "skirmish", 8},
                                                     {"carabiniers", "line", 12},
                                                     {"walther-drag", "column", 12},
                                                     {"milhaud-chass", "line", 16},
                                                     {"carabiniers", "route", 18},
                                                     {"rivaud-guns", "limbered", 10},
                                                     {"kellermann-guns", "limbered", 16}}) {
        expect_rate(row.unit, row.formation, "normal", row.inches);
        expect_rate(row.unit, row.formation, "double", row.inches * 1.5);
    }
    expect_rate("line-45", "square", "normal", 2);
    expect_rate("rivaud-guns", "unlimbered", "normal", 2);
}

TEST(Moving, SidewaysCostsDoubleAndAWheelItsArc) {
    const Trial line({.pieces = "line-45 60 40 0 line, light-27 60 20 0 skirmish"});
    EXPECT_EQ(line.refusal("move line-45 64.2 35.8 0 line normal"), "allowed");
    EXPECT_EQ(line.refusal("move line-45 63 40 0 line normal"), "allowed");
    EXPECT_EQ(line.refusal("move line-45 63.2 40 0 line normal"), "table.move");
    EXPECT_EQ(line.refusal("move light-27 68 20 0 skirmish normal"), "allowed");
    // Half of a 9-inch front turns through 6 inches at 76 degrees.
    EXPECT_EQ(line.refusal("move line-45 60 40 76 line normal"), "allowed");
    EXPECT_EQ(line.refusal("move line-45 60 40 78 line normal"), "table.move");
}

TEST(Moving, ARefusalGivesTheMeasuredDistance) {
    const Trial trial({.pieces = "line-45 60 40 0 line, line-54 80 40 0 line, kursk 80 34 180 line"});
    const Refusal far = trial.why_not("move line-45 60 32.5 0 line normal");
    EXPECT_NEAR(far.inches[0], 7.5, 0.01);
    EXPECT_NEAR(far.inches[1], 6, 0.01);
    EXPECT_NEAR(trial.why_not("move line-54 80 35.5 0 line normal").inches[0], 1.5, 0.01);
}

TEST(Moving, PointsMustBeFiniteAndOnTheTable) {
    const Trial trial({.pieces = "line-45 60 3 0 line, bernadotte 60 9"});
    for (const std::string number : {"nan", "inf", "-inf", "1e999", "1e30", "6o"}) {
        EXPECT_FALSE(action_from(trial.scenario(), "move line-45 " + number + " 1 0 line normal")) << number;
        EXPECT_FALSE(action_from(trial.scenario(), "move line-45 60 1 " + number + " line normal")) << number;
    }
    EXPECT_EQ(trial.refusal("move line-45 60 0 0 line normal"), "allowed");
    for (const char* order : {"move line-45 60 -0.1 0 line normal", "order rivaud 361 20 0 line advance",
                              "post bernadotte 60 181", "march -1 20 line-45", "exit line-45"}) {
        EXPECT_EQ(trial.refusal(order), "table.move.edge") << order;
    }
}

TEST(Formations, AChangeTakesHalfTheMoveOrAllOfARawUnits) {
    EXPECT_EQ(ruling("line-45 60 40 0 column", "move line-45 60 36 0 line normal"), "allowed");
    EXPECT_EQ(ruling("line-45 60 40 0 column", "move line-45 60 35.8 0 line normal"), "table.move");
    EXPECT_EQ(ruling("guard-guns 60 40 0 limbered", "move guard-guns 60 28 0 unlimbered normal"), "allowed");
    EXPECT_EQ(ruling("rivaud-guns 60 40 0 limbered", "move rivaud-guns 60 34.8 0 unlimbered normal"), "table.move");
    const Trial raw({.pieces = "jurczik-1 60 40 0 column", .first = allies});
    EXPECT_EQ(raw.refusal("move jurczik-1 60 40 0 line normal"), "allowed");
    EXPECT_EQ(raw.refusal("move jurczik-1 60 39.5 0 line normal"), "table.move");
}

TEST(Formations, OnlySomeAreOpenToAUnit) {
    EXPECT_EQ(ruling("line-45 60 40 0 line", "move line-45 60 40 0 skirmish normal"), "table.formations");
    EXPECT_EQ(ruling("light-27 60 40 0 line", "move light-27 60 40 0 skirmish normal"), "allowed");
    EXPECT_EQ(ruling("carabiniers 60 40 0 line", "move carabiniers 60 40 0 square normal"), "table.formations");
    EXPECT_EQ(ruling("line-45 60 40 0 line unformed", "move line-45 60 40 0 square normal"), "table.unformed");
}

TEST(Formations, ANewFootprintShiftsUpToTwoInchesToFit) {
    const Trial trial = Trial({.pieces = "line-45 60 40 0 column, line-54 65 40 0 column"})
                            .act("move line-45 60 40 0 line normal; done");
    EXPECT_EQ(trial.state("line-45"), "line 36");
    const double shift = distance(trial.battle().pose(trial.unit("line-45")).at, {60, 40});
    EXPECT_GT(shift, 0.9);
    EXPECT_LE(shift, 2);
    EXPECT_EQ(ruling("line-45 60 40 0 column, line-54 63.1 37 0 route, line-8-1 56.9 37 0 route",
                     "move line-45 60 40 0 line normal"),
              "table.move.interpenetration");
}

TEST(Doubling, IsNotForTwoTurnsRunningNorWithAChangeOfFormation) {
    Trial trial({.pieces = "line-45 60 50 0 column"});
    EXPECT_EQ(trial.refusal("move line-45 60 48 0 line double"), "table.move.doubling");
    trial.act("move line-45 60 38 0 column double; end; roll: 6 1; first");
    EXPECT_EQ(trial.refusal("move line-45 60 26 0 column double"), "table.move.doubling");
    trial.act("end; roll: 6 1; first");
    EXPECT_EQ(trial.refusal("move line-45 60 26 0 column double"), "allowed");
    EXPECT_EQ(ruling("line-45 60 40 0 square", "move line-45 60 39 0 square double"), "table.move.doubling");
    EXPECT_EQ(ruling("line-45 60 40 0 line unformed", "move line-45 60 39 0 line double"), "table.unformed");
}

TEST(Doubling, ForfeitsTheTurnsFire) {
    const Trial trial({.pieces = "line-45 60 40 0 line, kursk 60 30 180 route"});
    EXPECT_EQ(trial.after("move line-45 60 35 0 line normal; end: 1...").events<Fired>().size(), 1);
    EXPECT_EQ(trial.after("move line-45 60 35 0 line double; end: 1...").events<Fired>().size(), 0);
}

TEST(Moving, KeepsTwoInchesFromTheEnemy) {
    const std::string apart = "line-45 60 40 0 line, kursk 60 34 180 line";
    EXPECT_EQ(ruling(apart, "move line-45 60 36 0 line normal"), "allowed");
    EXPECT_EQ(ruling(apart, "move line-45 60 35.9 0 line normal"), "table.move.enemy");
    const std::string close = "line-45 60 35 0 line, kursk 60 34 180 line";
    EXPECT_EQ(ruling(close, "move line-45 60 35.5 0 line normal"), "allowed");
    EXPECT_EQ(ruling(close, "move line-45 60 34.5 0 line normal"), "table.move.enemy");
}

TEST(Moving, AnEnemyJustBehindAnEmptyVillageDoesNotKeepItShut) {
    EXPECT_EQ(ruling("line-45 91 98 0 column, kursk 91 90.5 180 column", "move line-45 91 94 0 garrison normal"),
              "allowed");
    EXPECT_NE(ruling("line-45 91 100 0 column, kursk blasowitz", "move line-45 91 94 0 garrison normal"), "allowed");
}

TEST(Moving, AFormedColumnPassesThroughFormedFriends) {
    const std::string through = "move line-45 60 32 0 column normal; done";
    const Trial formed({.pieces = "line-45 60 40 0 column, line-54 60 37 0 line"});
    EXPECT_EQ(formed.refusal("move line-45 60 36 0 column normal"), "table.move.interpenetration");
    EXPECT_EQ(formed.after(through).where("line-45"), "60 32 0");
    EXPECT_TRUE(formed.after(through).position().unformed.empty());
    EXPECT_EQ(Trial({.pieces = "line-45 60 40 0 column, line-54 60 37 0 line unformed"}).act(through).state("line-45"),
              "column 36 unformed");
}

TEST(Moving, ThroughFriendsOtherwiseUnformsBothUnlessOneIsSkirmishersOrGuns) {
    const Trial lines =
        Trial({.pieces = "line-45 60 40 0 line, line-54 60 38 0 line"}).act("move line-45 60 35 0 line normal; done");
    EXPECT_EQ(lines.state("line-45"), "line 36 unformed");
    EXPECT_EQ(lines.state("line-54"), "line 36 unformed");
    const std::string through = "move line-45 60 32 0 column normal; done";
    for (const std::string loose : {"light-27 60 37 0 skirmish", "rivaud-guns 60 36 0 unlimbered"}) {
        const Trial trial = Trial({.pieces = "line-45 60 40 0 column, " + loose}).act(through);
        EXPECT_EQ(trial.where("line-45"), "60 32 0");
        EXPECT_TRUE(trial.position().unformed.empty());
    }
}

TEST(Terrain, SteepHillsAndVillagesSlowInfantryAndBarCavalry) {
    EXPECT_EQ(ruling("line-45 56 143 0 column", "move line-45 56 139 0 column normal"), "allowed");
    EXPECT_EQ(ruling("line-45 56 143 0 column", "move line-45 56 138.8 0 column normal"), "table.terrain");
    EXPECT_EQ(ruling("line-45 56 143 0 column", "move line-45 56 140 0 column double"), "table.terrain");
    EXPECT_EQ(ruling("carabiniers 56 143 0 column", "move carabiniers 56 140 0 column normal"), "table.terrain");
    EXPECT_EQ(ruling("milhaud-chass 50 79 0 line", "move milhaud-chass 50 77 0 line normal"), "table.terrain");
    // Along the valley road, through Kobelnitz.
    EXPECT_EQ(ruling("carabiniers 175 135 90 route", "move carabiniers 188 135 90 route normal"), "allowed");
    EXPECT_EQ(ruling("carabiniers 175 137 90 route", "move carabiniers 188 137 90 route normal"), "table.terrain");
}

TEST(Terrain, ABrookCostsTwoInches) {
    EXPECT_EQ(ruling("line-45 80 122 0 column", "move line-45 80 116 0 column normal"), "allowed");
    EXPECT_EQ(ruling("line-45 80 122 0 column", "move line-45 80 115.8 0 column normal"), "table.move");
}

TEST(Garrisons, AnAreaHoldsOneBattalionWhichFormsUpOutsideToLeave) {
    Trial trial({.pieces = "line-45 48 80 0 column, line-54 48 70 180 column"});
    EXPECT_EQ(trial.refusal("move line-45 48 77 0 column normal"), "table.terrain.garrison");
    EXPECT_EQ(trial.refusal("move line-45 60 80 0 garrison normal"), "table.terrain.garrison");
    trial.act("move line-45 48 75 0 garrison normal");
    EXPECT_EQ(trial.refusal("move line-54 48 75 0 garrison normal"), "table.move.interpenetration");
    trial.act("end; roll: 6 1; first");
    EXPECT_EQ(trial.state("line-45"), "garrison 36");
    EXPECT_EQ(trial.after("move line-45 55 75 90 column normal; done").state("line-45"), "column 36");
    EXPECT_EQ(trial.refusal("move line-45 60 75 90 column normal"), "table.move");
}

TEST(Goldbach, HalvesTheMoveAndUnforms) {
    const Trial trial({.pieces = "line-45 165 131 0 column, carabiniers 175 131 0 line"});
    EXPECT_EQ(trial.refusal("move line-45 165 126.8 0 column normal"), "table.terrain");
    EXPECT_EQ(trial.refusal("move carabiniers 175 124.8 0 line normal"), "table.terrain");
    EXPECT_EQ(trial.refusal("move line-45 165 128 0 column double"), "austerlitz.4");
    const Trial across =
        trial.after("move line-45 165 127 0 column normal; move carabiniers 175 125 0 line normal; done");
    EXPECT_EQ(across.state("line-45"), "column 36 unformed");
    EXPECT_EQ(across.state("carabiniers"), "line 24 unformed");
    EXPECT_EQ(ruling("rivaud-guns 165 129 0 limbered", "move rivaud-guns 165 129 0 unlimbered normal"), "austerlitz.4");
}

TEST(Goldbach, NobodyReformsInIt) {
    const Trial trial =
        Trial({.pieces = "line-45 165 129 0 column unformed, line-54 175 125 0 column unformed"}).act("end");
    EXPECT_EQ(trial.state("line-45"), "column 36 unformed");
    EXPECT_EQ(trial.state("line-54"), "column 36");
}

TEST(Goldbach, InfantryChargesAcrossButNotCavalry) {
    const Trial trial({.pieces = "line-45 162 131 0 column, carabiniers 170 131 0 line, kursk 165 127 180 line"});
    EXPECT_EQ(trial.refusal("charge line-45 kursk"), "allowed");
    EXPECT_EQ(trial.refusal("charge carabiniers kursk"), "austerlitz.4");
}

TEST(Goldbach, ABridgeHelpsOnlyUnderTheOption) {
    const auto at_the_bridge = [](const char* setting) {
        return Trial({.pieces = "line-45 151.08 131 15 route", .options = {{"goldbach-bridges", setting}}});
    };
    const std::string far = "move line-45 153.9 120.6 15 route normal";
    EXPECT_EQ(at_the_bridge("off").refusal(far), "table.terrain");
    EXPECT_EQ(at_the_bridge("off").act("move line-45 152.4 126.1 15 route normal; done").state("line-45"),
              "route 36 unformed");
    EXPECT_EQ(at_the_bridge("on").act(far + "; done").state("line-45"), "route 36");
}

TEST(Ponds, CostADieOfMenAndATestButNoSpeed) {
    Trial trial({.pieces = "line-45 280 110 0 column, kursk 280 101 180 route"});
    EXPECT_EQ(trial.refusal("charge line-45 kursk"), "austerlitz.5-ice");
    trial = Trial({.pieces = "line-45 280 110 0 column"});
    EXPECT_EQ(trial.refusal("move line-45 280 102 0 column double"), "austerlitz.5-ice");
    trial.act("move line-45 280 102 0 column normal; end: 2 6 6 6");
    EXPECT_EQ(trial.state("line-45"), "column 34 unformed");
    EXPECT_EQ(trial.events<MoraleTested>().size(), 1);
    EXPECT_EQ(trial.act("roll: 6 1; first; end: 5 6 6 6").state("line-45"), "column 29 unformed");
}

TEST(Ponds, SoftenTheResultUnlessItHasOtherLosses) {
    const auto result = [](const std::string& others, const std::string& dice) {
        return Trial({.pieces = "line-45 280 90 0 column" + others})
            .act("end: " + dice)
            .events<MoraleTested>()
            .at(0)
            .result;
    };
    // One man is lost, and being unformed takes 2 from the three dice.
    EXPECT_EQ(result("", "1 3 3 3"), Nerve::halt);
    EXPECT_EQ(result("", "1 2 2 2"), Nerve::halt);
    EXPECT_EQ(result("", "1 1 1 1"), Nerve::retreat);
    const std::string guns = ", lowis-guns 280 50 180 unlimbered";
    EXPECT_EQ(result(guns, "1 1 1 1 2 2 2"), Nerve::halt);
    EXPECT_EQ(result(guns, "6 1 1 1 3 3 2"), Nerve::retreat);
    EXPECT_EQ(result(guns, "6 1 1 1 1 1 1"), Nerve::rout);
    EXPECT_TRUE(test::owed_to("austerlitz.5-morale", result("", "1 1 1 1"), result(guns, "6 1 1 1 1 1 1")));
}

}  // namespace
}  // namespace vedette::table::cases
