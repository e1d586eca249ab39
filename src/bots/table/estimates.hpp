#pragma once

#include <array>
#include <bitset>

#include "bots/table/worth.hpp"

/// Quick estimates of fire and charges, from the rules' charts, between units that need not stand where they really do.
namespace vedette::table::script {

/// A unit in a place, real or tried, and what it is worth. Of the ground under it, only a garrison's is counted.
struct Piece : Fighter {
    Piece() = default;  // NOLINT(*-member-init): lists of them cost nothing to make
    Piece(const Battle& battle, UnitId unit);

    UnitId id;
    Point front;
    int facing;
    Point ahead;
    Point centre;
    Size half;
    Cover cover;
    int walls;
    bool halted;
    bool routing;
    bool in_melee;
    /// In victory points: the whole unit, its next figure, and any objective that it garrisons.
    double worth;
    double per_figure;
    double prize;

    void place(const Scenario& scenario, const Stand& stand);

    [[nodiscard]] bool all_round() const { return formation == Formation::square || formation == Formation::garrison; }
    [[nodiscard]] Point nearest(Point to) const {
        const Point right{-ahead.y, ahead.x};
        // Unlike std::clamp, this has no branches.
        const auto at_most = [](double inches, double limit) { return std::min(std::max(inches, -limit), limit); };
        return centre + (ahead * at_most(dot(to - centre, ahead), half.depth)) +
               (right * at_most(dot(to - centre, right), half.width));
    }
    [[nodiscard]] bool faces(Point at) const {
        const double before = dot(at - front, ahead);
        return all_round() || (before > -slack && std::abs(cross(ahead, at - front)) <= half.width + before);
    }
    [[nodiscard]] bool outflanked_from(Point at) const { return !all_round() && dot(at - front, ahead) < 0; }
    /// How far it could charge now.
    [[nodiscard]] double reach() const {
        return unformed || halted || routing || in_melee ? 0 : type->rates[formation].charge;
    }
};

/// It has lost so many figures that it is kept out of the fight.
bool is_worn(const Battle& battle, UnitId id);

/// The figures that the target would lose at that range, in arc or not.
double hits(const Piece& firer, const Piece& target, double range);

TestOdds test_odds(const Fighter& unit, const MoraleFacts& facts);

/// What the charger's side may expect from a charge with so many supports, reckoning the target's test, its square or
/// its volley, the test to close and the melee.
double charge_worth(const Piece& charger, const Piece& target, double range, int supports, bool fords = false);

/// charge_worth() between the same two units, of which one is tried in many places. Few of them differ in what counts.
class ChargeWorths {
public:
    /// `tried` is one of the two.
    double of(const Piece& charger, const Piece& target, const Piece& tried, double range, int supports);

private:
    static constexpr std::size_t cases = 16 * formation_names.values.size();

    std::bitset<cases> known_;
    std::array<double, cases> worths_;
};

}  // namespace vedette::table::script
