#include "bots/hex/bots.hpp"

#include <algorithm>

#include "bots/hex/recruit.hpp"

namespace vedette::hex {
namespace {

/// Declines all that it can. Where it must choose it takes the first offer, which for flags is to stand.
Action decline(const Situation<Rules>& situation, Rng& /*rng*/) {
    const auto* refusal = std::ranges::find_if(situation.offered, [](Action action) {
        return action.verb == Verb::done || action.verb == Verb::end_turn || action.verb == Verb::stand;
    });
    return refusal == situation.offered.end() ? situation.offered[0] : *refusal;
}

}  // namespace

std::vector<Bot<Rules>> bots_for(const Scenario& /*scenario*/) {
    return {{"passive", decline}, random_bot<Rules>(), {"recruit", recruit::choose}};
}

}  // namespace vedette::hex
