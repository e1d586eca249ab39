#include "bots/table/bots.hpp"

namespace vedette::table {

std::vector<Bot<Rules>> bots_for(const Scenario& /*scenario*/) {
    return {passive_bot<Rules>({Verb::done, Verb::stand}), random_bot<Rules>()};
}

}  // namespace vedette::table
