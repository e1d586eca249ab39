#include "companion/helpers.hpp"

namespace vedette::test {
namespace {

const Desk& austerlitz() {
    static const Desk desk("austerlitz");
    return desk;
}

std::string roster_after(const Json& answer) {
    return answer.at("offers").at(0).at("keys").at("roster");
}

TEST(TableQuestions, TheClock) {
    const auto day = [](const Keys& keys) {
        const Json answer = austerlitz()("clock", keys);
        const Json& guards = answer.at("guards");
        EXPECT_EQ(guards.at(0).at("corps"), "Imperial Guard");
        return Json{answer.at("sight"), answer.at("doubling"), answer.at("marches"), guards.at(0).at("free"),
                    guards.at(1).at("free")};
    };
    EXPECT_EQ(day({{"turn", "3"}}), Json({18, false, false, false, false}));
    EXPECT_EQ(day({{"turn", "3"}, {"threatened", "yes"}}), Json({18, false, false, false, true}));
    EXPECT_EQ(day({{"turn", "4"}, {"faces", "26"}}), Json({18, true, false, true, false}));
    EXPECT_EQ(day({{"turn", "4"}, {"faces", "25"}}), Json({nullptr, true, true, true, false}));
    EXPECT_EQ(day({{"turn", "5"}, {"lifted-on", "6"}}), Json({18, true, false, true, true}));
    EXPECT_EQ(day({{"turn", "7"}}), Json({18, true, true, true, true}));
    EXPECT_EQ(day({{"turn", "10"}}), Json({nullptr, true, true, true, true}));
    EXPECT_EQ(austerlitz()("clock", {{"turn", "30"}}).at("time"), "16:40");
}

TEST(TableQuestions, GoodOrderChangesTheDiceOfAVolley) {
    const Keys volley{{"firer", "line-45"}, {"firer-formation", "line"}};
    EXPECT_EQ(austerlitz()("fire", volley).at("dice"), 9);
    EXPECT_EQ(austerlitz()("fire", with(volley, {{"abreast", "yes"}})).at("dice"), 12);
    EXPECT_EQ(austerlitz()("fire", with(volley, {{"cut-off", "yes"}})).at("dice"), 5);
}

TEST(TableQuestions, WhetherAMarchIsLegal) {
    const std::vector<std::pair<Keys, bool>> cases{{{}, true},
                                                   {{{"arm", "horse-artillery"}}, true},
                                                   {{{"battalions", "3"}}, false},
                                                   {{{"column", "no"}}, false},
                                                   {{{"shelled", "yes"}}, false},
                                                   {{{"enemy", "30"}}, false},
                                                   {{{"enemy", "30.5"}}, true},
                                                   {{{"turn", "6"}}, false},
                                                   {{{"turn", "6"}, {"lifted-on", "5"}}, true},
                                                   // In the mist he is not in sight.
                                                   {{{"turn", "7"}, {"enemy", "20"}}, true}};
    for (const auto& [keys, legal] : cases) EXPECT_EQ(austerlitz()("march", keys).at("legal"), legal) << Json(keys);
}

TEST(TableQuestions, ThePondsSoftenMoraleUnlessThereAreOtherLosses) {
    const Keys keys{{"unit", "line-45"}, {"faces", "2 1 2 2"}};
    const Json softened = austerlitz()("pond", keys);
    EXPECT_EQ(softened.at("rolled").at("result"), "retreat");
    EXPECT_EQ(roster_after(softened), "line-45:34:retreating");
    EXPECT_EQ(austerlitz()("pond", with(keys, {{"fresh", "1"}})).at("rolled").at("result"), "rout");
    const Json own = austerlitz()("pond", {{"base-result", "RETREAT"}});
    EXPECT_EQ(own.at("result"), "halt");
    EXPECT_EQ(own.at("reconstructed"), Json::array());
    const Keys shelling{{"firer", "rivaud-guns"}, {"target-ground", "pond"}, {"base-losses", "3"}};
    EXPECT_EQ(austerlitz()("fire", shelling).at("losses"), 6);
    EXPECT_EQ(austerlitz()("fire", with(shelling, {{"firer", "line-45"}})).at("losses"), 3);
}

TEST(TableQuestions, LeadersBonuses) {
    const auto bonus = [](const Keys& keys) { return austerlitz()("leaders", keys).at("bonus"); };
    EXPECT_EQ(bonus({{"unit", "line-45"}, {"leader", "12"}, {"chief", "18"}}), 2);
    EXPECT_EQ(bonus({{"unit", "line-45"}, {"leader", "12.5"}, {"chief", "18.5"}}), 0);
    EXPECT_EQ(bonus({{"unit", "treilhard-huss"}, {"leader", "1"}}), 0);
    EXPECT_EQ(bonus({{"unit", "treilhard-huss"}, {"cavalry-leader", "12"}}), 1);
    EXPECT_EQ(bonus({{"unit", "uhlans"}, {"leader", "1"}, {"chief", "12"}}), 2);
    EXPECT_EQ(bonus({{"unit", "caramelli-cuir"}, {"leader", "1"}, {"chief", "1"}}), 1);
    const Json own = austerlitz()("morale", {{"base-factors", "-3"}, {"leader", "yes"}, {"chief", "yes"}});
    EXPECT_EQ(own.at("factors"), -1);
    EXPECT_EQ(own.at("reconstructed"), Json::array());
}

TEST(TableQuestions, MoraleFactors) {
    const std::vector<std::pair<Keys, int>> cases{
        {{}, 0},
        {{{"unit-ground", "village"}}, 1},
        {{{"routers", "2"}}, -2},
        {{{"abreast", "yes"}}, 1},
        {{{"cut-off", "yes"}}, -2},
        {{{"flank", "yes"}}, -1},
        {{{"flank", "yes"}, {"unit-ground", "village"}}, 1},
        {{{"test", "charged"}, {"flank", "yes"}}, -2},
        {{{"test", "charged"}, {"enemy", "cavalry"}, {"unit-formation", "square"}}, 5},
        {{{"test", "closing"}, {"enemy", "square"}, {"unit", "walther-drag"}}, -2},
        {{{"test", "rally"}, {"fresh", "3"}}, -3}};
    for (const auto& [keys, factors] : cases)
        EXPECT_EQ(austerlitz()("morale", keys).at("factors"), factors) << Json(keys);
}

TEST(TableQuestions, TheRosterFeedsTheSumsAndTakesTheirLosses) {
    const Keys volley{{"firer", "line-45"}, {"target", "izmailovsky"}};
    EXPECT_EQ(austerlitz()("fire", volley).at("dice"), 9);
    const Json fired = austerlitz()("fire", with(volley, {{"roster", "Line-45:24:unformed"}, {"faces", "4 5 3"}}));
    EXPECT_EQ(fired.at("dice"), 3);
    EXPECT_EQ(roster_after(fired), "line-45:24:unformed,izmailovsky:38:steady");

    const Keys shattered{{"unit", "line-45"},
                         {"roster", "line-45:30,line-54:11,line-8-1:30:routing,line-8-2:0:destroyed"}};
    EXPECT_EQ(austerlitz()("morale", shattered).at("factors"), -3);
    EXPECT_EQ(austerlitz()("roster", {{"roster", shattered.at("roster")}}).at("armies").at("french").at("lost"), 3);
    EXPECT_THAT(austerlitz().refusal("morale", with(shattered, {{"unit", "line-54"}})), HasSubstr("too few figures"));
}

TEST(TableQuestions, AMeleeIsFoughtToItsLosses) {
    const Keys keys{{"attacker", "line-45"},
                    {"attacker-formation", "column"},
                    {"defender", "izmailovsky"},
                    {"defender-ground", "village"}};
    const Json answer = austerlitz()("melee", with(keys, {{"attacker-supports", "1"}, {"faces", "6 6 6 5 5 4"}}));
    EXPECT_EQ(answer.at("attacker"), 4);
    EXPECT_EQ(answer.at("defender"), 4);
    EXPECT_EQ(roster_after(answer), "line-45:35:unformed,izmailovsky:36:retreating");
    const Keys typed{{"base-attacker", "-2"}, {"base-defender", "3"}, {"faces", "1 1 1 1 1 1"}};
    EXPECT_EQ(austerlitz()("melee", with(keys, typed)).at("rolled").at("margin"), -5);
}

TEST(TableQuestions, WhatTheFrenchOwe) {
    const Json answer =
        austerlitz()("exits", {{"line", "2"}, {"elite", "1"}, {"cavalry", "1"}, {"roster", "line-4:36:gone"}});
    EXPECT_EQ(answer.at("owed"), 3);
    EXPECT_EQ(answer.at("debts"), Json::parse(R"([{"arm": "infantry", "class": "veteran", "count": 2},
        {"arm": "infantry", "class": "elite", "count": 1}, {"arm": "cavalry", "count": 1}])"));
}

TEST(TableQuestions, WithYourOwnRulesAWornUnitStillFights) {
    EXPECT_THAT(austerlitz().refusal("morale", {{"unit-figures", "7"}}), HasSubstr("too few figures"));
    EXPECT_NO_THROW(austerlitz()("morale", {{"unit-figures", "7"}, {"base-factors", "0"}}));
}

}  // namespace
}  // namespace vedette::test
