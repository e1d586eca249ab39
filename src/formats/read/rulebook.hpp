#pragma once

#include <string>
#include <utility>
#include <vector>

namespace vedette {

struct RuleLine {
    std::string id;
    std::string ruleset;
    /// `published`, `reconstructed` or `scenario`.
    std::string origin;
    std::string chapter;
    std::string title;
    std::string text;
};

/// A rule that a scenario's author has written. Its ruleset is left for the caller.
inline RuleLine scenario_rule(std::string id, std::string title, std::string text) {
    return {std::move(id), "", "scenario", "Special rules of this battle", std::move(title), std::move(text)};
}

/// Every ruleset's rules, in reading order, from the files under `rulebooks/`.
const std::vector<RuleLine>& rulebook();

}  // namespace vedette
