#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/rule.hpp"
#include "formats/json_writer.hpp"
#include "formats/scenario_info.hpp"

namespace vedette {

/// One side's roll in an attack: so many dice, each with that chance of a hit, and the hits that they scored.
struct Luck {
    double chance = 0;
    std::int16_t dice = 0;
    std::int16_t hits = 0;
    /// Nobody, for an entry that is not an attack.
    std::optional<Side> side;
};

struct LogEntry {
    /// A whole sentence.
    std::string text;
    /// Its `"kind"`, and whatever else the page needs to show it on the board.
    JsonObject details;
    Luck luck;

    /// Makes it that side's attack.
    LogEntry with_luck(Side side, int dice, double chance, int hits) &&;
};

/// What each ruleset's entries are made with. The text is given its capital and its full stop.
LogEntry log_entry(const ScenarioInfo& info, const char* kind, std::optional<Side> side, RuleId rule,
                   const std::string& text, const JsonObject& details = {});

/// The base of a visitor that makes an entry from each kind of event.
template <class Phrases>
struct EntryMaker {
    const Phrases& say;

    [[nodiscard]] LogEntry entry(const char* kind, std::optional<Side> side, RuleId rule, const std::string& text,
                                 const JsonObject& details = {}) const {
        return log_entry(say.info, kind, side, rule, text, details);
    }
};

}  // namespace vedette
