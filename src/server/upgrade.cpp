#include "server/upgrade.hpp"

#include <nlohmann/json.hpp>

#include "formats/json_text.hpp"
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
    std::unique_ptr<Game> loaded;
    try {
        Json history = Json::array();
        for (const std::string* record : records) history.push_back(Json::parse(*record));
        loaded = load_game(assemble_save(Json::parse(game.setup), Json::parse(game.state), std::move(history)));
    } catch (const std::exception&) {
        // Whoever asks for it will be told.
        return;
    }
    game.setup = json_line(loaded->setup());
    game.state = loaded->state_text();
    for (std::size_t index = 0; index < records.size(); ++index) *records[index] = json_line(loaded->record(index));
}

}  // namespace vedette::server
