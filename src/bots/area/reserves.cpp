// When to pay for a reserve, and who is lent the reserve's guns.
#include "rules/area/reserves.hpp"

#include <algorithm>

#include "bots/area/leader_placement.hpp"
#include "bots/area/script.hpp"
#include "rules/area/rules.hpp"

namespace vedette::area::recruit {
namespace {

/// The turns of fighting that committing it now would gain.
float turns_gained(Context& context, const Reserve& reserve, const Pieces& units) {
    constexpr float half_mp_in_a_turn = 4;
    const int turn = context.position.turn.number;
    int march = unreachable;
    for (const Area area : context.areas_of(units))
        march = std::min(march, context.march(Goal::enemy, Gait::foot, area));
    const float before_the_end = context.scenario.turns + 1 - turn - std::max(0.0F, (march / half_mp_in_a_turn) - 1);
    const float sooner = reserve.until > 0 ? reserve.until - turn : context.weight.reserve_lasts;
    return std::clamp(std::min(before_the_end, sooner), 0.0F, context.weight.reserve_lasts);
}

/// From 0 to 1: how far the army has run out of fresh infantry of its own.
float want_of_infantry(Context& context, float in_reserve) {
    float fresh = 0;
    for (const Piece id : context.longs(context.on_map(context.side)) - context.position.routed)
        fresh += context.held(id) || context.exhausted(id) || context.is_worn(id) ? 0 : context.sp(id);
    return in_reserve / std::max(1.0F, in_reserve + (context.weight.fresh_troops * fresh));
}

}  // namespace

float gain_by_committing(Context& context, const Action& action) {
    const Reserve& reserve = *reserve_named(context, action);
    const Pieces units = reserve.pieces & context.position.on_map & context.scenario.combat_units;
    const Group group = context.group_of(units);
    const float guards = context.group_of(context.only(Trait::guard, units)).foot * (context.weight.guards - 1);
    const float power = group.foot + guards + (context.weight.mounted_garrison * group.horse);
    const float gain = context.weight.reserve_gain * power * turns_gained(context, reserve, units) *
                       want_of_infantry(context, group.foot);
    // An army that is ahead keeps what it has, and one that is behind has little to lose by the gamble.
    const auto lead = static_cast<float>(in_favour_of(context.side, Rules::margin(context.scenario, context.position)));
    const float thrift = lead > 0 ? context.weight.thrift_ahead : 1 - (context.weight.gamble * context.lateness());
    return gain - (thrift * static_cast<float>(reserve.price.value_or(0)));
}

Action best_loan(Context& context, const Actions& offered) {
    Best<Action> best{{Verb::done}, 0};
    for (const Action& action : offered) {
        if (action.verb != Verb::send_battery || action.formation == context.hq_formation(context.side)) continue;
        const Pieces units = units_of(context, context.side, action.formation);
        const Group corps = context.group_of(units);
        const Area leader = context.area_of(context.position.leader_of[action.formation]);
        if (context.enemy_range(leader) > context.weight.reserve_range || context.held(units.first())) continue;
        const float short_of = (context.weight.guns_to_foot * corps.foot) - corps.guns;
        if (short_of <= 0) continue;
        const float urgency = context.plan.main_effort.has(action.formation) ? context.weight.main_effort_first : 1;
        best.consider(action, urgency * short_of / (1 + context.map_cache.hops(context.area_of(action.piece), leader)));
    }
    return best.choice;
}

}  // namespace vedette::area::recruit
