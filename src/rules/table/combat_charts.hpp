#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "rules/table/events.hpp"
#include "rules/table/scenario.hpp"

/// The figures of fire, morale and melee, as a scenario gives them. scenarios/table-charts.toml says what each is.
namespace vedette::table {

/// No volley has more dice, and no router more tries at rallying, whatever the charts say.
inline constexpr int most_fire_dice = 96;
inline constexpr int most_rallies = 9;
/// The furthest from 0 that a result's total or margin may be.
inline constexpr int widest_result = 30;

using ByClass = Table<Class, int, 4>;

struct DicePlus {
    int dice = 0;
    int plus = 0;
};

/// A factor that counts once for each of something, up to a limit.
struct Repeated {
    int each = 0;
    int most_times = 0;

    [[nodiscard]] int times(int count) const { return each * std::min(count, most_times); }
};

struct FireChart {
    struct GunBand {
        int dice = 0;
        int needs = 0;
    };

    /// For the formations that have muskets to fire.
    Table<Formation, int, 8> figures_per_die;
    /// Close and long.
    std::array<int, 2> muskets_need{};
    int figures_per_gun = 0;
    /// Canister, effective and long.
    std::array<GunBand, 3> guns;
    double overhead_clearance = 0;

    int shaken_loses_one_in = 0;
    int abreast_gains_one_in = 0;
    int cut_off_loses_one_in = 0;

    int heavy_cover = 0;
    int light_cover = 0;
    int scattered_target = 0;
    int deep_target = 0;
    int from_flank = 0;
    int least_needed = 0;
};

struct LossChart {
    int steps = 0;
    int destroyed_below_one_in = 0;

    [[nodiscard]] int steps_lost(int figures, int starting_figures) const {
        return steps * (starting_figures - figures) / starting_figures;
    }
    /// With fewer it is destroyed.
    [[nodiscard]] int fewest(int starting_figures) const {
        return (starting_figures + destroyed_below_one_in - 1) / destroyed_below_one_in;
    }
};

struct MoraleChart {
    int steady_on = 0;
    int halt_on = 0;
    int retreat_on = 0;
    ByClass by_class;
    int troops_test_at = 0;
    int battery_tests_at = 0;
    double panic_within = 0;
    double flank_within = 0;
    double in_touch_within = 0;
    int rout_losses = 0;
    int rallies = 0;

    int leader = 0;
    int commander_in_chief = 0;
    int cover = 0;
    int friend_abreast = 0;
    int charged = 0;
    int closing = 0;
    int square_against_cavalry = 0;
    int each_step_lost = 0;
    Repeated fresh_losses;
    int fresh_figures = 0;
    Repeated friends_routing;
    int enemy_on_flank = 0;
    int unformed = 0;
    int cut_off = 0;
    int division_broken = 0;
    int charged_on_flank = 0;
    int cavalry_closing_with_square = 0;

    /// For three dice and the factors.
    [[nodiscard]] Nerve nerve_for(int total) const {
        if (total >= steady_on) return Nerve::steady;
        if (total >= halt_on) return Nerve::halt;
        return total >= retreat_on ? Nerve::retreat : Nerve::rout;
    }
};

struct SquareChart {
    double warning = 0;
    int line_needs = 0;
    int column_needs = 0;
};

/// For the lead units of a melee that was won by `margin` or more.
struct MeleeResult {
    int margin = 0;
    Nerve loser_does = Nerve::retreat;
    int loser_loses = 0;
    int winner_loses = 0;
};

struct MeleeChart {
    ByClass by_class;
    int tie_losses = 0;
    int support_losses = 0;
    bool cavalry_rides_down_infantry = false;
    bool cavalry_rides_clear = false;
    /// By rising margin, from 1.
    std::vector<MeleeResult> results;

    int charging = 0;
    int charging_in_column = 0;
    int numbers = 0;
    std::array<int, 2> odds{};
    Repeated supports;
    int cavalry_among_disordered = 0;
    int square_against_cavalry = 0;
    int unformed_square_against_cavalry = 0;
    int square_against_infantry = 0;
    int higher_ground = 0;
    int steep_hill = 0;
    int each_step_lost = 0;
    int unformed = 0;
    int scattered = 0;
    int flanked = 0;

    /// The place among the results of a margin of 1 or more.
    [[nodiscard]] std::size_t row_for(int margin) const;
    [[nodiscard]] MeleeResult result(Arm winner, Arm loser, int margin) const;
};

/// Each is by whether the unit is mounted.
struct FlightChart {
    Table<bool, double, 2> retreat;
    Table<bool, double, 2> rout;
    Table<bool, DicePlus, 2> evade;
    DicePlus caught_losses;
};

struct PursuitChart {
    int in_hand_on = 0;
    DicePlus inches;
    DicePlus losses;
};

/// The chances in a morale test. It `holds` if it is steady or only halts.
struct TestOdds {
    double steady = 0;
    double holds = 0;
    double routs = 0;
};

/// What one lead unit may expect of a melee.
struct MeleeRisk {
    double gives_way = 0;
    double routs = 0;
    double figures = 0;
};

/// What the dice make of any factors, worked out once for those who must ask by the million.
class CombatOdds {
public:
    CombatOdds() = default;
    CombatOdds(const MoraleChart& morale, const MeleeChart& melee);

    [[nodiscard]] const TestOdds& test(int factors) const { return tests_[place_for(factors)]; }
    /// `edge` is its own factors less the enemy's.
    [[nodiscard]] const MeleeRisk& melee(Arm own, Arm enemy, int edge) const {
        return melees_[own][enemy][place_for(edge)];
    }

private:
    /// Beyond this either way, the dice change nothing.
    static constexpr int most_factors = widest_result + 19;
    template <class Odds>
    using ByFactors = std::array<Odds, (2 * most_factors) + 1>;

    static int place_for(int factors) { return std::clamp(factors, -most_factors, most_factors) + most_factors; }

    ByFactors<TestOdds> tests_;
    Table<Arm, Table<Arm, ByFactors<MeleeRisk>, 3>, 3> melees_;
};

struct CombatCharts {
    FireChart fire;
    LossChart losses;
    MoraleChart morale;
    SquareChart square;
    MeleeChart melee;
    FlightChart flight;
    PursuitChart pursuit;
    /// From `morale` and `melee`.
    CombatOdds odds;
};

}  // namespace vedette::table
