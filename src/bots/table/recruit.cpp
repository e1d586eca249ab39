#include "bots/table/recruit.hpp"

#include "bots/table/command.hpp"
#include "bots/table/tactics.hpp"

namespace vedette::table::recruit {
namespace {

Action plot(const Outlook& outlook) {
    const Staff& staff = outlook.staff(outlook.side);
    if (staff.plots.size() == max_plots) return {Verb::done};
    // Divisions are ordered first, and once a phase, since what single units need depends on their orders.
    if (outlook.position.turn.phase == Phase::charges && staff.units_ordered.empty()) {
        const Missions missions = missions_for(outlook);
        for (const Body& body : outlook.bodies) {
            if (staff.divisions_ordered.has(body.id)) continue;
            if (const auto order = new_order(outlook, body, missions[body.id])) return *order;
        }
        if (const auto post = new_post(outlook)) return *post;
    }
    if (const auto garrison = next_garrison(outlook)) return *garrison;
    if (const auto charge = next_charge(outlook)) return *charge;
    return next_rescue(outlook).value_or(Action{Verb::done});
}

}  // namespace

Action choose(const Situation<Rules>& situation, Rng& /*rng*/) {
    const Knowledge known = situation.knowledge();
    if (std::holds_alternative<Plot>(known.position.pending.back()))
        return plot(Outlook({situation.scenario, known.position}, situation.side));
    // The default set-up, targets and reactions serve, and the cheapest withdrawal is offered first.
    return situation.offered[0];
}

}  // namespace vedette::table::recruit
