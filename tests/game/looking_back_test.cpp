// Looking back on a game must not rest on today's rules. Editing the scenario in a save stands in for correcting one.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "game/driver.hpp"
#include "game/journal.hpp"
#include "game/luck.hpp"
#include "game/save.hpp"
#include "support/reading.hpp"

namespace vedette::test {
namespace {

Json position_of(const Game& game) {
    return parsed(game.state()).at("position");
}

/// A game between recruits, with the position after each action.
struct Filmed {
    Filmed(const std::string& scenario, int turns)
        : game(open_scenario(scenario)->start(Key::from_seed(4), Players::people)) {
        positions.push_back(position_of(*game));
        while (game->turn() < turns && game->to_act()) {
            play_on(*game, "recruit", 1);
            positions.push_back(position_of(*game));
        }
    }

    std::unique_ptr<Game> game;
    std::vector<Json> positions;
};

Json with_a_corrected_rule(const Game& game) {
    Json save = save_game(game);
    for (Json& type : save["scenario"]["unit-types"]) {
        if (type.at("arm") == "infantry") type["move"] = type["move-and-battle"] = 0;
    }
    return save;
}

Json as_first_released(Json save) {
    save["version"] = 1;
    save["opening"].erase("kept");
    for (Json& record : save["history"]) {
        record.erase("kept");
        record.erase("takes_back");
    }
    return save;
}

class LookingBack : public testing::TestWithParam<const char*> {};

TEST_P(LookingBack, EachTurnIsKeptAndALaterOneReplaysThoughAnEarlierDoesNot) {
    const Filmed film(GetParam(), 4);
    Json save = save_game(*film.game);
    const std::vector<std::size_t> starts = film.game->journal().turn_starts();
    ASSERT_GE(starts.size(), 4);
    save["history"][starts[1]]["action"] = "something that the rules now forbid";
    const auto game = load_game(save);
    for (const std::size_t start : starts) EXPECT_EQ(position_of(*game->after(start)), film.positions[start]);
    EXPECT_EQ(game->after(starts[1] + 1)->records(), starts[1]);
    EXPECT_EQ(position_of(*game->after(starts[3] - 1)), film.positions[starts[3] - 1]);

    const Side side = game->journal()[game->records()].side.value();
    game->take_back(side);
    EXPECT_EQ(position_of(*game), film.positions[film.positions.size() - 2]);
}

TEST_P(LookingBack, AnOlderSaveThatReplaysGetsEveryPosition) {
    const Filmed film(GetParam(), 3);
    film.game->take_back(Side::first);
    play_on(*film.game, "recruit", 5);
    const Json save = save_game(*film.game);
    EXPECT_EQ(save_game(*load_game(as_first_released(save))), save);
}

TEST_P(LookingBack, WhatIsTakenBackIsStruckOutAndNotCountedAsLuck) {
    const auto game = open_scenario(GetParam())->start(Key::from_seed(4), Players::people);
    const Json no_luck = parsed(luck_of(*game, Viewer::umpire));
    std::size_t told = 0;
    while (parsed(luck_of(*game, Viewer::umpire)) == no_luck) {
        told = game->journal().entries(Viewer::umpire);
        play_on(*game, "recruit", 1);
    }
    const std::size_t rolled = game->records();
    const Json abandoned = position_of(*game);
    game->take_back(game->journal()[rolled].side.value());
    const auto loaded = parse_save(save_text(*game));
    EXPECT_EQ(parsed(luck_of(*loaded, Viewer::umpire)), no_luck);
    const Json log = log_of(*loaded, Viewer::umpire);
    for (std::size_t index = 0; index < log.size(); ++index)
        EXPECT_EQ(log[index].contains("struck"), index >= told && index + 1 < log.size()) << log[index];
    EXPECT_EQ(log.back().at("strikes_from"), told + 1);
    EXPECT_EQ(position_of(*loaded->after(rolled)), abandoned);
    EXPECT_FALSE(log_of(*loaded->after(rolled), Viewer::umpire, told, 1).at(0).contains("struck"));
}

INSTANTIATE_TEST_SUITE_P(Rulesets, LookingBack, testing::Values("berezina-standard", "friedland-3", "sokolnitz"));

TEST(CorrectedRule, NoPositionIsShownThatNeverWas) {
    const Filmed film("berezina-standard", 9);
    const Json save = with_a_corrected_rule(*film.game);
    for (const Json& each : {save, as_first_released(save)}) {
        const auto game = load_game(each);
        int stood_in = 0;
        for (std::size_t actions = 0; actions <= game->records(); ++actions) {
            const auto then = game->after(actions);
            EXPECT_EQ(position_of(*then), film.positions[then->records()]);
            if (then->records() != actions) ++stood_in;
        }
        EXPECT_GT(stood_in, 0);
    }
    EXPECT_EQ(load_game(save)->journal().turn_starts(), film.game->journal().turn_starts());
}

TEST(CorrectedRule, ATakeBackInATurnThatNoLongerReplaysGoesToItsStart) {
    const Filmed film("berezina-standard", 4);
    const std::size_t start = film.game->journal().turn_starts().at(2);
    Json save = save_game(*film.game);
    save["history"][start]["action"] = "demolish";
    const auto game = load_game(save);
    const Side side = game->journal()[start + 1].side.value();
    EXPECT_EQ(game->take_back_point(side), start + 1);
    game->take_back(side);
    EXPECT_EQ(position_of(*game), film.positions[start]);
    EXPECT_TRUE(parse_save(save_text(*game))->journal().struck(start + 1));
}

TEST(CorrectedRule, AnOlderSaveKeepsTheTurnsBeforeItAndAllThatIsPlayedFromThenOn) {
    const Filmed film("berezina-standard", 6);
    const std::vector<std::size_t> starts = film.game->journal().turn_starts();
    Json save = as_first_released(save_game(*film.game));
    // Legal and with the same dice, but the log says that it came out otherwise.
    save["history"][starts[2]]["log"][0]["card"] = "another";
    save["history"][starts.at(4)]["action"] = "demolish";
    const auto game = load_game(save);
    EXPECT_THAT(game->journal().bookmarks(), testing::ElementsAre(starts[0], starts[1], starts[2], game->records()));

    const Side side = game->to_act().value();
    EXPECT_THAT([&] { game->take_back(side); }, testing::ThrowsMessage<Refused>(testing::HasSubstr("since corrected")));
    play_on(*game, "recruit", 1);
    const auto reopened = parse_save(save_text(*game));
    reopened->take_back(side);
    EXPECT_EQ(position_of(*reopened), film.positions.back());
}

TEST(CorrectedRule, AFinishedOlderGameThatOnlyLacksTheCauseOfItsEndIsWhole) {
    const Filmed film("hex-skirmish", 200);
    const Json save = save_game(*film.game);
    Json older = as_first_released(save);
    ASSERT_EQ(older["position"]["ending"].erase("last") + older["position"]["ending"].erase("subject"), 2);
    EXPECT_TRUE(save_game(*load_game(older)) == save);
}

TEST(Verify, CatchesAChangedPositionOfAnEarlierTurn) {
    const Filmed film("hex-skirmish", 3);
    Json save = save_game(*film.game);
    save["history"][film.game->journal().turn_starts().at(1) - 1]["kept"]["position"]["first"]["banners"] = 1;
    EXPECT_THAT([&] { verify_game(*load_game(save)); },
                testing::ThrowsMessage<BadFile>(testing::HasSubstr("the position kept after action")));
}

// Run by hand, with --gtest_also_run_disabled_tests, to make the samples of a version that is not yet released.
TEST(Samples, DISABLED_WriteTheSaves) {
    for (const char* scenario : {"berezina", "friedland-1", "sokolnitz"}) {
        const Filmed film(scenario, 2);
        film.game->take_back(Side::first);
        play_on(*film.game, "recruit", 5);
        const std::string name = "save-" + std::to_string(save_version) + "-" + film.game->info().ruleset + ".json";
        write_save(fixture("samples/" + name), *film.game);
    }
}

}  // namespace
}  // namespace vedette::test
