#include "bots/table/attacks.hpp"

#include "bots/candidate.hpp"
#include "bots/table/estimates.hpp"
#include "bots/table/weights.hpp"
#include "rules/table/charge_path.hpp"
#include "rules/table/fire.hpp"

namespace vedette::table::script {
namespace {

double worth_of(const Battle& battle, const Clash& charge, int supports) {
    const bool fords = battle.ground().on_stream(shape_of(battle.pose(charge.unit).at, battle.centre(charge.target)));
    return charge_worth({battle, charge.unit}, {battle, charge.target}, battle.between(charge.unit, charge.target),
                        supports, fords);
}

/// A unit that charges does not fire.
double volley_given_up(const Battle& battle, const Clash& charge) {
    const Piece target(battle, charge.target);
    return hits({battle, charge.unit}, target, battle.between(charge.unit, charge.target)) * target.per_figure;
}

}  // namespace

std::vector<Candidate<Action>> priced_charges(const Battle& battle, Side side) {
    const Staff& staff = battle.staff(side);
    std::vector<Candidate<Action>> charges;
    for (const Clash& open : staff.may_charge) {
        if (staff.units_ordered.has(open.unit)) continue;
        const auto declared = static_cast<int>(std::ranges::count(staff.plots, open.target, &Action::target));
        if (declared >= most_chargers) continue;
        double worth = 0;
        if (declared > 0) {
            const Clash lead{std::ranges::find(staff.plots, open.target, &Action::target)->unit, open.target};
            worth = worth_of(battle, lead, declared) - worth_of(battle, lead, declared - 1);
        } else {
            const auto able = std::ranges::count_if(staff.may_charge, [&](const Clash& other) {
                return other.target == open.target && !staff.units_ordered.has(other.unit);
            });
            const int supports = std::min(most_chargers, static_cast<int>(able)) - 1;
            worth = worth_of(battle, open, supports) - (supports * weight::least_charge);
        }
        charges.push_back(
            {{Verb::charge, open.unit, open.target}, worth - volley_given_up(battle, open) - weight::least_charge});
    }
    rank_by(charges, &Candidate<Action>::prior);
    return charges;
}

bool should_move_first(const Battle& battle, Side side) {
    double at_stake = 0;
    for (const UnitId own : battle.friends(side)) {
        const Units near = battle.around(battle.position.boxes[own], 22, battle.foes(side));
        if (near.empty()) continue;
        const Piece piece(battle, own);
        double best = 0;
        for (const UnitId id : near) {
            const Piece enemy(battle, id);
            const Point spot = enemy.nearest(piece.front);
            const double range = distance(spot, piece.nearest(spot));
            if (range < piece.reach() && piece.faces(spot)) best = std::max(best, charge_worth(piece, enemy, range, 0));
            if (range < enemy.reach() && enemy.faces(piece.centre))
                best = std::max(best, charge_worth(enemy, piece, range, 0));
        }
        at_stake += best;
    }
    return turns_left(battle) > 1 && at_stake > weight::first_charge;
}

std::optional<Action> next_target(const Battle& battle, Side side, bool in_sequence) {
    const Staff& staff = battle.staff(side);
    const UnitId last = staff.plots.empty() ? UnitId::none : staff.plots.back().unit;
    for (const UnitId id : battle.friends(side) - battle.scenario.of_arm[Arm::cavalry] - staff.units_ordered) {
        if (in_sequence && id < last) continue;
        const Units targets = targets_of(battle, id);
        if (targets.size() < 2) continue;
        UnitId best = UnitId::none;
        double most = 0;
        for (const UnitId target : targets) {
            const Piece piece(battle, target);
            const double losses = shot_at(battle, id, target).mean();
            const auto others = std::ranges::count(staff.plots, target, &Action::target);
            const double worth = losses * (piece.per_figure + (0.05 * piece.prize)) *
                                 (1 + (weight::concentration * static_cast<double>(std::min<long>(others, 2))));
            if (worth > most) best = target;
            most = std::max(most, worth);
        }
        if (best != UnitId::none) return Action{Verb::fire, id, best};
    }
    return std::nullopt;
}

}  // namespace vedette::table::script
