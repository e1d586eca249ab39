#include "companion/helpers.hpp"
#include "support/loading.hpp"

namespace vedette::test {
namespace {

std::pair<int, int> roll_of(const Json& answer, const char* role = "attacker") {
    return {answer.at(role).at("dice"), answer.at(role).at("hits_on")};
}

TEST(AreaQuestions, TerrainAndGrenadiers) {
    const Desk desk("friedland-3");
    const Keys even{{"attackers", "12-4"}, {"defenders", "8-4"}};
    EXPECT_EQ(roll_of(desk("assault", even)), std::pair(6, 6));
    EXPECT_EQ(roll_of(desk("assault", with(even, {{"terrain", "sortlack"}}))), std::pair(3, 6));
    const Json woods = desk("assault", with(even, {{"terrain", "woods"}}));
    EXPECT_EQ(roll_of(woods).first, 5);
    EXPECT_EQ(roll_of(woods, "defender").first, 2);
    // 8 SP and 1 for the better morale, halved, and then the extra die.
    const Keys grenadiers{{"side", "russian"}, {"attackers", "12-4"}, {"defenders", "8-4/steadfast"}};
    EXPECT_EQ(roll_of(desk("assault", grenadiers), "defender").first, 6);
    EXPECT_THAT(said(desk("assault", {{"attackers", "oudinot"}})), HasSubstr("friedland.24.1-attack"));
    EXPECT_THAT(said(desk("assault", {{"attackers", "oudinot"}, {"defenders", "mallutin"}})),
                testing::Not(HasSubstr("friedland.24.1-attack")));
}

TEST(AreaQuestions, CombinedArmsNeedsOneFormation) {
    const Desk desk("friedland-3");
    const auto hits_on = [&](const Keys& keys) { return roll_of(desk("assault", keys)).second; };
    EXPECT_EQ(hits_on({{"attackers", "dupont,lahoussaye-1"}}), 5);
    EXPECT_EQ(hits_on({{"attackers", "dupont,nansouty-1"}}), 6);
    EXPECT_EQ(hits_on({{"attackers", "dupont,2-4/cavalry"}}), 5);
    EXPECT_EQ(hits_on({{"attackers", "8-4/in-i-corps,2-4/cavalry/in-vi-corps"}}), 6);
    EXPECT_EQ(hits_on({{"attackers", "8-4,2-4/cavalry"}, {"other-wing", "yes"}}), 6);
}

TEST(AreaQuestions, AnInvestedTownIsEasierToHit) {
    const Desk desk("friedland-3");
    const auto hits_on = [&](Keys keys) {
        keys["terrain"] = "town";
        return roll_of(desk("assault", keys)).second;
    };
    EXPECT_EQ(hits_on({{"attackers", "4-4"}, {"defenders", "2-4"}}), 6);
    EXPECT_EQ(hits_on({{"attackers", "4-4"}, {"defenders", "2-4"}, {"invested", "yes"}}), 5);
    EXPECT_EQ(hits_on({{"attackers", "4-4"}, {"defenders", "2-4"}, {"others", "4-4"}}), 5);
}

TEST(AreaQuestions, OptionsReachTheSums) {
    const Keys lancers{{"attackers", "2-4/cavalry/lancer1"}};
    EXPECT_EQ(roll_of(Desk("friedland-3")("charge", lancers)).first, 1);
    EXPECT_EQ(roll_of(Desk("friedland-3", {{"lancer-bonus", "on"}})("charge", lancers)).first, 2);
    const Keys out_of_woods{{"from", "woods"}};
    EXPECT_EQ(roll_of(Desk("friedland-3")("assault", out_of_woods), "defender").first, 2);
    EXPECT_EQ(roll_of(Desk("friedland-3", {{"woods", "refined"}})("assault", out_of_woods), "defender").first, 4);
}

TEST(AreaQuestions, TheCapAndItsExceptions) {
    const Desk plain("friedland-3");
    const Desk stacking("friedland-3", {{"senarmont-stacks", "on"}, {"ford-bonus-stacks", "on"}});
    const Keys senarmont{{"defenders", "14-5"}, {"gunner", "senarmont"}};
    EXPECT_EQ(roll_of(plain("bombard", senarmont)).second, 5);
    EXPECT_EQ(roll_of(stacking("bombard", senarmont)).second, 4);
    EXPECT_EQ(roll_of(stacking("bombard", with(senarmont, {{"gunner", "pernety"}}))).second, 5);
    EXPECT_EQ(roll_of(plain("bombard", {{"east-bank", "target"}})).second, 5);
    EXPECT_EQ(plain("bombard", {{"east-bank", "guns"}, {"range", "2"}}).at("headline"), "Out of range");
    EXPECT_EQ(roll_of(plain("bombard", {{"side", "russian"}})).first, 2);
    EXPECT_EQ(roll_of(plain("bombard", {{"side", "russian"}, {"from", "woods"}})).first, 1);
    EXPECT_EQ(roll_of(plain("bombard", {{"terrain", "ford"}, {"others", "1/artillery"}, {"others-range", "1"}})).second,
              4);
    const Keys ford{{"defenders", "14-5"}, {"terrain", "ford"}};
    EXPECT_EQ(roll_of(plain("assault", ford)).second, 5);
    EXPECT_EQ(roll_of(plain("assault", with(ford, {{"others", "6-4"}}))).second, 4);
    EXPECT_EQ(roll_of(stacking("assault", with(ford, {{"others", "6-4"}}))).second, 3);
}

TEST(AreaQuestions, BaseFiguresLeaveOnlyTheRefit) {
    const Desk desk("friedland-3");
    const Keys keys{{"attackers", "titov"}, {"defenders", "oudinot"}, {"flank", "yes"}, {"roll", "yes"}};
    EXPECT_FALSE(desk("assault", keys).at("reconstructed").empty());
    const Json own =
        desk("assault", with(keys, {{"base-attacker", "17"}, {"base-attacker-bonus", "2"}, {"base-defender", "7.5"}}));
    EXPECT_EQ(roll_of(own), std::pair(9, 5));
    EXPECT_EQ(roll_of(own, "defender"), std::pair(5, 6));
    EXPECT_EQ(own.at("reconstructed"), Json::array());
}

TEST(AreaQuestions, TypedDiceAreAskedForInTurn) {
    const Desk desk("friedland-3");
    const Keys keys{{"attackers", "6-4"}, {"defenders", "4-4"}};
    EXPECT_EQ(desk("assault", with(keys, {{"roll", "own"}})).at("roll").at("needed").at("count"), 3);
    EXPECT_EQ(desk("assault", with(keys, {{"faces", "6,6,1"}})).at("roll").at("needed"),
              Json({{"title", "Dice of the Russians"}, {"count", 2}}));
    const Json whole = desk("assault", with(keys, {{"faces", "6 6 1 2 3"}}));
    EXPECT_EQ(whole.at("rolled"), Json({{"on_defender", 2}, {"on_attacker", 0}}));
    EXPECT_THAT(said(whole), HasSubstr("retreat and take 1 hit, or stand and take 2, holding on a die of 2 or less"));
    EXPECT_THAT(desk.refusal("assault", with(keys, {{"faces", "6 6 1 2 3 4"}})), HasSubstr("this takes 5 dice"));
}

TEST(AreaQuestions, ChargersStrikeAfterTheirLosses) {
    const Json answer =
        Desk("friedland-3")("charge", {{"attackers", "nansouty-1"}, {"defenders", "4-4"}, {"faces", "6 1 6"}});
    EXPECT_EQ(answer.at("rolled"), Json({{"on_defender", 1}, {"on_attacker", 1}}));
    EXPECT_THAT(said(answer), HasSubstr("repelled"));
}

TEST(AreaQuestions, Activation) {
    using Row = std::vector<std::string>;
    EXPECT_EQ(Desk("friedland-3")("activation").at("table"),
              Row({"1 Wing", "2 divisions", "1 division", "1 division", "Nothing", "A division stalls"}));
    EXPECT_EQ(Desk("friedland-5", {{"bennigsen", "3"}})("activation", {{"turn", "4"}}).at("table"),
              Row({"1 Wing", "1 division", "1 division", "Nothing", "Nothing", "Nothing"}));
    const Json napoleon = Desk("friedland-3")("activation", {{"side", "french"}, {"faces", "5"}});
    EXPECT_EQ(napoleon.at("rolled"), "1 formation");
    EXPECT_FALSE(napoleon.at("reconstructed").empty());
}

TEST(AreaQuestions, LossesCountTowardsOurLevelsOrPrintedOnes) {
    const Desk desk("friedland-3", {{"heavy-artillery-losses", "on"}});
    const Keys losses{
        {"russian-steps", "9"}, {"russian-heavy-batteries", "3"}, {"french-steps", "4"}, {"french-hold-100", "yes"}};
    const Json ours = desk("victory", losses);
    EXPECT_EQ(ours.at("score"), 8.5);
    EXPECT_EQ(desk("victory", with(losses, {{"russian-withdrawn-steps", "6"}})).at("score"), 11.5);
    EXPECT_FALSE(ours.at("reconstructed").empty());
    const Json printed = desk("victory", with(losses, {{"levels", "Triumph:11, Enough:10.5, Failure"}}));
    EXPECT_EQ(printed.at("level"), "Enough");
    EXPECT_EQ(printed.at("reconstructed"), Json::array());
    EXPECT_THAT(desk.refusal("victory", {{"levels", "Low:3, High:9, None"}}), HasSubstr("lower score"));
}

TEST(AreaQuestions, BadCountersAreNamed) {
    const Desk desk("friedland-3");
    EXPECT_THAT(desk.refusal("assault", {{"attackers", "dupond"}}), HasSubstr(R"(the nearest is "dupont")"));
    EXPECT_THAT(desk.refusal("assault", {{"attackers", "8-4/gaurd"}}), HasSubstr(R"(the nearest is "guard")"));
    EXPECT_THAT(desk.refusal("assault", {{"attackers", "800-4"}}), HasSubstr("from 1 to 40"));
    EXPECT_THAT(desk.refusal("assault", {{"attackers", "dupont"}, {"defenders", "bisson"}}), HasSubstr("other side"));
    EXPECT_THAT(desk.refusal("charge", {{"attackers", "cossacks-1"}}), HasSubstr("Cossacks"));
    EXPECT_EQ(roll_of(desk("assault", {{"attackers", " DUPONT/Lost2 "}})),
              roll_of(desk("assault", {{"attackers", "Ma 1re:10-5"}})));
}

TEST(AreaQuestions, WhatTheRefereeForbidsGetsNoDice) {
    const Desk desk("friedland-3");
    EXPECT_THAT(desk.refusal("assault", {{"edge", "river"}}), HasSubstr("no assault crosses"));
    EXPECT_THAT(desk.refusal("assault", {{"from", "ford"}}), HasSubstr("in a ford"));
    EXPECT_THAT(desk.refusal("assault", {{"attackers", "10-4/routed"}}), HasSubstr("routed"));
    EXPECT_THAT(desk.refusal("bombard", {{"guns", "2/artillery/routed"}}), HasSubstr("routed"));
    EXPECT_GT(roll_of(desk("assault", {{"edge", "bridge"}})).first, 0);
}

TEST(AreaQuestions, EverySixAtABridgeIsAskedForAgainAtOnce) {
    const Json answer = Desk("friedland-3")("bridge", {{"sp", "6"}, {"faces", "6,6,6,1,1,1"}});
    EXPECT_EQ(answer.at("roll").at("needed").at("count"), 3);
}

/// Borodino's whole day, with the numbers that these tests lean on.
Desk borodino() {
    Desk desk("borodino");
    desk.scenario = open_text(R"(extends = "borodino"
        rules = { range-factors = [2, 1, 0.5], sure-first-activation = true, exhausted-at = 50 }
        army.russian.command.start.activation = "ordinary"
        army.russian.pieces.kutuzov.initiative = 3
        works.fleche = { assault = 0.75, bombardment = 0.5, charge = 0, morale = 1, absorbs = 0 }
        works.redoubt = { assault = 0.5, bombardment = 0.5, charge = 0.5, morale = 1, absorbs = 1 }
        army.french.lends-batteries = 2
        army.french.reserves.old-guard = { price = 8, enemy-within = 1 }
        army.russian.reserves.russian-ii-corps = { until = "08:00", enemy-within = 2, price = 2 }
        victory.prizes.north-fleche = { area = "094", held-by = "french", points = 2 }
        )");
    return desk;
}

TEST(AreaQuestions, WorksCountOnlyOverTheirFront) {
    const Desk desk = borodino();
    const Keys fleche{{"attackers", "16-5"}, {"defenders", "8-4"}, {"works", "fleche"}};
    EXPECT_EQ(roll_of(desk("assault", fleche)).first, 6);
    EXPECT_EQ(roll_of(desk("assault", with(fleche, {{"approach", "rear"}}))).first, 9);
    EXPECT_EQ(roll_of(desk("assault", with(fleche, {{"others", "8-5"}}))).first, 9);
    EXPECT_EQ(roll_of(desk("assault", with(fleche, {{"others", "8-5"}, {"others-approach", "rear"}}))).first, 11);
    EXPECT_THAT(said(desk("assault", {{"works", "redoubt"}})), HasSubstr("The works absorb 1 hit"));

    const Keys guns{{"guns", "4/artillery"}, {"works", "fleche"}};
    EXPECT_EQ(roll_of(desk("bombard", guns)).first, 2);
    EXPECT_EQ(roll_of(desk("bombard", with(guns, {{"approach", "rear"}}))).first, 4);

    const Keys horse{{"attackers", "4-5/cavalry/heavy"}};
    EXPECT_EQ(desk("charge", with(horse, {{"works", "fleche"}})).at("headline"), "No charge");
    EXPECT_EQ(roll_of(desk("charge", with(horse, {{"works", "fleche"}, {"approach", "rear"}}))).first, 4);
    EXPECT_EQ(roll_of(desk("charge", with(horse, {{"works", "redoubt"}}))).first, 2);
}

TEST(AreaQuestions, BorodinosOwnGround) {
    const Desk desk = borodino();
    EXPECT_EQ(roll_of(desk("assault", {{"attackers", "16-4"}, {"edge", "ravine"}})).first, 6);
    EXPECT_EQ(roll_of(desk("assault", {{"terrain", "ruins"}}), "defender").first, 5);
    const Keys met{{"attackers", "8-4/cavalry"}, {"defenders", "4-4/cavalry"}, {"reaction", "countercharge"}};
    EXPECT_EQ(roll_of(desk("charge", met)).first, 4);
    EXPECT_EQ(roll_of(desk("charge", with(met, {{"edge", "ravine"}}))).first, 3);
    EXPECT_THAT(said(desk("extra-step")), HasSubstr("Ochs"));
    EXPECT_FALSE(desk("stacking").at("reconstructed").empty());
}

TEST(AreaQuestions, WhatIsNotOnTheMapIsStillAccepted) {
    const Keys town{{"attackers", "16-4"}, {"terrain", "town"}, {"invested", "yes"}};
    EXPECT_EQ(roll_of(borodino()("assault", town)).first, 6);
}

TEST(AreaQuestions, OnlyTheFirstActivationIsSure) {
    const Desk desk = borodino();
    EXPECT_EQ(desk("activation", {{"faces", "6"}}).at("rolled"), "Nothing");
    EXPECT_EQ(desk("activation", {{"faces", "6"}, {"first", "yes"}}).at("rolled"), "1 formation");
}

TEST(AreaQuestions, ACommittedReserveCostsItsOwnSide) {
    const Desk desk = borodino();
    const auto change = [&](const std::string& key) {
        return desk("victory", {{key, "yes"}}).at("score").get<double>() - desk("victory").at("score").get<double>();
    };
    EXPECT_EQ(change("french-commit-old-guard"), -8);
    EXPECT_EQ(change("russian-commit-russian-ii-corps"), 2);
    EXPECT_EQ(change("french-hold-094"), 2);
}

TEST(AreaQuestions, BorodinosSheetsHaveItsWorksWingsReservesAndBatteries) {
    const std::string sheets = said(parsed(companion::sheets_json(*borodino().scenario)));
    for (const char* text :
         {R"(["Flèche","×0.75","×0.5","none","+1","–"])", "VII Corps, under Second Army",
          "Held until 08:00, or until the enemy is within 2 areas, or until it is committed for 2 points.",
          R"(["-8","French: Committing Old Guard"])", "2 for the French", "lost 50% of its steps",
          R"(["4","Nothing"])"})
        EXPECT_THAT(sheets, HasSubstr(text));
}

TEST(AreaQuestions, NeitherBattleIsOfferedWhatOnlyTheOtherHas) {
    const auto all_of = [](const char* id) {
        const auto scenario = open_scenario(id);
        return parsed(companion::questions_json(*scenario)).at("questions").dump() +
               parsed(companion::sheets_json(*scenario)).at("reference").dump();
    };
    const std::string friedland = all_of("friedland-3");
    for (const char* id : {"shevardino", "borodino-fleches", "borodino"}) {
        const std::string text = all_of(id);
        for (const char* word :
             {"town", "the ford", "east bank", "river", "Grenadiers are", "Jäger Militia", "throw a 6"}) {
            EXPECT_THAT(text, testing::Not(HasSubstr(word))) << id;
            EXPECT_THAT(friedland, HasSubstr(word));
        }
    }
    for (const char* word : {"orks", "ravine", "Reserves,", "Batteries"})
        EXPECT_THAT(friedland, testing::Not(HasSubstr(word)));
}

}  // namespace
}  // namespace vedette::test
