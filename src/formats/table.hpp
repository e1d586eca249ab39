#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/edit.hpp"
#include "formats/json.hpp"
#include "formats/json_writer.hpp"
#include "formats/read/table/scenario_file.hpp"
#include "formats/save/archive.hpp"
#include "formats/view/chronicle.hpp"
#include "rules/table/rules.hpp"

namespace vedette::table {

/// The table ruleset's files and views. See game/game_of.hpp for each function's contract.
struct Format {
    using Rules = table::Rules;
    static constexpr bool open_ended = true;

    static Scenario read_scenario(const Field& root, const ScenarioInfo& info) {
        return read_scenario_file(root, info);
    }
    static void archive(const Archive& archive, const Scenario& scenario, Position& position);

    static std::string text_of(const Scenario& scenario, const Action& action) { return to_text(scenario, action); }
    /// Throws Refused if the text's one fault is the name of a division, unit or leader.
    static std::optional<Action> parse(const Scenario& scenario, std::string_view text);

    static bool is_plot(const Position& position, const Action& action) {
        const Pending& decision = position.pending.back();
        return action.verb != Verb::done &&
               (std::holds_alternative<Plot>(decision) || std::holds_alternative<ChooseFire>(decision));
    }
    static Json fixtures(const Scenario& scenario);
    static void troops(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge, JsonWriter& out);
    static Json board(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge);
    static std::string prompt(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge);
    static Json offers(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge,
                       const Actions& actions);
    static Json preview(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge,
                        const Action& action);
    static Json entry(const Scenario& scenario, const ScenarioInfo& info, const Position& after, const Event& event);

    static constexpr bool hides_units = true;
    static std::string purpose(const Scenario& scenario, const ScenarioInfo& info, const Position& position,
                               RuleId rule, const Event& event);
    static Json editable(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge);
    static std::string edit(const Scenario& scenario, const ScenarioInfo& info, Position& position, const Edit& edit);
    static void after_edit(const Scenario& scenario, Position& position, Chance& chance, Events<Event>* events);

    static void chronicle(const Scenario& scenario, const Position& before, const Position& after,
                          const Events<Event>& events, Chronicle& chronicle);
    static std::string ending(const Scenario& scenario, const Position& position, const Result& result);
    static Legend legend(const Scenario& scenario);
    static std::string place_name(const Scenario& scenario, int place);
};

}  // namespace vedette::table
