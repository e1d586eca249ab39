// What the goals make objectives, losses and exits worth, in words.
#include <cmath>

#include "bots/table/veteran/reasons.hpp"
#include "core/phrasing.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table::veteran {
namespace {

using script::Context;

goals::Pieces as_counted(const Units& units) {
    goals::Pieces all;
    for (const UnitId id : units) all.add(goal_piece(id));
    return all;
}

goal_words::Worth worth_having(const Context& context, ObjectiveId id) {
    const Scenario& scenario = context.scenario;
    const Facts facts(context);
    goal_words::Worth worth{static_cast<double>(scenario.objectives[id].points),
                            goal_words::rules_at(facts, scenario.stakes, goal_place(id), context.side,
                                                 scenario.victory.pieces_of[context.side])};
    for (const goals::Goal& goal : scenario.victory.goals) {
        // A denial turns on this place only while none of its others is lost.
        goals::Count others = goal.condition.count;
        if (goal.words->authored || goal.condition.most != 0 || !others.places.has(goal_place(id))) continue;
        others.places.remove(goal_place(id));
        if (facts.number_of(others) == 0)
            worth.rules.push_back((goal.side == context.side ? "your bonus of " : "his bonus of ") +
                                  goal_words::number(goal.worth));
    }
    return worth;
}

/// Those in sight that lay claim to the objective.
Units rivals_for(const Context& context, ObjectiveId id) {
    return context.within(
        shape_of(context.scenario.objectives[id].at), takes_within,
        context.foes(context.side) - context.position.routing - context.scenario.of_arm[Arm::artillery]);
}

/// The end of a sentence, if that side is near to breaking.
std::string near_breaking(const Context& context, Side side) {
    constexpr int close = 3;
    const int more = breaking_point(context, side) - casualties(context, side).size();
    if (more < 1 || more > close) return "";
    return std::string(side == context.side ? ", and your" : ", and his") + " army breaks if it loses " +
           counted(more, "more unit");
}

std::string loss_clause(const Context& context, const Units& units) {
    int sum = 0;
    for (const UnitId id : units) sum += points_for(context.scenario, id);
    const std::string points = counted(sum, "point") + goal_words::at_stake(goal_words::rules_counting(
                                                           Facts(context), goals::Measure::lost, as_counted(units)));
    const Side side = context.side_of(units.first());
    const std::string breaking = units.meets(context.position.routing) ? "" : near_breaking(context, side);
    if (side == context.side) {
        return (units.size() == 1 ? "Its loss" : "The loss of its " + counted(units.size(), "unit")) +
               " would give the enemy " + points + breaking;
    }
    const std::string name = context.set_up(units.first()).label;
    if (context.routing(units.first())) return "To keep " + name + " from rallying would secure " + points;
    return "To rout or destroy " + name + " would score " + points + breaking;
}

}  // namespace

std::string in_inches(double length) {
    return counted(std::max(1, static_cast<int>(std::lround(length))), "inch", "inches");
}

Objectives objectives_in_play(const Context& context) {
    return context.scenario.objectives.ids().where([&](ObjectiveId id) { return worth_having(context, id).matters(); });
}

std::string objective_named(const Context& context, ObjectiveId id) {
    return worth_having(context, id).of(context.scenario.objectives[id].label);
}

std::string objective_and_holder(const Context& context, ObjectiveId id) {
    const Holder holder = context.position.holder[id];
    return worth_having(context, id)
        .of(context.scenario.objectives[id].label,
            holder == Holder::nobody ? std::nullopt : std::optional(static_cast<Side>(holder)), context.side);
}

ObjectiveId objective_within(const Context& context, const Shape& shape, double inches) {
    ObjectiveId nearest = ObjectiveId::none;
    for (const ObjectiveId id : objectives_in_play(context)) {
        const double away = gap(shape, shape_of(context.scenario.objectives[id].at));
        if (away > inches) continue;
        inches = away;
        nearest = id;
    }
    return nearest;
}

std::string claim_of(const Context& context, UnitId unit, const Shape& there) {
    const ObjectiveId id = objective_within(context, there, takes_within);
    if (id == ObjectiveId::none || context.is(unit, Arm::artillery)) return "";
    const Units rivals = rivals_for(context, id);
    const std::string name = objective_named(context, id);
    if (context.holds(id)) return "There it guards " + name + ".";
    if (rivals.empty())
        return "If no enemy is within " + in_inches(takes_within) + " of it as the turn ends, you take " + name + ".";
    return "There it disputes " + name + ", but you must first drive off " + context.set_up(rivals.first()).label + ".";
}

std::string price_of(const Context& context, const Units& units) {
    return loss_clause(context, units) + ".";
}

std::string gain_from(const Context& context, UnitId enemy) {
    const std::string loss = loss_clause(context, {enemy});
    const ObjectiveId id = objective_within(context, context.shape(enemy), takes_within);
    if (id == ObjectiveId::none || !rivals_for(context, id).has(enemy)) return loss + ".";
    return loss + (context.holds(id) ? "; it would also help to hold " : "; it would also help to take ") +
           objective_named(context, id) + ".";
}

std::string exit_gain(const Context& context, const Units& units) {
    const Facts facts(context);
    const goals::Goal* goal = exit_goal(context.scenario, context.side);
    const double left = goal == nullptr ? 0 : goal->most - goal->points_for(facts.times_earned(*goal));
    std::string gain = "Each unit that leaves by the exit makes the enemy withdraw one of his own";
    if (left > 0) gain += ", and scores " + goal_words::points(std::min(left, goal->worth));
    if (left > 0 && left < goal->worth * context.friends(context.side).size())
        gain += " (" + goal_words::number(left) + " still to be had)";
    return gain + goal_words::at_stake(goal_words::rules_counting(facts, goals::Measure::exited, as_counted(units))) +
           ".";
}

std::string standing(const Context& context) {
    const int lead = points_of(context, context.side) - points_of(context, enemy_of(context.side));
    const std::string score =
        lead == 0 ? "level on points" : counted(std::abs(lead), "point") + (lead > 0 ? " ahead" : " behind");
    return "As far as you know you are " + score + " " + goal_words::time_left(script::turns_left(context)) +
           ", and a lead of " + std::to_string(context.scenario.minor_victory()) + " at the end wins.";
}

}  // namespace vedette::table::veteran
