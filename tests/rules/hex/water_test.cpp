// Streams and other ground that a battle's notes give rules of their own.
#include <gtest/gtest.h>

#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

/// A stream with those keys runs along the whole of row 5. The card has been played, and the first piece ordered.
Trial by_a_stream(const std::string& keys, const std::string& set_up, const std::string& card = "forward") {
    const std::string hex = parts_of(parts_of(set_up, ',').at(0), ' ').at(1);
    return Trial(set_up + ", stream a5 b5 c5 d5 e5 f5 g5 h5 i5 j5 k5 l5 m5", "[terrain.stream]\n" + keys)
        .act("play " + card + "; order " + hex);
}

/// Whether light cavalry crosses in one move, and four blocks' dice in melee into the stream, in fire into it, and out.
std::string effects_of(const std::string& keys) {
    const bool crosses = by_a_stream(keys, "fLC g6").refusal("move g6 g4") == "allowed";
    return std::string(crosses ? "crosses " : "stops ") +
           std::to_string(by_a_stream(keys, "fCON g6, rLN g5").dice("melee g6 g5")) +
           std::to_string(by_a_stream(keys, "fCON g7, rLN g5").dice("fire g7 g5")) +
           std::to_string(by_a_stream(keys, "fCON g5, rLN g4").dice("melee g5 g4"));
}

TEST(Water, MayCostTheUsualDiceAndNotStop) {
    EXPECT_EQ(effects_of("like = 'fordable-river'"), "stops 343");
    EXPECT_EQ(effects_of("like = 'fordable-river'\nstops = false"), "crosses 343");
}

TEST(Water, MayStopAndCostNoDice) {
    EXPECT_EQ(effects_of("look = 'ford'\nstops = true"), "stops 444");
}

TEST(Water, MayHaveNoEffect) {
    EXPECT_EQ(effects_of("look = 'ford'"), "crosses 444");
}

TEST(Water, MayCostADieOnlyBattlingOut) {
    EXPECT_EQ(effects_of("look = 'ford'\nout-of = [1, 1, 1]"), "crosses 443");
}

constexpr auto breaks_charge = "look = 'ford'\nbreaks-charge = true";

TEST(Water, MayCancelAChargeIntoItOutOfItOrAcrossIt) {
    const auto charge = [](const std::string& set_up) { return by_a_stream(breaks_charge, set_up, "cavalry-charge"); };
    EXPECT_EQ(charge("fLC g6, rLC g5").dice("melee g6 g5"), 4);
    EXPECT_EQ(charge("fLC g5, rLC g4").dice("melee g5 g4"), 4);
    EXPECT_EQ(charge("fLC g5, rLC g3").act("move g5 g4").dice("melee g4 g3"), 4);
    EXPECT_EQ(charge("fLC g6, rLC g3").act("move g6 g4").dice("melee g4 g3"), 4);
    EXPECT_EQ(charge("fLC e4, rLC g3").act("move e4 g4").dice("melee g4 g3"), 5);
    EXPECT_EQ(by_a_stream("look = 'ford'", "fLC g6, rLC g3", "cavalry-charge").act("move g6 g4").dice("melee g4 g3"),
              5);
    EXPECT_EQ(by_a_stream(breaks_charge, "fLC* g6, rLC g5, fLN a9")
                  .act("end-turn")
                  .pass()
                  .act("play leadership")
                  .dice("melee g6 g5"),
              5);
}

TEST(Water, ThatCancelsAChargeIsGoneRoundWhereItCanBe) {
    Trial game("fLC e5, rLC h5, stream f5", std::string("[terrain.stream]\n") + breaks_charge);
    game.act("play cavalry-charge; order e5; move e5 g5");
    EXPECT_EQ(game.unit("g5").turn.hexes_moved, 3);
    EXPECT_EQ(game.dice("melee g5 h5"), 5);
}

TEST(Water, CancelsAChargeThatBreaksThroughItAndIsForgottenNextTurn) {
    Trial game = by_a_stream(breaks_charge, "fLC g6, rLC1 g5, rLC g3", "cavalry-charge");
    game.act("melee g6 g5; stand: 4 cavalry; advance g5; advance g4");
    EXPECT_EQ(game.dice("melee g4 g3"), 4);
    game.act("done; end-turn").pass().act("play cavalry-charge; order g4");
    EXPECT_EQ(game.dice("melee g4 g3"), 5);
}

TEST(Water, ThatStopsAUnitMayLetItAdvanceAllTheSame) {
    const auto advances = [](const std::string& keys) {
        return by_a_stream("look = 'ford'\nstops = true\n" + keys, "fLC g6, rLC1 g4")
            .act("move g6 g5; melee g5 g4; stand: 4 cavalry")
            .choices("advance");
    };
    EXPECT_EQ(advances(""), "");
    EXPECT_EQ(advances("allows-advance = true"), "g4");
    EXPECT_EQ(effects_of("look = 'ford'\nstops = true\nallows-advance = true"), "stops 444");
}

TEST(Ground, MayLetOnlyOneSideIgnoreAFlag) {
    const std::string keys = "look = 'ford'\nignores-flags = { french = 1 }";
    EXPECT_EQ(by_a_stream(keys, "rGR g3, fLN g5").act("fire g3 g5: 2 flag 2 sabre").choices("ignore"), "0, 1");
    EXPECT_EQ(by_a_stream(keys, "fLN g7, rMI g5").act("fire g7 g5: flag 3 sabre").choices("ignore"), "");
}

TEST(Ground, MayStopAllButInfantry) {
    const auto crosses = [](const std::string& piece) {
        return by_a_stream("look = 'ford'\nstops = ['cavalry', 'artillery']", piece + " g6").refusal("move g6 g4");
    };
    EXPECT_EQ(crosses("fLT"), "allowed");
    EXPECT_EQ(crosses("fLC"), "hex.move");
    EXPECT_EQ(crosses("fHA"), "hex.move");
}

TEST(Ground, OfEveryTileInThePublishedBattlesIsInTheBase) {
    const Trial game("fLN g5");
    for (const std::string& tile :
         parts_of("forest hill town bridge fordable-river river church ford marsh walled-farm windmill walled-garden "
                  "frozen-lake orchard rugged-hill lake tower castle sand-quarry",
                  ' '))
        EXPECT_EQ(std::ranges::count(game.scenario().charts.terrain, tile, &Terrain::name), 1) << tile;
}

}  // namespace
}  // namespace vedette::hex::cases
