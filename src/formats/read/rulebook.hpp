#pragma once

#include <string>
#include <vector>

namespace vedette {

struct RuleLine {
    std::string id;
    std::string ruleset;
    /// `published` or `reconstructed`.
    std::string origin;
    std::string chapter;
    std::string title;
    std::string text;
};

/// Every ruleset's rules, in reading order, from the files under `rulebooks/`.
const std::vector<RuleLine>& rulebook();

}  // namespace vedette
