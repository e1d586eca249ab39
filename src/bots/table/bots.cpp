#include "bots/table/bots.hpp"

#include "bots/search.hpp"
#include "bots/table/recruit.hpp"
#include "bots/table/veteran/doctrine.hpp"
#include "bots/table/veteran/script.hpp"

namespace vedette::table {
namespace {

/// Whether to be asked about reactions is the player's own affair, and he may have passed over divisions and units.
Action second_look(const Situation<Rules>& situation, const Action& choice) {
    if (choice.verb == Verb::ask) return situation.offered[0];
    if (choice.verb != Verb::done) return choice;
    Knowledge known = situation.knowledge();
    // Where `done` was the search's choice among offers, as in following up, it stands.
    const Pending& decision = known.position.pending.back();
    if (!std::holds_alternative<Plot>(decision) && !std::holds_alternative<ChooseFire>(decision)) return choice;
    return veteran::follow_script(situation.scenario, known.position, situation.side, situation.offered,
                                  veteran::Sweep::all);
}

/// The same bot, for the real game. It is shown only its side's knowledge, which knowing again does not change.
Bot<Rules> awake(const Bot<veteran::Daydream>& bot) {
    return {.name = bot.name,
            .choose =
                [choose = bot.choose](const Situation<Rules>& real, Rng& rng) {
                    return choose(
                        {real.scenario, real.knowledge().position, real.side, real.offered, real.effort, real.stop},
                        rng);
                },
            .reason =
                [reason = bot.reason](const Situation<Rules>& real, const Action& action) {
                    return reason({real.scenario, real.knowledge().position, real.side, real.offered}, action);
                },
            .weights = bot.weights,
            .lesson = bot.lesson,
            .second_look = second_look};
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
