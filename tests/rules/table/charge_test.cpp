#include <gtest/gtest.h>

#include "rules/table/trial.hpp"

// A charge's dice are the target's test, then its reaction and fire, then each charger's closing test.
namespace vedette::table::cases::charge_test {
namespace {

std::string name_in(const std::string& entry) {
    return entry.substr(0, entry.find(' '));
}

std::string may_charge(const std::string& charger, const std::string& target, const std::string& others = "") {
    return Trial({.pieces = charger + ", " + target + ", " + others})
        .refusal("charge " + name_in(charger) + " " + name_in(target));
}

/// Declared, and resolved by the next `done`.
Trial charging(const std::string& charger, const std::string& target, const std::string& others = "") {
    return Trial({.pieces = charger + ", " + target + ", " + others})
        .act("charge " + name_in(charger) + " " + name_in(target));
}

Trial asking(Trial trial) {
    trial.position().staffs[allies].asks = true;
    return trial;
}

constexpr const char* line = "kursk 60 30 180 line";
constexpr const char* column = "line-45 60 36 0 column";
constexpr const char* dragoons = "walther-drag 60 40 0 line";

TEST(Charge, ReachGoesByTypeAndFormation) {
    for (const auto& [unit, formation, reach] : {std::tuple{"line-45", "line", 8},
                                                 {"line-45", "column", 10},
                                                 {"walther-drag", "line", 18},
                                                 {"hautpoul-cuir", "column", 18},
                                                 {"milhaud-chass", "line", 22}}) {
        const std::string at = std::string(unit) + " 60 " + std::to_string(30 + reach);
        EXPECT_EQ(may_charge(at + " 0 " + formation, line), "allowed") << at;
        EXPECT_EQ(may_charge(at + ".1 0 " + formation, line), "table.charge") << at;
    }
}

TEST(Charge, SomeChargesAreBarred) {
    for (const std::string formation : {"route", "square", "skirmish"})
        EXPECT_EQ(may_charge("light-27 60 34 0 " + formation, line), "table.charge");
    EXPECT_EQ(may_charge(column, "mariupol 60 30 180 line"), "table.charge");
    EXPECT_EQ(may_charge("line-45 60 36 90 column", "kursk 60 30 180 column"), "table.charge");
    EXPECT_EQ(may_charge("walther-drag 48 84 0 line", "kursk holubitz"), "table.charge");
    EXPECT_EQ(may_charge("walther-drag 56 148 0 line", "kursk 56 138 180 line"), "table.charge");
    EXPECT_EQ(may_charge("walther-drag 170 134 0 line", "kursk 170 126 180 line"), "austerlitz.4");
    EXPECT_EQ(may_charge("line-45 280 112 0 column", "kursk 280 105 180 line"), "austerlitz.5-ice");
    EXPECT_EQ(may_charge(dragoons, line, "line-45 60 35 0 line"), "table.move.interpenetration");
    EXPECT_EQ(may_charge(dragoons, line, "light-27 60 35 0 skirmish"), "allowed");
}

TEST(Charge, AnyOpeningWheelUpToFortyFiveDegreesWillDo) {
    EXPECT_EQ(may_charge("line-45 54 36 0 column", "kursk 60 30 180 column"), "allowed");
    // Only the far end of the line can be reached past the friend in front.
    EXPECT_EQ(may_charge("walther-drag 60 44 0 column", "salzburg-1 60 30 180 line", "line-45 59 34 0 column"),
              "allowed");
}

TEST(Charge, InfantryCrossesTheGoldbachAtHalfReachAndUnformed) {
    EXPECT_EQ(may_charge("line-45 170 133.1 0 column", "kursk 170 128 180 line"), "table.charge");
    const Trial trial = charging("line-45 170 133 0 column", "kursk 170 128 180 line").act("done: 6*3 1*9 6*3");
    EXPECT_EQ(trial.state("line-45"), "column 36 unformed melee");
    EXPECT_EQ(trial.events<MoraleTested>().at(1).factors.total(), -1);
}

TEST(Charge, AtMostThreeChargeOneTarget) {
    Trial trial =
        charging(column, line, "line-54 56.5 36 0 column, line-95 63.5 36 0 column, line-30 60 24 180 column");
    EXPECT_EQ(trial.act("charge line-54 kursk").refusal("charge line-30 kursk"), "allowed");
    EXPECT_EQ(trial.act("charge line-95 kursk").refusal("charge line-30 kursk"), "table.charge");
}

TEST(Charge, TheTestsHaveTheirOwnFactors) {
    const auto factors = [](const std::string& charger, const std::string& target, const std::string& dice) {
        return charging(charger, target).act("done: " + dice).events<MoraleTested>().back().factors.total();
    };
    EXPECT_EQ(factors(column, line, "6*3"), 1);
    EXPECT_EQ(factors(dragoons, "kursk 60 30 180 square", "6*3"), 5);
    EXPECT_EQ(factors(column, "kursk 60 30 180 square", "6*3"), 1);
    EXPECT_EQ(factors("line-45 70 29 270 column", line, "6*3"), -2);
    EXPECT_EQ(factors(dragoons, "kursk 60 30 180 square", "6*3 1*3 6*3"), -2);
    EXPECT_EQ(factors(column, line, "6*3 4*6 1*3 6*3"), 1 - 2 - 1);
}

TEST(Reaction, StandingFiresAtCloseRangeAndIsTheShotForTheTurn) {
    Trial trial = charging("line-45 60 39 0 column", line).act("done: 6*3 4 4 3*7 2*3");
    EXPECT_EQ(trial.state("line-45"), "column 34 halted");
    EXPECT_NEAR(trial.between("line-45", "kursk"), 2, 0.1);
    EXPECT_TRUE(trial.act("end").events<Fired>().empty());
    const Trial wavering = charging(column, line).act("done: 2*3 1*5 6*3");
    EXPECT_EQ(wavering.state("kursk"), "line 36 halted melee");
    EXPECT_TRUE(charging("line-45 70 29 270 column", line).act("done: 6*6").events<Fired>().empty());
}

TEST(Reaction, OnlyThoseOpenToTheUnitAreAllowed) {
    const Trial foot = asking(charging(dragoons, line)).act("done: 6*3");
    EXPECT_EQ(foot.choices(), "square, stand");
    EXPECT_EQ(foot.refusal("countercharge"), "table.charge.reaction");
    EXPECT_EQ(foot.refusal("evade"), "table.charge.reaction");
    Trial horse = asking(charging(dragoons, "mariupol 60 30 180 line")).act("done");
    EXPECT_EQ(horse.choices(), "stand, evade");
    EXPECT_EQ(horse.act("stand: 6*3").choices(), "countercharge, stand");
}

TEST(Reaction, AUnitThatHasReactedTestsAndStandsWithoutFiring) {
    Trial trial = charging(dragoons, line);
    trial.position().turn.reacted.add(trial.unit("kursk"));
    EXPECT_EQ(trial.act("done: 6*6").state("kursk"), "line 36 melee");
    EXPECT_TRUE(trial.events<Fired>().empty());
}

TEST(Reaction, AnEmergencySquareNeedsThreeFromLineAndTwoFromColumn) {
    const Trial trial = charging(dragoons, line).act("done: 6*3");
    EXPECT_EQ(trial.awaited_roll(), "table.charge.square");
    EXPECT_EQ(trial.after("roll: 3 1*3 6*3").state("kursk"), "square 36 melee");
    EXPECT_EQ(trial.after("roll: 2 6*3").state("kursk"), "line 36 unformed melee");
    const Trial deep = charging(dragoons, "kursk 60 30 180 column");
    EXPECT_EQ(deep.after("done: 6*3 2 1*3 6*3").state("kursk"), "square 36 melee");
    EXPECT_EQ(deep.after("done: 6*3 1 6*3").state("kursk"), "column 36 unformed melee");
    EXPECT_TRUE(charging(dragoons, "fanagoria-1 60 30 180 line").act("done: 6*3 2").noted(Note::forms_square));
    EXPECT_EQ(charging("walther-drag 60 36 0 line", line).act("done: 6*3").awaited_roll(), "table.fire");
    EXPECT_EQ(charging("walther-drag 74 29 270 line", line).act("done: 6*3").awaited_roll(), "table.morale");
}

TEST(Reaction, ACounterchargeMeetsHalfWayWithNoClosingTest) {
    const Trial trial = charging(dragoons, "uvarov-drag 60 30 180 line").act("done: 6*3");
    EXPECT_TRUE(trial.cited("table.charge.countercharge"));
    EXPECT_EQ(trial.where("uvarov-drag"), "60 35 180");
    EXPECT_EQ(trial.state("walther-drag"), "line 24 melee");
    const Fought fought = trial.after("end: 3*6").events<Fought>().at(0);
    EXPECT_EQ(fought.factors[0].total(), 2);
    EXPECT_EQ(fought.factors[1].total(), 2);
    for (const std::string state : {"180 line halted", "180 line unformed", "180 route", "0 line"})
        EXPECT_FALSE(charging(dragoons, "uvarov-drag 60 30 " + state).act("done: 6*3").noted(Note::countercharges));
}

TEST(Reaction, EvadersTakeNoTestAndEndUnformed) {
    const auto ran = [](const Trial& trial, const char* unit) { return trial.battle().centre(trial.unit(unit)).y; };
    const Trial skirmishers = charging(column, "jager-8 60 30 180 skirmish").act("done");
    EXPECT_EQ(skirmishers.awaited_roll(), "table.charge.evade");
    EXPECT_EQ(skirmishers.after("roll: 3").state("jager-8"), "skirmish 36 unformed");
    EXPECT_NEAR(ran(skirmishers.after("roll: 3"), "jager-8"), 29 - 9, 0.02);
    EXPECT_NEAR(ran(charging(dragoons, "essen-coss 60 30 180 line").act("done: 2 3"), "essen-coss"), 29 - 15, 0.02);
    Trial guns = charging(column, "uvarov-guns 60 30 180 unlimbered").act("done: 1 1");
    EXPECT_EQ(guns.state("uvarov-guns"), "limbered 12 unformed");
    EXPECT_EQ(guns.act("done").refusal("move uvarov-guns 60 10 0 limbered normal"), "table.move");
    EXPECT_EQ(charging(column, "jager-8 60 30 180 skirmish unformed").act("done").awaited_roll(), "table.morale");
}

TEST(Contact, TheChargerSquaresUpAgainstTheSideThatItStruck) {
    const Trial trial = charging("line-45 58 36 20 column", line).act("done: 6*3 1*9 6*3");
    EXPECT_TRUE(trial.cited("table.charge.contact"));
    EXPECT_EQ(trial.state("line-45"), "column 36 melee");
    EXPECT_EQ(trial.battle().pose(trial.unit("line-45")).facing, 0);
    EXPECT_LT(trial.between("line-45", "kursk"), 0.05);
}

TEST(Contact, AChargerThatRetreatsDoesSoFromTwoInchesShort) {
    const Trial trial = charging(column, line).act("done: 6*3 1*9 1*3");
    EXPECT_EQ(trial.state("line-45"), "column 36 unformed halted");
    EXPECT_NEAR(trial.between("line-45", "kursk"), 10, 0.1);
}

TEST(TargetGone, InfantryAdvancesToWhereItStoodAndTakesItsVillage) {
    const Trial trial = charging(column, line).act("done: 1*3");
    EXPECT_TRUE(trial.cited("table.charge.target-gone"));
    EXPECT_EQ(trial.state("kursk"), "line 36 unformed halted");
    EXPECT_EQ(trial.state("line-45"), "column 36");
    EXPECT_NEAR(trial.between("line-45", "kursk"), 8, 0.1);
    EXPECT_EQ(charging("line-45 48 82 0 column", "kursk holubitz").act("done: 1*3").state("line-45"), "garrison 36");
    EXPECT_EQ(charging(column, "olsufiev-guns 60 30 180 unlimbered").act("done: 1*3").state("olsufiev-guns"),
              "destroyed");
}

TEST(TargetGone, CavalryRidesItsFullReachAndCutsDownWhatItCatches) {
    const Trial missed = charging(dragoons, line).act("done: 1*3");
    EXPECT_EQ(missed.state("kursk"), "column 34 unformed routing");
    EXPECT_EQ(missed.state("walther-drag"), "line 24 unformed");
    EXPECT_NEAR(missed.battle().pose(missed.unit("walther-drag")).at.y, 22, 0.1);
    const Trial caught = charging("walther-drag 60 34 0 line", "jager-8 60 30 180 skirmish").act("done: 1");
    EXPECT_EQ(caught.awaited_roll(), "table.charge.target-gone");
    EXPECT_EQ(caught.after("roll: 3 4").state("jager-8"), "column 27 unformed routing");
    const Trial stopped = charging(dragoons, line, "perm 66 25 180 column").act("done: 1*3");
    EXPECT_NEAR(stopped.between("walther-drag", "perm"), 2, 0.1);
}

TEST(TargetGone, ARouterRunsAgainWithNoTest) {
    const Trial trial = charging(column, "kursk 60 27 0 column routing").act("done");
    EXPECT_EQ(trial.where("kursk"), "60 15 0");
    EXPECT_EQ(trial.state("kursk"), "column 36 unformed routing");
}

}  // namespace
}  // namespace vedette::table::cases::charge_test
