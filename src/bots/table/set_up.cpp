// The computer's deployment.
#include "bots/table/posts.hpp"
#include "bots/table/script.hpp"
#include "core/rng.hpp"
#include "rules/table/deployment.hpp"
#include "rules/table/places.hpp"

namespace vedette::table::script {
namespace {

/// How far a division's place may vary from game to game, either way.
constexpr int scatter = 6;
constexpr double furthest_shift = 20;

/// The rules allow it, and every marked board still has its corps.
bool is_allowed(const Context& context, const Action& action) {
    if (Deploy{{}, context.side}.refuse(context, action)) return false;
    const std::vector<Sector>& sectors = context.scenario.armies[context.side].sectors;
    if (sectors.empty()) return true;
    Position trial = context.position;
    for (const Slot& slot : deployment_of(context, action))
        trial.put(context.scenario, slot.unit, slot.stand, context.unit(slot.unit).status);
    return std::ranges::all_of(sectors,
                               [&](const Sector& sector) { return is_filled({context.scenario, trial}, sector); });
}

/// No village has pushed a unit out of the line, or stands in its way.
bool has_a_clear_front(const Context& context, const Action& action) {
    const Point ahead = heading(action.facing);
    return std::ranges::all_of(deployment_of(context, action), [&](const Slot& slot) {
        const Shape way = swept(footprint(context.scenario, slot.unit, slot.stand), ahead * far_off);
        return std::abs(dot(slot.stand.pose.at - action.to, ahead)) < 1 &&
               context.ground().area_under(way) == AreaId::none;
    });
}

std::optional<Action> place_for(const Context& context, const ArmyPlan& plan, const DivisionSummary& division) {
    // A garrison is where the scenario means it to be.
    if (division.units.any([&](UnitId id) { return context.is(id, Formation::garrison); })) return std::nullopt;
    const Pose now = front_of(context, division.units);
    const Point across = heading(context.scenario.armies[context.side].facing + 90);
    const Point way = post_for(context, plan.missions(), division).pose.at - now.at;
    Rng rng((plan.memory()[slot::whim] * max_divisions) + static_cast<std::size_t>(division.id));
    // One that is to hold ground starts on it if it can. A named plan's attack starts where the scenario has it.
    const bool holds = plan.missions()[division.id].goal.task == Task::hold && !division.mounted;
    const double furthest = holds ? max_table : (plan.memory()[slot::scheme] < first_named_plan ? furthest_shift : 0);
    const double aside =
        std::clamp(dot(way, across), -furthest, furthest) + static_cast<int>(rng.below((2 * scatter) + 1)) - scatter;
    for (const double share : {1.0, 0.85, 0.7, 0.55, 0.4, 0.25, 0.1}) {
        if (std::abs(aside * share) < 1) break;
        const Point to = rounded(now.at + (across * (aside * share)));
        const Action action{.verb = Verb::deploy, .division = division.id, .to = to, .facing = now.facing};
        if (is_allowed(context, action) && (holds || has_a_clear_front(context, action))) return action;
    }
    return std::nullopt;
}

}  // namespace

Action next_deployment(const Context& context, const ArmyPlan& plan) {
    // Without a whim it is advising a person, whose set-up is his own affair.
    if (plan.memory()[slot::whim] == 0) return {Verb::done};
    DivisionId last = DivisionId::none;
    for (const DivisionId id : context.staff(context.side).divisions_ordered) last = id;
    for (const DivisionSummary& division : context.divisions) {
        if (division.id <= last) continue;
        if (const auto action = place_for(context, plan, division)) return *action;
    }
    return {Verb::done};
}

}  // namespace vedette::table::script
