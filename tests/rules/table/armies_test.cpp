#include <gtest/gtest.h>

#include "rules/table/morale.hpp"
#include "rules/table/reinforcements.hpp"
#include "rules/table/trial.hpp"
#include "support/owed_to.hpp"

namespace vedette::table::cases {
namespace {

Trial allied_deployment() {
    return Trial({.phase = Phase::deployment});
}

Trial french_deployment(const char* davout = "edge") {
    return Trial({.phase = Phase::deployment, .options = {{"davout", davout}}}).act("done");
}

/// Each row is a place where the unit may be deployed, and one just beyond where it may not.
void expect_limits(const Trial& trial, std::initializer_list<std::array<std::string, 3>> rows) {
    for (const auto& [unit, inside, outside] : rows) {
        const std::string order = "place " + unit + " ";
        EXPECT_EQ(trial.refusal(order + inside), "allowed") << unit << ' ' << inside;
        EXPECT_EQ(trial.refusal(order + outside), "table.deployment") << unit << ' ' << outside;
    }
}

TEST(Deployment, TheFrenchKeepToTheirZones) {
    expect_limits(french_deployment(), {{"line-14", "200 129.5 0 column", "200 127 0 column"},
                                        {"line-14", "148 150 0 column", "145 150 0 column"},
                                        {"line-45", "20 132 0 column", "20 131.9 0 column"},
                                        {"line-45", "142.5 170 0 column", "142.6 170 0 column"},
                                        {"oudinot-1", "20 132 0 column", "20 131.9 0 column"},
                                        {"italians", "20 144 0 column", "20 143.9 0 column"},
                                        {"carabiniers", "20 144 0 line", "20 143.9 0 line"}});
    const Trial trial = french_deployment();
    EXPECT_TRUE(test::owed_to("austerlitz.french-set-up", trial.refusal("place italians 20 138 0 column"),
                              trial.refusal("place line-45 20 138 0 column")));
}

TEST(Deployment, TheAlliesKeepToTheirZonesWithACorpsOnEachBoard) {
    Trial trial = allied_deployment();
    expect_limits(trial, {{"kursk", "180 108 180 column", "180 108.1 180 column"},
                          {"kursk", "109.5 76 180 column", "109.4 76 180 column"},
                          {"semenovsky", "200 72 180 column", "200 72.1 180 column"},
                          {"uhlans", "214.5 50 180 column", "214.6 50 180 column"}});
    EXPECT_EQ(trial.refusal("done"), "allowed");
    // Bagration's is the only corps on D3.
    EXPECT_EQ(trial.act("place pskov 148 78 180 column").refusal("done"), "table.deployment");
    EXPECT_EQ(trial.act("reset").refusal("done"), "allowed");
    EXPECT_TRUE(test::owed_to("austerlitz.allied-set-up", trial.refusal("place kursk 200 72 180 column"),
                              trial.refusal("place semenovsky 200 72 180 column")));
}

TEST(Deployment, IsOfOnesOwnTroopsOnFreeGroundAndInSecret) {
    Trial trial = french_deployment();
    EXPECT_EQ(trial.refusal("place kursk 180 108 180 column"), "table.deployment");
    EXPECT_EQ(trial.refusal("place line-45 38 133 0 column"), "table.move.interpenetration");
    EXPECT_EQ(trial.refusal("place line-14 189 134 0 column"), "table.terrain.garrison");
    EXPECT_EQ(trial.refusal("post soult 100 170"), "table.deployment");
    EXPECT_EQ(trial.refusal("post napoleon 200 170"), "allowed");
    EXPECT_EQ(trial.act("place line-14 189 134 0 garrison").state("line-14"), "garrison 36");
    for (const Side side : both_sides) {
        const Position known = Rules::knows(trial.scenario(), trial.position(), viewer_for(side)).position;
        EXPECT_FALSE(known.on_table.meets(trial.scenario().units_of[enemy_of(side)]));
    }
}

TEST(Deployment, NeverDrawsAFirstLineBackOnToTheSecond) {
    const Trial trial = french_deployment();
    int accepted = 0;
    // Along the Goldbach, where the stream and the villages push the first line back.
    for (int x = 180; x <= 260; x += 4) {
        for (int y = 124; y <= 136; y += 2) {
            const std::string order = "deploy vandamme " + std::to_string(x) + " " + std::to_string(y) + " 0 two-lines";
            if (trial.refusal(order) != "allowed") continue;
            ++accepted;
            const Trial deployed = trial.after(order);
            EXPECT_EQ(Rules::fault(deployed.scenario(), deployed.position()), std::nullopt) << order;
        }
    }
    EXPECT_GT(accepted, 0);
}

TEST(Reinforcements, DavoutMarchesOnOverTheEdgeOfG5OrH5) {
    Trial trial = french_deployment();
    EXPECT_EQ(trial.refusal("deploy friant 216 180 0 columns"), "table.reinforcements");
    trial.act("place line-33 220 170 0 column; done: 6 1; second");
    EXPECT_EQ(trial.state("line-33"), "waiting");
    EXPECT_EQ(trial.act("done").where("line-33"), "220 180 0");
    EXPECT_TRUE(trial.position().leaders[trial.leader("davout")].present);
    EXPECT_EQ(trial.refusal("move line-33 220 172 0 column normal"), "allowed");
    EXPECT_EQ(trial.refusal("move line-33 220 171.8 0 column normal"), "table.move");
    const auto on_turn_one = [](const char* unit) { return Trial({.phase = Phase::deployment}).state(unit); };
    EXPECT_TRUE(
        test::owed_to("austerlitz.davout", on_turn_one("line-33") == "waiting", on_turn_one("line-45") == "waiting"));
}

TEST(Reinforcements, OrUnderTheOptionAppearsOnThoseBoardsAndStands) {
    Trial trial = french_deployment("placed");
    expect_limits(trial, {{"line-33", "217.5 144 0 column", "217.4 144 0 column"},
                          {"line-33", "286.5 144 0 column", "286.5 143.9 0 column"}});
    trial.act("place line-33 220 150 0 column; done: 6 1; first");
    EXPECT_EQ(trial.state("line-33"), "column 24");
    EXPECT_EQ(trial.refusal("move line-33 220 149 0 column normal"), "table.move");
}

/// The French phase of turn 1, with the 33rd due at (220, 180) and those pieces on the table.
Trial awaiting_davout(const std::string& pieces) {
    Trial trial({.pieces = pieces, .turn = 1, .mist = true});
    const UnitId id = trial.unit("line-33");
    trial.position().units[id].figures = trial.scenario().units[id].figures;
    trial.position().put(trial.scenario(), id, {{{220, 180}, 0}, Formation::column}, Status::waiting);
    return trial.begin(1, Phase::charges);
}

TEST(Reinforcements, CannotChargeUntilTheTurnAfterTheyArrive) {
    Trial trial = awaiting_davout("kursk 220 171 180 line");
    EXPECT_EQ(trial.state("line-33"), "column 24");
    EXPECT_EQ(trial.refusal("charge line-33 kursk"), "table.reinforcements");
    EXPECT_EQ(trial.act("end; roll: 6 1; first").refusal("charge line-33 kursk"), "allowed");
}

TEST(Reinforcements, ComeOnFurtherAlongIfAFriendIsInTheirPlaceOrAnEnemyBesideIt) {
    EXPECT_EQ(awaiting_davout("kursk 220 177.9 180 line").where("line-33"), "220 180 0");
    EXPECT_EQ(awaiting_davout("line-45 220.5 179 0 column").where("line-33"), "217 180 0");
    const Trial trial = awaiting_davout("kursk 220 178.1 180 line");
    EXPECT_EQ(trial.where("line-33"), "227 180 0");
    EXPECT_EQ(trial.events<Reported>().at(0).report.progress, Progress::diverted);
}

TEST(Reinforcements, WaitAndSaySoWhileTheirWholeLineIsShut) {
    std::string cordon;
    int x = 208;
    for (const char* unit : {"kursk", "perm", "vyborg", "vladimir", "yaroslavl", "new-ingria", "azov"})
        cordon += std::string(unit) + " " + std::to_string(x += 11) + " 179 180 line, ";
    Trial trial = awaiting_davout(cordon + "line-45 60 40 0 line");
    const DivisionId friant = trial.scenario().divisions.named("friant");
    EXPECT_EQ(trial.state("line-33"), "waiting");
    EXPECT_EQ(trial.events<Reported>().at(0).report.progress, Progress::kept_off);
    EXPECT_TRUE(kept_off(trial.battle(), friant).has(trial.unit("line-33")));
    EXPECT_TRUE(trial.put("kursk 219 150 180 line").begin(2, Phase::charges).noted(Note::arrives));
    EXPECT_TRUE(kept_off(trial.battle(), friant).empty());
}

TEST(Reserves, TheImperialGuardStandsUntilTurnFour) {
    for (const int turn : {1, 3, 4}) {
        const Trial trial(
            {.pieces =
                 "italians 60 40 0 column, chass-cheval 70 40 0 line, oudinot-1 50 40 0 column, kursk 70 25 180 line",
             .turn = turn});
        for (const char* order :
             {"move italians 60 38 0 column normal", "move italians 60 40 0 line normal", "charge chass-cheval kursk"})
            EXPECT_EQ(trial.refusal(order), turn < 4 ? "table.move.frozen" : "allowed") << order;
        EXPECT_EQ(trial.refusal("move oudinot-1 50 38 0 column normal"), "allowed");
    }
    const auto moving_on_turn_three = [](const std::string& unit) {
        return Trial({.pieces = unit + " 60 40 0 column", .turn = 3})
            .refusal("move " + unit + " 60 38 0 column normal");
    };
    EXPECT_TRUE(
        test::owed_to("austerlitz.french-guard", moving_on_turn_three("italians"), moving_on_turn_three("oudinot-1")));
}

TEST(Reserves, TheRussianGuardStandsUntilTurnFiveOrTheFrenchComeNear) {
    const auto after_french_reach = [](int turn, const std::string& y) {
        return Trial({.pieces = "line-45 60 50 0 column, semenovsky 60 10 180 column, chevaliers 300 20 180 line",
                      .turn = turn,
                      .mist = true})
            .act("move line-45 60 " + y + " 0 column normal; done")
            .refusal("move chevaliers 300 22 180 line normal");
    };
    EXPECT_EQ(after_french_reach(4, "46.1"), "table.move.frozen");
    EXPECT_EQ(after_french_reach(5, "46.1"), "allowed");
    EXPECT_EQ(after_french_reach(1, "46"), "allowed");
    EXPECT_TRUE(test::owed_to("austerlitz.allied-guard", after_french_reach(4, "46.1"), after_french_reach(4, "46")));
}

TEST(Armies, CuirassiersAndCarabiniersAreElite) {
    const Trial trial({});
    for (const char* name : {"carabiniers", "nansouty-cuir", "hautpoul-cuir", "empress", "caramelli-cuir"})
        EXPECT_EQ(trial.scenario().units[trial.unit(name)].quality, Class::elite) << name;
    const auto class_of = [&](const char* name) { return trial.battle().quality(trial.unit(name)); };
    EXPECT_TRUE(test::owed_to("austerlitz.elite", class_of("nansouty-cuir"), class_of("walther-drag")));
}

int leadership(const Trial& trial, const std::string& unit) {
    int sum = 0;
    const Tally factors = morale_factors(trial.battle(), trial.unit(unit), {});
    for (const Term& term : factors.terms()) sum += term.rule == RuleId{"table.leaders"} ? term.amount : 0;
    return sum;
}

/// What those leaders add to the morale of a unit whose front is at (60, 40).
int bonus(const std::string& unit, const std::string& leaders) {
    return leadership(Trial({.pieces = unit + " 60 40 0 line, " + leaders}), unit);
}

TEST(Leaders, FrenchOnesHelpTheirOwnFootAndMuratAllTheHorse) {
    EXPECT_EQ(bonus("line-45", "bernadotte 60 28"), 1);
    EXPECT_EQ(bonus("line-45", "bernadotte 60 27.9, soult 60 39, murat 60 39"), 0);
    EXPECT_EQ(bonus("treilhard-huss", "lannes 60 39"), 0);
    EXPECT_EQ(bonus("treilhard-huss", "murat 60 28"), 1);
    EXPECT_EQ(bonus("treilhard-huss", "murat 60 27.9, napoleon 60 22"), 1);
    EXPECT_EQ(bonus("line-45", "napoleon 60 21.9"), 0);
    EXPECT_EQ(bonus("line-45", "bernadotte 60 28, napoleon 60 22"), 2);
    EXPECT_TRUE(test::owed_to("austerlitz.french-leaders", bonus("treilhard-huss", "lannes 60 39"),
                              bonus("treilhard-huss", "murat 60 39")));
}

TEST(Leaders, AlliedOnesHelpAllTheirOwnAndKutuzovOnlyRussians) {
    EXPECT_EQ(bonus("kursk", "langeron 60 28, kutuzov 60 28"), 2);
    EXPECT_EQ(bonus("kursk", "langeron 60 27.9, kutuzov 60 27.9, bagration 60 39"), 0);
    EXPECT_EQ(bonus("oreilly", "kienmayer 60 28, kutuzov 60 39"), 1);
    EXPECT_EQ(bonus("kienmayer-coss", "kienmayer 60 28, kutuzov 60 39"), 2);
    EXPECT_TRUE(
        test::owed_to("austerlitz.allied-leaders", bonus("oreilly", "kutuzov 60 39"), bonus("kursk", "kutuzov 60 39")));
    EXPECT_TRUE(test::owed_to("table.leaders", bonus("kursk", "langeron 60 28"), bonus("kursk", "langeron 60 27.9")));
}

TEST(Leaders, TheUnnamedOneTakesUpToTwoDivisionsOfIVCorps) {
    Trial trial = french_deployment();
    EXPECT_EQ(trial.refusal("assign vandamme iv-deputy"), "austerlitz.unnamed-leader");
    trial.act("assign legrand soult; assign margaron soult");
    EXPECT_FALSE(trial.position().leaders[trial.leader("iv-deputy")].present);
    EXPECT_EQ(trial.refusal("assign rivaud iv-deputy"), "austerlitz.unnamed-leader");
    trial.act("assign vandamme iv-deputy; post napoleon 10 170; post soult 169 138; post iv-deputy 280 170");
    EXPECT_EQ(leadership(trial, "line-46"), 0);
    EXPECT_EQ(leadership(trial.act("post iv-deputy 169 138"), "line-46"), 1);
}

TEST(Leaders, RideTwentyFourInchesATurn) {
    const Trial trial = Trial({.pieces = "line-45 60 40 0 line, soult 30 20"}).act("post soult 90 20; done");
    EXPECT_EQ(trial.position().leaders[trial.leader("soult")].at, (Point{54, 20}));
}

TEST(Leaders, BesideAUnitThatIsHitFallOnTwelveAndAreReplaced) {
    Trial trial({.pieces = "line-45 60 50 0 route, bernadotte 60 53, lowis-guns 60 10 180 unlimbered"});
    const auto present = [](const Trial& now) { return now.position().leaders[now.leader("bernadotte")].present; };
    trial.act("post bernadotte 60 53; end: 6 1 1");
    EXPECT_EQ(trial.awaited_roll(), "table.leaders.risk");
    EXPECT_TRUE(present(trial.after("roll: 6 5")));
    EXPECT_FALSE(present(trial.act("roll: 6 6")));
    EXPECT_FALSE(present(trial.act("roll: 6 1; first")));
    EXPECT_TRUE(present(trial.act("end: 1...; roll: 6 1")));
}

TEST(Leaders, OverrunAloneAreCapturedOnAOne) {
    const Trial trial({.pieces = "line-45 60 40 0 line, langeron 60 35, kursk 60 10 180 line"});
    const auto langeron = [&](const std::string& die) {
        return trial.after("move line-45 60 35 0 line normal; done: " + die)
            .position()
            .leaders[trial.leader("langeron")];
    };
    EXPECT_FALSE(langeron("1").present);
    EXPECT_TRUE(langeron("2").present);
    EXPECT_NEAR(langeron("2").at.y, 10, 1);
}

}  // namespace
}  // namespace vedette::table::cases
