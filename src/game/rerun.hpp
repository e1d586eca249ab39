#pragma once

#include "game/game.hpp"

/// A game's whole history, played again from its keys under today's rules.
namespace vedette {

/// Throws BadFile unless every action is legal, every die follows from the key, and they lead to each stored position.
void verify_game(const Game& game);

/// Gives the save of that game, which is from before positions were kept, those of its turns as far as its history
/// replays. If that is not all the way, it also keeps the position in which the game stands.
void recover_positions(const Game& game, Json& save);

}  // namespace vedette
