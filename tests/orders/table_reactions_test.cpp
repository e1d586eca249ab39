// On the table, every standing order is obeyed when it is the only one set.
#include <gmock/gmock.h>

#include <set>

#include "support/reading.hpp"
#include "support/table_duel.hpp"

namespace vedette::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

constexpr const char* some_foot = R"(type = "infantry", figures = 24)";
constexpr const char* some_horse = R"(type = "light-cavalry", figures = 18)";
constexpr const char* some_cossacks = R"(type = "cossacks", figures = 18)";

/// What the Allies did in the first turn of some games, and what they were asked.
struct AlliedConduct {
    std::string log;
    std::set<std::string> offered;
};

/// The French charge if they can. The Allies have their orders only once they have deployed.
AlliedConduct conduct_under(const StandingOrders& orders, const char* white, const std::string& own_order = "",
                            const char* blue = some_cossacks) {
    const auto scenario = table_duel(blue, white, 7);
    AlliedConduct conduct;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const auto game = scenario->start(Key::from_seed(seed), Players::people);
        bool deployed = false;
        while (game->turn() < 2) {
            const bool allied = game->to_act() == Side::second;
            if (allied && game->follow(deployed ? orders : StandingOrders())) continue;
            if (allied && !deployed && !own_order.empty()) game->act(Side::second, own_order);
            deployed = deployed || allied;
            for (const std::string& action : game->offered()) {
                if (allied) conduct.offered.insert(action.substr(0, action.find(' ')));
                if (action == "charge blue white") game->act(Side::first, action);
            }
            take_default(*game);
        }
        for (const Json& entry : log_of(*game, Viewer::second)) conduct.log += entry.value("text", "") + "\n";
    }
    return conduct;
}

struct TableReaction {
    std::string routine;
    const char* white;
    const char* words;
    bool by_default;
};

const std::vector<TableReaction> table_reactions{{"square", some_foot, " square", true},
                                                 {"countercharge", some_horse, "Allies countercharge", true},
                                                 {"evade", some_horse, "Allies evade", false},
                                                 {"evade", some_cossacks, "Allies evade", true}};

TEST(TableStandingOrders, AReactionIsAlwaysMadeOrNever) {
    for (const auto& [routine, white, words, by_default] : table_reactions) {
        for (const std::string order : {"always", "never", "staff"}) {
            const AlliedConduct conduct = conduct_under({{routine, order}}, white);
            EXPECT_EQ(conduct.log.find(words) != std::string::npos, order == "staff" ? by_default : order == "always")
                << routine << " " << order;
            EXPECT_THAT(conduct.offered, Not(Contains("stand"))) << routine << " " << order;
        }
    }
}

TEST(TableStandingOrders, APlayerIsAskedAboutWhatHeAskedToBeAndNothingElse) {
    for (const auto& [routine, white, words, by_default] : table_reactions) {
        EXPECT_THAT(conduct_under({{routine, "ask"}}, white).offered, Contains(routine));
        const AlliedConduct unasked = conduct_under({}, white);
        EXPECT_THAT(unasked.offered, Not(Contains("stand"))) << routine;
        EXPECT_EQ(unasked.log.find(words) != std::string::npos, by_default) << routine;
    }
    EXPECT_THAT(conduct_under({{"countercharge", "ask"}}, some_horse).offered, Not(Contains("evade")));
    EXPECT_THAT(conduct_under({{"follow-up", "ask"}}, some_foot).offered, Contains("pursue"));
    EXPECT_THAT(conduct_under({{"follow-up", "staff"}}, some_foot).offered, Not(Contains("pursue")));
}

TEST(TableStandingOrders, TheBoxStillAsksAndAUnitsOwnReactionComesFirst) {
    EXPECT_THAT(conduct_under({}, some_foot, "ask on").offered, Contains("square"));
    EXPECT_THAT(conduct_under({{"square", "never"}}, some_foot, "ask on").log, Not(HasSubstr(" square")));
    EXPECT_THAT(conduct_under({{"square", "never"}}, some_foot, "react white square").log, HasSubstr(" square"));
}

TEST(TableStandingOrders, TheInitiativeAndTargetsAreLeftToThem) {
    // Guns do not charge, so the battalion still has its volley.
    const char* guns = R"(type = "medium-battery")";
    EXPECT_THAT(conduct_under({}, some_foot, "", guns).offered, testing::IsSupersetOf({"second", "fire"}));
    EXPECT_THAT(conduct_under({{"targets", "staff"}}, some_foot, "", guns).offered, Not(Contains("fire")));
    // The French, when they win it, move first.
    EXPECT_THAT(conduct_under({{"initiative", "never"}}, some_foot).log, Not(HasSubstr("Allies move first")));
    const AlliedConduct eager = conduct_under({{"initiative", "always"}}, some_foot);
    EXPECT_THAT(eager.log, HasSubstr("Allies move first"));
    EXPECT_THAT(eager.offered, Not(Contains("second")));
}

TEST(TableStandingOrders, TheStaffPicksAUnitToWithdraw) {
    const auto game = table_duel(some_foot, some_foot, 40, "army.french.exits.rear = [[0, 120], [120, 120]]")
                          ->start(Key::from_seed(1), Players::people);
    while (game->to_act() != Side::first) take_default(*game);
    game->act(Side::first, "place blue 60 117 180 column");
    const auto is_plotting = [&] { return parsed(game->view(Viewer::umpire)).at("board").at("step") == "charges"; };
    while (game->to_act() != Side::first || !is_plotting()) take_default(*game);
    game->act(Side::first, "exit blue");
    while (!game->offered().front().starts_with("withdraw")) take_default(*game);
    EXPECT_FALSE(game->follow({}));
    EXPECT_TRUE(game->follow({{"withdrawal", "staff"}}));
    EXPECT_THAT(last_told(*game, Viewer::first).dump(), HasSubstr("Allies withdraw"));
}

}  // namespace
}  // namespace vedette::test
