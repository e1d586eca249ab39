#include "rules/hex/movement.hpp"
#include "rules/hex/orders.hpp"

namespace vedette::hex {

HexSet may_run_short(const Battle& battle) {
    HexSet hexes = battle.all_units();
    for (const Hex hex : battle.all_units()) {
        if (battle.unit_in(hex).square || battle.type(battle.unit_in(hex)).immobile) hexes.remove(hex);
    }
    return hexes;
}

HexSet supply_hexes(const Battle& battle, const Unit& unit) {
    const Edge edge = battle.edge(unit.side);
    HexSet sections;
    for (const Section section : all_sections) {
        if (hexes_of(section, edge).has(unit.hex)) sections |= hexes_of(section, edge);
    }
    HexSet free = sections & ((battle.room_for(unit) - battle.all_pieces()) | HexSet::of(unit.hex));
    const auto& demolition = battle.scenario.demolition;
    const bool kept_to_far_bank = battle.position.bridge_down && demolition && demolition->side == unit.side;
    if (kept_to_far_bank) free = free & demolition->far_bank;
    constexpr HexSet top = HexSet::where([](Hex hex) { return rows_from(Edge::top, hex) == 0; });
    constexpr HexSet bottom = HexSet::where([](Hex hex) { return rows_from(Edge::bottom, hex) == 0; });
    const HexSet baseline = edge == Edge::top ? top : bottom;
    for (const HexSet row : {baseline, rear_of(baseline, opposite(edge))}) {
        if (free.meets(row)) return free & row;
    }
    return HexSet::of(unit.hex);
}

void NameUnsupplied::offer(const Battle& battle, Actions& actions) const {
    for (const Hex hex : may_run_short(battle)) actions.push_back({Verb::name, hex});
}

void NameUnsupplied::answer(Play& play, Action action) const {
    play.then(PlaceUnsupplied{play.position.unit_in[action.from]});
}

Refusal NameUnsupplied::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::short_supply, "you must name one unit, of either side, that is neither in square nor immobile"};
}

void PlaceUnsupplied::offer(const Battle& battle, Actions& actions) const {
    for (const Hex hex : supply_hexes(battle, battle.unit(unit))) actions.push_back(Action::onto(Verb::place, hex));
}

void PlaceUnsupplied::answer(Play& play, Action action) const {
    const Hex from = play.unit(unit).hex;
    relocate(play, {unit, play.position.leader_in[from], path_of(from, action.to), Going::placed, rule::short_supply});
}

Refusal PlaceUnsupplied::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::short_supply, "the unit goes to a free hex of its baseline in its section, or else of the next row"};
}

}  // namespace vedette::hex
