#include "bots/area/ground.hpp"

#include <algorithm>

#include "bots/area/odds.hpp"
#include "rules/area/bombardment.hpp"
#include "rules/area/command.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/movement.hpp"

namespace vedette::area::recruit {
namespace {

/// How strongly the prizes still to be taken draw an attacker: more as time runs out, less if all are well held.
float lure_of_prizes(Outlook& outlook) {
    float lure = 0;
    for (const Atlas::Prize& prize : outlook.atlas.prizes) {
        if (outlook.position.control[outlook.side].has(prize.area)) continue;
        const int garrison = outlook.terrain(prize.area).stronghold ? outlook.enemy_in(prize.area).steps : 0;
        lure = std::max(lure, outlook.weight.daunting / (outlook.weight.daunting + garrison));
    }
    const float late = outlook.weight.last_dash * outlook.lateness() * outlook.lateness();
    return lure * outlook.weight.to_prize * (1 + late + (outlook.closing_in() ? outlook.weight.pursuit : 0));
}

/// The force's troops that could still assault.
Pieces ready_troops(const Battle& battle) {
    const Position& position = battle.position;
    return (battle.troops(position.force.in_command) - position.turn.spent - position.routed).where([&](Piece id) {
        return !battle.held(id) && !battle.in_square(id);
    });
}

}  // namespace

Standing::Standing(Outlook& outlook, const Pieces& party, bool may_assault)
    : outlook_(outlook),
      weight_(outlook.weight),
      party_(party & outlook.scenario.combat_units),
      body_(outlook.body_of(party)),
      from_(outlook.whereabouts(party.first())),
      gait_(body_.foot > 0    ? Gait::foot
            : body_.horse > 0 ? Gait::mounted
                              : Gait::wheeled),
      posture_(outlook.posture()),
      lure_(lure_of_prizes(outlook)),
      errand_(outlook.errand_of(party)),
      covered_(outlook.occupied(outlook.side)) {
    if ((outlook.units_in(from_) - party_).empty()) covered_.remove(from_);
    if (posture_ == Posture::attack) find_rivals();
    // Troops who are cut off from the bridges must go where the ford is, whoever is near it.
    const bool stranded = posture_ == Posture::withdraw && !outlook.atlas.home[outlook.side].has(from_) &&
                          outlook.occupied(outlook.enemy).has(outlook.map().ford.town);
    keeps_away_ = posture_ != Posture::attack && !stranded && errand_ == nullptr && weight_.keeping_away > 0;
    if (may_assault) assaulters_ = ready_troops(outlook);
    const Piece leader = outlook.position.leader_of[formation_of(outlook, party_.first())];
    if (outlook.scenario.series.all_in_command || !outlook.position.on_map.has(leader)) return;
    leader_at_ = outlook.area_of(leader);
    // A leader who has yet to move will follow.
    tether_ = ratings_of(outlook, leader).radius + (bar_to_moving(outlook, leader) ? 0 : 1);
}

float Standing::gain(Area area) {
    if (!here_) here_ = at(from_);
    return at(area) - *here_;
}

float Standing::at(Area area) {
    Body others;
    if (covered_.has(area))
        others = area == from_ ? outlook_.body_of(outlook_.units_in(area) - party_) : outlook_.friends_in(area);
    float worth = progress(area) + cohesion(area) + prize(area, others);
    const int range = outlook_.enemy_range(area);
    if (posture_ == Posture::attack) worth -= obstruction(area, others) * (range == 1 ? 1 : weight_.blocking_the_road);
    if (keeps_away_ && outlook_.prize_at(area) == 0)
        worth += weight_.keeping_away * body_.long_step * distance_kept(area);
    if (range > 3) return worth;
    if (range == 1 && weight_.cutting_off > 0) worth += encirclement(area);
    worth -= danger(area, others);

    if (body_.guns > 0) worth += field_of_fire(area, others);
    if (range == 1 && assaulters_.meets(party_)) {
        worth += (posture_ == Posture::attack ? weight_.next_assault : weight_.next_counterattack) * prospect(area);
    }
    if (outlook_.terrain(area).morale > 0 || outlook_.ground(area).rise) worth += weight_.cover * body_.foot;
    if (posture_ == Posture::hold && area == from_ && range <= 2) worth += weight_.hold_the_line * body_.foot;
    return worth;
}

/// Areas from the enemy, as far as they matter. Across a river from him, out of gunshot is far enough.
int Standing::distance_kept(Area area) const {
    constexpr int far_enough = 4;
    const int range = outlook_.enemy_range(area);
    const bool over_the_river = !outlook_.ground(area).bank.meets(outlook_.occupied(outlook_.enemy));
    return over_the_river && range > 1 ? far_enough : std::min(range, far_enough);
}

float Standing::progress(Area area) {
    const auto march = [&](Goal goal) { return static_cast<float>(outlook_.march(goal, gait_, area)); };
    float cost = 0;
    if (!outlook_.scenario.victory.forbidden[outlook_.side].empty()) {
        cost += weight_.out_of_forbidden * outlook_.lateness() * march(Goal::permitted);
    }
    if (errand_ != nullptr) return -cost - (weight_.errand * errand_->worth * errand_->march[area]);
    const bool near_enough = outlook_.enemy_range(area) <= weight_.stand_off &&
                             outlook_.march(Goal::enemy, gait_, area) <= weight_.stand_off_march;
    float pull = 0;
    if (posture_ == Posture::withdraw) {
        pull = weight_.to_safety * march(Goal::safety);
    } else if (posture_ == Posture::hold) {
        pull = (weight_.to_post * std::max(0, outlook_.atlas.hops_to_prize(area) - weight_.leash)) +
               (near_enough ? 0 : weight_.closing_up * weight_.to_enemy * march(Goal::enemy)) +
               (weight_.retaking * lure_ * march(Goal::prize));
    } else {
        pull = (lure_ * march(Goal::prize)) +
               (near_enough && gait_ != Gait::foot
                    ? 0
                    : (outlook_.closing_in() ? weight_.sideshow : 1) * weight_.to_enemy * march(Goal::enemy));
    }
    return -cost - (pull * (body_.foot + (weight_.small_arms * (body_.horse + body_.guns))));
}

float Standing::cohesion(Area area) const {
    if (leader_at_ == Area::none || errand_ != nullptr) return 0;
    const float straying = posture_ == Posture::withdraw ? weight_.straying / 2 : weight_.straying;
    return -straying * body_.sp() * std::max(0, outlook_.atlas.hops(leader_at_, area) - tether_);
}

float Standing::prize(Area area, const Body& others) {
    const float worth = outlook_.prize_at(area);
    if (worth == 0) {
        const bool besieges = posture_ == Posture::attack && body_.foot > 0 && others.longs == 0;
        return besieges ? weight_.at_the_gate * outlook_.prize_beside(area) * body_.foot /
                              (body_.foot + weight_.half_garrison)
                        : 0;
    }
    const float taken = outlook_.position.control[outlook_.side].has(area) ? 0 : worth;
    if (outlook_.enemy_range(area) > weight_.prize_threatened) return taken;
    const auto secured = [&](const Body& body) {
        const float strength = body.foot + (weight_.mounted_garrison * body.horse);
        return strength / (strength + weight_.half_garrison);
    };
    // While there is time, it is left to the unit that is best placed.
    const bool called = errand_ != nullptr || area == from_ || taken > 0 || outlook_.enemy_range(area) <= 2;
    return called ? taken + (weight_.garrison * worth * (secured(others + body_) - secured(others))) : 0;
}

void Standing::find_rivals() {
    const auto punch = [&](Piece id) { return outlook_.sp(id) * (outlook_.is(id, Trait::guard) ? weight_.guards : 1); };
    float own = 0;
    for (const Piece id : outlook_.only(Kind::infantry, party_)) own += punch(id);
    for (const Piece id : outlook_.reserves() - party_) {
        if (punch(id) <= own) continue;
        const Area area = outlook_.area_of(id);
        rivals_.push_back({area, outlook_.sp(id), outlook_.march(Goal::enemy, Gait::foot, area), punch(id) - own});
    }
}

/// What it costs that the party keeps stronger infantry out of the area.
float Standing::obstruction(Area area, const Body& others) {
    if (rivals_.empty()) return 0;
    const Stacking& limits = outlook_.limits(area);
    const auto has_room = [&](const Body& body, int sp) {
        return body.longs < limits.most_long && body.sp() + sp <= limits.most_sp;
    };
    const int march = outlook_.march(Goal::enemy, Gait::foot, area);
    float kept_out = 0;
    for (const Rival& rival : rivals_) {
        const int sp = rival.sp;
        if (outlook_.atlas.hops(rival.area, area) > weight_.close_behind || rival.march < march) continue;
        if (rival.area == area || !has_room(others, sp)) continue;
        const bool makes_dense = outlook_.enemy_range(area) == 1 && sp + others.sp() < limits.dense_at &&
                                 sp + others.sp() + body_.sp() >= limits.dense_at;
        const float share = !has_room(others + body_, sp) ? 1 : makes_dense ? weight_.makes_dense : 0;
        kept_out = std::max(kept_out, share * rival.stronger_by);
    }
    return weight_.in_the_way * kept_out * (1 + (weight_.blocking_the_gate * outlook_.prize_beside(area)));
}

/// What the party adds to the loss that is expected there.
float Standing::danger(Area area, const Body& others) {
    const Terrain& terrain = outlook_.terrain(area);
    float strongest = 0;
    float all = 0;
    for (const Area next : in_contact_with(outlook_, area) - covered_) {
        const float strength = outlook_.reports.could_come(next);
        strongest = std::max(strongest, strength);
        all += strength;
    }
    const float wooded =
        terrain.woods ? static_cast<float>(outlook_.scenario.armies[outlook_.enemy].infantry_in_woods) : 1;
    const float attack = (strongest + (weight_.further_attack * (all - strongest))) *
                         std::min(wooded, static_cast<float>(terrain.assault));
    const float fire = outlook_.reports.fire_on(area) * (weight_.enemy_fire * static_cast<float>(terrain.bombardment));

    const float own_woods =
        terrain.woods ? static_cast<float>(outlook_.scenario.armies[outlook_.side].infantry_in_woods) : 1;
    const auto loss = [&](const Body& body) {
        if (body.steps == 0) return 0.0F;
        const float rate = hits_per_sp(outlook_) * (body.sp() >= outlook_.limits(area).dense_at ? 2 : 1);
        const float per_hit = body.per_hit() * (body.troops() > 0 ? 1 : weight_.guns_alone);
        const float taken =
            std::clamp((attack * rate) - (terrain.absorbs / 2.0F), 0.0F, static_cast<float>(body.steps)) * per_hit;
        const float given = body.sp() * own_woods * hits_per_sp(outlook_);
        return std::max(0.0F, taken - given) + (weight_.attrition * taken) + (fire * rate * body.per_hit());
    };
    const float caution =
        posture_ == Posture::attack ? weight_.caution_attacking * outlook_.prudence() : weight_.caution_defending;
    return caution * (loss(others + body_) - loss(others));
}

/// The ways out that it would take from the enemy, and that it would have itself.
float Standing::encirclement(Area area) const {
    const Areas& enemies = outlook_.occupied(outlook_.enemy);
    const Areas around = in_contact_with(outlook_, area);
    const bool trapped = ((around - outlook_.contact() - enemies) | (around & covered_)).empty();
    float worth = trapped ? -weight_.cut_off * body_.per_hit() : 0;
    const Areas friends = covered_ - Areas{area};
    const Areas watched = (around - enemies) | Areas{area};
    for (const Area target : around& enemies) {
        if (outlook_.enemy_in(target).longs == 0) continue;
        const Areas open = (in_contact_with(outlook_, target) - friends).where([&](Area next) {
            return enemies.has(next) || !outlook_.ground(next).overland.meets(friends);
        });
        if (!open.empty() && (open - watched).empty())
            worth += weight_.cutting_off * outlook_.enemy_in(target).long_step;
    }
    return worth;
}

float Standing::field_of_fire(Area area, const Body& others) {
    const int reach = gun_range(outlook_, outlook_.only(Kind::artillery, party_).first(), area);
    float best = 0;
    for (const Area target : outlook_.occupied(outlook_.enemy)) {
        const int range = outlook_.map().distance(area, target);
        if (range > reach) continue;
        const bool easy = outlook_.dense(target) || (outlook_.ground(area).rise && !outlook_.ground(target).rise);
        const float shot = range_factor(outlook_, range) *
                           static_cast<float>(fire_factor(outlook_, outlook_.side, area, target)) * (easy ? 2 : 1) *
                           outlook_.enemy_in(target).per_hit();
        if (shot > best && in_sight(outlook_, area, target)) best = shot;
    }
    const float massed = others.guns > 0 && best > 0 ? weight_.massed_guns : 0;
    return body_.guns * ((weight_.next_shot * best * hits_per_sp(outlook_)) + massed);
}

float Standing::prospect(Area area) {
    if (outlook_.is_ford(area)) return 0;
    const Supposing there(outlook_, party_, area);
    const Pieces others = assaulters_ - party_;
    float best = 0;
    for (const Area target : in_contact_with(outlook_, area) & outlook_.occupied(outlook_.enemy)) {
        const Areas around = in_contact_with(outlook_, target);
        const Pieces helpers = others.where([&](Piece id) { return around.has(outlook_.area_of(id)); });
        Combat combat{.kind = Fight::assault, .target = target, .lead = area};
        combat.parties[Role::defender].units = outlook_.units_in(target);
        combat.parties[Role::attacker].units = helpers | (assaulters_ & party_);
        float worth = assault_worth(outlook_, combat);
        if (worth > best && !helpers.empty()) {
            combat.parties[Role::attacker].units = helpers;
            combat.lead = outlook_.area_of(helpers.first());
            worth -= std::max(0.0F, assault_worth(outlook_, combat));
        }
        const bool sideshow = outlook_.closing_in() && outlook_.atlas.hops_to_prize(target) > weight_.main_front;
        best = std::max(best, sideshow ? weight_.sideshow * worth : worth);
    }
    return best;
}

}  // namespace vedette::area::recruit
