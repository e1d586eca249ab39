#include "rules/area/victory.hpp"

#include <cmath>
#include <sstream>

namespace vedette::area {
namespace {

bool counts_as_infantry(const PieceSetUp& piece) {
    return piece.kind == Kind::infantry && !piece.is(Trait::uncounted);
}

bool is_heavy_battery(const PieceSetUp& piece) {
    return piece.kind == Kind::artillery && piece.is(Trait::heavy);
}

void add_losses(const Battle& battle, Side side, FractionTally& score) {
    const Victory::Losses& points = battle.scenario.victory.losses[side];
    const ScoreWords& words = *battle.scenario.armies[side].score_words;
    for (const Piece id : (battle.scenario.pieces_of[side] & battle.scenario.combat_units) - battle.scenario.markers) {
        const int steps = battle.position.counters[id].step;
        if (steps == 0) continue;
        score.add(steps * points.any_step, rule::victory, words.steps.c_str());
        if (counts_as_infantry(battle.piece(id))) {
            score.add(steps * points.infantry_step, rule::victory, words.infantry_steps.c_str());
        } else if (is_heavy_battery(battle.piece(id))) {
            score.add(steps * points.heavy_battery, rule::victory, words.heavy_batteries.c_str());
        }
    }
}

void add_withdrawals(const Battle& battle, Side side, FractionTally& score) {
    const Scenario& scenario = battle.scenario;
    const double points = scenario.victory.losses[side].withdrawn_step;
    if (points == 0) return;
    for (const Piece id : battle.only(Kind::infantry, scenario.pieces_of[side]) - scenario.markers) {
        const Counter& counter = battle.position.counters[id];
        const bool off_the_field = counter.status == Status::left || counter.status == Status::waiting ||
                                   scenario.victory.off_the_field[side].has(counter.area);
        if (off_the_field && counts_as_infantry(battle.piece(id))) {
            score.add(battle.steps_left(id) * points, rule::victory,
                      scenario.armies[side].score_words->withdrawn_steps.c_str());
        }
    }
}

Result sudden_win(const Victory& victory, Side winner, std::string reason) {
    return {Outcome::win, winner, std::move(reason), largest_margin(victory) * (winner == Side::first ? 1 : -1)};
}

std::string figure(double points) {
    std::ostringstream text;
    text << (points < 0 ? "−" : "") << std::abs(points);
    return text.str();
}

/// The score beside the threshold that the first side reached, or the next that it missed.
std::string reason_for(const Scenario& scenario, std::size_t at, double score) {
    const auto& levels = scenario.victory.levels;
    const Victory::Level& level = levels[at];
    const bool reached = level.winner == Side::first || at == 0;
    const Victory::Level& aim = reached ? level : levels[at - 1];
    std::string reason = "the " + scenario.armies[Side::first].title + " scored " + figure(score);
    if (&aim != &levels.back()) {
        reason += (aim.above ? ", and needed more than " : ", and needed ") + figure(aim.from);
        if (!reached && aim.winner != Side::second) reason += aim.winner ? " to win" : " to draw";
    }
    // The verdict says who won, so only a level above that side's least victory is named.
    const std::size_t lesser = reached ? at + 1 : at - 1;
    const bool greater = level.winner && lesser < levels.size() && levels[lesser].winner == level.winner;
    return greater ? reason + " (" + level.label + ")" : reason;
}

}  // namespace

FractionTally score_of(const Battle& battle) {
    const Victory& victory = battle.scenario.victory;
    FractionTally score;
    add_losses(battle, Side::second, score);
    add_losses(battle, Side::first, score);
    for (const Side side : both_sides) add_withdrawals(battle, side, score);
    for (const Victory::Prize& prize : victory.prizes) {
        if (!battle.position.control[prize.held_by].has(prize.area)) continue;
        score.add(prize.points, rule::victory, battle.scenario.armies[prize.held_by].score_words->ground.c_str());
    }
    score.add(victory.handicap, rule::victory, "handicap");
    score.add(battle.position.awarded, rule::victory, "the umpire's award");
    return score;
}

double points_per_step(const Scenario& scenario, Piece unit) {
    const PieceSetUp& piece = scenario.pieces[unit];
    const Victory::Losses& points = scenario.victory.losses[piece.side];
    return points.any_step + (counts_as_infantry(piece) ? points.infantry_step : 0) +
           (is_heavy_battery(piece) ? points.heavy_battery : 0);
}

void take_control(Play& play, Side side, Area area) {
    PerSide<Areas>& control = play.position.control;
    if (play.telling() && !control[side].has(area)) {
        double points = 0;
        for (const Victory::Prize& prize : play.scenario.victory.prizes) {
            if (prize.area != area) continue;
            if (prize.held_by == side) points += prize.points;
            if (control[prize.held_by].has(area)) points -= prize.points;
        }
        if (points != 0) play.tell(PrizeTaken{side, area, points, rule::victory});
    }
    control[side].add(area);
    control[enemy_of(side)].remove(area);
}

std::optional<Side> stranded_side(const Battle& battle) {
    const auto stranded = [&](Side side) {
        return battle.occupied(side).meets(battle.scenario.victory.forbidden[side]);
    };
    if (stranded(Side::first) == stranded(Side::second)) return std::nullopt;
    return stranded(Side::first) ? Side::first : Side::second;
}

std::size_t level_of(const Victory& victory, double score) {
    return std::find_if(
               victory.levels.begin(), victory.levels.end() - 1,
               [&](const Victory::Level& level) { return level.above ? score > level.from : score >= level.from; }) -
           victory.levels.begin();
}

double even_score(const Victory& victory) {
    const auto& levels = victory.levels;
    double first_wins_from = levels.front().from;
    double second_wins_below = first_wins_from;
    for (std::size_t i = 0; i + 1 < levels.size(); ++i) {
        if (levels[i].winner == Side::first) first_wins_from = levels[i].from;
        if (levels[i].winner != Side::second) second_wins_below = levels[i].from;
    }
    return (first_wins_from + second_wins_below) / 2;
}

double largest_margin(const Victory& victory) {
    const auto lead = [&](const Victory::Level& level) { return std::abs(level.from - even_score(victory)); };
    return std::max({1.0, lead(victory.levels.front()), lead(victory.levels[victory.levels.size() - 2])});
}

Result result_of(const Battle& battle, const Ending& ending) {
    const Victory& victory = battle.scenario.victory;
    if (ending.killed != Piece::none) {
        const Side winner = enemy_of(battle.side_of(ending.killed));
        const std::string& name = battle.piece(ending.killed).label;
        for (const Piece id : battle.only(Trait::sudden_death, battle.scenario.pieces_of[winner])) {
            if (battle.position.counters[id].status == Status::lost)
                return {Outcome::draw, std::nullopt, name + " and " + battle.piece(id).label + " are both dead", 0};
        }
        return sudden_win(victory, winner, name + " is dead");
    }
    if (const auto side = stranded_side(battle)) {
        return sudden_win(victory, enemy_of(*side),
                          "the " + battle.scenario.armies[*side].title + " have troops stranded beyond the river");
    }
    const double score = score_of(battle).total();
    const std::size_t level = level_of(victory, score);
    const std::optional<Side> winner = victory.levels[level].winner;
    return {winner ? Outcome::win : Outcome::draw, winner, reason_for(battle.scenario, level, score),
            score - even_score(victory)};
}

}  // namespace vedette::area
