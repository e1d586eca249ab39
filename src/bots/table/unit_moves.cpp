#include "bots/table/unit_moves.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "bots/table/division_orders.hpp"
#include "bots/table/estimates.hpp"
#include "bots/table/stations.hpp"
#include "bots/table/weights.hpp"
#include "rules/table/drill.hpp"
#include "rules/table/movement.hpp"
#include "rules/table/places.hpp"
#include "rules/table/snapshot.hpp"

namespace vedette::table::script {
namespace {

/// Enemies this near a unit are reckoned with, and guns twice as far off.
constexpr double reckoned_within = 24;

bool is_near_a_prize(const Battle& battle, UnitId id) {
    return !battle.is(id, Arm::artillery) && battle.scenario.objectives.ids().any([&](ObjectiveId objective) {
        const Point at = battle.scenario.objectives[objective].at;
        return battle.position.holder[objective] != holder_for(battle.side_of(id)) &&
               battle.position.boxes[id].near({at, at}, battle.type(id).rates[Formation::column].normal + 5);
    });
}

/// Those of the division that are not simply left to its order.
Units needing_thought(const Battle& battle, Side side, DivisionId division, const Method& method) {
    const Units units = under_orders(battle, division);
    const Order& order = battle.staff(side).orders[division];
    const bool is_going_by = order.stance == Stance::hurry || order.stance == Stance::leave;
    if (method.skilled && !is_going_by && is_engaged(battle, side, units)) return units;
    return units.where([&](UnitId id) {
        return !battle.around(battle.position.boxes[id], weight::close_quarters, battle.foes(side)).empty() ||
               is_near_a_prize(battle, id) || battle.ground().on_pond(battle.patch(id));
    });
}

/// Where the middle of the division will be, once those that have yet to move have gone towards their stations.
Point middle_of(const Battle& battle, DivisionId division, const Slots& stations) {
    constexpr double a_step = 4;
    const Units units = under_orders(battle, division);
    const Units settled = plotted_units(battle.staff(battle.side_of(units.first())));
    Point sum{};
    for (const UnitId id : units) {
        const auto* slot = std::ranges::find(stations, id, &Slot::unit);
        const bool stays = slot == stations.end() || settled.has(id) || battle.unformed(id);
        sum = sum + (stays ? battle.pose(id).at : towards(battle.pose(id).at, slot->stand.pose.at, a_step));
    }
    return sum * (1.0 / units.size());
}

std::optional<Action> move_for(const Battle& battle, const Slot& slot, Point centre) {
    const Side side = battle.side_of(slot.unit);
    const Box& box = battle.position.boxes[slot.unit];
    const double reach = battle.is(slot.unit, Arm::artillery) ? 2 * reckoned_within : reckoned_within;
    const Units guns = battle.foes(side) & battle.scenario.of_arm[Arm::artillery];
    return best_move(battle, slot.unit, {slot.stand, centre},
                     battle.around(box, reach, battle.foes(side)) | battle.around(box, 2 * reckoned_within, guns));
}

/// Each decision adds one plot to the last one's, so each thread remembers the plans that it has made for them.
void play_out_plots(const Scenario& scenario, Position& known) {
    thread_local Snapshot snapshot;
    thread_local std::vector<Action> plotted;
    thread_local std::vector<Judged> plans;
    Chance no_dice(Key{});
    Play play(scenario, known, no_dice, nullptr);
    const auto& plots = play.staff(play.active()).plots;
    // A march depends on more than the snapshot holds.
    const bool marches = std::ranges::count(plots, Verb::march, &Action::verb) > 0;
    if (snapshot.retake(play) || marches || std::ranges::mismatch(plotted, plots).in1 != plotted.end()) plans.clear();
    plotted.assign(plots.begin(), plots.end());
    make_plotted_moves(play, &plans);
}

/// Makes the moves plotted so far.
void foresee_plots(const Scenario& scenario, Position& known, Side side, const Method& method) {
    if (!method.assumes) return play_out_plots(scenario, known);
    for (const Action& plot : known.staffs[side].plots) {
        if (plot.verb != Verb::move || !known.on_table.has(plot.unit)) continue;
        const AreaId area = plot.formation == Formation::garrison ? area_at(scenario.ground, plot.to) : AreaId::none;
        known.put(scenario, plot.unit, {{plot.to, plot.facing}, plot.formation, area});
    }
}

/// The units that may still be given a move.
Units free_units(const Battle& battle, Side side) {
    const Staff& staff = battle.staff(side);
    const Units units = battle.friends(side) - plotted_units(staff);
    if (std::ranges::count(staff.plots, Verb::charge, &Action::verb) == 0) return units;
    // The rest can wait to see how the charges go, but these would charge if they were not told otherwise.
    return units.where([&](UnitId id) {
        const Order& order = staff.orders[battle.set_up(id).division];
        return order.given && order.stance == Stance::attack &&
               std::ranges::count(staff.may_charge, id, &Clash::unit) > 0;
    });
}

}  // namespace

std::optional<Action> next_move(const Scenario& scenario, const Position& known, Side side, const Divisions& divisions,
                                const Method& method) {
    const Battle battle{scenario, known};
    const Staff& staff = battle.staff(side);
    const Units free = free_units(battle, side).where([&](UnitId id) {
        return !bar_to_moving(battle, id) && !(method.as_generals && staff.units_ordered.has(id));
    });
    // Divisions are taken in turn, so that units left to their orders are not weighed again.
    DivisionId last = DivisionId::none;
    if (method.in_sequence && !staff.plots.empty() && staff.plots.back().verb != Verb::charge &&
        known.turn.phase == Phase::charges)
        last = battle.set_up(staff.plots.back().unit).division;
    // Not an optional, which GCC would clear even if it were never used.
    std::unique_ptr<Position> foreseen;
    for (const DivisionId id : divisions) {
        const Units units = scenario.divisions[id].units & free;
        if (id < last || units.empty()) continue;
        if (!foreseen && !staff.plots.empty()) {
            foreseen = std::make_unique<Position>(known);
            foresee_plots(scenario, *foreseen, side, method);
        }
        const Battle then{scenario, foreseen ? *foreseen : known};
        for (const UnitId unit : units) {
            if (const auto duty = garrison_duty(then, unit)) return duty;
        }
        const Units thought = units & needing_thought(battle, side, id, method);
        if (thought.empty()) continue;
        const Slots stations = stations_of(battle, summary_of(battle, id));
        for (const Slot& slot : stations) {
            if (!thought.has(slot.unit)) continue;
            if (const auto move = move_for(then, slot, middle_of(then, id, stations))) return move;
        }
    }
    return std::nullopt;
}

}  // namespace vedette::table::script
