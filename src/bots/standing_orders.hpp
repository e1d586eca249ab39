#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string_view>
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

/// The answer that a player's standing orders give, or nothing if he must be asked. An `always` order is obeyed
/// whatever else is raised, in the order raised, and so is the `staff` bot's choice of a verb that was left to it.
/// Otherwise he is asked, unless his orders cover all that is raised. A secret card makes the answer come sooner only
/// when it is played, so the wait tells the enemy nothing.
template <Ruleset Rules, class Verb>
std::optional<typename Rules::Action> answer_by_orders(const Situation<Rules>& situation,
                                                       const std::vector<Raised<Verb>>& raised,
                                                       const StandingOrders& orders, const Bot<Rules>& staff,
                                                       Rng& rng) {
    using Actions = typename Rules::Actions;
    const auto order_on = [&](const Raised<Verb>& each) -> std::string_view {
        const auto found = orders.find(std::string(each.routine.name));
        return found == orders.end() ? "ask" : std::string_view(found->second);
    };
    const auto best_of = [&](const Actions& open) {
        if (open.size() == 1) return open[0];
        const auto choice = staff.choose(situation.among(open), rng);
        return open.contains(choice) ? choice : open[0];
    };
    Actions open = situation.offered;
    for (const Raised<Verb>& each : raised) {
        const auto is_about = [&](const auto& offer) { return offer.verb == each.verb; };
        const std::string_view order = order_on(each);
        if (order == "always" && std::ranges::any_of(open, is_about)) {
            open.erase_if(std::not_fn(is_about));
            return best_of(open);
        }
        if (order == "never" || order == "ask") open.erase_if(is_about);
    }
    if (raised.empty() || open.empty()) return std::nullopt;
    if (std::ranges::count(raised, std::string_view("ask"), order_on) == 0) return best_of(open);
    if (std::ranges::count(raised, std::string_view("staff"), order_on) == 0) return std::nullopt;
    const auto choice = best_of(open);
    const bool left_to_staff = std::ranges::count(raised, std::optional(choice.verb), &Raised<Verb>::verb) > 0;
    return left_to_staff ? std::optional(choice) : std::nullopt;
}

}  // namespace vedette
