#include "bots/table/missions.hpp"

#include "rules/table/drill.hpp"

namespace vedette::table::recruit {
namespace {

/// The share of the day for which elite divisions are kept back, unless the enemy comes this near them.
constexpr double reserve_until = 0.3;
constexpr double reserve_alarm = 30;
/// Enemy this near an objective contest it.
constexpr double contested_within = 36;
/// A goal so many inches off is worth half as much.
constexpr double half_worth_at = 30;

/// A division, and how much a goal appeals to it.
struct Suitor {
    double score = 0;
    const Body* body = nullptr;

    [[nodiscard]] DivisionId id() const { return body == nullptr ? DivisionId::none : body->id; }
};

struct Goal {
    Mission mission;
    double worth = 0;
    /// The strength that it calls for, and that sent so far.
    double need = 0;
    double sent = 0;
    /// Cavalry can neither storm nor garrison it.
    bool walled = false;
    std::vector<Suitor> suitors;
    Suitor first;
};

/// Its points, and its share of any denial that turns on it.
double stake_in(const Outlook& outlook, ObjectiveId id) {
    double points = outlook.scenario.objectives[id].points;
    for (const Side side : both_sides) {
        for (const Denial& denial : outlook.scenario.armies[side].denials) {
            if (denial.objectives.has(id)) points += 0.75 * denial.points / denial.objectives.size();
        }
    }
    return points;
}

std::vector<Goal> goals_of(const Outlook& outlook) {
    std::vector<Goal> goals;
    for (const ObjectiveId id : outlook.scenario.objectives.ids()) {
        const Point at = outlook.scenario.objectives[id].at;
        const double enemy = outlook.enemy_near(at, contested_within);
        const double stake = stake_in(outlook, id);
        const bool walled = area_at(outlook.ground(), at) != AreaId::none || outlook.ground().on_steep(shape_of(at));
        if (outlook.holds(id)) {
            const double alarm = std::min(1.0, 0.15 + (enemy / 5));
            goals.push_back({{Task::guard, at}, stake * alarm, 1.5 + (0.5 * enemy), 0, walled});
        } else {
            goals.push_back({{Task::take, at}, stake, 1 + stake + enemy, 0, walled && enemy > 0});
        }
    }
    return goals;
}

/// Only cavalry is sent, while exits still score and the way out looks clear.
void add_exit(const Outlook& outlook, std::vector<Goal>& goals) {
    const Army& army = outlook.scenario.armies[outlook.side];
    const Units gone = outlook.scenario.units_of[outlook.side].where(
        [&](UnitId id) { return outlook.unit(id).status == Status::exited; });
    const int points = army.most_exit_points - (gone.size() * army.points_per_exit);
    for (const Body& body : outlook.bodies) {
        const auto exit = nearest_exit(outlook, outlook.side, body.at);
        if (!exit || !body.mounted || body.spent || points <= 0) continue;
        if (outlook.enemy_near((body.at + *exit) * 0.5, distance(body.at, *exit) / 2) > body.strength) continue;
        const double worth = std::min(points, body.units.size() * army.points_per_exit);
        goals.push_back({{Task::leave, *exit}, worth / 2, 1});
        return;
    }
}

bool in_reserve(const Outlook& outlook, const Body& body) {
    return body.elite && outlook.position.turn.number <= reserve_until * outlook.scenario.turns &&
           outlook.enemy_near(body.at, reserve_alarm) == 0;
}

/// Before any other division has been sent there.
double appeal(const Outlook& outlook, const Body& body, const Goal& goal) {
    if (goal.mission.task == Task::leave && !body.mounted) return 0;
    const double inches = distance(body.at, goal.mission.at);
    const double in_time = inches - 6 <= body.pace * outlook.turns_left() ? 1 : 0.05;
    const double suited = body.mounted && goal.walled ? (goal.mission.task == Task::take ? 0 : 0.3) : 1;
    // A division keeps to the way that it is going, unless another is clearly better.
    const Order& order = outlook.staff(outlook.side).orders[body.id];
    const double steady = order.given && distance(order.to.at, goal.mission.at) < 20 ? 1.25 : 1;
    return goal.worth * in_time * suited * steady / (1 + (inches / half_worth_at));
}

Suitor best_suitor(const Goal& goal, const Divisions& sent) {
    if (goal.mission.task == Task::leave && goal.sent > 0) return {};
    const double filled = goal.sent / goal.need;
    Suitor best;
    for (const Suitor& suitor : goal.suitors) {
        const double score = suitor.score / (1 + (3 * filled * filled));
        if (score > best.score && !sent.has(suitor.id())) best = {score, suitor.body};
    }
    return best;
}

}  // namespace

Missions missions_for(const Outlook& outlook) {
    Missions missions;
    std::vector<Goal> goals = goals_of(outlook);
    add_exit(outlook, goals);
    for (Goal& goal : goals) {
        goal.suitors.reserve(outlook.bodies.size());
        for (const Body& body : outlook.bodies) {
            if (!body.spent && !in_reserve(outlook, body)) goal.suitors.push_back({appeal(outlook, body, goal), &body});
        }
    }
    Divisions sent;
    for (;;) {
        Goal* target = nullptr;
        Suitor best;
        for (Goal& goal : goals) {
            if (sent.empty() || sent.has(goal.first.id())) goal.first = best_suitor(goal, sent);
            const Suitor& first = goal.first;
            if (first.score > best.score || (first.score == best.score && first.id() < best.id())) {
                best = first;
                target = &goal;
            }
        }
        if (target == nullptr) break;
        missions[best.id()] = target->mission;
        target->sent += best.body->strength;
        ++target->mission.rank;
        sent.add(best.id());
    }
    return missions;
}

}  // namespace vedette::table::recruit
