#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/ruleset.hpp"
#include "formats/read/rulebook.hpp"
#include "formats/save/archive.hpp"
#include "formats/scenario_info.hpp"
#include "formats/view/chronicle.hpp"
#include "formats/view/edits.hpp"
#include "formats/view/log_entry.hpp"
#include "formats/view/offer.hpp"

namespace vedette {

class Field;

/// What a ruleset keeps from the enemy. Where it is units, an edit may be refused for a secret cause.
enum class Hidden : std::uint8_t { orders, cards, units };

/// A game needs only the charts that it uses. An editor offers them all.
enum class Fixtures : std::uint8_t { in_play, all };

/// How a ruleset is read, shown and saved. Its rulebook must have a line `RULESET.turn`, which is cited to whoever
/// acts out of turn. Two members are optional:
///
/// - `is_running(scenario, position, side)`: that side's turns are playing on by its standing orders, until something
///   happens or it sends `stop`;
/// - `shortcuts(scenario, info, knowledge)`: offers for actions that stand for several of those that are offered.
template <class F>
concept RulesetFormat =
    Ruleset<typename F::Rules> &&
    requires(const Field& root, const ScenarioInfo& info, const typename F::Rules::Scenario& scenario,
             const typename F::Rules::Position& position, typename F::Rules::Position& changing,
             const typename F::Rules::Knowledge& knowledge, const typename F::Rules::Action& action,
             const typename F::Rules::Event& event, const Events<typename F::Rules::Event>& events,
             const Archive& archive, const Edit& edit, Chronicle& chronicle, const Result& result) {
        { F::hidden } -> std::convertible_to<Hidden>;
        // Whether legal actions are accepted though they were not offered.
        { F::open_ended } -> std::convertible_to<bool>;

        // Any faults are reported through the fields. If there were none, the scenario is safe to play.
        { F::read_scenario(root, info) } -> std::same_as<typename F::Rules::Scenario>;
        // The goals, triggers and cards that its author has written.
        { F::own_rules(scenario) } -> std::same_as<std::vector<RuleLine>>;
        // A position, to or from a save.
        F::archive(archive, scenario, changing);
        { F::text_of(scenario, action) } -> std::same_as<std::string>;
        { F::parse(scenario, std::string_view()) } -> std::same_as<std::optional<typename F::Rules::Action>>;
        // Whether only its own side can see what the action changes.
        { F::is_plot(position, action) } -> std::same_as<bool>;

        // The parts of a view, from knowledge alone. Fixtures are the members of a board that never change. A preview
        // is an offer, with any detail that a list of them could not afford.
        { F::fixtures(scenario, Fixtures::in_play) } -> std::same_as<JsonObject>;
        { F::board(scenario, info, knowledge) } -> std::same_as<JsonObject>;
        { F::prompt(scenario, info, knowledge) } -> std::same_as<std::string>;
        { F::offer(scenario, info, knowledge, action) } -> std::same_as<Offer>;
        { F::preview(scenario, info, knowledge, action) } -> std::same_as<Offer>;
        // The position is the one after the event's action.
        { F::entry(scenario, info, position, event) } -> std::same_as<LogEntry>;

        // For real dice: the names on their faces, if they have any, and what a roll is for, given the event that
        // would follow it. That may be empty.
        { F::faces() } -> std::same_as<std::vector<std::string>>;
        { F::purpose(scenario, info, position, RuleId{}, event) } -> std::same_as<std::string>;

        // What an umpire may name. `edit` looks up those names, has the rules make the change, and gives its words.
        { F::editable(scenario, info, knowledge) } -> std::same_as<Editable>;
        { F::edit(scenario, info, changing, edit) } -> std::same_as<std::string>;

        // For studies: what an action's events add besides the rules that they name, and what the numbers stand for.
        F::chronicle(scenario, position, position, events, chronicle);
        { F::ending(scenario, position, result) } -> std::same_as<std::string>;
        { F::legend(scenario) } -> std::same_as<Legend>;
        { F::place_name(scenario, 0) } -> std::same_as<std::string>;
    };

}  // namespace vedette
