#include "bots/area/outlook.hpp"

#include <algorithm>
#include <cmath>

#include "bots/area/weights.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/victory.hpp"

namespace vedette::area::recruit {
namespace {

constexpr int farthest_range = weight::prize_threatened + 1;

float army_strength(const Battle& battle, Side side) {
    const Position& position = battle.position;
    const Pieces units = (position.on_map | position.waiting) & battle.scenario.pieces_of[side];
    return battle.load_of(units).sp - (battle.load_of(units & position.routed).sp / 2.0F);
}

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

Body Body::operator+(const Body& other) const {
    return {foot + other.foot,   horse + other.horse, guns + other.guns,
            steps + other.steps, worth + other.worth, std::max(long_step, other.long_step),
            longs + other.longs};
}

Outlook::Outlook(const Scenario& rules, const Atlas& maps, Position& copy, Side to_act)
    : Battle{rules, copy}, atlas(maps), trial(copy), side(to_act), enemy(enemy_of(to_act)) {}

float Outlook::step_worth(Piece unit) const {
    const PieceSetUp& counter = piece(unit);
    const Victory::Losses& points = scenario.victory.losses[counter.side];
    const auto scored = [&](double more) { return static_cast<float>(std::abs(points.any_step + more)); };
    if (counter.kind == Kind::infantry) {
        return weight::infantry_step + scored(counter.is(Trait::uncounted) ? 0 : points.infantry_step);
    }
    const std::size_t next = position.counters[unit].step + 1U;
    const int lost = sp(unit) - (next < counter.track.size() ? counter.track[next].sp : 0);
    if (counter.kind == Kind::cavalry) return (weight::cavalry_sp * (1 + lost)) + scored(0);
    return (weight::gun_sp * lost) + scored(counter.is(Trait::heavy) ? points.heavy_battery : 0);
}

float Outlook::leader_worth(Piece leader) const {
    return is(leader, Trait::sudden_death) ? weight::sudden_death : weight::leader;
}

Body Outlook::body_of(const Pieces& units) const {
    Body body;
    for (const Piece id : units& scenario.combat_units) {
        const Kind kind = piece(id).kind;
        float& arm = kind == Kind::infantry ? body.foot : kind == Kind::cavalry ? body.horse : body.guns;
        arm += routed(id) ? sp(id) / 2.0F : sp(id);
        const int steps = static_cast<int>(piece(id).track.size()) - position.counters[unit_of(id)].step;
        const float worth = step_worth(id);
        body.steps += steps;
        body.worth += steps * worth;
        if (!is_long(id)) continue;
        body.long_step = worth;
        ++body.longs;
    }
    return body;
}

float Outlook::prize_at(Area area) const {
    const auto found = std::ranges::find(atlas.prizes, area, &Atlas::Prize::area);
    return found == atlas.prizes.end() ? 0 : found->worth;
}

float Outlook::prize_beside(Area area) const {
    const auto found = std::ranges::find_if(atlas.prizes, [&](const Atlas::Prize& prize) {
        return atlas.hops(prize.area, area) == 1 && !position.control[side].has(prize.area);
    });
    return found == atlas.prizes.end() ? 0 : found->worth;
}

float Outlook::ground_worth(Area area, Side holder) {
    float worth = weight::ground;
    if (atlas.hops_to_prize(area) <= 1) worth += weight::ground_by_prize;
    if (holder == side && posture() == Posture::attack) worth += weight::ground_when_attacking;
    if (holder == side && posture() == Posture::withdraw) worth *= weight::ground_in_retreat;
    return worth + prize_at(area);
}

float Outlook::lateness() const {
    return scenario.turns > 1 ? (position.turn.number - 1.0F) / (scenario.turns - 1.0F) : 1;
}

float Outlook::prudence() {
    if (posture() != Posture::attack) return 1;
    return (1 - (weight::haste * lateness())) * (closing_in() ? weight::thrift_closing_in : 1);
}

Posture Outlook::posture() {
    if (!posture_) posture_ = judge_posture();
    return *posture_;
}

bool Outlook::closing_in() {
    if (!closing_in_) {
        closing_in_ = odds() >= weight::attack_when_ahead && is_winning(*this, side) &&
                      std::ranges::any_of(atlas.prizes, [&](const Atlas::Prize& prize) {
                          return !position.control[side].has(prize.area);
                      });
    }
    return *closing_in_;
}

float Outlook::odds() {
    if (!odds_) odds_ = army_strength(*this, side) / std::max(1.0F, army_strength(*this, enemy));
    return *odds_;
}

Posture Outlook::judge_posture() {
    const float odds = this->odds();
    if (odds >= weight::attack_when_ahead) return Posture::attack;
    const bool river_behind = !atlas.haven[side].empty() && !(occupied(enemy) - atlas.home[side]).empty() &&
                              atlas.home[side] != atlas.home[enemy];
    if (river_behind && odds < weight::beaten_odds && share_of_infantry_lost(*this, side) >= weight::beaten_losses) {
        return Posture::withdraw;
    }
    if (odds < weight::attack_when_behind - (weight::desperation * lateness())) return Posture::hold;
    return is_winning(*this, side) ? Posture::hold : Posture::attack;
}

const Areas& Outlook::contact() {
    if (!contact_) contact_ = contact_zone(*this, side);
    return *contact_;
}

const Pieces& Outlook::reserves() {
    if (!reserves_) {
        reserves_ = longs((position.on_map & scenario.pieces_of[side]) - position.routed).where([&](Piece id) {
            return !contact().has(area_of(id)) && !held(id);
        });
    }
    return *reserves_;
}

const Body& Outlook::enemy_in(Area area) {
    if (!counted_.has(area) && occupied(enemy).has(area)) {
        counted_.add(area);
        enemies_[area] = body_of(units_in(area));
    }
    return enemies_[area];
}

int Outlook::enemy_range(Area area) {
    if (!ranges_) {
        ranges_.emplace().values.fill(farthest_range);
        Areas seen = occupied(enemy);
        Areas fringe = seen;
        for (int range = 0; range < farthest_range; ++range) {
            Areas next;
            for (const Area at : fringe) {
                (*ranges_)[at] = range;
                next |= ground(at).neighbours;
            }
            fringe = next - seen;
            seen |= next;
        }
    }
    return (*ranges_)[area];
}

Field Outlook::delays_for(Goal goal, Gait gait) {
    Field delay;
    if (goal != Goal::enemy) {
        for (const Area area : contact()) delay[area] = weight::past_enemy;
        for (const Area area : occupied(enemy)) {
            const int fight = weight::through_enemy + (position.load[area].sp / weight::sp_per_delay);
            // Only infantry expects to force its way.
            delay[area] = std::min(gait == Gait::mounted ? 2 * fight : fight, unreachable);
        }
    }
    if (gait == Gait::foot && (goal == Goal::enemy || goal == Goal::prize)) {
        for (const Area area : contact() & occupied(side)) {
            if (position.load[area].longs >= limits(area).most_long) delay[area] += weight::through_friends;
        }
    }
    return delay;
}

Field Outlook::field_for(Goal goal, Gait gait) {
    Field field = blank_field();
    const auto aim_at = [&](const Areas& areas) {
        for (const Area area : areas) field[area] = 0;
    };
    if (goal == Goal::enemy) {
        for (const Area area : occupied(enemy)) {
            field[area] = enemy_in(area).foot > 0 && !terrain(area).stronghold ? 0 : weight::poor_quarry;
        }
    } else if (goal == Goal::safety) {
        aim_at(atlas.haven[side] - occupied(enemy));
    } else if (goal == Goal::permitted) {
        aim_at(map().areas.ids() - scenario.victory.forbidden[side]);
    } else {
        for (const Atlas::Prize& prize : atlas.prizes) {
            if (!position.control[side].has(prize.area)) aim_at({prize.area});
        }
    }
    atlas.spread(*this, side, gait, delays_for(goal, gait), field);
    return field;
}

int Outlook::march(Goal goal, Gait gait, Area from) {
    std::optional<Field>& field = fields_[goal][gait];
    if (!field) field = field_for(goal, gait);
    return (*field)[from];
}

Piece Outlook::keeper_of(const Atlas::Prize& prize) {
    const bool garrisoned = occupied(side).has(prize.area) && !only(Kind::infantry, pieces_in(prize.area)).empty();
    if (garrisoned || !position.control[side].has(prize.area) || enemy_range(prize.area) > weight::prize_threatened) {
        return Piece::none;
    }
    Best<Piece> best{Piece::none};
    for (const Piece id : troops((position.on_map | position.waiting) & scenario.pieces_of[side]) - position.routed) {
        const Area area = whereabouts(id);
        if (held(id) || (area != prize.area && prize_at(area) > 0 && position.load[area].units == 1)) continue;
        const int march = prize.march[area] + (is_long(id) ? 0 : weight::poor_garrison);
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

Supposing::Supposing(Outlook& outlook, const Pieces& pieces, Area area)
    : outlook_(outlook), from_(outlook.area_of(pieces.first())) {
    if (from_ != area) pieces_ = pieces;
    for (const Piece id : pieces_) outlook.trial.put(outlook.scenario, id, area);
}

Supposing::~Supposing() {
    for (const Piece id : pieces_) {
        if (from_ == Area::none) {
            outlook_.trial.take_off(outlook_.scenario, id, Status::waiting);
        } else {
            outlook_.trial.put(outlook_.scenario, id, from_);
        }
    }
}

}  // namespace vedette::area::recruit
