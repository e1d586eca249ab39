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
    // Those that set out together need only one recount.
    const Pieces together = to == Area::none ? Pieces() : move.pieces & play.pieces_in(move.path[0]);
    if (!together.empty()) position.put_all(play.scenario, together, move.path[0], to);
    for (const Piece id : move.pieces - together) {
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
    const Pieces longs = play.longs(move.pieces & position.on_map);
    const Area facing = longs.empty() ? Area::none : best_facing(play, longs.first());
    for (const Piece id : longs) position.counters[id].facing = facing;
    if (play.is_ford(to) && !play.over()) wade(play, move.pieces);
}

}  // namespace vedette::area
