#include <gmock/gmock.h>

#include "bots/hex/drill.hpp"

namespace vedette::test {
namespace {

using testing::Contains;
using testing::Not;

std::vector<std::string> cavalrys_turn(const std::string& bot, int blocks, bool guns) {
    Drill drill("berezina-standard");
    drill.bot = bot;
    drill.effort = 0.3;
    drill.unit("k6", "french-heavy-cavalry");
    if (guns) drill.unit("m5", "french-foot-artillery");
    drill.unit("k5", "russian-line", blocks);
    drill.unit("a1", "russian-line");
    drill.begin(french, {"probe-right"});
    hex::Unit& square = drill.position.units[drill.position.unit_in[hex::hex_named("k5").value()]];
    square.square = true;
    square.pledged = drill.card("forward");
    // Unless it is the last banner, the veteran may prefer to keep a helpless square pinned: see docs/bots.md.
    if (bot == "veteran" && blocks == 1) drill.position.banners[french] = 6;
    return drill.play_turn();
}

TEST(BotsAndSquares, CavalryChargesAFormedSquareOnlyWithGunsOrToFinishIt) {
    for (const char* bot : {"recruit", "veteran"}) {
        EXPECT_THAT(cavalrys_turn(bot, 3, false), Not(Contains(testing::StartsWith("melee")))) << bot;
        EXPECT_THAT(cavalrys_turn(bot, 1, false), Contains(testing::StartsWith("melee"))) << bot;
    }
    EXPECT_THAT(cavalrys_turn("recruit", 3, true), Contains("support m5"));
}

std::string guerrillas_against(const char* card) {
    Drill drill("berezina-standard");
    drill.amend("army.russian.guerrillas = 1");
    for (const char* at : {"j6", "k6", "l6"}) drill.unit(at, "french-old-guard");
    for (const char* at : {"j5", "k5", "l5"}) drill.unit(at, "russian-line", 2);
    drill.begin(french, {card});
    drill.act({std::string("play ") + card});
    return drill.choice();
}

TEST(RecruitNations, SpendsGuerrillasOnADangerousCardAlone) {
    EXPECT_EQ(guerrillas_against("attack-right"), "guerrillas");
    EXPECT_EQ(guerrillas_against("attack-left"), "done");
}

std::string flags_taken_at(const char* hex) {
    Drill drill("berezina-standard");
    drill.amend("army.russian.iron-will = 2");
    drill.unit(hex, "prussian-reserve");
    drill.unit("a9", "french-line");
    drill.begin(french, {"scout-left"});
    const hex::UnitId unit = drill.position.unit_in[hex::hex_named(hex).value()];
    drill.position.pending.push_back(hex::IgnoreFlags{unit, 1, 1, hex::hex_named("a9").value(), true, 1});
    hex::Rules::offer(drill.scenario, drill.position, drill.offered);
    return drill.choice();
}

TEST(RecruitNations, SpendsIronWillWhereARetreatWouldCostBlocks) {
    EXPECT_EQ(flags_taken_at("k1"), "ignore 1");
    EXPECT_EQ(flags_taken_at("k4"), "ignore 0");
}

TEST(RecruitGoals, PlaysTheCardThatARulePaysFor) {
    const auto choice = [](const std::string& rule) {
        Drill drill("berezina-standard");
        drill.amend(rule);
        drill.unit("k7", "french-line");
        drill.unit("k5", "russian-line");
        drill.begin(french, {"scout-left", "probe-right"});
        return drill.choice();
    };
    EXPECT_EQ(choice(""), "play probe-right");
    EXPECT_EQ(
        choice("triggers.clock = { text = 'T.', for = 'french', when = { played = 'scout' }, do = { score = 2 } }"),
        "play scout-left");
}

TEST(RecruitGoals, FiresOnTheUnitThatIsWorthMore) {
    const auto turn = [](const std::string& hex) {
        Drill drill("berezina-standard");
        drill.amend("goals.prize = { text = 'G.', for = 'french', each = { lost = '" + hex + "' }, worth = 2 }");
        drill.unit("k6", "french-foot-artillery");
        drill.unit("j4", "russian-line", 1);
        drill.unit("l4", "russian-line", 1);
        drill.begin(french, {"scout-right"});
        return drill.play_turn();
    };
    EXPECT_THAT(turn("j4"), Contains("fire k6 j4"));
    EXPECT_THAT(turn("l4"), Contains("fire k6 l4"));
}

}  // namespace
}  // namespace vedette::test
