#pragma once

#include <nlohmann/json.hpp>

#include "formats/json_writer.hpp"

/// What the program writes, as a program that reads it would have it.
namespace vedette {

class Game;

/// Both throw unless it is whole JSON that names no member twice.
Json parsed(JsonValue written);
Json parsed_text(std::string_view text);

Json log_of(const Game& game, Viewer viewer, std::size_t after = 0, std::size_t count = SIZE_MAX);
/// A whole save, the part of it that never changes, and one action of its history, counted from 0.
Json save_game(const Game& game);
Json setup_of(const Game& game);
Json record_of(const Game& game, std::size_t index);

}  // namespace vedette
