// Goals and triggers in whole games. The hex rules' own cases are in tests/rules/hex/.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "game/catalogue.hpp"
#include "game/driver.hpp"
#include "game/save.hpp"
#include "game/trial.hpp"
#include "support/loading.hpp"
#include "support/reading.hpp"
#include "support/temp_folder.hpp"

namespace vedette::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

/// A battle in which nobody does more than he must, so that all that happens is the rule's doing.
class QuietBattle {
public:
    QuietBattle(const std::string& base, const std::string& rules)
        : game_(open_text("extends = '" + base + "'\n" + rules)->start(Key::from_seed(1), Players::bots_only)) {}

    QuietBattle& until_turn(int turn) {
        while (game_->to_act() && game_->turn() < turn) play_on(*game_, "passive", 1);
        return *this;
    }
    /// What the log says under that rule.
    [[nodiscard]] std::vector<std::string> said(const std::string& rule, Viewer viewer = Viewer::umpire) const {
        std::vector<std::string> lines;
        for (const Json& entry : log_of(*game_, viewer)) {
            if (entry.value("rule", "") == rule) lines.push_back(entry.at("text"));
        }
        return lines;
    }
    [[nodiscard]] Json board() const { return parsed(game_->board(Viewer::umpire)); }
    [[nodiscard]] Game& game() const { return *game_; }

private:
    std::unique_ptr<Game> game_;
};

std::string trigger(const std::string& lines) {
    return "[triggers.it]\ntext = 'So it goes.'\n" + lines + "\n";
}

TEST(AreaRules, AGoalAddsItsOwnLineToTheScoreAndItsSentenceToTheGoals) {
    QuietBattle battle("friedland-1",
                       "[goals.bank]\ntext = 'The Russians score for horse on the map.'\n"
                       "for = 'russian'\neach = { units = 'own cavalry' }\nworth = 0.5\nup-to = 1.5");
    const auto line = [&] { return battle.board().at("victory").at("score").at("terms").back(); };
    EXPECT_EQ(line(), Json({{"amount", -1.5}, {"what", "Bank"}, {"rule", "goal.bank"}}));
    EXPECT_THAT(battle.board().at("armies")[1].at("goals"), Contains("The Russians score for horse on the map."));
    EXPECT_THAT(battle.board().at("armies")[0].at("goals"), Not(Contains(HasSubstr("horse on the map"))));
    EXPECT_THAT(battle.said("goal.bank"),
                testing::ElementsAre("The Russians gain 1.5 points. Bank: The Russians score for horse on the map."));
    EXPECT_EQ(battle.until_turn(99).game().result().value().margin,
              QuietBattle("friedland-1", "").until_turn(99).game().result().value().margin - 1.5);
}

TEST(AreaRules, AGoalThatWinsEndsTheGameAtItsMoment) {
    const auto ending = [](const std::string& counted) {
        QuietBattle battle("friedland-1",
                           "[goals.it]\ntext = 'Time is on their side.'\nfor = 'russian'\n"
                           "if = { from-turn = 3 }\nwins = true\ncounted = '" +
                               counted + "'");
        const Result result = battle.until_turn(99).game().result().value();
        EXPECT_EQ(result.winner, Side::second);
        EXPECT_EQ(result.reason, "Time is on their side");
        return battle.game().turn();
    };
    EXPECT_EQ(ending("always"), 3);
    EXPECT_EQ(ending("battle-end"), 6);
}

TEST(AreaRules, TwoWinsAtOnceAreADraw) {
    QuietBattle battle("friedland-1", "[goals.it]\ntext = 'Both.'\nif = { turn = 2 }\nwins = true");
    EXPECT_EQ(battle.until_turn(99).game().result().value().outcome, Outcome::draw);
    EXPECT_EQ(battle.game().turn(), 2);
}

TEST(AreaRules, ATriggerTakesStepsAndGivesThemBack) {
    QuietBattle battle("friedland-1", trigger("when = 'turn-ends'\n"
                                              "do = [{ weaken = 'gallitzin-cavalry', up-to = 1, if = { turn = 1 } },"
                                              "{ restore = 'gallitzin-cavalry', if = { turn = 2 } }]"));
    const auto lines = battle.until_turn(4).said("trigger.it");
    EXPECT_THAT(lines, testing::ElementsAre("It: So it goes.", HasSubstr("lose a step"), "It: So it goes.",
                                            HasSubstr("regain a step"), "It: So it goes."));
}

TEST(AreaRules, ALossSetsOffATriggerThatWithdrawsTheRest) {
    QuietBattle battle("friedland-1",
                       "[triggers.a]\ntext = 'A.'\nwhen = 'turn-ends'\ntimes = 1\ndo = { destroy = 'hussars' }\n" +
                           trigger("when = { lost = 'french' }\ndo = { withdraw = 'french' }"));
    EXPECT_THAT(battle.until_turn(3).said("trigger.it"), testing::ElementsAre("It: So it goes.", HasSubstr("Saxon")));
    EXPECT_THAT(battle.board().at("stacks").dump(), Not(HasSubstr("french")));
}

TEST(AreaRules, ATriggerBringsReinforcementsEarly) {
    const auto is_due = [](const std::string& rules) {
        const auto lines = QuietBattle("friedland-1", rules).until_turn(2).said("area.reinforcements");
        return std::ranges::any_of(lines,
                                   [](const std::string& line) { return line.find("116") != std::string::npos; });
    };
    EXPECT_FALSE(is_due(""));
    EXPECT_TRUE(is_due(trigger("when = 'turn-starts'\nif = { turn = 2 }\ndo = { arrive = 'guard-jager' }")));
}

TEST(AreaRules, ATriggerReleasesHeldTroops) {
    const std::string held = "army.russian.held = 'gallitzin-cavalry'\n";
    EXPECT_THAT(QuietBattle("friedland-1", held).until_turn(3).said("friedland.27.34-reserve"), testing::IsEmpty());
    EXPECT_THAT(QuietBattle("friedland-1", held + trigger("when = 'turn-ends'\ndo = { release = 'russian' }"))
                    .until_turn(3)
                    .said("friedland.27.34-reserve"),
                testing::SizeIs(1));
}

TEST(TableRules, ATriggerScoresEachTurnAndBothSidesAreTold) {
    QuietBattle battle("sokolnitz",
                       trigger("for = 'both'\nwhen = 'turn-ends'\nif = { held = 'augezd' }\ndo = { score = 2 }"));
    EXPECT_THAT(battle.until_turn(3).said("trigger.it", Viewer::first),
                testing::ElementsAre("It: So it goes.", "The Allies gain 2 points.", "It: So it goes.",
                                     "The Allies gain 2 points."));
    EXPECT_THAT(battle.board().at("armies")[1].at("points").at("terms"),
                Contains(Json({{"amount", 4}, {"what", "It"}, {"rule", "trigger.it"}})));
}

TEST(TableRules, ATriggerThatWinsEndsTheGame) {
    QuietBattle battle("sokolnitz", trigger("when = 'turn-starts'\nif = { turn = 2 }\ndo = { win = 'allied' }"));
    const Result result = battle.until_turn(9).game().result().value();
    EXPECT_EQ(result, (Result{Outcome::win, Side::second, "So it goes", -10}));
    EXPECT_EQ(battle.game().turn(), 2);
    EXPECT_EQ(load_game(save_game(battle.game()))->result(), result);
}

TEST(TableRules, UnitsDestroyedByATriggerScoreAndThoseWithdrawnDoNot) {
    const auto allied_points = [](const std::string& effect) {
        QuietBattle battle("sokolnitz",
                           trigger("when = 'battle-starts'\ndo = { " + effect + " = 'french infantry', up-to = 2 }"));
        EXPECT_THAT(battle.until_turn(2).said("trigger.it"), testing::SizeIs(3));
        return battle.board().at("armies")[1].at("points").at("total").get<int>();
    };
    EXPECT_EQ(allied_points("destroy"), allied_points("withdraw") + 2);
}

TEST(SpecialRules, ATriggerThatMaySetItselfOffStopsAtItsTimes) {
    QuietBattle battle("hex-skirmish",
                       "counters.n = {}\n[triggers.a]\ntext = 'A.'\nwhen = 'battle-starts'\ndo = { add = 'n' }\n" +
                           trigger("when = { counter = 'n' }\ntimes = 20\ndo = { add = 'n' }"));
    EXPECT_EQ(battle.until_turn(3).board().at("counters")[0].at("value"), 21);
}

TEST(SpecialRules, NoTriggerFiresMoreThan999Times) {
    QuietBattle battle(
        "hex-skirmish",
        "counters.n = {}\n[triggers.a]\ntext = 'A.'\nwhen = 'turn-starts'\ndo = { add = 'n', by = 600 }\n"
        "[triggers.b]\ntext = 'B.'\nwhen = 'turn-ends'\ndo = { set = 'n', to = 0 }\n" +
            trigger("when = { counter = 'n' }\ndo = { score = 0, for = 'french' }"));
    EXPECT_THAT(battle.until_turn(4).said("trigger.it"), testing::SizeIs(999));
}

TEST(SpecialRules, ATurnsTriggerFiresOnceATurnUnlessItIsForEachSide) {
    const auto firings = [](const std::string& lines) {
        QuietBattle battle("hex-skirmish", "counters.n = {}\n" + trigger(lines + "\ndo = { add = 'n' }"));
        return battle.until_turn(4).board().at("counters")[0].at("value").get<int>();
    };
    EXPECT_EQ(firings("when = { turn = 2 }"), 1);
    EXPECT_EQ(firings("when = 'turn-ends'"), 3);
    EXPECT_EQ(firings("when = 'turn-ends'\nfor = 'both'"), 6);
}

TEST(SpecialRules, ATriggerThatWinsForBothAtOnceIsADraw) {
    for (const char* base : {"friedland-1", "sokolnitz"}) {
        QuietBattle battle(base, trigger("for = 'both'\nwhen = { turn = 2 }\ndo = { win = 'own' }"));
        EXPECT_EQ(battle.until_turn(9).game().result().value().outcome, Outcome::draw) << base;
        EXPECT_EQ(battle.game().turn(), 2);
    }
}

TEST(SpecialRules, ATriggerCanKillALeader) {
    for (const char* base : {"berezina-standard", "friedland-2", "sokolnitz"}) {
        QuietBattle battle(base, "goals.g = { text = 'G.', if = { lost = 'enemy leaders' }, wins = true }\n" +
                                     trigger("when = { turn = 2 }\ndo = { destroy = 'french leaders', up-to = 1 }"));
        EXPECT_EQ(battle.until_turn(3).game().result().value().winner, Side::second) << base;
        EXPECT_EQ(battle.game().turn(), 2);
    }
}

TEST(SpecialRules, ATriggerThatFindsNobodySaysSo) {
    QuietBattle battle("hex-skirmish", trigger("when = { turn = 1 }\ndo = { weaken = 'any', in = 'a5, m5' }"));
    EXPECT_THAT(battle.until_turn(2).said("trigger.it"),
                testing::ElementsAre("It: So it goes.", HasSubstr("nothing comes of it")));
}

TEST(TableRules, ATriggerDoesNotTellWhetherUnseenTroopsWereThere) {
    QuietBattle battle("sokolnitz", "objectives.corner = { at = [215, 150], points = 0 }\n" +
                                        trigger("when = { turn = 1 }\ndo = { weaken = 'allied', in = 'corner' }"));
    EXPECT_THAT(battle.until_turn(2).said("trigger.it", Viewer::first), testing::ElementsAre("It: So it goes."));
}

TEST(SpecialRules, ThoseWithdrawnHaveNotExitedAndKeepTheirLosses) {
    const std::string sent_home =
        trigger("when = { turn = 2 }\ndo = [{ weaken = 'french cavalry' }, { withdraw = 'french cavalry' }]");
    QuietBattle area("friedland-1",
                     "goals.g = { text = 'G.', for = 'french', each = { exited = 'own' } }\n" + sent_home);
    EXPECT_THAT(area.until_turn(4).said("goal.g"), testing::IsEmpty());
    QuietBattle table(
        "sokolnitz",
        "goals.g = { text = 'G.', for = 'allied', each = { lost = 'enemy cavalry', count = 'figures' } }\n" +
            sent_home);
    const auto lines = table.until_turn(3).said("goal.g");
    EXPECT_THAT(lines, testing::ElementsAre(HasSubstr("gain")));
    EXPECT_EQ(parsed(load_game(save_game(table.game()))->board(Viewer::umpire)), table.board());
}

/// One French battalion at e7 and another at f7, whose side holds only cards that order them.
std::unique_ptr<Game> two_battalions(const std::string& rules) {
    return open_text(
               "extends = 'hex-base'\ntitle = 'T'\nsides = ['french', 'russian']\nfirst-player = 'french'\n"
               "remove = ['deck']\ndeck = { attack-centre = 20 }\nplaces = { f6 = 'The Mill' }\n"
               "army.french = { edge = 'bottom', cards = 2, banners = 3, units = { e7 = 'french-line', "
               "f7 = 'french-line' } }\n"
               "army.russian = { edge = 'top', cards = 2, banners = 2, units = { a1 = 'russian-line' } }\n" +
               rules)
        ->start(Key::from_seed(1), Players::people);
}

TEST(HexSpecialRules, AMoveMadeWhileGivingOrdersSetsOffItsTrigger) {
    const auto game = two_battalions(
        trigger("when = { units = 'french', in = ['e7', 'the mill'] }\ndo = { score = 1, for = 'russian' }"));
    for (const char* action : {"play attack-centre", "move e7 d7", "move f7 f6"}) game->act(Side::first, action);
    EXPECT_EQ(parsed(game->board(Viewer::umpire)).at("armies")[1].at("banners"), 1);
}

TEST(HexSpecialRules, EachPlaceOfAPermanentGoalPaysOnce) {
    const auto game = two_battalions("goals.g = { text = 'G.', each = { held = 'f6 g6' }, permanent = true }");
    const auto banners_after = [&](const std::string& move) {
        for (const std::string& action : {std::string("play attack-centre"), move}) game->act(Side::first, action);
        for (const int turn = game->turn(); game->turn() == turn;) play_on(*game, "passive", 1);
        return parsed(game->board(Viewer::umpire)).at("armies")[0].at("banners").get<int>();
    };
    EXPECT_EQ(banners_after("move f7 f6"), 1);
    EXPECT_EQ(banners_after("move f6 g6"), 2);
    EXPECT_EQ(banners_after("move g6 f6"), 2);
}

TEST(HexSpecialRules, AHandOfTwoCanShrinkWhileItsCardIsOnTheTable) {
    const auto game = two_battalions(trigger("for = 'french'\nwhen = 'turn-ends'\ndo = { cards = -1 }"));
    while (game->turn() < 4) play_on(*game, "passive", 1);
    EXPECT_THAT(parsed(game->board(Viewer::umpire)).at("armies")[0].at("hand"), testing::SizeIs(1));
}

class WithTriggers : public testing::TestWithParam<const char*> {};

TEST_P(WithTriggers, EveryPromiseHolds) {
    const TempFolder folder;
    const Findings found = run_trial(
        {.scenario = fixture(GetParam()), .seed = suite_seed(), .actions = 900 / slowdown, .folder = folder.path()});
    ASSERT_FALSE(found.failure) << *found.failure;
    EXPECT_THAT(found.actions_after, Contains(testing::Key(testing::StartsWith("trigger."))));
}

INSTANTIATE_TEST_SUITE_P(SpecialRules, WithTriggers, testing::Values("area-triggers.toml", "table-triggers.toml"));

}  // namespace
}  // namespace vedette::test
