#include "rules/table/plots.hpp"

#include "rules/table/march.hpp"

namespace vedette::table {

Units subjects_of(const Action& action) {
    return force_of(action) | Units{action.unit};
}

bool is_housekeeping(Verb verb) {
    return verb == Verb::cancel || verb == Verb::react || verb == Verb::ask || verb == Verb::consult;
}

Refusal bar_to_housekeeping(const Battle& battle, Side side, const Action& action) {
    const bool own =
        action.verb == Verb::ask || action.verb == Verb::consult || battle.scenario.units_of[side].has(action.unit);
    return own ? allowed : Refusal{rule::orders, "that is not your unit"};
}

Refusal bar_to_plot(const Battle& battle, Side side, const Action& action) {
    if (!(subjects_of(action) - battle.friends(side)).empty())
        return {rule::orders, "you have no such unit on the table"};
    if (battle.staff(side).plots.size() == max_plots)
        return {rule::orders, "no more than 160 units can be given orders by hand at once"};
    return allowed;
}

void record_plot(Staff& staff, const Action& action) {
    if (action.verb == Verb::ask) {
        staff.asks = action.on;
    } else if (action.verb == Verb::consult) {
        staff.consults = action.on;
    } else if (action.verb == Verb::react) {
        staff.reactions[action.unit] = action.reaction;
    } else {
        const Units units = subjects_of(action);
        staff.plots.erase_if([&](const Action& plot) { return subjects_of(plot).meets(units); });
        staff.units_ordered |= units;
        if (action.verb != Verb::cancel) staff.plots.push_back(action);
    }
}

void clear_plots(Staff& staff) {
    staff.plots.clear();
    staff.may_charge.clear();
    staff.divisions_ordered = {};
    staff.units_ordered = {};
    staff.generals_charged = false;
}

}  // namespace vedette::table
