#include "rules/area/position.hpp"

#include <utility>

#include "rules/area/battle.hpp"

namespace vedette::area {

void Position::take_off(const Scenario& scenario, Piece piece, Status status) {
    counters[piece].status = status;
    on_map.remove(piece);
    status == Status::waiting ? waiting.add(piece) : waiting.remove(piece);
    const Area from = std::exchange(counters[piece].area, Area::none);
    if (from == Area::none) return;
    Piece* link = &first_in[from];
    while (*link != piece) link = &next_in_area[*link];
    *link = std::exchange(next_in_area[piece], Piece::none);
    recount(scenario, from);
}

void Position::put(const Scenario& scenario, Piece piece, Area area) {
    take_off(scenario, piece, Status::on_map);
    counters[piece].area = area;
    on_map.add(piece);
    next_in_area[piece] = std::exchange(first_in[area], piece);
    recount(scenario, area);
}

void Position::recount(const Scenario& scenario, Area area) {
    const Battle battle{scenario, *this};
    const Pieces here = battle.pieces_in(area);
    load[area] = battle.load_of(here);
    for (const Side side : both_sides) {
        const Pieces own = here & scenario.pieces_of[side];
        own.meets(scenario.combat_units) ? occupied[side].add(area) : occupied[side].remove(area);
        own.all([&](Piece piece) { return battle.is(piece, Trait::fixed); }) ? present[side].remove(area)
                                                                             : present[side].add(area);
    }
}

}  // namespace vedette::area
