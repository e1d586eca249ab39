#pragma once

#include "bots/table/estimates.hpp"
#include "bots/table/unit_moves.hpp"

namespace vedette::table::script {

/// What one unit's place would be worth, in victory points: the fire and the charges that it could give and would have
/// to take there, the objective that it would claim, and how well it keeps its station in the line.
class Placement {
public:
    struct Worth {
        double total = 0;
        /// The part of it that needs a clear line to this enemy.
        double offence = 0;
        UnitId target = UnitId::none;
    };

    /// A battalion that will not move again, and that it could dress on.
    struct Marker {
        Pose pose;
        double width;
        /// It is near the enemy, with nobody beside it.
        bool alone;
    };

    Placement(const Battle& battle, UnitId unit, const Station& station, const Units& enemies);

    [[nodiscard]] Worth of(const Stand& stand, bool fords) const;

    [[nodiscard]] const Piece& piece() const { return piece_; }
    /// The enemy that it should face, or null; and the range to the nearest.
    [[nodiscard]] const Piece* focus() const { return enemies_.empty() ? nullptr : &enemies_[focus_].piece; }
    [[nodiscard]] double range() const { return range_; }
    [[nodiscard]] std::span<const Marker> markers() const { return markers_; }
    [[nodiscard]] bool horse_about() const { return horse_about_; }
    /// An objective near by that wants a unit on it.
    [[nodiscard]] ObjectiveId claim() const { return claim_; }

private:
    static constexpr std::size_t most_enemies = 10;

    struct Enemy {
        Piece piece;
        /// How much of its fire this unit may expect.
        double share;
        bool in_sight;
        /// Friends who could join in a charge on it.
        int supports;
        /// Further apart than this, neither can do anything to the other.
        double matters_within;
    };

    /// A friend's line of fire, and what his fire is worth.
    struct Lane {
        Point from;
        Point to;
        double worth;
    };

    void note_neighbours();
    [[nodiscard]] double masking_cost(const Piece& placed) const;
    void note_enemies(const Units& enemies);
    void note_marker(UnitId id, const Units& settled);
    void weigh_discipline();
    [[nodiscard]] double disorder_cost(const Piece& placed) const;
    void find_claim();
    [[nodiscard]] double threat_from(const Enemy& enemy, const Piece& placed, double range, bool faced) const;
    /// What it could do to that enemy, as it is placed now and as it will be once `rested`.
    [[nodiscard]] double offence_against(const Enemy& enemy, const Piece& placed, const Piece& rested, double range,
                                         bool manhandled) const;
    [[nodiscard]] double gain(const Piece& placed) const;

    const Battle& battle_;
    Piece piece_;
    Station station_;
    bool worn_;
    FixedList<Enemy, most_enemies> enemies_;
    /// Of each enemy's charges on it, and of its on him.
    mutable std::array<ChargeWorths, most_enemies> suffered_;
    mutable std::array<ChargeWorths, most_enemies> made_;
    FixedList<Marker, 12> markers_;
    FixedList<Lane, 12> lanes_;
    std::size_t focus_ = 0;
    double range_ = max_table;
    bool horse_about_ = false;
    double leeway_ = 0;
    /// A battalion of its division is near, and has yet to move.
    bool leads_ = false;
    bool has_comrades_ = false;
    double boldness_ = 1;
    double per_inch_ = 0;
    ObjectiveId claim_ = ObjectiveId::none;
    double claim_worth_ = 0;
};

}  // namespace vedette::table::script
