#include "rules/area/reach.hpp"

#include "rules/area/command.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/ford.hpp"
#include "rules/area/lines.hpp"

namespace vedette::area {
namespace {

constexpr int one_mp = 2;
constexpr int road_cost = 1;

}  // namespace

/// A party, as the ground sees it.
struct Reach::Mover {
    Mover(const Battle& battle, const Pieces& party)
        : side(battle.side_of(party.first())),
          load(battle.load_of(party)),
          entering(battle.position.waiting.has(party.first())),
          off_road(party.meets(battle.position.shifted)) {
        const Area ford = battle.map().ford.area;
        const int to_ford = battle.map().distance(ford, battle.whereabouts(party.first()));
        for (const Piece id : party) {
            if (!battle.attached(id)) allowance = std::min(allowance, allowance_of(battle, id));
            gaits[gait_of(battle, id)] = true;
            const bool is_unit = battle.scenario.combat_units.has(id);
            stops_in_contact = stops_in_contact || is_unit || battle.is(id, Kind::headquarters);
            shy = shy || (is_unit && (battle.routed(id) || !battle.position.force.in_command.has(id)));
            fords = fords && to_ford <= allowance && may_ford(battle, id);
            one_area = one_area || battle.extended(id);
        }
        // Those who march with the finder will have it with them on the bank.
        fords = fords || party.has(battle.position.ford.finder);
    }

    /// None if it cannot go that way.
    [[nodiscard]] std::optional<int> cost(const Battle& battle, Area from, const Link& link, bool in_contact) const {
        if ((in_contact && shy) || (battle.is_ford(link.to) && !fords) || !battle.fits(link.to, load)) return {};
        if (has_road(battle, link)) return in_contact ? battle.terrain(link.to).half_mp : road_cost;
        int edge = 0;
        for (const Gait gait : {Gait::foot, Gait::mounted, Gait::wheeled}) {
            if (!gaits[gait]) continue;
            const auto extra = edge_cost(battle, link, gait);
            if (!extra) return {};
            edge = std::max(edge, *extra);
        }
        return std::max(
            1, battle.is_ford(from) ? battle.map().ford.half_mp_to_leave : edge + battle.terrain(link.to).half_mp);
    }

    /// Reinforcements pay for the area at which they enter.
    [[nodiscard]] int cost_to_start(const Battle& battle, Area start, bool in_contact) const {
        if (!entering) return 0;
        return std::clamp(off_road || in_contact ? battle.terrain(start).half_mp : road_cost, 1, allowance);
    }

    [[nodiscard]] bool halts(const Battle& battle, Area area, bool in_contact) const {
        return one_area || battle.is_ford(area) || (stops_in_contact && in_contact);
    }

    [[nodiscard]] bool may_leave_map(const Battle& battle, Area area, int spent) const {
        return !entering && battle.scenario.armies[side].exits.has(area) && spent + one_mp <= allowance;
    }

    Side side;
    Load load;
    bool entering;
    bool off_road;
    int allowance = one_mp * max_move;
    Table<Gait, bool, 3> gaits;
    bool stops_in_contact = false;
    /// May not come into contact.
    bool shy = false;
    bool fords = true;
    /// Half of a line, which may not take a quicker way round by road.
    bool one_area = false;
};

int allowance_of(const Battle& battle, Piece piece) {
    int points = battle.piece(piece).move;
    if (battle.scenario.combat_units.has(piece) && !battle.position.force.in_command.has(piece)) --points;
    if (battle.position.turn.slowed.has(piece)) --points;
    return one_mp * std::max(1, points);
}

// NOLINTNEXTLINE(*-member-init): came_from_ is written before it is read
Reach::Reach(const Battle& battle, const Pieces& party, const Areas& contact)
    : start_(battle.whereabouts(party.first())) {
    const Mover mover(battle, party);
    if (mover.entering && (battle.occupied(enemy_of(mover.side)).has(start_) || !battle.fits(start_, mover.load)))
        return;
    spread(battle, mover, contact);
    if (!mover.entering) ends_.remove(start_);
    if (mover.load.units == 0) ends_ -= battle.position.present[enemy_of(mover.side)];
    restrict_ends(battle, party);
}

void Reach::spread(const Battle& battle, const Mover& mover, const Areas& contact) {
    Areas closed = battle.occupied(enemy_of(mover.side));
    // Dijkstra's search, with a set of areas for each whole cost.
    std::array<Areas, (one_mp * max_move) + 1> at_cost;
    std::array<std::uint8_t, max_areas> best{};
    const auto reach = [&](Area area, Area from, int cost) {
        const auto index = static_cast<std::size_t>(area);
        if (ends_.has(area) && best[index] <= cost) return;
        best[index] = cost;
        came_from_[index] = from;
        ends_.add(area);
        at_cost[cost].add(area);
    };
    reach(start_, Area::none, mover.cost_to_start(battle, start_, contact.has(start_)));
    for (int spent = 0; spent < mover.allowance; ++spent) {
        for (const Area area : at_cost[spent] - closed) {
            closed.add(area);
            if (spent > 0 && mover.halts(battle, area, contact.has(area))) continue;
            if (exit_ == Area::none && mover.may_leave_map(battle, area, spent)) exit_ = area;
            for (const Link& link : battle.ground(area).links) {
                if (closed.has(link.to)) continue;
                const auto cost = mover.cost(battle, area, link, contact.has(link.to));
                // The first area is always open, whatever it costs.
                if (cost && (spent == 0 || spent + *cost <= mover.allowance)) {
                    reach(link.to, area, std::min(spent + *cost, mover.allowance));
                }
            }
        }
    }
}

void Reach::restrict_ends(const Battle& battle, const Pieces& party) {
    const Position& position = battle.position;
    const Piece first = party.first();
    const Side side = battle.side_of(first);
    if (party.meets(position.routed)) {
        const int now = enemy_distance(battle, start_, side);
        ends_ = ends_.where([&](Area area) { return enemy_distance(battle, area, side) > now; });
    }
    if (const Piece summoned = (party & position.force.summoned).first(); summoned != Piece::none) {
        const Area goal = battle.area_of(position.leader_of[formation_of(battle, summoned)]);
        const int now = battle.map().distance(start_, goal);
        if (now > 0) ends_ = ends_.where([&](Area area) { return battle.map().distance(area, goal) < now; });
        exit_ = Area::none;
    }
    if (const Piece half = battle.only(Kind::infantry, party).first(); battle.extended(half)) {
        const Area other = battle.area_of(battle.other_half(half));
        ends_ = ends_.where([&](Area area) { return may_span(battle, other, area); });
        exit_ = Area::none;
    }
}

Path Reach::path_to(Area area) const {
    Path path;
    if (area == Area::none) path.push_back(Area::none);
    for (Area at = area == Area::none ? exit_ : area; at != Area::none; at = came_from_[static_cast<std::size_t>(at)]) {
        path.push_back(at);
    }
    std::ranges::reverse(path);
    return path;
}

}  // namespace vedette::area
