#include "service/scenario_library.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "core/words.hpp"
#include "formats/errors.hpp"
#include "formats/read/scenario_file.hpp"
#include "game/catalogue.hpp"
#include "game/draft.hpp"
#include "service/log_error.hpp"
#include "service/tokens.hpp"

namespace vedette::service {
namespace {

bool is_built_in(const std::string& id) {
    const std::vector<std::string> ids = built_in_scenarios();
    return std::ranges::find(ids, lower_case(id)) != ids.end();
}

bool is_scenario_file(const std::filesystem::path& path) {
    return !path.filename().string().starts_with('.') && lower_case(path.extension().string()) == ".toml";
}

}  // namespace

std::map<std::string, std::string> ScenarioLibrary::files() const {
    std::map<std::string, std::string> found;
    std::error_code no_folder;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, no_folder)) {
        if (is_scenario_file(entry.path())) found[entry.path().stem().string()] = entry.path().string();
    }
    return found;
}

JsonList ScenarioLibrary::list() const {
    static const JsonList built_in =
        list_of(built_in_scenarios(), [](const std::string& id) { return listing_json(*open_scenario(id), id); });
    JsonList all = built_in;
    for (const auto& [id, path] : files()) {
        try {
            all.add(listing_json(*open_file(id, path), path));
        } catch (const BadFile& error) {
            const std::scoped_lock lock(mutex_);
            if (std::exchange(told_[id], error.what()) != error.what())
                log_error(fmt::format("{} is not offered:\n{}", id, error.what()));
        }
    }
    return all;
}

std::shared_ptr<const Scenario> ScenarioLibrary::open(const std::string& id, const Options& options) const {
    const auto written = draft(id);
    return shared_scenario(written ? written->open(options) : open_scenario(name_for(id), options));
}

std::shared_ptr<const Scenario> ScenarioLibrary::open_file(const std::string& id, const std::string& path) {
    if (is_built_in(id)) throw BadFile(fmt::format("{}: a built-in scenario has this name; rename it", path));
    return open_scenario(path);
}

std::string ScenarioLibrary::name_for(const std::string& id) const {
    if (is_built_in(id)) return id;
    const auto paths = files();
    if (paths.contains(id)) return paths.at(id);
    std::vector<std::string> ids = built_in_scenarios();
    for (const auto& file : paths) ids.push_back(file.first);
    throw BadName(fmt::format(R"(there is no scenario "{}" here; there are: {})", id, fmt::join(ids, ", ")));
}

std::optional<std::string> ScenarioLibrary::source(const std::string& name) const {
    if (built_in_text(name)) return name;
    for (const auto& [id, path] : files()) {
        if (std::filesystem::path(path).filename().string() == name) return path;
    }
    return std::nullopt;
}

std::shared_ptr<const Draft> ScenarioLibrary::read(const std::string& name, std::string_view text) const {
    return std::make_shared<const Draft>(name, text, [this](const std::string& parent) { return source(parent); });
}

std::string ScenarioLibrary::keep(std::string name, std::string text) {
    constexpr std::size_t digits = 32;
    std::string id = "draft-" + digest(name + '\n' + text).substr(0, digits);
    const std::scoped_lock lock(mutex_);
    std::erase_if(drafts_, [&](const Kept& kept) { return kept.id == id; });
    if (drafts_.size() == most_drafts) drafts_.pop_front();
    drafts_.push_back({id, std::move(name), std::move(text)});
    return id;
}

std::shared_ptr<const Draft> ScenarioLibrary::draft(const std::string& id) const {
    std::unique_lock lock(mutex_);
    const auto found = std::ranges::find(drafts_, id, &Kept::id);
    if (found == drafts_.end()) return nullptr;
    const Kept kept = *found;  // NOLINT(*-unnecessary-copy-*): it outlives the lock
    lock.unlock();
    return read(kept.name, kept.text);
}

}  // namespace vedette::service
