#include "bots/area/map_cache.hpp"

#include <algorithm>

#include "core/serial.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/rules.hpp"

namespace vedette::area::recruit {
namespace {

MapCache::Approach approach_by(const Battle& battle, Area from, const Link& link) {
    MapCache::Approach approach{from, {}, !link.crossings.empty() || battle.is_ford(from) || battle.is_ford(link.to)};
    for (const Gait gait : {Gait::foot, Gait::mounted, Gait::wheeled}) {
        if (has_road(battle, link)) {
            approach.cost[gait] = 1;
        } else if (const auto edge = edge_cost(battle, link, gait)) {
            approach.cost[gait] = std::max(1, *edge + battle.terrain(link.to).half_mp);
        }
    }
    return approach;
}

bool is_open(const Battle& battle, Side side, Area from, Area to) {
    if (!battle.is_ford(from) && !battle.is_ford(to)) return bridged(battle, *battle.map().link(from, to));
    const FordState& ford = battle.position.ford;
    return side == battle.map().ford.side ? ford.reported : ford.revealed;
}

MarchMap hops_from(const Battle& battle, Area start) {
    MarchMap marches = blank_marches();
    Areas seen{start};
    Areas fringe = seen;
    for (int hops = 0; !fringe.empty() && hops < unreachable; ++hops) {
        Areas next;
        for (const Area area : fringe) {
            marches[area] = hops;
            next |= battle.is_ford(area) ? battle.ground(area).neighbours : in_contact_with(battle, area);
        }
        fringe = next - seen;
        seen |= next;
    }
    // The ford is hidden at the start, but troops may come to stand in it.
    const Area ford = battle.map().ford.area;
    for (const Area bank : battle.ground(ford).neighbours)
        marches[ford] = std::min<int>(marches[ford], marches[bank] + 1);
    return marches;
}

Areas home_of(const Scenario& scenario, Side side) {
    const Areas& exits = scenario.armies[side].exits;
    Areas home;
    for (const Area exit : exits) {
        const Areas& bank = scenario.map.areas[exit].bank;
        if ((bank & exits).size() > (home & exits).size()) home = bank;
    }
    return home;
}

/// Each with its share of what a goal is worth to that side. Of many areas, the few that are needed and lie nearest.
std::vector<area::Prize> places_to_hold(const Battle& start) {
    constexpr int most_to_hold = 6;
    std::vector<area::Prize> all;
    for (const goals::Ground& ground : start.scenario.stakes.grounds) {
        const int needs = std::min(ground.needs.value_or((ground.places.size() / 2) + 1), ground.places.size());
        for (const Side side : both_sides) {
            if (ground.worth[side] <= 0) continue;
            Areas near = start.occupied(side);
            int wanted = std::min(needs, most_to_hold);
            for (Areas ring = near; wanted > 0 && !ring.empty(); near |= ring) {
                Areas next;
                for (const Area area : ring) {
                    next |= start.ground(area).neighbours;
                    if (ground.places.has(goal_place(area)) && wanted-- > 0)
                        all.push_back({area, side, ground.worth[side] / needs});
                }
                ring = next - near;
            }
            // An army that has yet to come on is near nothing.
            if (wanted == std::min(needs, most_to_hold) && wanted > 0)
                all.push_back({static_cast<Area>(ground.places.first()), side, ground.worth[side] / needs});
        }
    }
    return all;
}

float worth_of_step(const Scenario& scenario, const Weights& weight, Piece id, std::size_t step) {
    const PieceSetUp& unit = scenario.pieces[id];
    const float scored = points_for_a_step(scenario, id);
    if (unit.kind == Kind::infantry) return weight.infantry_step + scored;
    const int lost = unit.track[step].sp - (step + 1 < unit.track.size() ? unit.track[step + 1].sp : 0);
    return (unit.kind == Kind::cavalry ? weight.cavalry_sp * (1 + lost) : weight.gun_sp * lost) + scored;
}

}  // namespace

MarchMap blank_marches() {
    MarchMap marches;
    marches.values.fill(unreachable);
    return marches;
}

MapCache::MapCache(const Scenario& scenario, const Weights& weights)
    : weight(scenario.series.exhausted_at > 0 ? for_attrition(weights) : weights), serial(next_serial()) {
    const Position position = Rules::set_up(scenario);
    const Battle battle{scenario, position};
    const Areas& all = scenario.map.areas.ids();
    hops_.push_back(blank_marches());
    for (auto& by_area : approaches_.values) by_area.resize(all.size() + 1);
    for (const Area from : all) {
        hops_.push_back(hops_from(battle, from));
        for (const Link& link : battle.ground(from).links) {
            note_approach(link.to, approach_by(battle, from, link));
            // A stream can be waded when its bridge is down.
            if (!link.crossings.empty())
                note_approach(link.to,
                              approach_by(battle, from, {.to = link.to, .kind = link.kind, .slope = link.slope}));
        }
    }
    for (const Area area : all) note_surroundings(battle, area);
    for (const area::Prize& prize : places_to_hold(battle)) {
        auto found = std::ranges::find(prizes, prize.area, &Prize::area);
        if (found == prizes.end()) {
            found = prizes.insert(found, {prize.area, {}, blank_marches()});
            found->march[prize.area] = 0;
            fill_marches(battle, prize.held_by, Gait::foot, {}, {prize.area}, found->march);
        }
        found->worth += static_cast<float>(prize.points);
    }
    std::erase_if(prizes, [](const Prize& prize) { return prize.worth <= 0; });
    wide_front = prizes.size() > weight.narrow_front;
    for (const Prize& prize : prizes) {
        prize_at_[prize.area] = prize.worth;
        for (const Area area : all) {
            if (hops(prize.area, area) >= hops_to_prize(area)) continue;
            hops_to_prize_[area] = hops(prize.area, area);
            prize_near_[area] = prize.area;
        }
    }
    for (const Piece id : scenario.combat_units) {
        const PieceSetUp& unit = scenario.pieces[id];
        for (std::size_t step = 0; step < unit.track.size(); ++step) {
            step_worths_[id].push_back(
                {worth_of_step(scenario, weight, id, step), static_cast<int>(unit.track.size() - step)});
        }
    }
    for (const Side side : both_sides) {
        home[side] = home_of(scenario, side);
        safe_bank[side] = home[side].where([&](Area area) {
            return (all - home[side]).all([&](Area far) {
                return scenario.map.distance(area, far) >= weight.clear_of_river;
            });
        });
    }
}

void MapCache::note_surroundings(const Battle& battle, Area source) {
    MarchMap& distances = distances_.emplace_back(blank_marches());
    for (const Area area : battle.map().areas.ids()) {
        const int range = distances[area] = battle.map().distance(source, area);
        if (range == 0 || range > 2) continue;
        const int march = hops(area, source);
        const Works* works = battle.map().works_against(source, area);
        const float fire =
            range_factor(battle, range) * (works == nullptr ? 1 : static_cast<float>(works->bombardment));
        near_[source].push_back({area, fire, march <= 2 ? weight.could_come[march - 1] : 0});
    }
}

void MapCache::note_approach(Area to, const Approach& way) {
    for (const Gait gait : {Gait::foot, Gait::mounted, Gait::wheeled}) {
        Approaches& ways = approaches_[gait][static_cast<std::size_t>(to)];
        const auto common = std::ranges::find(common_costs, way.cost[gait]);
        if (common != common_costs.end() && !way.conditional) {
            ways.common.at(common - common_costs.begin()).add(way.from);
        } else if (way.cost[gait] > 0) {
            ways.others.push_back(way);
        }
    }
}

/// Dijkstra's search, with a set of areas for each length of march.
void MapCache::fill_marches(const Battle& battle, Side side, Gait gait, const MarchMap& delay, const Areas& goals,
                            MarchMap& marches) const {
    std::array<Areas, unreachable + common_costs.back()> at_march;
    Areas left = battle.map().areas.ids();
    int longest = 0;
    for (const Area goal : goals) {
        at_march[marches[goal]].add(goal);
        longest = std::max<int>(longest, marches[goal]);
    }
    for (int march = 0; march < unreachable && march <= longest; ++march) {
        const Areas areas = at_march[march] & left;
        left -= areas;
        for (const Area to : areas) {
            marches[to] = march;
            const int onward = std::min(march + delay[to], unreachable - 1);
            const Approaches& ways = approaches_[gait][static_cast<std::size_t>(to)];
            at_march[onward + common_costs[0]] |= ways.common[0];
            at_march[onward + common_costs[1]] |= ways.common[1];
            at_march[onward + common_costs[2]] |= ways.common[2];
            longest = std::max(longest, onward + common_costs.back());
            for (const Approach& way : ways.others) {
                if (way.conditional && !is_open(battle, side, way.from, to)) continue;
                const int cost = std::min(onward + way.cost[gait], unreachable);
                at_march[cost].add(way.from);
                longest = std::max(longest, cost);
            }
        }
    }
}

}  // namespace vedette::area::recruit
