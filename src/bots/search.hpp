#pragma once

#include <array>
#include <optional>
#include <vector>

#include "bots/evaluator.hpp"
#include "bots/halving.hpp"
#include "core/stopped.hpp"

/// The search that all rulesets share. In a rollout, one candidate action is followed by the script, for both sides, to
/// a quiet position that the evaluator values. That is repeated under many guesses at the enemy's secrets and many
/// dice.
namespace vedette {

/// How a ruleset's rollouts are played.
template <Ruleset Rules>
struct RolloutPolicy {
    using Position = typename Rules::Position;

    std::function<typename Rules::Action(const Situation<Rules>&)> script;
    /// Whether a position can be valued, as it can between turns or activations.
    std::function<bool(const Position&)> is_quiet;
    /// Names what an action rolls for, such as its attacker. In one sample and between the same two quiet positions,
    /// one key always gets the same dice, so that luck cancels when candidates are compared.
    std::function<std::uint64_t(const Position&, const typename Rules::Action&)> dice_key;
    decltype(&Rules::apply) apply = Rules::apply;
    /// Optionally, where a rollout may end short of its last quiet position, if that is not its first: the evaluator
    /// can tell what the dice will bring with less noise than rolling them would.
    bool (*is_foreseeable)(const Position&) = nullptr;
};

/// How a ruleset's finished games are reviewed: see analyst.hpp.
template <Ruleset Rules>
struct ReviewPolicy {
    using Action = typename Rules::Action;

    /// The actions that may be simulated for one game.
    double budget = 0;
    /// The quiet positions that a decision is played out to.
    int horizon = 1;
    /// The search's effort in looking for something better.
    double effort = 1;
    /// Optionally, where an action is a step of a longer plan: the best plan, and the best that begins as was played.
    std::function<std::optional<std::array<Candidate<Action>, 2>>(const Situation<Rules>&, const Action& played)> plans;
    /// Optionally, what is wrong with the second of two candidates, in a sentence. It may be blank.
    std::function<std::string(const Situation<Rules>&, const Candidate<Action>&, const Candidate<Action>&)> objection;
};

/// The scenario must outlive it.
template <Ruleset Rules>
struct Search {
    using Position = typename Rules::Position;
    using Action = typename Rules::Action;

    const typename Rules::Scenario& scenario;
    Evaluator<Rules> evaluator;
    RolloutPolicy<Rules> policy;
    ReviewPolicy<Rules> review;

    /// What every candidate is tried under.
    struct Sample {
        std::uint64_t seed_for_keys;
        Position guess;
        std::uint64_t seed_for_purposes;
    };

    /// `on_every_core` changes the time taken, never the answer.
    Action choose(const Situation<Rules>& situation, Rng& rng, bool on_every_core) const {
        const Candidate<Action> best = best_of(situation, evaluator.priors(situation), rng, on_every_core);
        situation.remember(best.memos);
        return best.action;
    }

    Candidate<Action> best_of(const Situation<Rules>& situation, const Shortlist<Action>& shortlist, Rng& rng,
                              bool on_every_core) const {
        if (shortlist.candidates.size() == 1) return shortlist.candidates[0];
        const std::uint64_t seed = rng.next();
        const typename Rules::Knowledge known = situation.knowledge();
        const auto value = [&](const Position& position) { return evaluator.value(scenario, position); };
        Comparison comparison{
            .prior_error = shortlist.prior_error, .budget = shortlist.budget, .on_every_core = on_every_core};
        for (const Candidate<Action>& candidate : shortlist.candidates) comparison.priors.push_back(candidate.prior);
        comparison.sample = [&](std::uint64_t number, std::span<const std::size_t> candidates) {
            const Sample sample = sample_of(known, seed + number);
            std::vector<Rollout> rollouts;
            for (const std::size_t candidate : candidates)
                rollouts.push_back(roll_out(situation, shortlist, shortlist.candidates[candidate], sample, value));
            return rollouts;
        };
        return shortlist.candidates[best_candidate(comparison)];
    }

    [[nodiscard]] Sample sample_of(const typename Rules::Knowledge& known, std::uint64_t seed) const {
        Rng luck(Rng(seed).next());
        return {luck.next(), Rules::guess(scenario, known, luck), luck.next() | 1U};
    }

    /// Plays on the guess, with a copy of the side's memory and a blank one for the enemy. `value` is to the first
    /// side.
    [[nodiscard]] Rollout roll_out(const Situation<Rules>& situation, const Shortlist<Action>& shortlist,
                                   const Candidate<Action>& candidate, const Sample& sample,
                                   const std::function<double(const Position&)>& value) const {
        Position position = sample.guess;
        Action action = candidate.action;
        PerSide<Memory> memories;
        memories[situation.side] = with_memos(situation.memory(), candidate.memos);
        typename Rules::Actions offered;
        std::uint64_t actions = 0;
        std::optional<double> early;
        for (int quiet = 0;;) {
            throw_if_stopped(situation.stop);
            const std::uint64_t key = Rng(sample.seed_for_keys + quiet).next() + policy.dice_key(position, action);
            Chance chance = Chance::for_rollout(sample.seed_for_purposes, Rng(key).next());
            policy.apply(scenario, position, action, chance, nullptr, offered);
            ++actions;
            const auto side = Rules::to_act(scenario, position);
            if (!side) break;
            if (policy.is_foreseeable != nullptr && quiet > 0 && quiet + 1 == shortlist.horizon &&
                policy.is_foreseeable(position))
                break;
            if (policy.is_quiet(position)) {
                if (++quiet == shortlist.horizon) break;
                if (quiet == 1 && shortlist.early_share > 0) early = value(position);
            }
            action = policy.script({scenario, position, *side, offered, 1, {}, &memories[*side]});
        }
        double last = value(position);
        if (early) last += shortlist.early_share * (*early - last);
        return {situation.side == Side::first ? last : -last, actions};
    }

    /// A game of the script against itself, or an empty one if it passes the turn limit. Now and then the script takes
    /// another candidate, so that the weights are also fitted to positions that only the search would reach.
    [[nodiscard]] TrainingGame training_game(std::uint64_t seed, int turn_limit) const {
        constexpr int strays_once_in = 12;
        Rng rng(seed);
        Chance chance(Key::from_seed(seed));
        typename Rules::Actions offered;
        Position position = Rules::start(scenario, chance, nullptr, offered);
        TrainingGame game;
        PerSide<Memory> memories;
        while (const auto side = Rules::to_act(scenario, position)) {
            if (Rules::turn(position) > turn_limit) return {};
            if (policy.is_quiet(position))
                game.positions.push_back(evaluator.model.in_use(evaluator.features(position)));
            const Situation<Rules> situation(scenario, position, *side, offered, 1, {}, &memories[*side]);
            const Action action = rng.below(strays_once_in) == 0 ? stray(situation, rng) : policy.script(situation);
            policy.apply(scenario, position, action, chance, nullptr, offered);
        }
        game.value = evaluator.value(scenario, position);
        return game;
    }

private:
    /// One of the first three candidates.
    Action stray(const Situation<Rules>& situation, Rng& rng) const {
        const auto candidates = evaluator.priors(situation).candidates;
        const Candidate<Action>& taken = candidates[rng.below(std::min<std::size_t>(candidates.size(), 3))];
        situation.remember(taken.memos);
        return taken.action;
    }
};

}  // namespace vedette
