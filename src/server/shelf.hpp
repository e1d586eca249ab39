#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "game/scenario.hpp"

namespace vedette::server {

/// The scenarios that a server offers: the built-in ones, and the `.toml` files of one folder under their names.
/// The folder is read afresh each time, so that an author's changes show without a restart.
class Shelf {
public:
    /// An empty path means no folder. Throws BadFile.
    explicit Shelf(std::filesystem::path folder);

    /// A faulty file is left out, and its faults go to standard error.
    [[nodiscard]] Json list() const;
    /// Throws BadName for an id that is not on the shelf, as no path is, and BadFile for a faulty file.
    [[nodiscard]] std::shared_ptr<const Scenario> open(const std::string& id, const Options& options) const;
    /// What open_scenario() knows it by. Throws BadName likewise.
    [[nodiscard]] std::string name_for(const std::string& id) const;

private:
    [[nodiscard]] std::map<std::string, std::string> files() const;

    std::filesystem::path folder_;
};

}  // namespace vedette::server
