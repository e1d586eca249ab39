#pragma once

#include <string>

#include "rules/area/fights.hpp"
#include "rules/area/victory.hpp"

/// Rule cases on the field of Borodino. The north flèche, 094, faces 093, 080 and 081, and has 107 behind it. Along the
/// old road each area is one farther from 010: 023 035 048 060 084 098 110 122 134.
namespace vedette::area::cases {

inline constexpr const char* borodino_trial = VEDETTE_SOURCE_DIR "/tests/rules/area/borodino-trial.toml";

inline Case at_borodino(const std::string& pieces, const std::string& toml = "", const Options& options = {}) {
    return {.scenario = borodino_trial, .options = options, .toml = toml, .pieces = pieces};
}

inline double score(const Trial& game) {
    return score_of({game.scenario(), game.position()});
}

}  // namespace vedette::area::cases
