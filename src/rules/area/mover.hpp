#pragma once

#include <algorithm>
#include <optional>

#include "rules/area/edges.hpp"
#include "rules/area/ford.hpp"

namespace vedette::area {

/// A piece's movement points, in halves, for this activation.
inline int allowance_of(const Battle& battle, Piece piece) {
    int points = battle.piece(piece).move;
    if (battle.scenario.combat_units.has(piece) && !battle.position.force.in_command.has(piece)) --points;
    if (battle.position.turn.slowed.has(piece)) --points;
    return 2 * std::max(1, points);
}

/// What decides where a party can move: its allowance, its gaits and the room that it needs.
struct Mover {
    static constexpr int one_mp = 2;
    static constexpr int road_cost = 1;

    Mover(const Battle& battle, const Pieces& party) : Mover(battle, party.first()) {
        for (const Piece id : party) {
            if (id != first_) add(battle, id);
        }
    }
    /// A party of one.
    Mover(const Battle& battle, Piece first)
        : side(battle.side_of(first)),
          start(battle.whereabouts(first)),
          entering(battle.position.waiting.has(first)),
          first_(first),
          to_ford_(battle.map().distance(battle.map().ford.area, start)) {
        add(battle, first);
    }

    void add(const Battle& battle, Piece id) {
        const Position& position = battle.position;
        if (!battle.attached(id)) allowance = std::min(allowance, allowance_of(battle, id));
        gaits |= just(gait_of(battle, id));
        off_road |= position.shifted.has(id);
        const bool is_unit = battle.scenario.combat_units.has(id);
        if (is_unit) battle.add_to(load, id);
        stops_in_contact |= is_unit || battle.is(id, Kind::headquarters);
        const bool may_engage = !battle.routed(id) && position.force.in_command.has(id);
        avoids_contact |= is_unit && !may_engage;
        one_area |= battle.extended(id);
        restricted |= one_area || battle.routed(id) || position.force.summoned.has(id);
        // Those who march with the finder will have it with them on the bank.
        has_finder_ |= id == position.ford.finder;
        fords = has_finder_ || (fords && to_ford_ <= allowance && may_ford(battle, id));
    }

    /// None if the edge is barred to it.
    [[nodiscard]] std::optional<int> cost(const Battle& battle, Area from, const Link& link, bool in_contact) const {
        if (has_road(battle, link)) return in_contact ? battle.terrain(link.to).half_mp : road_cost;
        const auto edge = battle.map().edge_cost(link, kind_of(battle, link), gaits);
        if (!edge) return std::nullopt;
        return battle.is_ford(from) ? battle.map().ford.half_mp_to_leave : *edge + battle.terrain(link.to).half_mp;
    }

    /// What it has spent after a step of that cost; none if that is too much. The first area is always open.
    [[nodiscard]] std::optional<int> after(int spent, int step) const {
        if (spent + step <= allowance) return spent + step;
        return spent == 0 ? std::optional(allowance) : std::nullopt;
    }

    [[nodiscard]] std::optional<int> after(const Battle& battle, int spent, Area from, Area to,
                                           const Areas& contact) const {
        const Link& link = battle.map().link_between(from, to);
        if (link.fixed_costs[gaits] > 0) return after(spent, link.fixed_costs[gaits]);
        const auto step = cost(battle, from, link, contact.has(to));
        return step ? after(spent, *step) : std::nullopt;
    }

    [[nodiscard]] bool is_kept_out(const Battle& battle) const {
        return entering && (battle.enemy_areas(side).has(start) || !battle.fits(start, load));
    }

    /// Reinforcements pay for the area at which they enter.
    [[nodiscard]] int cost_to_start(const Battle& battle, bool in_contact) const {
        if (!entering) return 0;
        return std::clamp(off_road || in_contact ? battle.terrain(start).half_mp : road_cost, 1, allowance);
    }

    /// Where it may not go, room aside.
    [[nodiscard]] Areas barred(const Battle& battle, const Areas& contact) const {
        Areas areas = avoids_contact ? contact : Areas();
        if (!fords) areas.add(battle.map().ford.area);
        return areas;
    }

    /// Where it must stop on entering.
    [[nodiscard]] Areas halts(const Battle& battle, const Areas& contact) const {
        if (one_area) return battle.map().areas.ids();
        Areas areas = stops_in_contact ? contact : Areas();
        areas.add(battle.map().ford.area);
        return areas;
    }

    /// Two movers from one area with the same key differ only in the room that they need.
    [[nodiscard]] unsigned search_key() const {
        const unsigned bits = (allowance * mixes_of_gaits) + gaits;
        return (bits << 6U) | (entering ? 1U : 0U) | (off_road ? 2U : 0U) | (stops_in_contact ? 4U : 0U) |
               (avoids_contact ? 8U : 0U) | (fords ? 16U : 0U) | (one_area ? 32U : 0U);
    }

    Side side;
    Area start;
    Load load;
    bool entering;
    bool off_road = false;
    int allowance = one_mp * max_move;
    Gaits gaits = 0;
    bool stops_in_contact = false;

    bool avoids_contact = false;
    bool fords = true;
    /// Half of a line, which may not take a quicker way round by road.
    bool one_area = false;
    /// It may not end its move just anywhere.
    bool restricted = false;

private:
    Piece first_;
    int to_ford_;
    bool has_finder_ = false;
};

}  // namespace vedette::area
