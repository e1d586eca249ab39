#include "bots/goal_words.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "core/phrasing.hpp"

namespace vedette::goal_words {
namespace {

using goals::Condition;
using goals::Measure;

bool has_lapsed(const Condition& condition, int turn) {
    if (condition.kind == Condition::Kind::test)
        return condition.count.measure == Measure::turn && condition.most < turn;
    return condition.kind == Condition::Kind::all &&
           std::ranges::any_of(condition.parts, [&](const Condition& part) { return has_lapsed(part, turn); });
}

bool is_open(const goals::Facts& facts, const goals::Goal& goal) {
    const bool kept_for_good = goal.permanent && !goal.each && facts.times_earned(goal) > 0;
    return goal.gained != goals::Moment::triggered && !kept_for_good && !has_lapsed(goal.condition, facts.turn());
}

void add_title(const goals::Facts& facts, const goals::Words& words, Titles& titles) {
    std::string title = title_of(facts, words);
    if (!title.empty() && std::ranges::count(titles, title) == 0) titles.push_back(std::move(title));
}

}  // namespace

std::string number(double value) {
    std::array<char, 32> digits{};
    const std::string figure(digits.data(),
                             std::to_chars(digits.data(), digits.data() + digits.size(), std::abs(value)).ptr);
    return value < 0 ? "−" + figure : figure;
}

std::string points(double value) {
    if (value == 0.5) return "half a point";
    return number(value) + (value == 1 ? " point" : " points");
}

std::string time_left(int turns) {
    return turns <= 1 ? "on the last turn" : "with " + counted(turns, "turn") + " left";
}

std::string joined(const std::string& first, const std::string& second) {
    return first + (first.empty() || second.empty() ? "" : " ") + second;
}

double points_for(const goals::Victory& victory, Measure state, goals::Piece piece) {
    double sum = 0;
    for (const goals::Goal& goal : victory.goals) {
        if (!goal.words->authored && goal.each && goal.each->measure == state && goal.each->pieces.has(piece))
            sum += victory.pieces_of[goal.side].has(piece) ? goal.worth : -goal.worth;
    }
    return sum;
}

std::string title_of(const goals::Facts& facts, const goals::Words& words) {
    if (!words->authored) return "";
    std::string title = "“" + words->name + "”";
    for (const goals::Goal& goal : facts.victory.goals) {
        if (goal.words != words || !is_open(facts, goal)) continue;
        if (goal.wins) return title + " (an outright win)";
        return goal.each ? title : title + " (" + points(std::abs(goal.worth)) + ")";
    }
    for (std::size_t i = 0; i < facts.victory.triggers.size(); ++i) {
        const goals::Trigger& trigger = facts.victory.triggers[i];
        if (trigger.words == words && facts.ledger.fired.at(i) < trigger.times.value_or(goals::max_count) &&
            !has_lapsed(trigger.condition, facts.turn()))
            return title;
    }
    return "";
}

Titles rules_counting(const goals::Facts& facts, Measure state, const goals::Pieces& pieces) {
    Titles titles;
    const auto look_at = [&](const goals::Words& words, const Condition& condition, const goals::Count& each) {
        const auto note = [&](const goals::Count& count) {
            if (count.measure == state && count.pieces.meets(pieces)) add_title(facts, words, titles);
        };
        goals::for_each_count(condition, note);
        note(each);
    };
    for (const goals::Goal& goal : facts.victory.goals)
        look_at(goal.words, goal.condition, goal.each.value_or(goals::Count{}));
    for (const goals::Trigger& trigger : facts.victory.triggers)
        look_at(trigger.words, trigger.condition, trigger.rise);
    return titles;
}

Titles rules_at(const goals::Facts& facts, const goals::Stakes& stakes, goals::Place place, Side side,
                const goals::Pieces& pieces) {
    Titles titles;
    for (const goals::Ground& ground : stakes.grounds) {
        const auto is_wanted_by = [&](Side who) {
            const auto slot = ground.slots[who];
            const bool kept_for_good = ground.permanent && slot && facts.ledger.earned.at(*slot) > 0;
            return ground.worth[who] > 0 && !kept_for_good;
        };
        if (ground.places.has(place) &&
            ((is_wanted_by(side) && ground.pieces.meets(pieces)) || is_wanted_by(enemy_of(side))))
            add_title(facts, ground.words, titles);
    }
    return titles;
}

std::string at_stake(const Titles& titles) {
    constexpr std::size_t most_named = 2;
    if (titles.empty()) return "";
    const Titles named(titles.begin(), titles.begin() + static_cast<int>(std::min(titles.size(), most_named)));
    return ", with " + listed(named) + " at stake";
}

std::string Worth::of(const std::string& name) const {
    return name + (points > 0 ? ", worth " + goal_words::points(points) : "") + at_stake(rules);
}

std::string Worth::of(const std::string& name, std::optional<Side> holder, Side viewer) const {
    const char* whose = !holder ? ", unclaimed" : holder == viewer ? ", held by you" : ", held by the enemy";
    return name + whose + (points > 0 ? " and worth " + goal_words::points(points) : "") + at_stake(rules);
}

}  // namespace vedette::goal_words
