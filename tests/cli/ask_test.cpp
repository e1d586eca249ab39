#include <cmath>
#include <sstream>

#include "cli/helpers.hpp"

namespace vedette::test {
namespace {

Words ask_words(const std::string& line) {
    std::istringstream stream("ask " + line);
    return {std::istream_iterator<std::string>(stream), {}};
}

Json asked(const std::string& line) {
    Json answer = json_from(ask_words(line));
    EXPECT_FALSE(answer.at("working").empty()) << line;
    return answer;
}

TEST(Ask, HexDice) {
    const Json answer = asked(
        "hex dice attacker=french-line blocks=4 target=russian-heavy-cavalry range=1 moved=0 from=clear into=forest "
        "card=cavalry-charge square=none");
    EXPECT_EQ(answer.at("dice"), 3);
    EXPECT_NEAR(answer.at("hits").at(3).get<double>(), 1.0 / 27, 1e-12);
    EXPECT_EQ(answer.at("working").at(0).at("terms").at(1).at("rule"), "hex.terrain.dice");
    const Json none = asked("hex dice attacker=french-light-cavalry range=2");
    EXPECT_EQ(none.at("dice"), 0);
    EXPECT_EQ(none.at("hits"), Json({1.0}));
}

TEST(Ask, AreaQuestions) {
    EXPECT_EQ(asked("area halve dice=17 grenadiers-defend=no").at("dice"), 9);
    EXPECT_EQ(asked("AREA Halve Dice=17 Grenadiers-Defend=YES").at("dice"), 10);
    EXPECT_EQ(asked("area extra-step sp=6 morale=3 counter=long").at("extra_step"), Json({{"sp", 4}, {"morale", 2}}));
    EXPECT_EQ(asked("area extra-step sp=6 morale=3 counter=small").at("extra_step"), nullptr);
    EXPECT_EQ(asked("area extra-step sp=3 morale=3").at("extra_step"), nullptr);
    const auto stacking = [](const std::string& keys) {
        const Json answer = asked("area stacking " + keys);
        return std::pair<bool, bool>(answer.at("legal"), answer.at("dense"));
    };
    EXPECT_EQ(stacking("value=2 sp=21 long=2"), std::pair(true, true));
    EXPECT_EQ(stacking("value=1 sp=21 long=1"), std::pair(false, true));
    EXPECT_EQ(stacking("value=3 sp=27 long=3"), std::pair(false, false));
    const double miss = 11.0 / 12;
    const auto destroyed = [](const std::string& keys) {
        return asked("area bridge " + keys).at("destroyed").get<double>();
    };
    EXPECT_NEAR(destroyed("sp=6 bridge=town damage=0"), 1 - std::pow(miss, 6) - (0.5 * std::pow(miss, 5)), 1e-12);
    EXPECT_NEAR(destroyed("sp=6 bridge=town damage=1"), 1 - std::pow(miss, 6), 1e-12);
    EXPECT_NEAR(destroyed("sp=6 bridge=pontoon bridge-fire=halved"), 1 - std::pow(miss, 3), 1e-12);
}

TEST(Ask, TableQuestions) {
    EXPECT_EQ(asked("table mist turn=7 mist-roll=each-turn").at("lifted"), 1 - (0.75 * 0.75 * 0.75 * 0.25));
    EXPECT_EQ(asked("table mist turn=9 Mist-Roll=EACH-PERIOD").at("lifted"), 1 - (0.75 * 0.25));
    EXPECT_EQ(asked("table mist turn=3").at("lifted"), 0);
    EXPECT_EQ(asked("table mist turn=10").at("lifted"), 1);
    EXPECT_EQ(asked("table march arm=infantry road=yes general=no").at("inches"), 36);
    EXPECT_EQ(asked("table march arm=foot-artillery").at("inches"), 30);
    EXPECT_EQ(asked("table march arm=cavalry general=yes").at("inches"), 54);
    EXPECT_EQ(asked("table march arm=horse-artillery road=yes general=yes").at("inches"), 60);
}

TEST(Ask, ListsQuestionsAndPrintsAnswers) {
    EXPECT_THAT(run_vedette({"ask"}).out, HasSubstr("table march"));
    EXPECT_THAT(run_vedette({"ask", "area"}).out, HasSubstr("grenadiers-defend=no"));
    EXPECT_EQ(json_from(ask_words("hex scenario=hex-skirmish")).at("questions").size(), 2);
    const Words line = ask_words("area assault attackers=dupont roll=yes --seed 4");
    const std::string text = run_vedette(line).out;
    EXPECT_THAT(text, HasSubstr("halved, rounding up [friedland.combat]"));
    EXPECT_THAT(text, HasSubstr("leans on our reconstructed rules"));
    EXPECT_EQ(run_vedette(line).out, text);
}

TEST(Ask, BadWordsGetTheNearestAndTheValidOnes) {
    const std::vector<std::array<const char*, 3>> cases{
        {"aera halve", R"(nearest is "area")", "hex, area, table"},
        {"area halv", R"(nearest is "halve")", "stacking"},
        {"area halve dise=3", R"(nearest is "dice")", "grenadiers-defend"},
        {"table march arm=cavalery", R"(nearest is "cavalry")", "horse-artillery"},
        {"table mist mist-roll=each-trun", R"(nearest is "each-turn")", "each-period"},
        {"area bridge sp=1000000000000", "sp must be", "0 to 200"},
        {"area halve scenario=berezina", "berezina", "hex rules"},
        {"area halve 17", "NAME=VALUE", "17"}};
    for (const auto& [line, first, second] : cases) {
        const Finished finished = run_vedette(ask_words(line));
        EXPECT_EQ(finished.status, 2) << line;
        EXPECT_EQ(finished.out, "") << line;
        EXPECT_THAT(finished.errors, HasSubstr(first));
        EXPECT_THAT(finished.errors, HasSubstr(second));
    }
}

}  // namespace
}  // namespace vedette::test
