#include "rules/area/battle.hpp"
#include "rules/area/rules.hpp"

namespace vedette::area {
namespace {

const char* unit_fault(const Battle& battle, Piece id) {
    const Counter& counter = battle.position.counters[id];
    if (battle.is_long(id) && counter.facing != Area::none &&
        battle.map().link(counter.area, counter.facing) == nullptr) {
        return "a long unit faces an area that is not its neighbour";
    }
    if (battle.extended(id)) {
        if (battle.map().link(counter.area, battle.area_of(battle.other_half(id))) == nullptr) {
            return "the halves of a line are not adjacent";
        }
        if (battle.routed(id)) return "a routed unit is extended";
    }
    if (!battle.attached(id)) return nullptr;
    const Piece unit = counter.attached_to;
    const bool sound = battle.is(id, Kind::artillery) && battle.area_of(unit) == counter.area && battle.is_long(unit) &&
                       battle.gun_of(unit) == id;
    return sound ? nullptr : "a battery is wrongly attached";
}

const char* piece_fault(const Battle& battle) {
    const Position& position = battle.position;
    for (const Piece id : battle.scenario.pieces.ids()) {
        const Counter& counter = position.counters[id];
        const bool is_unit = battle.scenario.combat_units.has(id);
        const bool to_come = counter.status == Status::waiting || (counter.status == Status::absent && counter.due > 0);
        if (is_unit && (counter.status == Status::lost) != (counter.step >= battle.piece(id).track.size())) {
            return "a unit's steps do not match its fate";
        }
        if (to_come && (counter.entry == Area::none || battle.scenario.markers.has(id)))
            return "a reinforcement has no entry";
        if (counter.status != Status::on_map && battle.attached(id)) return "a battery is attached off the map";
        if (is_unit && counter.status == Status::on_map) {
            if (const char* fault = unit_fault(battle, id)) return fault;
        }
    }
    return (position.routed - (position.on_map & battle.scenario.combat_units)).empty()
               ? nullptr
               : "something routed is not a unit on the map";
}

const char* area_fault(const Battle& battle) {
    const Position& position = battle.position;
    for (const Side side : both_sides) {
        if (position.occupied[side].meets(position.present[enemy_of(side)])) return "enemies share an area";
        if (!(position.occupied[side] - position.control[side]).empty()) return "an occupied area is not controlled";
        for (const Area area : position.occupied[side]) {
            const Load counted = battle.load_of(battle.pieces_in(area));
            if (counted.sp != position.load[area].sp || counted.longs != position.load[area].longs)
                return "a stack is miscounted";
            if (battle.over_limit(area) && !position.overstacked.has(area)) return "an area is over its limit";
        }
    }
    if (position.control[Side::first].meets(position.control[Side::second])) return "both sides control an area";
    if (position.squares.any([&](Area area) { return battle.only(Kind::infantry, battle.pieces_in(area)).empty(); })) {
        return "a square has no infantry";
    }
    const Area ford = battle.map().ford.area;
    if (position.ford.located ? ford == Area::none : !battle.pieces_in(ford).empty())
        return "a ford is in use that was never found";
    return nullptr;
}

const char* action_fault(const Battle& battle) {
    const Position& position = battle.position;
    const Scenario& scenario = battle.scenario;
    const auto all_are = [](const Pieces& pieces, const Pieces& kind) { return (pieces - kind).empty(); };
    const auto units_of = [&](Side side) { return scenario.pieces_of[side] & scenario.combat_units; };
    const Combat& combat = position.combat;
    if (!all_are(position.force.pieces, scenario.pieces_of[battle.active()]) ||
        !all_are(position.force.in_command | position.force.summoned, position.force.pieces)) {
        return "the force is not the active side's";
    }
    for (const Role role : {Role::attacker, Role::defender}) {
        if (!all_are(combat.parties[role].units, units_of(battle.side_in(role))))
            return "a combat has the wrong units in it";
    }
    if (!all_are(position.retreat.units | position.retreat.routers, units_of(position.retreat.side))) {
        return "a retreat has the wrong units in it";
    }
    if (!combat.closing.all([&](Piece id) { return position.on_map.has(id) && battle.extended(id); })) {
        return "a line is closing that is not extended";
    }
    return nullptr;
}

const char* pending_fault(const Battle& battle) {
    const auto& pending = battle.position.pending;
    if (const char* fault = decisions::stack_fault<BeginTurn, EndTurn>(battle); fault != nullptr || battle.over())
        return fault;
    const bool in_combat =
        std::ranges::any_of(pending, [](const Pending& next) { return std::holds_alternative<EndCombat>(next); });
    const Combat& combat = battle.position.combat;
    const bool has_combat =
        combat.kind != Fight::none && combat.target != Area::none && combat.lead != Area::none &&
        (combat.kind != Fight::charge || (combat.start != Area::none && combat.fall_back != Area::none));
    return in_combat == has_combat ? nullptr : "a combat and its decisions do not match";
}

}  // namespace

std::optional<std::string> Rules::fault(const Scenario& scenario, const Position& position) {
    const Battle battle{scenario, position};
    if (const char* fault = piece_fault(battle)) return fault;
    // A leader's death ends the game in the middle of whatever was happening.
    if (const char* fault = battle.over() ? nullptr : area_fault(battle)) return fault;
    if (const char* fault = action_fault(battle)) return fault;
    if (const char* fault = pending_fault(battle)) return fault;
    return std::nullopt;
}

}  // namespace vedette::area
