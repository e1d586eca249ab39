#include "server/helpers.hpp"
#include "server/net/connection_limit.hpp"

namespace vedette::server {
namespace {

TEST_F(OnDisk, AnswersOnlyItsOwnSite) {
    const auto status = [&](const char* host, const char* origin) {
        return send({.method = "GET", .target = "/api/rules", .host = host, .origin = origin}).status;
    };
    EXPECT_EQ(status("LocalHost:1", "http://localhost:1"), 200);
    EXPECT_EQ(status("[::1]:8812", ""), 200);
    EXPECT_EQ(status("den.example", "https://den.example"), 200);
    EXPECT_EQ(status("", ""), 403);
    EXPECT_EQ(status("localhost.other.example:1", ""), 403);
    EXPECT_EQ(status("localhost:1", "http://localhost:2"), 403);
    EXPECT_EQ(status("localhost:1", "null"), 403);
}

TEST_F(OnDisk, BehindAProxyThatDropsThePortItsOwnPagesAreStillAnswered) {
    const auto status = [&](const char* address, const char* origin) {
        settings.behind_proxy = true;
        settings.service.address = address;
        restart();
        return send({.method = "GET", .target = "/api/server", .host = "den.example", .origin = origin}).status;
    };
    EXPECT_EQ(status("https://Den.example:8443/", "https://den.example:8443"), 200);
    EXPECT_EQ(status("https://den.example:443/", "https://den.example"), 200);
    EXPECT_EQ(status("https://den.example:8443/", "https://den.example:9000"), 403);
}

TEST_F(OnDisk, OneCallersFloodIsRefusedAndSparesOthers) {
    settings.behind_proxy = true;
    restart();
    const auto status = [&](const char* peer, const char* forwarded) {
        Request request = Sitting::request("GET", "/api/server");
        request.peer = peer;
        request.forwarded_for = forwarded;
        return send(request).status;
    };
    const auto floods = [&](const char* peer, const char* forwarded) {
        for (int sent = 0; sent < 10'000; ++sent) {
            if (status(peer, forwarded) == 429) return true;
        }
        return false;
    };
    EXPECT_TRUE(floods("192.0.2.1", ""));
    EXPECT_EQ(status("192.0.2.2", "192.0.2.1"), 200);
    EXPECT_TRUE(floods("127.0.0.1", "192.0.2.4, 192.0.2.3"));
    EXPECT_EQ(status("127.0.0.1", "192.0.2.4"), 200);
}

TEST_F(OnDisk, APlayerWhoIsAwayIsRemindedByTheHostsProgramWithNoShell) {
    const TempFolder page;
    settings.notify =
        page.write("tell me", "#!/bin/sh\necho \"$1 $2 $3 $VEDETTE_PLAYER\" >> '" + page / "told" + "'\n");
    std::filesystem::permissions(settings.notify, std::filesystem::perms::owner_all);
    restart();
    Sitting game(sender());
    const std::string first = game.to_act();
    const std::string away = game.waiting();
    game.post(away, "/name", {{"name", "$(exit 1); `x`"}});
    while (game.to_act() == first) game.step();
    const std::string line = game.path.substr(game.path.rfind('/') + 1) + " " + away + " turn $(exit 1); `x`\n";
    EXPECT_TRUE(eventually([&] { return page.read("told") == line; })) << page.read("told");
}

TEST(ConnectionLimit, LimitsEachAddressAndTheTotalUntilTheyLeave) {
    ConnectionLimit limit;
    std::vector<std::shared_ptr<void>> passes;
    while (auto pass = limit.enter("192.0.2.1")) passes.push_back(std::move(pass));
    EXPECT_EQ(passes.size(), ConnectionLimit::most_from_one_address);
    while (auto pass = limit.enter("127.0.0.1")) passes.push_back(std::move(pass));
    EXPECT_GT(passes.size(), 2 * ConnectionLimit::most_from_one_address);
    EXPECT_LE(passes.size(), ConnectionLimit::most_in_all);
    passes.front().reset();
    EXPECT_NE(limit.enter("192.0.2.1"), nullptr);
}

}  // namespace
}  // namespace vedette::server
