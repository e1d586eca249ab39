#include "bots/area/context.hpp"

#include <algorithm>

#include "rules/area/edges.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area::recruit {
namespace {

float share_of_infantry_lost(const Battle& battle, Side side) {
    float lost = 0;
    float all = 0;
    for (const Piece id : battle.only(Kind::infantry, battle.scenario.pieces_of[side]) - battle.scenario.markers) {
        lost += battle.position.counters[id].step;
        all += battle.piece(id).track.size();
    }
    return lost / std::max(1.0F, all);
}

bool is_winning(const Battle& battle, Side side) {
    const Victory& victory = battle.scenario.victory;
    return victory.levels[level_of(victory, score_of(battle).total())].winner == side;
}

}  // namespace

float army_strength(const Battle& battle, Side side) {
    const Position& position = battle.position;
    const Pieces& own = battle.scenario.pieces_of[side];
    int sp = battle.load_of(position.waiting & own).sp;
    for (const Area area : battle.occupied(side)) sp += position.load[area].sp;
    return sp -
           (battle.load_of((position.on_map | position.waiting) & own & position.routed).sp * float{1 - routed_factor});
}

Context::Context(const Scenario& rules, const MapCache& cache, Position& copy, Side to_act)
    : Battle{rules, copy},
      map_cache(cache),
      weight(cache.weight),
      enemy_cache(EnemyCache::on(*this, cache, to_act)),
      trial(copy),
      side(to_act),
      enemy(enemy_of(to_act)),
      lateness_(rules.turns > 1 ? (copy.turn.number - 1.0F) / (rules.turns - 1.0F) : 1) {}

float Context::leader_worth(Piece leader) const {
    return is(leader, Trait::sudden_death) ? weight.sudden_death : weight.leader;
}

float Context::prize_beside(Area area) const {
    if (map_cache.hops_to_prize(area) > 1) return 0;
    const auto found = std::ranges::find_if(map_cache.prizes, [&](const MapCache::Prize& prize) {
        return map_cache.hops(prize.area, area) == 1 && !position.control[side].has(prize.area);
    });
    return found == map_cache.prizes.end() ? 0 : found->worth;
}

float Context::ground_worth(Area area, Side holder) {
    float worth = weight.ground;
    if (map_cache.hops_to_prize(area) <= 1) worth += weight.ground_by_prize;
    if (holder == side && posture() == Posture::attack) worth += weight.ground_when_attacking;
    if (holder == side && posture() == Posture::withdraw) worth *= weight.ground_in_retreat;
    return worth + prize_at(area);
}

float Context::loss_aversion() {
    if (posture() != Posture::attack) return weight.loss_aversion_defending;
    return (1 - (weight.haste * lateness())) * (closing_in() ? weight.loss_aversion_closing_in : 1);
}

bool Context::judge_closing_in() {
    const auto wanted = std::ranges::find_if(
        map_cache.prizes, [&](const MapCache::Prize& prize) { return !position.control[side].has(prize.area); });
    if (odds() < weight.attack_when_ahead || wanted == map_cache.prizes.end()) return false;
    if (weight.uses_the_river) {
        const Areas in_the_field = (occupied(enemy) & ground(wanted->area).bank) - Areas{wanted->area};
        if (in_the_field.where([&](Area area) { return enemy_in(area).longs > 0; }).size() <= weight.stragglers)
            return true;
    }
    return is_winning(*this, side);
}

float Context::odds() {
    if (!odds_) odds_ = army_strength(*this, side) / std::max(1.0F, army_strength(*this, enemy));
    return *odds_;
}

Posture Context::judge_posture() {
    const float odds = this->odds();
    if (odds >= weight.attack_when_ahead) return Posture::attack;
    const bool river_behind = !map_cache.safe_bank[side].empty() && !(occupied(enemy) - map_cache.home[side]).empty() &&
                              map_cache.home[side] != map_cache.home[enemy];
    const bool enemy_is_over =
        weight.uses_the_river && 2 * (occupied(enemy) & map_cache.home[side]).size() > occupied(enemy).size();
    if (river_behind && !enemy_is_over && odds < weight.beaten_odds &&
        share_of_infantry_lost(*this, side) >= weight.beaten_losses) {
        return Posture::withdraw;
    }
    if (odds < weight.attack_when_behind - (weight.desperation * lateness())) return Posture::hold;
    return is_winning(*this, side) ? Posture::hold : Posture::attack;
}

const Pieces& Context::reserves() {
    if (!reserves_) {
        reserves_ = longs((position.on_map & scenario.pieces_of[side]) - position.routed).where([&](Piece id) {
            return !contact().has(area_of(id)) && !held(id);
        });
    }
    return *reserves_;
}

const Group& Context::friends_in(Area area) {
    if (counted_[area] == 0) {
        friends_.push_back(group_of(units_in(area)));
        counted_[area] = friends_.size();
    }
    return friends_[counted_[area] - 1];
}

Piece Context::garrison_for(const MapCache::Prize& prize) {
    const bool garrisoned = occupied(side).has(prize.area) && !only(Kind::infantry, pieces_in(prize.area)).empty();
    if (garrisoned || !position.control[side].has(prize.area) || enemy_range(prize.area) > weight.prize_threatened) {
        return Piece::none;
    }
    Best<Piece> best{Piece::none};
    for (const Piece id : troops((position.on_map | position.waiting) & scenario.pieces_of[side]) - position.routed) {
        const Area area = whereabouts(id);
        if (held(id) || (area != prize.area && prize_at(area) > 0 && position.load[area].units == 1)) continue;
        const int march = prize.march[area] + (is_long(id) ? 0 : weight.poor_garrison);
        best.consider(id, (sp(id) / 100.0F) - march);
    }
    return best.choice;
}

const MapCache::Prize* Context::prize_to_garrison(const Pieces& party) {
    if (!garrisons_) {
        garrisons_.emplace();
        for (const MapCache::Prize& prize : map_cache.prizes) garrisons_->push_back({garrison_for(prize), &prize});
    }
    const auto* found =
        std::ranges::find_if(*garrisons_, [&](const auto& garrison) { return party.has(garrison.first); });
    return found == garrisons_->end() ? nullptr : found->second;
}

Areas ways_out(const Battle& battle, Area area, Side side) {
    const Areas& enemies = battle.occupied(enemy_of(side));
    return (in_contact_with(battle, area) - enemies).where([&](Area next) {
        return battle.occupied(side).has(next) || !battle.ground(next).overland.meets(enemies);
    });
}

TrialMove::TrialMove(Context& context, const Pieces& pieces, Area area)
    : context_(context), pieces_(pieces), from_(context.area_of(pieces.first())), to_(area) {
    if (from_ != Area::none) {
        context.trial.put_all(context.scenario, pieces, from_, area);
        return;
    }
    for (const Piece id : pieces) context.trial.put(context.scenario, id, area);
}

TrialMove::~TrialMove() {
    if (from_ != Area::none) {
        context_.trial.put_all(context_.scenario, pieces_, to_, from_);
        return;
    }
    for (const Piece id : pieces_) context_.trial.take_off(context_.scenario, id, Status::waiting);
}

}  // namespace vedette::area::recruit
