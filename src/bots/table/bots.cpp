#include "bots/table/bots.hpp"

#include "bots/ladder.hpp"
#include "bots/table/script.hpp"
#include "bots/table/veteran/parts.hpp"

namespace vedette::table {
namespace {

Action recruits_choice(const Situation<Rules>& situation, Rng& /*rng*/) {
    return script::next_action(situation, {.skilled = false});
}

Action rollout_script(const Situation<Rules>& situation) {
    return script::next_action(situation, {.skilled = veteran::can_afford_skill(situation.scenario), .assumes = true});
}

/// Before its first choice, the bot draws the number by which its set-up and its plan vary from game to game.
void give_a_whim(Bot<Rules>& bot) {
    bot.choose = [choose = bot.choose](const Situation<Rules>& situation, Rng& rng) {
        if (situation.memory()[script::slot::whim] == 0)
            situation.remember(Memo{script::slot::whim, static_cast<std::uint8_t>(1 + rng.below(255))});
        return choose(situation, rng);
    };
}

bool is_between_turns(const Position& position) {
    return std::holds_alternative<ChooseInitiative>(position.pending.back());
}

/// The rules say what a unit's rolls are for, so this keys only the lesser rolls.
std::uint64_t dice_key(const Position& position, const Action& /*action*/) {
    return position.pending.size();
}

/// A hint leaves it to the player whether he is asked about reactions, and looks for divisions and units that he
/// skipped.
Action second_look(const Situation<Rules>& situation, const Action& choice) {
    if (choice.verb == Verb::ask) return situation.offered[0];
    if (choice.verb != Verb::done) return choice;
    // Where `done` was the search's choice among offers, as in following up, it stands.
    const Pending decision = situation.knowledge().position.pending.back();
    if (!std::holds_alternative<Plot>(decision) && !std::holds_alternative<ChooseFire>(decision)) return choice;
    return script::next_action(situation, {.in_sequence = false});
}

}  // namespace

std::vector<Bot<Rules>> bots_for(const Scenario& scenario, const Weights& weights) {
    const Evaluator<Rules> evaluator{
        .priors = veteran::shortlist_for,
        .features = [&](const Position& position) { return veteran::features_of({scenario, position}); },
        .model = {weights.of_features, veteran::feature_names()},
        .win_bonus = 2};
    const RolloutPolicy<Rules> policy{rollout_script, is_between_turns, dice_key, Rules::apply_without_suggestions};
    std::vector<Bot<Rules>> bots =
        ladder_of<Rules>({.refusals = {Verb::done, Verb::stand},
                          .recruit = recruits_choice,
                          .search = {scenario, evaluator, policy, {.budget = 1.1e6, .horizon = 2, .effort = 0.2}},
                          .marshal_effort = 20,
                          .reason = veteran::reason_for,
                          .second_look = second_look});
    for (Bot<Rules>& bot : bots) {
        if (bot.name == "recruit" || bot.reason) give_a_whim(bot);
    }
    return bots;
}

}  // namespace vedette::table
