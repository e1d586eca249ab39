#include "bots/hex/bots.hpp"
#include "bots/hex/script.hpp"
#include "bots/hex/veteran/parts.hpp"

#include "bots/ladder.hpp"

namespace vedette::hex {
namespace {

bool is_between_turns(const Position& position) {
    return std::holds_alternative<PlayCard>(position.pending.back());
}

bool has_moved(const Position& position) {
    return position.turn.step == Step::battles;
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

std::vector<Bot<Rules>> bots_for(const Scenario& scenario, const Weights& weights) {
    const auto judge = std::make_shared<const veteran::Judge>(
        veteran::Judge{weights.network, {weights.of_features, veteran::Forecast::feature_names()}});
    const auto forecast = [&](Position position) {
        return veteran::Forecaster(scenario, weights.network)(position, Viewer::umpire);
    };
    const Evaluator<Rules> evaluator{
        .priors = [judge](const Situation<Rules>& situation) { return veteran::shortlist_for(situation, *judge); },
        .features =
            [forecast](const Position& position) {
                const auto features = forecast(position).features();
                return std::vector<double>(features.begin(), features.end());
            },
        .model = judge->model,
        .win_bonus = veteran::win_bonus,
        .chance = [forecast](const Position& position) { return forecast(position).chance; }};
    const RolloutPolicy<Rules> policy{veteran::rollout_choice, is_between_turns, dice_key, Rules::apply, has_moved};
    const ReviewPolicy<Rules> review{
        .budget = 2e6,
        .horizon = 3,
        .plans = [judge](const Situation<Rules>& situation,
                         Action played) { return veteran::rival_plans(situation, *judge, played); },
        .objection = veteran::objection_to};
    const auto reason = [judge](const Situation<Rules>& situation, Action action) {
        return veteran::reason_for(situation, *judge, action);
    };
    return ladder_of<Rules>({.refusals = {Verb::done, Verb::end_turn, Verb::stand},
                             .recruit = [](const auto& situation, Rng& /*rng*/) { return recruit::choose(situation); },
                             .search = {scenario, evaluator, policy, review},
                             .marshal_effort = 8,
                             .reason = reason});
}

}  // namespace vedette::hex
