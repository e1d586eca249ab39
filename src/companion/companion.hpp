#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "companion/answer.hpp"
#include "game/scenario.hpp"

/// Questions and answers for a game at a real table. Each function throws BadName for what it cannot take.
namespace vedette::companion {

std::vector<std::string> ruleset_names();
/// The built-in scenario whose charts and armies serve when none is named.
std::string usual_scenario(const std::string& ruleset);

/// They refer to the scenario, which must outlive them.
std::vector<Question> questions_of(const Scenario& scenario);
/// `{"scenario", "ruleset", "questions"}`, and whatever the page's editors need of the scenario's armies.
JsonObject questions_json(const Scenario& scenario);

/// Besides the question's own keys there are `faces`, the dice as they fell, and `roll`, to throw any still wanted.
/// The scenario's options are named among the valid keys, but must have been applied and taken out already.
Answered ask(const Scenario& scenario, const std::string& question, const Keys& keys,
             std::optional<std::uint64_t> seed = std::nullopt);

/// `{"reference", "armies", "board"}`: the sheets to print.
JsonObject sheets_json(const Scenario& scenario);

}  // namespace vedette::companion
