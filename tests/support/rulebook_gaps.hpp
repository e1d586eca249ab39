#pragma once

#include <string>
#include <vector>

namespace vedette::test {

/// What is amiss between a ruleset's rulebook and the ids in its `rule_ids.hpp`: a line that is missing, is there
/// twice, or has no proper origin.
std::vector<std::string> faults_in_rulebook(const std::string& ruleset);

/// The lines of its rulebook that no file in `tests/rules/RULESET` names.
std::vector<std::string> rules_without_a_test(const std::string& ruleset);

}  // namespace vedette::test
