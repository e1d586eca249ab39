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
    const auto give = [&](const Field& field, const auto& roster, const char* kind, auto is_under) {
        const auto found = field.pick_key(names_in(roster), kind);
        const PlannedOrder order = read_planned_order(field, scenario);
        if (!found) return;
        const Divisions under = scenario.divisions.ids().where([&](DivisionId id) { return is_under(id, *found + 1); });
        if (!(under - scenario.divisions_of[side]).empty()) field.fault("those are the other army's troops");
        for (const DivisionId id : under) plan.orders[id] = order;
    };
    for (const Field& field : entry["corps"].entries()) {
        give(field, scenario.corps, "corps", [&](DivisionId id, std::size_t corps) {
            return scenario.divisions[id].corps == static_cast<CorpsId>(corps);
        });
    }
    for (const Field& field : entry["divisions"].entries()) {
        give(field, scenario.divisions, "division",
             [](DivisionId id, std::size_t division) { return id == static_cast<DivisionId>(division); });
    }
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
