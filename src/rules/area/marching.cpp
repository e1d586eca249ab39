#include "rules/area/marching.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "rules/area/delegation.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/movement.hpp"
#include "rules/area/reach.hpp"

namespace vedette::area {
namespace {

constexpr int no_way = std::numeric_limits<int>::max() / 2;

/// What it costs to get from each area to one place, in half movement points.
struct Approach {
    Approach(const Battle& battle, Area place, Gait gait) {
        cost.values.fill(no_way);
        cost[place] = 0;
        for (Areas changed{place}; !changed.empty();) {
            const Area to = changed.first();
            changed.remove(to);
            for (const Area from : in_contact_with(battle, to)) {
                const Link& link = *battle.map().link(from, to);
                const auto edge = edge_cost(battle, link, gait);
                if (!edge && !has_road(battle, link)) continue;
                const int step = has_road(battle, link) ? Mover::road_cost : *edge + battle.terrain(to).half_mp;
                if (cost[to] + step >= cost[from]) continue;
                cost[from] = cost[to] + step;
                next[from] = to;
                changed.add(from);
            }
        }
    }

    Table<Area, int, max_areas> cost;
    Table<Area, Area, max_areas> next;
};

class March {
public:
    March(Play& play, const Pieces& units, Area place)
        : play_(play),
          on_foot_(play, place, Gait::foot),
          on_wheels_(play, place, Gait::wheeled),
          way_(way_of(play, units, place)),
          off_(areas_off(play, way_)) {}

    /// Those in front go first, and make room. A division that cannot go together goes unit by unit.
    void move_all(Pieces left) {
        while (!left.empty() && !play_.over()) {
            Piece first = left.first();
            for (const Piece id : left) first = to_go(id) < to_go(first) ? id : first;
            const Pieces division = party_of(play_, Verb::move_division, first);
            const Pieces named = division.where([&](Piece id) { return !play_.attached(id); });
            const bool together = named.size() > 1 && named.has(first) && (named - left).empty();
            left -= together && move(Verb::move_division, named.first()) ? named : Pieces();
            if (left.has(first)) move(Verb::move, first);
            left.remove(first);
        }
    }

    /// From now on nobody goes ahead of these, and where they stand is part of the way.
    void keep_behind(const Pieces& infantry) {
        if (infantry.empty()) return;
        van_ = no_way;
        for (const Area area : play_.areas_of(infantry)) way_.push_back(area);
        off_ = areas_off(play_, way_);
        for (const Piece id : infantry) van_ = std::min(van_, to_go(id));
    }

private:
    [[nodiscard]] int to_go(Piece id) const { return on_foot_.cost[play_.whereabouts(id)]; }

    /// False if it has nowhere better to be.
    bool move(Verb verb, Piece piece) {
        const Pieces party = party_of(play_, verb, piece);
        const Area from = play_.whereabouts(piece);
        const bool has_guns = !play_.only(Kind::artillery, party).empty();
        const Approach& approach = has_guns && on_wheels_.cost[from] < no_way ? on_wheels_ : on_foot_;
        const auto lacks_escort = [&](Area area) {
            return play_.troops(party | play_.pieces_in(area)).empty() && touches_enemy(play_, area, play_.active());
        };
        // Infantry leaves the way only to get round what blocks it. Others who are far off join it, or keep to their
        // own.
        const bool leads = !play_.only(Kind::infantry, party).empty();
        Areas own_way;
        for (Area area = from; area != Area::none; area = approach.next[area]) own_way.add(area);
        const auto keeps_to_the_way = [&](Area area) {
            return leads || off_[area] <= 1 || off_[area] < off_[from] || (off_[from] > 1 && own_way.has(area));
        };
        // A dense area draws fire, so it is worth stopping a little short.
        const auto demerit = [&](Area area) {
            const int sp = play_.position.load[area].sp;
            const bool crowds = sp > 0 && sp + play_.load_of(party).sp >= play_.limits(area).dense_at;
            return std::tuple(std::max(1, off_[area]), approach.cost[area] + (crowds ? 2 * Mover::one_mp : 0), sp);
        };
        const bool entering = play_.position.waiting.has(piece);
        Area best = Area::none;
        for (const Area area : Reach(play_, play_.active()).of(party).ends) {
            const bool gains =
                approach.cost[area] < approach.cost[from] && on_foot_.cost[area] >= van_ && keeps_to_the_way(area);
            if ((!gains && !entering) || lacks_escort(area) || (has_guns && play_.is_ford(area))) continue;
            if (best == Area::none || demerit(area) < demerit(best)) best = area;
        }
        if (best != Area::none) decisions::answer(play_, Action{verb, piece, best});
        return best != Area::none;
    }

    Play& play_;
    Approach on_foot_;
    Approach on_wheels_;
    std::vector<Area> way_;
    AreasOff off_;
    int van_ = 0;
};

}  // namespace

Piece main_body(const Battle& battle, const Pieces& pieces) {
    const auto weight = [&](Piece id) {
        return std::pair(battle.position.on_map.has(id), battle.scenario.combat_units.has(id) ? battle.sp(id) : 0);
    };
    Piece main = pieces.first();
    for (const Piece id : pieces) main = weight(id) > weight(main) ? id : main;
    return main;
}

std::vector<Area> way_of(const Battle& battle, const Pieces& pieces, Area place) {
    if (pieces.empty()) return {};
    const Piece main = main_body(battle, pieces);
    const Area from = battle.position.on_map.has(main) ? battle.area_of(main) : battle.position.counters[main].entry;
    if (from == Area::none) return {};
    const Approach approach(battle, place, Gait::foot);
    std::vector<Area> way;
    for (Area area = from; approach.cost[from] < no_way && area != Area::none; area = approach.next[area])
        way.push_back(area);
    return way;
}

AreasOff areas_off(const Battle& battle, const std::vector<Area>& way) {
    AreasOff off;
    off.values.fill(way.empty() ? 0 : static_cast<int>(max_areas));
    Areas changed;
    for (const Area area : way) {
        off[area] = 0;
        changed.add(area);
    }
    const Map& map = battle.map();
    while (!changed.empty()) {
        const Area from = changed.first();
        changed.remove(from);
        for (const Area to : in_contact_with(battle, from)) {
            const Link& link = *map.link(from, to);
            const int farther = off[from] + (map.edge_kinds[link.kind].water ? 2 : 1);
            if (farther >= off[to]) continue;
            off[to] = farther;
            changed.add(to);
        }
    }
    return off;
}

Pieces marchers(const Battle& battle, const Action& action) {
    const Pieces units = members_of(battle, action) & battle.scenario.combat_units;
    return (units - delegated(battle, units)).where([&](Piece id) { return !bar_to_moving(battle, id); });
}

void march(Play& play, const Action& action) {
    const Pieces units = marchers(play, action);
    const Pieces infantry = play.only(Kind::infantry, units);
    const Pieces gone_ahead = play.only(Kind::infantry, members_of(play, action) & play.position.turn.moved);
    March column(play, units, action.to);
    column.move_all(infantry);
    column.keep_behind((infantry | gone_ahead) & play.position.on_map);
    column.move_all(play.only(Kind::cavalry, units) - play.position.turn.moved);
    column.move_all(play.only(Kind::artillery, units) - play.position.turn.moved);
}

}  // namespace vedette::area
