#pragma once

#include "formats/format.hpp"
#include "rules/hex/rules.hpp"
#include "rules/hex/umpire.hpp"

namespace vedette::hex {

/// The hex ruleset's files and views. See format.hpp for each member's contract.
struct Format {
    using Rules = hex::Rules;
    static constexpr Hidden hidden = Hidden::cards;
    static constexpr bool open_ended = false;

    static Scenario read_scenario(const Field& root, const ScenarioInfo& info);
    static std::vector<RuleLine> own_rules(const Scenario& scenario);
    static void archive(const Archive& archive, const Scenario& scenario, Position& position);
    static std::string text_of(const Scenario& scenario, Action action) { return to_text(scenario, action); }
    static std::optional<Action> parse(const Scenario& scenario, std::string_view text) {
        return action_from(scenario, text);
    }
    static bool is_plot(const Position& /*position*/, const Action& /*action*/) { return false; }

    static JsonObject fixtures(const Scenario& scenario, Fixtures which);
    static JsonObject board(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge);
    static std::string prompt(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge);
    static Offer offer(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge, Action action);
    static Offer preview(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge, Action action);
    /// While orders are given: each piece's moves, and its attacks from where it stands, whose action is its order.
    static std::vector<Offer> shortcuts(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge);
    static LogEntry entry(const Scenario& scenario, const ScenarioInfo& info, const Position& after,
                          const Event& event);

    static std::vector<std::string> faces();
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

}  // namespace vedette::hex
