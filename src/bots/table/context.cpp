#include "bots/table/context.hpp"

#include "rules/table/orders.hpp"

namespace vedette::table::recruit {
namespace {

constexpr int remembered_turns = 4;
/// A division with less than this share of its figures in hand is taken out of the fight.
constexpr double spent_below = 0.66;

DivisionSummary summary_of(const Context& context, DivisionId which) {
    const Scenario& scenario = context.scenario;
    DivisionSummary division{.id = which, .units = under_orders(context, which), .pace = max_inches};
    const Units fighters = division.units - scenario.of_arm[Arm::artillery];
    division.troops =
        fighters.where([&](UnitId id) { return !context.is(id, Formation::garrison) && !context.worn(id); });
    if (division.troops.empty()) division.troops = fighters.empty() ? division.units : fighters;
    division.at = front_of(context, division.troops).at;
    division.mounted = !division.units.meets(scenario.of_arm[Arm::infantry]);
    division.elite = division.troops.all([&](UnitId id) { return context.set_up(id).quality == Class::elite; });
    int figures = 0;
    int at_first = 0;
    for (const UnitId id : scenario.divisions[which].units - scenario.of_arm[Arm::artillery]) {
        if (context.unit(id).status <= Status::destroyed) at_first += context.set_up(id).figures;
        if (fighters.has(id)) figures += context.unit(id).figures;
    }
    for (const UnitId id : division.units) {
        division.strength += strength_with(context, id, context.unit(id).figures);
        division.pace = std::min(division.pace, marching_pace(context.type(id)));
    }
    division.spent = context.position.broken.has(which) || figures < spent_below * at_first;
    return division;
}

}  // namespace

Context::Context(const Battle& known, Side own) : Battle(known), side(own) {
    threats.reserve(scenario.units_of[enemy_of(side)].size());
    divisions.reserve(scenario.divisions_of[side].size());
    const Units visible = foes(side);
    for (const UnitId id : scenario.units_of[enemy_of(side)] - position.routing) {
        const Sighting& last = staff(side).last_seen[id];
        if (visible.has(id)) {
            threats.push_back({id, centre(id), strength_with(*this, id, unit(id).figures), true});
        } else if (unit(id).status == Status::unseen && last.turn > 0 &&
                   position.turn.number - last.turn <= remembered_turns) {
            threats.push_back({id, last.stand.pose.at, strength_with(*this, id, last.figures), false});
        }
    }
    for (const DivisionId id : scenario.divisions_of[side]) {
        if (!under_orders(*this, id).empty()) divisions.push_back(summary_of(*this, id));
    }
}

double Context::enemy_near(Point at, double inches) const {
    double sum = 0;
    for (const Threat& threat : threats) sum += distance(threat.at, at) <= inches ? threat.strength : 0;
    return sum;
}

double Context::enemy_near(Point at, double inches, Arm arm) const {
    double sum = 0;
    for (const Threat& threat : threats)
        sum += is(threat.unit, arm) && distance(threat.at, at) <= inches ? threat.strength : 0;
    return sum;
}

double Context::friends_near(Point at, double inches) const {
    double sum = 0;
    for (const UnitId id : friends(side) - position.routing)
        sum += distance(centre(id), at) <= inches ? strength_with(*this, id, unit(id).figures) : 0;
    return sum;
}

const Threat* Context::nearest_threat(Point at, double inches) const {
    const Threat* best = nullptr;
    for (const Threat& threat : threats) {
        if (!threat.in_sight || distance(threat.at, at) >= inches) continue;
        inches = distance(threat.at, at);
        best = &threat;
    }
    return best;
}

int Context::facing_at(Point at) const {
    constexpr double matters_within = 36;
    Point pull = heading(scenario.armies[side].facing) * 0.5;
    for (const Threat& threat : threats) {
        const double inches = distance(at, threat.at);
        if (inches > 1 && inches < matters_within) pull = pull + ((threat.at - at) * (threat.strength / inches));
    }
    return bearing({}, pull);
}

Point Context::on_table(Point at) const {
    const double margin = std::min({12.0, ground().width / 4, ground().depth / 4});
    return rounded(
        {std::clamp(at.x, margin, ground().width - margin), std::clamp(at.y, margin, ground().depth - margin)});
}

}  // namespace vedette::table::recruit
