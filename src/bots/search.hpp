#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "bots/doctrine.hpp"
#include "bots/race.hpp"
#include "core/stopped.hpp"

/// The search that all rulesets share. Each candidate action is followed by the script, for both sides, to a quiet
/// position that is then scored; that is done under many guesses at the enemy's secrets and many imagined dice. Made
/// afresh at every decision, it climbs from the script's plan for the turn one step at a time, and after each roll.
namespace vedette {

template <Doctrine D>
class Search {
    using Rules = typename D::Rules;
    using Position = typename Rules::Position;
    using Action = typename Rules::Action;

public:
    /// `on_every_core` changes the time taken, never the answer.
    static Action choose(const D& doctrine, const Situation<Rules>& situation, Rng& rng, bool on_every_core) {
        const Question<Action> question = doctrine.question(situation);
        if (question.candidates.size() == 1) return question.candidates[0].action;
        const Search search(doctrine, situation, question, rng.next());
        Race race{.doubt = question.doubt, .budget = question.work, .on_every_core = on_every_core};
        for (const Candidate<Action>& candidate : question.candidates) race.priors.push_back(candidate.prior);
        race.sample = [&](std::uint64_t sample, std::span<const std::size_t> candidates) {
            return search.sample(sample, candidates);
        };
        return question.candidates[winner_of(race)].action;
    }

private:
    Search(const D& doctrine, const Situation<Rules>& situation, const Question<Action>& question, std::uint64_t seed)
        : doctrine_(doctrine),
          scenario_(situation.scenario),
          side_(situation.side),
          known_(situation.knowledge()),
          question_(question),
          seed_(seed),
          stop_(situation.stop) {}

    [[nodiscard]] std::vector<Attempt> sample(std::uint64_t number, std::span<const std::size_t> candidates) const {
        Rng rng(Rng(seed_ + number).next());
        const std::uint64_t luck = rng.next();
        const Position guess = Rules::guess(scenario_, known_, rng);
        const std::uint64_t dice = rng.next() | 1U;
        std::vector<Attempt> attempts;
        for (const std::size_t candidate : candidates) {
            attempts.push_back(imagine(guess, question_.candidates[candidate].action, luck, dice));
        }
        return attempts;
    }

    [[nodiscard]] Attempt imagine(Position position, Action action, std::uint64_t luck, std::uint64_t dice) const {
        typename Rules::Actions offered;
        Attempt attempt;
        std::optional<double> first;
        for (int rests = 0;;) {
            throw_if_stopped(stop_);
            // Far apart in the streams of a key that no game uses.
            const std::uint64_t place = Rng(Rng(luck + rests).next() + doctrine_.occasion(position, action)).next();
            Chance chance = Chance::for_rollout(dice, place);
            Rules::apply(scenario_, position, action, chance, nullptr, offered);
            ++attempt.work;
            const auto side = Rules::to_act(scenario_, position);
            if (!side) break;
            if (doctrine_.at_rest(position)) {
                if (++rests == question_.rests) break;
                if (rests == 1 && question_.first_look > 0) first = evaluate(doctrine_, scenario_, position);
            }
            action = doctrine_.script({scenario_, position, *side, offered});
        }
        double worth = evaluate(doctrine_, scenario_, position);
        if (first) worth += question_.first_look * (*first - worth);
        attempt.worth = side_ == Side::first ? worth : -worth;
        return attempt;
    }

    const D& doctrine_;
    const typename Rules::Scenario& scenario_;
    Side side_;
    /// All that the search has of the true position.
    typename Rules::Knowledge known_;
    const Question<Action>& question_;
    std::uint64_t seed_;
    std::stop_token stop_;
};

/// A game of the script against itself. Now and then it takes another candidate, so that the evaluation also learns
/// of positions that only the search would reach.
template <Doctrine D>
Lesson lesson_of(const D& doctrine, const typename D::Rules::Scenario& scenario, std::uint64_t seed, int turn_limit) {
    using Rules = typename D::Rules;
    constexpr int strays_once_in = 12;
    Rng rng(seed);
    Chance chance(Key::from_seed(seed));
    typename Rules::Actions offered;
    auto position = Rules::start(scenario, chance, nullptr, offered);
    Lesson lesson;
    while (const auto side = Rules::to_act(scenario, position)) {
        if (Rules::turn(position) > turn_limit) return {};
        if (doctrine.at_rest(position)) {
            const auto features = doctrine.features(position);
            lesson.positions.emplace_back(features.begin(), features.end());
        }
        const Situation<Rules> situation(scenario, position, *side, offered);
        auto action = doctrine.script(situation);
        if (rng.below(strays_once_in) == 0) {
            const auto candidates = doctrine.question(situation).candidates;
            action = candidates[rng.below(std::min<std::size_t>(candidates.size(), 3))].action;
        }
        Rules::apply(scenario, position, action, chance, nullptr, offered);
    }
    lesson.worth = evaluate(doctrine, scenario, position);
    return lesson;
}

/// Adds the veteran, who thinks on one thread, and the marshal, who thinks longer and on every core.
template <Doctrine D, class Rules = typename D::Rules>
void add_searching_bots(std::vector<Bot<Rules>>& bots, const typename Rules::Scenario& scenario,
                        const std::shared_ptr<const D>& doctrine) {
    const auto add = [&](const char* name, double effort, bool on_every_core) {
        bots.push_back(
            {.name = name,
             .choose =
                 [=](Situation<Rules> situation, Rng& rng) {
                     situation.effort *= effort;
                     return Search<D>::choose(*doctrine, situation, rng, on_every_core);
                 },
             .reason = [=](const Situation<Rules>& situation,
                           const typename Rules::Action& action) { return doctrine->reason(situation, action); },
             .weights = D::weights,
             .lesson = [doctrine, &scenario](
                           std::uint64_t seed,
                           int turn_limit) { return lesson_of(*doctrine, scenario, seed, turn_limit); }});
    };
    add("veteran", 1, false);
    add("marshal", D::marshal_effort, true);
}

}  // namespace vedette
