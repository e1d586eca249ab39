#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cli/commands.hpp"
#include "game/scenario.hpp"

namespace vedette::cli {

/// Splits the `NAME=VALUE` words given to a flag. Throws BadUsage.
std::map<std::string, std::string> assignments(const std::vector<std::string>& words, std::string_view flag);

std::shared_ptr<const Scenario> open_choice(const ScenarioChoice& choice);

/// The folder given with `--data`, or else the usual one. Throws BadUsage.
std::filesystem::path data_folder(const std::string& given);

void print_json(JsonValue json);
/// Prints the text in lines that fit a terminal, each indented.
void print_wrapped(std::string_view text, std::size_t indent);
/// Prints how a game ended, or that it has not, as `play` and `replay` both do.
void print_ending(const Game& game, bool json);

}  // namespace vedette::cli
