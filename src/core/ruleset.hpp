#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <type_traits>

#include "core/chance.hpp"
#include "core/events.hpp"
#include "core/result.hpp"
#include "core/rng.hpp"
#include "core/rule.hpp"
#include "core/side.hpp"

namespace vedette {

/// What the rest of the program needs from a set of rules. A position always rests on a decision, or is over.
template <class R>
concept Ruleset =
    std::is_trivially_copyable_v<typename R::Position> &&
    requires(const typename R::Scenario& scenario, const typename R::Position& position, typename R::Position& changing,
             const typename R::Action& action, typename R::Actions& offered, const typename R::Knowledge& knowledge,
             Events<typename R::Event>* events, Chance& chance, Rng& rng) {
        // The pieces in place, before anything is dealt or rolled: a position to look at, not to play on.
        { R::set_up(scenario) } -> std::same_as<typename R::Position>;
        // `start` and `apply` leave the next decision's choices in `offered`. `apply` trusts its action.
        { R::start(scenario, chance, events, offered) } -> std::same_as<typename R::Position>;
        R::apply(scenario, changing, action, chance, events, offered);
        R::offer(scenario, position, offered);
        // The checked entry point: empty if the side to act may take the action.
        { R::refusal(scenario, position, action) } -> std::same_as<Refusal>;

        { R::to_act(scenario, position) } -> std::same_as<std::optional<Side>>;
        { R::turn(position) } -> std::same_as<int>;
        { R::result(scenario, position) } -> std::same_as<std::optional<Result>>;
        // The first side's lead so far, and the lead that a sudden win counts as.
        { R::margin(scenario, position) } -> std::same_as<double>;
        { R::largest_margin(scenario) } -> std::same_as<double>;

        // Views and bots get only knowledge. A guess is a whole position that agrees with it.
        { R::knows(scenario, position, Viewer::spectator) } -> std::same_as<typename R::Knowledge>;
        { R::guess(scenario, knowledge, rng) } -> std::same_as<typename R::Position>;

        // The first invariant that the position breaks. One that breaks none is safe to play on, wherever it came from.
        { R::fault(scenario, position) } -> std::same_as<std::optional<std::string>>;
    };

}  // namespace vedette
