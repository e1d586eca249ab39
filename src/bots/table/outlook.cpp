#include "bots/table/outlook.hpp"

#include "rules/table/orders.hpp"

namespace vedette::table::recruit {
namespace {

constexpr int remembered_turns = 4;
/// A division with less than this share of its figures in hand is taken out of the fight.
constexpr double spent_below = 0.66;

Body body_of(const Outlook& outlook, DivisionId division) {
    const Scenario& scenario = outlook.scenario;
    Body body{.id = division, .units = under_orders(outlook, division), .pace = max_inches};
    const Units fighters = body.units - scenario.of_arm[Arm::artillery];
    body.troops = fighters.where([&](UnitId id) { return !outlook.is(id, Formation::garrison) && !outlook.worn(id); });
    if (body.troops.empty()) body.troops = fighters.empty() ? body.units : fighters;
    body.at = front_of(outlook, body.troops).at;
    body.mounted = !body.units.meets(scenario.of_arm[Arm::infantry]);
    body.elite = body.troops.all([&](UnitId id) { return outlook.set_up(id).quality == Class::elite; });
    int figures = 0;
    int at_first = 0;
    for (const UnitId id : scenario.divisions[division].units - scenario.of_arm[Arm::artillery]) {
        if (outlook.unit(id).status <= Status::destroyed) at_first += outlook.set_up(id).figures;
        if (fighters.has(id)) figures += outlook.unit(id).figures;
    }
    for (const UnitId id : body.units) {
        body.strength += outlook.strength(id, outlook.unit(id).figures);
        const Formation formation = outlook.is(id, Arm::artillery) ? Formation::limbered : Formation::column;
        body.pace = std::min(body.pace, outlook.type(id).rates[formation].normal);
    }
    body.spent = outlook.position.broken.has(division) || figures < spent_below * at_first;
    return body;
}

}  // namespace

Outlook::Outlook(const Battle& known, Side own) : Battle(known), side(own) {
    threats.reserve(scenario.units_of[enemy_of(side)].size());
    bodies.reserve(scenario.divisions_of[side].size());
    const Units visible = foes(side);
    for (const UnitId id : scenario.units_of[enemy_of(side)] - position.routing) {
        const Sighting& last = staff(side).last_seen[id];
        if (visible.has(id)) {
            threats.push_back({id, centre(id), strength(id, unit(id).figures), true});
        } else if (unit(id).status == Status::unseen && last.turn > 0 &&
                   position.turn.number - last.turn <= remembered_turns) {
            threats.push_back({id, last.stand.pose.at, strength(id, last.figures), false});
        }
    }
    for (const DivisionId id : scenario.divisions_of[side]) {
        if (!under_orders(*this, id).empty()) bodies.push_back(body_of(*this, id));
    }
}

double Outlook::strength(UnitId id, int figures) const {
    const double left = static_cast<double>(figures) / set_up(id).figures;
    return left * left * (1 + (0.2 * (quality(id) + type(id).weight)));
}

double Outlook::enemy_near(Point at, double inches) const {
    double sum = 0;
    for (const Threat& threat : threats) sum += distance(threat.at, at) <= inches ? threat.strength : 0;
    return sum;
}

double Outlook::enemy_near(Point at, double inches, Arm arm) const {
    double sum = 0;
    for (const Threat& threat : threats)
        sum += is(threat.unit, arm) && distance(threat.at, at) <= inches ? threat.strength : 0;
    return sum;
}

double Outlook::friends_near(Point at, double inches) const {
    double sum = 0;
    for (const UnitId id : friends(side) - position.routing)
        sum += distance(centre(id), at) <= inches ? strength(id, unit(id).figures) : 0;
    return sum;
}

const Threat* Outlook::nearest_threat(Point at, double inches) const {
    const Threat* best = nullptr;
    for (const Threat& threat : threats) {
        if (!threat.in_sight || distance(threat.at, at) >= inches) continue;
        inches = distance(threat.at, at);
        best = &threat;
    }
    return best;
}

int Outlook::facing_at(Point at) const {
    constexpr double matters_within = 36;
    Point pull = heading(scenario.armies[side].facing) * 0.5;
    for (const Threat& threat : threats) {
        const double inches = distance(at, threat.at);
        if (inches > 1 && inches < matters_within) pull = pull + ((threat.at - at) * (threat.strength / inches));
    }
    return bearing({}, pull);
}

Point Outlook::on_table(Point at) const {
    const double margin = std::min({12.0, ground().width / 4, ground().depth / 4});
    return rounded(
        {std::clamp(at.x, margin, ground().width - margin), std::clamp(at.y, margin, ground().depth - margin)});
}

}  // namespace vedette::table::recruit
