#pragma once

#include <map>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "formats/read/rulebook.hpp"
#include "game/scenario.hpp"

namespace vedette {

struct Document;

/// The ids of the playable built-in scenarios.
std::vector<std::string> built_in_scenarios();

/// Opens a built-in id or a path. Options left out take their defaults; see also formats/read/settings.hpp.
/// Throws BadFile with every fault found, or BadName for an unknown option or value.
std::shared_ptr<const Scenario> open_scenario(const std::string& id_or_path, const Options& options = {});

/// Opens a scenario under every value of each option in turn, and gives their warnings. Throws BadFile with every fault
/// found.
std::vector<Remark> check_scenario(const std::string& id_or_path);

/// The same two, for a file that is already merged onto all that it extends. The check throws Stopped if asked to.
std::shared_ptr<const Scenario> open_document(const Document& document, const std::string& id, const Options& options);
std::vector<Remark> check_document(const Document& document, const std::string& id, const std::stop_token& stop = {});

/// The scenario as one TOML file that extends nothing. Throws BadFile.
std::string export_scenario(const std::string& id_or_path);

/// How a scenario differs from the playable one that it extends.
struct Variant {
    std::string scenario;
    std::string parent;
    /// See differences() in formats/read/settings.hpp.
    std::shared_ptr<const Json> differences;

    [[nodiscard]] JsonObject json() const {
        return {{"scenario", scenario}, {"parent", parent}, {"differences", *differences}};
    }
};

/// Nothing, unless the parent, which is a built-in id or a path, is playable.
std::optional<Variant> variant_of(const std::string& id, const Json& tree, const std::string& parent,
                                  const Json& parent_tree);
/// Throws BadFile.
std::optional<Variant> variant_of(const std::string& id_or_path);

/// Opens the resolved scenario that a save holds. Throws BadFile.
std::shared_ptr<const Scenario> saved_scenario(const Json& save);

/// An equal scenario that is in use already, or else this one, so that many games of one battle share a copy.
std::shared_ptr<const Scenario> shared_scenario(std::shared_ptr<const Scenario> scenario);

/// `{"id", "title", "subtitle", "description", "credits", "ruleset", "sides"}`.
JsonObject info_json(const ScenarioInfo& info);
/// Those, with `"options"`, `"bots"` and `"bot_turn_limit"`. It may be listed under another id.
JsonObject scenario_json(const Scenario& scenario, const std::string& id = "");
/// The same for a scenario that was opened by that id or path, with the id of what it extends, or null, as `"parent"`.
JsonObject listing_json(const Scenario& scenario, const std::string& id_or_path);

/// `[{"id", "ruleset", "origin", "chapter", "title", "text"}]`.
JsonList rules_json(const std::vector<RuleLine>& lines);

/// The bot's own name, whatever the letter case. Throws BadName unless it plays the scenario.
std::string bot_named(const Scenario& scenario, const std::string& name);

/// From sides' and bots' names; empty for a side left out. Throws BadName.
PerSide<std::string> bots_by_side(const Scenario& scenario, const std::map<std::string, std::string>& names);

}  // namespace vedette
