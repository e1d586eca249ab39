#include "rules/area/refuges.hpp"
#include "rules/area/movement.hpp"

#include "rules/area/edges.hpp"

namespace vedette::area {
namespace {

/// One unit looking for a way out.
struct Seeker {
    const Battle& battle;
    const Retreat& retreat;
    Piece unit;

    [[nodiscard]] Areas unbarred(Area from) const {
        return battle.ground(from).neighbours - retreat.barred - battle.enemy_areas(retreat.side) -
               Areas{battle.area_of(unit)};
    }
    [[nodiscard]] Areas steps_from(const Areas& areas) const {
        Areas next;
        for (const Area from : areas) {
            const Areas open = unbarred(from);
            if (open.empty()) continue;
            // Only the edges that may change, or that have an odd cost, need asking about.
            const Strides& strides = battle.map().strides[just(gait_of(battle, unit))][static_cast<std::size_t>(from)];
            next |= open & (strides.by_road | strides.easy | strides.hard);
            next |= (open & strides.other).where([&](Area to) { return may_cross(battle, unit, from, to); });
        }
        return next;
    }
    [[nodiscard]] Areas with_room(const Areas& areas) const {
        const Load load = battle.load_of({unit});
        return areas.where([&](Area area) { return battle.fits(area, load); });
    }
    /// Those of the areas that it can only pass through.
    [[nodiscard]] Areas full(const Areas& areas) const {
        return areas - with_room(areas) - Areas{battle.map().ford.area};
    }

    [[nodiscard]] Areas swims() const {
        const Area from = battle.area_of(unit);
        if (battle.is(unit, Kind::artillery)) return {};
        return with_room(unbarred(from).where([&](Area to) {
            return kind_of(battle, *battle.map().link(from, to)).river && !battle.is_ford(to) &&
                   !may_cross(battle, unit, from, to);
        }));
    }
};

/// Keeps those that pass the test, unless none does.
template <class Test>
void prefer(Areas& areas, Test test) {
    if (const Areas better = areas.where(test); !better.empty()) areas = better;
}

}  // namespace

Refuges refuges_of(const Battle& battle, const Retreat& retreat, Piece unit, const Areas& contact, Way worst) {
    const Seeker seeker{battle, retreat, unit};
    const Areas unsafe = contact - battle.occupied(retreat.side) - retreat.paid;
    const Areas adjacent = seeker.steps_from({battle.area_of(unit)});
    Refuges refuges{Way::adjacent, seeker.with_room(adjacent) - unsafe,
                    battle.scenario.armies[retreat.side].exits.has(battle.area_of(unit))};
    if (refuges.areas.empty()) {
        const Areas second = seeker.steps_from(seeker.full(adjacent));
        refuges.way = Way::through_friends;
        refuges.areas = seeker.with_room(second | seeker.steps_from(seeker.full(second))) - unsafe;
    }
    if (refuges.areas.empty() && worst >= Way::into_contact) {
        refuges.way = Way::into_contact;
        refuges.areas = seeker.with_room(adjacent);
    }
    if (refuges.areas.empty() && worst >= Way::swimming) {
        refuges.way = Way::swimming;
        refuges.areas = seeker.swims();
    }
    if (refuges.areas.empty()) refuges.way = Way::nowhere;
    if (retreat.how != Retreating::by_choice)
        prefer(refuges.areas, [&](Area area) { return !battle.terrain(area).stronghold; });
    prefer(refuges.areas, [&](Area area) { return !battle.ground(retreat.threat).neighbours.has(area); });
    return refuges;
}

Path retreat_path(const Battle& battle, const Retreat& retreat, Piece unit, Way way, Area to) {
    const Area from = battle.area_of(unit);
    if (way != Way::through_friends || to == Area::none) return path_of(from, to);
    const Seeker seeker{battle, retreat, unit};
    const auto leading_to = [&](const Areas& areas, Area goal) {
        return areas.where([&](Area area) { return seeker.steps_from({area}).has(goal); }).first();
    };
    const Areas first = seeker.full(seeker.steps_from({from}));
    Path path = path_of(from, leading_to(first, to));
    if (path.back() == Area::none) {
        const Area second = leading_to(seeker.full(seeker.steps_from(first)), to);
        path = path_of(from, leading_to(first, second));
        path.push_back(second);
    }
    path.push_back(to);
    return path;
}

}  // namespace vedette::area
