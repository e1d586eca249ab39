#pragma once

#include <optional>
#include <string>

#include "core/ruleset.hpp"
#include "rules/hex/action.hpp"
#include "rules/hex/events.hpp"
#include "rules/hex/position.hpp"
#include "rules/hex/secrets.hpp"

namespace vedette::hex {

/// Hexes, cards and blocks. See core/ruleset.hpp for each function's contract.
struct Rules {
    using Scenario = hex::Scenario;
    using Position = hex::Position;
    using Action = hex::Action;
    using Actions = hex::Actions;
    using Event = hex::Event;
    using Knowledge = hex::Knowledge;

    static Position set_up(const Scenario& scenario);
    static Position start(const Scenario& scenario, Chance& chance, Events<Event>* events, Actions& offered);
    static void apply(const Scenario& scenario, Position& position, Action action, Chance& chance,
                      Events<Event>* events, Actions& offered);
    static void offer(const Scenario& scenario, const Position& position, Actions& offered);
    static Refusal refusal(const Scenario& scenario, const Position& position, Action action);

    static std::optional<Side> to_act(const Scenario& scenario, const Position& position);
    static int turn(const Position& position) { return position.turn.number; }
    static std::optional<Result> result(const Scenario& scenario, const Position& position);
    static double margin(const Scenario& scenario, const Position& position);
    static double largest_margin(const Scenario& scenario);

    static Knowledge knows(const Scenario& /*scenario*/, const Position& position, Viewer viewer) {
        return knowledge_of(position, viewer);
    }
    static Position guess(const Scenario& scenario, const Knowledge& knowledge, Rng& rng) {
        return guess_from(scenario, knowledge, rng);
    }
    static std::optional<std::string> fault(const Scenario& scenario, const Position& position);
};

static_assert(Ruleset<Rules>);

}  // namespace vedette::hex
