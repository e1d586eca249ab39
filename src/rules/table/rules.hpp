#pragma once

#include <optional>
#include <string>

#include "core/ruleset.hpp"
#include "rules/table/action.hpp"
#include "rules/table/events.hpp"
#include "rules/table/secrets.hpp"

namespace vedette::table {

/// Miniatures, measured in inches. See core/ruleset.hpp for each function's contract.
struct Rules {
    using Scenario = table::Scenario;
    using Position = table::Position;
    using Action = table::Action;
    using Actions = table::Actions;
    using Event = table::Event;
    using Knowledge = table::Knowledge;

    static Position set_up(const Scenario& scenario);
    static Position start(const Scenario& scenario, Chance& chance, Events<Event>* events, Actions& offered);
    static void apply(const Scenario& scenario, Position& position, const Action& action, Chance& chance,
                      Events<Event>* events, Actions& offered);
    /// Quicker, for a caller that makes up its own orders: open-ended decisions offer only `done`.
    static void apply_without_suggestions(const Scenario& scenario, Position& position, const Action& action,
                                          Chance& chance, Events<Event>* events, Actions& offered);
    static void offer(const Scenario& scenario, const Position& position, Actions& offered);
    /// Judges on what the side to act knows, and accepts legal orders that were not offered.
    static Refusal refusal(const Scenario& scenario, const Position& position, const Action& action);

    static std::optional<Side> to_act(const Scenario& scenario, const Position& position);
    static int turn(const Position& position) { return position.turn.number; }
    static std::optional<Result> result(const Scenario& scenario, const Position& position);
    static double margin(const Scenario& scenario, const Position& position);
    static double largest_margin(const Scenario& scenario) { return scenario.victory.largest_margin(); }

    static Knowledge knows(const Scenario& scenario, const Position& position, Viewer viewer) {
        return knowledge_of(scenario, position, viewer);
    }
    static Position guess(const Scenario& scenario, const Knowledge& knowledge, Rng& rng) {
        return guess_from(scenario, knowledge, rng);
    }
    static std::optional<std::string> fault(const Scenario& scenario, const Position& position);
};

static_assert(Ruleset<Rules>);

}  // namespace vedette::table
