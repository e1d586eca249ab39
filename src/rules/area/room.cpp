#include "rules/area/room.hpp"

#include <cstring>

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

void Room::look_at(const Battle& battle) {
    const Map& map = battle.map();
    if (map_ != map.serial) {
        map_ = map.serial;
        loads_ = {};
        sp_ = Spare(std::ranges::max(map.stacking, {}, &Stacking::most_sp).most_sp);
        longs_ = Spare(std::ranges::max(map.stacking, {}, &Stacking::most_long).most_long);
        for (const Area area : map.areas.ids()) note(battle, area, {});
    }
    const auto& loads = battle.position.load.values;
    // Few have changed, so they are compared a run at a time.
    constexpr std::size_t run = 8;
    static_assert(max_areas % run == 0);
    for (std::size_t first = 0; first < max_areas; first += run) {
        if (std::memcmp(&loads[first], &loads_.values[first], run * sizeof(Load)) == 0) continue;
        for (std::size_t area = first; area < first + run; ++area) {
            if (std::memcmp(&loads[area], &loads_.values[area], sizeof(Load)) != 0)
                note(battle, static_cast<Area>(area), loads[area]);
        }
    }
}

}  // namespace vedette::area
