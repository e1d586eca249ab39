#include "rules/table/delegation.hpp"

#include "rules/table/charge_path.hpp"
#include "rules/table/plots.hpp"

namespace vedette::table {
namespace {

void drop_generals_plots(Staff& staff, const Units& units) {
    staff.plots.erase_if([&](const Action& plot) {
        const bool dropped = plot.by_general && subjects_of(plot).meets(units);
        if (dropped) staff.units_ordered -= subjects_of(plot);
        return dropped;
    });
}

}  // namespace

bool is_delegation(Verb verb) {
    return verb == Verb::delegate || verb == Verb::recall;
}

Divisions divisions_in(const Scenario& scenario, const Action& action) {
    return scenario.divisions.ids().where(
        [&](DivisionId id) { return id == action.division || scenario.divisions[id].corps == action.corps; });
}

Divisions delegated(const Battle& battle, Side side) {
    return battle.scenario.divisions_of[side].where([&](DivisionId id) { return battle.staff(side).goals[id].given; });
}

Units delegated_units(const Battle& battle, Side side) {
    Units units;
    for (const DivisionId id : delegated(battle, side)) units |= battle.scenario.divisions[id].units;
    return units;
}

Refusal bar_to_delegation(const Battle& battle, Side side, const Action& action) {
    const Divisions divisions = divisions_in(battle.scenario, action);
    if (!divisions.meets(battle.scenario.divisions_of[side])) return {rule::generals, "those are not your troops"};
    if (action.verb == Verb::recall)
        return divisions.meets(delegated(battle, side)) ? allowed : Refusal{rule::generals, "you command it already"};
    const auto has_troops = [&](DivisionId division) {
        return battle.scenario.divisions[division].units.any(
            [&](UnitId id) { return battle.unit(id).status < Status::destroyed; });
    };
    if (!divisions.any(has_troops)) return {rule::generals, "it has no troops left"};
    return battle.ground().holds(action.to) ? allowed : off_the_table;
}

void record_delegation(Staff& staff, const Scenario& scenario, const Action& action) {
    for (const DivisionId id : divisions_in(scenario, action)) {
        const Units& units = scenario.divisions[id].units;
        if (action.verb == Verb::delegate) {
            staff.goals[id] = {true, action.to, action.task};
            staff.plots.erase_if([&](const Action& plot) { return subjects_of(plot).meets(units); });
            staff.units_ordered -= units;
            staff.divisions_ordered.remove(id);
        } else if (staff.goals[id].given) {
            staff.goals[id] = {};
            drop_generals_plots(staff, units);
            staff.divisions_ordered.remove(id);
        }
    }
}

bool only_generals_charge(const Battle& battle) {
    const Units theirs = delegated_units(battle, battle.active());
    if (theirs.empty()) return false;
    const Clashes charges = declared_charges(battle, battle.active());
    return !charges.empty() && std::ranges::all_of(charges, [&](const Clash& each) { return theirs.has(each.unit); }) &&
           std::ranges::none_of(battle.staff(battle.active()).plots,
                                [](const Action& plot) { return plot.verb == Verb::charge && !plot.by_general; });
}

void overrule(Staff& staff, const Scenario& scenario, DivisionId division) {
    if (!staff.goals[division].given) return;
    drop_generals_plots(staff, scenario.divisions[division].units);
    staff.units_ordered |= scenario.divisions[division].units;
}

}  // namespace vedette::table
