#include "core/goals/facts.hpp"

#include <algorithm>
#include <cmath>

namespace vedette::goals {

Place place_of(const Victory& victory, const Ledger& ledger, Marker marker) {
    const std::vector<Place>& track = victory.counters[marker.counter].track;
    const std::size_t step = ledger.counters[marker.counter] + (marker.ahead ? 1 : 0);
    return step < track.size() ? track[step] : Place::none;
}

Pieces Facts::pieces_in(const Count& count) const {
    Pieces pieces = those(count.measure, count.pieces);
    if (count.only_whole) pieces = pieces.where([&](Piece piece) { return losses(piece) == 0; });
    if (!count.marker && count.places.empty()) return pieces;
    const Places places = count.marker ? Places{place_of(victory, ledger, *count.marker)} : count.places;
    return pieces.where([&](Piece piece) { return is_in(piece, places, count.within); });
}

int Facts::number_of(const Count& count, const Roll& roll) const {
    int number = 0;
    switch (count.measure) {
        case Measure::held:
        case Measure::unheld:
            for (const Place place : count.places)
                number += holds(count.side, place) == (count.measure == Measure::held) ? 1 : 0;
            return number;
        case Measure::counter: return ledger.counters[count.which];
        case Measure::score: return static_cast<int>(std::floor(score(count.side)));
        case Measure::cards: return cards(count.side);
        case Measure::turn: return turn();
        case Measure::rolled: return roll[count.which];
        default: break;
    }
    if (!count.by_strength) return pieces_in(count).size();
    if (count.measure == Measure::lost) {
        for (const Piece piece : count.pieces) number += losses(piece);
    } else {
        for (const Piece piece : pieces_in(count)) number += strength(piece);
    }
    return number;
}

bool Facts::meets(const Condition& condition, const Roll& roll) const {  // NOLINT(misc-no-recursion): of limited depth
    if (condition.kind == Condition::Kind::test) {
        const int number = number_of(condition.count, roll);
        return number >= condition.least && number <= condition.most &&
               (!condition.more_than || number > number_of(*condition.more_than, roll));
    }
    const bool all = condition.kind == Condition::Kind::all;
    for (const Condition& part : condition.parts) {
        if (meets(part, roll) != all) return condition.kind == Condition::Kind::any;
    }
    return condition.kind != Condition::Kind::any;
}

int Facts::times_due(const Goal& goal) const {
    if (!meets(goal.condition)) return 0;
    return goal.each ? goal.times_for(number_of(*goal.each)) : 1;
}

int Facts::times_earned(const Goal& goal) const {
    return goal.slot ? ledger.earned[*goal.slot] : times_due(goal);
}

double Facts::points_of(Side side) const {
    double points = 0;
    for (const Goal& goal : victory.goals) {
        if (goal.side == side && !goal.wins) points += goal.points_for(times_earned(goal));
    }
    return points;
}

std::vector<Scored> Facts::lines_of(Side side) const {
    std::vector<Scored> lines;
    for (const Goal& goal : victory.goals) {
        const double points = goal.side == side && !goal.wins ? goal.points_for(times_earned(goal)) : 0;
        if (points == 0) continue;
        const auto line = std::ranges::find_if(lines, [&](const Scored& other) {
            return other.words->id == goal.words->id && other.words->name == goal.words->name;
        });
        if (line == lines.end()) {
            lines.push_back({goal.words.get(), points});
        } else {
            line->points += points;
        }
    }
    return lines;
}

const Goal* Facts::sudden_win(Side side, Moment moment) const {
    for (const Goal& goal : victory.goals) {
        const bool counts_now = (goal.gained == Moment::battle_ends) == (moment == Moment::battle_ends);
        if (goal.wins && goal.side == side && counts_now && times_earned(goal) > 0) return &goal;
    }
    return nullptr;
}

}  // namespace vedette::goals
