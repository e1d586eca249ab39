#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "bots/search.hpp"

namespace vedette {

/// What a ruleset supplies to make the five bots.
template <Ruleset Rules>
struct BotParts {
    /// The verbs by which `passive` declines. Where it must choose it takes the first offer.
    std::vector<decltype(Rules::Action::verb)> refusals;
    decltype(Bot<Rules>::choose) recruit;
    Search<Rules> search;
    /// The marshal's budget, as a multiple of the veteran's.
    double marshal_effort = 1;
    decltype(Bot<Rules>::reason) reason;
    decltype(Bot<Rules>::second_look) second_look;
};

/// Weakest first.
template <Ruleset Rules>
std::vector<Bot<Rules>> ladder_of(const BotParts<Rules>& parts) {
    const auto passive = [verbs = parts.refusals](const Situation<Rules>& situation, Rng& /*rng*/) {
        const auto* refusal = std::ranges::find_first_of(situation.offered, verbs, {}, &Rules::Action::verb);
        return refusal == situation.offered.end() ? situation.offered[0] : *refusal;
    };
    const auto random = [](const Situation<Rules>& situation, Rng& rng) {
        return situation.offered[rng.below(situation.offered.size())];
    };
    const auto search = std::make_shared<const Search<Rules>>(parts.search);
    const auto searching = [&](const char* name, double effort, bool on_every_core) -> Bot<Rules> {
        const auto choose = [=](Situation<Rules> situation, Rng& rng) {
            situation.effort *= effort;
            return search->choose(situation, rng, on_every_core);
        };
        return {name, choose, parts.reason, parts.second_look, search};
    };
    return {{"passive", passive},
            {"random", random},
            {"recruit", parts.recruit},
            searching("veteran", 1, false),
            searching("marshal", parts.marshal_effort, true)};
}

}  // namespace vedette
