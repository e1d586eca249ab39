#include "game/catalogue.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <mutex>
#include <utility>

#include "core/stopped.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"
#include "formats/read/scenario_file.hpp"
#include "formats/read/settings.hpp"
#include "formats/read/toml_text.hpp"
#include "game/rulesets.hpp"

namespace vedette {
namespace {

std::shared_ptr<const Scenario> open_resolved(const Document& document, const std::string& id, Options options) {
    Reader reader(document);
    ScenarioInfo info = read_info(reader.root(), id);
    std::vector<std::string> names;
    for (const RulesetEntry& ruleset : rulesets()) names.emplace_back(ruleset.name);
    const Field named = reader.root()["ruleset"];
    if (!named.present()) {
        for (const Field& each : reader.root().entries()) {
            if (each.key().starts_with("ext")) each.fault("unknown key; did you mean extends?");
        }
        named.give_up("this is missing; most files take it from a first line such as extends = \"hex-base\"");
    }
    const auto ruleset = named.pick(names, "ruleset");
    info.ruleset = names[ruleset.value_or(0)];
    // Without these, everything else in the file would be reported too.
    if (!ruleset || info.sides[Side::first].empty()) reader.stop_if_faulty();
    return rulesets()[ruleset.value_or(0)].open(
        reader, {std::move(info), std::move(options), std::make_shared<const Json>(document.tree)});
}

/// Its faults are left for open_resolved() to report with the rest.
ScenarioInfo info_of(const Document& document, const std::string& id) {
    Reader reader(document);
    return read_info(reader.root(), id);
}

std::shared_ptr<const Scenario> open_with(const Document& document, const ScenarioInfo& info, const Options& asked) {
    Options named;
    Options settings;
    for (const auto& [name, value] : asked) {
        if (is_setting(document, info, name)) {
            settings[lower_case(name)] = value;
        } else {
            named[name] = value;
        }
    }
    Options options = choose_options(info, named);
    Document amended = with_options(document, options);
    // Opened first without the settings, so that the file's own faults are not blamed on them.
    auto plain = open_resolved(amended, info.id, options);
    if (settings.empty()) return plain;
    for (const auto& [path, value] : settings) apply_setting(amended, path, value);
    options.merge(settings);
    try {
        return open_resolved(amended, info.id, options);
    } catch (const BadFile& error) {
        throw BadName(error.what());
    }
}

/// Its charts are laid over those of a small battle of its ruleset, and checked there.
std::vector<Remark> check_library(Document library, const std::string& id) {
    const Json named = library.tree.value("ruleset", Json());
    const auto ruleset = std::ranges::find_if(rulesets(), [&](const RulesetEntry& entry) {
        return named.is_string() && lower_case(named.get<std::string>()) == entry.name;
    });
    if (ruleset == rulesets().end()) return check_document(library, id);
    std::vector<Remark> notes;
    for (const char* key : {"goals", "triggers", "counters", "options"}) {
        if (!library.tree.contains(key)) continue;
        notes.push_back(
            library.fault({key}, fmt::format("{}: these are checked only in a battle that extends this file", key)));
        library.tree.erase(key);
    }
    Document trial = read_scenario_file(ruleset->trial_battle);
    trial.tree.erase("options");
    trial.amend(library);
    std::ranges::copy(check_document(trial, id), std::back_inserter(notes));
    return notes;
}

class ScenariosInUse {
public:
    std::shared_ptr<const Scenario> find(const std::string& id, const Options& options, const Json& tree) {
        const std::scoped_lock lock(mutex_);
        for (const auto& each : scenarios_) {
            auto other = each.lock();
            if (other && other->info().id == id && other->options() == options && other->tree() == tree) return other;
        }
        return nullptr;
    }
    void add(const std::shared_ptr<const Scenario>& scenario) {
        const std::scoped_lock lock(mutex_);
        std::erase_if(scenarios_, [](const auto& each) { return each.expired(); });
        scenarios_.push_back(scenario);
    }

private:
    std::mutex mutex_;
    std::vector<std::weak_ptr<const Scenario>> scenarios_;
};

ScenariosInUse& scenarios_in_use() {
    static ScenariosInUse scenarios;
    return scenarios;
}

}  // namespace

std::vector<std::string> built_in_scenarios() {
    return playable_built_ins();
}

std::shared_ptr<const Scenario> open_scenario(const std::string& id_or_path, const Options& options) {
    return open_document(read_scenario_file(id_or_path), scenario_id(id_or_path), options);
}

std::shared_ptr<const Scenario> open_document(const Document& document, const std::string& id, const Options& options) {
    if (is_library(document) && document.tree.contains("ruleset")) {
        throw BadFile(document.fault(
            {"title"},
            fmt::format(
                "title: this is missing, as are the sides and the armies. So {} is a library, for a battle to extend",
                id)));
    }
    return open_with(document, info_of(document, id), options);
}

std::vector<Remark> check_scenario(const std::string& id_or_path) {
    const Document document = read_scenario_file(id_or_path);
    const std::string id = scenario_id(id_or_path);
    return is_library(document) ? check_library(document, id) : check_document(document, id);
}

std::vector<Remark> check_document(const Document& document, const std::string& id, const std::stop_token& stop) {
    const ScenarioInfo info = info_of(document, id);
    std::vector<Remark> faults;
    std::vector<Remark> warnings;
    const auto gather = [](std::vector<Remark>& all, const std::vector<Remark>& found) {
        for (const Remark& remark : found) {
            if (all.size() < max_faults && std::ranges::find(all, remark) == all.end()) all.push_back(remark);
        }
    };
    const auto attempt = [&](const Options& options) {
        throw_if_stopped(stop);
        if (faults.size() == max_faults) return;
        try {
            gather(warnings, open_with(document, info, options)->warnings());
        } catch (const BadFile& error) {
            gather(faults, error.faults);
        }
    };
    attempt({});
    for (const OptionInfo& option : info.options) {
        for (const std::string& value : option.values) {
            if (value != option.default_value) attempt({{option.name, value}});
        }
    }
    if (!faults.empty()) throw BadFile(std::move(faults));
    return warnings;
}

std::string export_scenario(const std::string& id_or_path) {
    check_scenario(id_or_path);
    return to_toml(read_scenario_file(id_or_path).tree);
}

std::optional<Variant> variant_of(const std::string& id, const Json& tree, const std::string& parent,
                                  const Json& parent_tree) {
    if (!parent_tree.contains("title")) return std::nullopt;
    return Variant{id, scenario_id(parent), std::make_shared<const Json>(differences(parent_tree, tree))};
}

std::optional<Variant> variant_of(const std::string& id_or_path) {
    const std::optional<std::string> parent = parent_scenario(id_or_path);
    if (!parent) return std::nullopt;
    return variant_of(scenario_id(id_or_path), read_scenario_file(id_or_path).tree, *parent,
                      read_scenario_file(*parent).tree);
}

std::shared_ptr<const Scenario> saved_scenario(const Json& save) {
    const Stored stored(save, "save");
    Options options;
    for (const auto& option : stored["options"].table().items()) {
        options[option.key()] = Stored(option.value(), "options").text();
    }
    const std::string& id = stored["scenario_id"].text();
    if (auto scenario = scenarios_in_use().find(id, options, stored["scenario"].table())) return scenario;
    check_size(stored["scenario"].table());
    Document document{stored["scenario"].table()};
    document.relocate({}, {"in its scenario", 0});
    return shared_scenario(open_resolved(document, id, std::move(options)));
}

std::shared_ptr<const Scenario> shared_scenario(std::shared_ptr<const Scenario> scenario) {
    if (auto other = scenarios_in_use().find(scenario->info().id, scenario->options(), scenario->tree())) return other;
    scenarios_in_use().add(scenario);
    return scenario;
}

JsonObject info_json(const ScenarioInfo& info) {
    return {{"id", info.id},
            {"title", info.title},
            {"subtitle", info.subtitle},
            {"description", info.description},
            {"credits", info.credits},
            {"ruleset", info.ruleset},
            {"sides", info.sides.values}};
}

JsonObject scenario_json(const Scenario& scenario, const std::string& id) {
    ScenarioInfo info = scenario.info();
    if (!id.empty()) info.id = id;
    const JsonList options = list_of(info.options, [](const OptionInfo& option) -> JsonObject {
        return {
            {"name", option.name}, {"values", option.values}, {"default", option.default_value}, {"help", option.help}};
    });
    return info_json(info).add(
        {{"options", options}, {"bots", scenario.bots()}, {"bot_turn_limit", info.bot_turn_limit}});
}

JsonObject listing_json(const Scenario& scenario, const std::string& id_or_path) {
    const std::optional<std::string> parent = parent_scenario(id_or_path);
    return scenario_json(scenario).add("parent", null_if_empty(parent ? scenario_id(*parent) : ""));
}

JsonList rules_json(const std::vector<RuleLine>& lines) {
    return list_of(lines, [](const RuleLine& line) -> JsonObject {
        return {{"id", line.id},           {"ruleset", line.ruleset}, {"origin", line.origin},
                {"chapter", line.chapter}, {"title", line.title},     {"text", line.text}};
    });
}

std::string bot_named(const Scenario& scenario, const std::string& name) {
    const std::vector<std::string> bots = scenario.bots();
    if (const auto bot = std::ranges::find(bots, lower_case(name)); bot != bots.end()) return *bot;
    throw BadName(fmt::format(R"(there is no bot "{}"; there are: {})", name, fmt::join(bots, ", ")));
}

PerSide<std::string> bots_by_side(const Scenario& scenario, const std::map<std::string, std::string>& names) {
    PerSide<std::string> bots;
    for (const auto& [side, name] : names) {
        std::string& bot = bots[scenario.info().side_named(side)];
        if (!bot.empty()) throw BadName(fmt::format("{} is given two bots", side));
        bot = bot_named(scenario, name);
    }
    return bots;
}

}  // namespace vedette
