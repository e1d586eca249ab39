#include "bots/race.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "bots/ranking.hpp"

#include "core/parallel.hpp"

namespace vedette {
namespace {

/// Fewer say too little of the noise to be worth taking.
constexpr std::size_t least_samples = 3;
/// A candidate this many standard errors behind is given up at once.
constexpr double hopeless = 2.2;
/// The whole field's noise counts as so many samples of each pair's own.
constexpr double borrowed_samples = 2;
/// Candidates that have come to the very same in so many samples are one plan in two orders.
constexpr std::size_t samples_of_twins = 12;

/// By how much a candidate is believed to beat the leader.
struct Lead {
    std::size_t candidate = 0;
    double mean = 0;
    double variance = 0;
};

class Field {
public:
    explicit Field(const Race& race) : race_(race), worths_(race.priors.size()) {}

    std::size_t run() {
        // The favourite's first game shows what one costs, and so how many candidates can be afforded.
        const Attempt first = race_.sample(0, running_)[0];
        spent_ = static_cast<double>(first.work);
        attempts_ = 1;
        const auto affordable = static_cast<std::size_t>(race_.budget / cost() / (2 * least_samples));
        if (affordable < 2) return 0;
        running_.resize(std::min(affordable, race_.priors.size()));
        std::iota(running_.begin(), running_.end(), 0);

        // The last pair gets two rounds, so that a clear leader can stop early.
        for (auto rounds = std::bit_width(running_.size() - 1) + 1; rounds > 0 && running_.size() > 1; --rounds) {
            const double share = (race_.budget - spent_) / static_cast<double>(rounds);
            auto samples = static_cast<std::size_t>(std::max(0.0, share / cost() / running_.size()));
            if (samples_ == 0) samples = std::max(samples, least_samples);
            take(samples);
            cull();
        }
        return running_[0];
    }

private:
    [[nodiscard]] double cost() const { return std::max(1.0, spent_ / attempts_); }

    void take(std::size_t count) {
        std::vector<std::vector<Attempt>> results(count);
        const auto take_one = [&](std::size_t index) { results[index] = race_.sample(samples_ + index, running_); };
        if (race_.on_every_core) {
            for_each_in_parallel(count, take_one);
        } else {
            for (std::size_t index = 0; index < count; ++index) take_one(index);
        }
        for (const std::vector<Attempt>& sample : results) {
            for (std::size_t place = 0; place < sample.size(); ++place) {
                worths_[running_[place]].push_back(sample[place].worth);
                spent_ += static_cast<double>(sample[place].work);
                ++attempts_;
            }
        }
        samples_ += count;
    }

    /// The samples alone: their mean, and the sum of squares about it.
    [[nodiscard]] Lead observed(std::size_t candidate) const {
        const std::vector<double>& own = worths_[candidate];
        const std::vector<double>& leaders = worths_[running_[0]];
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
        for (const std::size_t candidate : running_) squares += all.emplace_back(observed(candidate)).variance;
        const double common = squares / ((running_.size() - 1) * (samples_ - 1));
        const double doubt = 2 * race_.doubt * race_.doubt;
        if (samples_ >= samples_of_twins) {
            std::erase_if(all, [&](const Lead& lead) {
                return lead.candidate != running_[0] && lead.mean == 0 && lead.variance == 0;
            });
        }
        for (Lead& lead : std::span(all).subspan(1)) {
            const double noise =
                (lead.variance + (borrowed_samples * common)) / (samples_ - 1 + borrowed_samples) / samples_;
            const double trust = doubt / (doubt + noise);
            const double prior = race_.priors[lead.candidate] - race_.priors[running_[0]];
            lead = {lead.candidate, (trust * lead.mean) + ((1 - trust) * prior), trust * noise};
        }
        return all;
    }

    /// Puts the best first, and keeps those of the better half that might yet beat it.
    void cull() {
        std::vector<Lead> ranked = leads();
        rank_by(ranked, &Lead::mean);
        ranked.resize(std::min(ranked.size(), std::max<std::size_t>(2, (running_.size() + 1) / 2)));
        const Lead best = ranked[0];
        running_ = {best.candidate};
        for (const Lead& lead : std::span(ranked).subspan(1)) {
            if (best.mean - lead.mean < hopeless * std::sqrt(best.variance + lead.variance))
                running_.push_back(lead.candidate);
        }
    }

    const Race& race_;
    /// The leader first.
    std::vector<std::size_t> running_{0};
    /// For each candidate, by sample.
    std::vector<std::vector<double>> worths_;
    std::size_t samples_ = 0;
    double spent_ = 0;
    double attempts_ = 0;
};

}  // namespace

std::size_t winner_of(const Race& race) {
    return race.priors.size() < 2 ? 0 : Field(race).run();
}

}  // namespace vedette
