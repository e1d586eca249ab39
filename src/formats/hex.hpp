#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/edit.hpp"
#include "formats/json.hpp"
#include "formats/json_writer.hpp"
#include "formats/read/fields.hpp"
#include "formats/save/archive.hpp"
#include "formats/scenario_info.hpp"
#include "formats/view/chronicle.hpp"
#include "rules/hex/rules.hpp"

namespace vedette::hex {

/// The hex ruleset's files and views. See game/game_of.hpp for each function's contract.
struct Format {
    using Rules = hex::Rules;

    static Scenario read_scenario(const Field& root, const ScenarioInfo& info);
    static void archive(const Archive& archive, const Scenario& scenario, Position& position);

    static std::string text_of(const Scenario& /*scenario*/, Action action) { return to_text(action); }
    static std::optional<Action> parse(const Scenario& /*scenario*/, std::string_view text) {
        return action_from(text);
    }

    static Json fixtures(const Scenario& scenario);
    static void troops(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge, JsonWriter& out);
    static Json board(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge);
    static std::string prompt(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge);
    static Json offers(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge,
                       const Actions& actions);
    static Json entry(const Scenario& scenario, const ScenarioInfo& info, const Position& after, const Event& event);

    static std::vector<std::string> faces();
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

}  // namespace vedette::hex
