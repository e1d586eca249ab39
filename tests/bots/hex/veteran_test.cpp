#include <gmock/gmock.h>

#include "bots/hex/drill.hpp"
#include "game/catalogue.hpp"

// Each shot must be found from the choice of card onwards, with an easier gain on offer elsewhere.
namespace vedette::test {
namespace {

using testing::Contains;
using testing::Not;

Drill hex_veterans_drill(const std::string& id = "berezina") {
    Drill drill(id);
    drill.bot = "veteran";
    return drill;
}

TEST(HexVeteran, FindsTheWinningExit) {
    Drill drill = hex_veterans_drill();
    drill.unit("m7", "french-line");
    drill.unit("l4", "french-light-cavalry");
    drill.unit("c6", "french-old-guard");
    drill.unit("c5", "russian-line", 1);
    drill.unit("a1", "russian-line");
    drill.begin(french, {"attack-left", "scout-right", "probe-right", "give-them-the-cold-steel"});
    drill.position.banners = {{5, 6}};
    EXPECT_THAT(drill.play_turn(), testing::IsSupersetOf({"move m7 off", "move l4 off"}));
    EXPECT_TRUE(drill.won_by(french));
}

TEST(HexVeteran, RidesForClausewitzRatherThanMarchOff) {
    Drill drill = hex_veterans_drill();
    drill.unit("j5", "french-cuirassier");
    drill.unit("j3", "russian-foot-artillery", 1);
    drill.leader("j3", russian, true);
    drill.unit("a1", "russian-line");
    for (const char* at : {"m7", "k9", "j9", "i8", "j8", "k8", "l9"}) drill.unit(at, "french-line");
    drill.begin(french, {"scout-right", "scout-left"});
    drill.position.banners[russian] = 5;
    EXPECT_THAT(drill.play_turn(), Contains(testing::MatchesRegex("melee .. j3")));
}

TEST(HexVeteran, SeizesTheWinningBridge) {
    Drill drill = hex_veterans_drill();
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

TEST(HexVeteran, FormsSquareAgainstCuirassiers) {
    Drill drill = hex_veterans_drill("berezina-standard");
    drill.unit("k4", "french-cuirassier");
    drill.unit("k3", "russian-line");
    drill.unit("a1", "russian-line");
    drill.begin(french, {"scout-right"});
    drill.act({"play scout-right", "order k4", "done", "melee k4 k3"});
    EXPECT_EQ(drill.choice(), "square");
}

TEST(HexVeteran, CoversTheBridgeWhenItsFallWouldLose) {
    Drill drill = hex_veterans_drill();
    drill.unit("i6", "russian-cossack");
    for (const char* at : {"g8", "b9", "c9", "m7"}) drill.unit(at, "french-line");
    drill.begin(french, {"scout-centre", "attack-right"});
    drill.position.banners = {{3, 5}};
    EXPECT_THAT(drill.play_turn(), Contains("move g8 h8"));
}

TEST(HexVeteran, NeverBlowsTheBridgeOnAUnitThatItNeeds) {
    Drill drill = hex_veterans_drill();
    drill.unit("b8", "french-line", 1);
    drill.unit("b7", "russian-militia");
    drill.unit("k9", "french-line");
    drill.begin(french, {"first-strike"});
    drill.position.banners[french] = 5;
    EXPECT_THAT(drill.play_turn(), Not(Contains("demolish")));
}

TEST(HexVeteran, TakesASureWinBeforeAWiderOne) {
    Drill drill = hex_veterans_drill("hex-skirmish");
    drill.amend("objectives.mill.at-turn-start = false");
    drill.unit("g6", "french-line");
    drill.unit("f7", "french-old-guard");
    drill.unit("f6", "russian-line", 1);
    drill.unit("a1", "russian-line");
    drill.begin(french, {"scout-centre"});
    drill.position.banners = {{3, 3}};
    EXPECT_THAT(drill.play_turn(), Contains("move g6 g5"));
    EXPECT_TRUE(drill.won_by(french));
}

TEST(HexVeteran, SaysWhatAMoveIsForInTermsOfTheGoals) {
    Drill drill = hex_veterans_drill("hex-skirmish");
    drill.unit("g7", "french-light");
    drill.unit("h7", "french-line");
    drill.unit("h6", "russian-line", 1);
    drill.begin(french, {"probe-centre"});
    const auto reason = [&](std::string_view action) {
        return drill.reason_for(hex::action_from(drill.scenario, action).value(), drill.position);
    };
    drill.act({"play probe-centre", "order g7", "order h7"});
    EXPECT_THAT(reason("move g7 g5"), testing::HasSubstr("occupies the mill, worth a banner"));
    EXPECT_THAT(reason("move g7 f6"), testing::HasSubstr("within 1 hex of the mill"));
    drill.act({"done"});
    EXPECT_THAT(reason("melee h7 h6"), testing::HasSubstr("a banner, of the 4 that you still need"));
}

TEST(HexVeteran, SeeksOutAnEnemyWhoWillNotMove) {
    const auto scenario = open_scenario("hex-skirmish");
    for (int seed = 0; seed < 5; ++seed)
        EXPECT_EQ(scenario->play_out(seed, {{"veteran", "passive"}}, Checks::on, 0.01).result.winner, french);
}

TEST(HexVeteran, BeatsTheRecruitWithLittleThought) {
    EXPECT_GT(veterans_lead("berezina-standard", 40, 0.05), 0.5);
}

class HexSearch : public testing::TestWithParam<std::tuple<std::string, double, int>> {};

TEST_P(HexSearch, IsNotSwayedByTheEnemysCardsAndHasAReasonForEveryChoice) {
    const auto& [name, effort, turns] = GetParam();
    int other_hands = 0;
    int script_overruled = 0;
    for (const char* id : {"berezina", "berezina-standard"}) {
        BotGame<hex::Rules> game(id);
        game.bot = name;
        game.effort = effort;
        for (game.start(1); !game.position.ending && game.position.turn.number <= turns;) {
            const Side enemy = enemy_of(game.to_act().value());
            const hex::Position twin = game.twin();
            const hex::Action action = game.choice_by(name);
            ASSERT_TRUE(game.offered.contains(action));
            ASSERT_EQ(game.choice_by(name, twin), action);
            const std::string reason = game.reason_for(action, game.position);
            EXPECT_THAT(reason, testing::EndsWith("."));
            EXPECT_EQ(game.reason_for(action, twin), reason);
            other_hands += twin.hands[enemy].held == game.position.hands[enemy].held ? 0 : 1;
            script_overruled += action == game.choice_by("recruit") ? 0 : 1;
            game.take(action);
        }
    }
    EXPECT_GT(other_hands, 20 * turns);
    EXPECT_GT(script_overruled, 2 * turns);
}

INSTANTIATE_TEST_SUITE_P(Bots, HexSearch,
                         testing::Values(std::tuple("veteran", 0.1, 5), std::tuple("marshal", 0.02, 1)));

}  // namespace
}  // namespace vedette::test
