// A roll goes through the functions that referee games, so the charts can be held against it.
#include <cmath>
#include <functional>

#include "companion/helpers.hpp"
#include "support/reading.hpp"

namespace vedette::test {
namespace {

/// Gives the label of the bar under which a roll falls.
using Reading = std::function<std::string(const Json& rolled)>;

Reading count_of(const char* field) {
    return [field](const Json& rolled) { return rolled.at(field).dump(); };
}

std::string nerve_of(const Json& rolled) {
    const std::map<std::string, std::string> labels{
        {"steady", "Steady"}, {"halt", "HALT"}, {"retreat", "RETREAT"}, {"rout", "ROUT"}, {"destroyed", "Destroyed"}};
    return labels.at(rolled.at("result"));
}

void expect_agreement(const Desk& desk, const std::string& question, const Keys& keys,
                      const std::vector<Reading>& readings, int rolls = 1000) {
    const Json charts = desk(question, keys).at("odds");
    ASSERT_EQ(charts.size(), readings.size());
    std::vector<std::map<std::string, int>> seen(readings.size());
    for (int seed = 0; seed < rolls; ++seed) {
        const Json rolled = desk(question, with(keys, {{"roll", "yes"}}), seed).at("rolled");
        for (std::size_t i = 0; i < readings.size(); ++i) ++seen[i][readings[i](rolled)];
    }
    for (std::size_t i = 0; i < readings.size(); ++i) {
        double sum = 0;
        int charted = 0;
        for (const Json& bar : charts[i].at("outcomes")) {
            const double chance = bar.at("chance");
            const int count = seen[i][bar.at("label")];
            const double allowed = chance == 0 ? 0 : 1 + (3.5 * std::sqrt(rolls * chance * (1 - chance)));
            EXPECT_NEAR(count, rolls * chance, allowed) << question << ", chart " << i << ", at " << bar;
            sum += chance;
            charted += count;
        }
        EXPECT_NEAR(sum, 1, 1e-12) << question;
        EXPECT_EQ(charted, rolls) << question;
    }
}

TEST(ExactOdds, HexAttacksAgreeWithTheReferee) {
    const Desk desk("berezina");
    expect_agreement(desk, "dice", {}, {count_of("hits")});
    expect_agreement(desk, "dice",
                     {{"attacker", "russian-lancer"}, {"target", "french-light"}, {"guns", "russian-foot-artillery"}},
                     {count_of("hits")});
    expect_agreement(desk, "dice", {{"attacker", "russian-light"}, {"target", "french-cuirassier"}, {"range", "2"}},
                     {count_of("hits")});
}

TEST(ExactOdds, EveryThrowOfThreeBattleDiceGivesTheChartExactly) {
    const Desk desk("berezina");
    const Keys keys{{"blocks", "2"}};
    std::vector<int> ways(4);
    for (int i = 0; i < 216; ++i) {
        const std::string faces =
            std::to_string(1 + (i % 6)) + " " + std::to_string(1 + (i / 6 % 6)) + " " + std::to_string(1 + (i / 36));
        ++ways.at(desk("dice", with(keys, {{"faces", faces}})).at("rolled").at("hits").get<int>());
    }
    const Json hits = desk("dice", keys).at("hits");
    for (std::size_t n = 0; n < ways.size(); ++n) EXPECT_NEAR(hits.at(n).get<double>(), ways[n] / 216.0, 1e-12);
}

TEST(ExactOdds, AreaCombatsAgreeWithTheReferee) {
    const Desk desk("friedland-3");
    const std::vector both{count_of("on_defender"), count_of("on_attacker")};
    expect_agreement(desk, "assault", {{"attackers", "dupont"}, {"defenders", "titov,lvov"}, {"terrain", "town"}},
                     both);
    // Their strength when they strike depends on the defenders' roll.
    expect_agreement(desk, "charge", {{"attackers", "nansouty-1,nansouty-2"}, {"defenders", "14-5"}}, both);
    expect_agreement(desk, "bombard", {{"guns", "i-foot-1,i-foot-2"}, {"gunner", "senarmont"}},
                     {count_of("on_defender")});
    expect_agreement(desk, "bridge", {{"sp", "12"}}, {count_of("hits")});
    expect_agreement(desk, "activation", {}, {[](const Json& rolled) { return rolled.get<std::string>(); }}, 400);
}

TEST(ExactOdds, TableCombatsAgreeWithTheReferee) {
    const Desk desk("sokolnitz");
    const std::string guns = [&] {
        const Json description = parsed(companion::questions_json(*desk.scenario));
        for (const Json& unit : description.at("units")) {
            if (unit.at("side") == "french" && unit.at("kind").get<std::string>().ends_with("battery"))
                return unit.at("id").get<std::string>();
        }
        return std::string();
    }();
    expect_agreement(desk, "fire", {{"firer", guns}, {"target-ground", "pond"}}, {count_of("losses")}, 600);
    expect_agreement(desk, "fire", {{"range", "7"}, {"target-ground", "castle"}}, {count_of("losses")}, 600);
    const auto band = [](const Json& rolled) -> std::string {
        const int margin = rolled.at("margin");
        const int size = std::abs(margin);
        return size == 0 ? "Tie"
                         : std::string(margin > 0 ? "Win " : "Lose ") + (size < 3   ? "1–2"
                                                                         : size < 6 ? "3–5"
                                                                                    : "6+");
    };
    expect_agreement(desk, "melee", {{"attacker-formation", "column"}}, {band}, 600);
    expect_agreement(desk, "morale", {{"fresh", "6"}}, {nerve_of}, 500);
    expect_agreement(desk, "pond", {{"unit-figures", "16"}, {"unit-full", "36"}}, {nerve_of}, 400);
}

}  // namespace
}  // namespace vedette::test
