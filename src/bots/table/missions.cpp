#include "bots/table/missions.hpp"

#include "rules/table/drill.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table::recruit {
namespace {

/// The share of the day for which elite divisions are kept back, unless the enemy comes this near them.
constexpr double reserve_until = 0.3;
constexpr double reserve_alarm = 30;
/// Enemy this near an objective contest it.
constexpr double contested_within = 36;
/// A goal so many inches off is worth half as much.
constexpr double half_worth_at = 30;

/// A division's score for one goal.
struct Bid {
    double score = 0;
    const DivisionSummary* division = nullptr;

    [[nodiscard]] DivisionId id() const { return division == nullptr ? DivisionId::none : division->id; }
};

struct Goal {
    Mission mission;
    double worth = 0;
    /// The strength that it calls for, and that sent so far.
    double need = 0;
    double sent = 0;
    /// Cavalry can neither storm nor garrison it.
    bool walled = false;
    std::vector<Bid> bids;
    Bid first;
};

std::vector<Goal> goals_of(const Context& context) {
    std::vector<Goal> goals;
    for (const ObjectiveId id : context.scenario.objectives.ids()) {
        const Point at = context.scenario.objectives[id].at;
        const double enemy = context.enemy_near(at, contested_within);
        const double stake = stake_in(context.scenario, id);
        const bool walled = area_at(context.ground(), at) != AreaId::none || context.ground().on_steep(shape_of(at));
        if (context.holds(id)) {
            const double alarm = std::min(1.0, 0.15 + (enemy / 5));
            goals.push_back({{Task::guard, at}, stake * alarm, 1.5 + (0.5 * enemy), 0, walled});
        } else {
            goals.push_back({{Task::take, at}, stake, 1 + stake + enemy, 0, walled && enemy > 0});
        }
    }
    return goals;
}

/// Only cavalry is sent, while exits still score and the way out looks clear.
void add_exit(const Context& context, std::vector<Goal>& goals) {
    const Army& army = context.scenario.armies[context.side];
    const Units gone = context.scenario.units_of[context.side].where(
        [&](UnitId id) { return context.unit(id).status == Status::exited; });
    const int points = army.most_exit_points - (gone.size() * army.points_per_exit);
    for (const DivisionSummary& division : context.divisions) {
        const auto exit = nearest_exit(context, context.side, division.at);
        if (!exit || !division.mounted || division.spent || points <= 0) continue;
        if (context.enemy_near((division.at + *exit) * 0.5, distance(division.at, *exit) / 2) > division.strength)
            continue;
        const double worth = std::min(points, division.units.size() * army.points_per_exit);
        goals.push_back({{Task::leave, *exit}, worth / 2, 1});
        return;
    }
}

bool in_reserve(const Context& context, const DivisionSummary& division) {
    return division.elite && context.position.turn.number <= reserve_until * context.scenario.turns &&
           context.enemy_near(division.at, reserve_alarm) == 0;
}

/// Before any other division has been sent there.
double appeal(const Context& context, const DivisionSummary& division, const Goal& goal) {
    if (goal.mission.task == Task::leave && !division.mounted) return 0;
    const double inches = distance(division.at, goal.mission.at);
    const double in_time = inches - takes_within <= division.pace * turns_left(context) ? 1 : 0.05;
    const double suited = division.mounted && goal.walled ? (goal.mission.task == Task::take ? 0 : 0.3) : 1;
    // A division keeps to the way that it is going, unless another is clearly better.
    const Order& order = context.staff(context.side).orders[division.id];
    const double steady = order.given && distance(order.to.at, goal.mission.at) < 20 ? 1.25 : 1;
    return goal.worth * in_time * suited * steady / (1 + (inches / half_worth_at));
}

Bid best_bid(const Goal& goal, const Divisions& sent) {
    if (goal.mission.task == Task::leave && goal.sent > 0) return {};
    const double filled = goal.sent / goal.need;
    Bid best;
    for (const Bid& bid : goal.bids) {
        const double score = bid.score / (1 + (3 * filled * filled));
        if (score > best.score && !sent.has(bid.id())) best = {score, bid.division};
    }
    return best;
}

}  // namespace

Missions missions_for(const Context& context) {
    Missions missions;
    std::vector<Goal> goals = goals_of(context);
    add_exit(context, goals);
    for (Goal& goal : goals) {
        goal.bids.reserve(context.divisions.size());
        for (const DivisionSummary& division : context.divisions) {
            if (!division.spent && !in_reserve(context, division))
                goal.bids.push_back({appeal(context, division, goal), &division});
        }
    }
    Divisions sent;
    for (;;) {
        Goal* target = nullptr;
        Bid best;
        for (Goal& goal : goals) {
            if (sent.empty() || sent.has(goal.first.id())) goal.first = best_bid(goal, sent);
            const Bid& first = goal.first;
            if (first.score > best.score || (first.score == best.score && first.id() < best.id())) {
                best = first;
                target = &goal;
            }
        }
        if (target == nullptr) break;
        missions[best.id()] = target->mission;
        target->sent += best.division->strength;
        ++target->mission.rank;
        sent.add(best.id());
    }
    return missions;
}

}  // namespace vedette::table::recruit
