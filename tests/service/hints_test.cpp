#include "service/helpers.hpp"

namespace vedette::service {
namespace {

class Hints : public Routes {
protected:
    static Json now(Sitting& game, const std::string& seat) { return {{"revision", game.reply(seat).at("revision")}}; }

    /// Asks for the side to act, and leaves the veteran's thinking undone.
    Response ask(Sitting& game, const std::string& route = "/hint") {
        const std::string seat = game.to_act();
        return app->answer(Sitting::request("POST", game.path + route, game.tokens.at(seat), now(game, seat)));
    }
};

TEST_F(Hints, AHintChangesNothingAndIsAcceptedAsAnAction) {
    for (const char* scenario : {"berezina", "friedland-1", "sokolnitz"}) {
        Sitting game(sender(), Json{{"scenario", scenario}});
        for (int step = 0; step < 8; ++step) {
            const std::string seat = game.to_act();
            const Json before = game.reply(seat);
            const Answer hint = finish(ask(game));
            ASSERT_EQ(hint.status, 200) << hint.body;
            EXPECT_NE(hint.body.at("label"), "");
            EXPECT_NE(hint.body.at("reason"), "");
            EXPECT_EQ(game.reply(seat), before);
            EXPECT_EQ(finish(ask(game)).body, hint.body);
            const Json move{{"revision", before.at("revision")}, {"action", hint.body.at("action")}};
            ASSERT_EQ(game.post(seat, "/actions", move).status, 200) << scenario << ": " << move;
        }
    }
}

TEST_F(Hints, OnlyThePersonToActIsGivenOne) {
    Sitting game(sender());
    const std::string seat = game.to_act();
    const std::string other = game.waiting();
    EXPECT_EQ(send(Sitting::request("POST", game.path + "/hint", "", now(game, seat))).status, 401);
    EXPECT_EQ(game.post("spectator", "/hint", now(game, "spectator")).status, 403);
    EXPECT_EQ(game.post(other, "/hint", now(game, other)).body.at("error"), "it is not your decision");

    Sitting solo(sender(), Json{{"scenario", "hex-skirmish"}, {"bots", {{"french", "passive"}}}});
    EXPECT_EQ(solo.post("french", "/hint", now(solo, "french")).body.at("error"), "the computer plays this side");

    game.post(other, "/resign", now(game, other));
    const Answer late = game.post(seat, "/hint", now(game, seat));
    EXPECT_EQ(late.status, 403);
    EXPECT_EQ(late.body.at("error"), "the game is over");
}

TEST_F(Hints, ABadBodyOrMethodIsRefused) {
    Sitting game(sender());
    const std::string seat = game.to_act();
    for (const Json& body : {Json(), Json::array(), Json::object(), Json{{"revision", "1"}}, Json{{"revision", -1}}})
        EXPECT_EQ(game.post(seat, "/hint", body).status, 400) << body;
    EXPECT_EQ(game.get(seat, "/hint").status, 405);
}

TEST_F(Hints, AStaleRevisionIsRefusedEvenIfItWentStaleWhileWaiting) {
    Sitting game(sender());
    const std::string seat = game.to_act();
    const Json old = now(game, seat);
    const Response waiting = ask(game);
    ASSERT_EQ(game.step().status, 200);
    EXPECT_EQ(game.post(seat, "/hint", old).status, 409);
    EXPECT_EQ(finish(waiting).status, 409);
}

TEST_F(Hints, EverySpellingOfTheRouteLeavesTheThinkingForLater) {
    Sitting game(sender());
    for (const char* route : {"/hint", "/hint/", "/%68in%74", "/hint?x=/undo", "/hint/?"}) {
        const Response response = ask(game, route);
        EXPECT_TRUE(response.deferred) << route;
        EXPECT_EQ(finish(response).status, 200) << route;
    }
    EXPECT_FALSE(ask(game, "/undo?x=/hint").deferred);
}

TEST_F(Hints, OneSeatCannotFillTheQueue) {
    Sitting greedy(sender());
    std::vector<Response> waiting(HintQueue::most_for_a_seat);
    for (Response& response : waiting) response = ask(greedy);
    EXPECT_EQ(ask(greedy).status, Status::too_many_requests);

    Sitting other(sender());
    EXPECT_EQ(finish(ask(other)).status, 200);
    waiting.pop_back();
    EXPECT_EQ(finish(ask(greedy)).status, 200);
}

TEST_F(Hints, AFullQueueRefusesHintsAndStillTakesMoves) {
    std::vector<Response> waiting(HintQueue::most_in_all);
    for (Response& response : waiting) {
        Sitting game(sender());
        response = ask(game);
        ASSERT_TRUE(response.deferred);
    }
    Sitting late(sender());
    EXPECT_EQ(ask(late).status, Status::too_many_requests);
    EXPECT_EQ(late.step().status, 200);
    waiting.pop_back();
    EXPECT_EQ(finish(ask(late)).status, 200);
}

}  // namespace
}  // namespace vedette::service
