#pragma once

#include <vector>

#include "bots/hex/veteran/forecaster.hpp"
#include "bots/hex/veteran/turn_plan.hpp"

namespace vedette::hex::veteran {

/// What values positions: a network, and the weights of its two forecasts.
struct Judge {
    const Network& network;
    LinearModel model;
};

/// How much the planner tries.
struct Width {
    /// Of a piece's moves, the script's best so many are ever tried.
    std::size_t moves = 6;
    /// Once a move has been valued, it is tried again in other company only if it is among the best so many of the
    /// best so many pieces.
    std::size_t pieces = 2;
    std::size_t places = 2;
    /// The partial plans that are carried on, for each card.
    std::size_t beam = 1;
    /// How many of the best plans are gone over again, a piece at a time.
    std::size_t polished = 0;
    /// Tries of a card that rolls for its orders.
    int rolls = 1;
};

/// Plans for the rest of a turn's card, orders and moves, best first and each with a different outcome. They are built
/// a piece at a time, by a beam search that the network guides; the script's own plan is tried too. If only one
/// action is offered, they all begin with it. Throws Stopped.
std::vector<TurnPlan> plans_for(const Situation<Rules>& situation, const Judge& judge, const Width& width);
/// The plan, the script's, and then, best first, those that do something else in place of its next order or move.
/// Nothing, if the rules no longer allow it, or it has other steps than orders and moves.
std::vector<TurnPlan> variants_of(const TurnPlan& plan, const Situation<Rules>& situation, const Judge& judge,
                                  const Width& width);

}  // namespace vedette::hex::veteran
