#include "bots/table/context.hpp"

#include "bots/table/weights.hpp"
#include "rules/table/places.hpp"

namespace vedette::table::script {
namespace {

/// An enemy who has gone out of sight counts in full for so many turns.
constexpr int remembered_turns = 4;

/// One that has not been seen is taken to be where it last was, or where the scenario sets it up.
Threat unseen_threat(const Battle& battle, Side side, UnitId id) {
    const Sighting& last = battle.staff(side).last_seen[id];
    const UnitSetUp& set_up = battle.set_up(id);
    const int since = battle.position.turn.number - last.turn;
    const bool seen = last.turn > 0;
    const double share = seen && since <= remembered_turns ? 1 : weight::unseen_enemy * 10 / (10 + since);
    const Point at = seen ? last.stand.pose.at : set_up.pose.at;
    // If it were still there, troops close by would most likely see it.
    const bool overlooked = !battle.around({at, at}, weight::would_be_seen, battle.friends(side)).empty();
    return {id, at, (overlooked ? share / 4 : share) * strength_with(battle, id, seen ? last.figures : set_up.figures)};
}

Units in_hand(const Battle& battle, DivisionId division) {
    if (battle.position.turn.phase != Phase::deployment) return under_orders(battle, division);
    return battle.scenario.divisions[division].units.where(
        [&](UnitId id) { return battle.unit(id).status < Status::destroyed; });
}

}  // namespace

DivisionSummary summary_of(const Battle& battle, DivisionId which) {
    const Scenario& scenario = battle.scenario;
    DivisionSummary division{
        .id = which, .corps = scenario.divisions[which].corps, .units = in_hand(battle, which), .pace = max_inches};
    const Units fighters = division.units - scenario.of_arm[Arm::artillery];
    division.troops = fighters.where([&](UnitId id) { return !battle.is(id, Formation::garrison); });
    if (division.troops.empty()) division.troops = fighters.empty() ? division.units : fighters;
    division.at = front_of(battle, division.troops).at;
    division.mounted = division.units.all([&](UnitId id) { return battle.type(id).mounted; });
    int figures = 0;
    int at_first = 0;
    for (const UnitId id : scenario.divisions[which].units - scenario.of_arm[Arm::artillery]) {
        if (battle.unit(id).status <= Status::destroyed) at_first += battle.set_up(id).figures;
        if (fighters.has(id)) figures += battle.unit(id).figures;
    }
    for (const UnitId id : division.units) {
        division.strength += strength_with(battle, id, battle.unit(id).figures);
        division.pace = std::min(division.pace, marching_pace(battle.type(id)));
    }
    if (at_first > 0) division.share_left = static_cast<double>(figures) / at_first;
    if (battle.position.broken.has(which)) division.share_left /= 2;
    division.spent = division.share_left < (division.mounted ? weight::horse_spent_below : weight::spent_below);
    return division;
}

Context::Context(const Battle& known, Side own) : Battle(known), side(own) {
    threats.reserve(scenario.units_of[enemy_of(side)].size());
    divisions.reserve(scenario.divisions_of[side].size());
    const Units visible = foes(side);
    for (const UnitId id : scenario.units_of[enemy_of(side)] - position.routing) {
        if (visible.has(id)) {
            threats.push_back({id, centre(id), strength_with(*this, id, unit(id).figures), true});
        } else if (unit(id).status == Status::unseen) {
            threats.push_back(unseen_threat(*this, side, id));
        }
    }
    for (const DivisionId id : scenario.divisions_of[side]) {
        if (!in_hand(*this, id).empty()) divisions.push_back(summary_of(*this, id));
    }
}

double Context::enemy_near(Point at, double inches) const {
    double sum = 0;
    for (const Threat& threat : threats)
        sum += dot(threat.at - at, threat.at - at) <= inches * inches ? threat.strength : 0;
    return sum;
}

double Context::friends_near(Point at, double inches) const {
    double sum = 0;
    for (const UnitId id : around({at, at}, inches, friends(side) - position.routing))
        sum += distance(centre(id), at) <= inches ? strength_with(*this, id, unit(id).figures) : 0;
    return sum;
}

const Threat* Context::nearest_threat(Point at, double inches) const {
    const Threat* best = nullptr;
    for (const Threat& threat : threats) {
        if (!threat.in_sight || dot(threat.at - at, threat.at - at) >= inches * inches) continue;
        inches = distance(threat.at, at);
        best = &threat;
    }
    return best;
}

int Context::facing_at(Point at) const {
    constexpr double matters_within = 48;
    Point pull = heading(scenario.armies[side].facing) * 0.5;
    for (const Threat& threat : threats) {
        const double inches = distance(at, threat.at);
        if (inches > 1 && inches < matters_within) pull = pull + ((threat.at - at) * (threat.strength / inches));
    }
    return bearing({}, pull);
}

Point Context::on_firm_ground(Point at) const {
    constexpr Point room{5, 5};
    const double margin = std::min({4.0, ground().width / 4, ground().depth / 4});
    const auto on_table = [&](Point spot) {
        return rounded(
            {std::clamp(spot.x, margin, ground().width - margin), std::clamp(spot.y, margin, ground().depth - margin)});
    };
    for (int inches = 0; inches <= max_inches; inches += 3) {
        for (int degrees = 0; degrees < 360; degrees += 45) {
            const Point spot = on_table(at + (heading(degrees) * inches));
            if (!ground().on_pond(rectangle(Box{spot - room, spot + room}))) return spot;
        }
    }
    return on_table(at);
}

ObjectiveId objective_near(const Scenario& scenario, Point at, double inches) {
    ObjectiveId best = ObjectiveId::none;
    for (const ObjectiveId id : scenario.objectives.ids()) {
        if (distance(scenario.objectives[id].at, at) >= inches) continue;
        inches = distance(scenario.objectives[id].at, at);
        best = id;
    }
    return best;
}

}  // namespace vedette::table::script
