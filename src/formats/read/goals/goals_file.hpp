#pragma once

#include <string>
#include <vector>

#include "formats/read/goals/vocabulary.hpp"
#include "formats/read/rulebook.hpp"

namespace vedette::goals {

/// Adds a file's `counters`, `goals` and `triggers` to the goals that the ruleset's own keys have given.
void read_special_rules(const Field& root, const Vocabulary& vocabulary, Victory& victory);

/// The author's goals and triggers, as lines of the rulebook that lack only their ruleset.
std::vector<RuleLine> rule_lines(const Victory& victory);

// checks.cpp

/// Why that could never come about, or nothing.
std::string why_never(const Vocabulary& vocabulary, const Victory& victory, const Goal& goal);
std::string why_never(const Vocabulary& vocabulary, const Victory& victory, const Trigger& trigger);

/// Reports triggers that set one another off without end, or too many in a row. `fields` has each trigger's own.
void check_chains(const Victory& victory, const std::vector<Field>& fields);

}  // namespace vedette::goals
