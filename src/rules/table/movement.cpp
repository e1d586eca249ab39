#include "rules/table/movement.hpp"

#include "rules/table/by_hand.hpp"
#include "rules/table/drill.hpp"
#include "rules/table/leaders.hpp"
#include "rules/table/losses.hpp"
#include "rules/table/march.hpp"
#include "rules/table/orders.hpp"
#include "rules/table/sight.hpp"

namespace vedette::table {
namespace {

void mark_effects(Play& play, const Plan& plan, const Verdict& verdict) {
    Turn& turn = play.position.turn;
    const UnitId id = plan.unit;
    turn.moved.add(id);
    turn.stirred.add(id);
    if (verdict.fords || !verdict.jostled.empty()) play.unform(id);
    for (const UnitId other : verdict.jostled) play.unform(other);
    if (verdict.on_ice) turn.on_ice.add(id);
    if (plan.gait == Gait::doubling) turn.doubled.add(id);
    const bool unlimbers = plan.changes() && plan.end().formation == Formation::unlimbered;
    if (unlimbers) turn.just_unlimbered.add(id);
    // A battery that has only made its free pivot has spent nothing.
    const bool manhandled = std::ranges::any_of(plan.strides, [&, before = &plan.from](const Stride& stride) mutable {
        const Stand& from = *std::exchange(before, &stride.to);
        return from.formation == Formation::unlimbered && plan.cost(from, stride) > 0;
    });
    if (plan.gait == Gait::doubling || manhandled) turn.silent.add(id);
}

void free_reserves(Play& play) {
    for (const CorpsId id : play.scenario.corps.ids() - play.position.freed) {
        const Corps& corps = play.scenario.corps[id];
        if (corps.freed_within == 0 || play.position.turn.number > corps.frozen_until) continue;
        const bool threatened = play.friends(corps.side).any([&](UnitId unit) {
            return &play.scenario.corps_of(unit) == &corps &&
                   !play.within(play.patch(unit), corps.freed_within, play.all_foes(corps.side)).empty();
        });
        if (!threatened) continue;
        play.position.freed.add(id);
        play.tell(Noted{Note::freed, corps.side, rule::frozen, {}, static_cast<int>(id)}, Audience::only(corps.side));
    }
}

}  // namespace

void carry_out(Play& play, Plan plan, Moved& moved) {
    if (plan.strides.empty()) return;
    Verdict verdict = judge(play, plan, play.position.on_table);
    while (verdict.refusal) {
        if (plan.strides.back().manner == Manner::go) {
            plan.shorten(std::max(0.0, plan.inches() - 0.2));
        } else {
            plan.strides.pop_back();
        }
        if (plan.strides.empty()) return;
        verdict = judge(play, plan, play.position.on_table);
    }
    play.position.put(play.scenario, plan.unit, plan.end());
    play.position.units[plan.unit].went = static_cast<std::uint16_t>(plan.inches() * 100);
    mark_effects(play, plan, verdict);
    if (!play.telling()) return;
    Leg leg{plan.unit, {plan.from.pose.at}, plan.end(), plan.inches(), verdict.cost};
    for (const Stride& stride : plan.strides) {
        if (stride.to.pose.at != leg.path.back()) leg.path.push_back(stride.to.pose.at);
    }
    moved.legs.push_back(std::move(leg));
}

void leave_if_at_exit(Play& play, UnitId unit) {
    const Side side = play.side_of(unit);
    const auto exit = nearest_exit(play, side, play.pose(unit).at);
    if (!exit || distance(*exit, play.pose(unit).at) > 2 * touching) return;
    play.tell(Noted{Note::exits, side, rule::communications, {.unit = unit}});
    leave_table(play, unit, Status::exited);
    play.position.debts.push_back(unit);
}

Units plotted_units(const Staff& staff) {
    Units units;
    for (const Action& plot : staff.plots) units |= force_of(plot) | Units{plot.unit};
    return units;
}

void make_plotted_moves(Play& play, std::vector<Judged>* plans) {
    const Side side = play.active();
    const auto cannot = [&](UnitId id, const Refusal& why) {
        play.tell(Noted{Note::cannot_move, side, why.rule, {.unit = id}}, Audience::only(side));
    };
    // Generals dress their lines with dozens of small moves, which are told as one.
    Moved by_generals{{}, Going::move, rule::movement};
    auto plan_for = [&, next = std::size_t{0}](const Action& plot) mutable {
        if (plans == nullptr) return plan_by_hand(play, plot);
        if (next == plans->size()) plans->push_back(plan_by_hand(play, plot));
        return (*plans)[next++];
    };
    for (const Action& plot : play.staff(side).plots) {
        if (plot.verb == Verb::march) {
            const Units force = force_of(plot);
            if (const Refusal bar = bar_to_march(play, force)) {
                cannot(force.first(), bar);
            } else if (march(play, force, {plot.to, bearing(front_of(play, force).at, plot.to)}).empty()) {
                cannot(force.first(), {rule::march_distance});
            }
        }
        if (plot.verb != Verb::move && plot.verb != Verb::exit) continue;
        const Judged judged = plan_for(plot);
        if (judged.verdict.refusal) {
            cannot(plot.unit, judged.verdict.refusal);
            continue;
        }
        Moved moved{{}, Going::move, rule::movement};
        carry_out(play, judged.plan, plot.by_general && plot.verb == Verb::move ? by_generals : moved);
        if (!moved.legs.empty()) play.tell(std::move(moved), Audience::only(side));
        if (plot.verb == Verb::exit) leave_if_at_exit(play, plot.unit);
    }
    if (!by_generals.legs.empty()) play.tell(std::move(by_generals), Audience::only(side));
}

void make_all_moves(Play& play) {
    make_plotted_moves(play);
    follow_orders(play, plotted_units(play.staff(play.active())));
    move_leaders(play);
}

void after_moves(Play& play) {
    overrun_leaders(play);
    free_reserves(play);
    update_sight(play);
}

}  // namespace vedette::table
