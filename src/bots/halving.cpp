#include "bots/halving.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "bots/candidate.hpp"
#include "core/parallel.hpp"

namespace vedette {
namespace {

/// Fewer say too little of the noise to be worth taking.
constexpr std::size_t least_samples = 3;
/// A candidate this many standard errors behind is given up at once.
constexpr double hopeless = 2.2;
/// A candidate's noise is estimated from its own samples, and from so many at the mean noise of all.
constexpr double borrowed_samples = 2;
/// Candidates with exactly the same values in so many samples are taken to be the same moves in another sequence.
constexpr std::size_t samples_to_be_equal = 12;

/// By how much a candidate is believed to beat the leader.
struct Lead {
    std::size_t candidate = 0;
    double mean = 0;
    double variance = 0;
};

class Halving {
public:
    explicit Halving(const Comparison& comparison) : comparison_(comparison), values_(comparison.priors.size()) {}

    std::size_t run() {
        // The first rollout shows what one costs, and so how many candidates can be afforded.
        const Rollout first = comparison_.sample(0, remaining_)[0];
        spent_ = static_cast<double>(first.work);
        rollouts_ = 1;
        const auto affordable = static_cast<std::size_t>(comparison_.budget / cost() / (2 * least_samples));
        if (affordable < 2) return 0;
        remaining_.resize(std::min(affordable, comparison_.priors.size()));
        std::iota(remaining_.begin(), remaining_.end(), 0);

        // The last pair gets two rounds, so that a clear leader can stop early.
        for (auto rounds = std::bit_width(remaining_.size() - 1) + 1; rounds > 0 && remaining_.size() > 1; --rounds) {
            const double share = (comparison_.budget - spent_) / static_cast<double>(rounds);
            auto samples = static_cast<std::size_t>(std::max(0.0, share / cost() / remaining_.size()));
            if (samples_ == 0) samples = std::max(samples, least_samples);
            take(samples);
            drop_the_worst();
        }
        return remaining_[0];
    }

private:
    [[nodiscard]] double cost() const { return std::max(1.0, spent_ / rollouts_); }

    void take(std::size_t count) {
        std::vector<std::vector<Rollout>> results(count);
        const auto take_one = [&](std::size_t index) {
            results[index] = comparison_.sample(samples_ + index, remaining_);
        };
        if (comparison_.on_every_core) {
            for_each_in_parallel(count, take_one);
        } else {
            for (std::size_t index = 0; index < count; ++index) take_one(index);
        }
        for (const std::vector<Rollout>& sample : results) {
            for (std::size_t place = 0; place < sample.size(); ++place) {
                values_[remaining_[place]].push_back(sample[place].value);
                spent_ += static_cast<double>(sample[place].work);
                ++rollouts_;
            }
        }
        samples_ += count;
    }

    /// The samples alone: their mean, and the sum of squares about it.
    [[nodiscard]] Lead observed(std::size_t candidate) const {
        const std::vector<double>& own = values_[candidate];
        const std::vector<double>& leaders = values_[remaining_[0]];
        Lead lead{candidate};
        for (std::size_t i = 0; i < samples_; ++i) lead.mean += (own[i] - leaders[i]) / samples_;
        for (std::size_t i = 0; i < samples_; ++i) {
            const double error = own[i] - leaders[i] - lead.mean;
            lead.variance += error * error;
        }
        return lead;
    }

    /// The samples and the priors together, each counted by its precision.
    [[nodiscard]] std::vector<Lead> leads() const {
        std::vector<Lead> all;
        double squares = 0;
        for (const std::size_t candidate : remaining_) squares += all.emplace_back(observed(candidate)).variance;
        const double common = squares / ((remaining_.size() - 1) * (samples_ - 1));
        const double prior_variance = 2 * comparison_.prior_error * comparison_.prior_error;
        if (samples_ >= samples_to_be_equal) {
            std::erase_if(all, [&](const Lead& lead) {
                return lead.candidate != remaining_[0] && lead.mean == 0 && lead.variance == 0;
            });
        }
        for (Lead& lead : std::span(all).subspan(1)) {
            const double noise =
                (lead.variance + (borrowed_samples * common)) / (samples_ - 1 + borrowed_samples) / samples_;
            const double trust = prior_variance / (prior_variance + noise);
            const double prior = comparison_.priors[lead.candidate] - comparison_.priors[remaining_[0]];
            lead = {lead.candidate, (trust * lead.mean) + ((1 - trust) * prior), trust * noise};
        }
        return all;
    }

    /// Puts the best first, and keeps those of the better half that might yet beat it.
    void drop_the_worst() {
        std::vector<Lead> ranked = leads();
        rank_by(ranked, &Lead::mean);
        ranked.resize(std::min(ranked.size(), std::max<std::size_t>(2, (remaining_.size() + 1) / 2)));
        const Lead best = ranked[0];
        remaining_ = {best.candidate};
        for (const Lead& lead : std::span(ranked).subspan(1)) {
            if (best.mean - lead.mean < hopeless * std::sqrt(best.variance + lead.variance))
                remaining_.push_back(lead.candidate);
        }
    }

    const Comparison& comparison_;
    /// The leader first.
    std::vector<std::size_t> remaining_{0};
    /// For each candidate, by sample.
    std::vector<std::vector<double>> values_;
    std::size_t samples_ = 0;
    double spent_ = 0;
    double rollouts_ = 0;
};

}  // namespace

std::size_t best_candidate(const Comparison& comparison) {
    // Two candidates, with the least samples and as many again, at one action each.
    constexpr double least_budget = 4 * least_samples;
    return comparison.priors.size() < 2 || comparison.budget < least_budget ? 0 : Halving(comparison).run();
}

}  // namespace vedette
