#include "bots/hex/bots.hpp"

#include "bots/hex/recruit.hpp"
#include "bots/hex/veteran/doctrine.hpp"
#include "bots/search.hpp"

namespace vedette::hex {

std::vector<Bot<Rules>> bots_for(const Scenario& scenario) {
    std::vector<Bot<Rules>> bots{passive_bot<Rules>({Verb::done, Verb::end_turn, Verb::stand}),
                                 random_bot<Rules>(),
                                 {"recruit", recruit::choose}};
    add_searching_bots(bots, scenario, std::make_shared<const veteran::Doctrine>(scenario));
    return bots;
}

}  // namespace vedette::hex
