#include "rules/area/victory.hpp"

#include <cmath>
#include <sstream>

namespace vedette::area {
namespace {

Piece piece_from(goals::Piece piece) {
    return static_cast<Piece>(piece);
}

std::string figure(double points) {
    std::ostringstream text;
    text << (points < 0 ? "−" : "") << std::abs(points);
    return text.str();
}

/// The score beside the threshold that the first side reached, or the next that it missed.
std::string reason_for(const Scenario& scenario, std::size_t at, double score) {
    const auto& levels = scenario.victory.levels;
    const goals::Level& level = levels[at];
    const bool reached = level.winner == Side::first || at == 0;
    const goals::Level& aim = reached ? level : levels[at - 1];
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

goals::Pieces Facts::those(goals::Measure state, const goals::Pieces& among) const {
    return among.where([&](goals::Piece piece) {
        const Counter& counter = battle_.position.counters[piece_from(piece)];
        switch (state) {
            case goals::Measure::lost: return counter.status == Status::lost || counter.replaced > 0;
            case goals::Measure::exited: return counter.status == Status::left;
            case goals::Measure::waiting: return counter.status == Status::waiting;
            default: return counter.status == Status::on_map;
        }
    });
}

bool Facts::is_in(goals::Piece piece, const goals::Places& places, int /*within*/) const {
    const Piece id = piece_from(piece);
    return places.has(goal_place(battle_.area_of(id))) ||
           (battle_.extended(id) && places.has(goal_place(battle_.area_of(battle_.other_half(id)))));
}

int Facts::strength(goals::Piece piece) const {
    return battle_.scenario.combat_units.has(piece_from(piece)) ? battle_.steps_left(piece_from(piece)) : 1;
}

int Facts::losses(goals::Piece piece) const {
    return battle_.position.counters[piece_from(piece)].step;
}

bool Facts::holds(Side side, goals::Place place) const {
    return battle_.position.control[side].has(static_cast<Area>(place));
}

double Facts::score(Side side) const {
    return in_favour_of(side, points_of(Side::first) - points_of(Side::second) + battle_.position.awarded);
}

double score_of(const Battle& battle) {
    return Facts(battle).score(Side::first);
}

double points_per_step(const Scenario& scenario, Piece unit) {
    double points = 0;
    for (const goals::Goal& goal : scenario.victory.goals) {
        const bool of_losses = !goal.words->authored && goal.each && goal.each->measure == goals::Measure::lost;
        if (of_losses && goal.each->pieces.has(goal_piece(unit))) points += in_favour_of(goal.side, goal.worth);
    }
    return points;
}

std::vector<Prize> prizes_of(const Scenario& scenario) {
    std::vector<Prize> prizes;
    for (const goals::Goal& goal : scenario.victory.goals) {
        const goals::Count& count = goal.condition.count;
        if (!goal.words->authored && count.measure == goals::Measure::held)
            prizes.push_back({static_cast<Area>(count.places.first()), goal.side, in_favour_of(goal.side, goal.worth)});
    }
    return prizes;
}

void take_control(Play& play, Side side, Area area) {
    PerSide<Areas>& control = play.position.control;
    if (play.telling() && !control[side].has(area)) {
        double points = 0;
        for (const Prize& prize : prizes_of(play.scenario)) {
            if (prize.area != area) continue;
            if (prize.held_by == side) points += prize.points;
            if (control[prize.held_by].has(area)) points -= prize.points;
        }
        if (points != 0) play.tell(PrizeTaken{side, area, points, rule::victory});
    }
    control[side].add(area);
    control[enemy_of(side)].remove(area);
}

std::optional<Result> sudden_result(const Battle& battle) {
    const Facts facts(battle);
    for (const goals::Moment moment : {goals::Moment::any, goals::Moment::battle_ends}) {
        const goals::Goal* first = facts.sudden_win(Side::first, moment);
        const goals::Goal* second = facts.sudden_win(Side::second, moment);
        if ((first == nullptr) != (second == nullptr)) {
            const goals::Goal& goal = first != nullptr ? *first : *second;
            return Result{Outcome::win, goal.side, goal.words->clause,
                          in_favour_of(goal.side, battle.scenario.victory.largest_margin())};
        }
        // If both win so at the end, the score decides.
        if (first == nullptr || moment == goals::Moment::battle_ends) continue;
        const bool leaders = !first->words->authored && !second->words->authored;
        return Result{Outcome::draw, std::nullopt,
                      leaders ? second->words->name + " and " + first->words->name + " are both dead"
                              : "both armies have won at once"};
    }
    return std::nullopt;
}

Result result_of(const Battle& battle) {
    if (auto result = sudden_result(battle)) return *std::move(result);
    const goals::Victory& victory = battle.scenario.victory;
    const double score = score_of(battle);
    const std::size_t level = victory.level_of(score);
    const std::optional<Side> winner = victory.levels[level].winner;
    return {winner ? Outcome::win : Outcome::draw, winner, reason_for(battle.scenario, level, score),
            score - victory.even_score()};
}

}  // namespace vedette::area
