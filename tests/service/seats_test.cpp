#include <set>

#include "service/helpers.hpp"
#include "service/tokens.hpp"

namespace vedette::service {
namespace {

using Seats = Routes;

Json hands_seen(const Json& reply) {
    Json seen = Json::array();
    for (const Json& army : reply.at("view").at("board").at("armies")) {
        if (army.value("hand", Json()).is_array() && !army.at("hand").empty()) seen.push_back(army.at("side"));
    }
    return seen;
}

TEST_F(Seats, TheUmpireSeesAllAndTheSpectatorNothingUntilTheEnd) {
    EXPECT_FALSE(Sitting(sender()).tokens.contains("umpire"));
    Sitting game(sender(), Json{{"scenario", "hex-skirmish"}, {"umpire", true}});
    const Json both = Json::array({"french", "russian"});
    EXPECT_EQ(hands_seen(game.reply("umpire")), both);
    EXPECT_EQ(hands_seen(game.reply("spectator")), Json::array());
    EXPECT_EQ(game.move("umpire", "/resign").status, 403);
    EXPECT_EQ(game.get("umpire", "/save").status, 403);
    game.move("french", "/resign");
    EXPECT_EQ(hands_seen(game.reply("spectator")), both);
}

TEST_F(Seats, OnlyTheHostReissuesALinkAndEverybodyIsTold) {
    Sitting game(sender());
    const Sitting other(sender());
    const auto reissue = [&](const std::string& token, const char* seat) {
        return send(Sitting::request("POST", game.path + "/seats", token, {{"seat", seat}}));
    };
    EXPECT_EQ(reissue(game.tokens.at("french"), "russian").status, 403);
    EXPECT_EQ(reissue(other.host, "russian").status, 403);
    EXPECT_THAT(reissue(game.host, "umpire").body.dump(), HasSubstr("french, russian or spectator"));
    EXPECT_EQ(send(Sitting::request("GET", game.path, game.host)).status, 403);

    const Json before = game.reply("russian");
    const std::string token = reissue(game.host, "Russian").body.at("token");
    EXPECT_EQ(game.get("russian").status, 403);
    restart();
    EXPECT_EQ(game.get("russian").status, 403);
    game.tokens["russian"] = token;
    EXPECT_EQ(game.reply("russian"), before);
    EXPECT_THAT(game.get("french", "/chat").body.dump(), HasSubstr("new link for the Russian seat"));
}

TEST_F(Seats, NamesAndChatStayTextAndDisturbNoMove) {
    const std::string odd = R"(18" Bérézina Кутузов <b>=1+1</script>'); --)";
    Sitting game(sender(), Json{{"scenario", "hex-skirmish"}, {"players", {{"Russian", " <i>\n"}}}});
    ASSERT_EQ(game.post("french", "/name", {{"name", "Кутузов </script> 18\""}}).status, 200);
    const Json move = game.first_move(game.to_act());
    ASSERT_EQ(game.post("french", "/chat", {{"text", odd}}).status, 200);
    EXPECT_EQ(game.post(game.to_act(), "/actions", move).status, 200);
    restart();
    const Json line = game.get("spectator", "/chat").body.at("lines").at(0);
    EXPECT_EQ(line.at("text"), odd);
    EXPECT_EQ(line.at("player"), "Кутузов </script> 18\"");
    EXPECT_EQ(game.reply("french").at("players").at("russian"), "<i>");
    EXPECT_EQ(game.get("french", "/chat?after=1").body.at("lines"), Json::array());
    EXPECT_THAT(game.get("french", "/report").body.get<std::string>(), HasSubstr(R"(Кутузов \u003c/script> 18\")"));
}

TEST_F(Seats, ChatAndNamesHaveLimits) {
    Sitting game(sender());
    EXPECT_EQ(game.post("spectator", "/chat", {{"text", "Hurrah"}}).status, 403);
    EXPECT_EQ(game.post("french", "/chat", {{"text", " \t"}}).status, 422);
    EXPECT_EQ(game.post("french", "/chat", {{"text", std::string(1001, 'a')}}).status, 422);
    EXPECT_EQ(game.post("french", "/name", {{"name", std::string(41, 'a')}}).status, 422);
    int sent = 0;
    while (sent < 1000 && game.post("french", "/chat", {{"text", "Vive l'Empereur"}}).status == 200) ++sent;
    EXPECT_THAT(sent, testing::AllOf(testing::Ge(20), testing::Lt(1000)));
    EXPECT_EQ(game.post("russian", "/chat", {{"text", "Enough"}}).status, 200);
}

TEST_F(Seats, TheComputerStandsInUntilThePlayerTakesHisSeatBack) {
    Sitting game(sender());
    const std::string away = game.to_act();
    const std::string present = game.waiting();
    EXPECT_EQ(game.post(away, "/computer", {{"bot", "ney"}}).status, 422);
    EXPECT_EQ(game.post("spectator", "/computer", {{"bot", "recruit"}}).status, 403);
    const Json hand_over{{"seat", away}, {"bot", "Recruit"}};
    ASSERT_EQ(send(Sitting::request("POST", game.path + "/computer", game.host, hand_over)).status, 200);
    ASSERT_TRUE(eventually([&] { return game.to_act() == present; }));
    EXPECT_EQ(game.move(away, "/undo").status, 403);
    // It does not give away the secrets of the player whom it stands in for.
    EXPECT_EQ(game.move(present, "/request", {{"for", "save"}}).body.at("may_save"), false);
    EXPECT_EQ(hands_seen(game.reply(away)), Json::array({away}));

    ASSERT_EQ(game.post(away, "/computer", Json::object()).status, 200);
    EXPECT_EQ(game.reply(present).at("bots"), Json::object());
    while (game.to_act() == present) game.step();
    EXPECT_EQ(game.step().status, 200);
}

TEST_F(Seats, ABotKeepsItsMemoryInItsOwnSeatAndAsAStandIn) {
    settings.effort = 1e-6;
    restart();
    Sitting game(sender(), Json{{"scenario", "sokolnitz"}, {"bots", {{"allied", "veteran"}}}});
    ASSERT_EQ(game.post("french", "/computer", {{"bot", "veteran"}}).status, 200);
    ASSERT_TRUE(eventually([&] { return game.get("french", "/summary").body.at("turn") > 2; }));
    restart();
    std::set<std::string> remembering;
    const Json save = game.get("french", "/save").body;
    for (const Json& record : save.at("history")) {
        if (record.contains("memory")) remembering.insert(record.value("side", ""));
    }
    EXPECT_THAT(remembering, testing::ElementsAre("allied", "french"));
}

TEST_F(Seats, StandingOrdersAreCheckedKeptAndFollowed) {
    Sitting game(sender(), Json{{"scenario", "sokolnitz"}});
    const auto give = [&](const char* seat, const Json& orders) {
        return game.post(seat, "/orders", {{"orders", orders}});
    };
    EXPECT_THAT(give("french", {{"sqare", "always"}}).body.dump(), HasSubstr("square, countercharge"));
    EXPECT_THAT(give("french", {{"targets", "always"}}).body.dump(), HasSubstr("ask or staff"));
    const Json unaware = game.reply("allied");
    ASSERT_EQ(give("french", {{"Initiative", "NEVER"}}).status, 200);
    EXPECT_EQ(game.reply("allied"), unaware);
    give("allied", {{"initiative", "always"}});
    restart();
    while (game.reply("french").at("turn") < 3) {
        const std::string seat = game.to_act();
        ASSERT_EQ(game.move(seat, "/actions", {{"action", "done"}}).status, 200);
    }
    const std::string log = game.get("spectator", "/log").body.dump();
    EXPECT_THAT(log, HasSubstr("Allies move first"));
    EXPECT_THAT(log, testing::Not(HasSubstr("French move first")));
}

TEST_F(Seats, BeyondLoopbackOnlyTheHostsLinkStartsGamesAndStudies) {
    EXPECT_EQ(app->host.new_token, "");
    settings.beyond_loopback = true;
    restart();
    const std::string token = app->host.new_token;
    restart();
    EXPECT_EQ(app->host.new_token, "");
    const Json setup{{"scenario", "hex-skirmish"}};
    Sitting game(sender(), send(Sitting::request("POST", "/api/games", token, setup)));
    EXPECT_EQ(game.step().status, 200);
    game.move("french", "/resign");
    for (const char* route : {"/api/games", "/api/saves", "/api/studies"}) {
        EXPECT_EQ(send(Sitting::request("POST", route, "", setup)).status, 401) << route;
        EXPECT_EQ(send(Sitting::request("POST", route, game.host, setup)).status, 403) << route;
    }
    EXPECT_EQ(game.post("french", "/play-on", {{"step", 0}}).status, 403);
    EXPECT_EQ(game.post("french", "/play-on", {{"step", 0}, {"host", token}}).status, 201);
    EXPECT_EQ(app->body_limit(Sitting::request("POST", "/api/saves")), max_request_bytes);
    EXPECT_EQ(app->body_limit(Sitting::request("POST", "/api/saves", token)), max_upload_bytes);
    EXPECT_EQ(send(Sitting::request("GET", "/api/games", game.host)).status, 403);
    EXPECT_EQ(send(Sitting::request("GET", "/api/games", token)).body.size(), 2U);

    settings.new_host_link = true;
    restart();
    EXPECT_EQ(send(Sitting::request("POST", "/api/games", token, setup)).status, 403);
    EXPECT_EQ(storage.token_hash(HostToken::link), digest(app->host.new_token));
}

TEST(RateLimit, AllowsABurstAndThenTheRate) {
    RateLimit limit(10, 3);
    const auto start = RateLimit::Clock::now();
    EXPECT_TRUE(limit.admits("ney", 3, start));
    EXPECT_FALSE(limit.admits("ney", 1, start));
    EXPECT_TRUE(limit.admits("murat", 1, start));
    EXPECT_FALSE(limit.admits("ney", 2, start + std::chrono::milliseconds(100)));
    EXPECT_TRUE(limit.admits("ney", 1, start + std::chrono::milliseconds(100)));
}

}  // namespace
}  // namespace vedette::service
