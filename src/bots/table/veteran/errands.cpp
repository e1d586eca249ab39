#include "bots/table/veteran/errands.hpp"

#include "bots/ranking.hpp"
#include "bots/table/veteran/piece.hpp"
#include "bots/table/veteran/weights.hpp"
#include "rules/table/drill.hpp"
#include "rules/table/places.hpp"

namespace vedette::table::veteran {
namespace {

using recruit::Body;

/// The first division stands just beyond its objective, and each of the next two this far behind the one before.
constexpr double beyond = 2;
constexpr double second_line = 12;
constexpr double close_at_hand = 24;
constexpr double arrived_within = 8;
/// An order to hold is given up on every turn that this divides.
constexpr int patience = 3;
constexpr std::size_t other_objectives = 3;

/// How much more an objective appeals to a division that the search has sent there.
constexpr double resolve = 10;

bool is_resolved(const Order& order) {
    return order.to.facing % 2 == 1;
}

/// A division goes on holding once it has formed up.
bool stands(const Order& order) {
    return order.given || order.stance == Stance::hold;
}

Action order_action(const Body& body, const Pose& to, Layout layout, Stance stance) {
    return {.verb = Verb::order,
            .division = body.id,
            .to = rounded(to.at),
            .facing = normal_facing(to.facing),
            .layout = layout,
            .stance = stance};
}

}  // namespace

ObjectiveId objective_of(const Scenario& scenario, const Order& order) {
    if (order.to == Pose{} || order.stance == Stance::leave || order.stance == Stance::withdraw)
        return ObjectiveId::none;
    const Point ahead = heading(order.to.facing);
    ObjectiveId best = ObjectiveId::none;
    double least = 1;
    for (const ObjectiveId id : scenario.objectives.ids()) {
        const Point way = scenario.objectives[id].at - order.to.at;
        const double along = dot(way, ahead);
        const double error = std::abs(cross(ahead, way)) + (0.01 * std::abs(along));
        if (along < -2 * beyond || along > 2 * second_line || error >= least) continue;
        best = id;
        least = error;
    }
    return best;
}

Errands::Errands(const Battle& known, Side side) : outlook_(known, side) {
    const Scenario& scenario = known.scenario;
    recall_the_unseen();
    for (const Body& body : outlook_.bodies) sent_to_[body.id] = objective_of(scenario, order_of(body));
    for (const ObjectiveId id : scenario.objectives.ids()) {
        const Point at = scenario.objectives[id].at;
        Goal goal{id, at, stake_in(scenario, id), outlook_.enemy_near(at, weight::contested_within)};
        goal.held = outlook_.holds(id);
        goal.walled = area_at(known.ground(), at) != AreaId::none || known.ground().on_steep(shape_of(at));
        const AreaId area = area_at(known.ground(), at);
        if (area != AreaId::none && !goal.held && known.garrison_in(area, side) != UnitId::none)
            goal.enemy += weight::walls * known.ground().areas[area].melee_bonus;
        goal.need =
            goal.held ? 1.5 + (weight::guard_need * goal.enemy) : 1 + goal.worth + (weight::take_need * goal.enemy);
        if (goal.held) goal.worth *= std::min(1.0, weight::quiet_guard + (weight::alarm * goal.enemy));
        for (const Body& body : outlook_.bodies) goal.sent += sent_to_[body.id] == id ? body.strength : 0;
        goals_.push_back(goal);
    }
}

/// Those not seen of late are taken to be where they last were, or were deployed, with less faith as time goes by.
void Errands::recall_the_unseen() {
    const Position& position = outlook_.position;
    Units reckoned;
    for (const recruit::Threat& threat : outlook_.threats) reckoned.add(threat.unit);
    for (const UnitId id : outlook_.scenario.units_of[enemy_of(outlook_.side)] - reckoned) {
        if (outlook_.unit(id).status != Status::unseen) continue;
        const Sighting& last = outlook_.staff(outlook_.side).last_seen[id];
        const UnitSetUp& set_up = outlook_.set_up(id);
        const double faith = weight::unseen_enemy * 10 / (10 + position.turn.number - last.turn);
        outlook_.threats.push_back({id, last.turn > 0 ? last.stand.pose.at : set_up.pose.at,
                                    faith * outlook_.strength(id, last.turn > 0 ? last.figures : set_up.figures)});
    }
}

std::vector<const Body*> Errands::waiting(Sweep sweep) const {
    std::vector<const Body*> bodies;
    for (const Body& body : outlook_.bodies) {
        if (outlook_.staff(outlook_.side).divisions_ordered.has(body.id)) {
            if (sweep != Sweep::all) bodies.clear();
        } else if (!outlook_.frozen(body.units.first())) {
            bodies.push_back(&body);
        }
    }
    return bodies;
}

const Order& Errands::order_of(const Body& body) const {
    return outlook_.staff(outlook_.side).orders[body.id];
}

double Errands::appeal(const Body& body, const Goal& goal) const {
    const bool its_own = sent_to_[body.id] == goal.id;
    const double others = std::max(0.0, goal.sent - (its_own ? body.strength : 0));
    const double inches = distance(body.at, goal.at);
    const double filled = others / goal.need;
    double appeal = goal.worth / (1 + (inches / weight::half_worth_at)) / (1 + (weight::crowding * filled * filled));
    if (inches - 6 > body.pace * outlook_.turns_left()) appeal *= 0.05;
    if (body.mounted && goal.walled && goal.enemy > 0.5) appeal *= weight::horse_at_walls;
    if (!goal.held) appeal /= 1 + (weight::deterrence * goal.enemy / (others + body.strength + 0.1));
    if (!its_own) return appeal;
    return appeal * (is_resolved(order_of(body)) ? resolve : weight::steady);
}

Action Errands::send(const Body& body, const Goal& goal, Stance stance, bool resolved) const {
    const double to_go = distance(body.at, goal.at);
    const int towards_it =
        to_go > (goal.held ? close_at_hand : arrived_within) ? bearing(body.at, goal.at) : outlook_.facing_at(goal.at);
    const int course = stance == Stance::hold ? front_of(outlook_, body.units).facing : towards_it;
    const int facing = course - (course % 2) + (resolved ? 1 : 0);
    const auto nearer = std::ranges::count_if(outlook_.bodies, [&](const Body& other) {
        return sent_to_[other.id] == goal.id && !other.spent && (body.mounted || !other.mounted) &&
               distance(other.at, goal.at) < to_go;
    });
    const double back = (second_line * static_cast<double>(std::min<long>(nearer, 2))) - beyond;
    Pose to{goal.at - (heading(facing) * back), facing};
    if (!outlook_.ground().holds(rounded(to.at)) || outlook_.ground().on_pond(shape_of(to.at))) to.at = goal.at;

    const auto is_clear = [&](double inches) { return outlook_.enemy_near(body.at, inches) < 0.5; };
    if (stance != Stance::advance || to_go < close_at_hand || !is_clear(weight::hurry_beyond))
        return order_action(body, to, Layout::columns, stance);
    const bool marches =
        to_go > weight::march_beyond && outlook_.position.mist_lifted && is_clear(weight::march_beyond);
    return order_action(body, to, marches ? Layout::march : Layout::columns, Stance::hurry);
}

/// Only cavalry is sent, while exits still score and the way out looks clear.
std::optional<Candidate<Action>> Errands::way_out(const Body& body) const {
    const Army& army = outlook_.scenario.armies[outlook_.side];
    const auto exit = nearest_exit(outlook_, outlook_.side, body.at);
    if (!exit || !body.mounted || army.points_per_exit == 0) return std::nullopt;
    const Units gone = outlook_.scenario.units_of[outlook_.side].where([&](UnitId id) {
        const DivisionId division = outlook_.set_up(id).division;
        return outlook_.unit(id).status == Status::exited ||
               (division != body.id && outlook_.position.on_table.has(id) &&
                outlook_.staff(outlook_.side).orders[division].stance == Stance::leave);
    });
    const int points = army.most_exit_points - (gone.size() * army.points_per_exit);
    const double inches = distance(body.at, *exit);
    if (points <= 0 || inches > body.pace * outlook_.turns_left()) return std::nullopt;
    const double danger = outlook_.enemy_near((body.at + *exit) * 0.5, inches / 2) / (body.strength + 0.1);
    return Candidate<Action>{order_action(body, {*exit, bearing(body.at, *exit)}, Layout::columns, Stance::leave),
                             weight::exit * std::min(points, body.units.size() * army.points_per_exit) /
                                 (1 + (inches / weight::half_worth_at)) / (1 + (0.5 * danger * danger))};
}

Action Errands::order_for(const Body& body) const {
    const Order& old = order_of(body);
    const bool tired_of_holding = old.stance == Stance::hold && outlook_.position.turn.number % patience == 0;
    const auto exit = way_out(body);
    const bool on_its_way =
        old.stance == Stance::leave ? exit.has_value() : distance(body.at, old.to.at) > arrived_within;
    if (stands(old) && sent_to_[body.id] == ObjectiveId::none && on_its_way && !tired_of_holding)
        return order_action(body, old.to, old.layout, old.stance);

    const Goal* best = nullptr;
    double most = 0;
    for (const Goal& goal : goals_) {
        const double score = appeal(body, goal);
        if (score > most) best = &goal;
        most = std::max(most, score);
    }
    if (exit && exit->prior > most) return exit->action;
    if (best == nullptr) {
        // With no ground to fight for, it seeks out the enemy.
        const auto enemy = std::ranges::min_element(outlook_.threats, {},
                                                    [&](const recruit::Threat& t) { return distance(t.at, body.at); });
        const Point at = outlook_.on_table(enemy == outlook_.threats.end() ? body.at : enemy->at);
        return order_action(body, {at, bearing(body.at, at)}, Layout::columns, Stance::advance);
    }
    const bool keeps_stance = best->id == sent_to_[body.id] && ((old.stance == Stance::attack && !best->held) ||
                                                                (old.stance == Stance::hold && !tired_of_holding));
    return send(body, *best, keeps_stance ? old.stance : Stance::advance,
                best->id == sent_to_[body.id] && is_resolved(old));
}

bool Errands::is_news(const Action& order) const {
    const Order& old = outlook_.staff(outlook_.side).orders[order.division];
    const Order next{true, {order.to, order.facing}, order.layout, order.stance};
    return old.layout != next.layout || old.stance != next.stance || distance(old.to.at, next.to.at) > 6 ||
           std::abs(turn_between(old.to.facing, next.to.facing)) > 35 ||
           objective_of(outlook_.scenario, next) != sent_to_[order.division] ||
           (!stands(old) && sent_to_[order.division] != ObjectiveId::none && !outlook_.holds(sent_to_[order.division]));
}

std::vector<Candidate<Action>> Errands::choices_for(const Body& body) const {
    // Order, counter-order, disorder.
    const double a_change = is_resolved(order_of(body)) ? -1.2 : -0.5;
    constexpr double per_inch_further = -0.02;
    Action first = order_for(body);
    if (const Order& old = order_of(body); !is_news(first)) first = order_action(body, old.to, old.layout, old.stance);
    const ObjectiveId aim =
        objective_of(outlook_.scenario, {true, {first.to, first.facing}, first.layout, first.stance});
    std::vector<Candidate<Action>> choices{{first}};
    const auto add = [&](const Action& order, double prior) {
        if (order != first) choices.push_back({order, prior});
    };

    std::vector<Candidate<const Goal*>> others;
    const recruit::Threat* enemy = outlook_.nearest_threat(body.at, weight::contested_within);
    for (const Goal& goal : goals_) {
        if (goal.id != aim) {
            if (distance(body.at, goal.at) - 6 <= 1.3 * body.pace * outlook_.turns_left())
                others.push_back({&goal, appeal(body, goal)});
        } else if (enemy != nullptr) {
            const bool usual = first.stance != Stance::attack && first.stance != Stance::hold;
            if (!usual) add(send(body, goal, Stance::advance, true), 0);
            if (first.stance != Stance::attack && !goal.held) add(send(body, goal, Stance::attack, true), a_change / 3);
            if (first.stance != Stance::hold) add(send(body, goal, Stance::hold, true), a_change / 2);
        }
    }
    rank_by(others, &Candidate<const Goal*>::prior);
    others.resize(std::min(others.size(), other_objectives));
    double prior = a_change;
    for (const auto& other : others) {
        const double further = distance(body.at, other.action->at) - distance(body.at, first.to);
        add(send(body, *other.action, Stance::advance, true), prior + (per_inch_further * std::max(0.0, further)));
        prior += a_change / 6;
    }
    if (const auto exit = way_out(body); exit && first.stance != Stance::leave) add(exit->action, a_change);
    if (enemy != nullptr) {
        const int facing = bearing(body.at, enemy->at);
        add(order_action(body, {outlook_.on_table(enemy->at), facing}, Layout::columns, Stance::attack), prior);
        const Point rear = outlook_.on_table(body.at - (heading(facing) * close_at_hand));
        add(order_action(body, {rear, facing}, Layout::columns, Stance::withdraw), prior + a_change);
    }
    rank_by(choices, &Candidate<Action>::prior);
    return choices;
}

}  // namespace vedette::table::veteran
