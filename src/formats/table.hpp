#pragma once

#include "formats/format.hpp"
#include "rules/table/rules.hpp"
#include "rules/table/umpire.hpp"

namespace vedette::table {

/// The table ruleset's files and views. See format.hpp for each member's contract.
struct Format {
    using Rules = table::Rules;
    static constexpr Hidden hidden = Hidden::units;
    static constexpr bool open_ended = true;

    static Scenario read_scenario(const Field& root, const ScenarioInfo& info);
    static std::vector<RuleLine> own_rules(const Scenario& scenario);
    static void archive(const Archive& archive, const Scenario& scenario, Position& position);
    static std::string text_of(const Scenario& scenario, const Action& action) { return to_text(scenario, action); }
    /// Throws Refused if the text's one fault is the name of a division, unit or leader.
    static std::optional<Action> parse(const Scenario& scenario, std::string_view text);
    static bool is_plot(const Position& position, const Action& action) {
        const Pending& decision = position.pending.back();
        return action.verb != Verb::done && action.verb != Verb::run &&
               (std::holds_alternative<Plot>(decision) || std::holds_alternative<ChooseFire>(decision));
    }

    static bool is_running(const Scenario& scenario, const Position& position, Side side);

    static JsonObject fixtures(const Scenario& scenario, Fixtures which);
    static JsonObject board(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge);
    static std::string prompt(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge);
    static Offer offer(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge,
                       const Action& action);
    static Offer preview(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge,
                         const Action& action);
    static LogEntry entry(const Scenario& scenario, const ScenarioInfo& info, const Position& after,
                          const Event& event);

    static std::vector<std::string> faces() { return {}; }
    static std::string purpose(const Scenario& scenario, const ScenarioInfo& info, const Position& position,
                               RuleId rule, const Event& event);
    static Editable editable(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge);
    static std::string edit(const Scenario& scenario, const ScenarioInfo& info, Position& position, const Edit& edit);

    static void chronicle(const Scenario& scenario, const Position& before, const Position& after,
                          const Events<Event>& events, Chronicle& chronicle);
    static std::string ending(const Scenario& scenario, const Position& position, const Result& result);
    static Legend legend(const Scenario& scenario);
    static std::string place_name(const Scenario& scenario, int place);
};

static_assert(RulesetFormat<Format>);

}  // namespace vedette::table
