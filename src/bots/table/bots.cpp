#include "bots/table/bots.hpp"

#include "bots/table/recruit.hpp"

namespace vedette::table {

std::vector<Bot<Rules>> bots_for(const Scenario& /*scenario*/) {
    return {passive_bot<Rules>({Verb::done, Verb::stand}), random_bot<Rules>(), {"recruit", recruit::choose}};
}

}  // namespace vedette::table
