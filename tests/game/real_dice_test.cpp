#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "game/driver.hpp"
#include "game/journal.hpp"
#include "game/save.hpp"
#include "support/reading.hpp"

namespace vedette {
namespace {

class TypedDice : public testing::TestWithParam<const char*> {
protected:
    static std::unique_ptr<Game> begun(RealDice dice) {
        return open_scenario(GetParam())->start(Key::from_seed(4), Players::people, dice);
    }
    static bool rolling(const Game& game) { return game.to_act() && game.offered()[0] == "dice"; }
    static Json roll_of(const Game& game) { return parsed(game.view(Viewer::umpire)).at("roll"); }
    static std::string thrown(const Game& game, Rng& hand) {
        const Json roll = roll_of(game);
        const std::vector<std::string> names = roll.at("names");
        std::string text = "dice";
        for (int die = 0; die < roll.at("dice"); ++die)
            text += " " + (names.empty() ? std::to_string(1 + hand.below(roll.at("faces")))
                                         : names[hand.below(names.size())]);
        return text;
    }
    static void step(Game& game, Rng& hand) {
        game.act(*game.to_act(), rolling(game) ? thrown(game, hand) : game.suggest("recruit").action);
    }
    static std::unique_ptr<Game> at_a_handful() {
        auto game = begun({true});
        for (Rng hand(1); !rolling(*game) || roll_of(*game).at("dice") < 2 || game->records() < 20;) step(*game, hand);
        return game;
    }
};

TEST_P(TypedDice, AWholeGameIsPlayedSavedInTheMiddleOfRollsAndReplayed) {
    auto game = begun({true});
    Rng hand(7);
    int rolls = 0;
    while (game->to_act()) {
        if (rolling(*game) && rolls++ % 40 == 0) {
            auto loaded = parse_save(save_text(*game));
            for (const Viewer viewer : all_viewers) ASSERT_EQ(parsed(loaded->view(viewer)), parsed(game->view(viewer)));
            game = std::move(loaded);
        }
        step(*game, hand);
        const Record& last = game->journal()[game->records()];
        ASSERT_EQ(last.action.starts_with("dice "), !last.dice.empty()) << "a die that was not typed";
    }
    EXPECT_GT(rolls, 20);
    EXPECT_TRUE(game->journal()[0].dice.empty());
    const Json save = save_game(*game);
    EXPECT_EQ(save.at("version"), save_version);
    EXPECT_NO_THROW(verify_game(*load_game(save)));
    EXPECT_EQ(load_game(save)->result()->reason, game->result()->reason);
}

TEST_P(TypedDice, LeavingEveryRollToTheGameGivesTheGameThatItWouldHaveRolled) {
    const auto plain = begun({});
    const auto asked = begun({true});
    while (plain->to_act() && plain->turn() < 5) {
        while (rolling(*asked)) asked->act(*asked->to_act(), asked->suggest("recruit"));
        const std::string action = plain->suggest("recruit").action;
        asked->act(*plain->to_act(), action);
        plain->act(*plain->to_act(), action);
    }
    while (rolling(*asked)) asked->act(*asked->to_act(), "dice");
    for (const char* part : {"position", "counters"})
        EXPECT_EQ(parsed(asked->state()).at(part), parsed(plain->state()).at(part));
    for (const Viewer viewer : all_viewers) EXPECT_EQ(log_of(*asked, viewer), log_of(*plain, viewer));
}

TEST_P(TypedDice, TheActionIsBindingAndWrongDiceChangeNothing) {
    const auto game = at_a_handful();
    const Side side = *game->to_act();
    const std::string before = save_text(*game);
    Rng hand(2);
    const std::string good = thrown(*game, hand);
    const std::string one_short = good.substr(0, good.rfind(' '));
    for (const std::string& bad : {one_short, good + good.substr(good.rfind(' ')), one_short + " 7", one_short + " 0",
                                   one_short + " six", std::string("done"), std::string()}) {
        EXPECT_THROW(game->act(side, bad), Refused) << bad;
    }
    EXPECT_THROW(game->act(enemy_of(side), good), Refused);
    for (const Side each : both_sides) EXPECT_THROW(game->undo(each), Refused);
    EXPECT_THROW(game->edit(side, "score french 1"), Refused);
    EXPECT_EQ(save_text(*game), before);
}

TEST_P(TypedDice, AMistypedRollIsTakenBackAndAskedForAgain) {
    const auto game = at_a_handful();
    const Side side = *game->to_act();
    const Json asked = parsed(game->view(Viewer::umpire)).at("prompt");
    Rng hand(3);
    step(*game, hand);
    game->take_back(side);
    EXPECT_EQ(parsed(game->view(Viewer::umpire)).at("prompt"), asked);
    for (int more = 0; more < 5; ++more) step(*game, hand);
    EXPECT_NO_THROW(verify_game(*parse_save(save_text(*game))));
}

TEST(TypedEnding, TheRollThatEndedTheGameIsTakenBackButNotAResignation) {
    const auto game = open_scenario("hex-skirmish")->start(Key::from_seed(1), Players::people, {true});
    Json asked;
    while (game->to_act()) {
        asked = parsed(game->state());
        game->act(*game->to_act(), game->suggest("recruit"));
    }
    const Side side = game->journal()[game->records()].side.value();
    ASSERT_TRUE(asked.contains("rolling"));
    game->take_back(side);
    EXPECT_EQ(game->to_act(), side);
    EXPECT_EQ(parsed(game->state()).at("position"), asked.at("position"));
    EXPECT_EQ(parsed(game->state()).at("rolling"), asked.at("rolling"));
    EXPECT_NO_THROW(verify_game(*parse_save(save_text(*game))));
    game->resign(side);
    EXPECT_THROW(game->take_back(side), Refused);
}

TEST_P(TypedDice, AgainstTheComputerOnePersonEntersBothSidesDice) {
    const auto game = begun(RealDice::among(true, {{"recruit", ""}}));
    int for_the_computer = 0;
    for (Rng hand(5); for_the_computer < 3; step(*game, hand)) {
        if (!rolling(*game)) continue;
        ASSERT_EQ(game->to_act(), Side::second);
        for_the_computer += roll_of(*game).at("side") == "french" ? 1 : 0;
    }
    EXPECT_NO_THROW(verify_game(*played_on(*game, Key::from_seed(9), {})));
}

TEST(TypedOpening, ARollBeforeTheFirstActionIsAskedForAndSaved) {
    auto game = open_scenario(test::fixture("hex-everything.toml"))->start(Key::from_seed(1), Players::people, {true});
    ASSERT_EQ(game->offered(), std::vector<std::string>{"dice"});
    const Json asked = parsed(game->view(Viewer::umpire));
    game = parse_save(save_text(*game));
    EXPECT_EQ(parsed(game->view(Viewer::umpire)), asked);
    while (game->turn() < 2) game->act(*game->to_act(), game->suggest("recruit"));
    EXPECT_NO_THROW(verify_game(*game));
}

INSTANTIATE_TEST_SUITE_P(Rulesets, TypedDice, testing::Values("berezina", "friedland-3", "sokolnitz"));

}  // namespace
}  // namespace vedette
