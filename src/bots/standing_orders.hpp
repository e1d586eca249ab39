#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "bots/bot.hpp"
#include "bots/routine.hpp"

namespace vedette {

/// A routine that a decision raises, and the verb that it demands or forbids, if it is about one.
/// Which are raised must not depend on a secret, or the enemy would learn it from having to wait.
template <class Verb>
struct Raised {
    const Routine& routine;
    std::optional<Verb> verb;
};

/// Nothing, unless the orders cover all that is raised. What they leave open, `staff` decides.
template <Ruleset Rules, class Verb>
std::optional<typename Rules::Action> answer_by_orders(const Situation<Rules>& situation,
                                                       const std::vector<Raised<Verb>>& raised,
                                                       const StandingOrders& orders, const Bot<Rules>& staff,
                                                       Rng& rng) {
    const auto covered = [&](const Raised<Verb>& each) { return orders.contains(std::string(each.routine.name)); };
    if (raised.empty() || !std::ranges::all_of(raised, covered)) return std::nullopt;
    typename Rules::Actions open = situation.offered;
    for (const auto& [routine, verb] : raised) {
        const std::string& order = orders.at(std::string(routine.name));
        const auto* offer = std::ranges::find(open, verb, [](const auto& each) { return std::optional(each.verb); });
        if (order == "always" && offer != open.end()) return *offer;
        if (order == "never") open.erase_if([banned = verb](const auto& each) { return each.verb == banned; });
    }
    if (open.size() == 1) return open[0];
    const auto choice = staff.choose(situation.among(open), rng);
    return open.contains(choice) ? choice : open[0];
}

}  // namespace vedette
