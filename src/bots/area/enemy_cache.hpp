#pragma once

#include <optional>

#include "bots/area/group.hpp"

namespace vedette::area::recruit {

/// Where a march may lead.
enum class Goal : std::uint8_t { enemy, safety, permitted };

/// All that one side works out from where its enemy stands. The enemy seldom moves in the side's own activation, so
/// each thread keeps one for each side and rebuilds it only when he has. Caching changes no choice.
class EnemyCache {
public:
    /// Valid until the thread next asks for that side's.
    static EnemyCache& on(const Battle& battle, const MapCache& map_cache, Side side);

    [[nodiscard]] const Areas& contact() const { return contact_; }
    /// The areas of its own units when it was last asked for, whatever has been tried since.
    [[nodiscard]] const Areas& friends() const { return friends_; }
    [[nodiscard]] const Group& enemy_in(Area area) const { return enemies_[area]; }
    /// Areas to the nearest enemy unit, up to a limit beyond which it does not matter.
    [[nodiscard]] int enemy_range(Area area) const { return ranges_[area]; }
    /// The enemy troops that could attack out of the area next, if no friend is in it.
    [[nodiscard]] float could_come(Area area) const { return could_come_[area]; }
    /// The strength of the enemy's guns that are near enough to bear on the area.
    [[nodiscard]] float fire_on(Area area) const { return fire_[area]; }

    /// `unreachable` everywhere if there is no such goal.
    [[nodiscard]] const MarchMap& marches(const Battle& battle, const MapCache& map_cache, Goal goal, Gait gait) {
        std::optional<MarchMap>& marches = marches_[goal][gait];
        if (!marches) marches = marches_for(battle, map_cache, goal, gait);
        return *marches;
    }
    /// The same to one area, and nothing to `none`. Valid until the next call.
    [[nodiscard]] const MarchMap& marches(const Battle& battle, const MapCache& map_cache, Area place, Gait gait);

private:
    struct MarchesTo {
        Area place;
        Gait gait;
        MarchMap marches;
    };

    /// What it depends on, besides the areas and steps of the enemy's units.
    struct Inputs {
        std::uint64_t map_cache = 0;
        Pieces units;
        Pieces routed;
        Table<Crossing, std::uint8_t, max_crossings> damage;
        std::array<bool, 3> ford{};

        bool operator==(const Inputs&) const = default;
    };

    [[nodiscard]] bool note_enemy(const Battle& battle, const MapCache& map_cache);
    void rebuild(const Battle& battle, const MapCache& map_cache);
    void note_friends(const Battle& battle);
    [[nodiscard]] MarchMap delays_for(const Battle& battle, const Weights& weight, Gait gait) const;
    void add_queues(const Weights& weight, Gait gait, MarchMap& delay) const;
    [[nodiscard]] Areas banks_to_search(const Battle& battle, const MapCache& map_cache) const;
    [[nodiscard]] MarchMap marches_for(const Battle& battle, const MapCache& map_cache, Goal goal, Gait gait) const;

    Side side_ = Side::first;
    Inputs inputs_;
    Table<Piece, std::pair<Area, std::uint8_t>, max_pieces> seen_;
    /// Marches depend also on the places in the front line that friends have filled.
    Areas filled_;
    Areas friends_;

    Areas occupied_;
    Areas contact_;
    MarchMap ranges_;
    Table<Area, Group, max_areas> enemies_;
    Table<Area, float, max_areas> could_come_;
    Table<Area, float, max_areas> fire_;
    Table<Goal, Table<Gait, std::optional<MarchMap>, 3>, 3> marches_;
    FixedList<MarchesTo, max_formations> to_places_;
};

}  // namespace vedette::area::recruit
