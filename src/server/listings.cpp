#include "server/listings.hpp"

#include <nlohmann/json.hpp>

namespace vedette {

Json rules_json(const std::vector<RuleLine>& lines) {
    Json all = Json::array();
    for (const RuleLine& line : lines) {
        all.push_back({{"id", line.id},
                       {"ruleset", line.ruleset},
                       {"origin", line.origin},
                       {"chapter", line.chapter},
                       {"title", line.title},
                       {"text", line.text}});
    }
    return all;
}

}  // namespace vedette
