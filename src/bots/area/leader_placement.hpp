#pragma once

#include "bots/area/context.hpp"

namespace vedette::area::recruit {

/// Judges the areas in which a leader, an artillery leader or a headquarters might stand.
class LeaderPlacement {
public:
    LeaderPlacement(Context& context, Piece piece);

    [[nodiscard]] float at(Area area);
    /// What is expected to be lost by his being there.
    [[nodiscard]] float risk(Area area);

private:
    /// Something that he should keep within his radius.
    struct Subordinate {
        Area area;
        float sp;
        /// Another gives it command already.
        bool covered;
    };

    void add_subordinate(Area area, float sp, bool covered);
    void add_corps(Formation wing);
    void add_army();
    [[nodiscard]] float company(Area area);

    Context& context_;
    const Weights& weight_;
    Piece piece_;
    int radius_;
    bool army_staff_;
    /// The troops that he leads, or the guns that he serves.
    Pieces own_;
    Areas under_orders_;
    FixedList<Subordinate, max_pieces + max_formations> subordinates_;
};

/// The combat units of a formation that are on the map.
Pieces units_of(const Battle& battle, Side side, Formation formation);

}  // namespace vedette::area::recruit
