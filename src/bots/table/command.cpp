#include "bots/table/command.hpp"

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
Point clear_of_ice(const Outlook& outlook, Point at) {
    const Point room{ice_margin, ice_margin};
    for (int inches = 0; inches <= max_inches; inches += 4) {
        for (int degrees = 0; degrees < 360; degrees += 45) {
            const Point spot = outlook.on_table(at + (heading(degrees) * inches));
            if (!outlook.ground().on_pond(rectangle(Box{spot - room, spot + room}))) return spot;
        }
    }
    return outlook.on_table(at);
}

Order order_to(const Outlook& outlook, Point at, int facing, Layout layout, Stance stance) {
    return {true, {clear_of_ice(outlook, at), normal_facing(facing)}, layout, stance};
}

Order fall_back(const Outlook& outlook, const Body& body) {
    const int facing = outlook.facing_at(body.at);
    return order_to(outlook, body.at - (heading(facing) * locality), facing, Layout::columns, Stance::withdraw);
}

/// The first division stands on the objective, and the rest to either side and behind.
Point station(const Outlook& outlook, const Body& body, const Mission& mission, int facing, Layout layout) {
    if (mission.rank > 0) {
        const int row = (mission.rank - 1) / 3;
        const int file = (mission.rank - 1) % 3;
        const Point rear = mission.at - (heading(facing) * (12.0 * (row + (file == 2 ? 1 : 0))));
        return file == 2 ? rear : rear + (heading(facing + 90) * (file == 0 ? 26 : -26));
    }
    if (area_at(outlook.ground(), mission.at) == AreaId::none) return mission.at + (heading(facing) * 2);
    // The middle of a division is its battery's place, so it is shifted to bring a battalion on to the village.
    Point nearest = mission.at;
    double least = max_table;
    for (const Slot& slot : slots_for(outlook, body.units, {{-max_table, -max_table}, facing}, layout)) {
        const Point offset = slot.stand.pose.at - Point{-max_table, -max_table};
        if (!outlook.is(slot.unit, Arm::infantry) || distance(offset, {}) >= least) continue;
        least = distance(offset, {});
        nearest = mission.at - offset;
    }
    return nearest;
}

std::optional<Order> fight(const Outlook& outlook, const Body& body, const Mission& mission) {
    const Threat* enemy = outlook.nearest_threat(body.at, engaged_within + (body.mounted ? 6 : 0));
    if (enemy == nullptr) return std::nullopt;
    const double odds =
        outlook.friends_near(body.at, locality) / std::max(0.1, outlook.enemy_near(enemy->at, locality));
    const int facing = bearing(body.at, enemy->at);
    const double horse = outlook.enemy_near(body.at, locality, Arm::cavalry);
    if (!body.mounted && horse > body.strength / 2 && outlook.enemy_near(body.at, safe_beyond) <= horse)
        return order_to(outlook, body.at, facing, Layout::squares, Stance::advance);

    const double to_go = distance(body.at, mission.at);
    const bool guards = mission.task != Task::take;
    if (body.mounted) {
        // Horse can do nothing against steady foot but be shot.
        const bool steady_foot = outlook.is(enemy->unit, Arm::infantry) &&
                                 (outlook.formed(enemy->unit) || outlook.is(enemy->unit, Formation::garrison));
        if (odds < 0.6 || (steady_foot && distance(body.at, enemy->at) < musket_shot)) return fall_back(outlook, body);
        if (steady_foot && mission.rank == 0 && mission.task != Task::wait) return std::nullopt;
        if (steady_foot) return order_to(outlook, body.at, facing, Layout::columns, Stance::advance);
    }
    // The division that holds an objective is not drawn off it, nor one that can walk on to its own.
    if (mission.rank == 0 && (guards ? to_go < locality : to_go + 4 < distance(body.at, enemy->at)))
        return std::nullopt;
    if (odds >= (guards && to_go < locality ? sally_odds : attack_odds)) {
        if (!body.mounted && outlook.is(enemy->unit, Arm::cavalry)) return std::nullopt;
        return order_to(outlook, enemy->at, facing, Layout::columns, Stance::attack);
    }
    if (guards && mission.task != Task::wait) return std::nullopt;
    const Point at = odds < 0.7 || body.mounted ? body.at : towards(enemy->at, body.at, 7);
    return order_to(outlook, at, facing, Layout::line, Stance::advance);
}

std::optional<Order> wanted(const Outlook& outlook, const Body& body, const Mission& mission) {
    if (body.spent) {
        if (outlook.nearest_threat(body.at, safe_beyond) == nullptr) return std::nullopt;
        return fall_back(outlook, body);
    }
    if (mission.task == Task::leave)
        return Order{true, {rounded(mission.at), bearing(body.at, mission.at)}, Layout::columns, Stance::leave};
    if (const auto order = fight(outlook, body, mission)) return order;
    if (mission.task == Task::wait) return std::nullopt;

    const double to_go = distance(body.at, mission.at);
    const bool clear = outlook.enemy_near(body.at, safe_beyond) == 0;
    const int facing = to_go > locality ? bearing(body.at, mission.at) : outlook.facing_at(mission.at);
    const bool stands = mission.task == Task::guard && to_go < safe_beyond && !clear && !body.mounted;
    const Layout layout = stands ? Layout::mixed : Layout::columns;
    const Point at = station(outlook, body, mission, facing, layout);
    if (clear && to_go > march_beyond && outlook.position.mist_lifted && outlook.enemy_near(body.at, march_beyond) == 0)
        return order_to(outlook, at, facing, Layout::march, Stance::hurry);
    const bool presses = mission.task == Task::take && !body.mounted && !clear;
    const Stance stance = presses ? Stance::attack : Stance::advance;
    return order_to(outlook, at, facing, layout, clear && to_go > locality ? Stance::hurry : stance);
}

}  // namespace

std::optional<Action> new_order(const Outlook& outlook, const Body& body, const Mission& mission) {
    if (outlook.frozen(body.units.first())) return std::nullopt;
    const auto order = wanted(outlook, body, mission);
    if (!order) return std::nullopt;
    const Order& old = outlook.staff(outlook.side).orders[body.id];
    const bool same = old.layout == order->layout && old.stance == order->stance &&
                      distance(old.to.at, order->to.at) < 4 &&
                      std::abs(turn_between(old.to.facing, order->to.facing)) < 25;
    // An order lapses once it is carried out, and is needed again only if the enemy may have upset things.
    if (same && (old.given || outlook.nearest_threat(body.at, safe_beyond) == nullptr)) return std::nullopt;
    return Action{.verb = Verb::order,
                  .division = body.id,
                  .to = order->to.at,
                  .facing = order->to.facing,
                  .layout = order->layout,
                  .stance = order->stance};
}

std::optional<Action> new_post(const Outlook& outlook) {
    const Staff& staff = outlook.staff(outlook.side);
    for (const LeaderId id : outlook.scenario.leaders_of[outlook.side]) {
        const Leader& leader = outlook.position.leaders[id];
        if (outlook.scenario.leaders[id].corps != CorpsId::none || !leader.present) continue;
        std::optional<Point> post;
        double best = 0;
        for (const Body& body : outlook.bodies) {
            if (body.spent || body.mounted || !inspires(outlook, id, body.troops.first())) continue;
            const double score = outlook.friends_near(body.at, outlook.scenario.leaders[id].range) *
                                 (1 + outlook.enemy_near(body.at, safe_beyond)) /
                                 (march_beyond + distance(leader.at, body.at));
            if (score <= best) continue;
            best = score;
            post = outlook.on_table(body.at - (heading(outlook.facing_at(body.at)) * 9));
        }
        if (post && (!staff.posted.has(id) || distance(staff.posts[id], *post) > 3))
            return Action{.verb = Verb::post, .leader = id, .to = *post};
    }
    return std::nullopt;
}

}  // namespace vedette::table::recruit
