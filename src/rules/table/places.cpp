#include "rules/table/places.hpp"

#include "rules/table/drill.hpp"

namespace vedette::table {
namespace {

/// Turns the places that lie on free areas into garrisons. Gives the first area that another unit holds, or `none`.
AreaId garrison_free_areas(const Battle& battle, const Units& units, Point front, Slots& slots) {
    const Side side = battle.side_of(units.first());
    IdSet<AreaId, max_areas> taken;
    AreaId denied = AreaId::none;
    const auto may_garrison = [&](const Slot& slot) {
        const Formation formation = slot.stand.formation;
        return battle.is(slot.unit, Arm::infantry) && !is_route(formation) && formation != Formation::garrison;
    };
    const auto garrison = [&](Slot& slot, AreaId area) {
        if (area == AreaId::none || taken.has(area) || !may_garrison(slot)) return;
        taken.add(area);
        const UnitId holder = battle.garrison_in(area, side);
        if (holder != UnitId::none && !units.has(holder)) {
            if (denied == AreaId::none) denied = area;
            return;
        }
        // One that is in it already stays, and gives up its own place instead.
        if (auto* own = std::ranges::find(slots, holder, &Slot::unit); own != slots.end())
            std::swap(own->unit, slot.unit);
        slot.stand = garrison_of(battle.scenario, area, slot.stand.pose.facing);
    };
    // An area at the centre goes to the nearest battalion, since the centre itself is a battery's place or a gap.
    const auto off_centre = [&](const Slot& slot) {
        return may_garrison(slot) ? nearest_whole(distance(slot.stand.pose.at, front)) : max_table;
    };
    garrison(*std::ranges::min_element(slots, {}, off_centre), area_at(battle.ground(), front));
    for (Slot& slot : slots)
        garrison(slot, battle.ground().area_under(patch_of(battle.scenario, slot.unit, slot.stand)));
    return denied;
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
            const Patch patch = patch_of(battle.scenario, slot.unit, stand);
            const Nearby nearby = ground.near(patch);
            if (ground.area_under(patch, nearby) != AreaId::none || ground.on_stream(patch, nearby)) continue;
            if (!dares_ice && ground.on_pond(patch, nearby)) continue;
            if (inches != 0 && !ground.holds(stand.pose.at)) continue;
            slot.stand = stand;
            break;
        }
    }
}

/// Brings those that stand a line ahead of the rest to the start of the lineup, so that a new order does not shuffle
/// the two lines.
void keep_first_line(const Battle& battle, Lineup& lineup, int facing) {
    constexpr double a_line_behind = 4;
    const auto depth = [&](UnitId id) { return dot(battle.pose(id).at, heading(facing)); };
    double foremost = -2 * max_table;
    for (const UnitId id : lineup) {
        if (!battle.is(id, Arm::artillery)) foremost = std::max(foremost, depth(id));
    }
    const Lineup across = lineup;
    lineup.clear();
    for (const bool behind : {false, true}) {
        for (const UnitId id : across) {
            if ((depth(id) < foremost - a_line_behind) == behind) lineup.push_back(id);
        }
    }
}

Slots in_present_order(const Battle& battle, const Units& units, const Pose& front, Layout layout) {
    Lineup lineup;
    for (const UnitId id : units) lineup.push_back(id);
    std::ranges::sort(lineup, {}, [&](UnitId id) {
        const Point at = battle.pose(id).at;
        return std::pair(layout == Layout::march ? distance(at, front.at) : dot(at, heading(front.facing + 90)), id);
    });
    if (layout == Layout::two_lines) keep_first_line(battle, lineup, front.facing);
    return lay_out(battle.scenario, lineup, front, layout);
}

bool is_at(const Stand& stand, const Stand& place) {
    if (stand.formation != place.formation || stand.area != place.area) return false;
    return stand.formation == Formation::garrison ||
           (distance(stand.pose.at, place.pose.at) < 1 && stand.pose.facing == place.pose.facing);
}

/// The ground that is left for a division's places by friends who stand on it, or are to.
class Room {
public:
    Room(const Battle& battle, const Order& order, Side side, const Units& stationary, const Units& expected)
        : battle_(battle),
          places_(battle.staff(side).places),
          layout_(order.layout),
          dares_ice_(battle.ground().on_pond(shape_of(order.to.at))),
          stationary_(stationary) {
        for (const UnitId id : expected) expect(id);
    }

    /// Its place, as the staff now has it, is to be kept clear too.
    void expect(UnitId unit) {
        const Stand place = places_[unit].stand();
        const Size size = size_of(battle_.scenario, unit, place.formation);
        expected_.push_back({place.pose.at, size.width, size.depth, unit});
    }

    /// There must be room for the formation in which it arrives, as well as for the one that it then takes.
    [[nodiscard]] bool suits(UnitId unit, const Stand& stand) const {
        if (stand.formation == Formation::garrison) return true;
        const Ground& ground = battle_.ground();
        const Patch patch = patch_of(battle_.scenario, unit, stand);
        if (obstacle_ && obstacle_->unit != unit && patch.clearance(obstacle_->patch) < -2 * slack) return false;
        const Nearby nearby = ground.near(patch);
        if (!ground.holds(stand.pose.at) || ground.on_stream(patch, nearby)) return false;
        const bool on_the_spot = distance(battle_.pose(unit).at, stand.pose.at) < touching;
        const auto is_on_ice_already = [&] { return on_the_spot && ground.on_pond(battle_.patch(unit)); };
        if (!dares_ice_ && ground.on_pond(patch, nearby) && !is_on_ice_already()) return false;
        const bool there = on_the_spot && battle_.pose(unit).facing == stand.pose.facing;
        const Formation travel = travelling(battle_, unit, layout_);
        return fits(unit, stand, there ? 0 : touching) &&
               (there || travel == stand.formation || fits(unit, {stand.pose, travel}, touching));
    }

    /// A place in a line is sought behind it first, and one in a column of march beside it.
    [[nodiscard]] std::optional<Stand> nearest(UnitId unit, const Stand& wanted, std::span<const int> reaches) const {
        constexpr std::array abreast{180, 0, 135, 225, 90, 270, 45, 315};
        constexpr std::array in_file{90, 270, 135, 225, 45, 315, 180, 0};
        if (suits(unit, wanted)) return wanted;
        int tried = 0;
        for (const int reach : reaches) {
            for (const int degrees : layout_ == Layout::march ? in_file : abreast) {
                for (int inches = tried + 1; inches <= reach; ++inches) {
                    Stand stand = wanted;
                    stand.pose.at = rounded(wanted.pose.at + (heading(wanted.pose.facing + degrees) * inches));
                    if (suits(unit, stand)) return stand;
                }
            }
            tried = reach;
        }
        return std::nullopt;
    }

    /// Room like that wanted, and as near it as may be, to which the unit can slide straight from where it is.
    [[nodiscard]] std::optional<Stand> within_a_step(UnitId unit, const Stand& wanted) const {
        constexpr int longest_step = 8;
        const Patch body = battle_.patch(unit);
        const Point at = battle_.pose(unit).at;
        const int course = bearing(at, wanted.pose.at);
        for (int inches = 0; inches <= longest_step; ++inches) {
            for (const int offset : {0, 30, -30, 60, -60, 90, -90, 120, -120, 150, -150, 180}) {
                const Stand stand{{rounded(at + (heading(course + offset) * inches)), wanted.pose.facing},
                                  wanted.formation};
                const Patch way = body.swept(stand.pose.at - at);
                if (suits(unit, stand) && battle_.overlapping(way, stationary_ - Units{unit}).empty() &&
                    battle_.ground().area_under(way) == battle_.ground().area_under(body))
                    return stand;
                if (inches == 0) break;
            }
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] bool fits(UnitId unit, const Stand& stand, double margin) const {
        const Ground& ground = battle_.ground();
        const Size size = size_of(battle_.scenario, unit, stand.formation);
        const Patch patch({stand.pose.at + (heading(stand.pose.facing) * margin), stand.pose.facing},
                          {size.width + (2 * margin), size.depth + (2 * margin)});
        const Nearby nearby = ground.near(patch);
        if (battle_.is(unit, Arm::cavalry) && ground.on_steep(patch, nearby)) return false;
        if (const AreaId area = ground.area_under(patch, nearby); area != AreaId::none) {
            const bool shut = ground.areas[area].infantry_only && !battle_.is(unit, Arm::infantry);
            const bool marches_through = layout_ == Layout::march && ground.on_road(stand.pose.at);
            if (shut || !marches_through) {
                if (layout_ != Layout::march) obstacle_ = {UnitId::none, ground.areas[area].patch};
                return false;
            }
        }
        const UnitId standing = battle_.first_under(patch, stationary_ - Units{unit});
        if (standing != UnitId::none) {
            obstacle_ = {standing, battle_.patch(standing)};
            return false;
        }
        return std::ranges::none_of(expected_, [&](const Expected& other) {
            const double reach = ((size.width + other.width) / 2) + size.depth + other.depth + 1;
            const Point apart = other.at - stand.pose.at;
            if (dot(apart, apart) >= reach * reach || other.unit == unit) return false;
            const Stand place = places_[other.unit].stand();
            const Patch its = patch_of(battle_.scenario, other.unit, place);
            if (!patch.overlaps(its)) return false;
            if (place.formation != Formation::garrison) obstacle_ = {other.unit, its};
            return true;
        });
    }

    struct Obstacle {
        UnitId unit;
        Patch patch;
    };
    struct Expected {
        Point at;
        double width;
        double depth;
        UnitId unit;
    };

    const Battle& battle_;
    const Table<UnitId, Place, max_units>& places_;
    Layout layout_;
    bool dares_ice_;
    Units stationary_;
    FixedList<Expected, max_units> expected_;
    /// Whatever was last in the way, and most likely is an inch further on.
    mutable std::optional<Obstacle> obstacle_;
};

constexpr std::array near_and_far{3, 8, 16, 32};

/// Gives one side's divisions their places.
class PlaceFinder {
public:
    PlaceFinder(const Scenario& scenario, Position& position, Side side)
        : battle_{scenario, position}, side_(side), staff_(position.staffs[side]) {
        Units ordered;
        for (const DivisionId id : scenario.divisions_of[side]) {
            if (staff_.orders[id].given) ordered |= battle_.of_division(id);
        }
        staff_.placed = staff_.placed & ordered;
        stationary_ = battle_.friends(side).where([&](UnitId id) {
            return !ordered.has(id) || battle_.frozen(id) || (staff_.placed.has(id) && is_in_place(battle_, id));
        });
    }

    void find_places(DivisionId division) {
        Order& order = staff_.orders[division];
        const Units units = under_orders(battle_, division);
        if (units.empty()) return;
        if (order.stance == Stance::leave) return send_to_exits(units, order);
        const Units own = battle_.of_division(division);
        if (is_outdated(units, order)) {
            Room room(battle_, order, side_, stationary_ - own, expected_near(units, order) - own);
            return fit(order.stance == Stance::hold ? on_the_spot(units, order, room) : afresh(units, order), room);
        }
        for (const UnitId id : units - stationary_) {
            const Stand place = staff_.places[id].stand();
            if (battle_.overlapping(patch_of(battle_.scenario, id, place), stationary_ - own).empty()) continue;
            const Room room(battle_, order, side_, stationary_, staff_.placed);
            give(id, room.nearest(id, place, near_and_far).value_or(place));
        }
    }

private:
    void give(UnitId unit, const Stand& stand) {
        if (!staff_.placed.has(unit)) staff_.places[unit] = {};
        staff_.places[unit].move_to(stand);
        staff_.placed.add(unit);
    }

    void send_to_exits(const Units& units, const Order& order) {
        for (const UnitId id : units) {
            const Point exit = nearest_exit(battle_, side_, battle_.pose(id).at).value_or(order.to.at);
            give(id, {{rounded(exit), order.to.facing}, travelling(battle_, id, order.layout)});
        }
    }

    [[nodiscard]] bool is_outdated(const Units& units, const Order& order) const {
        if (!(units - staff_.placed).empty()) return true;
        if (order.stance == Stance::hold) return false;
        if (order.denied != AreaId::none && battle_.garrison_in(order.denied, side_) == UnitId::none) return true;
        const auto is_far = [&](UnitId id) {
            return distance(battle_.pose(id).at, staff_.places[id].stand().pose.at) > far_off;
        };
        const auto is_forestalled = [&](UnitId id) {
            const AreaId area = staff_.places[id].area;
            const UnitId holder = area == AreaId::none ? UnitId::none : battle_.garrison_in(area, side_);
            return holder != UnitId::none && holder != id;
        };
        return units.all(is_far) || units.any(is_forestalled);
    }

    [[nodiscard]] Units expected_near(const Units& units, const Order& order) const {
        constexpr double reach = 80;
        const Point centre = order.stance == Stance::hold ? front_of(battle_, units).at : order.to.at;
        return staff_.placed.where([&](UnitId id) {
            const Point apart = staff_.places[id].stand().pose.at - centre;
            return dot(apart, apart) < reach * reach;
        });
    }

    Slots afresh(const Units& units, Order& order) const {
        Slots slots = in_present_order(battle_, units, order.to, order.layout);
        order.denied = garrison_free_areas(battle_, units, order.to.at, slots);
        draw_back_to_open_ground(battle_, order.to.at, slots);
        return slots;
    }

    /// Garrisons stay. The rest form up where each stands, if the layout lets them, or else about their own front.
    [[nodiscard]] Slots on_the_spot(const Units& units, const Order& order, const Room& room) const {
        constexpr int no_turn = 2;
        const Units garrisons = units.where([&](UnitId id) { return battle_.is(id, Formation::garrison); });
        const Pose front = front_of(battle_, units - garrisons);
        const int turn = turn_between(front_of(battle_, units).facing, order.to.facing);
        const bool formed_up = are_in_layout(battle_, units, order.layout);
        Slots slots = in_present_order(battle_, units - garrisons, {front.at, order.to.facing}, order.layout);
        Slots spots = slots;
        for (Slot& spot : spots) {
            spot.stand.pose = battle_.pose(spot.unit);
            if (std::abs(turn) > no_turn) spot.stand.pose.facing = order.to.facing;
            if (formed_up && !battle_.is(spot.unit, Arm::artillery))
                spot.stand.formation = battle_.stand(spot.unit).formation;
        }
        const auto shape = [&](const Slot& slot) { return footprint(battle_.scenario, slot.unit, slot.stand); };
        const auto is_cramped = [&](const Slot& spot) {
            if (battle_.is(spot.unit, Arm::artillery) || spot.stand == battle_.stand(spot.unit)) return false;
            return !room.suits(spot.unit, spot.stand) || std::ranges::any_of(spots, [&](const Slot& other) {
                return other.unit != spot.unit && overlap(shape(spot), shape(other));
            });
        };
        const bool abreast = order.layout != Layout::march && order.layout != Layout::two_lines;
        if ((abreast || formed_up) && std::abs(turn) <= 45 && std::ranges::none_of(spots, is_cramped)) slots = spots;
        for (const UnitId id : garrisons) slots.push_back({id, battle_.stand(id)});
        return slots;
    }

    /// Those whose slots are free have them, and the rest are fitted in round them.
    void fit(const Slots& slots, Room& room) {
        Slots displaced;
        for (const Slot& slot : slots) {
            give(slot.unit, slot.stand);
            room.suits(slot.unit, slot.stand) ? room.expect(slot.unit) : displaced.push_back(slot);
        }
        for (const Slot& slot : displaced) {
            give(slot.unit, room.nearest(slot.unit, slot.stand, near_and_far).value_or(slot.stand));
            room.expect(slot.unit);
        }
    }

    Battle battle_;
    Side side_;
    Staff& staff_;
    /// Friends that will not move: those with no order, held in reserve, or in their places.
    Units stationary_;
};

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

Units under_orders(const Battle& battle, DivisionId division) {
    return battle.of_division(division) - battle.position.routing;
}

Formation travelling(const Battle& battle, UnitId unit, Layout layout) {
    if (battle.is(unit, Arm::artillery)) return Formation::limbered;
    return layout == Layout::march ? Formation::route : Formation::column;
}

bool are_in_layout(const Battle& battle, const Units& units, Layout layout) {
    const Units troops = units - battle.scenario.of_arm[Arm::artillery];
    Table<Formation, int, formation_names.values.size()> wanted{};
    for (const Slot& slot : in_present_order(battle, troops, {}, layout)) ++wanted[slot.stand.formation];
    return troops.all(
        [&](UnitId id) { return battle.is(id, Formation::garrison) || wanted[battle.stand(id).formation]-- > 0; });
}

Slots slots_for(const Battle& battle, const Units& units, const Pose& front, Layout layout) {
    Slots slots = in_present_order(battle, units, front, layout);
    if (!units.empty()) garrison_free_areas(battle, units, front.at, slots);
    draw_back_to_open_ground(battle, front.at, slots);
    return slots;
}

void give_places(const Scenario& scenario, Position& position, Side side) {
    PlaceFinder finder(scenario, position, side);
    // Those that hold their ground have first claim on it.
    for (const bool holding : {true, false}) {
        for (const DivisionId id : scenario.divisions_of[side]) {
            const Order& order = position.staffs[side].orders[id];
            if (order.given && (order.stance == Stance::hold) == holding) finder.find_places(id);
        }
    }
}

Slots places_of(const Battle& battle, DivisionId division) {
    const Staff& staff = battle.staff(battle.scenario.divisions[division].side);
    Slots slots;
    for (const UnitId id : under_orders(battle, division) & staff.placed)
        slots.push_back({id, staff.places[id].stand()});
    return slots;
}

std::optional<Stand> second_best_place(const Battle& battle, UnitId unit) {
    const Side side = battle.side_of(unit);
    const Staff& staff = battle.staff(side);
    const Room room(battle, staff.orders[battle.set_up(unit).division], side, battle.friends(side), staff.placed);
    const Stand place = staff.places[unit].stand();
    if (place.formation == Formation::garrison) return std::nullopt;
    const double to_go = distance(battle.pose(unit).at, place.pose.at);
    if (to_go > far_off / 2 && !staff.places[unit].second_best && !room.suits(unit, place))
        return room.nearest(unit, place, near_and_far);
    return to_go > far_off ? std::nullopt : room.within_a_step(unit, place);
}

bool is_in_place(const Battle& battle, UnitId unit) {
    return is_at(battle.stand(unit), battle.staff(battle.side_of(unit)).places[unit].stand());
}

}  // namespace vedette::table
