#include "companion/helpers.hpp"

namespace vedette::test {
namespace {

TEST(HexQuestions, DiceForAnyAttack) {
    const Desk desk("berezina");
    const std::vector<std::pair<Keys, int>> cases{
        {{}, 5},
        {{{"into", "town"}}, 3},
        {{{"works", "target"}}, 4},
        {{{"range", "2"}, {"moved", "1"}, {"blocks", "3"}}, 2},
        {{{"range", "3"}}, 0},
        {{{"moved", "2"}}, 0},
        {{{"moved", "2"}, {"card", "bayonet-charge"}}, 5},
        {{{"moved", "1"}, {"from", "forest"}}, 0},
        {{{"card", "bombard"}}, 5},
        {{{"card", "fire-and-hold"}}, 0},
        {{{"card", "fire-and-hold"}, {"range", "2"}}, 5},
        {{{"attacker", "french-cuirassier"}, {"card", "cavalry-charge"}}, 6},
        {{{"attacker", "french-cuirassier"}, {"card", "cavalry-charge"}, {"role", "battle-back"}}, 5},
        {{{"attacker", "french-cuirassier"}, {"square", "target"}}, 1},
        {{{"attacker", "french-cuirassier"}, {"range", "2"}}, 0},
        {{{"attacker", "french-foot-artillery"}, {"range", "5"}}, 1},
        {{{"guns", "french-foot-artillery"}, {"guns-range", "3"}}, 7},
        {{{"target", "leader"}}, 4}};
    for (const auto& [keys, dice] : cases) EXPECT_EQ(desk("dice", keys).at("dice"), dice) << Json(keys);
}

TEST(HexQuestions, TypedFacesGiveHitsFlagsAndTheLeadersCheck) {
    const Desk desk("berezina");
    const Keys keys{{"blocks", "3"}, {"leader", "yes"}, {"faces", "Infantry flag flag flag"}};
    EXPECT_EQ(desk("dice", keys).at("roll").at("needed").at("title"), "Leader casualties");
    const Json answer = desk("dice", with(keys, {{"faces", "infantry flag flag flag sabre cavalry"}}));
    EXPECT_EQ(answer.at("rolled"), Json({{"hits", 1}, {"flags", 3}}));
    EXPECT_THAT(said(answer), HasSubstr("The leader survives."));
    EXPECT_THAT(said(answer), HasSubstr("It may ignore 2 flags, and retreats 1 hex."));
    const Json back = desk("dice", answer.at("offers").at(0).at("keys").get<Keys>());
    EXPECT_EQ(back.at("dice"), 2);
}

TEST(HexQuestions, TheOddsCountFlagsThatKillAndTheLeader) {
    const Desk desk("berezina");
    // One die, against the last block of a unit that ignores no flag: a half hits, and a sixth is a flag.
    const Keys last{{"attacker", "russian-line"}, {"blocks", "1"}, {"target", "french-line"}, {"target-blocks", "1"}};
    const auto odds = [&](const Keys& more, const char* of) { return desk("dice", with(last, more)).value(of, -1.0); };
    EXPECT_NEAR(odds({}, "kill"), 3.0 / 6, 1e-12);
    EXPECT_NEAR(odds({{"square", "target"}}, "kill"), 4.0 / 6, 1e-12);
    EXPECT_NEAR(odds({{"room", "0"}}, "kill"), 4.0 / 6, 1e-12);
    EXPECT_NEAR(odds({{"room", "1"}}, "kill"), 3.0 / 6, 1e-12);
    EXPECT_NEAR(odds({{"leader", "yes"}}, "leader_killed"), 3.0 / 6 / 6, 1e-12);
    EXPECT_NEAR(odds({{"leader", "yes"}, {"target-blocks", "2"}}, "leader_killed"), 3.0 / 6 / 36, 1e-12);

    const Keys pinned = with(last, {{"room", "0"}, {"faces", "flag"}});
    EXPECT_EQ(desk("dice", pinned).at("offers"), Json::array());
    EXPECT_EQ(desk("dice", with(pinned, {{"target-blocks", "3"}})).at("offers").at(0).at("keys").at("blocks"), "2");
}

TEST(HexQuestions, BannersUnderTheSpecialRules) {
    const Keys tally{{"french-units", "3"}, {"french-leaders", "1"}, {"russian-units", "5"}, {"russian-leaders", "1"}};
    const Desk desk("berezina");
    EXPECT_EQ(desk("banners", with(tally, {{"french-exits", "2"}})).at("banners"),
              Json({{"french", 3}, {"russian", 4}}));
    EXPECT_EQ(Desk("berezina-standard")("banners", tally).at("banners").at("french"), 6);
    EXPECT_EQ(Desk("berezina", {{"french-leader-banners", "off"}})("banners", tally).at("banners").at("french"), 0);
    EXPECT_EQ(desk("banners", tally).at("winner"), nullptr);
    EXPECT_EQ(desk("banners", with(tally, {{"french-exits", "6"}})).at("winner"), "french");
    EXPECT_EQ(desk("banners", with(tally, {{"killed", "Jomini"}})).at("winner"), "russian");
}

TEST(HexQuestions, TheCostOfTheBridge) {
    const Desk desk("berezina");
    const Keys keys{{"units", "3"}, {"leaders", "1"}, {"french-units", "3"}};
    EXPECT_EQ(desk("bridge", keys).at("banners"), 3);
    EXPECT_EQ(desk("bridge", keys).at("fatal"), false);
    EXPECT_EQ(desk("bridge", keys).at("offers").at(0).at("keys").at("french-units"), "6");
    EXPECT_EQ(desk("bridge", with(keys, {{"units", "4"}})).at("fatal"), true);
    const Desk harsh("berezina", {{"stranded-leaders", "lost"}});
    EXPECT_EQ(harsh("bridge", keys).at("banners"), 4);
    EXPECT_EQ(harsh("bridge", {{"vital", "yes"}}).at("fatal"), true);
}

TEST(HexQuestions, CardsToReplace) {
    const Desk desk("berezina");
    EXPECT_EQ(desk("cards").at("cards"), Json({"scout-left", "probe-left", "attack-left", "assault-left"}));
    EXPECT_EQ(desk("cards").at("compulsory"), true);
    EXPECT_EQ(desk("cards", {{"side", "russian"}}).at("cards").at(0), "scout-right");
    EXPECT_EQ(desk("cards", {{"side", "russian"}}).at("compulsory"), false);
    EXPECT_EQ(Desk("berezina", {{"flank-cards", "any"}})("cards").at("cards").size(), 8);
}

TEST(HexQuestions, SquaresAndBonusAttacksKeepToTheirRules) {
    const Desk desk("berezina");
    EXPECT_EQ(desk("dice", {{"square", "target"}, {"into", "town"}}).at("dice"), 0);
    EXPECT_EQ(desk("dice", {{"attacker", "french-line"}, {"role", "bonus-attack"}}).at("dice"), 0);
    const Keys charge{{"attacker", "french-cuirassier"}, {"square", "target"}, {"faces", "infantry"}};
    EXPECT_THAT(said(desk("dice", charge)), testing::Not(HasSubstr("Battle back")));
}

}  // namespace
}  // namespace vedette::test
