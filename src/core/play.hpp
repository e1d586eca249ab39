#pragma once

#include <utility>

#include "core/chance.hpp"
#include "core/events.hpp"

namespace vedette {

/// A Battle while an action is being applied to it: its position may change, dice be rolled and events told.
template <class Battle, class Scenario, class Position, class Event>
struct BasicPlay : Battle {
    BasicPlay(const Scenario& rules, Position& changing, Chance& dice, Events<Event>* told)
        : Battle{rules, changing}, position(changing), chance(dice), events(told) {}

    Position& position;
    Chance& chance;
    /// Null in a simulation.
    Events<Event>* events;

    /// Pushes steps and decisions. They will happen in the order given, before anything pushed earlier.
    template <class First, class... Rest>
    void then(const First& first, const Rest&... rest) const {
        if constexpr (sizeof...(rest) > 0) then(rest...);
        position.pending.push_back(first);
    }

    /// Ask first if an event is costly to build.
    [[nodiscard]] bool telling() const { return events != nullptr; }
    template <class E>
    void tell(E&& event, Audience audience = Audience::everyone()) const {
        if (telling()) events->push_back({std::forward<E>(event), audience});
    }
};

}  // namespace vedette
