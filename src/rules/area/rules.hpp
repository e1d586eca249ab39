#pragma once

#include <optional>
#include <string>

#include "core/ruleset.hpp"
#include "rules/area/action.hpp"
#include "rules/area/events.hpp"
#include "rules/area/position.hpp"

namespace vedette::area {

/// Only what a side has told its generals is hidden in this game.
struct Knowledge {
    Position position;
    Viewer viewer = Viewer::spectator;
};

/// Areas and activation. See core/ruleset.hpp for each function's contract.
struct Rules {
    using Scenario = area::Scenario;
    using Position = area::Position;
    using Action = area::Action;
    using Actions = area::Actions;
    using Event = area::Event;
    using Knowledge = area::Knowledge;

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

    static Knowledge knows(const Scenario& scenario, const Position& position, Viewer viewer);
    static Position guess(const Scenario& /*scenario*/, const Knowledge& knowledge, Rng& /*rng*/) {
        return knowledge.position;
    }
    static std::optional<std::string> fault(const Scenario& scenario, const Position& position);
};

static_assert(Ruleset<Rules>);

}  // namespace vedette::area
