#include "bots/table/posts.hpp"

#include "bots/table/weights.hpp"

namespace vedette::table::script {
namespace {

constexpr std::size_t most_abreast = 3;
constexpr double horse_frontage = 12;
/// Goals this close together are one.
constexpr double same_goal = 4;
/// A division does not wait for one that is further behind it than this.
constexpr double waits_for = 30;

using Group = FixedList<const DivisionSummary*, max_divisions>;

/// The line faces the way that it is going until it is close to its goal, and then the enemy.
int axis_of(const Context& context, const Group& group, const Goal& goal) {
    constexpr double close_by = 24;
    const int at_the_enemy = context.facing_at(goal.at);
    if (goal.task != Task::attack) return at_the_enemy;
    Point centre{};
    for (const DivisionSummary* division : group) centre = centre + (division->at * (1.0 / group.size()));
    const ObjectiveId objective = objective_near(context.scenario, goal.at, same_goal);
    const bool taken = objective != ObjectiveId::none && context.holds(objective);
    return taken ? at_the_enemy : bearing({}, ((goal.at - centre) * (1 / close_by)) + (heading(at_the_enemy) * 0.3));
}

/// In frontages from the middle. They keep their order from left to right, and `on_the_goal` has the middle.
double lane_of(const DivisionSummary& division, std::span<const DivisionSummary* const> line, Point across) {
    const auto left_of = [&](const DivisionSummary* which) {
        return std::ranges::count_if(line, [&](const DivisionSummary* other) {
            return std::pair(dot(other->at, across), other->id) < std::pair(dot(which->at, across), which->id);
        });
    };
    const auto middle = line.size() > 2 ? std::ssize(line) / 2 : left_of(line[0]);
    return static_cast<double>(left_of(&division) - middle);
}

}  // namespace

Post post_for(const Context& context, const Missions& missions, const DivisionSummary& division) {
    const Goal& goal = missions[division.id].goal;
    Group foot;
    Group horse;
    for (const DivisionSummary& other : context.divisions) {
        const Goal& its = missions[other.id].goal;
        if (its.given && distance(its.at, goal.at) < same_goal &&
            (its.task == Task::reserve) == (goal.task == Task::reserve))
            (other.mounted ? horse : foot).push_back(&other);
    }
    Group& own = division.mounted ? horse : foot;
    std::ranges::sort(own, {}, [&](const DivisionSummary* other) {
        return std::pair(distance(other->at, goal.at) + (other->spent ? max_table : 0), other->id);
    });
    const auto place = static_cast<std::size_t>(std::ranges::find(own, &division) - own.begin());
    const std::size_t row = place / most_abreast;
    const auto line =
        std::span(own).subspan(row * most_abreast, std::min(most_abreast, own.size() - (row * most_abreast)));

    const int axis = axis_of(context, foot.empty() ? horse : foot, goal);
    const Point ahead = heading(axis);
    const Point across = heading(axis + 90);
    const bool behind_foot = division.mounted && !foot.empty();
    Post post{.in_front = row == 0 && !behind_foot && (!division.spent || place == 0)};
    const double back = weight::between_lines * static_cast<double>(row + (post.in_front || row > 0 ? 0 : 1));
    const double lane = lane_of(division, line, across) * (division.mounted ? horse_frontage : weight::frontage);
    post.pose = {goal.at + (across * lane) + (ahead * (weight::beyond_the_goal - back)), axis};
    if (behind_foot) {
        // It rides on the wing where it is, and no further forward than the foot that it supports.
        const double wing = dot(division.at - goal.at, across) < 0 ? -weight::horse_wing : weight::horse_wing;
        const double to_come = goal.task == Task::attack ? std::max(0.0, dot(goal.at - foot[0]->at, ahead)) : 0;
        const bool opposed = context.enemy_near(goal.at, weight::contested_within) > 1;
        post.pose.at = post.pose.at + (across * wing) -
                       (ahead * ((opposed ? to_come : 0) + weight::horse_behind - weight::between_lines));
    }
    post.pose.at = context.on_firm_ground(post.pose.at);

    const auto to_go = [&](const DivisionSummary& other) { return dot(goal.at - other.at, ahead); };
    const bool has_time = to_go(division) + waits_for < division.pace * turns_left(context) / 2;
    if (goal.task != Task::attack || division.mounted || !has_time ||
        context.enemy_near(goal.at, weight::contested_within) < 1)
        return post;
    for (const DivisionSummary* other : std::span(foot).first(std::min(most_abreast, foot.size()))) {
        const double lead = to_go(*other) - to_go(division) + back;
        if (other == &division || other->spent || lead > waits_for) continue;
        post.may_advance = std::min(post.may_advance, std::max(0.0, division.pace + weight::lead_allowed - lead));
    }
    return post;
}

}  // namespace vedette::table::script
