#include "server/listings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/words.hpp"
#include "formats/errors.hpp"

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

std::string bot_named(const Scenario& scenario, const std::string& name) {
    const std::vector<std::string> bots = scenario.bots();
    if (const auto bot = std::ranges::find(bots, lower_case(name)); bot != bots.end()) return *bot;
    throw BadName(fmt::format(R"(there is no bot "{}"; there are: {})", name, fmt::join(bots, ", ")));
}

PerSide<std::string> bots_by_side(const Scenario& scenario, const std::map<std::string, std::string>& names) {
    PerSide<std::string> bots;
    for (const auto& [side, name] : names) {
        std::string& bot = bots[scenario.info().side_named(side)];
        if (!bot.empty()) throw BadName(fmt::format("{} is given two bots", side));
        bot = bot_named(scenario, name);
    }
    return bots;
}

}  // namespace vedette
