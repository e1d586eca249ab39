#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "rules/area/mover.hpp"

namespace vedette::area {

/// The room that is left in each area, kept as sets so that Battle::fits() is answered for the whole map
/// at once.
class Room {
public:
    /// Takes in whatever has changed since it last looked.
    void look_at(const Battle& battle);

    /// Its own area aside.
    [[nodiscard]] Areas too_full_for(const Battle& battle, const Mover& mover) const {
        if (mover.load.units == 0) return {};
        const Areas full = (sp_.short_of(mover.load.sp) | longs_.short_of(mover.load.longs)) - Areas{mover.start};
        // A lone unit always fits an empty area.
        return mover.load.units == 1 ? full & battle.occupied(mover.side) : full;
    }

private:
    /// The areas by what they have to spare of one limit.
    class Spare {
    public:
        /// No area has more than `most`. Each must then be set.
        explicit Spare(int most = 0) : short_of_(most + 2) { least_.values.fill(most + 2); }

        void set(Area area, int spare);
        [[nodiscard]] const Areas& short_of(std::size_t wanted) const {
            return short_of_[std::min(wanted, short_of_.size() - 1)];
        }

    private:
        std::vector<Areas> short_of_;
        /// The first of those sets that each area is in.
        Table<Area, std::int16_t, max_areas> least_;
    };

    void note(const Battle& battle, Area area, Load load);

    std::uint64_t map_ = 0;
    Table<Area, Load, max_areas> loads_;
    Spare sp_;
    Spare longs_;
};

}  // namespace vedette::area
