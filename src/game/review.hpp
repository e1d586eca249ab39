#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/side.hpp"
#include "formats/scenario_info.hpp"
#include "formats/view/offer.hpp"

namespace vedette {

struct Mistake {
    Side side = Side::first;
    int turn = 0;
    /// The number of actions that came before it.
    std::size_t after = 0;
    Offer played;
    Offer better;
    /// What would have followed the better action, where that differs.
    std::vector<Offer> then;
    /// What was wrong with the one, which may be blank, and what the other has to be said for it.
    std::string objection;
    std::string reason;
    /// In its side's chance of winning, with a draw counted as half a win.
    double cost = 0;
};

/// What the veteran makes of a finished game.
struct Review {
    static constexpr std::size_t mistakes_shown = 3;

    struct Turn {
        int number = 0;
        /// Of winning, as the turn began. What is left is the chance of a draw.
        PerSide<double> chances;
    };

    std::vector<Turn> turns;
    /// Costliest first, and up to `mistakes_shown` of each side's.
    std::vector<Mistake> mistakes;
    /// What dice and cards added to the first side's chance, over the whole game.
    double luck = 0;
    /// False if some turns could not be judged, since they were played under rules that have been corrected.
    bool whole = true;
};

/// `{"chances", "mistakes", "mistakes_by_side", "luck", "whole"}`: see docs/commands.md.
JsonObject review_json(const ScenarioInfo& info, const Review& review);

}  // namespace vedette
