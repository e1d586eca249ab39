#pragma once

#include <functional>
#include <vector>

#include "bots/bot.hpp"
#include "bots/candidate.hpp"

namespace vedette {

/// The candidates for one decision, with their priors, and how to search among them.
template <class Action>
struct Shortlist {
    /// The script's own choice first, and then the most promising: a small budget drops the last ones untried.
    /// With only one there is no search.
    std::vector<Candidate<Action>> candidates;
    /// The actions that may be simulated. It is in proportion to the situation's effort.
    double budget = 0;
    /// A rollout ends at this many quiet positions.
    int horizon = 1;
    /// The share of its value that is taken at the first of them, where it is less true but less noisy.
    double early_share = 0;
    /// How far a prior is likely to be out. The smaller, the more evidence it takes to overrule the script.
    double prior_error = 1;
};

/// Gives priors for a decision, and a value for a position. It is made once for a scenario, and threads share it.
template <Ruleset Rules>
struct Evaluator {
    using Position = typename Rules::Position;

    std::function<Shortlist<typename Rules::Action>(const Situation<Rules>&)> priors;
    /// Of a quiet position, one for each of the model's names.
    std::function<std::vector<double>(const Position&)> features;
    LinearModel model;
    /// What a win is worth on top of its margin.
    double win_bonus = 1;
    /// The first side's chance of winning from a quiet position, if it has learnt that for battles in general.
    std::function<double(const Position&)> chance;

    /// To the first side: the final margin with the bonus if the game is over, and otherwise a forecast of that.
    [[nodiscard]] double value(const typename Rules::Scenario& scenario, const Position& position) const {
        if (const auto result = Rules::result(scenario, position)) {
            if (!result->winner) return result->margin;
            return result->margin + (result->winner == Side::first ? win_bonus : -win_bonus);
        }
        return model.sum(features(position));
    }
};

}  // namespace vedette
