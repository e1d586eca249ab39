#include "bots/hex/bots.hpp"

#include "bots/hex/recruit.hpp"

namespace vedette::hex {

std::vector<Bot<Rules>> bots_for(const Scenario& /*scenario*/) {
    return {passive_bot<Rules>({Verb::done, Verb::end_turn, Verb::stand}),
            random_bot<Rules>(),
            {"recruit", recruit::choose}};
}

}  // namespace vedette::hex
