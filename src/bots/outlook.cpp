#include "bots/outlook.hpp"

#include <algorithm>
#include <cmath>
#include <eigen3/Eigen/Cholesky>
#include <numeric>

#include "bots/network.hpp"

namespace vedette {
namespace {

/// So much of each result is replaced by how its margin ranks, so that a battle which one side always wins still shows
/// what helps.
constexpr double by_margin = 0.03;
/// A game's turns say much the same, so each counts for this much against the pull of the weights towards 0.
constexpr double worth_of_a_game = 4;
constexpr double pull = 0.5;
constexpr int newtons_steps = 12;

}  // namespace

Outlook::Outlook(std::span<const Rehearsal> rehearsals) {
    const auto games = static_cast<double>(rehearsals.size());
    double mean = 0;
    double squares = 0;
    for (const Rehearsal& game : rehearsals) {
        mean += game.margin / games;
        squares += game.margin * game.margin / games;
        for (const Standing& standing : game.turns) last_turn_ = std::max(last_turn_, standing.turn);
    }
    spread_ = std::sqrt(std::max(1.0, squares - (mean * mean)));
    // While they are being summed, `turn` counts them.
    usual_.resize(last_turn_ + 1);
    for (const Rehearsal& game : rehearsals) {
        for (const Standing& standing : game.turns) {
            Standing& usual = usual_[standing.turn];
            ++usual.turn;
            usual.value += (standing.value - usual.value) / usual.turn;
            usual.margin += (standing.margin - usual.margin) / usual.turn;
        }
    }

    using Vector = Eigen::Matrix<double, Terms().size(), 1>;
    using Matrix = Eigen::Matrix<double, Terms().size(), Terms().size()>;
    for (const Side side : both_sides) {
        Vector weights = Vector::Zero();
        for (int step = 0; step < newtons_steps; ++step) {
            Vector slope = -pull * weights;
            Matrix curve = pull * Matrix::Identity();
            for (const Rehearsal& game : rehearsals) {
                const double rank = logistic((side == Side::first ? 2 : -2) * (game.margin - mean) / spread_);
                const double won = (game.winner == side ? 1 - by_margin : 0) + (by_margin * rank);
                const double share = worth_of_a_game / static_cast<double>(game.turns.size());
                for (const Standing& standing : game.turns) {
                    const Vector terms(terms_of(standing).data());
                    const double chance = logistic(weights.dot(terms));
                    slope += share * (won - chance) * terms;
                    curve += (share * chance * (1 - chance) * terms).lazyProduct(terms.transpose());
                }
            }
            weights += curve.ldlt().solve(slope);
        }
        Vector::Map(weights_[side].data()) = weights;
    }
}

/// How much better than usual things stand, and a constant. Each may count for more as the battle goes on, and as its
/// end comes near.
Outlook::Terms Outlook::terms_of(const Standing& standing) const {
    const int turn = std::clamp(standing.turn, 0, last_turn_);
    const double gone = static_cast<double>(turn) / last_turn_;
    const double near_end = 2 / std::sqrt(last_turn_ - turn + 1);
    const double value = 2 * (standing.value - usual_[turn].value) / spread_;
    const double margin = (standing.margin - usual_[turn].margin) / spread_;
    return {3, gone, near_end, value, value * gone, value * near_end, margin, margin * gone, margin * near_end};
}

PerSide<double> Outlook::chances(const Standing& standing) const {
    const Terms terms = terms_of(standing);
    PerSide<double> chances;
    for (const Side side : both_sides)
        chances[side] = logistic(std::inner_product(terms.begin(), terms.end(), weights_[side].begin(), 0.0));
    const double sum = std::max(1.0, chances[Side::first] + chances[Side::second]);
    return {{chances[Side::first] / sum, chances[Side::second] / sum}};
}

}  // namespace vedette
