#include "rules/area/borodino.hpp"

#include <gmock/gmock.h>

#include "support/owed_to.hpp"

namespace vedette::area::cases {
namespace {

using test::owed_to;

std::string fight(const std::string& pieces, const std::string& script, const std::string& toml = "",
                  const Options& options = {}) {
    return dice_of(ready(at_borodino(pieces, toml, options)), script);
}

std::string ruling_on(const std::string& pieces, const std::string& action, const std::string& toml = "") {
    // Friant, far away, keeps the activation of I Corps open.
    return ready(at_borodino(pieces + ", 001 friant", toml)).refusal(action);
}

std::string last_step(const std::string& unit, const std::string& toml = "") {
    const Trial game(at_borodino("", toml));
    const Step last = game.scenario().pieces[game.piece(unit)].track.back();
    return std::to_string(last.sp) + "-" + std::to_string(last.morale) + (last.extra ? " extra" : "");
}

TEST(Borodino, TheFinalDiceAreHalvedWithTheLeaderCountedIn) {
    const auto dice = [](const std::string& toml) {
        return fight("129 compans>141 davout, 141 jagers", "assault 129 141; lend davout", toml);
    };
    // 14 SP, 3 for Davout and 2 for morale.
    EXPECT_EQ(dice(""), "19 -> 10 on 6, 3 -> 2 on 6");
    EXPECT_TRUE(
        ready(at_borodino("129 compans>141, 141 jagers")).act("assault 129 141: 1...").cited("borodino.combat"));
    EXPECT_TRUE(owed_to("borodino.combat", dice(""), dice("rules.halved-dice = false")));
}

TEST(Borodino, ALongLastStepGainsAnotherWhichCountsForVictory) {
    EXPECT_EQ(last_step("vorontsov"), "2-3 extra");
    EXPECT_EQ(last_step("delzons"), "2-3");
    EXPECT_EQ(score(Trial(at_borodino("141 vorontsov/3"))), 3);
    const auto destroyed = [](const std::string& toml) { return score(Trial(at_borodino("lost vorontsov", toml))); };
    EXPECT_EQ(destroyed(""), 4);
    EXPECT_TRUE(owed_to("borodino.steps", destroyed(""), destroyed("rules.extra-step = false")));
}

TEST(Borodino, CavalryAndGunsCountHalf) {
    EXPECT_EQ(score(Trial(at_borodino("129 bruyeres/1, lost compans-guns, 141 jagers"))), -1);
}

TEST(Borodino, TheTwentyFourthAndTwentyFifthGainNoneWhateverTheirStrength) {
    EXPECT_EQ(last_step("ochs"), "3-3");
    EXPECT_EQ(last_step("marchand"), "3-4");
    for (const std::string unit : {"ochs", "marchand"}) {
        const std::string stronger = "[army.french.pieces." + unit + "]\ntrack = '7-4 5-4'\n";
        EXPECT_EQ(last_step(unit, stronger), "5-4");
        EXPECT_TRUE(owed_to("borodino.24th-25th", last_step(unit, stronger),
                            last_step(unit, stronger + "no-extra-step = false")));
    }
}

TEST(Borodino, LancersCountInCombatAndNotForStacking) {
    const auto dice = [](const char* bonus) {
        return fight("129 bruyeres, 141 jagers", "assault 129 141", "", {{"lancer-bonus", bonus}});
    };
    EXPECT_EQ(dice("on"), "6 -> 3 on 6, 3 -> 2 on 6");
    EXPECT_TRUE(owed_to("borodino.lancers", dice("on"), dice("off")));
    // Their 5 SP just fill the area.
    const auto joins = [](const std::string& others) {
        return ready(at_borodino("012 bruyeres, 001 " + others, "", {{"lancer-bonus", "on"}}))
            .refusal("move bruyeres 001");
    };
    EXPECT_EQ(joins("compans/1 girardin"), "allowed");
    EXPECT_EQ(joins("compans/1 saint-germain"), "friedland.22");
}

TEST(Borodino, RefinedWoodsSpareADefenderInTheOpen) {
    const auto dice = [](const char* woods) {
        return fight("082 compans>096, 096 vorontsov>082", "assault 082 096", "", {{"woods", woods}});
    };
    EXPECT_EQ(dice("both-sides"), "7 -> 4 on 6, 4 -> 2 on 5");
    EXPECT_EQ(dice("refined"), "7 -> 4 on 6, 8 -> 4 on 5");
    EXPECT_TRUE(owed_to("borodino.woods", dice("refined"), dice("both-sides")));
}

TEST(Borodino, ARavineSlowsAllAndWeakensAnAssault) {
    const auto dice = [](const std::string& toml) {
        return fight("079 compans>092, 092 jagers", "assault 079 092", toml);
    };
    EXPECT_EQ(dice(""), "11.5 -> 6 on 6, 3 -> 2 on 6");
    EXPECT_TRUE(owed_to("borodino.ground", dice(""), dice("edges.ravine.assault = 1")));
    EXPECT_NE(ruling_on("079 compans", "move compans 091"), "allowed");
    EXPECT_EQ(ruling_on("079 compans", "move compans 091", "edges.ravine.infantry = 0"), "allowed");
    EXPECT_EQ(ruling_on("079 girardin, 092 jagers", "charge 079 079 092"), "allowed");
}

TEST(Borodino, ABrookSlowsOnlyGuns) {
    EXPECT_EQ(ruling_on("070 compans", "move compans 095"), "allowed");
    EXPECT_EQ(ruling_on("070 compans-guns", "move compans-guns 081"), "allowed");
    EXPECT_NE(ruling_on("070 compans-guns", "move compans-guns 095"), "allowed");
}

TEST(Borodino, TheKolochaIsWadedButGunsNeedAFord) {
    EXPECT_EQ(ruling_on("101 compans", "move compans 115"), "allowed");
    EXPECT_EQ(ruling_on("101 compans-guns", "move compans-guns 115"), "area.terrain.edges");
    EXPECT_EQ(ruling_on("113 compans-guns", "move compans-guns 125"), "allowed");
}

TEST(Borodino, RuinsSteadyTheirDefenders) {
    const std::string pieces = "118 compans>106, 106 jagers";
    EXPECT_EQ(fight(pieces, "assault 118 106"), "14 -> 7 on 6, 3 -> 2 on 6");
    EXPECT_EQ(fight(pieces, "assault 118 106", "terrain.ruins.morale = 0"), "15 -> 8 on 6, 3 -> 2 on 6");
}

TEST(Exhaustion, BarsAnAssaultOnceTheShareOfStepsIsLost) {
    // He has seven, with the extra one.
    const std::string rule = "rules.exhausted-at = 33";
    EXPECT_EQ(ruling_on("129 compans/2>141, 141 jagers", "assault 129 141", rule), "allowed");
    EXPECT_EQ(ruling_on("129 compans/3>141, 141 jagers, 154 vorontsov, 167 girardin", "assault 129 141", rule),
              "area.assault.exhausted");
    EXPECT_EQ(ruling_on("129 compans/3>141, 141 jagers", "move compans 117", rule), "allowed");
    EXPECT_EQ(ruling_on("129 compans/3>141, 141 jagers", "assault 129 141"), "allowed");
}

TEST(SureFirstActivation, TurnsAFailureIntoOneFormationUntilTheSideHasActed) {
    EXPECT_EQ(Trial(at_borodino("")).act("roll french: 6").to_act(), "dice");
    Trial game(at_borodino("", "rules.sure-first-activation = true"));
    EXPECT_EQ(game.act("roll french: 6").position().turn.activations, 1);
    game.act("activate french-staff; end");
    EXPECT_EQ(game.after("roll french: 6").to_act(), "dice");
    EXPECT_EQ(game.after("roll russian: 6").to_act(), "russian");
}

TEST(StreamBridge, OnceBurntIsTheStreamAgain) {
    const Trial game = ready(at_borodino("089 compans compans-guns, 077 friant"));
    EXPECT_EQ(game.refusal("move compans-guns 102"), "allowed");
    EXPECT_EQ(game.after("burn compans borodino-bridge: 3").refusal("move compans-guns 102"), "allowed");
    EXPECT_EQ(game.after("burn compans borodino-bridge: 4").refusal("move compans-guns 102"), "area.terrain.edges");
    EXPECT_EQ(ruling_on("089 compans", "move compans 115"), "allowed");
    EXPECT_EQ(ruling_on("089 compans, hit borodino-bridge", "move compans 102"), "allowed");
    EXPECT_NE(ruling_on("089 compans, hit borodino-bridge", "move compans 115"), "allowed");
}

TEST(StreamBridge, CarriesAnAssaultBetterThanTheWater) {
    const std::string pieces = "089 compans/1>102, 102 jagers";
    EXPECT_EQ(fight(pieces, "assault 089 102"), "10 -> 5 on 6, 3 -> 2 on 6");
    EXPECT_EQ(fight(pieces + ", hit borodino-bridge", "assault 089 102"), "7 -> 4 on 6, 3 -> 2 on 6");
    EXPECT_EQ(fight(pieces, "assault 089 102", "map.crossings.borodino-bridge.edge = 'footbridge'"),
              "7 -> 4 on 6, 3 -> 2 on 6");
}

TEST(Works, WeakenAnAssaultAndSteadyTheDefenceOnlyOverTheirFront) {
    const Trial frontal = ready(at_borodino("081 compans>094, 094 jagers")).act("assault 081 094: 1...");
    EXPECT_EQ(working(frontal), "10.5 -> 6 on 6, 3 -> 2 on 6");
    EXPECT_TRUE(frontal.cited("area.terrain.works"));
    EXPECT_EQ(fight("107 compans>094, 094 jagers", "assault 107 094"), "15 -> 8 on 6, 3 -> 2 on 6");
}

TEST(Works, GiveNoMoraleAgainstAnAttackFromFrontAndRear) {
    EXPECT_EQ(fight("081 compans>094, 107 friant>094, 094 jagers", "assault 081 094; join 107"),
              "25.5 -> 13 on 6, 3 -> 2 on 6");
    EXPECT_EQ(fight("081 compans>094, 080 friant>094, 094 jagers", "assault 081 094; join 080"),
              "21 -> 11 on 6, 3 -> 2 on 6");
}

TEST(Works, LeaveNoFlankOpenOverTheirFront) {
    const auto flanked = [](const std::string& pieces, const std::string& script) {
        return ready(at_borodino(pieces)).act(script + ": 1...").cited(rule::flanks.id);
    };
    EXPECT_FALSE(flanked("081 compans>094, 094 vorontsov>093", "assault 081 094"));
    // With his back to them, he would otherwise have no flank at all.
    EXPECT_TRUE(flanked("081 compans>094, 094 vorontsov>107", "assault 081 094"));
    EXPECT_TRUE(flanked("107 compans>094, 094 vorontsov>081", "assault 107 094"));
}

TEST(Works, AddTheirMoraleToTheGrounds) {
    // The Great Redoubt is on a rise.
    EXPECT_EQ(fight("092 compans>091, 091 jagers", "assault 092 091"), "7 -> 4 on 6, 4 -> 2 on 6");
    EXPECT_EQ(fight("105 compans>091, 091 jagers", "assault 105 091"), "14 -> 7 on 6, 3 -> 2 on 6");
}

TEST(Works, CoverTheirCaptorTheSameWayRound) {
    EXPECT_EQ(fight("107 vorontsov>094, 094 girardin", "assault 107 094; stand"), "9 -> 5 on 6, 3 -> 2 on 6");
    EXPECT_EQ(fight("081 vorontsov>094, 094 girardin", "assault 081 094; stand"), "6 -> 3 on 6, 3 -> 2 on 6");
}

TEST(Works, HalveFireThatComesInOverTheirFrontFromAnyRange) {
    const auto fire = [](const std::string& from, const std::string& target = "094") {
        return fight(from + " guard-heavy-1, " + target + " jagers", "bombard guard-heavy-1 " + target);
    };
    EXPECT_EQ(fire("081"), "4 -> 2 on 6");
    EXPECT_EQ(fire("107"), "8 -> 4 on 6");
    EXPECT_EQ(fire("070"), "2 -> 1 on 6");
    EXPECT_EQ(fire("120"), "4 -> 2 on 6");
    // Shevardino's faces all round.
    EXPECT_EQ(fire("045", "057"), "4 -> 2 on 6");
    EXPECT_EQ(fire("071", "057"), "4 -> 2 on 6");
}

TEST(Works, BarAChargeAtOrOverTheirFront) {
    const std::string low = "works.fleche.charge = 0.5";
    EXPECT_EQ(ruling_on("081 girardin, 094 jagers", "charge 081 081 094"), "area.terrain.works");
    EXPECT_EQ(ruling_on("107 girardin, 094 jagers", "charge 107 107 094"), "allowed");
    EXPECT_EQ(ruling_on("081 girardin, 107 jagers", "charge 081 094 107"), "area.charge");
    EXPECT_EQ(ruling_on("081 girardin, 107 jagers", "charge 081 094 107", low), "allowed");
    EXPECT_THAT(fight("081 saint-germain, 094 vorontsov>081", "charge 081 081 094", low),
                testing::EndsWith(", 4 -> 2 on 6"));
}

TEST(Works, StopAPursuit) {
    const Trial beaten =
        ready(at_borodino("069 saint-germain, 080 vorontsov>069")).act("charge 069 069 080: 1*4 / 6 1*3");
    EXPECT_TRUE(beaten.after("retreat vorontsov 093").waits_on<Pursue>());
    EXPECT_FALSE(beaten.after("retreat vorontsov 094").waits_on<Pursue>());
}

TEST(Works, MayAbsorbAHitOfAWhollyFrontalAttack) {
    const auto absorbed = [](const std::string& pieces, const std::string& script) {
        Trial game = ready(at_borodino(pieces + ", 094 vorontsov>081", "works.fleche.absorbs = 1"));
        return game.act(script + ": 6 1...").events<Attacked>().at(0).absorbed;
    };
    EXPECT_EQ(absorbed("081 compans>094", "assault 081 094"), 1);
    EXPECT_EQ(absorbed("107 compans>094", "assault 107 094"), 0);
    EXPECT_EQ(absorbed("081 compans>094, 107 friant>094", "assault 081 094; join 107"), 0);
}

}  // namespace
}  // namespace vedette::area::cases
