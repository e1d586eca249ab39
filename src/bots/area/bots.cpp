#include "bots/area/bots.hpp"
#include "bots/area/script.hpp"
#include "bots/area/veteran/parts.hpp"

#include <memory>

#include "bots/area/veteran/weights.hpp"
#include "bots/ladder.hpp"

namespace vedette::area {
namespace {

using recruit::MapCache;

/// The veteran's weights change on the last turns, and each set has its own cache.
class VeteranCaches {
public:
    explicit VeteranCaches(const Scenario& scenario) : turns_(scenario.turns) {
        for (const float share : veteran::worth_by_turns_left)
            caches_.emplace_back(scenario, veteran::script_weights(share));
    }

    [[nodiscard]] const MapCache& at(const Position& position) const {
        return caches_[std::clamp<int>(turns_ - position.turn.number, 0, veteran::worth_by_turns_left.size() - 1)];
    }

    /// Calls `use` with the context of that decision.
    template <class Use>
    [[nodiscard]] auto with_context(const Situation<Rules>& situation, Use use) const {
        Knowledge known = situation.knowledge();
        return recruit::with_context(situation, known, at(known.position), use);
    }

private:
    int turns_;
    std::vector<MapCache> caches_;
};

bool is_between_activations(const Position& position) {
    return position.force.pieces.empty() && position.turn.phase != Phase::set_up;
}

/// A fight is keyed by its area and its stage. Every action that only ends an activation has the same key, so that
/// each candidate meets the same rolls for what is activated next.
std::uint64_t dice_key(const Position& position, Action action) {
    const Pending& top = position.pending.back();
    if (std::holds_alternative<ChooseForce>(top)) return 1;
    if (std::holds_alternative<Prepare>(top) && action.verb != Verb::charge) return 2;
    if (std::holds_alternative<StandOrRetreat>(top) || std::holds_alternative<Pursue>(top))
        return (4 * static_cast<std::uint64_t>(position.combat.target)) + 1;
    if (action.verb == Verb::assault || action.verb == Verb::charge) return 4 * static_cast<std::uint64_t>(action.to);
    const bool before_the_roll = std::holds_alternative<Commit>(top) || std::holds_alternative<LendLeader>(top) ||
                                 std::holds_alternative<Withdraw>(top) || std::holds_alternative<MeetCharge>(top);
    return before_the_roll ? 4 * static_cast<std::uint64_t>(position.combat.target) : 0;
}

/// An army begins with a scheme drawn by lot, so that no two games need be alike.
template <class Choose>
Choose with_a_scheme(Choose choose) {
    return [choose = std::move(choose)](const Situation<Rules>& situation, Rng& rng) {
        if (!recruit::has_scheme(situation.memory()))
            situation.remember(recruit::adopting({static_cast<int>(rng.below(recruit::Scheme::count))}));
        return choose(situation, rng);
    };
}

}  // namespace

std::vector<Bot<Rules>> bots_for(const Scenario& scenario, const Weights& weights) {
    const auto recruit = [cache = std::make_shared<const MapCache>(scenario)](const auto& situation, Rng& /*rng*/) {
        if (situation.offered.size() == 1) return situation.offered[0];
        Knowledge known = situation.knowledge();
        return recruit::with_context(situation, known, *cache,
                                     [&](auto& context) { return recruit::choose(context, situation.offered); });
    };
    const auto caches = std::make_shared<const VeteranCaches>(scenario);
    const auto script = [caches](const Situation<Rules>& situation) {
        if (situation.offered.size() == 1) return situation.offered[0];
        return caches->with_context(situation,
                                    [&](auto& context) { return recruit::choose(context, situation.offered); });
    };
    const auto priors = [caches](const Situation<Rules>& situation) {
        return caches->with_context(situation, [&](auto& context) {
            return recruit::has_scheme(situation.memory()) && veteran::is_time_to_review(context)
                       ? veteran::schemes_for(context, situation.offered, situation.effort)
                       : veteran::shortlist_for(context, situation.offered, situation.effort);
        });
    };
    const auto features = [caches, &scenario](const Position& position) {
        return veteran::features_of({scenario, position}, caches->at(position));
    };
    const auto reason = [caches](const Situation<Rules>& situation, const Action& action) {
        return caches->with_context(situation, [&](auto& context) { return veteran::reason_for(context, action); });
    };
    const Evaluator<Rules> evaluator{priors, features, {weights.of_features, veteran::feature_names()}};
    auto bots = ladder_of<Rules>({.refusals = {Verb::done, Verb::stand, Verb::wait},
                                  .recruit = recruit,
                                  .search = {scenario,
                                             evaluator,
                                             {script, is_between_activations, dice_key},
                                             {.budget = 1.6e6, .horizon = 3, .effort = 0.2}},
                                  .marshal_effort = 20,
                                  .reason = reason});
    for (Bot<Rules>& bot : bots) {
        if (bot.name != "passive" && bot.name != "random") bot.choose = with_a_scheme(std::move(bot.choose));
    }
    return bots;
}

}  // namespace vedette::area
