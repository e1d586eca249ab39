#include "bots/area/outlook.hpp"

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
    return sp - (battle.load_of((position.on_map | position.waiting) & own & position.routed).sp / 2.0F);
}

Outlook::Outlook(const Scenario& rules, const Atlas& maps, Position& copy, Side to_act)
    : Battle{rules, copy},
      atlas(maps),
      weight(maps.weight),
      reports(Reports::on(*this, maps, to_act)),
      trial(copy),
      side(to_act),
      enemy(enemy_of(to_act)),
      lateness_(rules.turns > 1 ? (copy.turn.number - 1.0F) / (rules.turns - 1.0F) : 1) {}

float Outlook::leader_worth(Piece leader) const {
    return is(leader, Trait::sudden_death) ? weight.sudden_death : weight.leader;
}

float Outlook::prize_beside(Area area) const {
    if (atlas.hops_to_prize(area) > 1) return 0;
    const auto found = std::ranges::find_if(atlas.prizes, [&](const Atlas::Prize& prize) {
        return atlas.hops(prize.area, area) == 1 && !position.control[side].has(prize.area);
    });
    return found == atlas.prizes.end() ? 0 : found->worth;
}

float Outlook::ground_worth(Area area, Side holder) {
    float worth = weight.ground;
    if (atlas.hops_to_prize(area) <= 1) worth += weight.ground_by_prize;
    if (holder == side && posture() == Posture::attack) worth += weight.ground_when_attacking;
    if (holder == side && posture() == Posture::withdraw) worth *= weight.ground_in_retreat;
    return worth + prize_at(area);
}

float Outlook::prudence() {
    if (posture() != Posture::attack) return weight.thrift_defending;
    return (1 - (weight.haste * lateness())) * (closing_in() ? weight.thrift_closing_in : 1);
}

bool Outlook::judge_closing_in() {
    const auto wanted = std::ranges::find_if(
        atlas.prizes, [&](const Atlas::Prize& prize) { return !position.control[side].has(prize.area); });
    if (odds() < weight.attack_when_ahead || wanted == atlas.prizes.end()) return false;
    if (weight.minds_the_river) {
        const Areas field = (occupied(enemy) & ground(wanted->area).bank) - Areas{wanted->area};
        if (field.where([&](Area area) { return enemy_in(area).longs > 0; }).size() <= weight.stragglers) return true;
    }
    return is_winning(*this, side);
}

float Outlook::odds() {
    if (!odds_) odds_ = army_strength(*this, side) / std::max(1.0F, army_strength(*this, enemy));
    return *odds_;
}

Posture Outlook::judge_posture() {
    const float odds = this->odds();
    if (odds >= weight.attack_when_ahead) return Posture::attack;
    const bool river_behind = !atlas.haven[side].empty() && !(occupied(enemy) - atlas.home[side]).empty() &&
                              atlas.home[side] != atlas.home[enemy];
    const bool enemy_is_over =
        weight.minds_the_river && 2 * (occupied(enemy) & atlas.home[side]).size() > occupied(enemy).size();
    if (river_behind && !enemy_is_over && odds < weight.beaten_odds &&
        share_of_infantry_lost(*this, side) >= weight.beaten_losses) {
        return Posture::withdraw;
    }
    if (odds < weight.attack_when_behind - (weight.desperation * lateness())) return Posture::hold;
    return is_winning(*this, side) ? Posture::hold : Posture::attack;
}

const Pieces& Outlook::reserves() {
    if (!reserves_) {
        reserves_ = longs((position.on_map & scenario.pieces_of[side]) - position.routed).where([&](Piece id) {
            return !contact().has(area_of(id)) && !held(id);
        });
    }
    return *reserves_;
}

const Body& Outlook::friends_in(Area area) {
    if (counted_[area] == 0) {
        friends_.push_back(body_of(units_in(area)));
        counted_[area] = friends_.size();
    }
    return friends_[counted_[area] - 1];
}

Piece Outlook::keeper_of(const Atlas::Prize& prize) {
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

const Atlas::Prize* Outlook::errand_of(const Pieces& party) {
    if (!keepers_) {
        keepers_.emplace();
        for (const Atlas::Prize& prize : atlas.prizes) keepers_->push_back({keeper_of(prize), &prize});
    }
    const auto* found = std::ranges::find_if(*keepers_, [&](const auto& keeper) { return party.has(keeper.first); });
    return found == keepers_->end() ? nullptr : found->second;
}

Areas ways_out(const Battle& battle, Area area, Side side) {
    const Areas& enemies = battle.occupied(enemy_of(side));
    return (in_contact_with(battle, area) - enemies).where([&](Area next) {
        return battle.occupied(side).has(next) || !battle.ground(next).overland.meets(enemies);
    });
}

Supposing::Supposing(Outlook& outlook, const Pieces& pieces, Area area)
    : outlook_(outlook), pieces_(pieces), from_(outlook.area_of(pieces.first())), to_(area) {
    if (from_ != Area::none) {
        outlook.trial.put_all(outlook.scenario, pieces, from_, area);
        return;
    }
    for (const Piece id : pieces) outlook.trial.put(outlook.scenario, id, area);
}

Supposing::~Supposing() {
    if (from_ != Area::none) {
        outlook_.trial.put_all(outlook_.scenario, pieces_, to_, from_);
        return;
    }
    for (const Piece id : pieces_) outlook_.trial.take_off(outlook_.scenario, id, Status::waiting);
}

}  // namespace vedette::area::recruit
