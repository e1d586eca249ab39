#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/goals/referee.hpp"
#include "formats/view/log_entry.hpp"

/// Goals and triggers in words, whatever the ruleset.
namespace vedette::goals {

/// The sentences of that side's goals, and of the triggers that bear on it, each once.
std::vector<std::string> sentences_for(const Victory& victory, Side side);

using PlaceNamer = std::function<std::string(Place)>;

/// `[{"id", "label", "value", "most", "at", "track"}]`, of which the last two are for a marker on the map.
JsonList counters_json(const Victory& victory, const Ledger& ledger, const PlaceNamer& name_of);

/// What an announcement needs of its ruleset.
struct Telling {
    const ScenarioInfo& info;
    const Victory& victory;
    /// "the Russians".
    PerSide<std::string> armies;
    PlaceNamer name_of;
    /// The die's faces by their pips, if they have names.
    std::vector<std::string> faces{};
};

LogEntry entry_for(const Telling& telling, const Announced& announced);

/// The author's sentence, as part of a longer one.
std::string by_rule(const Wording& words);

}  // namespace vedette::goals
