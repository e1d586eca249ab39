#include "rules/area/room.hpp"

#include <bit>

namespace vedette::area {

void Room::Spare::set(Area area, int spare) {
    const int least = std::max(0, spare + 1);
    for (std::int16_t& now = least_[area]; now != least;)
        now < least ? short_of_[now++].remove(area) : short_of_[--now].add(area);
}

void Room::note(const Battle& battle, Area area, Load load) {
    loads_[area] = load;
    sp_.set(area, battle.limits(area).most_sp - load.sp);
    longs_.set(area, battle.limits(area).most_long - load.longs);
}

void Room::look_at(const Battle& battle, Side side) {
    const Map& map = battle.map();
    if (map_ != map.serial) {
        map_ = map.serial;
        occupied_ = {};
        sp_ = Spare(std::ranges::max(map.stacking, {}, &Stacking::most_sp).most_sp);
        longs_ = Spare(std::ranges::max(map.stacking, {}, &Stacking::most_long).most_long);
        for (const Area area : map.areas.ids()) note(battle, area, {});
    }
    for (const Area area : occupied_ - battle.occupied(side)) note(battle, area, {});
    occupied_ = battle.occupied(side);
    const auto& loads = battle.position.load;
    const auto has_changed = [&](Area area) {
        return std::bit_cast<std::uint32_t>(loads[area]) != std::bit_cast<std::uint32_t>(loads_[area]);
    };
    for (const Area area : occupied_.where(has_changed)) note(battle, area, loads[area]);
}

}  // namespace vedette::area
