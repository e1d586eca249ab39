#include "bots/area/ground.hpp"

#include <algorithm>

#include "bots/area/odds.hpp"
#include "bots/area/weights.hpp"
#include "rules/area/bombardment.hpp"
#include "rules/area/command.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/movement.hpp"

namespace vedette::area::recruit {
namespace {

/// The hits that a strength point is expected to score.
float hits_per_sp(const Battle& battle) {
    return battle.scenario.series.halved_dice ? 1.0F / 12 : 1.0F / 6;
}

float range_factor(const Battle& battle, int range) {
    const auto& factors = battle.scenario.series.range_factors;
    return range >= 1 && range <= static_cast<int>(factors.size()) ? static_cast<float>(factors[range - 1]) : 0;
}

/// How strongly the prizes still to be taken draw an attacker: more as time runs out, less if all are well held.
float lure_of_prizes(Outlook& outlook) {
    float lure = 0;
    for (const Atlas::Prize& prize : outlook.atlas.prizes) {
        if (outlook.position.control[outlook.side].has(prize.area)) continue;
        const int garrison = outlook.terrain(prize.area).stronghold ? outlook.enemy_in(prize.area).steps : 0;
        lure = std::max(lure, weight::daunting / (weight::daunting + garrison));
    }
    const float late = weight::last_dash * outlook.lateness() * outlook.lateness();
    return lure * weight::to_prize * (1 + late + (outlook.closing_in() ? weight::pursuit : 0));
}

/// The force's troops that could still assault.
Pieces ready_troops(const Battle& battle) {
    const Position& position = battle.position;
    return (battle.troops(position.force.in_command) - position.turn.spent - position.routed).where([&](Piece id) {
        return !battle.held(id) && !battle.in_square(id);
    });
}

}  // namespace

// NOLINTNEXTLINE(*-member-init): could_come_ is written before it is read
Standing::Standing(Outlook& outlook, const Pieces& party, bool may_assault)
    : outlook_(outlook),
      party_(party & outlook.scenario.combat_units),
      body_(outlook.body_of(party)),
      from_(outlook.whereabouts(party.first())),
      gait_(body_.foot > 0    ? Gait::foot
            : body_.horse > 0 ? Gait::mounted
                              : Gait::wheeled),
      posture_(outlook.posture()),
      lure_(lure_of_prizes(outlook)),
      errand_(outlook.errand_of(party)) {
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
    const Body others =
        outlook_.occupied(outlook_.side).has(area) ? outlook_.body_of(outlook_.units_in(area) - party_) : Body();
    float worth = progress(area) + cohesion(area) + prize(area, others);
    const int range = outlook_.enemy_range(area);
    if (posture_ == Posture::attack) worth -= obstruction(area, others) * (range == 1 ? 1 : weight::blocking_the_road);
    if (range > 3) return worth;
    worth -= danger(area, others);

    if (body_.guns > 0) worth += field_of_fire(area, others);
    if (range == 1 && assaulters_.meets(party_)) {
        worth += (posture_ == Posture::attack ? weight::next_assault : weight::next_counterattack) * prospect(area);
    }
    if (outlook_.terrain(area).morale > 0 || outlook_.ground(area).rise) worth += weight::cover * body_.foot;
    if (posture_ == Posture::hold && area == from_ && range <= 2) worth += weight::hold_the_line * body_.foot;
    return worth;
}

float Standing::progress(Area area) {
    const auto march = [&](Goal goal) { return static_cast<float>(outlook_.march(goal, gait_, area)); };
    float cost = 0;
    if (!outlook_.scenario.victory.forbidden[outlook_.side].empty()) {
        cost += weight::out_of_forbidden * outlook_.lateness() * march(Goal::permitted);
    }
    if (errand_ != nullptr) return -cost - (weight::errand * errand_->worth * errand_->march[area]);
    const bool near_enough = outlook_.enemy_range(area) <= weight::stand_off &&
                             outlook_.march(Goal::enemy, gait_, area) <= weight::stand_off_march;
    float pull = 0;
    if (posture_ == Posture::withdraw) {
        pull = weight::to_safety * march(Goal::safety);
    } else if (posture_ == Posture::hold) {
        pull = (weight::to_post * std::max(0, outlook_.atlas.hops_to_prize(area) - weight::leash)) +
               (near_enough ? 0 : weight::closing_up * weight::to_enemy * march(Goal::enemy)) +
               (weight::retaking * lure_ * march(Goal::prize));
    } else {
        pull = (lure_ * march(Goal::prize)) +
               (near_enough && gait_ != Gait::foot
                    ? 0
                    : (outlook_.closing_in() ? weight::sideshow : 1) * weight::to_enemy * march(Goal::enemy));
    }
    return -cost - (pull * (body_.foot + (weight::small_arms * (body_.horse + body_.guns))));
}

float Standing::cohesion(Area area) const {
    if (leader_at_ == Area::none || errand_ != nullptr) return 0;
    const float straying = posture_ == Posture::withdraw ? weight::straying / 2 : weight::straying;
    return -straying * body_.sp() * std::max(0, outlook_.atlas.hops(leader_at_, area) - tether_);
}

float Standing::prize(Area area, const Body& others) {
    const float worth = outlook_.prize_at(area);
    if (worth == 0) {
        const bool besieges = posture_ == Posture::attack && body_.foot > 0 && others.longs == 0;
        return besieges ? weight::at_the_gate * outlook_.prize_beside(area) * body_.foot /
                              (body_.foot + weight::half_garrison)
                        : 0;
    }
    const float taken = outlook_.position.control[outlook_.side].has(area) ? 0 : worth;
    if (outlook_.enemy_range(area) > weight::prize_threatened) return taken;
    const auto secured = [](const Body& body) {
        const float strength = body.foot + (weight::mounted_garrison * body.horse);
        return strength / (strength + weight::half_garrison);
    };
    // While there is time, it is left to the unit that is best placed.
    const bool called = errand_ != nullptr || area == from_ || taken > 0 || outlook_.enemy_range(area) <= 2;
    return called ? taken + (weight::garrison * worth * (secured(others + body_) - secured(others))) : 0;
}

/// What it costs that the party keeps stronger infantry out of the area.
float Standing::obstruction(Area area, const Body& others) {
    const Stacking& limits = outlook_.limits(area);
    const auto has_room = [&](const Body& body, int sp) {
        return body.longs < limits.most_long && body.sp() + sp <= limits.most_sp;
    };
    const auto punch = [&](Piece id) { return outlook_.sp(id) * (outlook_.is(id, Trait::guard) ? weight::guards : 1); };
    float own = 0;
    for (const Piece id : outlook_.only(Kind::infantry, party_)) own += punch(id);
    float kept_out = 0;
    for (const Piece id : outlook_.reserves() - party_) {
        const Area behind = outlook_.area_of(id);
        const int sp = outlook_.sp(id);
        if (outlook_.atlas.hops(behind, area) > weight::close_behind || behind == area || !has_room(others, sp))
            continue;
        if (outlook_.march(Goal::enemy, Gait::foot, behind) < outlook_.march(Goal::enemy, Gait::foot, area)) continue;
        const bool makes_dense = outlook_.enemy_range(area) == 1 && sp + others.sp() < limits.dense_at &&
                                 sp + others.sp() + body_.sp() >= limits.dense_at;
        const float share = !has_room(others + body_, sp) ? 1 : makes_dense ? weight::makes_dense : 0;
        kept_out = std::max(kept_out, share * (punch(id) - own));
    }
    return weight::in_the_way * kept_out * (1 + (weight::blocking_the_gate * outlook_.prize_beside(area)));
}

/// The enemy strength that could attack out of this area next.
float Standing::could_come(Area area) {
    float& strength = could_come_[static_cast<std::size_t>(area)];
    if (weighed_.has(area)) return strength;
    weighed_.add(area);
    const Areas& enemies = outlook_.occupied(outlook_.enemy);
    if (enemies.has(area)) return strength = outlook_.enemy_in(area).troops();
    strength = 0;
    const bool vacated = area == from_ && (outlook_.units_in(area) - party_).empty();
    if (outlook_.enemy_range(area) > 2 || (outlook_.occupied(outlook_.side).has(area) && !vacated)) return strength;
    for (const Area source : enemies) {
        const int hops = outlook_.atlas.hops(area, source);
        if (hops <= 2) strength = std::max(strength, weight::could_come[hops - 1] * outlook_.enemy_in(source).troops());
    }
    return strength;
}

/// What the party adds to the loss that is expected there.
float Standing::danger(Area area, const Body& others) {
    const Terrain& terrain = outlook_.terrain(area);
    float strongest = 0;
    float all = 0;
    for (const Area next : in_contact_with(outlook_, area)) {
        const float strength = could_come(next);
        strongest = std::max(strongest, strength);
        all += strength;
    }
    const float wooded =
        terrain.woods ? static_cast<float>(outlook_.scenario.armies[outlook_.enemy].infantry_in_woods) : 1;
    const float attack = (strongest + (weight::further_attack * (all - strongest))) *
                         std::min(wooded, static_cast<float>(terrain.assault));
    float fire = 0;
    for (const Area source : outlook_.occupied(outlook_.enemy)) {
        const int range = outlook_.map().distance(area, source);
        if (range <= 2) fire += outlook_.enemy_in(source).guns * range_factor(outlook_, range);
    }
    fire *= weight::enemy_fire * static_cast<float>(terrain.bombardment);

    const float own_woods =
        terrain.woods ? static_cast<float>(outlook_.scenario.armies[outlook_.side].infantry_in_woods) : 1;
    const auto loss = [&](const Body& body) {
        if (body.steps == 0) return 0.0F;
        const float rate = hits_per_sp(outlook_) * (body.sp() >= outlook_.limits(area).dense_at ? 2 : 1);
        const float per_hit = body.per_hit() * (body.troops() > 0 ? 1 : weight::guns_alone);
        const float taken =
            std::clamp((attack * rate) - (terrain.absorbs / 2.0F), 0.0F, static_cast<float>(body.steps)) * per_hit;
        const float given = body.sp() * own_woods * hits_per_sp(outlook_);
        return std::max(0.0F, taken - given) + (weight::attrition * taken) + (fire * rate * body.per_hit());
    };
    const float caution =
        posture_ == Posture::attack ? weight::caution_attacking * outlook_.prudence() : weight::caution_defending;
    return caution * (loss(others + body_) - loss(others));
}

float Standing::field_of_fire(Area area, const Body& others) {
    const int reach = gun_range(outlook_, outlook_.only(Kind::artillery, party_).first(), area);
    float best = 0;
    for (const Area target : outlook_.occupied(outlook_.enemy)) {
        const int range = outlook_.map().distance(area, target);
        if (range > reach) continue;
        const bool easy = outlook_.dense(target) || (outlook_.ground(area).rise && !outlook_.ground(target).rise);
        const float shot = range_factor(outlook_, range) * static_cast<float>(outlook_.terrain(target).bombardment) *
                           (easy ? 2 : 1) * outlook_.enemy_in(target).per_hit();
        if (shot > best && in_sight(outlook_, area, target)) best = shot;
    }
    const float massed = others.guns > 0 && best > 0 ? weight::massed_guns : 0;
    return body_.guns * ((weight::next_shot * best * hits_per_sp(outlook_)) + massed);
}

float Standing::prospect(Area area) {
    if (outlook_.is_ford(area)) return 0;
    const Supposing there(outlook_, party_, area);
    float best = 0;
    for (const Area target : in_contact_with(outlook_, area) & outlook_.occupied(outlook_.enemy)) {
        const Areas around = in_contact_with(outlook_, target);
        const Pieces helpers = (assaulters_ - party_).where([&](Piece id) { return around.has(outlook_.area_of(id)); });
        Combat combat{.kind = Fight::assault, .target = target, .lead = area};
        combat.parties[Role::defender].units = outlook_.units_in(target);
        combat.parties[Role::attacker].units = helpers | (assaulters_ & party_);
        float worth = assault_worth(outlook_, combat);
        if (worth > best && !helpers.empty()) {
            combat.parties[Role::attacker].units = helpers;
            combat.lead = outlook_.area_of(helpers.first());
            worth -= std::max(0.0F, assault_worth(outlook_, combat));
        }
        const bool sideshow = outlook_.closing_in() && outlook_.atlas.hops_to_prize(target) > weight::main_front;
        best = std::max(best, sideshow ? weight::sideshow * worth : worth);
    }
    return best;
}

}  // namespace vedette::area::recruit
