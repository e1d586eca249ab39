#pragma once

#include <string_view>
#include <vector>

namespace vedette {

/// One term of a searching bot's evaluation.
struct Weight {
    std::string_view feature;
    double value = 0;
};

/// One game of self-play, from which to fit an evaluation.
struct Lesson {
    /// The features of each quiet position, in order of play.
    std::vector<std::vector<double>> positions;
    /// What the game proved to be worth to the first side.
    double worth = 0;
};

}  // namespace vedette
