// What an author's triggers do to the board and the hands.
#include <algorithm>

#include "rules/hex/deck.hpp"
#include "rules/hex/movement.hpp"
#include "rules/hex/squares.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

Hex first_free(const std::vector<goals::Place>& places, HexSet free) {
    const auto found = std::ranges::find_if(places, [&](goals::Place place) { return free.has(hex_of(place)); });
    return found == places.end() ? Hex::off : hex_of(*found);
}

Hex arrival_of(const Battle& battle, const Unit& unit, const std::vector<goals::Place>& places) {
    HexSet room = battle.room_for(unit) - battle.bridge_to_seize(unit.side);
    const auto& demolition = battle.scenario.demolition;
    if (battle.position.bridge_down && demolition && demolition->side == unit.side) room = room & demolition->far_bank;
    return first_free(places, room);
}

/// He joins a unit, if one is there for him.
Hex arrival_of(const Battle& battle, const Leader& leader, const std::vector<goals::Place>& places) {
    const HexSet room = battle.map().passable - battle.pieces(enemy_of(leader.side)) - battle.leaders(leader.side);
    const Hex host = first_free(places, room & battle.units(leader.side));
    return host != Hex::off ? host : first_free(places, room);
}

bool bring_on(Play& play, goals::Piece piece, const std::vector<goals::Place>& places, RuleId rule) {
    if (!play.position.waiting.has(piece)) return false;
    const UnitId unit = is_leader(piece) ? UnitId::none : unit_of(piece);
    const LeaderId leader = is_leader(piece) ? leader_of(piece) : LeaderId::none;
    const Hex hex =
        is_leader(piece) ? arrival_of(play, play.leader(leader), places) : arrival_of(play, play.unit(unit), places);
    if (hex == Hex::off) return false;
    play.position.waiting.remove(piece);
    is_leader(piece) ? play.position.place(leader, hex) : play.position.place(unit, hex);
    play.tell(Arrived{unit, leader, hex, rule});
    return true;
}

bool change_blocks(Play& play, UnitId id, int change, RuleId rule) {
    Unit& unit = play.position.units[id];
    change = std::clamp<int>(change, -unit.blocks, unit.full - unit.blocks);
    if (change == 0) return false;
    unit.blocks += change;
    play.tell(BlocksChanged{id, unit.hex, change, unit.blocks, rule});
    if (unit.blocks == 0) remove_unit(play, id, rule);
    return true;
}

void withdraw(Play& play, UnitId id, RuleId rule) {
    play.tell(Moved{id, LeaderId::none, path_of(play.unit(id).hex, Hex::off), Going::placed, rule});
    play.position.place(id, Hex::off);
    if (play.unit(id).square) release_pledge(play, id);
}

}  // namespace

void Referee::score(const goals::Goal& goal, double change) {
    const auto number = static_cast<std::uint8_t>(goal.slot.value_or(0));
    const Feat feat = is_plain(goal) ? feat_ : Feat{Feat::Kind::goal, number};
    int& banners = play_.position.banners[goal.side];
    banners += static_cast<int>(change);
    if (change > 0) play_.last_feat[goal.side] = feat;
    play_.tell(BannersChanged{goal.side, static_cast<int>(change), banners, goal.words->rule(), feat});
}

bool Referee::carry_out(const goals::Effect& effect, goals::Piece piece, RuleId rule) {
    switch (effect.deed) {
        case goals::Deed::arrive: return bring_on(play_, piece, effect.at, rule);
        case goals::Deed::weaken: return change_blocks(play_, unit_of(piece), -effect.amount, rule);
        case goals::Deed::restore: return change_blocks(play_, unit_of(piece), effect.amount, rule);
        case goals::Deed::destroy:
            is_leader(piece) ? remove_leader(play_, leader_of(piece), rule) : remove_unit(play_, unit_of(piece), rule);
            return true;
        case goals::Deed::withdraw: withdraw(play_, unit_of(piece), rule); return true;
        case goals::Deed::cards: change_hand(play_, effect.side, effect.amount, rule); return true;
        default: return false;
    }
}

void mark_occasion(Play& play, const goals::Occasion& occasion) {
    review_ground(play, occasion);
    if (!play.scenario.victory.triggers.empty()) Referee(play).fire_triggers(occasion);
}

void FireTriggers::run(Play& play) {
    mark_occasion(play, {});
}

}  // namespace vedette::hex
