#include "rules/hex/position.hpp"

#include <utility>

namespace vedette::hex {
namespace {

template <class Id>
void shift_piece(Id id, Hex& from, Hex to, PerHex<Id>& occupant, HexSet& hexes) {
    occupant[from] = Id::none;
    hexes.remove(from);
    from = to;
    if (to == Hex::off) return;
    occupant[to] = id;
    hexes.add(to);
}

}  // namespace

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

void Position::place(UnitId id, Hex hex) {
    shift_piece(id, units[id].hex, hex, unit_in, unit_hexes[units[id].side]);
}

void Position::place(LeaderId id, Hex hex) {
    shift_piece(id, leaders[id].hex, hex, leader_in, leader_hexes[leaders[id].side]);
}

}  // namespace vedette::hex
