#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "game/scenario.hpp"

namespace vedette {
class Draft;
}

namespace vedette::service {

/// The scenarios that a server offers: the built-in ones, and the `.toml` files of one folder under their names.
/// The folder is read afresh each time, so that an author's changes show without a restart.
/// The workshop's latest drafts are opened like them, but never listed. Threads may share it.
class ScenarioLibrary {
public:
    static constexpr std::size_t most_drafts = 16;

    /// An empty path means no folder.
    explicit ScenarioLibrary(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// A faulty file is left out, and its faults go to standard error.
    [[nodiscard]] JsonList list() const;
    /// Throws BadName for an id that is not in the library, as no path is, and BadFile for a faulty file.
    [[nodiscard]] std::shared_ptr<const Scenario> open(const std::string& id, const Options& options) const;
    /// What open_scenario() knows it by. Throws BadName likewise.
    [[nodiscard]] std::string name_for(const std::string& id) const;
    /// The folder's paths, by id, whether sound or faulty.
    [[nodiscard]] std::map<std::string, std::string> files() const;
    /// Throws BadFile with the faults of one of those.
    [[nodiscard]] static std::shared_ptr<const Scenario> open_file(const std::string& id, const std::string& path);
    /// What open_scenario() knows a source by: any built-in id, or the name of a file in the folder, ending and all.
    [[nodiscard]] std::optional<std::string> source(const std::string& name) const;

    /// Reads a text that may extend any source. Throws BadFile.
    [[nodiscard]] std::shared_ptr<const Draft> read(const std::string& name, std::string_view text) const;
    /// Gives the draft an id, and forgets the oldest.
    std::string keep(std::string name, std::string text);
    /// Null unless that is a kept draft's id. Throws BadFile.
    [[nodiscard]] std::shared_ptr<const Draft> draft(const std::string& id) const;

private:
    struct Kept {
        std::string id;
        std::string name;
        std::string text;
    };

    std::filesystem::path folder_;
    mutable std::mutex mutex_;
    /// The faults last printed of each file.
    mutable std::map<std::string, std::string> told_;
    /// Oldest first.
    std::deque<Kept> drafts_;
};

}  // namespace vedette::service
