#include "core/stopped.hpp"
#include "game/catalogue.hpp"
#include "game/save.hpp"
#include "service/helpers.hpp"

namespace vedette::service {
namespace {

/// Stays half-way through each review for as long as it is `held`.
struct HeldThinker : Thinker {
    Reviewed review(const Game& game, double effort, const std::function<void(double)>& progress,
                    const std::stop_token& stop) override {
        ++begun;
        progress(0.5);
        eventually([&] { return !held || stop.stop_requested(); });
        if (stop.stop_requested()) ++stopped;
        throw_if_stopped(stop);
        if (failing) throw std::runtime_error("on purpose");
        return Thinker::review(game, effort, progress, stop);
    }

    std::atomic<bool> held = true;
    std::atomic<bool> failing = false;
    std::atomic<int> begun = 0;
    std::atomic<int> stopped = 0;
};

class Reviewing : public Routes {
protected:
    Reviewing() {
        app.reset();
        app.emplace(Platform{storage, executor.emplace(), slow, [](const Reminder&) {}}, settings);
    }
    void TearDown() override { app.reset(); }

    Sitting finished(bool real_dice = false) {
        played = open_scenario("hex-skirmish")->start(Key::from_seed(99), Players::people, {real_dice});
        while (const auto side = played->to_act()) {
            last = played->info().sides[*side];
            played->act(*side, played->suggest("recruit"));
        }
        return {sender(), send(Sitting::request("POST", "/api/saves", "", Json::parse(save_text(*played))))};
    }
    Sitting resigned() {
        Sitting game(sender());
        game.move("french", "/resign");
        return game;
    }
    static Answer begin(Sitting& game, const std::string& seat) { return game.post(seat, "/review", Json::object()); }
    Answer cancel(Sitting& game, const std::string& seat) {
        return send(Sitting::request("DELETE", game.path + "/review", game.tokens.at(seat)));
    }
    static Json status(Sitting& game) { return game.get("spectator", "/review").body; }
    static bool reaches(Sitting& game, const char* state) {
        return eventually([&] { return status(game).at("state") == state; });
    }
    static bool is_half_way(Sitting& game) {
        return eventually([&] { return status(game) == Json{{"state", "running"}, {"progress", 0.5}}; });
    }

    HeldThinker slow;
    std::unique_ptr<Game> played;
    /// The side that ended it.
    std::string last;
};

TEST_F(Reviewing, EverySeatWaitsForTheEnd) {
    Sitting game(sender(), Json{{"scenario", "hex-skirmish"}, {"umpire", true}, {"bots", {{"russian", "passive"}}}});
    for (const auto& [seat, token] : game.tokens) {
        for (const Answer& answer : {begin(game, seat), game.get(seat, "/review"), cancel(game, seat),
                                     game.post(seat, "/replay", {{"after", 0}})})
            EXPECT_EQ(answer.status, 403) << seat;
    }
    EXPECT_EQ(send(Sitting::request("POST", game.path + "/review", "", Json::object())).status, 401);
    EXPECT_EQ(slow.begun, 0);
}

TEST_F(Reviewing, OneReviewServesEverySeatAndTheReport) {
    Sitting game = finished();
    const auto report = [&] { return game.get("french", "/report").body.get<std::string>(); };
    EXPECT_EQ(status(game).at("state"), "none");
    for (const char* seat : {"french", "french", "russian"}) EXPECT_EQ(begin(game, seat).status, 200);
    EXPECT_THAT(report(), testing::Not(HasSubstr(R"("review":)")));
    slow.held = false;
    ASSERT_TRUE(reaches(game, "finished"));
    for (const char* seat : {"french", "russian"}) cancel(game, seat);
    const Json review = begin(game, "spectator").body.at("review");
    EXPECT_EQ(slow.begun, 1);
    EXPECT_EQ(review, Json::parse(reviewed(*played, settings.effort, {}).json.text()));

    const Json mistake = review.at("mistakes").at(0);
    const std::string side = mistake.at("side");
    const std::size_t after = mistake.at("after");
    const JsonObject seen = played->after(after)->board(played->info().viewer_named(side));
    EXPECT_THAT(report(), HasSubstr('"' + std::to_string(after) + "\":" + seen.text().substr(0, 200)));
    EXPECT_EQ(game.post("spectator", "/replay", {{"after", after}, {"side", side}}).body.at("view").at("board"),
              Json::parse(seen.text()));

    Sitting again(sender(), game.post(side, "/play-on", {{"after", after}}));
    EXPECT_NE(again.reply(side).at("dice").at("hash"), game.reply(side).at("dice").at("hash"));
    EXPECT_EQ(again.move(side, "/actions", {{"action", mistake.at("better")}}).status, 200);
    for (const char* route : {"/replay", "/play-on"}) EXPECT_EQ(game.post(side, route, {{"after", 9999}}).status, 422);
}

TEST_F(Reviewing, ItStopsOnlyWhenNoSeatWantsItAndCanBeBegunAgain) {
    Sitting game = resigned();
    for (const char* seat : {"french", "russian"}) begin(game, seat);
    ASSERT_TRUE(is_half_way(game));
    for (const char* seat : {"french", "french", "spectator"}) EXPECT_EQ(cancel(game, seat).status, 200);
    EXPECT_EQ(status(game).at("state"), "running");
    cancel(game, "russian");
    EXPECT_EQ(status(game).at("state"), "none");
    EXPECT_TRUE(eventually([&] { return slow.stopped == 1; }));

    slow.failing = true;
    slow.held = false;
    begin(game, "french");
    ASSERT_TRUE(reaches(game, "failed"));
    slow.failing = false;
    begin(game, "french");
    EXPECT_TRUE(reaches(game, "finished"));
}

TEST_F(Reviewing, ATakeBackOrADeletionEndsIt) {
    Sitting game = finished(true);
    begin(game, last);
    ASSERT_TRUE(is_half_way(game));
    game.move(last, "/request", {{"for", "take-back"}});
    ASSERT_EQ(game.move(last == "french" ? "russian" : "french", "/consent", {{"agree", true}}).status, 200);
    EXPECT_TRUE(eventually([&] { return slow.stopped == 1; }));
    EXPECT_EQ(game.get(last, "/review").status, 403);
    game.move(last, "/resign");
    EXPECT_EQ(status(game).at("state"), "none");

    begin(game, last);
    ASSERT_TRUE(is_half_way(game));
    EXPECT_EQ(send(Sitting::request("DELETE", game.path, game.host)).status, 200);
    EXPECT_TRUE(eventually([&] { return slow.stopped == 2; }));
}

TEST_F(Reviewing, AFullQueueRefusesReviewsAndStillTakesMovesAndHints) {
    std::vector<Sitting> games;
    while (games.size() < Reviews::most_in_hand) ASSERT_EQ(begin(games.emplace_back(resigned()), "french").status, 200);
    Sitting late = resigned();
    EXPECT_EQ(begin(late, "french").status, 429);
    EXPECT_EQ(begin(games.back(), "russian").status, 200);
    Sitting live(sender());
    EXPECT_EQ(live.move(live.to_act(), "/hint").status, 200);
    EXPECT_EQ(live.step().status, 200);
    cancel(games.front(), "french");
    EXPECT_EQ(begin(late, "french").status, 200);
}

}  // namespace
}  // namespace vedette::service
