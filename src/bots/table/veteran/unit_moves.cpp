#include "bots/table/script.hpp"
#include "bots/table/veteran/estimates.hpp"
#include "bots/table/veteran/parts.hpp"
#include "rules/table/drill.hpp"
#include "rules/table/movement.hpp"

namespace vedette::table::veteran {
namespace {

/// Enemies this near a unit are reckoned with, and guns twice as far off.
constexpr double engaged_within = 22;

bool holds_a_threatened_prize(const Battle& battle, UnitId id) {
    return battle.is(id, Formation::garrison) && Piece(battle, id).prize > 0 &&
           (!battle.position.mist_lifted ||
            !battle.around(battle.position.boxes[id], recruit::garrison_alarm, battle.foes(battle.side_of(id)))
                 .empty());
}

bool is_near_a_prize(const Battle& battle, UnitId id) {
    return !battle.is(id, Arm::artillery) && battle.scenario.objectives.ids().any([&](ObjectiveId objective) {
        const Point at = battle.scenario.objectives[objective].at;
        return battle.position.holder[objective] != holder_for(battle.side_of(id)) &&
               battle.position.boxes[id].near({at, at}, battle.type(id).rates[Formation::column].normal + 5);
    });
}

std::optional<Action> move_for(const Battle& battle, UnitId id) {
    const Side side = battle.side_of(id);
    const Box& box = battle.position.boxes[id];
    const bool ordered = battle.staff(side).orders[battle.set_up(id).division].given;
    const auto stay = ordered ? std::optional(Action{Verb::stay, id}) : std::nullopt;
    if (holds_a_threatened_prize(battle, id)) return stay;

    const bool worn = is_worn(battle, id);
    const bool far_sighted = worn || battle.is(id, Arm::artillery);
    Units enemies = battle.around(box, far_sighted ? 2 * engaged_within : engaged_within, battle.foes(side));
    if (enemies.empty() && !is_near_a_prize(battle, id) && !battle.ground().on_pond(battle.shape(id)))
        return worn ? stay : std::nullopt;
    enemies |= battle.around(box, 2 * engaged_within, battle.foes(side) & battle.scenario.of_arm[Arm::artillery]);
    return best_move(battle, id, enemies);
}

/// Makes the moves plotted so far. A rollout saves time by assuming that they all succeed.
void foresee_plots(const Scenario& scenario, Position& known, Side side, Purpose purpose) {
    if (purpose != Purpose::rollout) {
        Chance no_dice(Key{});
        Play play(scenario, known, no_dice, nullptr);
        return make_plotted_moves(play);
    }
    for (const Action& plot : known.staffs[side].plots) {
        if (plot.verb != Verb::move || !known.on_table.has(plot.unit)) continue;
        const AreaId area = plot.formation == Formation::garrison ? area_at(scenario.ground, plot.to) : AreaId::none;
        known.put(scenario, plot.unit, {{plot.to, plot.facing}, plot.formation, area});
    }
}

}  // namespace

std::optional<Action> next_move(const Scenario& scenario, Position& known, Side side, Purpose purpose) {
    foresee_plots(scenario, known, side, purpose);
    const Battle battle{scenario, known};
    const Staff& staff = battle.staff(side);
    const auto attacks = [&](UnitId id) {
        const Order& order = staff.orders[battle.set_up(id).division];
        return order.given && order.stance == Stance::attack;
    };
    Units units = battle.friends(side) - plotted_units(staff);
    if (std::ranges::count(staff.plots, Verb::charge, &Action::verb) > 0) {
        // The rest can wait to see how the charges go, but these would charge if they were not told otherwise.
        units = units.where(
            [&](UnitId id) { return attacks(id) && std::ranges::count(staff.may_charge, id, &Clash::unit) > 0; });
    }
    // Units are taken in turn, so that those left to their orders are not weighed again.
    UnitId last = UnitId::none;
    for (const Action& plot : staff.plots) {
        if (plot.verb != Verb::charge && !attacks(plot.unit)) last = std::max(last, plot.unit);
    }
    for (const UnitId id : units) {
        if ((purpose != Purpose::hint && id < last) || bar_to_moving(battle, id)) continue;
        if (const auto move = move_for(battle, id)) return move;
    }
    return std::nullopt;
}

}  // namespace vedette::table::veteran
