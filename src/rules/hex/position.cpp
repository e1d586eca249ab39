#include "rules/hex/position.hpp"

#include <utility>

namespace vedette::hex {

UnitId Position::add(Unit unit) {
    const auto id = static_cast<UnitId>(++unit_count);
    const Hex hex = std::exchange(unit.hex, Hex::off);
    units[id] = unit;
    place(id, hex);
    return id;
}

LeaderId Position::add(Leader leader) {
    const auto id = static_cast<LeaderId>(++leader_count);
    const Hex hex = std::exchange(leader.hex, Hex::off);
    leaders[id] = leader;
    place(id, hex);
    return id;
}

}  // namespace vedette::hex
