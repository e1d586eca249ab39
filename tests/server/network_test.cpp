#include <csignal>

#include "core/rng.hpp"
#include "server/network.hpp"

namespace vedette::server {
namespace {

TEST_F(Network, ServesThePageWithAPolicyAndKeepsTheConnection) {
    web.write("index.html", "<p>Vedette");
    web.write("notes.txt", "private");
    const Connection connection(port);
    const Connection::Received page = connection.exchange(Sitting::request("GET", "/"));
    EXPECT_EQ(page.body, "<p>Vedette");
    EXPECT_THAT(page.headers, HasSubstr("Content-Type: text/html"));
    EXPECT_THAT(page.headers, HasSubstr("Content-Security-Policy: default-src 'self';"));
    EXPECT_EQ(connection.exchange(Sitting::request("GET", "/notes.txt")).status, 404);
}

TEST_F(Network, RefusesOversizedAndMalformedRequestsAndGoesOn) {
    Request large = Sitting::request("POST", "/api/games");
    large.body.assign(200'000, ' ');
    EXPECT_EQ(Connection(port).exchange(large).status, 413);
    EXPECT_EQ(Connection(port).exchange(Sitting::request("GET", "/" + std::string(100'000, 'a'))).status, 431);
    EXPECT_EQ(Connection(port).exchange("Vive l'Empereur!\r\n\r\n").status, 400);
    const Connection silent(port);
    EXPECT_EQ(Sitting(sender()).step().status, 200);
}

TEST_F(Network, ASocketGetsItsSeatsReplyAtOnceAndOnEachChange) {
    Sitting game(sender());
    const std::string seat = game.to_act();
    const Connection socket(port);
    ASSERT_EQ(socket.open_socket(game.path + "/events", "http://localhost").status, 101);
    socket.send_text(game.tokens.at(seat));
    EXPECT_EQ(Json::parse(socket.receive_frame().payload), game.reply(seat));
    const Json moved = game.step().body;
    const Json resigned = game.post(seat, "/resign", {{"revision", moved.at("revision")}}).body;
    EXPECT_EQ(Json::parse(socket.receive_frame().payload), moved);
    EXPECT_EQ(Json::parse(socket.receive_frame().payload), resigned);
}

TEST_F(Network, ASocketNeedsTheGamesTokenAndOwnOrigin) {
    const Sitting game(sender());
    EXPECT_EQ(Connection(port).open_socket(game.path + "/events", "http://other.example").status, 403);
    EXPECT_EQ(Connection(port).open_socket("/api/games/none/events", "http://localhost").status, 404);
    const Connection socket(port);
    ASSERT_EQ(socket.open_socket(game.path + "/events", "http://localhost").status, 101);
    socket.send_text("wrong");
    const Connection::Frame frame = socket.receive_frame();
    EXPECT_TRUE(frame.closing);
    EXPECT_EQ(frame.payload.substr(0, 2), "\x03\xF0");  // 1008
}

TEST_F(Network, StopsCleanlyOnASignalWithSocketsOpenAndBotsPlaying) {
    const Sitting game(sender(),
                       Json{{"scenario", "hex-skirmish"}, {"bots", {{"french", "random"}, {"russian", "random"}}}});
    const Connection socket(port);
    ASSERT_EQ(socket.open_socket(game.path + "/events", "http://localhost").status, 101);
    socket.send_text(game.tokens.at("spectator"));
    EXPECT_FALSE(socket.receive_frame().closing);

    program->signal(SIGTERM);
    const test::Finished finished = program->wait();
    EXPECT_EQ(finished.status, 0);
    for (const auto& [seat, token] : game.tokens) {
        EXPECT_EQ((finished.out + finished.errors).find(token), std::string::npos) << seat;
    }
    EXPECT_TRUE(std::filesystem::exists(home / "vedette/games.sqlite"));
    EXPECT_FALSE(std::filesystem::exists(home / "vedette/games.sqlite-wal"));
}

TEST_F(Network, GivesAHintWithTheUsualHeaders) {
    Sitting game(sender());
    const std::string seat = game.to_act();
    const Connection connection(port);
    const Request request = Sitting::request("POST", game.path + "/hint", game.tokens.at(seat), game.first_move(seat));
    // More than a seat may have waiting, so each answer must have given up its place.
    for (std::size_t asked = 0; asked <= service::HintQueue::most_for_a_seat; ++asked) {
        const Connection::Received hint = connection.exchange(request);
        ASSERT_EQ(hint.status, 200) << hint.body;
        EXPECT_TRUE(Json::parse(hint.body).contains("reason"));
        EXPECT_THAT(hint.headers, HasSubstr("Cache-Control: no-store"));
    }
}

TEST_F(Network, OpenGivesTheDesktopAHostsPageOnLoopbackAtEveryStart) {
    const std::string opener = web.write("xdg-open", "#!/bin/sh\necho \"$1\" > '" + web / "opened" + "'\n");
    std::filesystem::permissions(opener, std::filesystem::perms::owner_all);
    for (const char* host : {"127.0.0.1", "0.0.0.0", "0.0.0.0"}) {
        web.write("opened", "");
        test::Program second({"serve", "--port", "0", "--host", host, "--data", home / "second", "--open", "--json"},
                             "", {"DISPLAY=none", "PATH=" + web / ""});
        const std::string address = Json::parse(second.read_line()).at("address");
        const int its_port = std::stoi(address.substr(address.rfind(':') + 1));
        ASSERT_TRUE(eventually([&] { return web.read("opened").ends_with('\n'); }));
        const std::string opened = web.read("opened");
        const std::string page = "http://127.0.0.1:" + std::to_string(its_port) + "/#/host/";
        ASSERT_THAT(opened, testing::StartsWith(page));
        const std::string token = opened.substr(page.size(), opened.size() - page.size() - 1);
        EXPECT_EQ(Connection(its_port).exchange(Sitting::request("GET", "/api/games", token)).status, 200) << host;
    }
}

TEST_F(Network, APortInUseGetsAPlainMessage) {
    const test::Finished second = test::run_vedette({"serve", "--port", std::to_string(port)});
    EXPECT_EQ(second.status, 1);
    EXPECT_THAT(second.errors, HasSubstr("is in use"));
}

TEST_F(Network, ChatRingsOnlySocketsThatAskAndARevokedOneIsClosed) {
    Sitting game(sender());
    const Connection plain(port);
    const Connection chatty(port);
    ASSERT_EQ(plain.open_socket(game.path + "/events", "http://localhost").status, 101);
    ASSERT_EQ(chatty.open_socket(game.path + "/events?chat=yes", "http://localhost").status, 101);
    plain.send_text(game.tokens.at("russian"));
    chatty.send_text(game.tokens.at("french"));
    EXPECT_EQ(Json::parse(plain.receive_frame().payload).at("seat"), "russian");
    EXPECT_EQ(Json::parse(chatty.receive_frame().payload).at("seat"), "french");
    EXPECT_EQ(chatty.receive_frame().payload, R"({"chat":0})");
    game.post("russian", "/chat", {{"text", "Hurrah"}});
    EXPECT_EQ(chatty.receive_frame().payload, R"({"chat":1})");
    sender()(Sitting::request("POST", game.path + "/seats", game.host, {{"seat", "russian"}}));
    EXPECT_EQ(plain.receive_frame().payload, "\x03\xF0replaced");
}

TEST_F(Network, OnlyAnUploadMayBeLarge) {
    Request upload = Sitting::request("POST", "/api/saves");
    upload.body.assign(1'000'000, ' ');
    EXPECT_EQ(Connection(port).exchange(upload).status, 422);
    const std::string post = "POST /api/saves HTTP/1.1\r\nHost: localhost\r\nContent-Length: 17000000\r\n\r\n";
    EXPECT_EQ(Connection(port).exchange(post).status, 413);
    const std::string chunks =
        "POST /api/games HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n20000\r\n";
    EXPECT_EQ(Connection(port).exchange(chunks + std::string(0x20000, ' ') + "\r\n0\r\n\r\n").status, 413);
}

TEST_F(Network, BehindAProxyLinksUseItsAddressAndTheHostHasALinkOfHisOwn) {
    test::Program second({"serve", "--port", "0", "--url", "https://den.example/war", "--json"});
    const Json ready = Json::parse(second.read_line());
    EXPECT_EQ(ready.at("links"), "https://den.example/war/");
    EXPECT_THAT(ready.at("host_link").get<std::string>(), testing::StartsWith("https://den.example/war/#/host/"));
    EXPECT_EQ(test::run_vedette({"serve", "--url", "den.example"}).status, 2);
}

TEST_F(Network, KillingTheServerAtAHundredMomentsLosesNoAcknowledgedMove) {
    std::optional<Sitting> game(sender());
    Rng rng(1);
    for (int kill = 0; kill < 100; ++kill) {
        // Too few moves are left to each game for it to end.
        if (game->reply("spectator").at("turn") > 5) game.emplace(sender());
        Json acknowledged = game->step().body;
        const std::chrono::microseconds delay(rng.below(20'000));
        std::jthread killer([&] {
            std::this_thread::sleep_for(delay);
            program->signal(SIGKILL);
        });
        try {
            for (int step = 0; step < 10; ++step) acknowledged = game->step().body;
        } catch (const Disconnected&) {
            SUCCEED() << "killed in mid-play";
        }
        killer.join();
        start();

        // The move after the last acknowledged one may have reached the disk as well.
        const Json now = game->reply(acknowledged.at("seat"));
        const int ahead = now.value("revision", 0) - acknowledged.value("revision", 0);
        EXPECT_TRUE(now == acknowledged || ahead == 1) << "kill " << kill << ", ahead by " << ahead;
        // A replay succeeds only if the stored history leads to the stored position.
        EXPECT_EQ(game->post("spectator", "/replay", Json::object()).status, 200) << "kill " << kill;
    }
}

}  // namespace
}  // namespace vedette::server
