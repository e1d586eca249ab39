#include "rules/table/combat_charts.hpp"

#include "core/distribution.hpp"

namespace vedette::table {
namespace {

/// `dice` has the chance of each total, from 0.
TestOdds odds_of_test(const MoraleChart& chart, const std::vector<double>& dice, int factors) {
    TestOdds odds;
    for (int roll = 0; roll < std::ssize(dice); ++roll) {
        const Nerve result = chart.nerve_for(roll + factors);
        if (result == Nerve::steady) odds.steady += dice[roll];
        if (result <= Nerve::halt) odds.holds += dice[roll];
        if (result == Nerve::rout) odds.routs += dice[roll];
    }
    return odds;
}

MeleeRisk risk_at_margin(const MeleeChart& chart, Arm own, Arm enemy, int margin) {
    if (margin == 0) return {.figures = 1.0 * chart.tie_losses};
    if (margin > 0) return {.figures = 1.0 * chart.result(own, enemy, margin).winner_loses};
    const MeleeResult result = chart.result(enemy, own, -margin);
    return {.gives_way = 1, .routs = result.loser_does == Nerve::rout ? 1.0 : 0.0, .figures = 1.0 * result.loser_loses};
}

MeleeRisk risk_at_edge(const MeleeChart& chart, const std::vector<double>& dice, Arm own, Arm enemy, int edge) {
    const int top = static_cast<int>(dice.size()) - 1;
    std::vector<MeleeRisk> by_lead;
    for (int lead = -top; lead <= top; ++lead) by_lead.push_back(risk_at_margin(chart, own, enemy, edge + lead));
    MeleeRisk risk;
    for (int ours = 0; ours <= top; ++ours) {
        for (int theirs = 0; theirs <= top; ++theirs) {
            const double chance = dice[ours] * dice[theirs];
            const MeleeRisk& then = by_lead[top + ours - theirs];
            risk.gives_way += chance * then.gives_way;
            risk.routs += chance * then.routs;
            risk.figures += chance * then.figures;
        }
    }
    return risk;
}

}  // namespace

std::size_t MeleeChart::row_for(int margin) const {
    return std::ranges::upper_bound(results, margin, {}, &MeleeResult::margin) - results.begin() - 1;
}

MeleeResult MeleeChart::result(Arm winner, Arm loser, int margin) const {
    MeleeResult row = results[row_for(margin)];
    if (cavalry_rides_down_infantry && winner == Arm::cavalry && loser == Arm::infantry) row.loser_does = Nerve::rout;
    if (cavalry_rides_clear && loser == Arm::cavalry && winner != Arm::cavalry) row.loser_does = Nerve::retreat;
    return row;
}

CombatOdds::CombatOdds(const MoraleChart& morale, const MeleeChart& melee) {
    constexpr double face = 1.0 / 6;
    constexpr std::array arms{Arm::infantry, Arm::cavalry, Arm::artillery};
    const std::vector<double> dice = Distribution({0, face, face, face, face, face, face}).times(3).chances();
    for (int factors = -most_factors; factors <= most_factors; ++factors) {
        tests_[place_for(factors)] = odds_of_test(morale, dice, factors);
        for (const Arm own : arms) {
            for (const Arm enemy : arms)
                melees_[own][enemy][place_for(factors)] = risk_at_edge(melee, dice, own, enemy, factors);
        }
    }
}

}  // namespace vedette::table
