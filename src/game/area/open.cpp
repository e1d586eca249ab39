#include "bots/area/bots.hpp"
#include "formats/area.hpp"
#include "game/game_of.hpp"
#include "game/rulesets.hpp"

namespace vedette {

std::shared_ptr<const Scenario> open_area(Reader& reader, Resolved resolved) {
    return open_as<area::Format>(reader, std::move(resolved));
}

}  // namespace vedette
