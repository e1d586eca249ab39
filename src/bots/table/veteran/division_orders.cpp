#include "bots/table/veteran/division_orders.hpp"

#include "bots/candidate.hpp"
#include "bots/table/veteran/estimates.hpp"
#include "bots/table/veteran/weights.hpp"
#include "rules/table/drill.hpp"
#include "rules/table/places.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table::veteran {
namespace {

using recruit::DivisionSummary;

/// The first division stands just beyond its objective, and each of the next two this far behind the one before.
constexpr double beyond = 2;
constexpr double second_line = 12;
constexpr double close_at_hand = 24;
constexpr double arrived_within = 8;
/// An order to hold is given up on every turn whose number is a multiple of this.
constexpr int hold_for = 3;
constexpr std::size_t other_objectives = 3;

/// How much more an objective appeals to a division that was deliberately sent there.
constexpr double resolve = 10;

Memo memo_of(DivisionId division, ObjectiveId by_script) {
    return {static_cast<std::uint8_t>(division), static_cast<std::uint8_t>(by_script)};
}

Order order_in(const Action& action) {
    return {true, {action.to, action.facing}, action.layout, action.stance};
}

/// A division goes on holding once it has formed up.
bool stands(const Order& order) {
    return order.given || order.stance == Stance::hold;
}

Action order_action(const DivisionSummary& division, const Pose& to, Layout layout, Stance stance) {
    return {.verb = Verb::order,
            .division = division.id,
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

DivisionOrders::DivisionOrders(const Battle& known, Side side, const Memory& memory) : context_(known, side) {
    const Scenario& scenario = known.scenario;
    add_unseen_enemies();
    for (const DivisionSummary& division : context_.divisions) {
        const ObjectiveId aim = sent_to_[division.id] = objective_of(scenario, order_of(division));
        const Memo if_by_script = memo_of(division.id, aim);
        if (aim != ObjectiveId::none && memory[if_by_script.slot] != if_by_script.value) deliberate_.add(division.id);
    }
    for (const ObjectiveId id : scenario.objectives.ids()) {
        const Point at = scenario.objectives[id].at;
        Goal goal{id, at, stake_in(scenario, id), context_.enemy_near(at, weight::contested_within)};
        goal.held = context_.holds(id);
        goal.walled = area_at(known.ground(), at) != AreaId::none || known.ground().on_steep(shape_of(at));
        const AreaId area = area_at(known.ground(), at);
        if (area != AreaId::none && !goal.held && known.garrison_in(area, side) != UnitId::none)
            goal.enemy += weight::walls * known.ground().areas[area].melee_bonus;
        goal.need =
            goal.held ? 1.5 + (weight::guard_need * goal.enemy) : 1 + goal.worth + (weight::take_need * goal.enemy);
        if (goal.held) goal.worth *= std::min(1.0, weight::quiet_guard + (weight::alarm * goal.enemy));
        for (const DivisionSummary& division : context_.divisions)
            goal.sent += sent_to_[division.id] == id ? division.strength : 0;
        goals_.push_back(goal);
    }
}

/// Enemies not seen lately are assumed to be where they last were, or were deployed, and count for less as time passes.
void DivisionOrders::add_unseen_enemies() {
    const Position& position = context_.position;
    Units reckoned;
    for (const recruit::Threat& threat : context_.threats) reckoned.add(threat.unit);
    for (const UnitId id : context_.scenario.units_of[enemy_of(context_.side)] - reckoned) {
        if (context_.unit(id).status != Status::unseen) continue;
        const Sighting& last = context_.staff(context_.side).last_seen[id];
        const UnitSetUp& set_up = context_.set_up(id);
        const double share = weight::unseen_enemy * 10 / (10 + position.turn.number - last.turn);
        context_.threats.push_back(
            {id, last.turn > 0 ? last.stand.pose.at : set_up.pose.at,
             share * recruit::strength_with(context_, id, last.turn > 0 ? last.figures : set_up.figures)});
    }
}

std::vector<const DivisionSummary*> DivisionOrders::waiting(Purpose purpose) const {
    std::vector<const DivisionSummary*> divisions;
    for (const DivisionSummary& division : context_.divisions) {
        if (context_.staff(context_.side).divisions_ordered.has(division.id)) {
            if (purpose != Purpose::hint) divisions.clear();
        } else if (!context_.frozen(division.units.first())) {
            divisions.push_back(&division);
        }
    }
    return divisions;
}

const Order& DivisionOrders::order_of(const DivisionSummary& division) const {
    return context_.staff(context_.side).orders[division.id];
}

double DivisionOrders::appeal(const DivisionSummary& division, const Goal& goal) const {
    const bool its_own = sent_to_[division.id] == goal.id;
    const double others = std::max(0.0, goal.sent - (its_own ? division.strength : 0));
    const double inches = distance(division.at, goal.at);
    const double filled = others / goal.need;
    double appeal = goal.worth / (1 + (inches / weight::half_worth_at)) / (1 + (weight::crowding * filled * filled));
    if (inches - takes_within > division.pace * turns_left(context_)) appeal *= 0.05;
    if (division.mounted && goal.walled && goal.enemy > 0.5) appeal *= weight::horse_at_walls;
    if (!goal.held) appeal /= 1 + (weight::deterrence * goal.enemy / (others + division.strength + 0.1));
    if (!its_own) return appeal;
    return appeal * (deliberate_.has(division.id) ? resolve : weight::steady);
}

Action DivisionOrders::send(const DivisionSummary& division, const Goal& goal, Stance stance) const {
    const double to_go = distance(division.at, goal.at);
    const int towards_it = to_go > (goal.held ? close_at_hand : arrived_within) ? bearing(division.at, goal.at)
                                                                                : context_.facing_at(goal.at);
    const int facing = stance == Stance::hold ? front_of(context_, division.units).facing : towards_it;
    const auto nearer = std::ranges::count_if(context_.divisions, [&](const DivisionSummary& other) {
        return sent_to_[other.id] == goal.id && !other.spent && (division.mounted || !other.mounted) &&
               distance(other.at, goal.at) < to_go;
    });
    const double back = (second_line * static_cast<double>(std::min<long>(nearer, 2))) - beyond;
    Pose to{goal.at - (heading(facing) * back), facing};
    if (!context_.ground().holds(rounded(to.at)) || context_.ground().on_pond(shape_of(to.at))) to.at = goal.at;

    const auto is_clear = [&](double inches) { return context_.enemy_near(division.at, inches) < 0.5; };
    if (stance != Stance::advance || to_go < close_at_hand || !is_clear(weight::hurry_beyond))
        return order_action(division, to, Layout::columns, stance);
    const bool marches =
        to_go > weight::march_beyond && context_.position.mist_lifted && is_clear(weight::march_beyond);
    return order_action(division, to, marches ? Layout::march : Layout::columns, Stance::hurry);
}

/// Only cavalry is sent, while exits still score and the way out looks clear.
std::optional<Candidate<Action>> DivisionOrders::way_out(const DivisionSummary& division) const {
    const Army& army = context_.scenario.armies[context_.side];
    const auto exit = nearest_exit(context_, context_.side, division.at);
    if (!exit || !division.mounted || army.points_per_exit == 0) return std::nullopt;
    const Units gone = context_.scenario.units_of[context_.side].where([&](UnitId id) {
        const DivisionId its = context_.set_up(id).division;
        return context_.unit(id).status == Status::exited ||
               (its != division.id && context_.position.on_table.has(id) &&
                context_.staff(context_.side).orders[its].stance == Stance::leave);
    });
    const int points = army.most_exit_points - (gone.size() * army.points_per_exit);
    const double inches = distance(division.at, *exit);
    if (points <= 0 || inches > division.pace * turns_left(context_)) return std::nullopt;
    const double danger = context_.enemy_near((division.at + *exit) * 0.5, inches / 2) / (division.strength + 0.1);
    return Candidate<Action>{
        order_action(division, {*exit, bearing(division.at, *exit)}, Layout::columns, Stance::leave),
        weight::exit * std::min(points, division.units.size() * army.points_per_exit) /
            (1 + (inches / weight::half_worth_at)) / (1 + (0.5 * danger * danger))};
}

Candidate<Action> DivisionOrders::order_for(const DivisionSummary& division) const {
    const Action order = best_order(division);
    const ObjectiveId aim = objective_of(context_.scenario, order_in(order));
    const bool still_deliberate = deliberate_.has(division.id) && aim == sent_to_[division.id];
    return {order, 0, memo_of(division.id, still_deliberate ? ObjectiveId::none : aim)};
}

Action DivisionOrders::best_order(const DivisionSummary& division) const {
    const Order& old = order_of(division);
    const bool tired_of_holding = old.stance == Stance::hold && context_.position.turn.number % hold_for == 0;
    const auto exit = way_out(division);
    const bool on_its_way =
        old.stance == Stance::leave ? exit.has_value() : distance(division.at, old.to.at) > arrived_within;
    if (stands(old) && sent_to_[division.id] == ObjectiveId::none && on_its_way && !tired_of_holding)
        return order_action(division, old.to, old.layout, old.stance);

    const Goal* best = nullptr;
    double most = 0;
    for (const Goal& goal : goals_) {
        const double score = appeal(division, goal);
        if (score > most) best = &goal;
        most = std::max(most, score);
    }
    if (exit && exit->prior > most) return exit->action;
    if (best == nullptr) {
        // With no ground to fight for, it seeks out the enemy.
        const auto enemy = std::ranges::min_element(
            context_.threats, {}, [&](const recruit::Threat& t) { return distance(t.at, division.at); });
        const Point at = context_.on_table(enemy == context_.threats.end() ? division.at : enemy->at);
        return order_action(division, {at, bearing(division.at, at)}, Layout::columns, Stance::advance);
    }
    const bool keeps_stance = best->id == sent_to_[division.id] && ((old.stance == Stance::attack && !best->held) ||
                                                                    (old.stance == Stance::hold && !tired_of_holding));
    return send(division, *best, keeps_stance ? old.stance : Stance::advance);
}

bool DivisionOrders::is_a_change(const Action& order) const {
    const Order& old = context_.staff(context_.side).orders[order.division];
    const Order next = order_in(order);
    return old.layout != next.layout || old.stance != next.stance || distance(old.to.at, next.to.at) > 6 ||
           std::abs(turn_between(old.to.facing, next.to.facing)) > 35 ||
           objective_of(context_.scenario, next) != sent_to_[order.division] ||
           (!stands(old) && sent_to_[order.division] != ObjectiveId::none && !context_.holds(sent_to_[order.division]));
}

std::vector<Candidate<Action>> DivisionOrders::choices_for(const DivisionSummary& division) const {
    // Changing an order wastes time, so any other starts with a lower prior.
    const double a_change = deliberate_.has(division.id) ? -1.2 : -0.5;
    constexpr double per_inch_further = -0.02;
    Candidate<Action> usual = order_for(division);
    if (const Order& old = order_of(division); !is_a_change(usual.action))
        usual = {order_action(division, old.to, old.layout, old.stance)};
    const Action& first = usual.action;
    const ObjectiveId aim = objective_of(context_.scenario, order_in(first));
    std::vector<Candidate<Action>> choices{usual};
    const auto add = [&](const Action& order, double prior) {
        if (order != first) choices.push_back({order, prior, memo_of(division.id, ObjectiveId::none)});
    };

    std::vector<Candidate<const Goal*>> others;
    const recruit::Threat* enemy = context_.nearest_threat(division.at, weight::contested_within);
    for (const Goal& goal : goals_) {
        if (goal.id != aim) {
            if (distance(division.at, goal.at) - takes_within <= 1.3 * division.pace * turns_left(context_))
                others.push_back({&goal, appeal(division, goal)});
        } else if (enemy != nullptr) {
            if (first.stance == Stance::attack || first.stance == Stance::hold)
                add(send(division, goal, Stance::advance), 0);
            if (first.stance != Stance::attack && !goal.held) add(send(division, goal, Stance::attack), a_change / 3);
            if (first.stance != Stance::hold) add(send(division, goal, Stance::hold), a_change / 2);
        }
    }
    rank_by(others, &Candidate<const Goal*>::prior);
    others.resize(std::min(others.size(), other_objectives));
    double prior = a_change;
    for (const auto& other : others) {
        const double further = distance(division.at, other.action->at) - distance(division.at, first.to);
        add(send(division, *other.action, Stance::advance), prior + (per_inch_further * std::max(0.0, further)));
        prior += a_change / 6;
    }
    if (const auto exit = way_out(division); exit && first.stance != Stance::leave) add(exit->action, a_change);
    if (enemy != nullptr) {
        const int facing = bearing(division.at, enemy->at);
        add(order_action(division, {context_.on_table(enemy->at), facing}, Layout::columns, Stance::attack), prior);
        const Point rear = context_.on_table(division.at - (heading(facing) * close_at_hand));
        add(order_action(division, {rear, facing}, Layout::columns, Stance::withdraw), prior + a_change);
    }
    rank_by(choices, &Candidate<Action>::prior);
    return choices;
}

}  // namespace vedette::table::veteran
