#include "server/shelf.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>
#include <vector>

#include "core/words.hpp"
#include "formats/errors.hpp"
#include "game/catalogue.hpp"
#include "server/complain.hpp"

namespace vedette::server {
namespace {

bool is_built_in(const std::string& id) {
    const std::vector<std::string> ids = built_in_scenarios();
    return std::ranges::find(ids, lower_case(id)) != ids.end();
}

bool is_scenario_file(const std::filesystem::path& path) {
    return !path.filename().string().starts_with('.') && lower_case(path.extension().string()) == ".toml";
}

}  // namespace

Shelf::Shelf(std::filesystem::path folder) : folder_(std::move(folder)) {
    std::error_code error;
    if (!folder_.empty() && !std::filesystem::is_directory(folder_, error)) {
        throw BadFile(fmt::format("{}: there is no such folder of scenarios", folder_.string()));
    }
}

/// Paths, by id.
std::map<std::string, std::string> Shelf::files() const {
    std::map<std::string, std::string> found;
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, no_folder)) {
        if (is_scenario_file(entry.path())) found[entry.path().stem().string()] = entry.path().string();
    }
    return found;
}

Json Shelf::list() const {
    static const Json built_in = [] {
        Json all = Json::array();
        for (const std::string& id : built_in_scenarios()) all.push_back(scenario_json(*open_scenario(id)));
        return all;
    }();
    Json all = built_in;
    for (const auto& [id, path] : files()) {
        try {
            if (is_built_in(id)) throw BadFile(fmt::format("{}: a built-in scenario has this name; rename it", path));
            all.push_back(scenario_json(*open_scenario(path)));
        } catch (const BadFile& error) {
            complain(fmt::format("{} is not offered:\n{}", id, error.what()));
        }
    }
    return all;
}

std::shared_ptr<const Scenario> Shelf::open(const std::string& id, const Options& options) const {
    return shared_scenario(open_scenario(name_for(id), options));
}

std::string Shelf::name_for(const std::string& id) const {
    if (is_built_in(id)) return id;
    const auto paths = files();
    if (paths.contains(id)) return paths.at(id);
    std::vector<std::string> ids = built_in_scenarios();
    for (const auto& file : paths) ids.push_back(file.first);
    throw BadName(fmt::format(R"(there is no scenario "{}" here; there are: {})", id, fmt::join(ids, ", ")));
}

}  // namespace vedette::server
