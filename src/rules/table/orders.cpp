#include "rules/table/orders.hpp"

#include "rules/table/drill.hpp"
#include "rules/table/march.hpp"
#include "rules/table/movement.hpp"
#include "rules/table/steering.hpp"

namespace vedette::table {
namespace {

Formation travelling(const Battle& battle, UnitId unit, Layout layout) {
    if (battle.is(unit, Arm::artillery)) return Formation::limbered;
    return layout == Layout::march ? Formation::route : Formation::column;
}

void garrison_free_areas(const Battle& battle, const Units& units, Slots& slots) {
    const Side side = battle.side_of(units.first());
    IdSet<AreaId, max_areas> taken;
    for (Slot& slot : slots) {
        const AreaId area = battle.ground().area_under(footprint(battle.scenario, slot.unit, slot.stand));
        if (area == AreaId::none || taken.has(area) || !battle.is(slot.unit, Arm::infantry) ||
            is_route(slot.stand.formation))
            continue;
        taken.add(area);
        const UnitId holder = battle.garrison_in(area, side);
        if (holder != UnitId::none && !units.has(holder)) continue;
        // One that is in it already stays, and gives up its own place instead.
        if (auto* own = std::ranges::find(slots, holder, &Slot::unit); own != slots.end())
            std::swap(own->unit, slot.unit);
        slot.stand = garrison_of(battle.scenario, area, slot.stand.pose.facing);
    }
}

/// Nobody can stand in a village but its garrison, nor reform in the stream, so such places are drawn back. So are
/// those on the ice, unless the division was sent there.
void draw_back_to_open_ground(const Battle& battle, Point front, Slots& slots) {
    constexpr int furthest = 20;
    const Ground& ground = battle.ground();
    const bool dares_ice = ground.on_pond(shape_of(front));
    for (Slot& slot : slots) {
        if (slot.stand.formation == Formation::garrison || is_route(slot.stand.formation)) continue;
        // Backward first, and forward only if there is no room behind.
        for (int step = 0; step <= 2 * furthest; ++step) {
            const int inches = step <= furthest ? step : furthest - step;
            Stand stand = slot.stand;
            stand.pose.at = rounded(stand.pose.at - (heading(stand.pose.facing) * inches));
            const Shape shape = footprint(battle.scenario, slot.unit, stand);
            const Nearby nearby = ground.near(shape);
            if (ground.area_under(shape, nearby) != AreaId::none || ground.on_stream(shape, nearby)) continue;
            if (!dares_ice && ground.on_pond(shape, nearby)) continue;
            if (inches != 0 && !ground.holds(stand.pose.at)) continue;
            slot.stand = stand;
            break;
        }
    }
}

bool is_in_place(const Battle& battle, const Slot& slot) {
    const Stand& stand = battle.stand(slot.unit);
    return stand.formation == slot.stand.formation && distance(stand.pose.at, slot.stand.pose.at) < 1 &&
           (stand.formation == Formation::garrison || stand.pose.facing == slot.stand.pose.facing);
}

void follow_order(Play& play, DivisionId division, const Units& spared) {
    const Side side = play.active();
    Order& order = play.position.staffs[side].orders[division];
    const Units units = under_orders(play, division);
    Units movers = (units - spared).where([&](UnitId id) { return !bar_to_moving(play, id); });
    if (movers.empty()) return;
    const bool by_road = order.layout == Layout::march && play.ground().on_road(order.to.at);
    Slots slots = slots_for(play, units, order.to, order.layout);
    if (order.stance == Stance::hurry && !bar_to_march(play, movers)) movers -= march(play, movers, order.to);

    double slowest = max_inches;
    for (const UnitId id : units)
        slowest = std::min(slowest, play.type(id).rates[travelling(play, id, order.layout)].normal);
    const Point ahead = heading(bearing(front_of(play, units).at, order.to.at));
    // Ties go by id, so that every standard library sorts alike.
    std::ranges::sort(slots, {}, [&](const Slot& slot) {
        return std::pair(by_road ? distance(play.pose(slot.unit).at, order.to.at) : -dot(play.centre(slot.unit), ahead),
                         slot.unit);
    });
    Moved moved{{}, Going::move, rule::orders};
    for (const Slot& slot : slots) {
        if (!movers.has(slot.unit)) continue;
        Errand errand{slot.stand, order.stance, travelling(play, slot.unit, order.layout), slowest, by_road};
        const auto exit =
            order.stance == Stance::leave ? nearest_exit(play, side, play.pose(slot.unit).at) : std::nullopt;
        if (by_road || exit) errand.slot = {{rounded(exit.value_or(order.to.at)), order.to.facing}, errand.travel};
        carry_out(play, steer(play, slot.unit, errand), moved);
        if (exit) leave_if_at_exit(play, slot.unit);
    }
    if (!moved.legs.empty()) play.tell(std::move(moved), Audience::only(side));
    // An attack goes on looking for targets where it stands.
    const bool stands_until_done =
        order.stance != Stance::attack && order.stance != Stance::hold && order.stance != Stance::leave;
    if (stands_until_done && std::ranges::all_of(slots, [&](const Slot& slot) { return is_in_place(play, slot); }))
        order.given = false;
}

}  // namespace

Pose front_of(const Battle& battle, const Units& units) {
    Point sum{};
    Point ahead{};
    for (const UnitId id : units) {
        sum = sum + battle.pose(id).at;
        ahead = ahead + heading(battle.pose(id).facing);
    }
    return {rounded(sum * (1.0 / std::max(1, units.size()))), bearing({}, ahead)};
}

Slots slots_for(const Battle& battle, const Units& units, const Pose& front, Layout layout) {
    Lineup lineup;
    for (const UnitId id : units) lineup.push_back(id);
    std::ranges::sort(lineup, {}, [&](UnitId id) {
        const Point at = battle.pose(id).at;
        return std::pair(layout == Layout::march ? distance(at, front.at) : dot(at, heading(front.facing + 90)), id);
    });
    Slots slots = lay_out(battle.scenario, lineup, front, layout);
    if (!units.empty()) garrison_free_areas(battle, units, slots);
    draw_back_to_open_ground(battle, front.at, slots);
    return slots;
}

Units under_orders(const Battle& battle, DivisionId division) {
    return battle.of_division(division) - battle.position.routing;
}

void follow_orders(Play& play, const Units& spared) {
    const Side side = play.active();
    FixedList<std::pair<double, DivisionId>, max_divisions> queue;
    for (const DivisionId id : play.scenario.divisions_of[side]) {
        const Order& order = play.staff(side).orders[id];
        if (!order.given) continue;
        const Point at = front_of(play, under_orders(play, id)).at;
        const double forward = dot(at, heading(play.scenario.armies[side].facing));
        queue.push_back({order.stance == Stance::withdraw ? forward - (4 * max_table) : -forward, id});
    }
    std::ranges::sort(queue);
    for (const auto& [rank, id] : queue) follow_order(play, id, spared);
}

}  // namespace vedette::table
