#include "bots/area/bots.hpp"

#include <memory>

#include "bots/area/recruit.hpp"

namespace vedette::area {

std::vector<Bot<Rules>> bots_for(const Scenario& scenario) {
    const auto atlas = std::make_shared<const recruit::Atlas>(scenario);
    return {passive_bot<Rules>({Verb::done, Verb::stand, Verb::wait}),
            random_bot<Rules>(),
            {"recruit",
             [atlas](const Situation<Rules>& situation, Rng& /*rng*/) { return recruit::choose(*atlas, situation); }}};
}

}  // namespace vedette::area
