#include "game/catalogue.hpp"
#include "service/helpers.hpp"
#include "support/reading.hpp"

namespace vedette::service {
namespace {

TEST_F(Routes, ANewGameHasASeatForEachSideAndSpectators) {
    Sitting game(sender());
    ASSERT_EQ(game.tokens.size(), 3U);
    for (const char* seat : {"french", "russian", "spectator"}) {
        const Json reply = game.reply(seat);
        EXPECT_EQ(reply.at("seat"), seat);
        EXPECT_EQ(reply.at("revision"), 1);
        EXPECT_EQ(reply.at("turn"), 1);
        EXPECT_EQ(reply.at("result"), nullptr);
        EXPECT_EQ(reply.at("scenario").at("id"), "hex-skirmish");
        EXPECT_EQ(reply.at("bots"), Json::object());
        EXPECT_EQ(reply.at("view").at("actions").empty(), reply.at("to_act") != seat);
    }
}

// python/benchmarks/server_load.py has no time to read more of a reply.
TEST_F(Routes, AReplyBeginsWithItsRevisionAndAViewWithItsOffers) {
    const Sitting game(sender());
    const std::string text = app->answer(Sitting::request("GET", game.path, game.tokens.at("spectator"))).body;
    EXPECT_THAT(text, testing::StartsWith(R"({"revision":1,)"));
    EXPECT_THAT(text, HasSubstr(R"("view":{"actions":[],"can_undo":)"));
}

TEST_F(Routes, SeededGamesTakeSuccessiveSeeds) {
    for (const std::uint64_t seed : {1U, 2U}) {
        const auto same = open_scenario("hex-skirmish")->start(Key::from_seed(seed), Players::people);
        EXPECT_EQ(Sitting(sender()).reply("french").at("view"), parsed(same->view(Viewer::first)));
    }
}

TEST_F(Routes, AGameNeedsOneOfItsOwnTokens) {
    Sitting game(sender());
    Sitting other(sender());
    for (const char* route : {"", "/log"}) {
        EXPECT_EQ(send(Sitting::request("GET", game.path + route)).status, 401);
        EXPECT_EQ(send(Sitting::request("GET", game.path + route, other.tokens.at("french"))).status, 403);
    }
    EXPECT_EQ(send(Sitting::request("GET", "/api/games/none", game.tokens.at("french"))).status, 404);
}

TEST_F(Routes, RefusalsComeInTheStatedOrderAndChangeNothing) {
    Sitting game(sender());
    const std::string acting = game.to_act();
    const Json before = game.reply(acting);
    const auto status = [&](const std::string& seat, int revision) {
        const Answer answer = game.post(seat, "/actions", {{"revision", revision}, {"action", "charge the moon"}});
        EXPECT_TRUE(answer.body.at("error").is_string());
        return answer.status;
    };
    EXPECT_EQ(status("spectator", 99), 403);
    EXPECT_EQ(status(game.waiting(), 99), 409);
    EXPECT_EQ(status(game.waiting(), 1), 403);
    EXPECT_EQ(status(acting, 99), 409);
    EXPECT_EQ(status(acting, 1), 422);
    EXPECT_EQ(game.post(acting, "/actions", {{"revision", "1"}, {"action", "x"}}).status, 400);
    EXPECT_EQ(game.post(acting, "/undo", {{"revision", 1}}).status, 422);
    EXPECT_EQ(game.post(acting, "/resign", {{"revision", 2}}).status, 409);
    EXPECT_EQ(game.post("spectator", "/resign", {{"revision", 1}}).status, 403);
    EXPECT_EQ(game.reply(acting), before);
}

TEST_F(Routes, APreviewDescribesOrRefusesAndChangesNothing) {
    Sitting game(sender());
    const std::string acting = game.to_act();
    const Json before = game.reply(acting);
    const Json offer = before.at("view").at("actions").at(0);
    const auto answer = game.post(acting, "/preview", {{"action", offer.at("action")}});
    EXPECT_EQ(answer.status, 200);
    EXPECT_EQ(answer.body, offer);
    EXPECT_EQ(game.post(acting, "/preview", {{"action", "x"}}).status, 422);
    EXPECT_EQ(game.post(game.waiting(), "/preview", {{"action", offer.at("action")}}).status, 422);
    EXPECT_EQ(game.post("spectator", "/preview", {{"action", offer.at("action")}}).status, 403);
    EXPECT_EQ(game.reply(acting), before);
}

TEST_F(Routes, OneMoveSentManyTimesAtOnceHasOneEffect) {
    Sitting game(sender());
    const std::string seat = game.to_act();
    const Json move = game.first_move(seat);
    std::array<int, 4> statuses{};
    {
        std::array<std::jthread, 4> tabs;
        for (std::size_t tab = 0; tab < tabs.size(); ++tab) {
            tabs.at(tab) = std::jthread([&, tab] { statuses.at(tab) = game.post(seat, "/actions", move).status; });
        }
    }
    EXPECT_EQ(std::ranges::count(statuses, 200), 1);
    EXPECT_EQ(std::ranges::count(statuses, 409), 3);
    EXPECT_EQ(storage.load(storage.list(1, INT64_MAX).at(0).id).history.size(), 1U);
}

TEST_F(Routes, ASideMayResignOutOfTurn) {
    Sitting game(sender());
    const std::string acting = game.to_act();
    const Json move = game.first_move(acting);
    EXPECT_EQ(game.post(game.waiting(), "/resign", {{"revision", 1}}).body.at("result").at("winner"), acting);
    EXPECT_EQ(game.post(acting, "/actions", {{"revision", 2}, {"action", move.at("action")}}).status, 403);
}

TEST_F(Routes, TheLogIsPagedByEntryNumber) {
    Sitting game(sender());
    for (int step = 0; step < 8; ++step) game.step();
    const Json whole = game.get("french", "/log").body;
    EXPECT_EQ(whole.at("entries"), game.reply("french").at("view").at("log"));
    EXPECT_EQ(whole.at("more"), false);
    EXPECT_EQ(game.get("french", "/log?x=1&after=2").body.at("entries").at(0), whole.at("entries").at(2));
    EXPECT_EQ(game.get("french", "/log?after=99999").body.at("entries"), Json::array());
    EXPECT_EQ(game.get("french", "/log?after=-1").status, 400);
}

TEST_F(Routes, TheComputersSeatNeitherActsNorShowsItsSecretsUntilTheEnd) {
    Sitting game(sender(), Json{{"scenario", "hex-skirmish"}, {"bots", {{"russian", "random"}}}});
    ASSERT_TRUE(eventually([&] { return game.to_act() == "french"; }));
    const Json reply = game.reply("russian");
    EXPECT_EQ(reply.at("bots").at("russian"), "random");
    EXPECT_EQ(reply.at("view"), game.reply("spectator").at("view"));
    EXPECT_EQ(game.get("russian", "/log").body, game.get("spectator", "/log").body);
    for (const char* route : {"/actions", "/undo", "/resign"}) {
        EXPECT_EQ(game.post("russian", route, {{"revision", reply.at("revision")}, {"action", "x"}}).status, 403);
    }
}

TEST_F(Routes, TheComputerAnswersAPersonsTurn) {
    Sitting game(sender(), Json{{"scenario", "hex-skirmish"}, {"bots", {{"russian", "random"}}}});
    while (game.reply("french").at("turn") < 3) {
        ASSERT_TRUE(eventually([&] { return game.to_act() == "french"; }));
        ASSERT_EQ(game.step().status, 200);
    }
    EXPECT_FALSE(game.reply("french").contains("notice"));
}

TEST_F(Routes, ABadNewGameIsRefusedWithItsCause) {
    const auto create = [&](const char* body) {
        Request request = Sitting::request("POST", "/api/games");
        request.body = body;
        return send(request);
    };
    EXPECT_EQ(create("{").status, 400);
    EXPECT_EQ(create(R"({"scenario": 3})").status, 400);
    EXPECT_EQ(create(R"({"scenario": "hex-skirmish", "bots": ["random"]})").status, 400);
    EXPECT_EQ(create(R"({"scenario": "hex-skirmish", "options": {"weather": "fine"}})").status, 422);
    EXPECT_EQ(create(R"({"scenario": "hex-skirmish", "bots": {"prussian": "random"}})").status, 422);
    EXPECT_THAT(create(R"({"scenario": "hex-skirmish", "bots": {"french": "x"}})").body.dump(), HasSubstr("passive"));
    EXPECT_TRUE(storage.list(1, INT64_MAX).empty());
}

TEST_F(Routes, OffersTheFoldersScenariosByNameButNeverAPath) {
    const std::string path = shelf.write("ma variante é.toml", "extends = \"hex-skirmish\"\ntitle = \"<b>18\\\"\"\n");
    shelf.write("faulty.toml", "title = ");
    const Json listed = send(Sitting::request("GET", "/api/scenarios")).body;
    EXPECT_EQ(listed.size(), built_in_scenarios().size() + 1);
    EXPECT_EQ(listed.back().at("id"), "ma variante é");
    EXPECT_TRUE(send(Sitting::request("GET", "/api/scenarios/ma%20variante%20%C3%A9/preview")).body.contains("board"));

    Sitting game(sender(), Json{{"scenario", "ma variante é"}});
    EXPECT_EQ(send(Sitting::request("POST", "/api/games", "", {{"scenario", path}})).status, 422);
    EXPECT_EQ(send(Sitting::request("GET", "/api/scenarios/..%2Fx/preview")).status, 404);

    std::filesystem::remove(path);
    restart();
    EXPECT_EQ(game.reply("french").at("scenario").at("title"), "<b>18\"");
}

TEST_F(Routes, ListsTheRules) {
    const Json rule = send(Sitting::request("GET", "/api/rules")).body.at(0);
    for (const char* field : {"id", "ruleset", "origin", "chapter", "title", "text"}) EXPECT_NE(rule.at(field), "");
}

TEST_F(Routes, UnknownRoutesMethodsAndTypesAreRefused) {
    EXPECT_EQ(send(Sitting::request("GET", "/api/nothing")).status, 404);
    EXPECT_EQ(send(Sitting::request("GET", "/games.sqlite")).status, 404);
    EXPECT_EQ(send(Sitting::request("GET", "/%zz")).status, 400);
    EXPECT_EQ(send(Sitting::request("DELETE", "/api/games")).status, 405);
    EXPECT_EQ(send(Sitting::request("GET", "/api/games/x/events")).status, 426);
    Request form = Sitting::request("POST", "/api/games", "", {{"scenario", "hex-skirmish"}});
    form.content_type = "text/plain";
    EXPECT_EQ(send(form).status, 415);
}

}  // namespace
}  // namespace vedette::service
