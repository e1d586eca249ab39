#include <gtest/gtest.h>

#include "rules/table/trial.hpp"

namespace vedette::table::cases::melee_test {
namespace {

std::string name_in(const std::string& entry) {
    return entry.substr(0, entry.find(' '));
}

struct Melee {
    /// Each is a name, a formation and any state. They stand front to front, the French unit first.
    std::string unit = "line-45 line";
    std::string enemy = "kursk line";
    bool charged = false;
    bool on_flank = false;
    /// French entries of the piece list, which touch the enemy too.
    std::vector<std::string> supports = {};
    std::string others = {};
};

/// Stopped before its dice: three French, and then three Allied.
Trial joined(const Melee& melee) {
    const auto at = [](std::string entry, const char* place) { return entry.insert(entry.find(' '), place); };
    Trial trial({.pieces = at(melee.unit, " 60 30.02 0") + ", " + at(melee.enemy, " 60 30 180") + ", " + melee.others});
    const UnitId unit = trial.unit(name_in(melee.unit));
    const UnitId enemy = trial.unit(name_in(melee.enemy));
    trial.position().contacts.push_back({unit, enemy, melee.on_flank});
    if (melee.charged) trial.position().turn.charged.add(unit);
    for (const std::string& support : melee.supports)
        trial.put(support).position().contacts.push_back({trial.unit(name_in(support)), enemy});
    return trial.begin(10, Phase::melee);
}

std::string factors_in(const Trial& trial) {
    const Fought fought = trial.events<Fought>().at(0);
    return std::to_string(fought.factors[0].total()) + " to " + std::to_string(fought.factors[1].total());
}

std::string factors(const Melee& melee) {
    return factors_in(joined(melee).act("roll: 3*6"));
}

TEST(Melee, Factors) {
    EXPECT_EQ(joined({}).awaited_roll(), "table.melee");
    EXPECT_EQ(factors({}), "0 to 0");
    EXPECT_EQ(factors({"oudinot-1 line", "fanagoria-1 line"}), "2 to 1");
    EXPECT_EQ(factors({"line-45 line", "jurczik-1 line"}), "0 to 0");
    EXPECT_EQ(factors({"line-45 line", "kursk line /27"}), "1 to -1");
    EXPECT_EQ(factors({"line-45 line", "kursk line /28"}), "0 to -1");
    EXPECT_EQ(factors({"hautpoul-cuir line", "essen-coss line"}), "4 to -3");
    EXPECT_EQ(factors({"walther-drag line", "mariupol line"}), "1 to 0");
    EXPECT_EQ(factors({"line-45 line", "kursk line", true}), "1 to 0");
    EXPECT_EQ(factors({"line-45 column", "kursk column", true}), "2 to 0");
    EXPECT_EQ(factors({"walther-drag column", "kursk line", true}), "2 to 0");
    EXPECT_EQ(factors({"walther-drag line", "kursk line unformed"}), "3 to -3");
    EXPECT_EQ(factors({"walther-drag line", "jager-8 skirmish"}), "3 to -4");
    EXPECT_EQ(factors({"walther-drag line", "kursk route"}), "3 to -4");
    EXPECT_EQ(factors({"walther-drag line", "olsufiev-guns unlimbered"}), "3 to -4");
    EXPECT_EQ(factors({"walther-drag line", "kursk line", false, true}), "3 to -4");
    EXPECT_EQ(factors({"walther-drag line", "kursk square"}), "1 to 10");
    EXPECT_EQ(factors({"walther-drag line", "kursk square unformed"}), "1 to 2");
    EXPECT_EQ(factors({"line-45 line", "kursk square"}), "0 to -2");
}

TEST(Melee, SupportsAddTwoEachUpToFourAndShareADefeat) {
    Melee melee{.unit = "line-45 column", .supports = {"line-54 63.5 30.02 0 column"}};
    EXPECT_EQ(factors(melee), "2 to 0");
    const Trial beaten = joined(melee).act("roll: 1*3 2*3");
    EXPECT_EQ(beaten.state("line-45"), "column 33 unformed halted");
    EXPECT_EQ(beaten.state("line-54"), "column 35 unformed halted");
    melee.supports.emplace_back("line-95 56.5 30.02 0 column");
    melee.supports.emplace_back("line-30 60 28.48 180 column");
    EXPECT_EQ(factors(melee), "4 to 0");
}

TEST(Melee, GroundHelpsTheDefenderAndAWinnerTakesTheVillage) {
    const auto stormed = [](const std::string& pieces, const std::string& fire) {
        return Trial({.pieces = pieces}).act("charge line-45 kursk; done: 6*3 " + fire + " 6*3; end: 4*3 3*3");
    };
    const Trial village = stormed("line-45 48 82 0 column, kursk holubitz", "1*6");
    EXPECT_EQ(factors_in(village), "2 to 2");
    EXPECT_EQ(village.state("line-45"), "garrison 35 unformed");
    EXPECT_EQ(factors_in(stormed("line-45 234 136 0 column, kursk sokolnitz-castle", "1*6")), "2 to 3");
    EXPECT_EQ(factors_in(stormed("line-45 92 144 180 column, kursk 92 148.5 0 line", "1*9")), "2 to 1");
    EXPECT_EQ(factors_in(stormed("line-45 56 128 180 column, kursk 56 132.5 0 line", "1*9")), "2 to 2");
}

TEST(MeleeResult, GoesByTheMargin) {
    const auto result = [](const std::string& dice) {
        const Trial trial = joined({}).act("roll: " + dice + " 3*3");
        EXPECT_TRUE(trial.cited("table.melee.result"));
        return trial.state("line-45") + ", " + trial.state("kursk");
    };
    EXPECT_EQ(result("3 3 3"), "line 34 unformed melee, line 34 unformed melee");
    EXPECT_EQ(result("3 3 4"), "line 34 unformed, line 33 unformed halted");
    EXPECT_EQ(result("3 4 4"), "line 34 unformed, line 33 unformed halted");
    EXPECT_EQ(result("4 4 4"), "line 35 unformed, line 32 unformed halted");
    EXPECT_EQ(result("4 5 5"), "line 35 unformed, line 32 unformed halted");
    EXPECT_EQ(result("5 5 5"), "line 35 unformed, column 28 unformed routing");
}

TEST(MeleeResult, DependsOnTheArms) {
    const Trial trial = joined({"milhaud-chass line"});
    EXPECT_EQ(trial.after("roll: 3*6").state("milhaud-chass"), "line 22 unformed halted");
    EXPECT_EQ(trial.after("roll: 4 3*5").state("kursk"), "column 31 unformed routing");
    EXPECT_EQ(trial.after("roll: 1*3 6*3").state("milhaud-chass"), "line 18 unformed halted");
    EXPECT_EQ(joined({"milhaud-chass line", "kursk square"}).act("roll: 3*6").state("kursk"), "square 35");
    EXPECT_EQ(joined({"line-45 line", "olsufiev-guns unlimbered"}).act("roll: 2*3 3*3").state("olsufiev-guns"),
              "destroyed");
}

TEST(MeleeResult, WinningInfantryMayStepIntoTheLosersPlace) {
    Trial trial = joined({});
    trial.position().staffs[french].asks = true;
    trial.begin(10, Phase::melee).act("roll: 4*3 3*3");
    EXPECT_EQ(trial.after("done").where("line-45"), "60 30 0");
    EXPECT_NEAR(trial.after("pursue").battle().pose(trial.unit("line-45")).at.y, 28.5, 0.1);
}

TEST(Pursuit, IsForcedBelowFourAndCutsDownTheRouterItCatches) {
    const Trial trial = joined({"milhaud-chass line"}).act("roll: 4 3*5");
    EXPECT_EQ(trial.awaited_roll(), "table.melee.pursuit");
    EXPECT_EQ(trial.after("roll: 4").state("milhaud-chass"), "line 22 unformed");
    const Trial short_of = trial.after("roll: 3 1*3");
    EXPECT_EQ(short_of.state("milhaud-chass"), "line 22 unformed halted");
    EXPECT_NEAR(short_of.battle().pose(trial.unit("milhaud-chass")).at.y, 30 - 9, 0.1);
    EXPECT_EQ(short_of.state("kursk"), "column 31 unformed routing");
    const Trial caught = trial.after("roll: 3 2*3 5");
    EXPECT_EQ(caught.state("kursk"), "column 26 unformed routing");
    EXPECT_NEAR(caught.between("milhaud-chass", "kursk"), 12, 0.2);
    EXPECT_TRUE(joined({"hautpoul-cuir line"}).act("roll: 3*6 2").noted(Note::may_pursue));
    EXPECT_EQ(joined({"milhaud-chass line", "mariupol line"}).act("roll: 4 3*5").awaited_roll(), "table.initiative");
}

TEST(LeaderRisk, IsElevenOrMoreBesideAMelee) {
    const Trial trial = joined({.others = "bernadotte 60 33"}).act("roll: 3*6");
    EXPECT_EQ(trial.awaited_roll(), "table.leaders.risk");
    EXPECT_TRUE(trial.after("roll: 6 5").noted(Note::leader_lost));
    EXPECT_TRUE(trial.after("roll: 5 5").noted(Note::leader_safe));
}

}  // namespace
}  // namespace vedette::table::cases::melee_test
