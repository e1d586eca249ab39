#include <gtest/gtest.h>

#include <vector>

#include "rules/hex/notation.hpp"
#include "rules/hex/trial.hpp"

namespace vedette::hex::cases {
namespace {

// The terrain chart, typed in apart from scenarios/hex-base.toml and checked by playing each figure.

struct ChartRow {
    std::string kinds;
    /// Dice lost by infantry, cavalry and artillery; a dash where the case cannot arise.
    std::string melee_into;
    std::string fire_into;
    std::string out_of;
    bool stops;
    /// Whether line and light infantry may battle on entering.
    bool line_battles;
    bool light_battles;
    bool blocks_sight;
    bool square;
    int flags;
};

std::vector<ChartRow> terrain_chart() {
    const std::vector<ChartRow> rows{
        {"clear bridge", "000", "0-0", "000", false, true, true, false, true, 0},
        {"forest", "121", "1-1", "021", true, false, true, true, true, 0},
        {"walled-garden", "121", "1-1", "021", true, false, true, true, true, 1},
        {"orchard vineyard", "111", "1-1", "011", false, true, true, true, true, 0},
        {"hill", "110", "1-0", "010", false, true, true, true, true, 0},
        {"town windmill tower", "231", "2-1", "031", true, false, false, true, false, 0},
        {"church walled-farm", "231", "2-1", "031", true, false, false, true, false, 1},
        {"castle", "231", "2-1", "031", true, false, false, true, false, 2},
        {"ford fordable-river", "111", "0-0", "111", true, true, true, false, true, 0},
        {"frozen-lake frozen-river", "111", "0-0", "111", true, true, true, false, false, 0},
        {"marsh", "111", "0-0", "11-", true, true, true, false, false, 0},
        {"sand-quarry", "121", "0-0", "12-", true, true, true, false, true, 0}};
    std::vector<ChartRow> chart;
    for (const ChartRow& row : rows) {
        for (const std::string& kind : parts_of(row.kinds, ' ')) chart.emplace_back(row).kinds = kind;
    }
    return chart;
}

/// What the ground costs a roller of each arm in that hex, against infantry at g5.
std::string dice_lost(const std::string& hex, const std::string& ground, const std::string& like = "000") {
    const std::vector<std::string> rollers{"fGR4 ", "fHC4 ", "fFA3 "};
    const std::vector<int> in_the_open = hex == "f5" ? std::vector{5, 5, 4} : std::vector{4, 0, 3};
    const std::string rest = hex + ", rLN g5, " + ground;
    std::string lost = like;
    for (std::size_t arm = 0; arm < 3; ++arm) {
        if (like[arm] != '-') lost[arm] = static_cast<char>('0' + in_the_open[arm] - dice_of(rollers[arm] + rest));
    }
    return lost;
}

TEST(TerrainChart, CostsDice) {
    for (const ChartRow& row : terrain_chart()) {
        SCOPED_TRACE(row.kinds);
        EXPECT_EQ(dice_lost("f5", row.kinds + " g5"), row.melee_into);
        EXPECT_EQ(dice_lost("e5", row.kinds + " g5", "0-0"), row.fire_into);
        EXPECT_EQ(dice_lost("f5", row.kinds + " f5", row.out_of), row.out_of);
    }
    EXPECT_EQ(dice_lost("f5", "ford f5, forest g5"), "232");
    EXPECT_TRUE(ordered("fLN4 e5, rLN g5, town g5").act("fire e5 g5: 2 sabre").cited("hex.terrain.dice"));
}

TEST(TerrainChart, StopsMovesAndBattles) {
    for (const ChartRow& row : terrain_chart()) {
        SCOPED_TRACE(row.kinds);
        const std::string ground = ", rLN g5, " + row.kinds + " f5";
        const auto entering = [&](const std::string& piece) {
            return ordered(piece + ground).act("move e5 f5").refusal("melee f5 g5");
        };
        EXPECT_EQ(entering("fLN e5"), row.line_battles ? "allowed" : "hex.terrain.movement");
        EXPECT_EQ(entering("fLT e5"), row.light_battles ? "allowed" : "hex.terrain.movement");
        EXPECT_EQ(ordered("fHC e5, " + row.kinds + " f5").refusal("move e5 g5"), row.stops ? "hex.move" : "allowed");
        EXPECT_EQ(ordered("fFA e5" + ground).refusal("move e5 f5"),
                  row.out_of[2] == '-' ? "hex.terrain.movement" : "allowed");
    }
}

TEST(TerrainChart, BlocksSightAllowsSquaresAndSteadies) {
    const std::vector<std::string> allowances{"", "0, 1", "0, 1, 2"};
    for (const ChartRow& row : terrain_chart()) {
        SCOPED_TRACE(row.kinds);
        EXPECT_EQ(ordered("fLN e5, rLN g5, " + row.kinds + " f5").refusal("fire e5 g5"),
                  row.blocks_sight ? "hex.sight" : "allowed");
        EXPECT_EQ(melee("fHC f5, rLN g5, " + row.kinds + " g5").refusal("square"),
                  row.square ? "allowed" : "hex.square.form");
        Trial game = ordered("rGG4 e5, fLN g5, " + row.kinds + " g5");
        game.act("fire e5 g5: 3 flag " + std::to_string(2 - (row.fire_into[0] - '0')) + " sabre");
        EXPECT_EQ(game.choices("ignore"), allowances[row.flags]);
    }
}

TEST(TerrainChart, WaterAndCragsAreImpassableAndOnlyCragsHide) {
    for (const std::string kind : {"river", "lake", "rugged-hill"}) {
        const Trial game = ordered("fLN* e5, rLN g5, " + kind + " f5").act("order-leader e5");
        EXPECT_EQ(game.refusal("move e5 f5"), "hex.terrain.movement");
        EXPECT_EQ(game.refusal("ride e5 f5"), "hex.terrain.movement");
        EXPECT_EQ(game.refusal("fire e5 g5"), kind == "rugged-hill" ? "hex.sight" : "allowed");
    }
    EXPECT_EQ(Trial("fLN g5").scenario().charts.terrain.size(), terrain_chart().size() + 3);
}

TEST(Hills, BetweenHillsOnlyInfantryFireLosesADie) {
    EXPECT_EQ(dice_lost("f5", "hill f5 g5"), "000");
    EXPECT_EQ(dice_lost("e5", "hill e5 g5", "0-0"), "1-0");
    EXPECT_TRUE(ordered("fLN4 e5, rLN g5, hill g5").act("fire e5 g5: 3 sabre").cited("hex.terrain.hills"));
}

TEST(FieldWorks, CostDiceAcrossTheirOwnSides) {
    EXPECT_EQ(dice_lost("f5", "works g5 w nw"), "120");
    EXPECT_EQ(dice_lost("f5", "works g5 e ne nw"), "000");
    EXPECT_EQ(dice_lost("f5", "works f5 e ne"), "020");
    EXPECT_EQ(dice_lost("f5", "works g5 w nw, hill g5"), "120");
    EXPECT_EQ(dice_lost("f5", "works f5 e ne, hill f5"), "020");
    EXPECT_EQ(dice_lost("f5", "works g5 w nw, hill f5 g5"), "120");
    EXPECT_EQ(dice_lost("f5", "works g5 w nw, forest g5"), "121");
    EXPECT_EQ(dice_lost("f5", "works g5 w nw, town g5"), "231");
}

TEST(FieldWorks, CoverThirtyDegreesEitherWay) {
    EXPECT_EQ(dice_of("fLN4 g7, rLN g5, works g5 sw w"), 3);
    EXPECT_EQ(dice_of("fLN4 g7, rLN g5, works g5 se e"), 3);
    EXPECT_EQ(dice_of("fLN4 h7, rLN g5, works g5 sw w"), 4);
}

TEST(FieldWorks, StopAMoveInOrOutAndSteadyAllButCavalry) {
    EXPECT_EQ(ordered("fHC e5, works f5 w nw").refusal("move e5 g5"), "hex.move");
    EXPECT_EQ(ordered("fHC e5, works e5 e ne").refusal("move e5 g5"), "hex.move");
    EXPECT_EQ(ordered("fHC e5, works f5 ne nw").refusal("move e5 g5"), "allowed");
    const auto flagged = [](const std::string& piece) {
        return ordered("rLN3 e5, works g5 w nw, " + piece + " g5").act("fire e5 g5: flag sabre");
    };
    EXPECT_TRUE(flagged("fFA").act("ignore 1").cited("hex.terrain.works"));
    EXPECT_EQ(flagged("fLC").choices("ignore"), "");
}

/// Whether the first piece, a battery, can fire at the second.
bool sees(const std::string& set_up) {
    const auto pieces = parts_of(set_up, ',');
    const std::string answer = ordered(set_up).refusal("fire " + pieces[0].substr(4) + " " + pieces[1].substr(4));
    EXPECT_TRUE(answer == "allowed" || answer == "hex.sight") << answer;
    return answer == "allowed";
}

TEST(Sight, IsBlockedByAnyPieceInBetween) {
    EXPECT_TRUE(sees("fFA c5, rLN g5, fLN e4, rLN e6"));
    for (const std::string piece : {"fLN", "rLN", "f*", "r*"}) EXPECT_FALSE(sees("fFA c5, rLN g5, " + piece + " e5"));
    EXPECT_TRUE(sees("fFA e5, rLN g5, forest e5 g5"));
}

TEST(Sight, ASlantingLineIsBlockedByEveryHexThatItCuts) {
    EXPECT_FALSE(sees("fFA e5, rLN g4, forest f5"));
    EXPECT_FALSE(sees("fFA e5, rLN g4, forest f4"));
    EXPECT_TRUE(sees("fFA e5, rLN g4, forest e4 g5"));
}

TEST(Sight, ALineAlongAnEdgeNeedsObstaclesOnBothSides) {
    EXPECT_TRUE(sees("fFA g5, rLN g3, forest f4"));
    EXPECT_TRUE(sees("fFA g5, rLN g3, forest g4"));
    EXPECT_FALSE(sees("fFA g5, rLN g3, forest f4, fLN g4"));
    EXPECT_TRUE(sees("fFA e5, rLN f4, forest f5"));
    EXPECT_FALSE(sees("fFA e5, rLN f4, forest f5 e4"));
    EXPECT_TRUE(sees("fFA g7, rLN g3, forest f6 g4"));
    EXPECT_FALSE(sees("fFA g7, rLN g3, forest g5"));
}

TEST(Sight, TheSideOfTheBoardIsAnObstacle) {
    EXPECT_TRUE(sees("fFA a5, rLN a3"));
    EXPECT_FALSE(sees("fFA a5, rLN a3, forest a4"));
    EXPECT_FALSE(sees("fFA m5, rLN m3, forest l4"));
}

TEST(Sight, CrossesAPlateauOnlyBetweenUnitsOnIt) {
    EXPECT_TRUE(sees("fFA d5, rLN g5, hill d5 e5 f5 g5"));
    EXPECT_FALSE(sees("fFA d5, rLN g5, hill d5 e5 f5"));
    EXPECT_FALSE(sees("fFA d5, rLN g5, hill e5 f5 g5"));
    EXPECT_FALSE(sees("fFA d5, rLN g5, hill d5 e5 g5"));
    EXPECT_TRUE(sees("fFA d5, rLN g5, hill d5 g5"));
    EXPECT_FALSE(sees("fFA d5, rLN g5, hill d5 g5, forest f5"));
}

TEST(Sight, ABatteryOnAHillFiresOverAFriendAtItsFoot) {
    EXPECT_TRUE(sees("fFA d5, rLN g5, hill d5, fLN e5"));
    EXPECT_FALSE(sees("fFA d5, rLN g5, hill d5, fLN f5"));
    EXPECT_FALSE(sees("fFA d5, rLN g5, hill d5, fLN e5, forest e5"));
    EXPECT_FALSE(sees("fFA d5, rLN g5, hill d5 e5 f5 g5, fLN e5"));
    EXPECT_FALSE(sees("fLN e5, rLN g5, hill e5, fLN f5"));
}

}  // namespace
}  // namespace vedette::hex::cases
