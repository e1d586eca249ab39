#include "bots/area/bots.hpp"

namespace vedette::area {

std::vector<Bot<Rules>> bots_for(const Scenario& /*scenario*/) {
    return {passive_bot<Rules>({Verb::done, Verb::stand, Verb::wait}), random_bot<Rules>()};
}

}  // namespace vedette::area
