#include <gmock/gmock.h>

#include <map>
#include <nlohmann/json.hpp>

#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "game/driver.hpp"
#include "game/save.hpp"
#include "support/reading.hpp"

namespace vedette {
namespace {

class Edits : public testing::TestWithParam<const char*> {
protected:
    void SetUp() override {
        while (game->turn() < 2 || !refusal("score french 1").empty()) step();
    }
    void step() { game->act(*game->to_act(), game->suggest("recruit")); }
    [[nodiscard]] std::string refusal(const std::string& edit) const {
        try {
            game->clone()->edit(Side::first, edit);
        } catch (const Refused& refused) {
            return refused.what();
        }
        return "";
    }
    [[nodiscard]] Json units() const { return parsed(game->editable(Viewer::umpire)).at("units"); }
    [[nodiscard]] Json unit(const std::string& id) const {
        const Json all = units();
        return *std::ranges::find_if(all.get_ref<const Json::array_t&>(),
                                     [&](const Json& each) { return each.at("id") == id; });
    }
    /// The first that has strength to spare.
    [[nodiscard]] Json stout(const std::string& side) const {
        for (const Json& each : units()) {
            if (each.at("side") != side || !refusal("weaken " + each.value("id", "")).empty()) continue;
            const auto copy = game->clone();
            copy->edit(Side::first, "weaken " + each.value("id", ""));
            if (log_of(*copy, Viewer::umpire).back().dump().find("removes") == std::string::npos) return each;
        }
        throw std::logic_error("every unit is on its last legs");
    }

    std::unique_ptr<Game> game = open_scenario(GetParam())->start(Key::from_seed(3), Players::people);
};

TEST_P(Edits, WeakenRestoreRemoveAndBringBackAreLoggedForAllAndReplayed) {
    const Json whole = stout("french");
    const std::string id = whole.at("id");
    game->edit(Side::first, " Weaken  " + id);
    EXPECT_NE(unit(id).at("strength"), whole.at("strength"));
    game->edit(Side::first, "restore " + id);
    EXPECT_EQ(unit(id), whole);
    game->edit(Side::second, "remove " + id);
    EXPECT_EQ(unit(id).at("at"), "");
    for (const Viewer viewer : all_viewers)
        EXPECT_THAT(log_of(*game, viewer).dump(), testing::HasSubstr("The umpire removes"));
    game->edit(Side::first, "restore " + id + " " + whole.value("at", ""));
    EXPECT_EQ(unit(id).at("at"), whole.at("at"));
    EXPECT_THROW(game->undo(Side::first), Refused);
    game->take_back(Side::first);
    EXPECT_EQ(unit(id).at("at"), "");
    EXPECT_NO_THROW(verify_game(*parse_save(save_text(*game))));
}

TEST_P(Edits, AnAwardIsKeptInTheSaveAndCanDecideTheGame) {
    game->edit(Side::first, "score french +60");
    game = parse_save(save_text(*game));
    while (game->to_act()) step();
    EXPECT_EQ(game->result()->winner, Side::first);
    EXPECT_GT(game->result()->margin, GetParam() == std::string("berezina") ? 0 : 40);
}

TEST_P(Edits, HalfPointsAreGivenWhereTheScoreHasThem) {
    if (game->info().ruleset != "area") {
        EXPECT_THAT(refusal("score french 1.5"), testing::HasSubstr("whole numbers"));
        return;
    }
    const auto score = [&] {
        return parsed(game->view(Viewer::umpire)).at("board").at("victory").at("score").value("total", 0.0);
    };
    const double before = score();
    EXPECT_EQ(game->describe_edit(Viewer::umpire, "score french -1.5"), "takes 1.5 points from the French");
    game->edit(Side::first, "score french -1.5");
    game = parse_save(save_text(*game));
    EXPECT_EQ(score(), before - 1.5);
}

TEST_P(Edits, AreRefusedOnlyInTheMiddleOfACombat) {
    const std::set<std::string> outside_combat{"deploy",  "place", "reinforce", "raise",   "entrench",
                                               "play",    "order", "swap",      "discard", "activate",
                                               "combine", "stall", "move",      "charge",  "first"};
    std::set<std::string> met;
    int refused = 0;
    for (game = game->scenario().start(game->terms()); game->to_act() && game->turn() < 8; step()) {
        const std::string cause = refusal("score french 1");
        refused += cause.empty() ? 0 : 1;
        for (const std::string& action : game->offered()) {
            const std::string verb = test::verb_of(action);
            if (!outside_combat.contains(verb)) continue;
            met.insert(verb);
            ASSERT_EQ(cause, "") << "where one may " << action;
        }
    }
    EXPECT_GE(met.size(), 4);
    EXPECT_TRUE(refused > 0 || game->info().ruleset == "table");
}

TEST_P(Edits, BadOnesNameTheCauseAndChangeNothing) {
    const std::string id = stout("french").at("id");
    const std::string enemy_place = stout(game->info().sides[Side::second]).at("at");
    const std::map<std::string, std::string> causes{{"", "An edit is"},
                                                    {"promote " + id, "An edit is"},
                                                    {"weaken " + id + "xx", "the nearest is"},
                                                    {"move " + id, "Say where"},
                                                    {"move " + id + " nowhere", ""},
                                                    {"move " + id + " " + enemy_place, ""},
                                                    {"score frnch 1", "\"french\""},
                                                    {"score french 100", "up to 99"},
                                                    {"score french 1.25", "a half"},
                                                    {"score french --1", "up to 99"},
                                                    {std::string(201, 'x'), "200"}};
    const std::string before = save_text(*game);
    for (const auto& cause : causes) {
        EXPECT_THAT([&] { game->edit(Side::first, cause.first); },
                    testing::ThrowsMessage<Refused>(testing::HasSubstr(cause.second)))
            << cause.first;
    }
    EXPECT_EQ(save_text(*game), before);
}

TEST_P(Edits, GamesThatAreEditedAtRandomKeepTheirInvariantsAndEnd) {
    const std::array<std::string, 6> verbs{"move", "move", "weaken", "restore", "restore", "remove"};
    std::vector<std::string> places;
    for (const Json& each : units()) places.push_back(each.at("at"));
    const auto start = game->scenario().start(game->terms());
    std::map<std::string, int> made;
    const char* more = std::getenv("VEDETTE_EDITED_GAMES");
    for (int seed = 0; seed < (more == nullptr ? 2 : std::stoi(more)); ++seed) {
        Rng rng(seed);
        for (game = start->clone(); game->to_act() && game->turn() < 12;) {
            if (rng.below(4) > 0) {
                game->act(*game->to_act(), game->suggest(seed % 2 == 0 ? "recruit" : "random"));
            } else {
                const Json all = units();
                const Json& one = all[rng.below(all.size())];
                const std::string& verb = verbs.at(rng.below(verbs.size()));
                places.push_back(one.at("at"));
                const bool placed = verb == "move" || one.value("at", "").empty();
                const std::string edit =
                    verb + " " + one.value("id", "") + " " + (placed ? places[rng.below(places.size())] : "");
                if (!refusal(edit).empty()) continue;
                game->edit(Side::first, edit);
                ++made[verb];
            }
            ASSERT_EQ(game->fault(), std::nullopt) << "seed " << seed;
        }
        ASSERT_NO_THROW(verify_game(*parse_save(save_text(*game)))) << "seed " << seed;
    }
    EXPECT_EQ(made.size(), 4);
}

INSTANTIATE_TEST_SUITE_P(Rulesets, Edits, testing::Values("berezina", "friedland-3", "sokolnitz"));

TEST(Edit, AUnitInTheMistCannotBeNamedOrFoundByAsking) {
    const auto game = open_scenario("austerlitz")->start(Key::from_seed(1), Players::people);
    while (parsed(game->view(Viewer::umpire)).at("board").at("step") == "deployment")
        game->act(*game->to_act(), game->suggest("recruit"));
    const Json known = parsed(game->editable(Viewer::first)).at("units");
    int hidden = 0;
    const Json all = parsed(game->editable(Viewer::umpire)).at("units");
    for (const Json& unit : all) {
        if (std::count(known.begin(), known.end(), unit) > 0) continue;
        ++hidden;
        EXPECT_THROW(std::ignore = game->describe_edit(Viewer::first, "weaken " + unit.value("id", "")), Refused);
        EXPECT_NO_THROW(std::ignore = game->describe_edit(
                            Viewer::first, "move " + known[0].value("id", "") + " " + unit.value("at", "")));
    }
    EXPECT_GT(hidden, 10);
}

TEST(Edit, ALeadersIdIsNotTakenForTheHexOfThatName) {
    const auto game = open_scenario("berezina")->start(Key::from_seed(1), Players::people);
    while (parsed(game->view(Viewer::umpire)).at("board").at("step") == "muster")
        game->act(*game->to_act(), game->suggest("recruit"));
    EXPECT_THAT(game->describe_edit(Viewer::umpire, "remove l1"), testing::HasSubstr("Victor"));
}

}  // namespace
}  // namespace vedette
