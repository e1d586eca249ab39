#include <gtest/gtest.h>

#include "rules/table/trial.hpp"
#include "support/owed_to.hpp"

namespace vedette::table::cases::fire_test {
namespace {

Trial firing(const std::string& pieces) {
    return Trial({.pieces = pieces, .phase = Phase::fire});
}

/// The first French shot of a fire phase in which everything misses, as "9 on 4"; blank if there is none.
std::string shot(Trial trial, const std::string& rule = "") {
    trial.act("end: 1...");
    EXPECT_TRUE(rule.empty() || trial.cited(rule)) << rule;
    for (const Fired& fired : trial.events<Fired>()) {
        if (trial.battle().side_of(fired.unit) == french)
            return std::to_string(fired.dice.size()) + " on " + std::to_string(fired.shot.needs.total());
    }
    return "";
}

std::string shot(const std::string& pieces, const std::string& rule = "") {
    return shot(firing(pieces), rule);
}

TEST(Fire, MusketryGoesByFormationAndRange) {
    const std::string rule = "table.fire.musketry";
    const std::string target = ", kursk 60 30 180 line";
    EXPECT_EQ(shot("line-45 60 34 0 line" + target, rule), "9 on 4");
    EXPECT_EQ(shot("line-45 60 34.1 0 line" + target, rule), "9 on 5");
    EXPECT_EQ(shot("line-45 60 38 0 line /33" + target, rule), "9 on 5");
    EXPECT_EQ(shot("line-45 60 38 0 line /32" + target, rule), "8 on 5");
    EXPECT_EQ(shot("line-45 60 38.1 0 line" + target), "");
    EXPECT_EQ(shot("line-45 60 34 0 column" + target, rule), "3 on 4");
    EXPECT_EQ(shot("line-45 60 37 180 square" + target, rule), "3 on 4");
    EXPECT_EQ(shot("light-27 60 40 0 skirmish" + target, rule), "6 on 5");
    EXPECT_EQ(shot("light-27 60 40.1 0 skirmish" + target), "");
    EXPECT_EQ(shot("line-45 holubitz, kursk 48 82 0 line", rule), "6 on 4");
    EXPECT_TRUE(firing("line-45 60 34 0 line" + target).act("end: 1...").cited("table.fire.musketry"));
}

TEST(Fire, ArtilleryGoesByGunsAndRange) {
    const auto at = [](const std::string& battery, double range, const std::string& crew = "") {
        return shot(battery + " 20 20 90 unlimbered " + crew + ", kursk " + std::to_string(20 + range) +
                    " 20 270 line");
    };
    for (const auto& [battery, canister, effective, longest] :
         {std::tuple{"kellermann-guns", 10, 24, 40}, {"rivaud-guns", 12, 30, 48}, {"suchet-guns", 14, 36, 60}}) {
        EXPECT_EQ(at(battery, canister), "9 on 4");
        EXPECT_EQ(at(battery, canister + 0.1), "6 on 5");
        EXPECT_EQ(at(battery, effective), "6 on 5");
        EXPECT_EQ(at(battery, effective + 0.1), "3 on 5");
        EXPECT_EQ(at(battery, longest), "3 on 5");
        EXPECT_EQ(at(battery, longest + 0.1), "");
    }
    EXPECT_EQ(at("rivaud-guns", 10, "/9"), "9 on 4");
    EXPECT_EQ(shot("rivaud-guns 60 40 0 unlimbered /8, kursk 60 30 180 line", "table.fire.artillery"), "6 on 4");
}

TEST(Fire, Modifiers) {
    const std::string rule = "table.fire.modifiers";
    const std::string guns = "rivaud-guns 60 40 0 unlimbered, ";
    EXPECT_EQ(shot("line-45 60 34 0 line unformed, kursk 60 30 180 line", rule), "5 on 4");
    EXPECT_EQ(shot("line-45 60 34 0 line, jager-8 60 30 180 skirmish", rule), "9 on 5");
    EXPECT_EQ(shot("line-45 60 34 0 line, olsufiev-guns 60 30 180 unlimbered", rule), "9 on 5");
    EXPECT_EQ(shot("line-45 48 82 0 line, kursk holubitz", rule), "9 on 5");
    EXPECT_EQ(shot("line-45 234 136 0 line, kursk sokolnitz-castle", rule), "9 on 6");
    EXPECT_EQ(shot("line-45 60 34 0 line, kursk 60 30 180 column"), "9 on 4");
    for (const std::string target : {"kursk 60 30 180 column", "kursk 60 30 180 square", "kursk 60 30 180 route",
                                     "olsufiev-guns 60 30 180 limbered", "kursk 60 28 0 line", "kursk 60 28 0 column"})
        EXPECT_EQ(shot(guns + target, rule), "9 on 3") << target;
    EXPECT_TRUE(firing(guns + "kursk 60 30 180 column").act("end: 1...").cited("table.fire.modifiers"));
}

TEST(Fire, ABatteryHalvesItsDiceOnUnlimberingAndLosesThemIfManhandled) {
    const auto after = [](const std::string& formation, const std::string& move) {
        return shot(Trial({.pieces = "rivaud-guns 60 40 0 " + formation + ", kursk 60 30 180 line"})
                        .act("move rivaud-guns " + move + " unlimbered normal"));
    };
    EXPECT_EQ(after("limbered", "60 40 0"), "5 on 4");
    EXPECT_EQ(after("unlimbered", "60 39 0"), "");
    EXPECT_EQ(after("unlimbered", "60 40 20"), "9 on 4");
}

TEST(Fire, SevenIsASixAndThenAFour) {
    Trial trial = firing("line-45 234 138 0 line, kursk sokolnitz-castle");
    trial.act("done; hold-fire kursk; done: 6 6 6 5*6 4 3 6");
    EXPECT_EQ(trial.state("kursk"), "garrison 34");
}

TEST(Fire, BothSidesFireBeforeLossesAreRemoved) {
    Trial trial = firing("line-45 60 34 0 line, kursk 60 30 180 line");
    trial.act("end: 4*8 3 6*2 1*7");
    EXPECT_EQ(trial.state("kursk"), "line 28");
    EXPECT_EQ(trial.state("line-45"), "line 34");
    EXPECT_EQ(trial.events<Fired>().at(1).dice.size(), 9U);
    EXPECT_TRUE(trial.cited("table.fire"));
}

TEST(Fire, NeedsAFirerAnArcAndAClearLine) {
    const Trial trial = firing(
        "line-45 60 34 0 line, kursk 60 30 180 line, line-54 60 37 0 line, perm 70 37 270 column, "
        "walther-drag 50 34 0 line, line-8-1 44 34 0 route, line-8-2 66 33 0 column routing");
    EXPECT_EQ(trial.refusal("fire line-45 kursk"), "allowed");
    for (const char* order : {"fire line-45 perm", "fire line-54 kursk", "fire walther-drag kursk",
                              "fire line-8-1 kursk", "fire line-8-2 kursk"})
        EXPECT_EQ(trial.refusal(order), "table.fire") << order;
}

TEST(Fire, NobodyFiresIntoOrOutOfAMelee) {
    Trial trial({.pieces = "line-45 60 36 0 column, kursk 60 30 180 line, line-54 68 34 0 line, perm 72 30 180 line"});
    trial.act("charge line-45 kursk; done: 6*3 1*12 6*3; done; done");
    EXPECT_EQ(trial.refusal("fire line-54 perm"), "allowed");
    EXPECT_EQ(trial.refusal("fire line-54 kursk"), "table.fire");
    EXPECT_EQ(trial.refusal("fire line-45 perm"), "table.fire");
}

TEST(Fire, GunsOnAHillFireOverTroopsWellClearOfBothEnds) {
    const std::string ends = "rivaud-guns 92 150 0 unlimbered, kursk 92 130 180 line, ";
    EXPECT_EQ(shot(ends + "walther-drag 92 140 0 line"), "6 on 5");
    EXPECT_EQ(shot(ends + "walther-drag 92 133 0 line"), "");
    EXPECT_EQ(shot("rivaud-guns 60 50 0 unlimbered, kursk 60 30 180 line, walther-drag 60 40 0 line"), "");
}

TEST(Fire, TheDefaultTargetIsTheOneThatWouldLoseMost) {
    const Trial trial = firing("rivaud-guns 60 50 0 unlimbered, kursk 54 34 180 line, perm 68 30 180 column");
    EXPECT_EQ(trial.after("end: 1...").events<Fired>().at(0).target, trial.unit("perm"));
    EXPECT_EQ(trial.after("fire rivaud-guns kursk; end: 1...").events<Fired>().at(0).target, trial.unit("kursk"));
    EXPECT_TRUE(trial.after("hold-fire rivaud-guns; end").events<Fired>().empty());
}

TEST(Fire, OnlyArtilleryLossesAreDoubledOnTheIce) {
    Trial guns = firing("rivaud-guns 276 112 0 unlimbered, kursk 276 92 180 line");
    EXPECT_EQ(guns.act("end: 5 5 1*4").state("kursk"), "line 32");
    EXPECT_TRUE(guns.events<Fired>().at(0).shot.doubled);
    Trial muskets = firing("line-45 276 96 0 line, kursk 276 92 180 line");
    EXPECT_EQ(muskets.act("end: 5 5 1*16").state("kursk"), "line 34");
    EXPECT_FALSE(muskets.events<Fired>().at(0).shot.doubled);
    EXPECT_TRUE(test::owed_to(
        "austerlitz.5-artillery", guns.state("kursk"),
        firing("rivaud-guns 60 50 0 unlimbered, kursk 60 30 180 line").act("end: 5 5 1*4").state("kursk")));
}

TEST(Fire, AUnitWithFewerThanAThirdIsDestroyed) {
    const Trial trial = firing("rivaud-guns 60 50 0 unlimbered, kursk 60 30 180 line /13");
    EXPECT_EQ(trial.after("end: 5 1*5").state("kursk"), "line 12");
    const Trial lost = trial.after("end: 5 5 1*4");
    EXPECT_EQ(lost.state("kursk"), "destroyed");
    EXPECT_TRUE(lost.cited("table.destroyed"));
}

}  // namespace
}  // namespace vedette::table::cases::fire_test
