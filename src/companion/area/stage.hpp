#pragma once

#include "companion/area/counters.hpp"
#include "rules/area/battle.hpp"

namespace vedette::area {

/// A few bare areas under a scenario's charts and options, on which to set out one combat for the referee.
class Stage {
public:
    /// Both attacking areas border the target. `aside` takes the far halves of extended lines.
    static constexpr Area target{1};
    static constexpr Area lead{2};
    static constexpr Area second{3};
    static constexpr Area aside{4};
    static constexpr std::array gates{Area{5}, Area{6}};

    Stage(const Scenario& rules, Side attacker);

    /// Every piece must be added before muster(), which puts them in their areas.
    Piece add(const TypedCounter& counter, Role role, Area area);
    Piece add(Kind kind, Role role, Area area, std::vector<Step> track = {});
    void muster();

    [[nodiscard]] Battle battle() const { return {scenario, position}; }
    [[nodiscard]] Ground& ground(Area area) { return scenario.map.areas[area]; }
    /// As an attacker in that area sees it.
    [[nodiscard]] Link& edge_from(Area area) { return ground(area).links.front(); }
    void set_range(Area from, int range);
    /// Puts the attacker's infantry on two more sides of the target, where it takes no part.
    void invest();
    /// Gives the target works, which face those of the attacking areas.
    void fortify(std::uint8_t works, const Areas& front);
    /// The defenders no longer have the attack to their front.
    void turn_flank();

    Scenario scenario;
    Position position;

private:
    struct Placed {
        Piece id;
        Role role;
        Area area;
        bool extended;
    };

    std::vector<Placed> placed_;
};

}  // namespace vedette::area
