#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>

#include "bots/area/drill.hpp"
#include "rules/area/edges.hpp"

namespace vedette::area::drills {
namespace {

constexpr int days = 6;

/// How often each verb is used by a side in some games between recruits, where `counts` accepts the action.
template <class Counts>
std::map<Verb, int> verbs_at_borodino(Side side, const std::string& amendment, Counts counts) {
    BotGame<Rules> game("borodino", {amendment});
    std::map<Verb, int> verbs;
    for (int seed = 0; seed < days; ++seed) {
        game.start(seed);
        game.play({{"recruit", "recruit"}}, [&](Side acting, const Action& action) {
            if (acting == side && counts(Battle{game.scenario, game.position}, action)) ++verbs[action.verb];
        });
    }
    return verbs;
}

bool is_against_works(const Battle& battle, const Action& action) {
    return !battle.ground(action.to).works_front.empty();
}

TEST(AtBorodino, TheFrenchBombardAndStormTheWorksAndTheRussiansStormThemAgain) {
    auto french_verbs = verbs_at_borodino(french, "", is_against_works);
    EXPECT_GE(french_verbs[Verb::bombard] + french_verbs[Verb::bombard_all], 5 * days);
    EXPECT_GE(french_verbs[Verb::assault], 2 * days);
    EXPECT_GE(verbs_at_borodino(russian, "", is_against_works)[Verb::assault], days);
}

TEST(AtBorodino, TheGuardIsCommittedOnlyIfItIsWorthItsPriceAndNotAtDawn) {
    const auto commitments = [](const std::string& price, int by_turn) {
        return verbs_at_borodino(french, "army.french.reserves.young-guard.price = " + price,
                                 [&](const Battle& battle, const Action& action) {
                                     return battle.scenario.divisions[action.division].name == "young-guard" &&
                                            battle.position.turn.number <= by_turn;
                                 })[Verb::commit];
    };
    EXPECT_GE(commitments("1.5", 13), days / 2);
    EXPECT_EQ(commitments("1.5", 1), 0);
    EXPECT_EQ(commitments("12", 13), 0);
}

TEST(AtBorodino, BatteriesAreLentToCorpsNearTheEnemy) {
    const auto to_the_front = [](const Battle& battle, const Action& action) {
        return enemy_distance(battle, battle.area_of(battle.position.leader_of[action.formation]), russian) <= 3;
    };
    EXPECT_GE(verbs_at_borodino(russian, "", to_the_front)[Verb::send_battery], 2 * days);
}

TEST(AtBorodino, AnIdleCorpsLeavesGorkiForTheFlankThatIsAttacked) {
    Drill drill("borodino", "remove = ['army.russian.reserves', 'triggers']");
    drill.put("127", {"n-bakhmetev"});
    drill.put("126", {"baggovut", "wurttemberg", "olsufiev"});
    drill.put("091", {"paskevich"});
    drill.put("106", {"mecklenburg"});
    drill.put("094", {"neverovsky"});
    drill.put("095", {"vorontsov"});
    drill.put("134", {"stroganov"});
    drill.put("081", {"compans", "dessaix"});
    drill.put("096", {"friant", "ledru"});
    drill.activate("russian-ii-corps");
    drill.play_until();
    const auto from_the_fleches = [&](const char* unit) {
        return drill.scenario.map.distance(drill.area(drill.where(unit)), drill.area("094"));
    };
    // They set out from six areas away.
    EXPECT_LE(from_the_fleches("wurttemberg"), 4);
    EXPECT_LE(from_the_fleches("olsufiev"), 4);
}

TEST(AtBorodino, AnExhaustedDivisionLeavesTheLine) {
    Drill drill("borodino");
    drill.wear_down("compans");
    drill.put("081", {"compans"});
    drill.put("094", {"neverovsky"});
    drill.activate("i-corps");
    drill.play_until();
    EXPECT_GE(drill.scenario.map.distance(drill.area(drill.where("compans")), drill.area("094")), 2);
}

TEST(AtBorodino, AFreshGarrisonTakesAHitRatherThanLeaveItsWorks) {
    Drill drill("borodino");
    drill.put("091", {"paskevich"});
    drill.put("078", {"compans", "compans-guns"});
    drill.activate("i-corps");
    drill.act_with_dice("bombard compans-guns 091", {6, 1});
    ASSERT_EQ(drill.to_act(), russian);
    EXPECT_EQ(drill.choice(), "stand");
}

TEST(AtBorodino, AWingLeaderRidesToHisCorps) {
    Drill drill("borodino");
    drill.put("152", {"bagration"});
    drill.put("106", {"borozdin", "mecklenburg"});
    drill.put("055", {"ledru"});
    drill.activate("second-army");
    drill.play_until();
    EXPECT_LE(drill.scenario.map.distance(drill.area(drill.where("bagration")), drill.area(drill.where("borozdin"))),
              2);
}

TEST(AtBorodino, SittingStillLoses) {
    for (const char* id : {"shevardino", "borodino-fleches", "borodino"}) {
        for (const Side side : both_sides) EXPECT_GE(test::wins_of("recruit", side, "passive", id, 8), 7) << id;
    }
}

TEST(AtBorodino, RussiansWhoMarchAwayLose) {
    for (const char* id : {"shevardino", "borodino-fleches", "borodino"}) {
        BotGame<Rules> game(id);
        game.start(1);
        for (const Formation formation : game.scenario.formations.ids()) {
            if (game.scenario.formations[formation].side == russian)
                game.position.delegation.formations[formation] = {game.scenario.map.areas.named("177"), Task::withdraw};
        }
        game.play({{"recruit", "recruit"}});
        EXPECT_EQ(Rules::result(game.scenario, game.position).value().winner, french) << id;
    }
}

}  // namespace
}  // namespace vedette::area::drills
