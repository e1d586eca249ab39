#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/parallel.hpp"
#include "core/stopped.hpp"
#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "game/save.hpp"

namespace vedette::test {
namespace {

using testing::HasSubstr;

void play_with(Game& game, const PerSide<std::string>& bots, int until_turn = 1000) {
    while (game.to_act() && game.turn() < until_turn)
        game.act(*game.to_act(), game.suggest(bots[*game.to_act()], 0.01));
}

std::unique_ptr<Game> played_by(const std::string& id, const PerSide<std::string>& bots) {
    auto game = open_scenario(id)->start(Key::from_seed(1), Players::people);
    play_with(*game, bots);
    return game;
}

std::string text_of(const Game& game, const Review& review) {
    return review_json(game.info(), review).text();
}

class AnyReview : public testing::TestWithParam<std::tuple<std::string, double>> {};

TEST_P(AnyReview, BlamesTheRandomPlayerAndOffersLegalMovesInPlaceOfHis) {
    const auto& [id, effort] = GetParam();
    const auto game = played_by(id, {{"random", "recruit"}});
    std::vector<double> progress;
    const Review review = game->review(effort, [&](double share) { progress.push_back(share); });
    EXPECT_TRUE(std::ranges::is_sorted(progress));
    EXPECT_GT(progress.size(), 5);
    EXPECT_EQ(progress.back(), 1);

    ASSERT_EQ(review.turns.size(), game->turn());
    for (int turn = 1; const auto& [number, chances] : review.turns) {
        EXPECT_EQ(number, turn++);
        EXPECT_GE(std::ranges::min(chances.values), 0);
        EXPECT_LE(chances[Side::first] + chances[Side::second], 1 + 1e-9);
    }
    EXPECT_LT(review.turns.back().chances[Side::first], review.turns[0].chances[Side::first]);

    ASSERT_FALSE(review.mistakes.empty());
    EXPECT_EQ(review.mistakes[0].side, Side::first);
    EXPECT_TRUE(std::ranges::is_sorted(review.mistakes, std::greater(), &Mistake::cost));
    for (const Mistake& mistake : review.mistakes) {
        EXPECT_EQ(game->journal()[mistake.after + 1].action, mistake.played.action);
        EXPECT_NE(mistake.better.action, mistake.played.action);
        EXPECT_THAT(mistake.reason, testing::EndsWith("."));
        const auto then = game->after(mistake.after);
        EXPECT_EQ(then->turn(), mistake.turn);
        EXPECT_NO_THROW(then->act(mistake.side, mistake.better.action));
    }

    // From a save, with nothing kept from that review, and on one thread.
    for_each_in_parallel(1, 1, [&](std::uint64_t) {
        EXPECT_EQ(text_of(*game, parse_save(save_text(*game))->review(effort)), text_of(*game, review));
    });
}

INSTANTIATE_TEST_SUITE_P(Rulesets, AnyReview,
                         testing::Values(std::tuple("hex-skirmish", 0.05), std::tuple("friedland-1", 0.01),
                                         std::tuple("sokolnitz", 0.01)));

TEST(Review, WaitsForTheEndAndCanBeStopped) {
    const auto game = open_scenario("hex-skirmish")->start(Key::from_seed(1), Players::people);
    play_with(*game, {{"recruit", "recruit"}}, 3);
    EXPECT_THROW(static_cast<void>(game->review(0.01)), Refused);
    game->resign(Side::first);
    std::stop_source stop;
    EXPECT_THROW(
        static_cast<void>(game->review(0.01, [&](double) { stop.request_stop(); }, stop.get_token())), Stopped);
    EXPECT_EQ(game->review(0.01).turns.size(), 3);
}

TEST(Review, OfAGameThatIsResignedAtOnceHasOnlyItsOpeningChances) {
    for (const char* id : {"berezina", "friedland-1", "sokolnitz"}) {
        const auto game = open_scenario(id)->start(Key::from_seed(1), Players::people);
        game->resign(Side::second);
        const Review review = game->review(0.001);
        EXPECT_EQ(review.turns.size(), 1) << id;
        EXPECT_TRUE(review.mistakes.empty()) << id;
        EXPECT_EQ(review.luck, 0) << id;
    }
}

/// Plays until the French could destroy the bridge.
std::unique_ptr<Game> before_the_blunder() {
    auto game = open_scenario("berezina-even")->start(Key::from_seed(1), Players::people);
    while (std::ranges::count(game->offered(), "demolish") == 0)
        game->act(*game->to_act(), game->suggest("veteran", 0.01));
    return game;
}

TEST(Review, FindsAPlantedBlunderAndSaysWhatWasWrongWithIt) {
    const auto game = before_the_blunder();
    game->act(Side::first, "demolish");
    play_with(*game, {{"veteran", "veteran"}});
    const Mistake worst = game->review(0.05).mistakes.at(0);
    EXPECT_EQ(worst.played.action, "demolish");
    EXPECT_GT(worst.cost, 0.1);
    EXPECT_THAT(worst.objection, HasSubstr("cut off"));
}

TEST(Review, LeavesOutWhatWasTakenBack) {
    const auto game = open_scenario("hex-skirmish")->start(Key::from_seed(1), Players::people);
    play_with(*game, {{"random", "recruit"}}, 4);
    const std::size_t taken_back = game->records();
    while (game->journal().last_choice(Side::first) > 0) game->take_back(Side::first);
    play_with(*game, {{"recruit", "recruit"}});
    const Review review = game->review(0.05);
    EXPECT_EQ(review.turns.size(), game->turn());
    EXPECT_THAT(review.mistakes, testing::Each(testing::Field(&Mistake::after, testing::Gt(taken_back))));
    EXPECT_FALSE(review.mistakes.empty());
}

TEST(Review, GivesLoadedDiceTheCreditForAWin) {
    for (const Side lucky : both_sides) {
        const auto game = open_scenario("hex-skirmish")->start(Key::from_seed(1), Players::people, {.used = true});
        while (const auto side = game->to_act()) {
            const auto roll = game->decision(viewer_for(*side)).roll;
            // One side never misses in melee, and the other can hit only guns.
            std::string dice = "dice";
            for (int die = 0; roll && die < Json::parse(roll->text()).at("dice"); ++die)
                dice += *side == lucky ? " sabre" : " artillery";
            game->act(*side, roll ? Move{dice} : game->suggest("recruit"));
        }
        ASSERT_EQ(game->result().value().winner, lucky);
        const Review review = game->review(0.1);
        EXPECT_GT(lucky == Side::first ? review.luck : -review.luck, 0.25);
        EXPECT_TRUE(review.whole);
    }
}

}  // namespace
}  // namespace vedette::test
