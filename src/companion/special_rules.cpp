#include "companion/special_rules.hpp"

#include <algorithm>

#include "core/phrasing.hpp"

namespace vedette::companion {
namespace {

/// Such as "french-goal-ridge".
std::string key_for(const goals::Goal& goal, const ScenarioInfo& info) {
    std::string key = info.sides[goal.side] + "-" + goal.name;
    std::ranges::replace_if(key, [](char letter) { return letter == '.' || letter == ' '; }, '-');
    return key;
}

/// The goal, and any others that the same entry makes for its side: one for each place that pays for good.
std::vector<const goals::Goal*> fellows_of(const goals::Goal& goal, const goals::Victory& victory) {
    if (goal.gained == goals::Moment::triggered) return {&goal};
    std::vector<const goals::Goal*> fellows;
    for (const goals::Goal& other : victory.goals) {
        if (other.words == goal.words && other.side == goal.side) fellows.push_back(&other);
    }
    return fellows;
}

bool has_a_key(const goals::Goal& goal, const goals::Victory& victory) {
    return goal.words->authored && fellows_of(goal, victory).front() == &goal;
}

bool takes_a_number(const goals::Goal& goal, const goals::Victory& victory) {
    return goal.each || (goal.gained == goals::Moment::triggered && !goal.wins) || fellows_of(goal, victory).size() > 1;
}

/// What its key should read as the battle starts.
int opening_figure(const goals::Goal& goal, const goals::Facts& facts) {
    if (goal.gained != goals::Moment::any && goal.gained != goals::Moment::turn_starts) return 0;
    if (goal.each)
        return facts.meets(goal.condition) ? std::clamp(facts.number_of(*goal.each), 0, goals::max_count) : 0;
    return static_cast<int>(std::ranges::count_if(
        fellows_of(goal, facts.victory), [&](const goals::Goal* part) { return facts.meets(part->condition); }));
}

int times_met(const goals::Goal& goal, const goals::Victory& victory, const ScenarioInfo& info, const Asked& asked) {
    const std::string key = key_for(goal, info);
    if (takes_a_number(goal, victory)) return goal.times_for(asked.number(key));
    return asked.flag(key) ? 1 : 0;
}

}  // namespace

std::vector<Key> own_goal_keys(const goals::Facts& set_up, const ScenarioInfo& info) {
    std::vector<Key> keys;
    for (const goals::Goal& goal : set_up.victory.goals) {
        if (!has_a_key(goal, set_up.victory)) continue;
        const int opening = opening_figure(goal, set_up);
        const std::string label = capitalised(info.sides[goal.side]) + ": " + goal.words->name;
        const char* counting = goal.each ? ", how many in all" : ", how many times";
        const Key key = takes_a_number(goal, set_up.victory)
                            ? number_key(key_for(goal, info), label + counting, 0, goals::max_count, opening)
                            : flag_key(key_for(goal, info), label, opening > 0);
        keys.push_back(key.explained(goal.words->text).kept());
    }
    return keys;
}

void add_own_goals(const goals::Victory& victory, const ScenarioInfo& info, const Asked& asked, Side side, int sign,
                   Working& score) {
    for (const goals::Goal& goal : victory.goals) {
        if (goal.side == side && has_a_key(goal, victory))
            score.add(sign * goal.points_for(times_met(goal, victory, info, asked)), goal.words->rule(),
                      goal.words->name);
    }
}

const goals::Goal* own_sudden_win(const goals::Victory& victory, const ScenarioInfo& info, const Asked& asked,
                                  Side side) {
    const auto found = std::ranges::find_if(victory.goals, [&](const goals::Goal& goal) {
        return goal.words->authored && goal.wins && goal.side == side && times_met(goal, victory, info, asked) > 0;
    });
    return found == victory.goals.end() ? nullptr : &*found;
}

}  // namespace vedette::companion
