#include "bots/table/division_orders.hpp"

#include "bots/table/stations.hpp"
#include "bots/table/weights.hpp"
#include "rules/table/drill.hpp"
#include "rules/table/leaders.hpp"
#include "rules/table/places.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table::script {
namespace {

constexpr double at_its_post = 6;
constexpr double safe_beyond = 36;
/// A reserve draws off from an enemy this near.
constexpr double reserve_keeps = 32;
constexpr double falls_back = 22;
/// An enemy is in a division's way if he is this near its line of advance.
constexpr double half_a_front = 12;

class General {
public:
    General(const Context& context, const Missions& missions, const DivisionSummary& division)
        : context_(context),
          division_(division),
          mission_(missions[division.id]),
          post_(post_for(context, missions, division)),
          old_(context.staff(context.side).orders[division.id]),
          to_go_(distance(division.at, post_.pose.at)) {}

    [[nodiscard]] Action order() const {
        const Goal& goal = mission_.goal;
        const auto exit = nearest_exit(context_, context_.side, goal.at);
        if (goal.task == Task::withdraw && exit && distance(*exit, goal.at) < at_its_post)
            return order_to({*exit, bearing(division_.at, *exit)}, Layout::columns, Stance::leave);
        if (goal.task == Task::withdraw) return break_off(post_.pose.at);
        if (goal.task == Task::reserve && context_.nearest_threat(division_.at, weight::at_grips) == nullptr)
            return keep_back();
        if (should_rest()) return keep_back();
        if (!is_engaged(context_, context_.side, division_.units)) return march();
        return division_.mounted ? ride() : fight();
    }

private:
    [[nodiscard]] Action order_to(const Pose& to, Layout layout, Stance stance) const {
        return {.verb = Verb::order,
                .division = division_.id,
                .to = stance == Stance::leave ? rounded(to.at) : context_.on_firm_ground(to.at),
                .facing = normal_facing(to.facing),
                .layout = layout,
                .stance = stance};
    }

    [[nodiscard]] Action march() const {
        const bool waits = post_.may_advance < std::min(to_go_, 1.5 * division_.pace);
        if (waits) {
            const Point at = towards(line_of(post_.pose.facing), post_.pose.at, post_.may_advance);
            return order_to({at, post_.pose.facing}, Layout::columns, Stance::advance);
        }
        if (to_go_ > weight::march_beyond && context_.position.mist_lifted &&
            context_.enemy_near(division_.at, weight::march_beyond) < 0.5)
            return order_to({post_.pose.at, bearing(division_.at, post_.pose.at)}, Layout::march, Stance::hurry);
        if (to_go_ > 2 * far_off)
            return order_to({post_.pose.at, bearing(division_.at, post_.pose.at)}, Layout::columns, Stance::hurry);
        const bool stands = !division_.mounted && post_.in_front && mission_.goal.task == Task::hold;
        return order_to(post_.pose, stands ? Layout::two_lines : Layout::columns, Stance::advance);
    }

    [[nodiscard]] Action break_off(Point to) const {
        const bool pressed = context_.nearest_threat(division_.at, weight::at_grips) != nullptr;
        const int facing = pressed || distance(division_.at, to) < far_off ? context_.facing_at(division_.at)
                                                                           : bearing(division_.at, to);
        return order_to({to, facing}, Layout::columns, pressed ? Stance::withdraw : Stance::hurry);
    }

    /// Spent horse or wrecked foot leaves the fight, unless it is all that holds its goal or the day is nearly done.
    [[nodiscard]] bool should_rest() const {
        const bool is_the_guard =
            post_.in_front && mission_.goal.task == Task::hold && to_go_ < far_off &&
            (!division_.mounted || context_.nearest_threat(division_.at, weight::horse_minds) == nullptr);
        const bool last_effort = post_.in_front && turns_left(context_) <= weight::last_effort;
        return (division_.mounted ? division_.spent : division_.share_left < weight::wrecked_below) && !is_the_guard &&
               !last_effort && mission_.resolve != Resolve::all_out;
    }

    [[nodiscard]] Action keep_back() const {
        Point at = towards(division_.at, post_.pose.at, safe_beyond);
        const Threat* enemy = context_.nearest_threat(at, reserve_keeps);
        if (enemy == nullptr && context_.nearest_threat(division_.at, reserve_keeps) == nullptr) return march();
        for (int tries = 0; tries < 3 && enemy != nullptr; ++tries) {
            at = enemy->at + (heading(bearing(enemy->at, division_.at)) * (reserve_keeps + at_its_post));
            enemy = context_.nearest_threat(at, reserve_keeps);
        }
        return break_off(at);
    }

    /// Horse counts in full, and other arms for less, since they cannot catch it.
    [[nodiscard]] bool is_outmatched() const {
        if (mission_.resolve == Resolve::all_out || (post_.in_front && turns_left(context_) <= weight::last_effort))
            return false;
        double enemy = 0;
        for (const Threat& threat : context_.threats) {
            if (threat.in_sight && distance(threat.at, division_.at) < weight::horse_minds)
                enemy += threat.strength * (context_.is(threat.unit, Arm::cavalry) ? 1 : weight::foot_against_horse);
        }
        const double own = context_.friends_near(division_.at, weight::at_grips + at_its_post);
        return own < enemy * weight::odds_for_horse;
    }

    /// Each regiment finds its own chances near the post.
    [[nodiscard]] Action ride() const {
        if (const Threat* enemy = context_.nearest_threat(division_.at, weight::engaged_within);
            enemy != nullptr && is_outmatched())
            return break_off(division_.at + (heading(context_.facing_at(division_.at) + 180) * falls_back));
        const bool stands_off = mission_.resolve == Resolve::stand_off;
        const Point at = stands_off ? division_.at : post_.pose.at;
        const int facing = to_go_ > 2 * far_off && !stands_off ? bearing(division_.at, at) : context_.facing_at(at);
        return order_to({at, facing}, Layout::columns, Stance::advance);
    }

    [[nodiscard]] Point line_of(int facing) const { return present_front(context_, division_.troops, facing); }

    /// He is near its post, or astride the road there.
    [[nodiscard]] bool is_in_the_way(const Threat& enemy) const {
        const double tether = mission_.goal.task == Task::attack ? weight::attack_tether : weight::hold_tether;
        // One that is not towards the post would draw it further and further off.
        const bool towards_it = dot(enemy.at - division_.at, post_.pose.at - division_.at) > 0;
        const double aside = distance(enemy.at, nearest_on(division_.at, post_.pose.at, enemy.at));
        return distance(enemy.at, post_.pose.at) < tether ||
               (towards_it && aside < half_a_front + (context_.is(enemy.unit, Formation::garrison) ? 0 : 3));
    }

    /// The nearer and stronger an enemy, the more it turns to him, and the less to its post.
    [[nodiscard]] int facing() const {
        const int wanted = to_go_ > at_its_post ? bearing(division_.at, post_.pose.at) : post_.pose.facing;
        const bool goes_back = std::abs(turn_between(wanted, post_.pose.facing)) > 90 && to_go_ < 2 * far_off;
        Point pull = heading(goes_back ? post_.pose.facing : wanted) * weight::pull_of_the_post;
        for (const Threat& threat : context_.threats) {
            const double inches = std::max(at_its_post, distance(threat.at, division_.at));
            if (!threat.in_sight || inches > weight::engaged_within) continue;
            const bool passed_by = mission_.goal.task == Task::attack && !is_in_the_way(threat);
            const double share =
                (context_.is(threat.unit, Arm::infantry) ? 1 : 0.5) * (passed_by ? weight::pull_aside : 1);
            pull = pull + ((threat.at - division_.at) * (share * threat.strength * 100 / (inches * inches * inches)));
        }
        const int facing = bearing({}, pull);
        const bool keeps = old_.to != Pose{} && std::abs(turn_between(old_.to.facing, facing)) < weight::least_wheel;
        return keeps ? old_.to.facing : facing;
    }

    /// The nearest foot or guns, with a disputed goal's defenders before any other.
    [[nodiscard]] const Threat* opponent() const {
        Best<const Threat*> best{nullptr, -static_cast<float>(weight::engaged_within)};
        for (const Threat& threat : context_.threats) {
            if (!threat.in_sight || context_.is(threat.unit, Arm::cavalry)) continue;
            const bool on_the_goal = post_.in_front && distance(threat.at, mission_.goal.at) < takes_within + 2;
            const double urgency = (on_the_goal ? at_its_post : 0) + (is_in_the_way(threat) ? at_its_post : 0);
            best.consider(&threat, static_cast<float>(urgency - distance(threat.at, division_.at)));
        }
        return best.choice;
    }

    /// How far it could go straight ahead before it met formed foot or guns.
    [[nodiscard]] double room_ahead(const Pose& line) const {
        double room = max_inches;
        for (const Threat& threat : context_.threats) {
            if (!threat.in_sight || context_.is(threat.unit, Arm::cavalry)) continue;
            const Point way = threat.at - line.at;
            const double along = dot(way, heading(line.facing));
            if (along < -2 || along > weight::engaged_within ||
                std::abs(cross(way, heading(line.facing))) > half_a_front)
                continue;
            room =
                std::min(room, dot(nearest_in(context_.shape(threat.unit), line.at) - line.at, heading(line.facing)));
        }
        return room;
    }

    [[nodiscard]] double odds_needed() const {
        if (mission_.resolve == Resolve::all_out) return 0;
        if (mission_.resolve == Resolve::stand_off || division_.spent) return weight::odds_to_sally * 2;
        if (mission_.goal.task != Task::attack) return weight::odds_to_sally;
        // The less time it has to spare, the more it dares.
        const double needed = std::min(1.0, (3 + (to_go_ / division_.pace)) / turns_left(context_));
        return weight::odds_to_attack * (1 - (weight::daring_late * needed));
    }

    /// It edges out beside a division that has the better claim to the ground, or else keeps behind it in support.
    [[nodiscard]] Point clear_of_neighbours(const Pose& line, Point step, double most_aside) const {
        constexpr double nearly_beside = 7;
        const Point ahead = heading(line.facing);
        const Point across = heading(line.facing + 90);
        Point to = line.at + step;
        for (const DivisionSummary& other : context_.divisions) {
            if (other.id == division_.id || other.mounted || other.spent || other.troops.size() < 2) continue;
            const Point way = other.at - division_.at;
            const double aside = dot(other.at - to, across);
            if (std::abs(aside) > weight::elbow_room || dot(way, ahead) < -weight::room_behind / 2 ||
                dot(other.at - to, ahead) > weight::room_behind)
                continue;
            const bool is_ahead = std::pair(dot(way, ahead), other.id) > std::pair(0.0, division_.id);
            to = to - (across * std::copysign(std::min(most_aside, weight::elbow_room - std::abs(aside)), aside));
            if (!is_ahead || std::abs(aside) > weight::elbow_room - nearly_beside) continue;
            const Order& its = context_.staff(context_.side).orders[other.id];
            const double its_step = std::clamp(dot(its.to.at - other.at, ahead), 0.0, other.pace);
            const double most = std::max(0.0, dot(other.at - line.at, ahead) + its_step - weight::room_behind);
            to = to - (ahead * std::max(0.0, dot(to - line.at, ahead) - most));
        }
        return to;
    }

    [[nodiscard]] Action fight() const {
        const int way = facing();
        const Pose line{line_of(way), way};
        const Point ahead = heading(way);
        const Threat* enemy = opponent();
        if (enemy == nullptr)
            return order_to({towards(line.at, post_.pose.at, division_.pace), way}, Layout::columns, Stance::advance);

        const double range = distance(enemy->at, line.at);
        const double odds =
            context_.friends_near(division_.at, weight::friends_within) /
            std::max(0.1, context_.enemy_near(towards(enemy->at, line.at, range / 3), weight::enemies_within));
        const bool on_its_goal = distance(division_.at, mission_.goal.at) < far_off && post_.in_front;
        const bool has_a_way_back =
            !context_.ground().on_stream(shape_of(line.at, line.at - (ahead * (far_off + at_its_post))));
        const bool beaten = odds < (division_.spent ? weight::odds_for_the_spent : weight::odds_to_stay);
        if (beaten && range < weight::at_grips + 4 && !on_its_goal && has_a_way_back &&
            mission_.resolve != Resolve::all_out)
            return order_to({line.at - (ahead * at_its_post), way}, Layout::two_lines, Stance::withdraw);

        const bool over_water =
            range < weight::closes_within && context_.ground().on_stream(shape_of(line.at, enemy->at));
        const bool dares = odds >= odds_needed() * (over_water ? weight::odds_over_water : 1);
        const bool closes = dares && is_in_the_way(*enemy) && range < weight::closes_within;
        const bool storms = closes && context_.is(enemy->unit, Formation::garrison);
        const bool is_deployed = old_.layout == Layout::two_lines;
        const bool is_opposed = context_.enemy_near(line.at, weight::deploys_within + (is_deployed ? at_its_post : 0)) >
                                weight::deploys_against;
        const bool deploys = is_opposed || range < weight::at_grips / 2 || (to_go_ < at_its_post && post_.in_front);

        const double inches = range < weight::at_grips ? division_.pace : std::min(division_.pace, post_.may_advance);
        Point step = towards(line.at, closes ? enemy->at : post_.pose.at, inches) - line.at;
        if (mission_.resolve == Resolve::stand_off) step = {};
        const double keeps_off = dares ? weight::close_range : weight::stand_off_range;
        const double too_far = dot(step, ahead) - std::max(0.0, room_ahead(line) - keeps_off);
        if (too_far > 0) step = step - (ahead * too_far);
        // It does not file past the enemy's muskets.
        const Point aside = step - (ahead * dot(step, ahead));
        if (range < weight::at_grips) step = step - aside + towards({}, aside, weight::edges_aside);
        Point to =
            clear_of_neighbours(line, step, range < weight::at_grips ? weight::edges_aside : weight::inclines_aside);
        // A stream is crossed in one rush or not at all, since nobody can reform in it.
        const bool wades = context_.ground().on_stream(shape_of(line.at - (ahead * 3), to));
        if (wades && dot(to - line.at, ahead) > 1 && room_ahead({to, way}) > at_its_post + 2) to = to + (ahead * 5);
        return order_to({to, way}, deploys && !storms ? Layout::two_lines : Layout::columns,
                        closes || (dares && mission_.goal.task == Task::attack && post_.in_front && deploys)
                            ? Stance::attack
                            : Stance::advance);
    }

    const Context& context_;
    const DivisionSummary& division_;
    const Mission& mission_;
    Post post_;
    const Order& old_;
    double to_go_;
};

}  // namespace

bool is_engaged(const Battle& battle, Side side, const Units& units) {
    const Units enemies = battle.foes(side) - battle.position.routing;
    return units.any([&](UnitId id) {
        return !battle.around(battle.position.boxes[id], weight::engaged_within - 6, enemies).empty();
    });
}

Action order_for(const Context& context, const Missions& missions, const DivisionSummary& division) {
    return General(context, missions, division).order();
}

bool is_a_change(const Context& context, const DivisionSummary& division, const Action& order) {
    const Order& old = context.staff(context.side).orders[order.division];
    const bool engaged = is_engaged(context, context.side, division.units);
    const double to_go = distance(division.at, order.to);
    const double leeway = engaged && to_go < 2 * far_off ? 1 : std::max(at_its_post, to_go / 6);
    // An order lapses once it is carried out, and is needed again if anything has since driven the division off.
    const bool driven_off = !old.given && (engaged || to_go > far_off);
    return driven_off || old.layout != order.layout || old.stance != order.stance ||
           distance(old.to.at, order.to) > leeway ||
           std::abs(turn_between(old.to.facing, order.facing)) > (engaged ? 0 : 35);
}

std::optional<Action> new_post(const Context& context) {
    constexpr double too_far = 60;
    const Staff& staff = context.staff(context.side);
    for (const LeaderId id : context.scenario.leaders_of[context.side]) {
        const Leader& leader = context.position.leaders[id];
        if (context.scenario.leaders[id].corps != CorpsId::none || !leader.present) continue;
        std::optional<Point> post;
        double best = 0;
        for (const DivisionSummary& division : context.divisions) {
            if (division.spent || division.mounted || !inspires(context, id, division.troops.first())) continue;
            const double score = context.friends_near(division.at, context.scenario.leaders[id].range) *
                                 (1 + context.enemy_near(division.at, safe_beyond)) /
                                 (too_far + distance(leader.at, division.at));
            if (score <= best) continue;
            best = score;
            post = context.on_firm_ground(division.at - (heading(context.facing_at(division.at)) * 9));
        }
        if (post && (!staff.posted.has(id) || distance(staff.posts[id], *post) > 3))
            return Action{.verb = Verb::post, .leader = id, .to = *post};
    }
    return std::nullopt;
}

}  // namespace vedette::table::script
