#include "core/goals/victory.hpp"

#include <algorithm>
#include <cmath>

namespace vedette::goals {

int Goal::times_for(int count) const {
    return std::max(0, count - after) / per;
}

double Goal::points_for(int times) const {
    return wins ? 0 : std::clamp(times * worth, -most, most);
}

std::size_t Victory::add(Goal goal, bool kept) {
    if (kept) goal.slot = slots++;
    const auto alike = std::ranges::count_if(
        goals, [&](const Goal& other) { return other.side == goal.side && other.words->id == goal.words->id; });
    goal.name = goal.words->id + (alike == 0 ? "" : " " + std::to_string(alike + 1));
    goal.by_casualties = goal.gained == Moment::any && (goal.each || !goal.condition.is_empty());
    const auto note = [&](const Count& count) {
        const bool casualties = count.measure == Measure::lost || count.measure == Measure::exited;
        if (!casualties || count.by_strength) goal.by_casualties = false;
    };
    for_each_count(goal.condition, note);
    if (goal.each) note(*goal.each);
    authored = authored || goal.words->authored;
    goals.push_back(std::move(goal));
    return goals.size() - 1;
}

Ledger Victory::opening_ledger() const {
    Ledger ledger;
    for (std::size_t i = 0; i < counters.size(); ++i) ledger.counters[i] = static_cast<std::int16_t>(counters[i].start);
    return ledger;
}

std::size_t Victory::level_of(double score) const {
    const auto reached = [&](const Level& level) { return level.above ? score > level.from : score >= level.from; };
    return std::find_if(levels.begin(), levels.end() - 1, reached) - levels.begin();
}

double Victory::even_score() const {
    double first_wins_from = levels.front().from;
    double second_wins_below = first_wins_from;
    for (std::size_t i = 0; i + 1 < levels.size(); ++i) {
        if (levels[i].winner == Side::first) first_wins_from = levels[i].from;
        if (levels[i].winner != Side::second) second_wins_below = levels[i].from;
    }
    return (first_wins_from + second_wins_below) / 2;
}

double Victory::largest_margin() const {
    const auto lead = [&](const Level& level) { return std::abs(level.from - even_score()); };
    return std::max({1.0, lead(levels.front()), lead(levels[levels.size() - 2])});
}

}  // namespace vedette::goals
