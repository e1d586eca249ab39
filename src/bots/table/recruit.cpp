#include "bots/table/script.hpp"

namespace vedette::table::recruit {
namespace {

Action plot(const Context& context) {
    const Staff& staff = context.staff(context.side);
    if (staff.plots.size() == max_plots) return {Verb::done};
    // Divisions are ordered first, and once a phase, since what single units need depends on their orders.
    if (context.position.turn.phase == Phase::charges && staff.units_ordered.empty()) {
        const Missions missions = missions_for(context);
        for (const DivisionSummary& division : context.divisions) {
            if (staff.divisions_ordered.has(division.id)) continue;
            if (const auto order = new_order(context, division, missions[division.id])) return *order;
        }
        if (const auto post = new_post(context)) return *post;
    }
    if (const auto garrison = next_garrison(context)) return *garrison;
    if (const auto charge = next_charge(context)) return *charge;
    return next_rescue(context).value_or(Action{Verb::done});
}

}  // namespace

Action choose(const Situation<Rules>& situation, Rng& /*rng*/) {
    const Knowledge known = situation.knowledge();
    if (std::holds_alternative<Plot>(known.position.pending.back()))
        return plot(Context({situation.scenario, known.position}, situation.side));
    // The default set-up, targets and reactions serve, and the cheapest withdrawal is offered first.
    return situation.offered[0];
}

}  // namespace vedette::table::recruit
