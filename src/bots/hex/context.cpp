#include "bots/hex/context.hpp"

#include <algorithm>

#include "bots/hex/weights.hpp"
#include "rules/hex/demolition.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex::recruit {

Context::Context(const Scenario& rules, Position& known, Side own, const PerSide<int>& hand_sizes)
    : Battle{rules, known},
      board(known),
      side(own),
      enemy(enemy_of(own)),
      hands(hand_sizes),
      impatience(1 + (known.turn.number / weight::patience)),
      occupied_(all_units()) {
    for (const Side each : both_sides) {
        needs[each] = banners_needed(*this, each);
        banner[each] = needs[each] > 1 ? 1 : weight::last_banner;
    }
    const bool has_other_ways = rules.scores_for_units[side] || rules.victory.authored;
    if (has_other_ways || units(side).size() >= needs[side]) exits = rules.armies[side].exits;
    if (rules.demolition && !known.bridge_down) {
        const Stranded lost = stranded(*this);
        bridge_stake = lost.fatal ? weight::victory : lost.banners;
    }
    for (const Objective& objective : rules.objectives) {
        const bool to_win =
            objective.scores(side) && !has_taken(*this, objective, side) && !is_settled(*this, objective, side);
        // One that would lose the battle is guarded before the enemy gets there.
        const bool to_guard = objective.decisive && objective.scores(enemy) && !objective.hexes.meets(units(side));
        const bool to_deny = (to_guard || has_taken(*this, objective, enemy)) && !is_settled(*this, objective, enemy);
        if (!to_win && !to_deny) continue;
        open_objectives_ |= objective.hexes;
        if (to_win) urge = std::clamp(objective.banners / weight::banners_to_urge, urge, weight::most_urge);
    }
}

[[gnu::noinline]] const Steps& Context::find_enemy() {
    HexSet targets;
    for (const Hex hex : scenario.scores_for_units[side] ? HexSet() : leaders(enemy)) {
        if (is_vital(position.leader_in[hex])) targets.add(hex);
    }
    // The enemy stands still for a whole turn of decisions.
    struct Walk {
        HexSet goals;
        HexSet open;
        Steps steps{goals, open};
    };
    thread_local PerSide<Walk> latest;
    const HexSet goals = targets.empty() ? units(enemy) : targets;
    if (latest[side].goals != goals || latest[side].open != walkable()) latest[side] = {goals, walkable()};
    return to_enemy_.emplace(latest[side].steps);
}

[[gnu::noinline]] const Steps& Context::to_exit() {
    return to_exit_ ? *to_exit_ : to_exit_.emplace(exits & walkable(), walkable());
}

[[gnu::noinline]] const Steps& Context::to_bridge() {
    return to_bridge_ ? *to_bridge_ : to_bridge_.emplace(bridge_to_seize(side), walkable());
}

[[gnu::noinline]] const Steps& Context::to_objective() {
    return to_objective_ ? *to_objective_ : to_objective_.emplace(open_objectives_, walkable());
}

}  // namespace vedette::hex::recruit
