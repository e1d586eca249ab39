#include "rules/area/scenario.hpp"

#include <algorithm>

namespace vedette::area {
namespace {

Brief brief_of(Piece id, const PieceSetUp& piece) {
    const bool is_marker = piece.marker_of != Piece::none;
    Brief brief{is_marker ? piece.marker_of : id, is_marker ? piece.marker_of : piece.marker};
    for (std::size_t step = 0; step < std::min(piece.track.size(), brief.sp.size()); ++step) {
        brief.sp[step] = static_cast<std::int16_t>(piece.track[step].sp);
        if (piece.kind == Kind::infantry && piece.track[step].is_long) brief.long_steps |= 1U << step;
    }
    return brief;
}

}  // namespace

bool Scenario::muster() {
    for (const Piece id : pieces.ids()) {
        if (pieces[id].kind != Kind::infantry || !pieces[id].track.front().is_long) continue;
        const auto extra = extra_step(pieces[id].track.back());
        if (extra && !pieces[id].is(Trait::no_extra_step)) pieces[id].track.push_back(*extra);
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
        briefs[id] = brief_of(id, pieces[id]);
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

void Scenario::survey_goals() {
    // In points.
    constexpr goals::Scale scale{.win = 20, .piece = 2, .strength = 0.7};
    constexpr double usual_steps = 3;
    stakes = goals::stakes_of(victory, scale);
    for (const goals::Piece fatal : stakes.fatal) {
        const auto id = static_cast<Piece>(fatal);
        if (combat_units.has(id)) continue;
        pieces[id].traits[Trait::sudden_death] = true;
        with_trait[Trait::sudden_death].add(id);
    }
    for (const goals::Ground& ground : stakes.grounds) {
        for (const Side side : both_sides) {
            if (ground.worth[side] >= 0) continue;
            for (const goals::Place place : ground.places)
                (ground.decisive ? forbidden : costly)[side].add(static_cast<Area>(place));
            const double steps = ground.by_strength ? 1 : usual_steps * ground.needs.value_or(1);
            if (!ground.decisive)
                cost_of_a_step_there[side] = std::max(cost_of_a_step_there[side], -ground.worth[side] / steps);
        }
    }
}

}  // namespace vedette::area
