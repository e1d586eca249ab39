#include "bots/table/script.hpp"
#include "rules/table/drill.hpp"
#include "rules/table/leaders.hpp"
#include "rules/table/orders.hpp"

namespace vedette::table::recruit {
namespace {

/// An enemy this near must be dealt with, and strength within `locality` of him counts towards the odds.
constexpr double engaged_within = 20;
constexpr double locality = 24;
constexpr double attack_odds = 1.1;
constexpr double sally_odds = 1.8;
constexpr double musket_shot = 14;
constexpr double safe_beyond = 36;
constexpr double march_beyond = 60;
constexpr double ice_margin = 6;

/// The nearest point with room for a division between it and any pond.
Point clear_of_ice(const Context& context, Point at) {
    const Point room{ice_margin, ice_margin};
    for (int inches = 0; inches <= max_inches; inches += 4) {
        for (int degrees = 0; degrees < 360; degrees += 45) {
            const Point spot = context.on_table(at + (heading(degrees) * inches));
            if (!context.ground().on_pond(rectangle(Box{spot - room, spot + room}))) return spot;
        }
    }
    return context.on_table(at);
}

Order order_to(const Context& context, Point at, int facing, Layout layout, Stance stance) {
    return {true, {clear_of_ice(context, at), normal_facing(facing)}, layout, stance};
}

Order fall_back(const Context& context, const DivisionSummary& division) {
    const int facing = context.facing_at(division.at);
    return order_to(context, division.at - (heading(facing) * locality), facing, Layout::columns, Stance::withdraw);
}

/// The first division stands on the objective, and the rest to either side and behind.
Point station(const Context& context, const DivisionSummary& division, const Mission& mission, int facing,
              Layout layout) {
    if (mission.rank > 0) {
        const int row = (mission.rank - 1) / 3;
        const int file = (mission.rank - 1) % 3;
        const Point rear = mission.at - (heading(facing) * (12.0 * (row + (file == 2 ? 1 : 0))));
        return file == 2 ? rear : rear + (heading(facing + 90) * (file == 0 ? 26 : -26));
    }
    if (area_at(context.ground(), mission.at) == AreaId::none) return mission.at + (heading(facing) * 2);
    // The middle of a division is its battery's place, so it is shifted to bring a battalion on to the village.
    Point nearest = mission.at;
    double least = max_table;
    for (const Slot& slot : slots_for(context, division.units, {{-max_table, -max_table}, facing}, layout)) {
        const Point offset = slot.stand.pose.at - Point{-max_table, -max_table};
        if (!context.is(slot.unit, Arm::infantry) || distance(offset, {}) >= least) continue;
        least = distance(offset, {});
        nearest = mission.at - offset;
    }
    return nearest;
}

std::optional<Order> fight(const Context& context, const DivisionSummary& division, const Mission& mission) {
    const Threat* enemy = context.nearest_threat(division.at, engaged_within + (division.mounted ? 6 : 0));
    if (enemy == nullptr) return std::nullopt;
    const double odds =
        context.friends_near(division.at, locality) / std::max(0.1, context.enemy_near(enemy->at, locality));
    const int facing = bearing(division.at, enemy->at);
    const double horse = context.enemy_near(division.at, locality, Arm::cavalry);
    if (!division.mounted && horse > division.strength / 2 && context.enemy_near(division.at, safe_beyond) <= horse)
        return order_to(context, division.at, facing, Layout::squares, Stance::advance);

    const double to_go = distance(division.at, mission.at);
    const bool guards = mission.task != Task::take;
    if (division.mounted) {
        // Horse can do nothing against steady foot but be shot.
        const bool steady_foot = context.is(enemy->unit, Arm::infantry) &&
                                 (context.formed(enemy->unit) || context.is(enemy->unit, Formation::garrison));
        if (odds < 0.6 || (steady_foot && distance(division.at, enemy->at) < musket_shot))
            return fall_back(context, division);
        if (steady_foot && mission.rank == 0 && mission.task != Task::wait) return std::nullopt;
        if (steady_foot) return order_to(context, division.at, facing, Layout::columns, Stance::advance);
    }
    // The division that holds an objective is not drawn off it, nor one that can walk on to its own.
    if (mission.rank == 0 && (guards ? to_go < locality : to_go + 4 < distance(division.at, enemy->at)))
        return std::nullopt;
    if (odds >= (guards && to_go < locality ? sally_odds : attack_odds)) {
        if (!division.mounted && context.is(enemy->unit, Arm::cavalry)) return std::nullopt;
        return order_to(context, enemy->at, facing, Layout::columns, Stance::attack);
    }
    if (guards && mission.task != Task::wait) return std::nullopt;
    const Point at = odds < 0.7 || division.mounted ? division.at : towards(enemy->at, division.at, 7);
    return order_to(context, at, facing, Layout::line, Stance::advance);
}

std::optional<Order> wanted(const Context& context, const DivisionSummary& division, const Mission& mission) {
    if (division.spent) {
        if (context.nearest_threat(division.at, safe_beyond) == nullptr) return std::nullopt;
        return fall_back(context, division);
    }
    if (mission.task == Task::leave)
        return Order{true, {rounded(mission.at), bearing(division.at, mission.at)}, Layout::columns, Stance::leave};
    if (const auto order = fight(context, division, mission)) return order;
    if (mission.task == Task::wait) return std::nullopt;

    const double to_go = distance(division.at, mission.at);
    const bool clear = context.enemy_near(division.at, safe_beyond) == 0;
    const int facing = to_go > locality ? bearing(division.at, mission.at) : context.facing_at(mission.at);
    const bool stands = mission.task == Task::guard && to_go < safe_beyond && !clear && !division.mounted;
    const Layout layout = stands ? Layout::mixed : Layout::columns;
    const Point at = station(context, division, mission, facing, layout);
    if (clear && to_go > march_beyond && context.position.mist_lifted &&
        context.enemy_near(division.at, march_beyond) == 0)
        return order_to(context, at, facing, Layout::march, Stance::hurry);
    const bool presses = mission.task == Task::take && !division.mounted && !clear;
    const Stance stance = presses ? Stance::attack : Stance::advance;
    return order_to(context, at, facing, layout, clear && to_go > locality ? Stance::hurry : stance);
}

}  // namespace

std::optional<Action> new_order(const Context& context, const DivisionSummary& division, const Mission& mission) {
    if (context.frozen(division.units.first())) return std::nullopt;
    const auto order = wanted(context, division, mission);
    if (!order) return std::nullopt;
    const Order& old = context.staff(context.side).orders[division.id];
    const bool same = old.layout == order->layout && old.stance == order->stance &&
                      distance(old.to.at, order->to.at) < 4 &&
                      std::abs(turn_between(old.to.facing, order->to.facing)) < 25;
    // An order lapses once it is carried out, and is needed again only if the enemy may have upset things.
    if (same && (old.given || context.nearest_threat(division.at, safe_beyond) == nullptr)) return std::nullopt;
    return Action{.verb = Verb::order,
                  .division = division.id,
                  .to = order->to.at,
                  .facing = order->to.facing,
                  .layout = order->layout,
                  .stance = order->stance};
}

std::optional<Action> new_post(const Context& context) {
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
                                 (march_beyond + distance(leader.at, division.at));
            if (score <= best) continue;
            best = score;
            post = context.on_table(division.at - (heading(context.facing_at(division.at)) * 9));
        }
        if (post && (!staff.posted.has(id) || distance(staff.posts[id], *post) > 3))
            return Action{.verb = Verb::post, .leader = id, .to = *post};
    }
    return std::nullopt;
}

}  // namespace vedette::table::recruit
