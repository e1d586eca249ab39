#include "rules/table/by_hand.hpp"

#include <tuple>

#include "rules/table/drill.hpp"

namespace vedette::table {
namespace {

/// Tries each way of getting a unit to a place, and keeps the best.
class Chooser {
public:
    Chooser(const Battle& battle, const Action& action, const Plan& start)
        : battle_(battle), action_(action), others_(battle.known(battle.side_of(action.unit))), best_{start} {}

    Judged best(const Plan& start) {
        if (action_.formation == Formation::garrison) {
            consider(into_area(battle_, start, area_at(battle_.ground(), action_.to)));
        } else if (start.from.formation == Formation::garrison) {
            leave_area(start);
        } else {
            try_ways(start);
            if (start.from.formation != action_.formation)
                try_ways(with_change(battle_, start, action_.formation, others_));
        }
        return best_;
    }

private:
    void leave_area(const Plan& start) {
        Plan direct = start;
        direct.change({{action_.to, action_.facing}, action_.formation});
        consider(direct);
        Plan out = start;
        out.change(sally(battle_, start.unit, action_.formation, bearing(start.at(), action_.to)));
        try_ways(out);
    }

    void try_ways(const Plan& start) {
        const auto finish = [&](Plan plan) {
            if (action_.verb == Verb::exit) return consider(plan);
            plan.wheel(action_.facing);
            consider(plan.end().formation == action_.formation
                         ? plan
                         : with_change(battle_, plan, action_.formation, others_));
        };
        // Measured from where it began, since a change of formation may have shifted it to make room.
        const bool on_the_spot = distance(start.from.pose.at, action_.to) < slack;
        Plan plan = start;
        if (on_the_spot) {
            plan.turn(action_.facing);
            return finish(plan);
        }
        if (action_.pace == Pace::road || action_.pace == Pace::doubling_road) {
            follow(plan, road_route(battle_.ground(), plan.at(), action_.to), 2 * max_table, 2 * max_table);
            plan.go(action_.to);
            return finish(plan);
        }
        FixedList<int, 3> tried;
        for (const int facing : {start.end().pose.facing, action_.facing, bearing(start.at(), action_.to)}) {
            if (tried.contains(facing)) continue;
            tried.push_back(facing);
            plan = start;
            plan.turn(facing);
            plan.go(action_.to);
            finish(plan);
        }
    }

    /// A legal plan is best, and then one that jostles no friend. Of the illegal, one that is merely too far gives the
    /// most useful refusal.
    void consider(const Plan& plan) {
        const auto rank = [](const Judged& judged) {
            const Verdict& verdict = judged.verdict;
            return std::tuple(static_cast<bool>(verdict.refusal), verdict.refusal && !verdict.too_far,
                              !verdict.jostled.empty(), judged.plan.cost());
        };
        const bool has_faultless_plan = any_ && !best_.verdict.refusal && best_.verdict.jostled.empty();
        if (has_faultless_plan && plan.cost() >= best_.plan.cost()) return;
        const Judged next{plan, judge(battle_, plan, others_)};
        if (!std::exchange(any_, true) || rank(next) < rank(best_)) best_ = next;
    }

    const Battle& battle_;
    const Action& action_;
    Units others_;
    Judged best_;
    bool any_ = false;
};

Refusal bar_to_hand_move(const Battle& battle, const Action& action, Gait gait) {
    if (const Refusal bar = bar_to_moving(battle, action.unit)) return bar;
    if (!battle.ground().holds(action.to)) return off_the_table;
    if (!may_take(battle.type(action.unit), action.formation))
        return {rule::formations, "that formation is not open to it"};
    if (action.formation == Formation::garrison) {
        if (area_at(battle.ground(), action.to) == AreaId::none)
            return {rule::garrison, "there is no village, castle or wood there"};
        if (battle.is(action.unit, Formation::garrison)) return {rule::garrison, "it is a garrison already"};
    }
    return gait == Gait::doubling ? bar_to_doubling(battle, action.unit) : allowed;
}

Judged plan_exit(const Battle& battle, UnitId unit) {
    const auto exit = nearest_exit(battle, battle.side_of(unit), battle.pose(unit).at);
    if (!exit) return {Plan(battle, unit), {.refusal = {rule::table_edge, "this army has no exit"}}};
    const Formation formation = battle.is(unit, Formation::garrison) ? Formation::column : battle.stand(unit).formation;
    Action move{.verb = Verb::exit,
                .unit = unit,
                .to = rounded(*exit),
                .facing = battle.pose(unit).facing,
                .formation = formation};
    const auto at_gait = [&](Gait gait) -> Judged {
        const Plan start(battle, unit, gait);
        if (const Refusal bar = bar_to_hand_move(battle, move, gait)) return {start, {.refusal = bar}};
        return Chooser(battle, move, start).best(start);
    };
    const Judged walking = at_gait(Gait::normal);
    if (!walking.verdict.too_far) return walking;
    const Judged running = at_gait(Gait::doubling);
    return running.verdict.refusal ? walking : running;
}

}  // namespace

Judged plan_by_hand(const Battle& battle, const Action& action) {
    if (action.verb == Verb::exit) return plan_exit(battle, action.unit);
    const Gait gait =
        action.pace == Pace::doubling || action.pace == Pace::doubling_road ? Gait::doubling : Gait::normal;
    const Plan start(battle, action.unit, gait);
    if (const Refusal bar = bar_to_hand_move(battle, action, gait)) return {start, {.refusal = bar}};
    return Chooser(battle, action, start).best(start);
}

}  // namespace vedette::table
