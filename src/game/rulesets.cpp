#include "game/rulesets.hpp"

#include <array>

#include "bots/area/bots.hpp"
#include "bots/area/routines.hpp"
#include "bots/hex/bots.hpp"
#include "bots/hex/routines.hpp"
#include "bots/table/bots.hpp"
#include "bots/table/routines.hpp"
#include "formats/area/format.hpp"
#include "formats/hex/format.hpp"
#include "formats/table/format.hpp"
#include "game/game_of.hpp"

namespace vedette {
namespace {

template <class Format>
std::shared_ptr<const Scenario> open_as(Reader& reader, Resolved resolved) {
    auto battle = Format::read_scenario(reader.root(), resolved.info);
    reader.finish();
    return std::make_shared<const ScenarioOf<Format>>(std::move(resolved), std::move(battle));
}

}  // namespace

std::span<const RulesetEntry> rulesets() {
    static constexpr std::array table{RulesetEntry{"hex", open_as<hex::Format>},
                                      RulesetEntry{"area", open_as<area::Format>},
                                      RulesetEntry{"table", open_as<table::Format>}};
    return table;
}

}  // namespace vedette
