// What browsers, proxies and other programs expect of HTTP and WebSocket.
#include <fmt/format.h>
#include <zlib.h>

#include "server/network.hpp"

namespace vedette::server {
namespace {

using testing::Not;

class Wire : public Network {
protected:
    [[nodiscard]] Connection::Received get(const std::string& target, const std::string& headers) const {
        return Connection(port).exchange(fmt::format("GET {} HTTP/1.1\r\nHost: localhost\r\n{}\r\n", target, headers));
    }
    static void listen(const Connection& socket, const Sitting& game, const std::string& seat, const char* query) {
        ASSERT_EQ(socket.open_socket(game.path + "/events?" + query, "http://localhost").status, 101);
        socket.send_text(game.tokens.at(seat));
    }
    std::string unzipped(const std::string& bytes) {
        EXPECT_THAT(bytes, testing::StartsWith("\x1F\x8B"));
        gzFile file = gzopen(home.write("body.gz", bytes).c_str(), "rb");
        std::string text(1'000'000, '\0');
        text.resize(std::max(0, gzread(file, text.data(), text.size())));
        gzclose(file);
        return text;
    }
};

TEST_F(Wire, ThePageIsCompressedAndFetchedAgainOnlyWhenItChanges) {
    const std::string script(50'000, ';');
    web.write("app.js", script);
    const Connection::Received first = get("/app.js", "Accept-Encoding: br, GZIP;q=0.5\r\n");
    EXPECT_THAT(first.headers, HasSubstr("Content-Encoding: gzip"));
    EXPECT_THAT(first.headers, HasSubstr("Cache-Control: private, no-cache"));
    EXPECT_EQ(unzipped(first.body), script);
    EXPECT_EQ(get("/app.js", "Accept-Encoding: gzip; q=0\r\n").body, script);

    const std::size_t tag = first.headers.find("ETag: ") + 6;
    const std::string held = "If-None-Match: " + first.headers.substr(tag, first.headers.find('\n', tag) + 1 - tag);
    EXPECT_EQ(get("/app.js", held).status, 304);
    web.write("app.js", "changed");
    EXPECT_EQ(get("/app.js", held).body, "changed");
}

TEST_F(Wire, AGameIsCompressedButNeverStoredByTheBrowser) {
    Sitting game(sender());
    const auto reply =
        get(game.path, "Accept-Encoding: gzip\r\nAuthorization: Bearer " + game.tokens.at("french") + "\r\n");
    EXPECT_EQ(Json::parse(unzipped(reply.body)), game.reply("french"));
    EXPECT_THAT(reply.headers, HasSubstr("Cache-Control: no-store"));
    EXPECT_THAT(reply.headers, Not(HasSubstr("ETag")));
}

TEST_F(Wire, AMoverGetsHisReplyOnceAndHisOtherDeviceGetsItToo) {
    Sitting game(sender());
    const std::string seat = game.to_act();
    const Connection own(port);
    const Connection other(port);
    listen(own, game, seat, "page=a");
    listen(other, game, seat, "page=b&gzip=yes");
    EXPECT_EQ(Json::parse(own.receive_frame().payload), Json::parse(unzipped(other.receive_frame().payload)));
    const Json moved = game.post(seat, "/actions?page=a", game.first_move(seat)).body;
    EXPECT_EQ(Json::parse(unzipped(other.receive_frame().payload)), moved);
    EXPECT_EQ(game.post(seat, "/actions?page=a", {{"revision", 0}, {"action", "done"}}).status, 409);
    const Json resigned = game.move(seat, "/resign?page=b").body;
    EXPECT_EQ(Json::parse(own.receive_frame().payload), resigned);
}

TEST_F(Wire, AHeartbeatGoesToASocketThatAsksAndDeletionClosesIt) {
    Sitting game(sender());
    const Connection plain(port);
    const Connection beating(port);
    listen(plain, game, "french", "");
    EXPECT_EQ(Json::parse(plain.receive_frame().payload).at("revision"), 1);
    listen(beating, game, "french", "heartbeat=1");
    EXPECT_EQ(Json::parse(beating.receive_frame().payload).at("revision"), 1);
    EXPECT_EQ(beating.receive_frame().payload, R"({"heartbeat":1})");
    sender()(Sitting::request("DELETE", game.path, game.host));
    EXPECT_EQ(plain.receive_frame().payload, std::string("\x03\xF0") + "deleted");
    EXPECT_EQ(Connection(port).open_socket(Sitting(sender()).path + "/events?heartbeat=61", "").status, 400);
}

TEST_F(Wire, ABodyThatWaitsForLeaveIsGivenItUnlessItIsTooLong) {
    const std::string body = R"({"scenario":"hex-skirmish"})";
    const auto header = [](std::size_t length) {
        return fmt::format(
            "POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            "Expect: 100-Continue\r\nContent-Length: {}\r\n\r\n",
            length);
    };
    const Connection connection(port);
    ASSERT_EQ(connection.exchange(header(body.size())).status, 100);
    EXPECT_EQ(connection.exchange(body).status, 201);
    EXPECT_EQ(connection.exchange(header(1'000'000)).status, 413);
}

TEST_F(Wire, AWholeAddressIsATargetAndItsNameIsTheOneGuarded) {
    web.write("index.html", "<p>Vedette");
    EXPECT_EQ(get("HTTP://localhost:1/api/server?x=1", "").status, 200);
    EXPECT_EQ(get("http://localhost", "").body, "<p>Vedette");
    EXPECT_EQ(get("http://other.example/api/server", "").status, 403);
}

TEST_F(Wire, ChecksWhoseCallersHaveLeftMakeRoomForTheNext) {
    std::string text = "extends = 'austerlitz'\n";
    for (int option = 0; option < 60; ++option) {
        text += fmt::format("[options.o{}]\nhelp = 'x'\nvalues = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h']\n", option);
        for (const char value : std::string("abcdefgh")) text += fmt::format("when.{0}.subtitle = '{0}'\n", value);
    }
    const auto check = [](const std::string& draft) {
        return Sitting::request("POST", "/api/workshop/check", "", {{"name", "mine"}, {"text", draft}});
    };
    // Together they would take many times the connection's patience.
    for (int left = 0; left < 100; ++left) Connection(port).send(check(text));
    EXPECT_EQ(Connection(port).exchange(check("extends = 'hex-skirmish'")).status, 200);
}

using service::download;

TEST(Download, AnyNameStaysInsideItsHeader) {
    EXPECT_EQ(download("", "text/csv", "a-1.csv").headers.at(0).second, R"(attachment; filename="a-1.csv")");
    EXPECT_EQ(download("", "text/csv", "é\"\n").headers.at(0).second,
              R"(attachment; filename="%C3%A9%22%0A"; filename*=UTF-8''%C3%A9%22%0A)");
}

}  // namespace
}  // namespace vedette::server
