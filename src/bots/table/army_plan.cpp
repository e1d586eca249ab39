// The scheme, the reserve and each division's mission. The objectives are shared out in sectors.cpp.
#include "bots/table/army_plan.hpp"

#include "bots/table/weights.hpp"
#include "rules/table/drill.hpp"

namespace vedette::table::script {
namespace {

/// An army of fewer corps of foot cannot spare one.
constexpr int corps_for_a_reserve = 4;
/// The reserve waits this far behind the rest, until a share of the day between these two has gone.
constexpr double reserve_behind = 30;
constexpr double reserve_from = 0.34;
constexpr double reserve_to = 0.44;
/// So many main efforts are thought of.
constexpr std::size_t efforts_considered = 3;

/// The corps of foot whose worst battalion is best, and of equals the rearmost; or `none` in a small army.
CorpsId corps_for_reserve(const Context& context) {
    const Scenario& scenario = context.scenario;
    const Point forward = heading(scenario.armies[context.side].facing);
    Table<CorpsId, double, max_corps> merit{};
    CorpsSet of_foot;
    for (const UnitId id : scenario.units_of[context.side] & scenario.of_arm[Arm::infantry]) {
        const CorpsId corps = scenario.divisions[context.set_up(id).division].corps;
        const double its = (max_table * context.quality(id)) - dot(context.set_up(id).pose.at, forward);
        merit[corps] = of_foot.has(corps) ? std::min(merit[corps], its) : its;
        of_foot.add(corps);
    }
    if (of_foot.size() < corps_for_a_reserve) return CorpsId::none;
    CorpsId best = of_foot.first();
    for (const CorpsId corps : of_foot) best = merit[corps] > merit[best] ? corps : best;
    return best;
}

}  // namespace

ArmyPlan::ArmyPlan(const Context& context, const Memory& memory) : context_(context), memory_(memory) {
    choose_scheme();
    follow_named_plan();
    keep_a_reserve();
    allow_for_generals();
    share_out();
    for (const DivisionSummary& division : context_.divisions) {
        if (!missions_[division.id].goal.given) missions_[division.id] = mission_of(division);
    }
}

void ArmyPlan::choose_scheme() {
    const Army& army = context_.scenario.armies[context_.side];
    std::uint8_t& scheme = memory_[slot::scheme];
    const std::size_t whim = memory_[slot::whim];
    // Three games in four begin with a named plan, if there are any.
    if (scheme == 0 && whim > 0 && !army.plans.empty() && whim % 4 != 3)
        scheme = first_named_plan + (whim / 4 % army.plans.size());
    if (army.plan) scheme = first_named_plan + *army.plan;
    if (scheme >= first_named_plan && std::cmp_less(scheme - first_named_plan, army.plans.size())) {
        named_ = &army.plans[scheme - first_named_plan];
        main_effort_ = named_->main_effort;
        return;
    }
    const auto chosen = static_cast<ObjectiveId>(scheme < first_named_plan ? scheme : 0);
    if (context_.scenario.objectives.ids().has(chosen) && !context_.holds(chosen)) {
        main_effort_ = chosen;
    } else if (const auto efforts = main_efforts(); !efforts.empty()) {
        main_effort_ = efforts[scheme == 0 ? whim / 4 % std::min<std::size_t>(2, efforts.size()) : 0].action;
        scheme = static_cast<std::uint8_t>(main_effort_);
    }
}

/// The objectives that it lacks, by their points and the foot that is at hand to take them.
std::vector<Candidate<ObjectiveId>> ArmyPlan::main_efforts() const {
    std::vector<Candidate<ObjectiveId>> efforts;
    for (const ObjectiveId id : context_.scenario.objectives.ids()) {
        if (context_.holds(id)) continue;
        const Point at = context_.scenario.objectives[id].at;
        double at_hand = 0;
        for (const DivisionSummary& division : context_.divisions)
            at_hand += division.mounted ? 0 : division.strength / (weight::half_worth_at + distance(division.at, at));
        efforts.push_back({id, stake_in(context_.scenario, id) * at_hand});
    }
    rank_by(efforts, &Candidate<ObjectiveId>::prior);
    efforts.resize(std::min(efforts.size(), efforts_considered));
    return efforts;
}

std::vector<Candidate<Memo>> ArmyPlan::other_schemes() const {
    const Army& army = context_.scenario.armies[context_.side];
    std::vector<Candidate<Memo>> others;
    if (army.plan) return others;
    const auto add = [&](std::size_t scheme) {
        if (scheme != memory_[slot::scheme])
            others.push_back({{slot::scheme, static_cast<std::uint8_t>(scheme)}, -weight::change_of_scheme});
    };
    // A named plan is for the start of the day.
    for (std::size_t i = 0; i < army.plans.size() && context_.position.turn.phase == Phase::deployment; ++i)
        add(first_named_plan + i);
    for (const auto& effort : main_efforts()) add(static_cast<std::size_t>(effort.action));
    return others;
}

/// An order of the plan stands until its hour, until its object is taken and safe, or until the division is spent.
void ArmyPlan::follow_named_plan() {
    if (named_ == nullptr) return;
    for (const DivisionSummary& division : context_.divisions) {
        const PlannedOrder& order = named_->orders[division.id];
        if (!order.goal.given || context_.position.turn.number > order.until || division.spent) continue;
        const bool fights = order.goal.task == Task::attack || order.goal.task == Task::hold;
        const ObjectiveId objective = objective_near(context_.scenario, order.goal.at, weight::contested_within / 2);
        if (order.goal.task == Task::attack && objective != ObjectiveId::none && context_.holds(objective) &&
            context_.nearest_threat(order.goal.at, weight::engaged_within) == nullptr)
            continue;
        missions_[division.id] = {order.goal};
        planned_.add(division.id);
        send(division.id, fights ? objective : ObjectiveId::none, Resolve::usual);
    }
}

void ArmyPlan::keep_a_reserve() {
    const double share = reserve_from + ((reserve_to - reserve_from) * memory_[slot::whim] / 255);
    if (context_.position.turn.number > share * context_.scenario.turns) return;
    const CorpsId reserve = corps_for_reserve(context_);
    Point sum{};
    double strength = 0;
    for (const DivisionSummary& division : context_.divisions) {
        if (division.corps == reserve || division.mounted) continue;
        sum = sum + (division.at * division.strength);
        strength += division.strength;
    }
    if (strength == 0) return;
    Point behind = sum * (1 / strength);
    const Point forward = heading(context_.scenario.armies[context_.side].facing);
    if (main_effort_ != ObjectiveId::none) {
        const Point across{-forward.y, forward.x};
        behind = behind + (across * (dot(context_.scenario.objectives[main_effort_].at - behind, across) / 2));
    }
    const Point at = context_.on_firm_ground(behind - (forward * reserve_behind));
    for (const DivisionSummary& division : context_.divisions) {
        const bool planned = named_ != nullptr && named_->orders[division.id].goal.given;
        if (division.corps != reserve || planned) continue;
        missions_[division.id] = {{true, at, Task::reserve}};
        send(division.id, ObjectiveId::none, Resolve::usual);
    }
}

/// What a player has left to its general is not the plan's to move, but it counts where it is going.
void ArmyPlan::allow_for_generals() {
    for (const DivisionSummary& division : context_.divisions) {
        const Goal& goal = context_.staff(context_.side).goals[division.id];
        if (!goal.given) continue;
        missions_[division.id] = {goal};
        send(division.id, objective_near(context_.scenario, goal.at, weight::contested_within / 2), Resolve::usual);
    }
}

Mission ArmyPlan::mission_of(const DivisionSummary& division) const {
    const ObjectiveId id = objective_of(division.id);
    const Resolve resolve = resolve_of(division.id);
    if (id != ObjectiveId::none)
        return {{true, context_.scenario.objectives[id].at, context_.holds(id) ? Task::hold : Task::attack}, resolve};
    if (const auto exit = nearest_exit(context_, context_.side, division.at); exit && resolve == Resolve::firm)
        return {{true, rounded(*exit), Task::withdraw}};
    // With no ground to fight for, it seeks out the enemy.
    const auto enemy = std::ranges::min_element(context_.threats, {},
                                                [&](const Threat& threat) { return distance(threat.at, division.at); });
    return {{true, enemy == context_.threats.end() ? division.at : enemy->at, Task::attack}};
}

}  // namespace vedette::table::script
