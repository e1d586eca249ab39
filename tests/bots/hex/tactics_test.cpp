#include <gmock/gmock.h>

#include "bots/hex/drill.hpp"

// Fought on the open ground at the right of the standard game's map.
namespace vedette::test {
namespace {

using testing::Contains;

/// The French answer to a Russian melee from k3 on k4.
std::string reaction(const std::string& attacker, const std::string& defender, int blocks = 0,
                     bool first_strike = false) {
    Drill drill("berezina-standard");
    drill.unit("k3", attacker);
    drill.unit("k4", defender, blocks);
    drill.begin(russian, {"scout-left"});
    if (first_strike) drill.position.hands[french].held.add(drill.card("first-strike"));
    drill.act({"play scout-left", "order k3", "done", "melee k3 k4"});
    return drill.choice();
}

TEST(RecruitTactics, FormsSquareAgainstHeavyCavalry) {
    EXPECT_EQ(reaction("russian-heavy-cavalry", "french-line"), "square");
    EXPECT_EQ(reaction("russian-cuirassier", "french-light", 2), "square");
}

TEST(RecruitTactics, StandsInLineAgainstCossacks) {
    EXPECT_EQ(reaction("russian-cossack", "french-line"), "stand");
}

TEST(RecruitTactics, RetiresWeakCavalryBeforeInfantry) {
    EXPECT_EQ(reaction("russian-grenadier", "french-light-cavalry", 2), "retire");
}

TEST(RecruitTactics, StrikesFirstAgainstAStrongAttack) {
    EXPECT_EQ(reaction("russian-grenadier", "french-line", 0, true), "first-strike");
}

TEST(RecruitTactics, PlaysTheCardThatDoesMost) {
    Drill drill("berezina-standard");
    drill.unit("k5", "french-line");
    drill.unit("k3", "russian-line", 1);
    drill.unit("a9", "french-line");
    drill.begin(french, {"assault-left", "probe-right", "attack-centre"});
    EXPECT_EQ(drill.choice(), "play probe-right");
}

TEST(RecruitTactics, AttacksWithGunsInSupport) {
    Drill drill("berezina-standard");
    drill.unit("k3", "russian-guard-grenadier", 4);
    drill.unit("k4", "french-old-guard");
    drill.unit("m3", "french-foot-artillery");
    drill.begin(french, {"attack-right"});
    drill.act({"play attack-right", "order k4", "order m3", "done"});
    EXPECT_EQ(drill.choice(), "melee k4 k3");
    drill.act({"melee k4 k3"});
    EXPECT_EQ(drill.choice(), "support m3");
}

TEST(RecruitTactics, FiresBeforeItCloses) {
    Drill drill("berezina-standard");
    drill.unit("k3", "russian-grenadier");
    drill.unit("k4", "french-line");
    drill.unit("m3", "french-line");
    drill.begin(french, {"probe-right"});
    drill.act({"play probe-right", "order k4", "order m3", "done"});
    EXPECT_EQ(drill.choice(), "fire m3 k3");
}

TEST(RecruitTactics, DoesNotMaskItsOwnGuns) {
    Drill drill("berezina-standard");
    drill.unit("m3", "russian-line", 1);
    drill.unit("j3", "french-foot-artillery");
    drill.unit("j4", "french-line", 2);
    drill.unit("k4", "french-line");
    drill.begin(french, {"probe-right"});
    drill.act({"play probe-right", "order j3", "order j4"});
    EXPECT_THAT(drill.play_turn(), testing::Not(Contains("move j4 k3")));
}

TEST(RecruitTactics, PullsBackASpentUnit) {
    Drill drill("berezina-standard");
    drill.unit("k3", "russian-grenadier");
    drill.unit("k5", "french-light", 1);
    drill.begin(french, {"probe-right"});
    drill.play_turn();
    EXPECT_GE(distance(drill.position.unit_hexes[french].first(), hex::hex_named("k3").value()), 4);
}

TEST(RecruitTactics, AttachesALoneLeader) {
    Drill drill("berezina-standard");
    drill.unit("k2", "russian-light-cavalry");
    drill.leader("k5", french);
    drill.unit("k8", "french-foot-artillery");
    drill.begin(french, {"scout-right"});
    EXPECT_THAT(drill.play_turn(), Contains("ride k5 k8"));
}

TEST(RecruitTactics, LeavesSquareWhenTheCavalryHasGone) {
    Drill drill("berezina-standard");
    drill.unit("a1", "russian-line");
    drill.unit("k8", "french-line");
    drill.begin(french, {"probe-right", "probe-left"});
    hex::Unit& square = drill.position.units[drill.position.unit_in[hex::hex_named("k8").value()]];
    square.square = true;
    square.pledged = drill.card("forward");
    EXPECT_THAT(drill.play_turn(), Contains("leave-square k8"));
}

TEST(RecruitTactics, SendsTheMostDangerousEnemyBackWithShortSupply) {
    Drill drill("berezina-standard");
    drill.unit("k6", "russian-grenadier");
    drill.unit("a1", "russian-line");
    drill.unit("k8", "french-line");
    drill.begin(french, {"short-supply"});
    EXPECT_THAT(drill.play_turn(), Contains("name k6"));
}

}  // namespace
}  // namespace vedette::test
