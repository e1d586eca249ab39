#include "bots/hex/bots.hpp"
#include "bots/hex/script.hpp"
#include "bots/hex/veteran/parts.hpp"

#include "bots/ladder.hpp"

namespace vedette::hex {
namespace {

bool is_between_turns(const Position& position) {
    return std::holds_alternative<PlayCard>(position.pending.back());
}

std::uint64_t dice_key(const Position& position, Action action) {
    const auto name = [](auto kind, UnitId unit) {
        return (static_cast<std::uint64_t>(kind) << 8U) + static_cast<std::uint64_t>(unit);
    };
    // A unit's attack has the same dice whether it fires or closes, and whatever the defender answers.
    switch (action.verb) {
        case Verb::fire:
        case Verb::melee:
            if (action.from != Hex::off && std::holds_alternative<FightBattles>(position.pending.back()))
                return name(Verb::melee, position.unit_in[action.from]);
            return name(Verb::advance, position.melee.attacker);
        case Verb::end_turn:
        case Verb::demolish: return name(Verb::end_turn, UnitId::none);
        default: break;
    }
    const Pending& decision = position.pending.back();
    if (std::holds_alternative<React>(decision) || std::holds_alternative<AddGuns>(decision))
        return name(position.melee.bonus ? Verb::advance : Verb::melee, position.melee.attacker);
    return name(action.verb, position.turn.step == Step::battles ? position.melee.attacker : UnitId::none);
}

}  // namespace

std::vector<Bot<Rules>> bots_for(const Scenario& scenario, std::span<const Weight> weights) {
    const Evaluator<Rules> evaluator{
        .priors = veteran::shortlist_for,
        .features = [&](const Position& position) { return veteran::features_of(scenario, position); },
        .model = {weights, veteran::feature_names()},
        .win_bonus = veteran::win_bonus,
        .cap = [&](const Position& position,
                   double forecast) { return veteran::capped({scenario, position}, forecast); }};
    return ladder_of<Rules>({.refusals = {Verb::done, Verb::end_turn, Verb::stand},
                             .recruit = [](const auto& situation, Rng& /*rng*/) { return recruit::choose(situation); },
                             .search = {scenario, evaluator, {recruit::choose, is_between_turns, dice_key}},
                             .marshal_effort = 30,
                             .reason = veteran::reason_for});
}

}  // namespace vedette::hex
