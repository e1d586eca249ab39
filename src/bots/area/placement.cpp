#include "bots/area/placement.hpp"

#include <algorithm>

#include "bots/area/odds.hpp"
#include "rules/area/activation.hpp"
#include "rules/area/bombardment.hpp"
#include "rules/area/command.hpp"
#include "rules/area/delegation.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/movement.hpp"

namespace vedette::area::recruit {
namespace {

/// The force's troops that could still assault.
Pieces ready_troops(const Battle& battle) {
    const Position& position = battle.position;
    return (battle.troops(position.force.in_command) - position.turn.spent - position.routed).where([&](Piece id) {
        return !battle.held(id) && !battle.in_square(id) && !battle.exhausted(id);
    });
}

/// The units that a player has given the same mission, in the same command.
Pieces sent_with(const Battle& battle, Piece unit) {
    const Position& position = battle.position;
    const Pieces army = (position.on_map | position.waiting) & battle.scenario.pieces_of[battle.side_of(unit)];
    return (army & battle.scenario.combat_units).where([&](Piece id) {
        return acts_with(battle, id) == acts_with(battle, unit) && mission_of(battle, id) == mission_of(battle, unit);
    });
}

}  // namespace

Placement::Placement(Context& context, const Pieces& party, bool may_assault)
    : party_(party & context.scenario.combat_units),
      covered_(context.occupied(context.side)),
      context_(context),
      weight_(context.weight),
      to_garrison_(context.prize_to_garrison(party)),
      group_(context.group_of(party)),
      from_(context.whereabouts(party.first())),
      duty_(context.duty_of(party_.first())),
      gait_(group_.foot > 0    ? Gait::foot
            : group_.horse > 0 ? Gait::mounted
                               : Gait::wheeled) {
    if ((context.units_in(from_) - party_).empty()) covered_.remove(from_);
    if (duty_.task == Task::attack) find_rivals();
    if (duty_.delegated)
        off_the_way_ = areas_off(context, way_of(context, sent_with(context, party_.first()), duty_.place));
    // Troops who are cut off from the bridges must go where the ford is, whoever is near it.
    const bool stranded = duty_.task == Task::withdraw && !context.map_cache.home[context.side].has(from_) &&
                          context.occupied(context.enemy).has(context.map().ford.town);
    keeps_away_ = duty_.task == Task::withdraw && !duty_.delegated && !stranded && to_garrison_ == nullptr;
    rests_ = context.exhausted(party_.first()) && !duty_.delegated && to_garrison_ == nullptr;
    if (may_assault && !duty_.avoids_battle()) assaulters_ = ready_troops(context);
    const Formation formation = formation_of(context, party_.first());
    for (const Piece id : context.only(Kind::infantry, context.on_map(context.side)) - party_) {
        if (formation_of(context, id) == formation && context.is_long(id) && !context.held(id) &&
            !context.exhausted(id))
            corps_.add(context.area_of(id));
    }
    const Piece leader = context.position.leader_of[formation];
    if (context.scenario.series.all_in_command || !context.position.on_map.has(leader)) return;
    leader_at_ = context.area_of(leader);
    // A leader who has yet to move will follow.
    leader_range_ = ratings_of(context, leader).radius + (bar_to_moving(context, leader) ? 0 : 1);
}

float Placement::gain(Area area) {
    if (!here_) here_ = at(from_);
    return at(area) - *here_;
}

float Placement::at(Area area) {
    Group others;
    if (covered_.has(area))
        others = area == from_ ? context_.group_of(context_.units_in(area) - party_) : context_.friends_in(area);
    float worth = progress(area) + cohesion(area) + prize(area, others);
    const int range = context_.enemy_range(area);
    if (duty_.task == Task::attack) worth -= obstruction(area, others) * (range == 1 ? 1 : weight_.blocking_the_road);
    if (keeps_away_ && context_.prize_at(area) == 0)
        worth += weight_.keeping_away * group_.long_step * distance_kept(area);
    if (rests_ && context_.prize_at(area) == 0) worth += weight_.resting * group_.per_hit() * std::min(range, 3);
    if (range > 3) return worth;
    if (range == 1 && weight_.cutting_off > 0) worth += encirclement(area);
    worth -= danger(area, others) + escort(area, others);
    if (duty_.avoids_battle() && range == 1) worth -= weight_.out_of_the_fight * group_.sp();

    if (group_.guns > 0) worth += field_of_fire(area, others);
    if (range == 1 && assaulters_.meets(party_)) {
        worth += (duty_.task == Task::attack ? weight_.next_assault : weight_.next_counterattack) * prospect(area);
    }
    if (context_.terrain(area).morale > 0 || context_.ground(area).rise) worth += weight_.cover * group_.foot;
    const bool in_line = area == from_ && range <= 2 && !duty_.delegated;
    if (duty_.task == Task::hold && in_line) worth += weight_.hold_the_line * group_.foot;
    return worth;
}

/// Areas from the enemy, as far as they matter. Across a river from him, out of gunshot is far enough.
int Placement::distance_kept(Area area) const {
    constexpr int far_enough = 4;
    const int range = context_.enemy_range(area);
    const bool over_the_river = !context_.ground(area).bank.meets(context_.occupied(context_.enemy));
    return over_the_river && range > 1 ? far_enough : std::min(range, far_enough);
}

float Placement::progress(Area area) {
    float cost = 0;
    if (!context_.scenario.forbidden[context_.side].empty() && !duty_.delegated)
        cost += weight_.out_of_forbidden * context_.lateness() * context_.march(Goal::permitted, gait_, area);
    if (context_.scenario.costly[context_.side].has(area) && !duty_.delegated && group_.foot > 0) {
        cost += weight_.off_the_field * static_cast<float>(context_.scenario.cost_of_a_step_there[context_.side]) *
                context_.lateness() * group_.steps;
    }
    if (to_garrison_ != nullptr) return -cost - (weight_.to_garrison * to_garrison_->worth * to_garrison_->march[area]);
    return -cost - (pull(area) * (group_.foot + (weight_.small_arms * (group_.horse + group_.guns)))) -
           (straying(area) * group_.sp());
}

/// What each strength point loses by being there, and not where its duty lies.
float Placement::pull(Area area) {
    if (duty_.task == Task::withdraw && duty_.place == Area::none)
        return weight_.to_safety * context_.march(Goal::safety, gait_, area);
    const int march = context_.march(duty_.place, gait_, area);
    if (duty_.task != Task::attack) {
        // A formation does not fit in one area, so those beside its place are nearly as good.
        const bool at_its_post = context_.map_cache.hops(duty_.place, area) <= 1;
        const float pull = duty_.delegated ? weight_.to_ordered_place : weight_.to_post;
        return pull * (at_its_post ? weight_.at_its_post * std::min(march, 2) : march);
    }
    if (duty_.delegated) return weight_.to_ordered_place * march;
    const float late = 1 + (weight_.late_pull * context_.lateness() * context_.lateness());
    const int to_enemy = context_.march(Goal::enemy, gait_, area);
    const bool stands_off =
        gait_ != Gait::foot && context_.enemy_range(area) <= weight_.stand_off && to_enemy <= weight_.stand_off_march;
    return (late * (duty_.presses ? weight_.to_main_target : weight_.to_target) * march) +
           (stands_off ? 0 : (duty_.presses ? weight_.side_fight : 1) * weight_.to_enemy * to_enemy);
}

/// What each strength point of a player's mission loses by leaving its way, or by standing in front of a reserve's
/// place.
float Placement::straying(Area area) const {
    if (!off_the_way_) return 0;
    // In half movement points, as the pull of the place is.
    constexpr float beside = 0.5F;
    constexpr float each_area_beyond = 4;
    constexpr float in_front = 8;
    const int off = (*off_the_way_)[area];
    float cost = off == 0 ? 0 : beside + (each_area_beyond * static_cast<float>(off - 1));
    const bool on_its_way = off == 0 && context_.map_cache.hops(duty_.place, area) > 1;
    if (duty_.task == Task::reserve && !on_its_way && context_.enemy_range(area) < context_.enemy_range(duty_.place))
        cost += in_front;
    return weight_.to_ordered_place * cost;
}

/// What the party adds to the cost of guns left there with no troops. It is less than nothing if it is their escort.
float Placement::escort(Area area, const Group& others) const {
    if (others.troops() > 0 || (group_.troops() > 0 ? others.guns : group_.guns) == 0) return 0;
    const float cost = weight_.unescorted * context_.exposure(area);
    if (group_.troops() == 0) return cost * (weight_.any_guns + group_.guns);
    const bool can_follow =
        area == from_ && context_.position.turn.phase == Phase::movement &&
        (context_.units_in(area) - party_).all([&](Piece id) { return !bar_to_moving(context_, id); });
    return -cost * (weight_.any_guns + others.guns) * (can_follow ? weight_.guns_will_follow : 1);
}

/// It is a worn garrison, and a fresh unit has come in or is waiting next door for its place.
bool Placement::is_relieved(const Group& others) {
    if (group_.foot == 0 || !party_.all([&](Piece id) { return context_.is_worn(id); })) return false;
    if (others.longs > 0)
        return (context_.units_in(from_) - party_).any([&](Piece id) { return !context_.is_worn(id); });
    const Piece relief = context_.sent_to(from_);
    return relief != Piece::none && context_.position.turn.phase == Phase::movement &&
           !bar_to_moving(context_, relief) && context_.commanded().has(relief) &&
           in_contact_with(context_, from_).has(context_.area_of(relief)) &&
           !context_.fits(from_, context_.load_of({relief}));
}

/// It keeps within its leader's reach, and near its formation's infantry.
float Placement::cohesion(Area area) const {
    if (to_garrison_ != nullptr || duty_.delegated) return 0;
    float cost = 0;
    if (leader_at_ != Area::none)
        cost = weight_.straying * std::max(0, context_.map_cache.hops(leader_at_, area) - leader_range_);
    if (!corps_.empty()) {
        int hops = unreachable;
        for (const Area other : corps_) hops = std::min(hops, context_.map_cache.hops(other, area));
        cost += group_.foot > 0 ? weight_.foot_apart * std::max(0, hops - 2) : weight_.apart * std::max(0, hops - 1);
    }
    return -cost * group_.sp() * (duty_.task == Task::withdraw ? 0.5F : 1);
}

float Placement::prize(Area area, const Group& others) {
    if (duty_.delegated) {
        const bool fills_it = area == duty_.place && others.troops() == 0 && group_.troops() > 0;
        return fills_it ? weight_.ordered_ground : 0;
    }
    const float worth = context_.prize_at(area);
    if (worth > 0 && area == from_ && is_relieved(others)) return -weight_.making_room * worth;
    if (worth == 0) {
        if (group_.foot == 0 || others.longs > 0 || context_.map_cache.hops_to_prize(area) > 1) return 0;
        const float share = group_.foot / (group_.foot + weight_.half_garrison);
        if (duty_.task == Task::attack) return weight_.at_the_gate * context_.prize_beside(area) * share;
        // A defender keeps the enemy from the gates.
        const Area prize = context_.map_cache.prize_near(area);
        const bool bars_the_way =
            duty_.task == Task::hold && context_.enemy_range(area) <= 3 && context_.ground(prize).overland.has(area);
        return bars_the_way ? weight_.holding_the_gate * context_.prize_at(prize) * share : 0;
    }
    const float taken = context_.position.control[context_.side].has(area) ? 0 : worth;
    if (context_.enemy_range(area) > weight_.prize_threatened) return taken;
    const auto secured = [&](const Group& group) {
        const float strength = group.foot + (weight_.mounted_garrison * group.horse);
        return strength / (strength + weight_.half_garrison);
    };
    // While there is time, it is left to the unit that is best placed.
    const bool called = to_garrison_ != nullptr || area == from_ || taken > 0 || context_.enemy_range(area) <= 2;
    return called ? taken + (weight_.garrison * worth * (secured(others + group_) - secured(others))) : 0;
}

void Placement::find_rivals() {
    const auto power = [&](Piece id) { return context_.sp(id) * (context_.is(id, Trait::guard) ? weight_.guards : 1); };
    float own = 0;
    for (const Piece id : context_.only(Kind::infantry, party_)) own += power(id);
    for (const Piece id : context_.reserves() - party_) {
        if (power(id) <= own) continue;
        const Area area = context_.area_of(id);
        rivals_.push_back({area, context_.sp(id), context_.march(Goal::enemy, Gait::foot, area), power(id) - own});
    }
}

/// What it costs that the party keeps stronger infantry out of the area.
float Placement::obstruction(Area area, const Group& others) {
    if (rivals_.empty()) return 0;
    const Stacking& limits = context_.limits(area);
    const auto has_room = [&](const Group& group, int sp) {
        return group.longs < limits.most_long && group.sp() + sp <= limits.most_sp;
    };
    const int march = context_.march(Goal::enemy, Gait::foot, area);
    float kept_out = 0;
    for (const Rival& rival : rivals_) {
        const int sp = rival.sp;
        // One test for both, since neither can be foretold.
        if (std::max<int>(context_.map_cache.hops(rival.area, area) - weight_.close_behind, march - rival.march) > 0)
            continue;
        if (rival.area == area || !has_room(others, sp)) continue;
        const bool makes_dense = context_.enemy_range(area) == 1 && sp + others.sp() < limits.dense_at &&
                                 sp + others.sp() + group_.sp() >= limits.dense_at;
        const float share = !has_room(others + group_, sp) ? 1 : makes_dense ? weight_.makes_dense : 0;
        kept_out = std::max(kept_out, share * rival.stronger_by);
    }
    if (kept_out == 0) return 0;
    return weight_.in_the_way * kept_out * (1 + (weight_.blocking_the_gate * context_.prize_beside(area)));
}

/// What the party adds to the loss that is expected there.
[[gnu::flatten]] float Placement::danger(Area area, const Group& others) {
    const Terrain& terrain = context_.terrain(area);
    const bool fortified = !context_.ground(area).works_front.empty();
    float strongest = 0;
    float all = 0;
    for (const Area next : in_contact_with(context_, area) - covered_) {
        const Works* works = fortified ? context_.map().works_against(next, area) : nullptr;
        const float strength =
            context_.enemy_cache.could_come(next) * (works == nullptr ? 1 : static_cast<float>(works->assault));
        strongest = std::max(strongest, strength);
        all += strength;
    }
    const float wooded =
        terrain.woods ? static_cast<float>(context_.scenario.armies[context_.enemy].infantry_in_woods) : 1;
    const float attack = (strongest + (weight_.further_attack * (all - strongest))) *
                         std::min(wooded, static_cast<float>(terrain.assault));
    const float fire =
        context_.enemy_cache.fire_on(area) * (weight_.enemy_fire * static_cast<float>(terrain.bombardment));

    const float own_woods =
        terrain.woods ? static_cast<float>(context_.scenario.armies[context_.side].infantry_in_woods) : 1;
    const auto loss = [&](const Group& group) {
        if (group.steps == 0) return 0.0F;
        const float rate = hits_per_sp(context_) * bonus_factor(group.sp() >= context_.limits(area).dense_at);
        const float per_hit = group.per_hit() * (group.troops() > 0 ? 1 : weight_.guns_alone);
        const float taken =
            std::clamp((attack * rate) - (terrain.absorbs / 2.0F), 0.0F, static_cast<float>(group.steps)) * per_hit;
        const float given = group.sp() * own_woods * hits_per_sp(context_);
        return std::max(0.0F, taken - given) + (weight_.attrition * taken) + (fire * rate * group.per_hit());
    };
    const float caution = duty_.task == Task::attack ? weight_.caution_attacking * context_.loss_aversion(duty_)
                                                     : weight_.caution_defending;
    const bool mans_works = fortified && context_.prize_at(area) > 0 && group_.foot > 0 && others.longs == 0;
    return caution * (mans_works ? weight_.caution_in_works : 1) * (loss(others + group_) - loss(others));
}

/// The ways out that it would take from the enemy, and that it would have itself.
float Placement::encirclement(Area area) const {
    const Areas& enemies = context_.occupied(context_.enemy);
    const Areas around = in_contact_with(context_, area);
    const bool trapped = ((around - context_.contact() - enemies) | (around & covered_)).empty();
    float worth = trapped ? -weight_.cut_off * group_.per_hit() : 0;
    const Areas friends = covered_ - Areas{area};
    const Areas watched = (around - enemies) | Areas{area};
    for (const Area target : around& enemies) {
        if (context_.enemy_in(target).longs == 0) continue;
        const Areas open = (in_contact_with(context_, target) - friends).where([&](Area next) {
            return enemies.has(next) || !context_.ground(next).overland.meets(friends);
        });
        if (!open.empty() && (open - watched).empty())
            worth += weight_.cutting_off * context_.enemy_in(target).long_step;
    }
    return worth;
}

float Placement::field_of_fire(Area area, const Group& others) {
    const int reach = gun_range(context_, context_.only(Kind::artillery, party_).first(), area);
    float best = 0;
    for (const Area target : context_.occupied(context_.enemy)) {
        const int range = context_.map().distance(area, target);
        if (range > reach) continue;
        const bool easy = context_.dense(target) || (context_.ground(area).rise && !context_.ground(target).rise);
        const float shot = range_factor(context_, range) *
                           static_cast<float>(fire_factor(context_, context_.side, area, target)) * bonus_factor(easy) *
                           context_.enemy_in(target).per_hit() * context_.fire_priority(target);
        if (shot > best && in_sight(context_, area, target)) best = shot;
    }
    const float massed = others.guns > 0 && best > 0 ? weight_.massed_guns : 0;
    return group_.guns * ((weight_.next_shot * best * hits_per_sp(context_)) + massed);
}

float Placement::prospect(Area area) {
    if (context_.is_ford(area)) return 0;
    const TrialMove there(context_, party_, area);
    const Pieces others = assaulters_ - party_;
    float best = 0;
    for (const Area target : in_contact_with(context_, area) & context_.occupied(context_.enemy)) {
        const Areas around = in_contact_with(context_, target);
        const Pieces helpers = others.where([&](Piece id) { return around.has(context_.area_of(id)); });
        Combat combat{.kind = Fight::assault, .target = target, .lead = area};
        combat.parties[Role::defender].units = context_.units_in(target);
        combat.parties[Role::attacker].units = helpers | (assaulters_ & party_);
        float worth = assault_worth(context_, combat);
        if (worth > best && !helpers.empty()) {
            combat.parties[Role::attacker].units = helpers;
            combat.lead = context_.area_of(helpers.first());
            worth -= std::max(0.0F, assault_worth(context_, combat));
        }
        const bool side_fight =
            duty_.presses && context_.map_cache.hops(target, duty_.place) > context_.map_cache.hops(from_, duty_.place);
        best = std::max(best, side_fight ? (duty_.delegated ? 0 : weight_.side_fight * worth) : worth);
    }
    return best;
}

}  // namespace vedette::area::recruit
