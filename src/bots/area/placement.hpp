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

    Context& context_;
    const Weights& weight_;
    Pieces party_;
    Pieces assaulters_;
    Group group_;
    Area from_;
    Gait gait_;
    Duty duty_;
    bool keeps_away_ = false;
    const MapCache::Prize* to_garrison_;
    /// Where its leader is, and how far from him it may go.
    Area leader_at_ = Area::none;
    int leader_range_ = 0;
    /// Where the rest of its formation's long units are.
    Areas corps_;
    /// From the way that its general shows, if a player has given it a mission.
    std::optional<AreasOff> off_the_way_;
    std::optional<float> here_;
    /// Its friends' areas, once it has left its own.
    Areas covered_;
    FixedList<Rival, max_pieces> rivals_;
};

}  // namespace vedette::area::recruit
