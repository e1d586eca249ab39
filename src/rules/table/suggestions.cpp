#include "rules/table/charge_path.hpp"
#include "rules/table/orders.hpp"
#include "rules/table/plotting.hpp"
#include "rules/table/snapshot.hpp"

namespace vedette::table {
namespace {

constexpr double a_short_step = 3;
constexpr double a_day_march = 24;

using Suggestions = FixedList<Action, formation_names.values.size()>;

void suggest_charges(const Battle& battle, Actions& actions) {
    const Staff& staff = battle.staff(battle.active());
    for (const Clash& open : staff.may_charge) {
        if (!staff.units_ordered.has(open.unit) &&
            std::ranges::count(staff.plots, open.target, &Action::target) < most_chargers) {
            actions.push_back({Verb::charge, open.unit, open.target});
        }
    }
}

/// The nearest objective that the side does not believe it holds.
std::optional<Point> next_objective(const Battle& battle, Side side, Point from) {
    std::optional<Point> best;
    for (const ObjectiveId id : battle.scenario.objectives.ids()) {
        const Point at = battle.scenario.objectives[id].at;
        if (battle.staff(side).believed_holder[id] != holder_for(side) &&
            (!best || distance(from, at) < distance(from, *best)))
            best = at;
    }
    return best;
}

void suggest_for(const Battle& battle, DivisionId division, Suggestions& actions) {
    const Side side = battle.active();
    const Units units = under_orders(battle, division);
    if (units.empty()) return;
    const Pose front = front_of(battle, units);
    const auto order = [&](Point to, int facing, Layout layout, Stance stance) {
        if (!battle.ground().holds(to)) return;
        actions.push_back({.verb = Verb::order,
                           .division = division,
                           .to = rounded(to),
                           .facing = facing,
                           .layout = layout,
                           .stance = stance});
    };
    actions.push_back({.verb = Verb::halt, .division = division});
    if (const auto objective = next_objective(battle, side, front.at)) {
        order(*objective, bearing(front.at, *objective), Layout::mixed, Stance::advance);
        order(*objective, bearing(front.at, *objective), Layout::march, Stance::hurry);
    }
    if (const UnitId enemy = battle.nearest(Patch::point(front.at), battle.foes(side)); enemy != UnitId::none) {
        const int facing = bearing(front.at, battle.centre(enemy));
        order(battle.centre(enemy), facing, Layout::columns, Stance::attack);
        order(front.at - (heading(facing) * a_day_march), facing, Layout::line, Stance::withdraw);
    }
}

/// A step forward and each change of formation, for one unit that differs from turn to turn.
void suggest_by_hand(const Battle& battle, Suggestions& actions) {
    const Units units = battle.friends(battle.active());
    if (units.empty()) return;
    int place = (7 * battle.position.turn.number) % units.size();
    const UnitId unit = units.where([&](UnitId) { return place-- == 0; }).first();
    const Pose& pose = battle.pose(unit);
    for (std::size_t i = 0; i < formation_names.values.size(); ++i) {
        const auto formation = static_cast<Formation>(i);
        const Point to =
            battle.is(unit, formation) ? rounded(pose.at + (heading(pose.facing) * a_short_step)) : pose.at;
        const Action move{.verb = Verb::move, .unit = unit, .to = to, .facing = pose.facing, .formation = formation};
        if (!plan_by_hand(battle, move).verdict.refusal) actions.push_back(move);
    }
}

/// Nothing moves while a side gives its orders, and each order is followed by a new offer. So each thread remembers
/// its last suggestions, which changes no answer.
class Suggester {
public:
    static Suggester& about(const Battle& battle) {
        thread_local Suggester suggester;
        if (suggester.snapshot_.retake(battle)) {
            suggester.known_ = {};
            suggester.by_hand_.reset();
        }
        return suggester;
    }

    const Suggestions& for_division(const Battle& battle, DivisionId id) {
        if (!known_.has(id)) {
            by_division_[id].clear();
            suggest_for(battle, id, by_division_[id]);
            known_.add(id);
        }
        return by_division_[id];
    }

    const Suggestions& by_hand(const Battle& battle) {
        if (!by_hand_) suggest_by_hand(battle, by_hand_.emplace());
        return *by_hand_;
    }

private:
    Snapshot snapshot_;
    Divisions known_;
    Table<DivisionId, Suggestions, max_divisions> by_division_;
    std::optional<Suggestions> by_hand_;
};

}  // namespace

void suggest_orders(const Battle& battle, Actions& actions) {
    const Staff& staff = battle.staff(battle.active());
    if (staff.plots.size() == max_plots) return;
    suggest_charges(battle, actions);
    Suggester& suggester = Suggester::about(battle);
    const auto offer = [&](const Suggestions& suggestions) {
        for (const Action& action : suggestions) actions.push_back(action);
    };
    for (const DivisionId id : battle.scenario.divisions_of[battle.active()] - staff.divisions_ordered)
        offer(suggester.for_division(battle, id));
    // Other moves by hand would have to be played out to judge one more.
    if (staff.units_ordered.empty()) offer(suggester.by_hand(battle));
}

}  // namespace vedette::table
