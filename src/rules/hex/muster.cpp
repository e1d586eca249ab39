#include "rules/hex/muster.hpp"

#include <algorithm>

#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

bool may_spend(const Battle& battle, Face face) {
    return battle.position.turn.faces[face] + battle.position.turn.faces[Face::flag] > 0;
}

/// A flag stands in for any face, so it is kept for last.
void spend(Play& play, Face face) {
    FaceCounts& faces = play.position.turn.faces;
    --faces[faces[face] > 0 ? face : Face::flag];
}

bool was_set_up(const Battle& battle, Hex hex) {
    return static_cast<std::size_t>(battle.position.unit_in[hex]) <= battle.scenario.units.size();
}

bool may_reinforce(const Battle& battle, Hex hex) {
    const Unit& unit = battle.unit_in(hex);
    const UnitType& type = battle.type(unit);
    if (!was_set_up(battle, hex) || !type.musters_on || !may_spend(battle, *type.musters_on)) return false;
    const int at_start = battle.scenario.units[static_cast<std::size_t>(battle.position.unit_in[hex]) - 1].blocks;
    const bool has_extra_block = unit.blocks != at_start || unit.blocks > type.blocks;
    return !has_extra_block;
}

/// Next to a unit of the printed set-up only, or a chain of new units could cross the board before the first turn.
HexSet raising_ground(const Battle& battle, const Muster& muster) {
    if (!muster.raises || !may_spend(battle, Face::cavalry)) return {};
    HexSet near;
    for (const Hex hex : battle.units(muster.side)) {
        if (was_set_up(battle, hex)) near |= neighbours[hex];
    }
    return near & (battle.room_for({muster.side, *muster.raises}) - battle.bridge_to_seize(muster.side));
}

bool may_entrench(const Battle& battle, const Muster& muster, Hex hex) {
    const bool has_works =
        std::ranges::any_of(battle.position.works.values, [&](HexSet works) { return works.has(hex); });
    return muster.works && may_spend(battle, Face::sabre) && !battle.is(battle.unit_in(hex), Arm::cavalry) &&
           !has_works;
}

}  // namespace

void begin_muster(Play& play) {
    const auto& muster = play.scenario.muster;
    if (!muster) return;
    Thrown thrown = play.roll(play.scenario.armies[muster->side].hand, muster->side, rule::muster);
    FaceCounts& faces = play.position.turn.faces = thrown.count;
    if (!muster->works) faces[Face::sabre] = 0;
    if (!muster->raises) faces[Face::cavalry] = 0;
    play.position.turn.active = muster->side;
    play.tell(FacesRolled{muster->side, std::move(thrown.faces), rule::muster});
    play.then(AssignMuster{});
}

void AssignMuster::offer(const Battle& battle, Actions& actions) const {
    if (const auto& muster = battle.scenario.muster) {
        for (const Hex hex : battle.units(muster->side)) {
            if (may_reinforce(battle, hex)) actions.push_back({Verb::reinforce, hex});
            if (!may_entrench(battle, *muster, hex)) continue;
            for (const Hexside side : all_hexsides) actions.push_back(Action::with(Verb::entrench, side, hex));
        }
        for (const Hex hex : raising_ground(battle, *muster)) actions.push_back(Action::onto(Verb::raise, hex));
    }
    actions.push_back({Verb::done});
}

void AssignMuster::answer(Play& play, Action action) const {
    Position& position = play.position;
    const auto& muster = play.scenario.muster;
    if (action.verb == Verb::done || !muster) return;
    play.then(*this);
    if (action.verb == Verb::reinforce) {
        const UnitId id = position.unit_in[action.from];
        Unit& unit = position.units[id];
        spend(play, play.type(unit).musters_on.value_or(Face::flag));
        unit.full = ++unit.blocks;
        play.tell(BlocksChanged{id, unit.hex, 1, unit.blocks, rule::muster});
    } else if (action.verb == Verb::raise) {
        spend(play, Face::cavalry);
        Unit unit{muster->side, muster->raises.value_or(0), action.to};
        unit.full = unit.blocks = play.type(unit).blocks;
        play.tell(Arrived{position.add(unit), LeaderId::none, action.to, rule::muster});
        review_ground(play);
    } else {
        spend(play, Face::sabre);
        position.works[action.hexside()].add(action.from);
        position.works[clockwise(action.hexside())].add(action.from);
        play.tell(WorksBuilt{muster->side, action.from});
    }
}

Refusal AssignMuster::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::muster, "no die of the pre-battle roll that is left allows that"};
}

}  // namespace vedette::hex
