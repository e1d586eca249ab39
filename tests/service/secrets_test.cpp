// Two games that differ only in one side's secrets must send the other side and spectators the same bytes.
#include "game/catalogue.hpp"
#include "game/save.hpp"
#include "service/helpers.hpp"

namespace vedette::service {
namespace {

class Secrets : public Routes {
protected:
    struct Twin {
        Sitting game;
        std::shared_ptr<HostedGame> hosted;
        std::shared_ptr<std::vector<std::string>> pushed = std::make_shared<std::vector<std::string>>();
        std::vector<std::shared_ptr<Watcher>> watchers;
    };

    /// Twins get the same key, since each follows a restart with the same seed.
    Answer make(const Request& request) {
        restart();
        return send(request);
    }

    Twin watched(const Sitting& game, const std::string& enemy) {
        Twin twin{game, app->events_of(Sitting::request("GET", game.path + "/events"))};
        for (const std::string& seat : {enemy, std::string("spectator")}) {
            const auto note = [pushed = twin.pushed](const Reply& reply) { pushed->push_back(reply->text); };
            twin.watchers.push_back(std::make_shared<Watcher>(Watcher{note}));
            twin.hosted->watch(game.tokens.at(seat), twin.watchers.back());
        }
        return twin;
    }

    /// Every answer that a seat can get without changing the game.
    static Json all_told(Twin& twin, const std::string& seat, const std::vector<std::string>& tries) {
        Sitting& game = twin.game;
        Json told = *twin.pushed;
        const auto note = [&](const Answer& answer) { told.push_back({answer.status, answer.body}); };
        Answer chat = game.get(seat, "/chat");
        for (Json& line : chat.body.at("lines")) line.erase("time");
        note(chat);
        for (const char* route : {"", "/summary", "/log", "/luck", "/orders", "/edit", "/report", "/save"})
            note(game.get(seat, route));
        for (const Json& body : {Json::object(), Json{{"step", 1}}, Json{{"step", 9999}}})
            note(game.post(seat, "/replay", body));
        note(game.post(seat, "/play-on", {{"step", 9999}}));
        note(game.post(seat, "/actions", {{"revision", 0}, {"action", "done"}}));
        note(game.move(seat, "/hint"));
        for (const std::string& action : tries) note(game.post(seat, "/preview", {{"action", action}}));
        return told;
    }

    static void expect_same(Twin& one, Twin& other, const std::string& enemy, const std::vector<std::string>& tries) {
        for (const std::string& seat : {enemy, std::string("spectator")})
            EXPECT_EQ(Json::diff(all_told(one, seat, tries), all_told(other, seat, tries)).dump().substr(0, 500), "[]")
                << seat;
    }
};

TEST_F(Secrets, AHandChangesNothingThatOthersAreSent) {
    // After a Scout card, its player secretly throws away one of two. The twins throw away different ones.
    const auto scenario = open_scenario("hex-skirmish");
    std::unique_ptr<Game> game;
    std::vector<std::string> discards;
    for (std::uint64_t seed = 0; discards.empty(); ++seed) {
        for (game = scenario->start(Key::from_seed(seed), Players::people); game->to_act() && discards.empty();) {
            const std::vector<std::string> offered = game->offered();
            if (game->turn() > 2 && offered.size() == 2 && offered[0].starts_with("discard")) {
                discards = offered;
            } else {
                game->act(*game->to_act(), game->suggest("recruit"));
            }
        }
    }
    const std::string holder = game->info().sides[*game->to_act()];
    const std::string enemy = game->info().sides[enemy_of(*game->to_act())];
    Request upload = Sitting::request("POST", "/api/saves");
    upload.body = save_text(*game);
    const Sitting first(sender(), make(upload));
    const Sitting second(sender(), make(upload));
    Twin one = watched(first, enemy);
    Twin other = watched(second, enemy);
    ASSERT_EQ(one.game.move(holder, "/actions", {{"action", discards[0]}}).status, 200);
    ASSERT_EQ(other.game.move(holder, "/actions", {{"action", discards[1]}}).status, 200);
    ASSERT_NE(one.game.reply(holder).at("view").at("board"), other.game.reply(holder).at("view").at("board"));

    for (int step = 0; step < 6 && one.game.to_act() == enemy; ++step) {
        const Json move = one.game.first_move(enemy);
        expect_same(one, other, enemy, {move.at("action"), "first-strike", discards[0]});
        for (Twin* twin : {&one, &other}) ASSERT_EQ(twin->game.post(enemy, "/actions", move).status, 200);
    }
    EXPECT_GT(one.pushed->size(), 4U);
}

TEST_F(Secrets, OrdersAndMarchesInTheMistChangeNothingThatOthersAreSent) {
    const Request create = Sitting::request("POST", "/api/games", "", {{"scenario", "sokolnitz"}});
    const Sitting first(sender(), make(create));
    const Sitting second(sender(), make(create));
    Twin one = watched(first, "allied");
    Twin other = watched(second, "allied");
    const auto both = [&](const std::string& action) {
        const std::string seat = one.game.to_act();
        for (Twin* twin : {&one, &other})
            ASSERT_EQ(twin->game.move(seat, "/actions", {{"action", action}}).status, 200);
    };
    while (one.game.reply("french").at("view").at("board").at("step") != "charges" || one.game.to_act() != "french") {
        const Json offers = one.game.reply(one.game.to_act()).at("view").at("actions");
        both(offers.dump().find(R"("action":"done")") == std::string::npos ? offers.at(0).at("action") : "done");
    }
    for (Twin* twin : {&one, &other})
        ASSERT_EQ(twin->game.move("allied", "/request", {{"for", "take-back"}}).status, 200);
    // Only in one game do the French plot, think again, and turn a unit about where nobody can see it.
    const Json units = one.game.reply("french").at("view").at("board").at("units");
    const Json& unit = units.back();
    const std::string turn_about = "move " + unit.at("id").get<std::string>() + " " + unit.at("at").at(0).dump() + " " +
                                   unit.at("at").at(1).dump() + " 10 " + unit.at("formation").get<std::string>() +
                                   " normal";
    for (const char* route : {"/actions", "/undo", "/actions"}) {
        const Answer plotted = one.game.move("french", route, {{"action", turn_about}});
        ASSERT_EQ(plotted.status, 200) << plotted.body;
    }
    // The same order again shows nothing new, and must still not be open to a double click.
    const Json again{{"revision", one.game.reply("french").at("revision")}, {"action", turn_about}};
    EXPECT_EQ(one.game.post("french", "/actions", again).status, 200);
    EXPECT_EQ(one.game.post("french", "/actions", again).status, 409);
    ASSERT_EQ(one.game.move("french", "/actions", {{"action", "ask on"}}).status, 200);
    const std::vector<std::string> tries{"done", turn_about, "fire x y"};
    expect_same(one, other, "allied", tries);
    both("done");
    ASSERT_NE(one.game.reply("french").at("view").at("board").at("units"),
              other.game.reply("french").at("view").at("board").at("units"));
    expect_same(one, other, "allied", tries);
}

}  // namespace
}  // namespace vedette::service
