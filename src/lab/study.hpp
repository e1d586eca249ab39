#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "game/catalogue.hpp"

namespace vedette {
class Draft;
}

namespace vedette::lab {

/// An option or a setting, and the values to try.
struct Variation {
    std::string name;
    std::vector<std::string> values;
};

/// A question about balance, as it was asked.
struct Inquiry {
    /// Built-in ids or paths.
    std::vector<std::string> scenarios;
    Options options;
    std::vector<Variation> vary;
    /// By side. The recruit plays any that is left out.
    std::map<std::string, std::string> bots;
    /// For each run. Game i uses seed + i in every run.
    std::uint64_t games = 0;
    std::uint64_t seed = 1;
    double effort = 1;
    /// Those of `scenarios` that are no file's names.
    std::map<std::string, std::shared_ptr<const Draft>> drafts;
};

struct Limits {
    std::uint64_t runs = 256;
    /// Over all the runs.
    std::uint64_t games = 100'000'000;
};

/// One scenario under one combination of the values that are varied.
struct Run {
    std::string label;
    std::shared_ptr<const Scenario> scenario;
    /// In the order of Inquiry::vary.
    std::vector<std::string> values;
    PerSide<std::string> bots;
};

/// An inquiry that has been checked and is ready to play. Every other run is compared with the first.
struct Study {
    Inquiry inquiry;
    /// By scenario, and then with the last variation changing fastest.
    std::vector<Run> runs;
    /// For each scenario that extends a playable one.
    std::vector<Variant> variants;
    /// Its runs are separate battles, which need not share their sides and are not compared.
    bool unrelated = false;

    [[nodiscard]] const PerSide<std::string>& sides() const { return runs[0].scenario->info().sides; }
};

/// Throws BadName if there is nothing to play, or too much.
void check_limits(const Inquiry& inquiry, const Limits& limits);

/// Opens every run, so that nothing is played unless all are sound. Throws BadName or BadFile.
Study plan_study(Inquiry inquiry, const Limits& limits = {});

}  // namespace vedette::lab
