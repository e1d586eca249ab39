#pragma once

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <string>
#include <vector>

#include "core/rng.hpp"
#include "core/ruleset.hpp"

namespace vedette {

/// All that a bot is given. It can learn of the position only what its side knows.
template <Ruleset Rules>
class Situation {
public:
    Situation(const typename Rules::Scenario& battle, const typename Rules::Position& position, Side to_act,
              const typename Rules::Actions& actions)
        : scenario(battle), side(to_act), offered(actions), position_(position) {}

    /// Made afresh on each call.
    [[nodiscard]] typename Rules::Knowledge knowledge() const {
        return Rules::knows(scenario, position_, viewer_for(side));
    }

    const typename Rules::Scenario& scenario;
    Side side;
    const typename Rules::Actions& offered;

private:
    const typename Rules::Position& position_;
};

/// A bot keeps nothing between decisions, so a saved game goes on as it would have, and threads may share it.
template <Ruleset Rules>
struct Bot {
    std::string name;
    std::function<typename Rules::Action(const Situation<Rules>&, Rng&)> choose;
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
