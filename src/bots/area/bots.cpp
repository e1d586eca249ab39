#include "bots/area/bots.hpp"

#include <memory>

#include "bots/area/recruit.hpp"
#include "bots/area/veteran/doctrine.hpp"
#include "bots/search.hpp"

namespace vedette::area {

std::vector<Bot<Rules>> bots_for(const Scenario& scenario) {
    const auto atlas = std::make_shared<const recruit::Atlas>(scenario);
    std::vector<Bot<Rules>> bots{passive_bot<Rules>({Verb::done, Verb::stand, Verb::wait}),
                                 random_bot<Rules>(),
                                 {"recruit", [atlas](const Situation<Rules>& situation, Rng& /*rng*/) {
                                      return recruit::choose(*atlas, situation);
                                  }}};
    add_searching_bots(bots, scenario, std::make_shared<const veteran::Doctrine>(scenario));
    return bots;
}

}  // namespace vedette::area
