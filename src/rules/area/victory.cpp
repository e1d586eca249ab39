#include "rules/area/victory.hpp"

#include <cmath>
#include <sstream>

namespace vedette::area {
namespace {

void add_losses(const Battle& battle, Side side, FractionTally& score) {
    const Victory::Losses& points = battle.scenario.victory.losses[side];
    const bool own = side == Side::first;
    for (const Piece id : (battle.scenario.pieces_of[side] & battle.scenario.combat_units) - battle.scenario.markers) {
        const int steps = battle.position.counters[id].step;
        if (steps == 0) continue;
        score.add(steps * points.any_step, rule::victory, own ? "steps lost" : "enemy steps lost");
        if (battle.is(id, Kind::infantry) && !battle.is(id, Trait::uncounted)) {
            score.add(steps * points.infantry_step, rule::victory,
                      own ? "infantry steps lost" : "enemy infantry steps lost");
        } else if (battle.is(id, Kind::artillery) && battle.is(id, Trait::heavy)) {
            score.add(steps * points.heavy_battery, rule::victory,
                      own ? "heavy batteries lost" : "enemy heavy batteries lost");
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
    // A side's least victory is named by the verdict that this follows.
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
    for (const Victory::Prize& prize : victory.prizes) {
        if (!battle.position.control[prize.held_by].has(prize.area)) continue;
        score.add(prize.points, rule::victory, prize.held_by == Side::first ? "ground held" : "ground in enemy hands");
    }
    score.add(victory.handicap, rule::victory, "handicap");
    score.add(battle.position.awarded, rule::victory, "the umpire's award");
    return score;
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
        return sudden_win(victory, enemy_of(battle.side_of(ending.killed)),
                          battle.piece(ending.killed).label + " is dead");
    }
    for (const Side side : both_sides) {
        if (battle.occupied(side).meets(victory.forbidden[side])) {
            return sudden_win(victory, enemy_of(side),
                              "the " + battle.scenario.armies[side].title + " have troops stranded beyond the river");
        }
    }
    const double score = score_of(battle).total();
    const std::size_t level = level_of(victory, score);
    const std::optional<Side> winner = victory.levels[level].winner;
    return {winner ? Outcome::win : Outcome::draw, winner, reason_for(battle.scenario, level, score),
            score - even_score(victory)};
}

}  // namespace vedette::area
