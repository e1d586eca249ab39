#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/rerun.hpp"
#include "game/scenario.hpp"

namespace vedette {

inline constexpr int save_version = 4;

/// Who was playing when a game was saved, so that whoever opens it can be offered the same. Empty where unknown.
struct Seating {
    PerSide<std::string> bots;
    PerSide<std::string> players;
};

/// A save in the parts that a store keeps, each as JSON text: what never changes, Game::state(), and a record for each
/// action. A save has the members of the first two, and the records as its `"history"`.
struct SaveParts {
    std::string setup;
    std::string state;
    std::vector<std::string> history;
};
SaveParts parts_of(const Game& game);

/// The stored position is the authority. The history is replayed only in an older version, to recover the positions of
/// its turns. Throws BadFile if damaged or too new.
std::unique_ptr<Game> load_game(const Json& save);
std::unique_ptr<Game> load_game(const SaveParts& parts);

/// A copy for those bots, and people where they are empty, to go on with. Given a key, nothing that is known of the old
/// one foretells its dice.
std::unique_ptr<Game> played_on(const Game& game, const std::optional<Key>& key, const PerSide<std::string>& bots);

/// A save as its file holds it. Parsing throws BadFile.
std::string save_text(const Game& game, const Seating& seating = {});
std::unique_ptr<Game> parse_save(std::string_view text);

/// Both throw BadFile, naming the path, and leave the file as it was.
void write_save(const std::filesystem::path& path, const Game& game, const Seating& seating = {});
std::unique_ptr<Game> read_save(const std::filesystem::path& path);

}  // namespace vedette
