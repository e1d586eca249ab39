#include "rules/area/scenario.hpp"

namespace vedette::area {

bool Scenario::muster() {
    for (const Piece id : pieces.ids()) {
        if (pieces[id].kind != Kind::infantry || !pieces[id].track.front().is_long) continue;
        if (const auto extra = extra_step(pieces[id].track.back())) pieces[id].track.push_back(*extra);
        if (pieces.full()) return false;
        PieceSetUp marker = pieces[id];
        marker.name += ".line";
        marker.marker_of = id;
        marker.area = Area::none;
        marker.arrives = 0;
        const Piece added = pieces.add(marker);
        pieces[id].marker = added;
        markers.add(added);
    }
    for (const Piece id : pieces.ids()) {
        pieces_of[pieces[id].side].add(id);
        of_kind[pieces[id].kind].add(id);
        in_division[pieces[id].division].add(id);
        for (std::size_t trait = 0; trait < trait_names.values.size(); ++trait) {
            if (pieces[id].traits.values[trait]) with_trait.values[trait].add(id);
        }
    }
    combat_units = of_kind[Kind::infantry] | of_kind[Kind::cavalry] | of_kind[Kind::artillery];
    return true;
}

}  // namespace vedette::area
