#include "formats/read/table/parts.hpp"

namespace vedette::table::loading {
namespace {

constexpr std::size_t most_plans = 16;
/// For `plan`: the computer chooses.
constexpr const char* any_plan = "any";

/// A variant may have removed what an inherited plan names, so that is no fault.
ObjectiveId planned_objective(const Field& field, const Scenario& scenario) {
    const ObjectiveId id = scenario.objectives.named(field.spelt(field.word()));
    if (id == ObjectiveId::none) field.missing("objective", field.word(), names_in(scenario.objectives));
    return id;
}

PlannedOrder read_planned_order(const Field& entry, const Scenario& scenario) {
    Goal goal{.given = true, .task = entry["task"].choice(task_names, "task")};
    if (entry["at"].is_text()) {
        const ObjectiveId id = planned_objective(entry["at"], scenario);
        goal = {id != ObjectiveId::none, scenario.objectives[id].at, goal.task};
    } else {
        goal.at = read_point(entry["at"], scenario.ground).value_or(Point{});
    }
    return {goal, entry["until"].number(1, max_turns, (scenario.turns + 1) / 2)};
}

NamedPlan read_plan(const Field& entry, Side side, const Scenario& scenario) {
    NamedPlan plan{.name = entry.key()};
    if (plan.name == any_plan) entry.fault(R"("any" stands for the computer's own choice, so a plan needs another id)");
    if (entry["main-effort"].present()) plan.main_effort = planned_objective(entry["main-effort"], scenario);
    // Each army may have a corps of the same name.
    const auto give = [&](const Field& orders, const char* kind, auto name_of) {
        std::vector<std::string> names;
        for (const DivisionId id : scenario.divisions_of[side]) names.push_back(name_of(id));
        for (const Field& field : orders.entries()) {
            if (std::ranges::count(names, field.key()) == 0) field.missing(kind, field.key(), names);
            const PlannedOrder order = read_planned_order(field, scenario);
            for (const DivisionId id : scenario.divisions_of[side]) {
                if (name_of(id) == field.key()) plan.orders[id] = order;
            }
        }
    };
    give(entry["corps"], "corps", [&](DivisionId id) { return scenario.corps[scenario.divisions[id].corps].name; });
    give(entry["divisions"], "division", [&](DivisionId id) { return scenario.divisions[id].name; });
    return plan;
}

}  // namespace

void read_plans(const Field& army, Side side, Scenario& scenario) {
    std::vector<std::string> names{any_plan};
    for (const Field& entry : named_entries(army["plans"], most_plans, "plans")) {
        scenario.armies[side].plans.push_back(read_plan(entry, side, scenario));
        names.push_back(entry.key());
    }
    if (const std::size_t chosen = army["plan"].pick_or_first(names, "plan"); chosen > 0)
        scenario.armies[side].plan = chosen - 1;
}

}  // namespace vedette::table::loading
