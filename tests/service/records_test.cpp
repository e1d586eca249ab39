#include "game/catalogue.hpp"
#include "game/save.hpp"
#include "service/helpers.hpp"
#include "support/process.hpp"
#include "support/reading.hpp"

namespace vedette::service {
namespace {

class Records : public Routes {
protected:
    Answer upload(const std::string& text, const std::string& query = "") {
        Request request = Sitting::request("POST", "/api/saves" + query);
        request.body = text;
        return send(request);
    }
    test::Finished verify(const Json& save, const std::string& hash) {
        return test::run_vedette({"replay", page.write("game.json", save.dump()), "--verify", "--key-hash", hash});
    }
    static Json allow_saves(Sitting& game) {
        game.move("french", "/request", {{"for", "save"}});
        game.move(game.reply("french").at("scenario").at("sides").at(1), "/consent", {{"agree", true}});
        return game.get("french", "/save").body;
    }
};

std::string other_than(const std::string& side) {
    return side == "french" ? "russian" : "french";
}

TEST_F(Records, AFinishedGameVerifiesAgainstTheHashShownAtTheStartButNotWithADieChanged) {
    Sitting game(sender());
    const Json sealed = game.reply("spectator").at("dice");
    EXPECT_TRUE(sealed.at("key").is_null());
    game.step_to_a_roll();
    game.step_to_a_roll();
    game.move("french", "/resign");
    Json save = game.get("spectator", "/save").body;
    EXPECT_EQ(game.reply("french").at("dice").at("key"), save.at("key"));
    const test::Finished verified = verify(save, sealed.at("hash"));
    EXPECT_EQ(verified.status, 0) << verified.errors;
    EXPECT_THAT(verify(save, std::string(64, '0')).errors, HasSubstr("does not have that hash"));

    auto& history = save["history"].get_ref<Json::array_t&>();
    Json& die = (*std::ranges::find_if(history, [](const Json& each) { return !each.at("dice").empty(); }))["dice"][0];
    die = (die.get<int>() % 6) + 1;
    const test::Finished altered = verify(save, sealed.at("hash"));
    EXPECT_EQ(altered.status, 1);
    EXPECT_THAT(altered.errors, HasSubstr("are not those that the key gives"));
}

TEST_F(Records, ATakeBackPastARollNeedsConsentAndIsLogged) {
    Sitting game(sender());
    EXPECT_EQ(game.move("french", "/request", {{"for", "take-back"}}).status, 422);
    const std::string asker = game.step_to_a_roll();
    const std::string other = other_than(asker);
    const Json rolled = game.reply(asker).at("view");
    EXPECT_EQ(game.move(asker, "/undo").status, 422);

    game.move(asker, "/request", {{"for", "take-back"}});
    EXPECT_EQ(game.move(asker, "/consent", {{"agree", true}}).status, 403);
    EXPECT_EQ(game.move("spectator", "/consent", {{"agree", true}}).status, 403);
    game.move(other, "/consent", {{"agree", false}});
    EXPECT_EQ(game.reply(asker).at("view"), rolled);
    EXPECT_EQ(game.move(other, "/consent", {{"agree", true}}).status, 422);

    game.move(asker, "/request", {{"for", "take-back"}});
    restart();
    EXPECT_LT(game.reply(other).at("request").at("after"), game.reply(other).at("view").at("log").back().at("n"));
    ASSERT_EQ(game.move(other, "/consent", {{"agree", true}}).status, 200);
    restart();
    EXPECT_EQ(game.to_act(), asker);
    EXPECT_EQ(game.reply("spectator").at("view").at("log").back().at("kind"), "take-back");
    game.step_to_a_roll();
    game.move(asker, "/resign");
    EXPECT_NO_THROW(verify_game(*load_game(game.get(asker, "/save").body)));
}

TEST_F(Records, BothPlayersAreToldWhatATakeBackWouldCostButNoSecret) {
    Sitting game(sender(), Json{{"scenario", "sokolnitz"}});
    const std::string asker = game.to_act();
    game.move(asker, "/actions", {{"action", "done"}});
    const std::string other = game.to_act();
    const Json asked = game.move(asker, "/request", {{"for", "take-back"}}).body;
    EXPECT_EQ(asked.at("request").at("loses").at(asker), "1 decision (Accept this deployment)");
    EXPECT_THAT(asked.at("request").at("loses").at(other).dump(), HasSubstr("secret ones included"));
    EXPECT_EQ(game.reply(other).at("request").at("loses").at(other), "no decision");

    const Json offer = game.reply(other).at("view").at("actions").back();
    ASSERT_NE(offer.at("action"), "done");
    const Json deployed = game.move(other, "/actions", {{"action", offer.at("action")}}).body;
    EXPECT_EQ(deployed.at("request").at("loses").at(other),
              "1 decision (" + offer.at("label").get<std::string>() + ")");
    EXPECT_EQ(game.reply(asker), asked);
}

TEST_F(Records, AGameWhoseRulesHaveChangedKeepsItsReplayAndTheMapsOfItsReport) {
    const auto played = open_scenario("hex-skirmish")->start(Key::from_seed(1), Players::people);
    while (played->turn() < 4) played->act(*played->to_act(), played->suggest("recruit"));
    Json save = save_game(*played);
    save["history"][0]["action"] = "a secret";
    Sitting game(sender(), upload(save.dump()));
    const Json early = game.post("french", "/replay", {{"step", 1}}).body;
    EXPECT_THAT(early.at("notice").dump(), HasSubstr("kept from turn 1"));
    EXPECT_THAT(early.dump(), testing::Not(HasSubstr("a secret")));
    ASSERT_EQ(early.at("turns").size(), 3);
    const Json later = game.post("french", "/replay", {{"step", early.at("turns")[0].at("step").get<int>() + 1}}).body;
    EXPECT_EQ(later.at("turn"), 2);
    EXPECT_FALSE(later.contains("notice"));
    EXPECT_THAT(game.get("french", "/report").body.get<std::string>(), testing::ContainsRegex(R"("turn":3,"until")"));
    EXPECT_EQ(game.step().status, 200);
}

TEST_F(Records, WithRealDiceTheRollThatEndedTheGameCanBeTakenBack) {
    const auto played = open_scenario("hex-skirmish")->start(Key::from_seed(1), Players::people, {true});
    std::string last;
    while (const auto side = played->to_act()) {
        last = played->info().sides[*side];
        played->act(*side, played->suggest("recruit"));
    }
    Sitting game(sender(), upload(save_text(*played)));
    const Json shown = game.reply(last).at("dice").at("hash");
    ASSERT_EQ(game.move(last, "/request", {{"for", "take-back"}}).status, 200);
    ASSERT_EQ(game.move(other_than(last), "/consent", {{"agree", true}}).status, 200);
    restart();
    EXPECT_EQ(game.to_act(), last);
    EXPECT_TRUE(game.reply(last).at("view").contains("roll"));
    EXPECT_NE(game.reply(last).at("dice").at("hash"), shown);
    EXPECT_NO_THROW(verify_game(*load_game(allow_saves(game))));
}

TEST_F(Records, ASaveIsNamedForItsBattleAndSaysWhoPlayedIt) {
    Sitting game(
        sender(),
        Json{{"scenario", "hex-skirmish"}, {"bots", {{"russian", "passive"}}}, {"players", {{"french", "Ney"}}}});
    const Request request = Sitting::request("GET", game.path + "/save", game.tokens.at("french"));
    Response saved = app->answer(request);
    while (saved.deferred) saved = saved.deferred({});
    EXPECT_THAT(saved.headers,
                testing::Contains(testing::Pair("Content-Disposition", HasSubstr("skirmish-at-the-mill-turn-"))));
    const Json save = game.get("french", "/save").body;
    EXPECT_EQ(save.at("bots"), Json({{"russian", "passive"}}));
    EXPECT_EQ(save.at("players"), Json({{"french", "Ney"}}));
}

TEST_F(Records, AMoveCancelsARequestToTakeBack) {
    Sitting game(sender());
    const std::string asker = game.to_act();
    game.step();
    EXPECT_FALSE(game.move(asker, "/request", {{"for", "take-back"}}).body.at("request").is_null());
    game.step();
    EXPECT_EQ(game.move(other_than(asker), "/consent", {{"agree", true}}).status, 422);
}

TEST_F(Records, BetweenPeopleASaveAndPlayingOnWaitForConsent) {
    Sitting game(sender());
    game.step();
    for (const char* seat : {"french", "spectator"}) {
        EXPECT_EQ(game.get(seat, "/save").status, 403);
        EXPECT_EQ(game.post(seat, "/play-on", {{"step", 0}}).status, 403);
        EXPECT_EQ(game.post(seat, "/replay", {{"step", 0}, {"side", "russian"}}).status, 403);
    }
    EXPECT_EQ(allow_saves(game).at("format"), "vedette-save");
    EXPECT_EQ(game.get("russian", "/save").status, 200);
    EXPECT_EQ(game.get("spectator", "/save").status, 403);

    Sitting alone(sender(), Json{{"scenario", "hex-skirmish"}, {"bots", {{"russian", "passive"}}}});
    EXPECT_EQ(alone.get("french", "/save").status, 200);
    EXPECT_EQ(alone.get("russian", "/save").status, 403);
}

TEST_F(Records, AGamePlayedOnFromAnyStepHasThatPositionAndANewKeyAndVerifies) {
    Sitting game(sender());
    game.step_to_a_roll();
    game.move("french", "/resign");
    const Json frame = game.post("french", "/replay", {{"step", 5}, {"side", "french"}}).body;
    EXPECT_EQ(game.post("french", "/play-on", {{"step", frame.at("steps")}}).status, 422);
    EXPECT_EQ(game.post("french", "/play-on", {{"step", 100'000}}).status, 422);
    Sitting branch(sender(), game.post("french", "/play-on", {{"step", 5}}));
    EXPECT_EQ(branch.reply("french").at("view").at("board"), frame.at("view").at("board"));
    const std::string hash = branch.reply("french").at("dice").at("hash");
    EXPECT_NE(game.reply("french").at("dice").at("hash").get<std::string>(), hash);
    restart();
    branch.step_to_a_roll();
    branch.move("french", "/resign");
    EXPECT_THAT(verify(branch.get("french", "/save").body, hash).out, HasSubstr("played on from another"));
}

TEST_F(Records, AnUploadKeepsItsDiceForOnePlayerButNotForTwo) {
    Sitting game(sender());
    game.step_to_a_roll();
    const std::string save = allow_saves(game).dump();
    const std::string mover = game.to_act();
    Sitting alone(sender(), upload("\xEF\xBB\xBF" + save + "\r\n", "?" + other_than(mover) + "=passive"));
    Sitting two(sender(), upload(save, "?umpire=yes"));
    for (Sitting* copy : {&alone, &two})
        EXPECT_EQ(copy->reply(mover).at("view").at("board"), game.reply(mover).at("view").at("board"));
    EXPECT_EQ(alone.reply(mover).at("dice"), game.reply(mover).at("dice"));
    EXPECT_NE(two.reply("umpire").at("dice").at("hash"), game.reply(mover).at("dice").at("hash"));

    EXPECT_THAT(upload(save.substr(0, 5000)).body.dump(), HasSubstr("not whole JSON"));
    EXPECT_THAT(upload(R"({"format": "vedette-save", "version": 99})").body.dump(), HasSubstr("newer version"));
    EXPECT_EQ(upload(std::string(100'000, '[') + std::string(100'000, ']')).status, 422);
    EXPECT_EQ(upload(save, "?french=ney").status, 422);
}

TEST_F(Records, AKeyThatNoActionUsedProvesNothing) {
    Sitting game(sender());
    while (game.reply("french").at("turn") < 3) game.step();
    Json save = allow_saves(game);
    Sitting another(sender());
    save["earlier_keys"] = Json::array({{{"key", save.at("key")}, {"until", save.at("history").size()}}});
    save["key"] = allow_saves(another).at("key");
    EXPECT_EQ(verify(save, another.reply("french").at("dice").at("hash")).status, 1);
}

TEST_F(Records, NeitherTheUmpiresEditNorAStandInsMoveIsThePlayersLast) {
    Sitting game(sender(), {{"scenario", "hex-skirmish"}, {"umpire", true}});
    const std::string first = game.to_act();
    while (game.to_act() == first) game.step();
    while (game.to_act() != first) game.step();
    const auto last_move = [&] { return game.post(first, "/replay", Json::object()).body.at("step"); };
    const Json left_at = last_move();
    ASSERT_EQ(game.move("umpire", "/edit", {{"edit", "score french 1"}}).status, 200);
    EXPECT_EQ(last_move(), left_at);
    ASSERT_EQ(game.post(first, "/computer", {{"bot", "recruit"}}).status, 200);
    ASSERT_TRUE(eventually([&] { return game.to_act() != first; }));
    EXPECT_EQ(last_move(), left_at);
}

TEST_F(Records, SinceYourLastMoveStartsFromWhatThePlayerLastSaw) {
    Sitting game(sender());
    const std::string first = game.to_act();
    Json seen;
    while (game.to_act() == first) seen = game.step().body.at("view");
    game.step();
    game.step();
    const Json then = game.post(first, "/replay", Json::object()).body.at("view");
    EXPECT_EQ(then.at("board"), seen.at("board"));
    EXPECT_EQ(then.at("log"), seen.at("log"));
    EXPECT_NE(game.reply(first).at("view").at("log"), seen.at("log"));
}

}  // namespace
}  // namespace vedette::service
