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

bool takes_a_number(const goals::Goal& goal) {
    return goal.each || (goal.gained == goals::Moment::triggered && !goal.wins);
}

int times_met(const goals::Goal& goal, const ScenarioInfo& info, const Asked& asked) {
    const std::string key = key_for(goal, info);
    if (takes_a_number(goal)) return goal.times_for(asked.number(key));
    return asked.flag(key) ? 1 : 0;
}

}  // namespace

std::vector<Key> own_goal_keys(const goals::Victory& victory, const ScenarioInfo& info) {
    std::vector<Key> keys;
    for (const goals::Goal& goal : victory.goals) {
        if (!goal.words->authored) continue;
        const std::string label = capitalised(info.sides[goal.side]) + ": " + goal.words->name;
        const char* counting = goal.each ? ", how many in all" : ", how many times";
        const Key key = takes_a_number(goal) ? number_key(key_for(goal, info), label + counting, 0, goals::max_count, 0)
                                             : flag_key(key_for(goal, info), label);
        keys.push_back(key.explained(goal.words->text).kept());
    }
    return keys;
}

void add_own_goals(const goals::Victory& victory, const ScenarioInfo& info, const Asked& asked, Side side, int sign,
                   Working& score) {
    for (const goals::Goal& goal : victory.goals) {
        if (goal.words->authored && goal.side == side)
            score.add(sign * goal.points_for(times_met(goal, info, asked)), goal.words->rule(), goal.words->name);
    }
}

const goals::Goal* own_sudden_win(const goals::Victory& victory, const ScenarioInfo& info, const Asked& asked,
                                  Side side) {
    const auto found = std::ranges::find_if(victory.goals, [&](const goals::Goal& goal) {
        return goal.words->authored && goal.wins && goal.side == side && times_met(goal, info, asked) > 0;
    });
    return found == victory.goals.end() ? nullptr : &*found;
}

}  // namespace vedette::companion
