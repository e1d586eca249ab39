#include "lab/calibration.hpp"

#include <gtest/gtest.h>

namespace vedette::lab {
namespace {

/// 100 games in which the first side is always called 75%, and wins 60.
std::vector<Foretold> overrated(std::size_t turns) {
    std::vector<Foretold> games(100);
    for (std::size_t game = 0; game < games.size(); ++game) {
        games[game].chances.assign(turns, {{0.75, 0.25}});
        games[game].result.winner = game < 60 ? Side::first : Side::second;
    }
    return games;
}

TEST(Calibration, CountsBothSidesCallsAndGivesTheirShareOfWins) {
    const auto bands = bands_of(overrated(1));
    EXPECT_EQ(bands[2].calls, 0);
    EXPECT_DOUBLE_EQ(bands[3].called, 0.75);
    EXPECT_NEAR(bands[3].won.value, 0.6, 1e-9);
    EXPECT_NEAR(bands[1].won.value, 0.4, 1e-9);
    EXPECT_NEAR(bands[3].won.high, 0.696, 0.001);
}

TEST(Calibration, ManyTurnsOfOneGameAreNoMoreEvidenceThanOne) {
    EXPECT_NEAR(bands_of(overrated(20))[3].won.high, bands_of(overrated(1))[3].won.high, 1e-9);
}

}  // namespace
}  // namespace vedette::lab
