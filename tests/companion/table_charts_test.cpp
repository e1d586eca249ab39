// A battle's own combat charts reach the dice, the odds, the companion and the printed sheet.
#include "companion/helpers.hpp"
#include "support/table_duel.hpp"

namespace vedette::test {
namespace {

constexpr const char* a_full_battalion = R"(type = "infantry", figures = 24)";
constexpr const char* own_charts = R"(
charts.fire.muskets = { figures-per-die.line = 3, close.needs = 7 }
charts.losses = { steps = 4, destroyed-below-one-in = 2 }
charts.morale.results = { steady = 11, halt = 10 }
charts.morale.factors = { unformed = -5, leader = 2, friends-routing.most-times = 4, enemy-on-flank = -7 }
charts.morale.panic-within = 1
charts.morale.flank-within = 1
charts.morale.in-touch-within = 1
charts.melee.class.line = 3
charts.melee.factors.charging = 4
charts.melee.results = [{ margin = 1, loser-loses = 7, winner-loses = 0, loser = "routs" },
                        { margin = 25, loser-loses = 9, winner-loses = 0, loser = "routs" }]
)";

/// The French have the action among their offers.
std::unique_ptr<Game> duel_until(const std::string& action, const std::string& charts, std::uint64_t seed = 1) {
    auto game = table_duel(a_full_battalion, a_full_battalion, 3, charts)->start(Key::from_seed(seed), Players::people);
    while (std::ranges::count(game->offered(), action) == 0) take_default(*game);
    return game;
}

Json next_entry(Game& game, const std::string& kind) {
    while (game.to_act()) {
        take_default(game);
        for (const Json& entry : last_told(game, Viewer::umpire)) {
            if (entry.at("kind") == kind) return entry;
        }
    }
    return {};
}

Json asked_of_duel(const std::string& charts, const std::string& question, const Keys& keys) {
    return parsed(companion::ask(*table_duel(a_full_battalion, a_full_battalion, 3, charts), question, keys, 1));
}

TEST(OwnCharts, ChangeAVolleyAndItsOdds) {
    for (const auto& [charts, dice, needs, mean] : {std::tuple{"", 6, 4, 3.0}, {own_charts, 8, 7, 8 / 12.0}}) {
        const auto game = duel_until("fire blue white", charts);
        const Json odds = parsed(game->preview(Side::first, "fire blue white")).at("odds");
        EXPECT_EQ(odds.at("dice"), dice);
        EXPECT_EQ(odds.at("needs"), needs);
        EXPECT_NEAR(odds.at("expected"), mean, 1e-6);
        const Json volley = next_entry(*game, "fire");
        EXPECT_EQ(volley.at("working"), odds.at("working"));
        const auto thrown = volley.at("dice").get<std::vector<int>>();
        EXPECT_EQ(thrown.size(), dice + (needs > 6 ? std::count(thrown.begin(), thrown.begin() + dice, 6) : 0));
    }
}

TEST(OwnCharts, ChangeTheOddsOfACharge) {
    const Json offer = parsed(duel_until("charge blue white", own_charts)->preview(Side::first, "charge blue white"));
    const Json& stands = offer.at("replies").at(0);
    EXPECT_EQ(stands.at("label"), "Stands");
    // Three dice and 1 make 11, with no leader on the table.
    EXPECT_NEAR(stands.at("chance"), 135 / 216.0, 1e-6);
    EXPECT_EQ(stands.at("fire"), Json({{"dice", 8}, {"needs", 7}}));
    EXPECT_EQ(stands.at("rolls").back().at("ours"), 7);
    EXPECT_EQ(stands.at("rolls").back().at("theirs"), 3);
    EXPECT_THAT(said(offer), HasSubstr("11 is steady"));
}

TEST(OwnCharts, ChangeWhatTheBotsDare) {
    const auto charges = [](const std::string& charts) {
        const auto game =
            table_duel(a_full_battalion, a_full_battalion, 3, charts)->start(Key::from_seed(1), Players::people);
        while (game->to_act() && game->turn() <= 2) {
            const std::string action = game->suggest("recruit").action;
            if (action.starts_with("charge")) return true;
            game->act(*game->to_act(), action);
        }
        return false;
    };
    const std::string nobody_flinches = "charts.morale.factors = { closing = 20, charged = 20 }\n";
    EXPECT_TRUE(charges(nobody_flinches + "charts.melee.factors = { charging = 9, charging-in-column = 9 }"));
    EXPECT_FALSE(charges(nobody_flinches + "charts.melee.factors = { charging = -9, charging-in-column = -9 }"));
}

TEST(OwnCharts, ChangeTheCompanionsAnswers) {
    const Keys volley{{"firer", "blue"}, {"target", "white"}, {"abreast", "yes"}};
    EXPECT_EQ(asked_of_duel("", "fire", volley).at("dice"), 8);
    EXPECT_EQ(asked_of_duel(own_charts, "fire", volley).at("dice"), 10);

    const Keys shaken{{"unit", "blue"}, {"unit-state", "unformed"}, {"unit-figures", "18"}, {"flank", "yes"}};
    EXPECT_EQ(asked_of_duel("", "morale", with(shaken, {{"routers", "2"}})).at("factors"), -2 - 1 - 1 - 2);
    EXPECT_EQ(asked_of_duel(own_charts, "morale", with(shaken, {{"routers", "4"}})).at("factors"), -5 - 1 - 7 - 4);

    const Keys melee{{"attacker", "blue"}, {"defender", "white"}};
    EXPECT_EQ(asked_of_duel("", "melee", melee).at("attacker"), 1);
    const Json odds = asked_of_duel(own_charts, "melee", melee);
    EXPECT_EQ(odds.at("attacker"), 7);
    EXPECT_THAT(said(odds), HasSubstr("Win 1–24"));
    EXPECT_THAT(said(asked_of_duel(own_charts, "melee", with(melee, {{"faces", "3 3 3 3 3 3"}}))),
                HasSubstr("is down to 15 figures and is routing"));
}

TEST(OwnCharts, ChangeThePrintedSheets) {
    const auto sheets = [](const std::string& charts) {
        return said(parsed(companion::sheets_json(*table_duel(a_full_battalion, a_full_battalion, 3, charts))));
    };
    const std::string standard = sheets("");
    const std::string own = sheets(own_charts);
    for (const auto& [was, now] : std::vector<std::pair<std::string, std::string>>{
             {"line 4,", "line 3,"},
             {"Close 4+", "Close 7+"},
             {"9 or more steady, 7–8 HALT, 4–6 RETREAT", "11 or more steady, 10 HALT, 4–9 RETREAT"},
             {"−2 unformed, cut off", "−5 unformed"},
             {"3–5: loser 4, winner 1, RETREAT", "1–24: loser 7, winner 0, ROUT"},
             {"+1 to their own troops", "+2 to their own troops"},
             {R"(["24","20","16","12","8","7"])", R"(["24","18","12","11"])"}}) {
        EXPECT_THAT(standard, testing::AllOf(HasSubstr(was), testing::Not(HasSubstr(now))));
        EXPECT_THAT(own, testing::AllOf(HasSubstr(now), testing::Not(HasSubstr(was))));
    }
}

}  // namespace
}  // namespace vedette::test
