// What hosts and players are told of links, lists and requests.
#include <set>

#include "service/helpers.hpp"

namespace vedette::service {
namespace {

using Telling = Routes;

TEST_F(Telling, AReplacedLinkIsToldApartFromAWrongOne) {
    Sitting game(sender());
    for (int time = 0; time < 2; ++time)
        send(Sitting::request("POST", game.path + "/seats", game.host, {{"seat", "russian"}}));
    restart();
    const Answer old = game.get("russian", "/summary");
    EXPECT_EQ(old.status, 403);
    EXPECT_EQ(old.body.value("replaced", false), true);
    EXPECT_THAT(old.body.at("error").get<std::string>(), HasSubstr("replaced"));
    game.tokens.at("french").pop_back();
    EXPECT_FALSE(game.get("french").body.contains("replaced"));
}

TEST_F(Telling, ARequestThatLapsesGetsALineInTheChat) {
    Sitting game(sender());
    game.move("french", "/request", {{"for", "edit"}, {"edit", "remove u1"}});
    game.step();
    game.move("russian", "/request", {{"for", "save"}});
    game.move("french", "/resign");
    const Json lines = game.get("spectator", "/chat").body.at("lines");
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_EQ(lines[0].at("text"),
              "The French player's request for an umpire's edit has lapsed, since the game has moved on.");
    EXPECT_EQ(lines[1].at("text"), "The Russian player's request to save the game has lapsed, since the game is over.");
}

TEST_F(Telling, TheDesktopsTokenListsEveryGameUntilItIsVoided) {
    settings.opens_browser = true;
    restart();
    const std::string token = app->host.desktop_token;
    std::set<std::string> made;
    while (made.size() < 103) made.insert(Sitting(sender()).path);
    settings.opens_browser = false;
    restart();
    std::set<std::string> listed;
    for (const Json& game : send(Sitting::request("GET", "/api/games", token)).body)
        EXPECT_TRUE(listed.insert("/api/games/" + game.at("id").get<std::string>()).second);
    EXPECT_EQ(listed, made);

    const auto is_host = [&](const std::string& shown) {
        return send(Sitting::request("GET", "/api/server", shown)).body.at("host").get<bool>();
    };
    EXPECT_TRUE(is_host(token));
    EXPECT_FALSE(is_host(token.substr(1)));
    EXPECT_FALSE(is_host(""));
    settings.new_host_link = true;
    restart();
    EXPECT_FALSE(is_host(token));
}

TEST_F(Telling, ACheckGivesWarningsBesideFaults) {
    const auto check = [&](const std::string& text) {
        return send(Sitting::request("POST", "/api/workshop/check", "", {{"name", "mine"}, {"text", text}})).body;
    };
    EXPECT_EQ(check("extends = 'hex-skirmish'").at("warnings"), Json::array());
    const Json proof = check("extends = 'hex-skirmish'\nmap.river = ['e5']\n\nobjectives.ford = { hexes = ['e5'] }\n");
    EXPECT_EQ(proof.at("faults"), Json::array());
    ASSERT_EQ(proof.at("warnings").size(), 1U);
    EXPECT_EQ(proof.at("warnings")[0].at("line"), 4);
}

}  // namespace
}  // namespace vedette::service
