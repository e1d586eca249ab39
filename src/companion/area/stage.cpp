#include "companion/area/stage.hpp"

namespace vedette::area {

Stage::Stage(const Scenario& rules, Side attacker) {
    Map& map = scenario.map;
    map.terrain = rules.map.terrain;
    map.edge_kinds = rules.map.edge_kinds;
    map.stacking = rules.map.stacking;
    map.works = rules.map.works;
    map.uphill_assault = rules.map.uphill_assault;
    scenario.series = rules.series;
    for (const Side side : both_sides) {
        const Army& army = rules.armies[side];
        scenario.armies[side] = {.title = army.title,
                                 .commands = {Command{}},
                                 .infantry_in_woods = army.infantry_in_woods,
                                 .others_in_woods = army.others_in_woods,
                                 .extended_defends_in_full = army.extended_defends_in_full};
    }
    for (const Area area : {target, lead, second, aside, gates[0], gates[1]}) {
        map.areas.add(
            {.bank = {area}, .distance = std::vector<std::uint8_t>(static_cast<std::size_t>(gates[1]) + 1, 1)});
    }
    for (const Area area : {lead, second}) {
        ground(area).links = {{.to = target, .front = {target}}};
        ground(target).links.push_back({.to = area, .front = {lead, second}});
    }
    ground(target).overland = {lead, second, gates[0], gates[1]};
    position.turn.active = attacker;
    position.combat.target = target;
    position.combat.lead = position.combat.start = position.combat.fall_back = lead;
}

Piece Stage::add(const TypedCounter& counter, Role role, Area area) {
    const PieceSetUp& typed = counter.piece;
    const Piece id = scenario.pieces.add({.label = typed.label,
                                          .side = battle().side_in(role),
                                          .kind = typed.kind,
                                          .traits = typed.traits,
                                          .track = typed.track,
                                          .lancer_bonus = typed.lancer_bonus,
                                          .range = typed.range});
    position.counters[id].facing = area == target ? lead : target;
    position.counters[id].formation = typed.formation;
    if (counter.routed) position.routed.add(id);
    placed_.push_back({id, role, area, counter.extended});
    return id;
}

Piece Stage::add(Kind kind, Role role, Area area, std::vector<Step> track) {
    return add({{.kind = kind, .track = std::move(track)}}, role, area);
}

void Stage::muster() {
    if (!scenario.muster()) throw std::length_error("too many counters for one combat");
    for (const Placed& piece : placed_) {
        if (piece.extended) position.put(scenario, scenario.pieces[piece.id].marker, aside);
        position.put(scenario, piece.id, piece.area);
        if (std::ranges::count(gates, piece.area) > 0) continue;
        Party& party = position.combat.parties[piece.role];
        if (scenario.combat_units.has(piece.id)) party.units.add(piece.id);
        if (scenario.pieces[piece.id].kind == Kind::leader) party.leader = piece.id;
    }
}

void Stage::invest() {
    for (const Area gate : gates) add(Kind::infantry, Role::attacker, gate, {Step{1, 1, true}});
}

void Stage::fortify(std::uint8_t works, const Areas& front) {
    ground(target).works = works;
    ground(target).works_front = ground(target).before_works = front;
}

void Stage::set_range(Area from, int range) {
    ground(from).distance[static_cast<std::size_t>(target)] = range;
}

void Stage::turn_flank() {
    ground(target).links.front().front = {};
}

}  // namespace vedette::area
