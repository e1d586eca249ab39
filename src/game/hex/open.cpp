#include "bots/hex/bots.hpp"
#include "formats/hex.hpp"
#include "game/game_of.hpp"
#include "game/rulesets.hpp"

namespace vedette {

std::shared_ptr<const Scenario> open_hex(Reader& reader, Resolved resolved) {
    return open_as<hex::Format>(reader, std::move(resolved));
}

}  // namespace vedette
