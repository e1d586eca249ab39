#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "game/game.hpp"

namespace vedette {

/// A game's history played again from its keys, so that it can be seen as it stood after any action.
class Rerun {
public:
    struct Turn {
        /// The number of the action that began it; 0 for the first.
        std::size_t action;
        int number;
    };

    /// Throws BadFile unless every action is legal, every die follows from the key, and they lead to its position.
    explicit Rerun(const Game& game);

    /// Each time that the turn changed, which a take-back may make it do twice.
    [[nodiscard]] const std::vector<Turn>& turns() const { return turns_; }
    /// The game after that many actions. It is good until the next call.
    const Game& after(std::size_t actions);

private:
    std::vector<Turn> turns_;
    /// Few, however long the game, since each holds a list of all the records before it.
    std::vector<std::unique_ptr<const Game>> milestones_;
    std::unique_ptr<Game> end_;
    std::unique_ptr<Game> shown_;
};

}  // namespace vedette
