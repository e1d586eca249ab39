#include "rules/table/fire.hpp"

#include "rules/table/delegation.hpp"
#include "rules/table/losses.hpp"
#include "rules/table/plots.hpp"
#include "rules/table/sight.hpp"

namespace vedette::table {
namespace {

/// Listing every unit's targets would be slow, so a few are offered and the rest are checked when they are asked for.
constexpr int firers_offered = 2;

Units within_reach(const Battle& battle, UnitId unit) {
    if (bar_to_firing(battle, unit)) return {};
    return battle.around(battle.position.boxes[unit], bands_of(battle, unit).back(), battle.foes(battle.side_of(unit)));
}

/// The arc is the quickest test, and rules out most.
bool may_shoot(const Battle& battle, UnitId unit, UnitId target) {
    return is_in_arc(battle, unit, target) && !bar_to_target(battle, unit, target);
}

}  // namespace

Units targets_of(const Battle& battle, UnitId unit) {
    return within_reach(battle, unit).where([&](UnitId target) { return may_shoot(battle, unit, target); });
}

UnitId target_for(const Battle& battle, UnitId unit) {
    const auto& plots = battle.staff(battle.side_of(unit)).plots;
    if (const auto* chosen = std::ranges::find(plots, unit, &Action::unit); chosen != plots.end()) {
        return within_reach(battle, unit).has(chosen->target) && !bar_to_target(battle, unit, chosen->target)
                   ? chosen->target
                   : UnitId::none;
    }
    UnitId best = UnitId::none;
    std::pair<double, double> most{};
    for (const UnitId target : targets_of(battle, unit)) {
        const Shot shot = shot_at(battle, unit, target);
        if (best != UnitId::none && std::pair(shot.mean(), -shot.range) <= most) continue;
        best = target;
        most = {shot.mean(), -shot.range};
    }
    return best;
}

void BeginFire::run(Play& play) {
    const Side first = play.position.turn.first;
    play.position.turn.phase = Phase::fire;
    play.then(ChooseFire{{}, first}, ChooseFire{{}, enemy_of(first)}, OpenFire{});
}

bool ChooseFire::always_asked(const Battle& battle) const {
    // Without suggestions, the offers do not show whether any unit has a target.
    return !battle.staff(owner).plots.empty() || (!battle.suggests && !battle.foes(owner).empty());
}

void ChooseFire::offer(const Battle& battle, Actions& actions) const {
    actions.push_back({Verb::done});
    if (!battle.suggests) return;
    const Staff& staff = battle.staff(owner);
    int firers = 0;
    for (const UnitId unit : battle.friends(owner) - staff.units_ordered) {
        const Units targets = staff.plots.size() == max_plots ? Units() : targets_of(battle, unit);
        if (targets.empty()) continue;
        actions.push_back({Verb::hold_fire, unit});
        for (const UnitId target : targets) actions.push_back({Verb::fire, unit, target});
        if (++firers == firers_offered) break;
    }
}

void ChooseFire::answer(Play& play, Action action) const {
    // Whether the other side is asked next tells this one something.
    if (action.verb == Verb::done) return play.chance.disclose();
    Staff& staff = play.position.staffs[owner];
    is_delegation(action.verb) ? record_delegation(staff, play.scenario, action) : record_plot(staff, action);
    play.then(*this);
}

Refusal ChooseFire::refuse(const Battle& battle, Action action) const {
    if (action.verb == Verb::done) return allowed;
    if (is_delegation(action.verb)) return bar_to_delegation(battle, owner, action);
    if (is_housekeeping(action.verb)) return bar_to_housekeeping(battle, owner, action);
    if (action.verb != Verb::fire && action.verb != Verb::hold_fire)
        return {rule::turn, "this is the time to choose targets"};
    if (const Refusal bar = bar_to_plot(battle, owner, action)) return bar;
    if (const Refusal bar = bar_to_firing(battle, action.unit)) return bar;
    return action.verb == Verb::fire ? bar_to_target(battle, action.unit, action.target) : allowed;
}

void OpenFire::run(Play& play) {
    Table<UnitId, int, max_units> losses;
    for (const Side side : {play.position.turn.first, enemy_of(play.position.turn.first)}) {
        for (const UnitId unit : play.friends(side)) {
            const UnitId target = target_for(play, unit);
            if (target != UnitId::none)
                losses[target] += roll_shot(play, unit, target, shot_at(play, unit, target), false);
        }
        clear_plots(play.position.staffs[side]);
    }
    for (const UnitId unit : play.position.on_table) lose_figures(play, unit, losses[unit], Wound::combat, rule::fire);
    play.position.turn.phase = Phase::melee;
}

}  // namespace vedette::table
