#include "rules/table/plotting.hpp"

#include "rules/table/charge_path.hpp"
#include "rules/table/delegation.hpp"
#include "rules/table/march.hpp"
#include "rules/table/movement.hpp"
#include "rules/table/orders.hpp"
#include "rules/table/plots.hpp"
#include "rules/table/watch.hpp"

namespace vedette::table {
namespace {

/// Moves roll no dice, so any key will do for trying them out.
Chance no_dice() {
    return Chance(Key{});
}

Refusal bar_to_order(const Battle& battle, const Action& action) {
    const Side side = battle.active();
    if (!battle.scenario.divisions_of[side].has(action.division)) return {rule::orders, "that is not your division"};
    const Units units = under_orders(battle, action.division);
    if (units.empty()) return {rule::orders, "it has no unit on the table that can take an order"};
    if (action.verb == Verb::halt) return allowed;
    if (!battle.ground().holds(action.to)) return off_the_table;
    if (action.layout == Layout::squares && !units.meets(battle.scenario.of_arm[Arm::infantry]))
        return {rule::formations, "only infantry forms square"};
    if (action.stance == Stance::leave && battle.scenario.armies[side].exits.empty())
        return {rule::table_edge, "this army has no exit"};
    return allowed;
}

Refusal bar_to_post(const Battle& battle, const Action& action) {
    if (!battle.scenario.leaders_of[battle.active()].has(action.leader) ||
        !battle.position.leaders[action.leader].present) {
        return {rule::leaders, "you have no such leader on the table"};
    }
    return battle.ground().holds(action.to) ? allowed : off_the_table;
}

Refusal bar_to_declaring(const Battle& battle, const Action& action) {
    if (battle.position.turn.phase != Phase::charges)
        return {rule::turn, "all charges are declared before any is resolved"};
    if (const Refusal bar = bar_to_charge(battle, action.unit, action.target)) return bar;
    const auto others = std::ranges::count_if(battle.staff(battle.active()).plots, [&](const Action& plot) {
        return plot.verb == Verb::charge && plot.target == action.target && plot.unit != action.unit;
    });
    return others < most_chargers ? allowed : Refusal{rule::charge, "no more than three units charge one target"};
}

void carry_out_plots(Play& play) {
    Staff& staff = play.position.staffs[play.active()];
    staff.generals_charged = only_generals_charge(play);
    play.position.charges = declared_charges(play, play.active());
    play.position.turn.phase = Phase::movement;
    play.chance.disclose();
    if (!play.position.charges.empty()) {
        staff.plots.erase_if([](const Action& plot) { return plot.verb == Verb::charge; });
        staff.may_charge.clear();
        return play.then(NextCharge{}, LookAbout{}, Plot{});
    }
    make_all_moves(play);
    clear_plots(staff);
    play.then(LookAbout{});
}

}  // namespace

Judged judge_plot(const Battle& battle, const Action& action) {
    const auto is_a_move = [&](const Action& plot) {
        return plot.verb == Verb::march || plot.verb == Verb::move || plot.verb == Verb::exit;
    };
    if (std::ranges::none_of(battle.staff(battle.active()).plots, is_a_move)) return plan_by_hand(battle, action);
    Position trial = battle.position;
    Chance chance = no_dice();
    Play play(battle.scenario, trial, chance, nullptr);
    record_plot(trial.staffs[battle.active()], {Verb::cancel, action.unit});
    make_plotted_moves(play);
    return plan_by_hand(play, action);
}

std::vector<Leg> foresee(const Battle& battle) {
    Position trial = battle.position;
    Chance chance = no_dice();
    Events<Event> events;
    Play play(battle.scenario, trial, chance, &events);
    for (const Clash& charge : declared_charges(battle, battle.active())) trial.turn.moved.add(charge.unit);
    make_all_moves(play);
    std::vector<Leg> legs;
    for (const auto& told : events) {
        if (const auto* moved = std::get_if<Moved>(&told.event))
            legs.insert(legs.end(), moved->legs.begin(), moved->legs.end());
    }
    return legs;
}

Slots foreseen_places(const Battle& battle, const Action& order) {
    Position trial = battle.position;
    record_order(trial, battle, order);
    give_places(battle.scenario, trial, battle.active());
    return places_of({battle.scenario, trial}, order.division);
}

void record_order(Position& position, const Battle& battle, const Action& action) {
    Staff& staff = position.staffs[battle.active()];
    if (is_delegation(action.verb)) return record_delegation(staff, battle.scenario, action);
    staff.divisions_ordered.add(action.division);
    switch (action.verb) {
        case Verb::order:
        case Verb::halt:
            if (!action.by_general) overrule(staff, battle.scenario, action.division);
            give_order(staff, battle, action);
            break;
        case Verb::post:
            staff.posted.add(action.leader);
            staff.posts[action.leader] = action.to;
            break;
        case Verb::follow: staff.posted.remove(action.leader); break;
        default: record_plot(staff, action);
    }
}

void LookAbout::run(Play& play) {
    after_moves(play);
}

void Plot::offer(const Battle& battle, Actions& actions) const {
    actions.push_back({Verb::done});
    if (battle.suggests) suggest_orders(battle, actions);
}

void Plot::answer(Play& play, Action action) const {
    // Whatever the player does himself ends a run.
    if (!action.by_general)
        play.position.staffs[play.active()].watch =
            action.verb == Verb::run ? begin_watch(play, play.active()) : Watch{};
    if (action.verb == Verb::done || action.verb == Verb::run) return carry_out_plots(play);
    if (action.verb != Verb::stop) record_order(play.position, play, action);
    play.then(*this);
}

Refusal Plot::refuse(const Battle& battle, Action action) const {
    if (action.verb == Verb::run) return allowed;
    if (action.verb == Verb::stop)
        return battle.staff(battle.active()).watch.kept ? allowed
                                                        : Refusal{rule::generals, "the turns are not running"};
    if (is_delegation(action.verb)) return bar_to_delegation(battle, battle.active(), action);
    if (is_housekeeping(action.verb)) return bar_to_housekeeping(battle, battle.active(), action);
    if (const Refusal bar = bar_to_plot(battle, battle.active(), action); bar && action.verb != Verb::done) return bar;
    switch (action.verb) {
        case Verb::done:
        case Verb::stay: return allowed;
        case Verb::order:
        case Verb::halt: return bar_to_order(battle, action);
        case Verb::post:
        case Verb::follow: return bar_to_post(battle, action);
        case Verb::charge: return bar_to_declaring(battle, action);
        case Verb::move:
        case Verb::exit: return judge_plot(battle, action).verdict.refusal;
        case Verb::march:
            if (!battle.ground().holds(action.to)) return off_the_table;
            return bar_to_march(battle, force_of(action));
        default: return {rule::turn, "this is the time for charges, orders and moves"};
    }
}

}  // namespace vedette::table
