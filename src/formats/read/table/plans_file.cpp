#include "formats/read/table/parts.hpp"

namespace vedette::table::loading {
namespace {

constexpr std::size_t most_plans = 16;
/// For `plan`: the computer chooses.
constexpr const char* any_plan = "any";

/// An objective's id, or a point.
Point read_planned_place(const Field& field, const Scenario& scenario) {
    if (field.is_text()) return scenario.objectives[pick_from(scenario.objectives, field, "objective")].at;
    return read_point(field, scenario.ground).value_or(Point{});
}

PlannedOrder read_planned_order(const Field& entry, const Scenario& scenario) {
    return {{true, read_planned_place(entry["at"], scenario), entry["task"].choice(task_names, "task")},
            entry["until"].number(1, max_turns, (scenario.turns + 1) / 2)};
}

NamedPlan read_plan(const Field& entry, Side side, const Scenario& scenario) {
    NamedPlan plan{.name = entry.key()};
    if (plan.name == any_plan) entry.fault(R"("any" stands for the computer's own choice, so a plan needs another id)");
    if (entry["main-effort"].present())
        plan.main_effort = pick_from(scenario.objectives, entry["main-effort"], "objective");
    // Each army may have a corps of the same name.
    const auto give = [&](const Field& orders, const char* kind, auto name_of) {
        std::vector<std::string> names;
        for (const DivisionId id : scenario.divisions_of[side]) names.push_back(name_of(id));
        for (const Field& field : orders.entries()) {
            const auto found = field.pick_key(names, kind);
            const PlannedOrder order = read_planned_order(field, scenario);
            for (const DivisionId id : scenario.divisions_of[side]) {
                if (found && name_of(id) == names[*found]) plan.orders[id] = order;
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
