#include "rules/area/facing.hpp"
#include "rules/area/ford.hpp"
#include "rules/area/leaders.hpp"
#include "rules/area/losses.hpp"
#include "rules/area/movement.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area {

Path path_of(Area from, Area to) {
    Path path;
    path.push_back(from);
    path.push_back(to);
    return path;
}

void relocate(Play& play, const Moved& move) {
    Position& position = play.position;
    const Side side = play.side_of(move.pieces.first());
    const Area to = move.path.back();
    for (const Piece id : move.pieces) {
        const Piece partner = play.attached(id) ? position.counters[id].attached_to : play.gun_of(id);
        if (partner != Piece::none && !move.pieces.has(partner)) detach(play, id);
    }
    play.tell(move);
    for (const Piece id : move.pieces) {
        if (to != Area::none) {
            position.put(play.scenario, id, to);
            continue;
        }
        position.take_off(play.scenario, id, Status::left);
        position.counters[id].attached_to = Piece::none;
        position.routed.remove(id);
    }
    position.turn.disturbed |= move.pieces;
    tidy_square(play, move.path[0]);
    if (!move.pieces.meets(play.scenario.combat_units)) return;

    for (const Area area : move.path) {
        take_control(play, side, area);
        if (!play.over()) overrun(play, side, area);
    }
    for (const Piece id : play.longs(move.pieces & position.on_map))
        position.counters[id].facing = best_facing(play, id);
    if (play.is_ford(to) && !play.over()) wade(play, move.pieces);
}

}  // namespace vedette::area
