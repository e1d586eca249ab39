#include "bots/table/bots.hpp"

#include "bots/search.hpp"
#include "bots/table/recruit.hpp"
#include "bots/table/veteran/doctrine.hpp"

namespace vedette::table {
namespace {

/// The same bot, for the real game. It is shown only its side's knowledge, which knowing again does not change.
Bot<Rules> awake(const Bot<veteran::Daydream>& bot) {
    return {.name = bot.name,
            .choose =
                [choose = bot.choose](const Situation<Rules>& real, Rng& rng) {
                    return choose({real.scenario, real.knowledge().position, real.side, real.offered, real.effort},
                                  rng);
                },
            .reason =
                [reason = bot.reason](const Situation<Rules>& real, const Action& action) {
                    return reason({real.scenario, real.knowledge().position, real.side, real.offered}, action);
                },
            .weights = bot.weights,
            .lesson = bot.lesson};
}

}  // namespace

std::vector<Bot<Rules>> bots_for(const Scenario& scenario) {
    std::vector<Bot<Rules>> bots{
        passive_bot<Rules>({Verb::done, Verb::stand}), random_bot<Rules>(), {"recruit", recruit::choose}};
    std::vector<Bot<veteran::Daydream>> dreamers;
    add_searching_bots(dreamers, scenario, std::make_shared<const veteran::TableDoctrine>(scenario));
    for (const auto& dreamer : dreamers) bots.push_back(awake(dreamer));
    return bots;
}

}  // namespace vedette::table
