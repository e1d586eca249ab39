#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <stop_token>

#include "lab/study.hpp"

namespace vedette::lab {

struct Simulation {
    /// The games of each run that were played before.
    std::uint64_t done = 0;
    int threads = 0;
    /// Asked from any thread, between actions. Once true it must stay so.
    std::function<bool()> stopped = [] { return false; };
    /// It also breaks off a search, and then simulate() throws Stopped.
    std::stop_token stop;
    /// Takes one seed's games, one for each run. Seeds come one at a time and in order, on any number of threads.
    std::function<void(std::uint64_t seed, std::span<const Chronicled> games)> take;
};

/// Plays the rest of the study, or until it is stopped. Only a few games for each thread are held at once.
void simulate(const Study& study, const Simulation& simulation);

}  // namespace vedette::lab
