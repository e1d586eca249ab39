#pragma once

#include <cstddef>

#include "game/game.hpp"

namespace vedette::cli {

/// Asks people for their decisions. It talks on standard error, which leaves standard output to the result.
class Terminal {
public:
    explicit Terminal(Game& game) : game_(game) {}

    /// Prints what that side has seen happen since it was last told.
    void tell_news(Side side);
    /// Asks until the side has acted, undone or resigned. False if the person quits or the input ends.
    bool ask(Side side);

private:
    Game& game_;
    PerSide<std::size_t> told_;
};

}  // namespace vedette::cli
