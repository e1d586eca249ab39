#include "bots/table/bots.hpp"
#include "formats/table.hpp"
#include "game/game_of.hpp"
#include "game/rulesets.hpp"

namespace vedette {

std::shared_ptr<const Scenario> open_table(Reader& reader, Resolved resolved) {
    return open_as<table::Format>(reader, std::move(resolved));
}

}  // namespace vedette
