#include "lab/fit.hpp"

#include <algorithm>
#include <eigen3/Eigen/LU>
#include <stdexcept>

#include "core/parallel.hpp"

namespace vedette::lab {
namespace {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;

/// The normal equations, summed over the games so far.
class Normals {
public:
    Normals(Eigen::Index features, double memory)
        : memory_(memory),
          steps_(Matrix::Zero(features, features)),
          products_(steps_),
          endings_(Vector::Zero(features)),
          with_worth_(endings_) {}

    void add(const TrainingGame& game) {
        const Vector ended = Vector::Zero(endings_.size());
        const auto features_at = [&](std::size_t at) -> Vector {
            return at < game.positions.size() ? Vector(Vector::Map(game.positions[at].data(), ended.size())) : ended;
        };
        Vector trace = ended;
        for (std::size_t at = 0; at < game.positions.size(); ++at) {
            const Vector now = features_at(at);
            trace = (memory_ * trace) + now;
            steps_.noalias() += trace * Vector(now - features_at(at + 1)).transpose();
            products_.noalias() += now * now.transpose();
            with_worth_ += now * game.value;
            ++positions;
            worths_ += game.value;
            squares_ += game.value * game.value;
        }
        endings_ += trace * game.value;
    }

    [[nodiscard]] Vector solve() const {
        // A little shrinkage gives no weight to a feature that these scenarios lack, and shares one between equal
        // features.
        Matrix system = steps_;
        system.diagonal().array() += 1e-5 * (products_.diagonal().array() + 1);
        return system.fullPivLu().solve(endings_);
    }

    [[nodiscard]] double explained_by(const Vector& weights) const {
        const double spread = squares_ - (worths_ * worths_ / static_cast<double>(positions));
        const double missed = squares_ - (2 * weights.dot(with_worth_)) + weights.dot(products_.lazyProduct(weights));
        return spread > 0 ? 1 - (missed / spread) : 0;
    }

    std::uint64_t positions = 0;

private:
    double memory_;
    Matrix steps_;
    Matrix products_;
    Vector endings_;
    Vector with_worth_;
    double worths_ = 0;
    double squares_ = 0;
};

}  // namespace

FitResult fit_weights(const Fit& fit) {
    // Played a batch at a time and summed in order, since the order of a sum of fractions changes it.
    constexpr std::uint64_t batch = 256;
    Normals normals(fit.present.size(), fit.memory);
    for (std::uint64_t first = 0; first < fit.games; first += batch) {
        std::vector<TrainingGame> games(std::min(batch, fit.games - first));
        for_each_in_parallel(games.size(), fit.threads,
                             [&](std::uint64_t index) { games[index] = fit.play(first + index); });
        for (const TrainingGame& game : games) normals.add(game);
    }
    if (normals.positions == 0)
        throw std::runtime_error("there is nothing to learn from: every game was too short, or passed its turn limit");

    const Vector fitted = normals.solve();
    Vector present(fit.present.size());
    FitResult result{.positions = normals.positions, .explained = normals.explained_by(fitted)};
    for (std::size_t index = 0; index < fit.present.size(); ++index) {
        present(index) = fit.present[index].value;
        result.weights.push_back({fit.present[index].feature, fitted(index)});
    }
    result.explained_at_present = normals.explained_by(present);
    return result;
}

}  // namespace vedette::lab
