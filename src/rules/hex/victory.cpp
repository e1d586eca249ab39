#include "rules/hex/victory.hpp"

#include "rules/hex/squares.hpp"

namespace vedette::hex {
namespace {

void end_game(Play& play, Ending ending, RuleId rule) {
    if (play.over()) return;
    play.position.ending = ending;
    if (rule != rule::banners) play.tell(Decided{ending.winner, ending.last, rule});
}

bool by_blocks_lost(const goals::Goal& goal) {
    return goal.each && goal.each->by_strength && goal.each->measure == goals::Measure::lost;
}

void count_casualties(Play& play, Feat feat, const goals::Pieces& gone) {
    Referee referee(play, feat);
    for (const goals::Goal& goal : play.scenario.victory.goals) {
        // A ruleset's own goal has one count.
        if (!goal.words->authored && !(goal.each ? *goal.each : goal.condition.count).pieces.meets(gone)) continue;
        if (goal.by_casualties || by_blocks_lost(goal)) referee.count(goal, {});
    }
}

/// Says so if the enemy has nothing by it.
void score_loss(Play& play, goals::Piece piece, Side enemy, Feat feat, RuleId why_not) {
    const int before = banners_of(play, enemy);
    play.position.lost.add(piece);
    count_casualties(play, feat, {piece});
    if (banners_of(play, enemy) == before && !play.scenario.stakes.fatal.has(piece))
        play.tell(BannersChanged{enemy, 0, before, why_not, feat});
}

bool has_its_banners(const Battle& battle, Side side) {
    return banners_of(battle, side) >= battle.scenario.armies[side].banners_to_win;
}

}  // namespace

Hex Facts::whereabouts(goals::Piece piece) const {
    return is_leader(piece) ? battle_.leader(leader_of(piece)).hex : battle_.unit(unit_of(piece)).hex;
}

goals::Pieces Facts::those(goals::Measure state, const goals::Pieces& among) const {
    const Position& position = battle_.position;
    switch (state) {
        case goals::Measure::lost: return among & (position.lost | also_lost);
        case goals::Measure::exited: return among & (position.exited | also_exited);
        case goals::Measure::waiting: return among & position.waiting;
        default: return among.where([&](goals::Piece piece) { return whereabouts(piece) != Hex::off; });
    }
}

bool Facts::is_in(goals::Piece piece, const goals::Places& places, int /*within*/) const {
    return places.has(place_of(whereabouts(piece)));
}

int Facts::strength(goals::Piece piece) const {
    return is_leader(piece) ? 1 : battle_.unit(unit_of(piece)).blocks;
}

int Facts::losses(goals::Piece piece) const {
    const bool lost = battle_.position.lost.has(piece) || also_lost.has(piece);
    if (is_leader(piece)) return lost ? 1 : 0;
    const Unit& unit = battle_.unit(unit_of(piece));
    return unit.full - (lost ? 0 : unit.blocks);
}

bool Facts::holds(Side side, goals::Place place) const {
    return battle_.units(side).has(hex_of(place));
}

int banners_for_good(const Battle& battle, Side side) {
    int banners = banners_of(battle, side);
    for (const goals::Goal& goal : battle.scenario.victory.goals) {
        if (goal.side == side && !is_plain(goal))
            banners -= static_cast<int>(goal.points_for(battle.position.ledger.earned[goal.slot.value_or(0)]));
    }
    return banners;
}

Gain gain_from(const Battle& battle, Side side, const goals::Pieces& lost, const goals::Pieces& exited) {
    Facts after(battle);
    after.also_lost = lost;
    after.also_exited = exited;
    Gain gain;
    for (const goals::Goal& goal : battle.scenario.victory.goals) {
        const bool by_blocks = goal.each && goal.each->by_strength && goal.gained == goals::Moment::any;
        if (goal.side != side || !(goal.by_casualties || by_blocks)) continue;
        const int earned = after.times_earned(goal);
        const int due = std::max(after.times_due(goal), goal.permanent ? earned : 0);
        gain.banners += static_cast<int>(goal.points_for(due) - goal.points_for(earned));
        gain.wins = gain.wins || (goal.wins && due > 0);
    }
    gain.wins = gain.wins || banners_of(battle, side) + gain.banners >= battle.scenario.armies[side].banners_to_win;
    return gain;
}

bool has_taken(const Battle& battle, const Objective& objective, Side side) {
    if (const auto slot = objective.slots[side]) return battle.position.ledger.earned[*slot] > 0;
    const int hexes = (objective.hexes & battle.units(side)).size();
    return objective.worth[side] > 0 &&
           hexes >= objective.needs.value_or((objective.hexes & battle.units(enemy_of(side))).size() + 1);
}

bool is_settled(const Battle& battle, const Objective& objective, Side side) {
    const auto trigger = objective.triggers[side];
    if (!trigger) return objective.permanent && has_taken(battle, objective, side);
    const std::optional<int> times = battle.scenario.victory.triggers[*trigger].times;
    return times && battle.position.ledger.fired[*trigger] >= *times;
}

void remove_unit(Play& play, UnitId id, RuleId rule) {
    Unit& unit = play.position.units[id];
    const Side enemy = enemy_of(unit.side);
    const Feat feat{rule == rule::demolition ? Feat::Kind::cut_off : Feat::Kind::unit, static_cast<std::uint8_t>(id)};
    play.tell(UnitLost{id, unit.hex, rule});
    unit.blocks = 0;
    play.position.place(id, Hex::off);
    const bool irregular = play.scenario.scores_for_units[enemy] && !play.type(unit).worth_a_banner;
    score_loss(play, piece_of(id), enemy, feat, irregular ? rule::cossacks : rule::no_banner);
    if (unit.square) release_pledge(play, id);
}

void remove_leader(Play& play, LeaderId id, RuleId rule) {
    play.tell(LeaderLost{id, play.leader(id).hex, rule});
    play.position.place(id, Hex::off);
    score_loss(play, piece_of(id), enemy_of(play.leader(id).side), {Feat::Kind::leader, static_cast<std::uint8_t>(id)},
               rule::no_banner);
}

void score_exit(Play& play, UnitId unit, LeaderId leader) {
    goals::Pieces gone;
    if (unit != UnitId::none) gone.add(piece_of(unit));
    if (leader != LeaderId::none) gone.add(piece_of(leader));
    play.position.exited |= gone;
    count_casualties(play, {Feat::Kind::exit, static_cast<std::uint8_t>(unit)}, gone);
}

void recount_plain_goals(const Scenario& scenario, Position& position) {
    const Facts facts(Battle{scenario, position});
    for (const goals::Goal& goal : scenario.victory.goals) {
        if (is_plain(goal))
            position.ledger.earned[goal.slot.value_or(0)] = static_cast<std::int16_t>(facts.times_due(goal));
    }
}

void forget_fate(Play& play, goals::Piece piece) {
    Position& position = play.position;
    for (goals::Pieces* fate : {&position.lost, &position.exited, &position.waiting}) fate->remove(piece);
    recount_plain_goals(play.scenario, position);
}

void review_ground(Play& play, const goals::Occasion& occasion) {
    const Scenario& scenario = play.scenario;
    const std::array sides{play.active(), enemy_of(play.active())};
    for (const Side side : sides) {
        for (const std::uint8_t goal : scenario.ground_goals[side])
            Referee(play).count(scenario.victory.goals[goal], occasion);
    }
    for (const Side side : sides) {
        for (const std::uint8_t goal : scenario.sudden_wins[side]) {
            if (play.position.ledger.earned[goal] > 0)
                end_game(play, {side, Victory::sudden, {Feat::Kind::goal, goal}},
                         scenario.victory.goals[goal].words->rule());
        }
    }
    for (const Side side : sides) {
        if (!has_its_banners(play, side)) continue;
        end_game(play, {side, Victory::banners, play.last_feat[side]},
                 has_its_banners(play, enemy_of(side)) ? rule::both_win : rule::banners);
    }
    for (const Side side : sides) {
        if (play.units(enemy_of(side)).empty()) end_game(play, {side, Victory::army_gone}, rule::army_gone);
    }
}

void destroy_unit(Play& play, UnitId id, RuleId rule) {
    remove_unit(play, id, rule);
    review_ground(play);
}

void kill_leader(Play& play, LeaderId id, RuleId rule) {
    remove_leader(play, id, rule);
    review_ground(play);
}

}  // namespace vedette::hex
