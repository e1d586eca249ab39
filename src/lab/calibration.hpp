#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "game/scenario.hpp"
#include "lab/statistics.hpp"

namespace vedette::lab {

struct Calibration {
    /// Game i is of scenario i, counted round and round, and has seed + i.
    std::vector<std::shared_ptr<const Scenario>> scenarios;
    std::string bot;
    std::uint64_t games = 0;
    std::uint64_t seed = 0;
    int threads = 0;
    double effort = 1;
};

/// The times that a side's chance, at the start of a turn, was called within ten points of one figure.
struct Band {
    std::uint64_t calls = 0;
    /// Their mean.
    double called = 0;
    /// The share of them that the side went on to win. A game's calls stand or fall together, and the interval allows
    /// for that.
    Estimate won;
};

/// For 10%, 30%, 50%, 70% and 90%. The result is the same on any number of threads. Throws BadName.
std::array<Band, 5> calibrate(const Calibration& calibration);
std::array<Band, 5> bands_of(const std::vector<Foretold>& games);

}  // namespace vedette::lab
