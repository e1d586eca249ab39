#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "formats/read/fields.hpp"
#include "game/scenario.hpp"

namespace vedette {

struct RulesetEntry {
    std::string_view name;
    /// A small built-in battle, under which a library is checked.
    const char* trial_battle;
    /// Reads the rest of the file and finishes the reader, which throws BadFile if there were faults.
    std::shared_ptr<const Scenario> (*open)(Reader& reader, Resolved resolved);
};

/// Each is in a folder of its own, so that a change to one ruleset compiles that one alone.
std::shared_ptr<const Scenario> open_hex(Reader& reader, Resolved resolved);
std::shared_ptr<const Scenario> open_area(Reader& reader, Resolved resolved);
std::shared_ptr<const Scenario> open_table(Reader& reader, Resolved resolved);

/// The one table that names the rulesets.
std::span<const RulesetEntry> rulesets();

}  // namespace vedette
