#pragma once

#include "bots/area/outlook.hpp"

namespace vedette::area::recruit {

/// Judges the areas in which some combat units, now together, might stand.
class Standing {
public:
    /// With `may_assault`, an area is also worth the assault that they could make from it in this activation.
    Standing(Outlook& outlook, const Pieces& party, bool may_assault);

    [[nodiscard]] float at(Area area);
    /// How much better that is than where they are.
    [[nodiscard]] float gain(Area area);
    /// What they would add to the force's best assault on an area beside that one.
    [[nodiscard]] float prospect(Area area);

private:
    [[nodiscard]] float progress(Area area);
    [[nodiscard]] float cohesion(Area area) const;
    [[nodiscard]] float prize(Area area, const Body& others);
    [[nodiscard]] float danger(Area area, const Body& others);
    [[nodiscard]] float obstruction(Area area, const Body& others);
    [[nodiscard]] float could_come(Area area);
    [[nodiscard]] float field_of_fire(Area area, const Body& others);

    Outlook& outlook_;
    Pieces party_;
    Pieces assaulters_;
    Body body_;
    Area from_;
    Gait gait_;
    Posture posture_;
    float lure_;
    const Atlas::Prize* errand_;
    /// Where its leader is, and how far from him it may go.
    Area leader_at_ = Area::none;
    int tether_ = 0;
    std::optional<float> here_;
    Areas weighed_;
    std::array<float, max_areas> could_come_;
};

}  // namespace vedette::area::recruit
