#pragma once

#include <array>
#include <string>
#include <vector>

#include "bots/features.hpp"
#include "bots/hex/veteran/inputs.hpp"
#include "bots/network.hpp"

namespace vedette::hex::veteran {

/// In banners: what a win is worth on top of its margin. It is so much that the margin decides only between moves that
/// are about as likely to win.
inline constexpr double win_bonus = 12;

/// How a battle is expected to end, for the first side.
struct Forecast {
    double chance = 0.5;
    double margin = 0;

    /// For the evaluator, whose weights should then be 1 and the win's bonus.
    [[nodiscard]] std::array<double, 2> features() const { return {margin, (2 * chance) - 1}; }
    static std::vector<std::string> feature_names() { return {"the network's margin", "the network's sureness"}; }
};

/// Asks the network about positions, at any point of a turn but in the middle of a melee. Each piece's inputs go
/// through two layers; those are summed for each side, and three more layers judge the sums and the armies' own inputs.
/// It remembers the pieces that it has seen, so it is quickest on positions that are alike. One thread may use it.
class Forecaster {
public:
    /// Both must outlive it.
    Forecaster(const Scenario& scenario, const Network& network);

    /// The position is whole, and is left as it was. Of a game that is over, it gives the result.
    Forecast operator()(Position& position, Viewer viewer);
    /// What it last read.
    [[nodiscard]] const Inputs& inputs() const { return inputs_; }

private:
    static constexpr std::size_t summary_size = 32;
    using Summary = std::array<Signal, summary_size>;
    static constexpr std::size_t remembered = 512;

    const Summary& summary_of(const PieceInputs& piece, bool of_mover);

    const Scenario& scenario_;
    const Network& network_;
    Inputs inputs_;
    std::array<std::uint64_t, remembered> hashes_{};
    std::array<Summary, remembered> summaries_;
};

}  // namespace vedette::hex::veteran
