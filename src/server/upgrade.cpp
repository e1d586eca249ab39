#include "server/upgrade.hpp"

#include "game/save.hpp"

namespace vedette::server {

void add_positions(OutdatedGame& game) {
    std::vector<std::string*> records;
    for (OutdatedGame::Row& row : game.history) {
        if (!row.undo) {
            records.push_back(&row.record);
        } else if (!records.empty()) {
            records.pop_back();
        }
    }
    SaveParts parts{game.setup, game.state};
    for (const std::string* record : records) parts.history.push_back(*record);
    try {
        parts = parts_of(*load_game(parts));
    } catch (const std::exception&) {
        // Whoever asks for it will be told.
        return;
    }
    game.setup = std::move(parts.setup);
    game.state = std::move(parts.state);
    for (std::size_t index = 0; index < records.size(); ++index) *records[index] = std::move(parts.history[index]);
}

}  // namespace vedette::server
