#include "bots/area/atlas.hpp"

#include <algorithm>

#include "bots/area/weights.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/rules.hpp"

namespace vedette::area::recruit {
namespace {

Atlas::Approach approach_by(const Battle& battle, Area from, const Link& link) {
    Atlas::Approach approach{from, {}, !link.crossings.empty() || battle.is_ford(from) || battle.is_ford(link.to)};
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

Field hops_from(const Battle& battle, Area start) {
    Field field = blank_field();
    Areas seen{start};
    Areas fringe = seen;
    for (int hops = 0; !fringe.empty() && hops < unreachable; ++hops) {
        Areas next;
        for (const Area area : fringe) {
            field[area] = hops;
            next |= battle.is_ford(area) ? battle.ground(area).neighbours : in_contact_with(battle, area);
        }
        fringe = next - seen;
        seen |= next;
    }
    // The ford is hidden at the start, but troops may come to stand in it.
    const Area ford = battle.map().ford.area;
    for (const Area bank : battle.ground(ford).neighbours) field[ford] = std::min<int>(field[ford], field[bank] + 1);
    return field;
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

}  // namespace

Field blank_field() {
    Field field;
    field.values.fill(unreachable);
    return field;
}

Atlas::Atlas(const Scenario& scenario) {
    const Position position = Rules::set_up(scenario);
    const Battle battle{scenario, position};
    const Areas& all = scenario.map.areas.ids();
    hops_.push_back(blank_field());
    for (const Area from : all) {
        hops_.push_back(hops_from(battle, from));
        for (const Link& link : battle.ground(from).links)
            approaches_[link.to].push_back(approach_by(battle, from, link));
    }
    for (const Victory::Prize& prize : scenario.victory.prizes) {
        auto found = std::ranges::find(prizes, prize.area, &Prize::area);
        if (found == prizes.end()) {
            found = prizes.insert(found, {prize.area, {}, blank_field()});
            found->march[prize.area] = 0;
            spread(battle, prize.held_by, Gait::foot, {}, found->march);
        }
        const auto swing = static_cast<float>(prize.held_by == Side::first ? prize.points : -prize.points);
        found->worth += swing;
    }
    std::erase_if(prizes, [](const Prize& prize) { return prize.worth <= 0; });
    for (const Side side : both_sides) {
        home[side] = home_of(scenario, side);
        haven[side] = home[side].where([&](Area area) {
            return (all - home[side]).all([&](Area far) {
                return scenario.map.distance(area, far) >= weight::clear_of_river;
            });
        });
    }
}

int Atlas::hops_to_prize(Area area) const {
    int nearest = unreachable;
    for (const Prize& prize : prizes) nearest = std::min(nearest, hops(prize.area, area));
    return nearest;
}

void Atlas::spread(const Battle& battle, Side side, Gait gait, const Field& delay, Field& field) const {
    // Marches are short and costs small, so going over an area again is cheaper than keeping a heap.
    std::array<Area, max_areas> queue;  // NOLINT(*-member-init): written before it is read
    Table<Area, bool, max_areas> queued;
    std::size_t head = 0;
    std::size_t tail = 0;
    const auto push = [&](Area area) {
        if (!std::exchange(queued[area], true)) queue[tail++ % max_areas] = area;
    };
    for (const Area area : battle.map().areas.ids()) {
        if (field[area] < unreachable) push(area);
    }
    while (head < tail) {
        const Area to = queue[head++ % max_areas];
        queued[to] = false;
        const int onward = field[to] + delay[to];
        for (const Approach& way : approaches_[to]) {
            const int cost = onward + way.cost[gait];
            if (cost >= field[way.from] || way.cost[gait] == 0) continue;
            if (way.passing && !is_open(battle, side, way.from, to)) continue;
            field[way.from] = cost;
            push(way.from);
        }
    }
}

}  // namespace vedette::area::recruit
