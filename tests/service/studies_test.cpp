#include "game/catalogue.hpp"
#include "service/helpers.hpp"
#include "support/reading.hpp"

namespace vedette::service {
namespace {

class Lab : public Routes {
protected:
    Answer post(const std::string& target, const Json& body) {
        return send(Sitting::request("POST", target, "", body));
    }
    Json get(const std::string& target) { return send(Sitting::request("GET", target)).body; }

    std::string begin(const std::string& scenario, int games) {
        const Answer made = post("/api/studies", {{"scenarios", {scenario}}, {"games", games}, {"seed", "7"}});
        EXPECT_EQ(made.status, 201) << made.body;
        return "/api/studies/" + made.body.value("id", "");
    }
    int played_in(const std::string& study) { return get(study).at("findings").at("runs")[0].at("games"); }
    Json frame(const std::string& study, std::size_t step, const std::string& side) {
        return post(study + "/replay", {{"run", 0}, {"seed", "8"}, {"step", step}, {"side", side}}).body;
    }
};

TEST_F(Lab, AComparisonIsPlayedAndCanBeDownloaded) {
    EXPECT_EQ(get("/api/scenarios/berezina/numbers").at("army.french.banners"), 7);
    const Answer made = post(
        "/api/studies",
        {{"scenarios", {"berezina"}}, {"games", 10}, {"vary", {{"army.french.banners", Json::array({"7", "3"})}}}});
    const std::string study = "/api/studies/" + made.body.at("id").get<std::string>();
    ASSERT_TRUE(eventually([&] { return get(study).at("state") == "finished"; }));
    EXPECT_GT(get(study).at("findings").at("comparisons")[0].at("margin").at("value"), 0);
    EXPECT_EQ(std::ranges::count(send(Sitting::request("GET", study + "/csv")).body.get<std::string>(), '\n'), 21);
    EXPECT_THAT(send(Sitting::request("GET", study + "/report")).body.get<std::string>(),
                testing::StartsWith("<!doctype html>"));
}

TEST_F(Lab, CancellingKeepsTheGamesPlayedAndLetsTheNextBegin) {
    const std::string first = begin("friedland-3", 200'000);
    const std::string second = begin("hex-skirmish", 2);
    ASSERT_TRUE(eventually([&] { return played_in(first) > 0; }));
    EXPECT_EQ(get(second).at("state"), "waiting");
    Sitting game(sender());
    EXPECT_EQ(game.step().status, 200);

    EXPECT_EQ(post(first + "/cancel", Json::object()).body.at("state"), "cancelled");
    ASSERT_TRUE(eventually([&] { return get(second).at("state") == "finished"; }));
    EXPECT_GT(played_in(first), 0);
    EXPECT_EQ(get(first).at("findings").at("finished"), false);
}

TEST_F(Lab, OnlySoManyWaitAndTheOldestAreForgotten) {
    std::vector<std::string> studies;
    studies.reserve(Studies::most_unfinished);
    for (std::size_t i = 0; i < Studies::most_unfinished; ++i) studies.push_back(begin("friedland-3", 200'000));
    EXPECT_EQ(post("/api/studies", {{"scenarios", {"berezina"}}, {"games", 1}}).status, 429);
    post(studies[1] + "/cancel", Json::object());
    for (std::size_t i = Studies::most_unfinished; i <= Studies::most_kept; ++i)
        post(begin("berezina", 1) + "/cancel", Json::object());
    EXPECT_TRUE(get(studies[0]).contains("state"));
    EXPECT_EQ(send(Sitting::request("GET", studies[1])).status, 404);
}

TEST_F(Lab, BadRequestsAreRefused) {
    const std::string outside = page.write("outside.toml", "extends = 'berezina'");
    const std::vector<std::pair<Json, int>> cases{
        {{{"scenarios", "berezina"}}, 400},
        {{{"games", "9"}}, 400},
        {{{"seed", "-1"}}, 400},
        {{{"vary", {{"flank-cards", "any"}}}}, 400},
        {{{"scenarios", Json::array()}}, 422},
        {{{"scenarios", {outside}}}, 422},
        {{{"games", 0}}, 422},
        {{{"games", 200'001}}, 422},
        {{{"bots", {{"french", "marshal"}}}}, 422},
        {{{"vary", {{"army.french.luck", {"3"}}}}}, 422},
    };
    for (const auto& [fault, status] : cases) {
        Json body{{"scenarios", {"berezina"}}, {"games", 1}};
        body.update(fault);
        EXPECT_EQ(post("/api/studies", body).status, status) << fault;
    }
    const std::string study = begin("berezina", 1);
    EXPECT_THAT(frame(study, 0, "french").dump(), testing::HasSubstr("seeds 7 to 7"));
}

TEST_F(Lab, AReplayShowsEachSideItsOwnViewAtAnyStep) {
    for (const char* id : {"berezina", "friedland-1", "sokolnitz"}) {
        const std::string study = begin(id, 2);
        ASSERT_TRUE(eventually([&] { return frame(study, 0, "umpire").at("complete") == true; }));
        const auto game = open_scenario(id)->start(Key::from_seed(8), Players::bots_only);
        std::vector<Json> boards{parsed(game->view(Viewer::first)).at("board")};
        while (game->to_act()) {
            game->act(game->to_act().value(), game->suggest("recruit"));
            const bool wanted = boards.size() % 20 < 2 || !game->to_act();
            boards.push_back(wanted ? parsed(game->view(Viewer::first)).at("board") : Json());
        }
        const Json last = frame(study, 1'000'000, "french");
        // The log is the end of the game's own.
        const Json whole = log_of(*game, Viewer::first, 0, 100'000);
        const Json& log = last.at("view").at("log");
        ASSERT_GT(log.size(), 1U);
        EXPECT_EQ(log.front().at("text"), whole.at(whole.size() - log.size()).at("text")) << id;
        EXPECT_EQ(last.at("step"), boards.size() - 1);
        EXPECT_EQ(last.at("result"), parsed(result_json(game->info(), *game->result())));
        for (const std::size_t step :
             {boards.size() - 1, std::size_t{40}, std::size_t{41}, std::size_t{20}, std::size_t{0}}) {
            const Json view = frame(study, step, "french").at("view");
            EXPECT_EQ(Json::diff(view.at("board"), boards.at(step)), Json::array()) << id << " at " << step;
            EXPECT_EQ(view.at("actions"), Json::array());
        }
    }
}

}  // namespace
}  // namespace vedette::service
