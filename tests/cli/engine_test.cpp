#include <sstream>

#include "cli/helpers.hpp"
#include "game/catalogue.hpp"
#include "support/temp_folder.hpp"

namespace vedette::test {
namespace {

constexpr const char* new_game = R"({"op": "new", "scenario": "hex-skirmish", "seed": 7})";
constexpr const char* umpire_view = R"({"op": "view", "side": "umpire"})";

std::vector<Json> engine_replies(const Words& lines) {
    std::string input;
    for (const std::string& line : lines) input += line + '\n';
    const Finished finished = run_vedette({"engine"}, input);
    EXPECT_EQ(finished.status, 0);
    std::vector<Json> replies;
    std::istringstream out(finished.out);
    for (std::string line; std::getline(out, line);) replies.push_back(Json::parse(line));
    EXPECT_EQ(replies.size(), lines.size());
    return replies;
}

TEST(Engine, ABotKeepsItsMemoryOnlyIfItsSuggestionIsTaken) {
    const TempFolder folder;
    const auto game = open_scenario("sokolnitz")->start(Key::from_seed(1), Players::people);
    Words lines{R"({"op": "new", "scenario": "sokolnitz", "seed": 1})"};
    for (Move move; !move.memory;) {
        move = game->suggest("veteran", 0.001);
        const Side side = game->to_act().value();
        lines.emplace_back(R"({"op": "suggest", "bot": "veteran"})");
        lines.push_back(Json{{"op", "act"}, {"side", game->info().sides[side]}, {"action", move.action}}.dump());
        game->act(side, move);
    }
    lines.push_back(Json{{"op", "save"}, {"path", folder / "game.json"}, {"force", true}}.dump());
    const auto remembers = [&] {
        std::string input;
        for (const std::string& line : lines) input += line + '\n';
        run_vedette({"engine", "--effort", "0.001"}, input);
        return Json::parse(folder.read("game.json")).at("history").at(game->records() - 1).contains("memory");
    };
    EXPECT_TRUE(remembers());
    lines.erase(lines.end() - 3);
    EXPECT_FALSE(remembers());
}

TEST(Engine, StandingOrdersAndGeneralsActOnlyWhenAskedTo) {
    const std::vector<Json> replies = engine_replies({
        R"({"op": "new", "scenario": "sokolnitz", "seed": 1})",
        R"({"op": "follow", "side": "french", "orders": {"initative": "always"}})",
        R"({"op": "follow", "side": "french"})",
        R"({"op": "act", "side": "allied", "action": "delegate first 280 120 attack"})",
        R"({"op": "act", "side": "allied", "action": "done"})",
        R"({"op": "act", "side": "french", "action": "done"})",
        R"({"op": "follow", "side": "french", "orders": {"initiative": "never"}})",
        R"({"op": "follow", "side": "allied", "orders": {"initiative": "always"}})",
    });
    EXPECT_THAT(replies.at(1).at("error").get<std::string>(), testing::HasSubstr("no standing order"));
    EXPECT_EQ(replies.at(2).at("actions"), Json::array());
    EXPECT_THAT(replies.back().at("actions").dump(), testing::HasSubstr("general order lowis"));
    EXPECT_EQ(replies.back().at("to_act"), "allied");
}

TEST(Engine, PlaysTheGameThatPlayDoes) {
    const auto game = open_scenario("hex-skirmish")->start(Key::from_seed(7), Players::bots_only);
    Words lines{R"({"op": "new", "scenario": "hex-skirmish", "seed": 7, "bots_only": true})"};
    Words actions;
    while (const auto side = game->to_act()) {
        actions.push_back(game->suggest("random").action);
        lines.emplace_back(R"({"op": "suggest", "bot": "random"})");
        lines.push_back(Json{{"op", "act"}, {"side", game->info().sides[*side]}, {"action", actions.back()}}.dump());
        game->act(*side, actions.back());
    }
    const std::vector<Json> replies = engine_replies(lines);
    for (std::size_t index = 0; index < actions.size(); ++index) {
        ASSERT_EQ(replies.at((2 * index) + 1).at("action"), actions[index]);
    }
    const Json played =
        json_from({"play", "hex-skirmish", "--seed", "7", "--bot", "french=random", "--bot", "russian=random"});
    EXPECT_EQ(replies.back().at("to_act"), nullptr);
    EXPECT_EQ(replies.back().at("result").at("margin"), played.at("margin"));
    EXPECT_EQ(actions.size(), played.at("actions"));
}

// special.bridge.seized: whether the French then swap a card shows what they hold, even when they swap none.
TEST(Engine, SeizingTheBridgeCannotBeTakenBack) {
    const TempFolder folder;
    const std::string path = folder.write("rush.toml", R"(
        extends = "berezina"
        remove = ["deck", "mother-russia"]
        deck = { attack-centre = 40, probe-left = 1 }
        army.russian.banners = 12
        army.russian.units.h9 = "russian-line")");
    Words lines{Json{{"op", "new"}, {"scenario", path}, {"seed", 1}}.dump()};
    for (const char* action : {"play attack-centre", "order h9", "done", "move h9 h8"}) {
        lines.push_back(Json{{"op", "act"}, {"side", "russian"}, {"action", action}}.dump());
    }
    lines.emplace_back(R"({"op": "view", "side": "russian"})");
    lines.emplace_back(R"({"op": "undo", "side": "russian"})");
    const std::vector<Json> replies = engine_replies(lines);
    const std::string log = replies.at(5).at("view").at("log").dump();
    ASSERT_THAT(log, HasSubstr("special.bridge.seized"));
    ASSERT_THAT(log, testing::Not(HasSubstr("special.bridge.must-swap")));
    EXPECT_THAT(replies.at(6).value("error", ""), HasSubstr("nothing to take back"));
}

TEST(Engine, OffersActionsOnlyToTheSideToAct) {
    const Words viewers{"french", "russian", "spectator"};
    Words lines{new_game};
    for (const std::string& viewer : viewers) lines.push_back(Json{{"op", "view"}, {"side", viewer}}.dump());
    const std::vector<Json> replies = engine_replies(lines);
    for (std::size_t index = 0; index < viewers.size(); ++index) {
        const Json& reply = replies.at(index + 1);
        EXPECT_EQ(reply.at("view").at("actions").empty(), reply.at("to_act") != viewers[index]);
    }
}

TEST(Engine, SurvivesBadLinesWithTheGameUnchanged) {
    using namespace std::string_literals;
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "not JSON"},
        {"{", "not JSON"},
        {"[]", "object"},
        {"{}", R"("op" must be a string)"},
        {R"({"op": 3})", R"("op" must be a string)"},
        {R"({"op": "dance"})", "suggest"},
        {"{\"op\": \"\xff\xfe\"}", "UTF-8"},
        {"{\"op\": \"resign\", \"side\": \"french\"}\0x"s, "zero byte"},
        {std::string(30'000, '['), "nest"},
        {std::string(3'000'000, ' ') + new_game, "at most 65536 bytes"},
        {R"({"op": "new", "scenario": "hex-skirmish", "seed": -1})", "seed"},
        {R"({"op": "new", "scenario": "hex-skirmish", "seed": 1e999})", "not JSON"},
        {R"({"op": "new", "scenario": "hex-skirmish", "options": {"x": 1}})", "strings"},
        {R"({"op": "new", "scenario": "hex-skirmish", "options": {"weather": "1"}})", "weather"},
        {R"({"op": "new", "scenario": "waterloo"})", "waterloo"},
        {R"({"op": "view", "side": "prussian"})", "french"},
        {R"({"op": "act", "side": "french", "action": "charge the moon"})", ""},
        {R"({"op": "preview", "side": "french", "action": "charge the moon"})", "rule"},
        {R"({"op": "resign", "side": "umpire"})", "french"},
        {R"({"op": "undo", "side": "french"})", ""},
        {R"({"op": "suggest", "bot": "genius"})", "random"},
        {R"({"op": "load", "path": "nowhere.json"})", "nowhere.json"},
        {R"({"op": "save", "path": "no/such/folder.json"})", "no/such"},
        {R"({"op": "save", "path": "a\u0000b"})", "zero character"},
    };
    Words lines{umpire_view, new_game, umpire_view};
    for (const auto& bad : cases) lines.push_back(bad.first);
    lines.emplace_back(umpire_view);

    const std::vector<Json> replies = engine_replies(lines);
    EXPECT_THAT(replies.at(0).value("error", ""), HasSubstr("no game yet"));
    for (std::size_t index = 0; index < cases.size(); ++index) {
        const Json& reply = replies.at(index + 3);
        EXPECT_EQ(reply.at("ok"), false) << index;
        EXPECT_THAT(reply.value("error", ""), HasSubstr(cases[index].second)) << index;
    }
    EXPECT_EQ(replies.back().at("ok"), true);
    EXPECT_EQ(replies.back(), replies.at(2));
}

TEST(Engine, AHintIsTheVeteransChoiceWithAReasonAndChangesNothing) {
    const std::vector<Json> replies =
        engine_replies({new_game, umpire_view, R"({"op": "hint", "side": "french"})",
                        R"({"op": "suggest", "bot": "veteran"})", R"({"op": "hint", "side": "russian"})", umpire_view});
    const Json& hint = replies.at(2).at("hint");
    EXPECT_EQ(hint.at("action"), replies.at(3).at("action"));
    EXPECT_NE(hint.at("label"), "");
    EXPECT_THAT(hint.at("reason").get<std::string>(), testing::EndsWith("."));
    EXPECT_EQ(replies.at(4).at("ok"), false);
    EXPECT_EQ(replies.at(5), replies.at(1));
}

TEST(Engine, TakesAByteOrderMarkAndCarriageReturns) {
    EXPECT_EQ(engine_replies({std::string("\xEF\xBB\xBF") + new_game + "\r"}), engine_replies({new_game}));
}

TEST(Engine, LoadBringsBackWhatSaveKept) {
    const std::vector<Json> replies = engine_replies({new_game, umpire_view, R"({"op": "save", "path": "game.json"})",
                                                      R"({"op": "resign", "side": "french"})",
                                                      R"({"op": "load", "path": "game.json"})", umpire_view});
    EXPECT_EQ(replies.at(3).at("result").at("winner"), "russian");
    EXPECT_EQ(replies.at(5), replies.at(1));
}

}  // namespace
}  // namespace vedette::test
