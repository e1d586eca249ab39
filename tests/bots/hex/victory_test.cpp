#include <gmock/gmock.h>

#include "bots/hex/drill.hpp"

// At the Berezina the bridge is h8. The French leave by the right edge, and are safe to the right of the river.
namespace vedette::test {
namespace {

using testing::Contains;
using testing::Not;

TEST(RecruitVictory, TakesTheWinningExitRatherThanAnEasyKill) {
    Drill drill("berezina");
    drill.unit("m7", "french-line");
    drill.unit("c6", "french-old-guard");
    drill.unit("c5", "russian-line", 1);
    drill.unit("a1", "russian-line");
    drill.begin(french, {"attack-left", "scout-right", "give-them-the-cold-steel"});
    drill.position.banners[french] = 6;
    EXPECT_THAT(drill.play_turn(), Contains("move m7 off"));
    EXPECT_TRUE(drill.won_by(french));
}

TEST(RecruitVictory, NeverBlowsTheBridgeToItsRuin) {
    Drill drill("berezina");
    drill.unit("b8", "french-line", 1);
    drill.unit("b7", "russian-militia");
    for (const char* at : {"k9", "j9", "j8"}) drill.unit(at, "french-line");
    drill.begin(french, {"first-strike"});
    drill.position.banners = {{5, 6}};
    EXPECT_THAT(drill.play_turn(), Not(Contains("demolish")));
    EXPECT_FALSE(drill.position.ending);
}

TEST(RecruitVictory, KeepsTheBridgeForAUnitThatItNeedsToWin) {
    Drill drill("berezina");
    drill.unit("b8", "french-line", 1);
    drill.unit("b7", "russian-militia");
    drill.unit("k9", "french-line");
    drill.begin(french, {"first-strike"});
    drill.position.banners[french] = 5;
    EXPECT_THAT(drill.play_turn(), Not(Contains("demolish")));
}

TEST(RecruitVictory, BlowsTheBridgeOnceAllAreAcross) {
    Drill drill("berezina");
    drill.unit("j8", "french-line");
    drill.unit("e7", "russian-line");
    drill.begin(french, {"first-strike"});
    EXPECT_THAT(drill.play_turn(), Contains("demolish"));
}

TEST(RecruitVictory, SeizesTheBridgeWhenThatWins) {
    Drill drill("berezina");
    drill.unit("i6", "russian-cossack");
    drill.unit("b6", "russian-grenadier");
    drill.unit("b7", "french-line", 1);
    drill.unit("c9", "french-line");
    drill.unit("m9", "french-line");
    drill.begin(russian, {"attack-right", "scout-centre"});
    drill.position.banners[russian] = 5;
    EXPECT_THAT(drill.play_turn(), Contains("move i6 h8"));
    EXPECT_TRUE(drill.won_by(russian));
}

TEST(RecruitVictory, CoversTheBridgeRatherThanScore) {
    Drill drill("berezina");
    drill.unit("i6", "russian-cossack");
    for (const char* at : {"g8", "b9", "c9", "m7"}) drill.unit(at, "french-line");
    drill.begin(french, {"scout-centre", "attack-right"});
    drill.position.banners = {{3, 4}};
    EXPECT_THAT(drill.play_turn(), Contains("move g8 h8"));
}

TEST(RecruitVictory, RelievesTheGuardOnTheBridgeSoThatBothGetAcross) {
    Drill drill("berezina");
    drill.unit("i5", "russian-light-cavalry");
    for (const char* at : {"h8", "g8", "b9", "c9"}) drill.unit(at, "french-line");
    drill.begin(french, {"probe-centre"});
    drill.position.banners = {{4, 4}};
    EXPECT_THAT(drill.play_turn(), Contains("move g8 h8"));
}

TEST(RecruitVictory, AttacksTheLeaderWhoseDeathWins) {
    Drill drill("berezina");
    drill.unit("k5", "french-line");
    drill.unit("j4", "russian-line", 1);
    drill.unit("k4", "russian-line", 2);
    drill.leader("k4", russian, true);
    drill.begin(french, {"scout-right"});
    drill.act({"play scout-right", "order k5", "done"});
    EXPECT_EQ(drill.choice(), "melee k5 k4");
}

TEST(RecruitVictory, MovesItsOwnSuchLeaderOutOfADoomedUnit) {
    Drill drill("berezina");
    drill.unit("k4", "russian-line", 1);
    drill.leader("k4", russian, true);
    drill.unit("k1", "russian-grenadier");
    drill.unit("k5", "french-old-guard");
    drill.unit("l5", "french-cuirassier");
    drill.begin(russian, {"first-strike"});
    EXPECT_THAT(drill.play_turn(), Contains("ride k4 k1"));
}

TEST(RecruitVictory, UsesAFreeOrderWithoutACard) {
    Drill drill("berezina");
    drill.unit("j9", "french-line");
    drill.leader("j9", french, true);
    drill.unit("a1", "russian-line");
    drill.begin(french, {"first-strike"});
    drill.position.banners[french] = 6;
    EXPECT_THAT(drill.play_turn(), Contains(testing::StartsWith("move j9")));
}

TEST(RecruitVictory, TakesAnObjectiveAndStaysOnIt) {
    Drill drill("hex-skirmish");
    drill.unit("g6", "french-line");
    drill.unit("m1", "russian-line");
    drill.begin(french, {"probe-centre", "probe-centre"});
    EXPECT_THAT(drill.play_turn(), Contains("move g6 g5"));
    drill.play_turn();
    drill.play_turn();
    EXPECT_TRUE(drill.position.unit_hexes[french].has(hex::hex_named("g5").value()));
}

TEST(RecruitVictory, SwapsADeadFlankCard) {
    Drill drill("berezina");
    drill.unit("j8", "french-line");
    drill.unit("b2", "russian-line");
    drill.unit("k2", "russian-line");
    drill.begin(french, {"first-strike"});
    drill.position.hands[russian].held.add(drill.card("attack-right"));
    drill.act({"play first-strike", "demolish"});
    EXPECT_EQ(drill.choice(), "swap attack-right");
}

}  // namespace
}  // namespace vedette::test
