#pragma once

#include <optional>

#include "bots/area/body.hpp"

namespace vedette::area::recruit {

/// Where a march may lead.
enum class Goal : std::uint8_t { prize, enemy, safety, permitted };

/// What follows for one side from where its enemy stands. That seldom changes in the side's own activation, so each
/// thread keeps its last reports and makes them again only when it has. No choice depends on whether they were kept.
class Reports {
public:
    /// They hold until the thread next asks for that side's.
    static Reports& on(const Battle& battle, const Atlas& atlas, Side side);

    [[nodiscard]] const Areas& contact() const { return contact_; }
    [[nodiscard]] const Body& enemy_in(Area area) const { return enemies_[area]; }
    /// Areas to the nearest enemy unit, up to a limit beyond which it does not matter.
    [[nodiscard]] int enemy_range(Area area) const { return ranges_[area]; }
    /// The enemy troops that could attack out of the area next, if no friend is in it.
    [[nodiscard]] float could_come(Area area) const { return could_come_[area]; }
    /// The strength of the enemy's guns that are near enough to bear on the area.
    [[nodiscard]] float fire_on(Area area) const { return fire_[area]; }

    /// `unreachable` everywhere if there is no such goal.
    [[nodiscard]] const Field& marches(const Battle& battle, const Atlas& atlas, Goal goal, Gait gait) {
        std::optional<Field>& field = fields_[goal][gait];
        if (!field) field = field_for(battle, atlas, goal, gait);
        return *field;
    }

private:
    /// All that the reports are made from, but for the enemy's units.
    struct Setting {
        std::uint64_t atlas = 0;
        Pieces units;
        Pieces routed;
        Table<Crossing, std::uint8_t, max_crossings> damage;
        std::array<bool, 3> ford{};

        bool operator==(const Setting&) const = default;
    };

    [[nodiscard]] bool note_enemy(const Battle& battle, const Atlas& atlas);
    void scout(const Battle& battle, const Atlas& atlas);
    void note_friends(const Battle& battle, const Atlas& atlas);
    [[nodiscard]] Field delays_for(const Battle& battle, const Weights& weight, Goal goal, Gait gait) const;
    [[nodiscard]] Areas banks_to_search(const Battle& battle, const Atlas& atlas) const;
    [[nodiscard]] Field field_for(const Battle& battle, const Atlas& atlas, Goal goal, Gait gait) const;

    Side side_ = Side::first;
    Setting setting_;
    Table<Piece, std::pair<Area, std::uint8_t>, max_pieces> seen_;
    /// Marches depend also on these: places in the front line that friends have filled, and the prizes still to take.
    Areas filled_;
    Areas wanted_;

    Areas occupied_;
    Areas contact_;
    Field ranges_;
    Table<Area, Body, max_areas> enemies_;
    Table<Area, float, max_areas> could_come_;
    Table<Area, float, max_areas> fire_;
    Table<Goal, Table<Gait, std::optional<Field>, 3>, 4> fields_;
};

}  // namespace vedette::area::recruit
