#include <gtest/gtest.h>

#include "rules/table/trial.hpp"
#include "support/owed_to.hpp"

namespace vedette::table::cases {
namespace {

bool spots(const Trial& trial, const char* name) {
    return trial.battle().foes(french).has(trial.unit(name));
}

/// Whether the French see Kursk.
bool in_sight(const std::string& pieces, bool mist = false) {
    return spots(Trial({.pieces = pieces, .turn = 1, .mist = mist}), "kursk");
}

/// The chance that the mist has lifted by each of turns 1 to 10, from every roll that could be made.
std::vector<double> chances_of_lifting(const char* setting) {
    std::vector<double> lifted;
    double stays = 1;
    for (int turn = 1; turn <= 10; ++turn) {
        const Trial trial({.pieces = "line-45 60 40 0 line",
                           .turn = turn,
                           .phase = Phase::initiative,
                           .mist = true,
                           .options = {{"mist-roll", setting}}});
        const bool rolls = trial.awaited_roll() == "austerlitz.2-lifting";
        int lifts = 0;
        for (int roll = 1; roll <= 100; ++roll)
            lifts += (rolls ? trial.after("roll: " + std::to_string(roll)) : trial).position().mist_lifted ? 1 : 0;
        stays *= 1 - (lifts / 100.0);
        lifted.push_back(1 - stays);
    }
    return lifted;
}

TEST(Mist, LiftsWithTheExactChances) {
    EXPECT_EQ(chances_of_lifting("each-turn"),
              (std::vector<double>{0, 0, 0, 1. / 4, 7. / 16, 37. / 64, 229. / 256, 997. / 1024, 4069. / 4096, 1}));
    EXPECT_EQ(chances_of_lifting("each-period"),
              (std::vector<double>{0, 0, 0, 0.25, 0.25, 0.25, 0.8125, 0.8125, 0.8125, 1}));
    const Trial fourth({.pieces = "line-45 60 40 0 line", .turn = 4, .phase = Phase::initiative, .mist = true});
    EXPECT_EQ(fourth.awaited_roll(), "austerlitz.2-lifting");
}

TEST(Mist, AllowsDoublingFromTurnFourAndMarchesFromSeven) {
    for (int turn = 1; turn <= 9; ++turn) {
        const Trial trial({.pieces = "walther-drag 60 48 90 route", .turn = turn, .mist = true});
        EXPECT_EQ(trial.refusal("move walther-drag 80 48 90 route double"), turn < 4 ? "austerlitz.2-mist" : "allowed");
        EXPECT_EQ(trial.refusal("march 150 48 walther-drag"), turn < 7 ? "austerlitz.2-mist" : "allowed");
    }
}

TEST(Mist, HidesAllBeyondEighteenInchesUntilItLiftsForGood) {
    EXPECT_TRUE(in_sight("line-45 60 40 0 line, kursk 60 22 180 line", true));
    EXPECT_FALSE(in_sight("line-45 60 40 0 line, kursk 60 21.9 180 line", true));
    Trial trial({.pieces = "walther-drag 60 48 90 route, kursk 60 5 180 line",
                 .turn = 4,
                 .phase = Phase::initiative,
                 .mist = true});
    EXPECT_FALSE(spots(trial.after("roll: 26 6 1"), "kursk"));
    EXPECT_TRUE(spots(trial.act("roll: 25 6 1; first"), "kursk"));
    EXPECT_EQ(trial.refusal("march 150 48 walther-drag"), "allowed");
    EXPECT_EQ(trial.act("end").awaited_roll(), "table.initiative");
}

TEST(Sight, IsBlockedByHillsDeadGroundAndVillages) {
    EXPECT_TRUE(in_sight("line-45 60 58 0 line, kursk 60 2 180 line"));
    EXPECT_FALSE(in_sight("line-45 170 120 0 line, kursk 170 50 180 line"));
    // The plateau's brow is at y = 107.75 here.
    EXPECT_TRUE(in_sight("line-45 170 120 0 line, kursk 170 98 180 line"));
    EXPECT_FALSE(in_sight("line-45 170 120 0 line, kursk 170 95 180 line"));
    EXPECT_TRUE(in_sight("line-45 191 125 0 line, kursk 191 86 180 line"));
    EXPECT_FALSE(in_sight("line-45 48 82 0 column, kursk 48 68 180 column"));
    EXPECT_TRUE(in_sight("line-45 48 82 0 column, kursk holubitz"));
    // From the plateau over Blasowitz, which hides only what is close behind it.
    EXPECT_TRUE(in_sight("line-45 76 96 90 column, kursk 116 86 270 column"));
    EXPECT_FALSE(in_sight("line-45 85 95 90 column, kursk 116 86 270 column"));
    EXPECT_TRUE(test::owed_to("table.sight", in_sight("line-45 48 82 0 column, kursk 48 68 180 column"),
                              in_sight("line-45 60 82 0 column, kursk 60 68 180 column")));
}

TEST(Sight, ALeaderSpotsOnlyNearHisTroops) {
    EXPECT_TRUE(in_sight("line-45 60 43 0 line, soult 60 37, kursk 60 20 180 line", true));
    EXPECT_FALSE(in_sight("line-45 60 44 0 line, soult 60 37, kursk 60 20 180 line", true));
}

TEST(Sight, LeavesAMarkerWhereTheEnemyWasLastSeen) {
    const Trial trial =
        Trial({.pieces = "line-45 60 40 0 line, kursk 60 24 0 route", .turn = 2, .first = allies, .mist = true})
            .act("move kursk 60 12 0 route normal; done");
    const Position known = Rules::knows(trial.scenario(), trial.position(), viewer_for(french)).position;
    EXPECT_EQ(known.units[trial.unit("kursk")].status, Status::unseen);
    EXPECT_EQ(known.staffs[french].last_seen[trial.unit("kursk")].stand.pose.at, (Point{60, 24}));
}

TEST(Secrets, NothingOfferedOrRefusedBetraysAnUnseenUnit) {
    const auto with_kursk_at = [](const std::string& place) {
        return Trial({.pieces = "walther-drag 60 50 0 route, milhaud-chass 70 50 0 line, kursk " + place,
                      .turn = 7,
                      .mist = true});
    };
    const Trial near = with_kursk_at("64 30 180 line");
    const Trial far = with_kursk_at("300 30 180 line");
    EXPECT_EQ(near.choices(), far.choices());
    for (const char* order :
         {"move walther-drag 60 29 0 route double", "move walther-drag 60 10 0 route double", "march 60 2 walther-drag",
          "charge milhaud-chass kursk", "order walther 60 29 0 line attack", "stay kursk"}) {
        const Refusal one = near.why_not(order);
        const Refusal other = far.why_not(order);
        EXPECT_STREQ(one.reason, other.reason) << order;
        EXPECT_EQ(one.inches, other.inches) << order;
    }
}

TEST(Secrets, AMoveStopsTwoInchesFromAnUnseenEnemy) {
    Trial trial({.pieces = "walther-drag 60 50 0 route, kursk 60 30 180 line", .turn = 4, .mist = true});
    trial.act("move walther-drag 60 24 0 route double; done");
    EXPECT_GE(trial.between("walther-drag", "kursk"), 1.99);
    EXPECT_LE(trial.between("walther-drag", "kursk"), 2.21);
    EXPECT_TRUE(spots(trial, "kursk"));
}

constexpr const char* four = " line-8-1 line-8-2 line-45 line-54";

/// Three of Rivaud's battalions nose to tail, and then some more pieces.
std::string three_and(const std::string& more) {
    return "line-8-1 60 48 90 route, line-8-2 53 48 90 route, line-45 46 48 90 route, " + more;
}

std::string division_and(const std::string& more = "") {
    return three_and("line-54 39 48 90 route, " + more);
}

/// How far the first of those units gets on a march to that point.
double marched(const std::string& pieces, const std::string& to, const std::string& units) {
    const Trial trial = Trial({.pieces = pieces}).act("march " + to + units + "; done");
    return trial.battle().unit(trial.unit(units.substr(1, units.find(' ', 1) - 1))).went / 100.0;
}

TEST(March, NeedsFourBattalionsOrARegimentInColumnOfRoute) {
    const std::string order = std::string("march 150 48") + four;
    EXPECT_EQ(Trial({.pieces = division_and()}).refusal(order), "allowed");
    EXPECT_EQ(Trial({.pieces = "walther-drag 60 48 90 route /12"}).refusal("march 150 48 walther-drag"), "allowed");
    for (const char* last : {"39 48 90 column", "39 48 90 route unformed", "39 48 90 route halted", "33 48 90 route"})
        EXPECT_EQ(Trial({.pieces = three_and(std::string("line-54 ") + last)}).refusal(order), "austerlitz.3-force")
            << last;
    const Trial trial({.pieces = three_and("line-14 39 48 90 route, rivaud-guns 46 51 90 limbered")});
    for (const std::string last : {"", "line-14", "rivaud-guns"})
        EXPECT_EQ(trial.refusal("march 150 48 line-8-1 line-8-2 line-45 " + last), "austerlitz.3-force") << last;
}

TEST(March, GoesThirtyOrFortyEightWithSixForRoadsAndSixForTheGeneral) {
    EXPECT_NEAR(marched(division_and(), "150 48", four), 30, 0.3);
    EXPECT_NEAR(marched(division_and("bernadotte 60 54"), "150 48", four), 36, 0.3);
    EXPECT_NEAR(marched(division_and("bernadotte 60 56"), "150 48", four), 30, 0.3);
    EXPECT_NEAR(marched(division_and("soult 60 54"), "150 48", four), 30, 0.3);
    EXPECT_NEAR(marched("walther-drag 60 48 90 route", "150 48", " walther-drag"), 48, 0.3);
    EXPECT_NEAR(marched("walther-drag 40 96 330 route", "0 30", " walther-drag"), 54, 0.3);
    EXPECT_NEAR(marched("walther-drag 40 96 330 route, murat 43 96", "0 30", " walther-drag"), 60, 0.3);
    const std::string highway =
        "line-8-1 25.51 71.05 330 route, line-8-2 29.03 77.1 330 route, "
        "line-45 32.54 83.15 330 route, line-54 36.06 89.2 330 route";
    EXPECT_NEAR(marched(highway, "0 30", four), 36, 0.3);
    EXPECT_NEAR(marched(highway + ", bernadotte 30 72", "0 30", four), 42, 0.3);
    EXPECT_NEAR(marched("oreilly 300 20 0 line, treilhard-huss 60 48 90 route, suchet-guns 51 48 90 limbered", "150 48",
                        " treilhard-huss suchet-guns"),
                30, 0.3);
    EXPECT_TRUE(Trial({.pieces = "walther-drag 60 48 90 route"})
                    .act("march 150 48 walther-drag; done")
                    .cited("austerlitz.3-distance"));
}

TEST(March, HasNoGeneralInALeaderWhoIsPosted) {
    Trial trial({.pieces = "walther-drag 60 48 90 route, murat 60 52"});
    const auto inches = [](const Trial& now) { return now.battle().unit(now.unit("walther-drag")).went / 100.0; };
    EXPECT_NEAR(inches(trial.act("post murat 60 52").after("march 150 48 walther-drag; done")), 48, 0.3);
    EXPECT_NEAR(inches(trial.act("follow murat; march 150 48 walther-drag; done")), 54, 0.3);
}

TEST(March, KeepsThirtyInchesFromFormedEnemyInSight) {
    const auto facing = [](const std::string& enemy) {
        return Trial({.pieces = "walther-drag 60 48 90 route, " + enemy});
    };
    const std::string order = "march 150 48 walther-drag";
    EXPECT_EQ(facing("kursk 90 48 270 line").refusal(order), "austerlitz.3-enemy");
    EXPECT_NEAR(facing("kursk 85 48 270 line").why_not(order).inches[0], 25, 0.01);
    for (const char* enemy : {"kursk 90.1 48 270 line", "kursk 85 48 270 line unformed", "jager-8 85 48 270 skirmish"})
        EXPECT_EQ(facing(enemy).refusal(order), "allowed") << enemy;
    const double left = facing("kursk 105 48 270 line").act(order + "; done").between("walther-drag", "kursk");
    EXPECT_GT(left, 30);
    EXPECT_LT(left, 31.1);
}

TEST(March, StopsWhenAnEnemyLoomsOutOfTheMist) {
    Trial trial({.pieces = "walther-drag 60 48 90 route, kursk 100 48 270 line", .turn = 7, .mist = true});
    EXPECT_TRUE(trial.act("march 150 48 walther-drag; done").noted(Note::march_halted));
    EXPECT_NEAR(trial.between("walther-drag", "kursk"), 17.5, 0.51);
}

TEST(March, IsBarredAfterArtilleryFireEvenIfItMissed) {
    for (const std::string guns : {"unlimbered", "limbered"}) {
        Trial trial({.pieces = "walther-drag 60 48 90 route, lowis-guns 100 48 270 " + guns});
        trial.act("end: 1...; roll: 6 1; first");
        EXPECT_EQ(trial.refusal("march 150 48 walther-drag"), guns == "limbered" ? "allowed" : "austerlitz.3-enemy");
    }
}

}  // namespace
}  // namespace vedette::table::cases
