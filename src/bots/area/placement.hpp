#pragma once

#include <optional>

#include "bots/area/context.hpp"
#include "rules/area/marching.hpp"

namespace vedette::area::recruit {

/// Judges the areas in which some combat units, now together, might stand.
class Placement {
public:
    /// With `may_assault`, an area is also worth the assault that they could make from it in this activation.
    Placement(Context& context, const Pieces& party, bool may_assault);

    [[nodiscard]] float at(Area area);
    /// How much better that is than where they are.
    [[nodiscard]] float gain(Area area);
    /// What they would add to the force's best assault on an area beside that one.
    [[nodiscard]] float prospect(Area area);

private:
    /// Infantry in reserve that would do more in the front line than the party.
    struct Rival {
        Area area;
        int sp;
        int march;
        float stronger_by;
    };

    void find_rivals();
    [[nodiscard]] int distance_kept(Area area) const;
    [[nodiscard]] float progress(Area area);
    [[nodiscard]] float pull(Area area);
    [[nodiscard]] float straying(Area area) const;
    [[nodiscard]] float escort(Area area, const Group& others) const;
    [[nodiscard]] bool is_relieved(const Group& others);
    [[nodiscard]] float cohesion(Area area) const;
    [[nodiscard]] float prize(Area area, const Group& others);
    [[nodiscard]] float danger(Area area, const Group& others);
    [[nodiscard]] float obstruction(Area area, const Group& others);
    [[nodiscard]] float encirclement(Area area) const;
    [[nodiscard]] float field_of_fire(Area area, const Group& others);

    Pieces party_;
    Pieces assaulters_;
    /// Where the rest of its formation's long units are.
    Areas corps_;
    /// Its friends' areas, once it has left its own.
    Areas covered_;
    Context& context_;
    const Weights& weight_;
    const MapCache::Prize* to_garrison_;
    /// How far from its leader it may go.
    int leader_range_ = 0;
    std::optional<float> here_;
    Group group_;
    FixedList<Rival, max_pieces> rivals_;
    Area from_;
    Area leader_at_ = Area::none;
    Duty duty_;
    Gait gait_;
    bool keeps_away_ = false;
    /// It is exhausted, and leaves the fight to others.
    bool rests_ = false;
    /// From the way that its general shows, if a player has given it a mission.
    std::optional<AreasOff> off_the_way_;
};

}  // namespace vedette::area::recruit
