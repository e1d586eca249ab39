#include "bots/area/placement.hpp"

#include <algorithm>

#include "bots/area/odds.hpp"
#include "rules/area/bombardment.hpp"
#include "rules/area/command.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/movement.hpp"

namespace vedette::area::recruit {
namespace {

/// How strongly the prizes still to be taken draw an attacker: more as time runs out, less if all are well held.
float pull_of_prizes(Context& context) {
    float prize_pull = 0;
    for (const MapCache::Prize& prize : context.map_cache.prizes) {
        if (context.position.control[context.side].has(prize.area)) continue;
        const int garrison = context.terrain(prize.area).stronghold ? context.enemy_in(prize.area).steps : 0;
        prize_pull = std::max(prize_pull,
                              context.weight.garrison_halving_pull / (context.weight.garrison_halving_pull + garrison));
    }
    const float late = context.weight.late_prize_pull * context.lateness() * context.lateness();
    return prize_pull * context.weight.to_prize * (1 + late + (context.closing_in() ? context.weight.pursuit : 0));
}

/// The force's troops that could still assault.
Pieces ready_troops(const Battle& battle) {
    const Position& position = battle.position;
    return (battle.troops(position.force.in_command) - position.turn.spent - position.routed).where([&](Piece id) {
        return !battle.held(id) && !battle.in_square(id);
    });
}

}  // namespace

Placement::Placement(Context& context, const Pieces& party, bool may_assault)
    : context_(context),
      weight_(context.weight),
      party_(party & context.scenario.combat_units),
      group_(context.group_of(party)),
      from_(context.whereabouts(party.first())),
      gait_(group_.foot > 0    ? Gait::foot
            : group_.horse > 0 ? Gait::mounted
                               : Gait::wheeled),
      posture_(context.posture()),
      prize_pull_(pull_of_prizes(context)),
      to_garrison_(context.prize_to_garrison(party)),
      covered_(context.occupied(context.side)) {
    if ((context.units_in(from_) - party_).empty()) covered_.remove(from_);
    if (posture_ == Posture::attack) find_rivals();
    // Troops who are cut off from the bridges must go where the ford is, whoever is near it.
    const bool stranded = posture_ == Posture::withdraw && !context.map_cache.home[context.side].has(from_) &&
                          context.occupied(context.enemy).has(context.map().ford.town);
    keeps_away_ = posture_ != Posture::attack && !stranded && to_garrison_ == nullptr && weight_.keeping_away > 0;
    if (may_assault) assaulters_ = ready_troops(context);
    const Piece leader = context.position.leader_of[formation_of(context, party_.first())];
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
    if (posture_ == Posture::attack) worth -= obstruction(area, others) * (range == 1 ? 1 : weight_.blocking_the_road);
    if (keeps_away_ && context_.prize_at(area) == 0)
        worth += weight_.keeping_away * group_.long_step * distance_kept(area);
    if (range > 3) return worth;
    if (range == 1 && weight_.cutting_off > 0) worth += encirclement(area);
    worth -= danger(area, others);

    if (group_.guns > 0) worth += field_of_fire(area, others);
    if (range == 1 && assaulters_.meets(party_)) {
        worth += (posture_ == Posture::attack ? weight_.next_assault : weight_.next_counterattack) * prospect(area);
    }
    if (context_.terrain(area).morale > 0 || context_.ground(area).rise) worth += weight_.cover * group_.foot;
    if (posture_ == Posture::hold && area == from_ && range <= 2) worth += weight_.hold_the_line * group_.foot;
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
    const auto march = [&](Goal goal) { return static_cast<float>(context_.march(goal, gait_, area)); };
    float cost = 0;
    if (!context_.scenario.victory.forbidden[context_.side].empty()) {
        cost += weight_.out_of_forbidden * context_.lateness() * march(Goal::permitted);
    }
    if (to_garrison_ != nullptr) return -cost - (weight_.to_garrison * to_garrison_->worth * to_garrison_->march[area]);
    const bool near_enough = context_.enemy_range(area) <= weight_.stand_off &&
                             context_.march(Goal::enemy, gait_, area) <= weight_.stand_off_march;
    float pull = 0;
    if (posture_ == Posture::withdraw) {
        pull = weight_.to_safety * march(Goal::safety);
    } else if (posture_ == Posture::hold) {
        pull = (weight_.to_post * std::max(0, context_.map_cache.hops_to_prize(area) - weight_.defence_radius)) +
               (near_enough ? 0 : weight_.closing_up * weight_.to_enemy * march(Goal::enemy)) +
               (weight_.retaking * prize_pull_ * march(Goal::prize));
    } else {
        pull = (prize_pull_ * march(Goal::prize)) +
               (near_enough && gait_ != Gait::foot
                    ? 0
                    : (context_.closing_in() ? weight_.side_fight : 1) * weight_.to_enemy * march(Goal::enemy));
    }
    return -cost - (pull * (group_.foot + (weight_.small_arms * (group_.horse + group_.guns))));
}

float Placement::cohesion(Area area) const {
    if (leader_at_ == Area::none || to_garrison_ != nullptr) return 0;
    const float straying = posture_ == Posture::withdraw ? weight_.straying / 2 : weight_.straying;
    return -straying * group_.sp() * std::max(0, context_.map_cache.hops(leader_at_, area) - leader_range_);
}

float Placement::prize(Area area, const Group& others) {
    const float worth = context_.prize_at(area);
    if (worth == 0) {
        const bool besieges = posture_ == Posture::attack && group_.foot > 0 && others.longs == 0;
        return besieges ? weight_.at_the_gate * context_.prize_beside(area) * group_.foot /
                              (group_.foot + weight_.half_garrison)
                        : 0;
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
        if (context_.map_cache.hops(rival.area, area) > weight_.close_behind || rival.march < march) continue;
        if (rival.area == area || !has_room(others, sp)) continue;
        const bool makes_dense = context_.enemy_range(area) == 1 && sp + others.sp() < limits.dense_at &&
                                 sp + others.sp() + group_.sp() >= limits.dense_at;
        const float share = !has_room(others + group_, sp) ? 1 : makes_dense ? weight_.makes_dense : 0;
        kept_out = std::max(kept_out, share * rival.stronger_by);
    }
    return weight_.in_the_way * kept_out * (1 + (weight_.blocking_the_gate * context_.prize_beside(area)));
}

/// What the party adds to the loss that is expected there.
float Placement::danger(Area area, const Group& others) {
    const Terrain& terrain = context_.terrain(area);
    float strongest = 0;
    float all = 0;
    for (const Area next : in_contact_with(context_, area) - covered_) {
        const float strength = context_.enemy_cache.could_come(next);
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
    const float caution =
        posture_ == Posture::attack ? weight_.caution_attacking * context_.loss_aversion() : weight_.caution_defending;
    return caution * (loss(others + group_) - loss(others));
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
                           context_.enemy_in(target).per_hit();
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
        const bool side_fight = context_.closing_in() && context_.map_cache.hops_to_prize(target) > weight_.main_front;
        best = std::max(best, side_fight ? weight_.side_fight * worth : worth);
    }
    return best;
}

}  // namespace vedette::area::recruit
