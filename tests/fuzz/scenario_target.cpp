// The input is a scenario's text. It is refused with a line for each fault, or else it can be played.
#include <nlohmann/json.hpp>

#include "formats/errors.hpp"
#include "formats/read/scenario_file.hpp"
#include "formats/read/toml_text.hpp"
#include "fuzz/targets.hpp"
#include "game/catalogue.hpp"
#include "support/temp_folder.hpp"

namespace vedette::fuzz {
namespace {

std::shared_ptr<const Scenario> scenario_from(std::string_view text, Rng& rng) {
    static const test::TempFolder folder;
    const Json extends = parse_toml(text, "fuzz.toml").tree.value("extends", Json("hex-base"));
    if (extends.dump().find('/') != std::string::npos) return nullptr;
    const std::string path = folder.write("fuzz.toml", text);
    const auto usual = open_scenario(path);
    Options options;
    for (const OptionInfo& option : usual->info().options)
        options[option.name] = option.values[rng.below(option.values.size())];
    return options.empty() || rng.below(4) > 0 ? usual : open_scenario(path, options);
}

void try_scenario(std::string_view text) {
    Rng rng(std::hash<std::string_view>()(text));
    std::shared_ptr<const Scenario> scenario;
    try {
        scenario = scenario_from(text, rng);
    } catch (const BadFile& error) {
        for (const std::string& line : lines_of(error.what())) insist(line.find(".toml:") != std::string::npos, line);
    }
    if (!scenario) return;
    static_cast<void>(scenario->preview(Viewer::umpire));
    const auto game = scenario->start(Key::from_seed(1), Players::people, {rng.below(4) == 0});
    insist(!game->fault(), game->fault().value_or(""));
    exercise(*game, rng.below(1000));
    insist(!game->fault(), game->fault().value_or(""));
}

/// Whole files, in which any value may change, and without their options, which would only be read now and then.
std::vector<std::string> scenario_seeds() {
    std::vector<std::string> seeds;
    for (const std::string& id : battles()) {
        Json tree = open_scenario(id)->tree();
        for (const char* key : {"options", "description", "credits"}) tree.erase(key);
        seeds.push_back(to_toml(tree));
    }
    return seeds;
}

}  // namespace

const Target scenario_target{"scenario", try_scenario, scenario_seeds};

}  // namespace vedette::fuzz
