#include "bots/area/context.hpp"

#include <algorithm>

#include "rules/area/command.hpp"
#include "rules/area/delegation.hpp"
#include "rules/area/edges.hpp"

namespace vedette::area::recruit {

float army_strength(const Battle& battle, Side side) {
    const Position& position = battle.position;
    const Pieces& own = battle.scenario.pieces_of[side];
    int sp = battle.load_of(position.waiting & own).sp;
    for (const Area area : battle.occupied(side)) sp += position.load[area].sp;
    return sp -
           (battle.load_of((position.on_map | position.waiting) & own & position.routed).sp * float{1 - routed_factor});
}

Context::Context(const Scenario& rules, const MapCache& cache, Position& copy, Side to_act, Memory& memory)
    : Battle{rules, copy},
      map_cache(cache),
      weight(cache.weight),
      enemy_cache(EnemyCache::on(*this, cache, to_act)),
      trial(copy),
      side(to_act),
      enemy(enemy_of(to_act)),
      lateness_(rules.turns > 1 ? (copy.turn.number - 1.0F) / (rules.turns - 1.0F) : 1) {
    plan = current_plan(*this, memory);  // NOLINT(*-prefer-member-initializer): it needs the other members
}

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

float Context::ground_worth(Area area, Side holder, const Duty& duty) const {
    float worth = weight.ground;
    if (map_cache.hops_to_prize(area) <= 1) worth += weight.ground_by_prize * prize_at(map_cache.prize_near(area));
    if (holder == side && duty.task == Task::attack) worth += weight.ground_when_attacking;
    if (holder == side && duty.task == Task::withdraw) worth *= weight.ground_in_retreat;
    if (area == duty.place && duty.delegated && !duty.avoids_battle()) worth += weight.ordered_ground;
    if (area == plan.blow && duty.presses) worth += weight.ground_at_the_blow;
    return worth + prize_at(area);
}

Duty Context::duty_of(Piece piece) const {
    if (const Mission given = mission_of(*this, piece); given.task != Task::none) {
        const bool taken = given.task == Task::attack && enemy_cache.friends().has(given.place);
        return {{given.place, taken ? Task::hold : given.task}, given.task == Task::attack && !taken, true};
    }
    if (exhausted(piece)) return {{Area::none, Task::reserve}};
    const Formation formation = formation_of(*this, piece);
    Duty duty{plan.missions[formation], plan.main_effort.has(formation)};
    if (duty.task == Task::attack && position.control[side].has(duty.place)) duty.place = plan.objective;
    duty.presses = duty.presses && duty.task == Task::attack;
    return duty;
}

float Context::loss_aversion(const Duty& duty) const {
    if (duty.task != Task::attack) return weight.loss_aversion_defending;
    return (1 - (weight.haste * lateness())) * (duty.presses ? weight.loss_aversion_pressing : 1);
}

float Context::exposure(Area area) const {
    const int range = enemy_range(area);
    if (range > 3) return 0;
    if (range == 1) return 1;
    const bool screened =
        (ground(area).neighbours - occupied(side)).all([&](Area next) { return enemy_cache.could_come(next) == 0; });
    return (range == 2 ? weight.exposed_near : weight.exposed_far) * (screened ? weight.screened : 1);
}

bool Context::strands_guns(const Pieces& party, Area to) const {
    const auto bare = [&](const Pieces& units, Area area) {
        return enemy_range(area) <= 2 && troops(units).empty() && !only(Kind::artillery, units).empty();
    };
    const Area from = whereabouts(party.first());
    return (!troops(party).empty() && bare(units_in(from) - party, from)) ||
           (to != Area::none && bare((units_in(to) & scenario.pieces_of[side]) | party, to));
}

const Pieces& Context::reserves() {
    if (!reserves_) {
        reserves_ = longs((position.on_map & scenario.pieces_of[side]) - position.routed).where([&](Piece id) {
            return !contact().has(area_of(id)) && !held(id) && !exhausted(id);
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
    if (!position.control[side].has(prize.area) || enemy_range(prize.area) > weight.prize_threatened)
        return Piece::none;
    const Pieces garrison = only(Kind::infantry, pieces_in(prize.area, side));
    const bool relief = !garrison.empty();
    if (relief && (enemy_range(prize.area) > 2 || !garrison.all([&](Piece id) { return is_worn(id); })))
        return Piece::none;
    Best<Piece> best{Piece::none};
    for (const Piece id : troops((position.on_map | position.waiting) & scenario.pieces_of[side]) - position.routed) {
        const Area area = whereabouts(id);
        if (held(id) || (area != prize.area && prize_at(area) > 0 && position.load[area].units == 1)) continue;
        if (mission_of(*this, id).task != Task::none) continue;
        if (relief && (is_worn(id) || prize.march[area] > weight.relief_march)) continue;
        const int march = prize.march[area] + (is_worn(id) ? weight.poor_garrison : 0);
        best.consider(id, (sp(id) / 100.0F) - march);
    }
    return best.choice;
}

const Context::Garrisons& Context::garrisons() {
    if (!garrisons_) {
        garrisons_.emplace();
        for (const MapCache::Prize& prize : map_cache.prizes) garrisons_->push_back({garrison_for(prize), &prize});
    }
    return *garrisons_;
}

Piece Context::sent_to(Area prize) {
    const auto* found = std::ranges::find_if(garrisons(), [&](const auto& each) { return each.second->area == prize; });
    return found == garrisons().end() ? Piece::none : found->first;
}

const MapCache::Prize* Context::prize_to_garrison(const Pieces& party) {
    const auto* found = std::ranges::find_if(garrisons(), [&](const auto& each) { return party.has(each.first); });
    return found == garrisons().end() ? nullptr : found->second;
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
