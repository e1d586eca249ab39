#pragma once

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <span>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "bots/lesson.hpp"
#include "core/rng.hpp"
#include "core/ruleset.hpp"

namespace vedette {

/// All that a bot is given. It can learn of the position only what its side knows.
template <Ruleset Rules>
class Situation {
public:
    Situation(const typename Rules::Scenario& battle, const typename Rules::Position& position, Side to_act,
              const typename Rules::Actions& actions, double budget = 1, std::stop_token halt = {})
        : scenario(battle),
          side(to_act),
          offered(actions),
          effort(budget),
          stop(std::move(halt)),
          position_(position) {}

    /// Made afresh on each call.
    [[nodiscard]] typename Rules::Knowledge knowledge() const {
        return Rules::knows(scenario, position_, viewer_for(side));
    }

    /// The same, with fewer choices.
    [[nodiscard]] Situation among(const typename Rules::Actions& actions) const {
        return {scenario, position_, side, actions, effort, stop};
    }

    const typename Rules::Scenario& scenario;
    Side side;
    const typename Rules::Actions& offered;
    /// What a searching bot's budget is multiplied by.
    double effort;
    /// A search throws Stopped soon after this asks it to.
    std::stop_token stop;

private:
    const typename Rules::Position& position_;
};

/// A bot keeps nothing between decisions, so a saved game goes on as it would have, and threads may share it.
template <Ruleset Rules>
struct Bot {
    std::string name;
    std::function<typename Rules::Action(const Situation<Rules>&, Rng&)> choose;

    /// Only bots that search have the rest; see doctrine.hpp. A lesson is empty if its game passes the turn limit.
    std::function<std::string(const Situation<Rules>&, const typename Rules::Action&)> reason;
    std::span<const Weight> weights;
    std::function<Lesson(std::uint64_t seed, int turn_limit)> lesson;
    /// For hints, where the bot's choice takes it for granted that it made the earlier ones too: a better one, or the
    /// same.
    std::function<typename Rules::Action(const Situation<Rules>&, const typename Rules::Action&)> second_look;
};

/// Declines all that it can, by any of these verbs. Where it must choose it takes the first offer.
template <Ruleset Rules, class Verb>
Bot<Rules> passive_bot(std::initializer_list<Verb> refusals) {
    return {"passive", [verbs = std::vector(refusals)](const Situation<Rules>& situation, Rng& /*rng*/) {
                const auto* refusal = std::ranges::find_first_of(situation.offered, verbs, {}, &Rules::Action::verb);
                return refusal == situation.offered.end() ? situation.offered[0] : *refusal;
            }};
}

template <Ruleset Rules>
Bot<Rules> random_bot() {
    return {"random", [](const Situation<Rules>& situation, Rng& rng) {
                return situation.offered[rng.below(situation.offered.size())];
            }};
}

}  // namespace vedette
