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

void Position::put_all(const Scenario& scenario, const Pieces& pieces, Area from, Area to) {
    if (from == to) return;
    for (Piece* link = &first_in[from]; *link != Piece::none;) {
        const Piece piece = *link;
        if (!pieces.has(piece)) {
            link = &next_in_area[piece];
            continue;
        }
        *link = std::exchange(next_in_area[piece], std::exchange(first_in[to], piece));
        counters[piece].area = to;
    }
    recount(scenario, from);
    recount(scenario, to);
}

void Position::recount(const Scenario& scenario, Area area) {
    const Battle battle{scenario, *this};
    Load total;
    PerSide<bool> has_units;
    PerSide<bool> has_pieces;
    for (Piece id = first_in[area]; id != Piece::none; id = next_in_area[id]) {
        has_pieces[battle.side_of(id)] |= !battle.is(id, Trait::fixed);
        if (!scenario.combat_units.has(id)) continue;
        has_units[battle.side_of(id)] = true;
        battle.add_to(total, id);
    }
    load[area] = total;
    for (const Side side : both_sides) {
        occupied[side].set(area, has_units[side]);
        present[side].set(area, has_pieces[side]);
    }
}

}  // namespace vedette::area
