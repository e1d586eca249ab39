#pragma once

#include <string>

#include "core/result.hpp"
#include "core/rule.hpp"
#include "formats/errors.hpp"
#include "formats/view/log_entry.hpp"

/// What a game says in every ruleset alike.
namespace vedette {

/// The reason, with the id of its rule.
Refused refused(const Refusal& refusal);
Refused out_of_turn(const ScenarioInfo& info);
Refused not_an_action(const ScenarioInfo& info);

/// "French victory: banners."
std::string result_sentence(const ScenarioInfo& info, const Result& result);

LogEntry result_entry(const ScenarioInfo& info, const Result& result);
LogEntry take_back_entry(const ScenarioInfo& info, Side side);
/// `deed` is what the umpire does, as a ruleset words it.
LogEntry edit_entry(const std::string& deed);

Result resignation(const ScenarioInfo& info, Side resigned, double largest_margin);
Result stopped_at_turn_limit(const ScenarioInfo& info, double margin);

}  // namespace vedette
