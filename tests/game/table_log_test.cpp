// What the table's log and score sheet tell, and keep back.
#include <gmock/gmock.h>

#include <set>

#include "support/reading.hpp"
#include "support/table_duel.hpp"

namespace vedette::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* a_battalion = R"(type = "infantry", figures = 36)";

std::string chief_at(int y) {
    return "army.french.leaders.chief = { commander-in-chief = true, range = 18, at = [60, " + std::to_string(y) +
           "] }";
}

/// Guns fire on a battalion 11 inches off. Its first test has that total on the dice, and all else that is rolled is 4.
std::unique_ptr<Game> shelled(int chiefs_y, const std::string& test) {
    auto game = table_duel(a_battalion, R"(type = "heavy-battery")", 11, chief_at(chiefs_y))
                    ->start(Key::from_seed(1), Players::people, {.used = true});
    for (bool tested = false; !tested || game->offered().front() == "dice";) {
        const Json roll = parsed(game->view(viewer_for(*game->to_act()))).value("roll", Json());
        if (roll.is_null()) {
            take_default(*game);
            continue;
        }
        std::string dice = "dice";
        for (int die = 0; die < roll.value("dice", 0); ++die) dice += " 4";
        tested = tested || roll.at("rule") == "table.morale";
        game->act(*game->to_act(), roll.at("rule") == "table.morale" ? test : dice);
    }
    return game;
}

TEST(TableFog, ALeaderOutOfSightLeavesNoTraceInATest) {
    const auto near = shelled(76, "dice 6 6 6");
    const auto far = shelled(110, "dice 6 6 6");
    EXPECT_THAT(log_of(*near, Viewer::first).dump(), HasSubstr("commander-in-chief"));
    EXPECT_THAT(log_of(*near, Viewer::second).dump(), HasSubstr("the morale of Blue"));
    for (const Viewer viewer : {Viewer::second, Viewer::spectator})
        EXPECT_EQ(parsed(near->view(viewer)), parsed(far->view(viewer)));
}

TEST(TableFog, AUnitThatFleesOutOfSightLeavesItsMarkerWhereItStood) {
    const auto game = shelled(76, "dice 3 3 3");
    EXPECT_THAT(log_of(*game, Viewer::first).dump(), HasSubstr("[60.0,69.0]"));
    for (const Viewer viewer : {Viewer::second, Viewer::spectator}) {
        const Json view = parsed(game->view(viewer));
        EXPECT_THAT(view.at("log").dump(), HasSubstr("The French fall back with Blue, out of sight."));
        EXPECT_THAT(view.dump(), Not(HasSubstr("[60.0,69.0]")));
    }
    EXPECT_EQ(parsed(game->view(Viewer::second)).at("board").at("markers").at(0).at("at"), Json({60, 61}));
}

TEST(TableFog, TheEnemyIsNotToldWhatARollOutOfSightIsFor) {
    const auto game = table_duel(a_battalion, a_battalion, 30, "map.ponds.mere = { x = [50, 70], y = [78, 84] }")
                          ->start(Key::from_seed(1), Players::people, {.used = true});
    const auto roll_for = [&](Viewer viewer) { return parsed(game->view(viewer)).value("roll", Json::object()); };
    while (roll_for(Viewer::first).value("rule", "") != "table.morale") take_default(*game);
    EXPECT_EQ(roll_for(Viewer::second), Json({{"side", "french"}}));
    EXPECT_EQ(parsed(game->view(Viewer::second)).at("prompt"), "The French side is rolling dice.");
}

TEST(TableLog, OnlyChargersThatReachTheirTargetGoIn) {
    const auto scenario = table_duel(R"(type = "dragoons", figures = 18)", a_battalion, 10);
    std::set<bool> met;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const auto game = scenario->start(Key::from_seed(seed), Players::people);
        while (std::ranges::count(game->offered(), "charge blue white") == 0) take_default(*game);
        game->act(Side::first, "charge blue white");
        take_default(*game);
        const std::string log = last_told(*game, Viewer::first).dump();
        const bool in_melee = !parsed(game->view(Viewer::first)).at("board").at("contacts").empty();
        EXPECT_EQ(log.find("go in with") != std::string::npos, in_melee) << log;
        met.insert(in_melee);
    }
    EXPECT_EQ(met.size(), 2);
}

TEST(TableScore, AnObjectivePaysFromTheSetUpAndEachPointHasItsCause) {
    const auto game = table_duel(a_battalion, a_battalion, 30, "objectives.mill = { at = [60, 82], points = 4 }")
                          ->start(Key::from_seed(1), Players::people);
    take_default(*game);
    take_default(*game);
    EXPECT_THAT(last_told(*game, Viewer::first).dump(), HasSubstr("now hold Mill, worth 4 points"));
    game->edit(Side::first, "remove white");
    const Json terms = parsed(game->view(Viewer::first)).at("board").at("armies").at(0).at("points").at("terms");
    ASSERT_EQ(terms.size(), 2);
    EXPECT_EQ(terms[0].at("what"), "holding Mill");
    EXPECT_EQ(terms[0].at("amount"), 4);
    EXPECT_THAT(terms[1].value("what", ""), HasSubstr("destroyed or routing (1)"));
}

TEST(TableScore, WhenBothArmiesBreakThePointsDecideForEitherSide) {
    for (const std::string favoured : {"french", "allied", ""}) {
        const auto game = table_duel(a_battalion, a_battalion, 30)->start(Key::from_seed(1), Players::people);
        take_default(*game);
        take_default(*game);
        for (const std::string unit : {"blue", "white", "recruits", "militia"})
            game->edit(Side::first, "remove " + unit);
        if (!favoured.empty()) game->edit(Side::first, "score " + favoured + " 9");
        while (game->to_act()) take_default(*game);
        EXPECT_EQ(game->turn(), 1);
        const auto winner = game->result()->winner;
        EXPECT_EQ(winner ? game->info().sides[*winner] : "", favoured);
    }
}

TEST(TableEdit, AUnitRemovedOrWeakenedWhileDeployingStaysSo) {
    const auto game = table_duel(a_battalion, a_battalion, 30)->start(Key::from_seed(1), Players::people);
    while (game->to_act() != Side::first) take_default(*game);
    game->edit(Side::first, "remove recruits");
    game->edit(Side::first, "weaken blue");
    const Json edited = parsed(game->editable(Viewer::first));
    game->act(Side::first, "reset");
    EXPECT_EQ(parsed(game->editable(Viewer::first)), edited);
    EXPECT_ANY_THROW(game->act(Side::first, "deploy depot 20 100 0 line"));
    EXPECT_ANY_THROW(game->edit(Side::first, "move blue 30 30"));
}

}  // namespace
}  // namespace vedette::test
