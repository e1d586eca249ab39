#include "rules/table/sight.hpp"

#include <tuple>
#include <utility>

namespace vedette::table {
namespace {

constexpr double always_seen = 4;
constexpr double dead_ground = 12;
constexpr double shadow_of_buildings = 6;
constexpr double leader_escort = 6;

/// One end of a line of sight.
struct Eye {
    Point at;
    int level;
};

bool area_blocks(const Area& area, const Eye& a, const Eye& b) {
    if (area.box.is_beside(a.at, b.at) || !Patch::segment(a.at, b.at).overlaps(area.patch)) return false;
    const auto from_area = [&](const Eye& eye, double limit) {
        return to_compare_with(limit, Patch::point(eye.at).rough_gap(area.patch),
                               [&] { return distance(eye.at, nearest_in(area.shape, eye.at)); });
    };
    if (from_area(a, slack) < slack || from_area(b, slack) < slack) return false;
    const auto looks_over = [&](const Eye& high, const Eye& low) {
        return high.level > area.level && from_area(low, shadow_of_buildings) > shadow_of_buildings;
    };
    return !looks_over(a, b) && !looks_over(b, a);
}

bool clear_between(const Ground& ground, const Eye& a, const Eye& b) {
    const Box box{{std::min(a.at.x, b.at.x), std::min(a.at.y, b.at.y)},
                  {std::max(a.at.x, b.at.x), std::max(a.at.y, b.at.y)}};
    const int higher = std::max(a.level, b.level);
    const bool over_a_brow = higher == 1 && a.level != b.level;
    double plateau = 0;
    const auto hill_blocks = [&](std::size_t number) {
        const Hill& hill = ground.hills[number];
        if (hill.level <= higher && !over_a_brow) return false;
        const double crossed = hill.trace.length_inside(a.at, b.at);
        plateau += crossed;
        return (hill.level > higher && crossed > slack) || plateau > dead_ground;
    };
    return !ground.hill_sieve.any_near(box, hill_blocks) && !ground.area_sieve.any_near(box, [&](std::size_t number) {
        return area_blocks(ground.areas[static_cast<AreaId>(number + 1)], a, b);
    });
}

Eye eye_of(const Battle& battle, UnitId id, Point looking_at) {
    const bool garrison = battle.is(id, Formation::garrison);
    return {garrison ? nearest_in(battle.shape(id), looking_at) : battle.centre(id), battle.position.levels[id]};
}

double sight_limit(const Battle& battle) {
    return battle.position.mist_lifted ? 2 * max_table : battle.scenario.mist.sight;
}

bool sees_point(const Battle& battle, UnitId id, const Eye& eye) {
    const double limit = sight_limit(battle);
    if (!battle.position.boxes[id].near({eye.at, eye.at}, limit)) return false;
    if (battle.position.mist_lifted && !battle.position.boxes[id].near({eye.at, eye.at}, always_seen + slack))
        return clear_between(battle.ground(), eye_of(battle, id, eye.at), eye);
    const double inches = distance(eye.at, nearest_in(battle.shape(id), eye.at));
    return inches <= always_seen ||
           (inches <= limit && clear_between(battle.ground(), eye_of(battle, id, eye.at), eye));
}

bool is_escorted(const Battle& battle, LeaderId id) {
    const Units friends = battle.friends(battle.scenario.leaders[id].side);
    return !battle.within(Patch::point(battle.position.leaders[id].at), leader_escort, friends).empty();
}

bool enemy_sees(const Battle& battle, UnitId id) {
    constexpr double likeliest_within = 18;
    const Side enemy = enemy_of(battle.side_of(id));
    const auto sees_it = [&](UnitId watcher) { return sees(battle, watcher, id); };
    const Units near = battle.around(battle.position.boxes[id], likeliest_within, battle.friends(enemy));
    if (near.any(sees_it) || (battle.friends(enemy) - near).any(sees_it)) return true;
    return battle.scenario.leaders_of[enemy].any([&](LeaderId spotter) {
        const Leader& leader = battle.position.leaders[spotter];
        return leader.present && sees_point(battle, id, {leader.at, battle.ground().level_at(leader.at)}) &&
               is_escorted(battle, spotter);
    });
}

void look_for_leaders(const Battle& battle, Side side, PerSide<Units>& seen, Leaders& spotted) {
    const Units enemies = battle.all_foes(side);
    for (const LeaderId id : battle.scenario.leaders_of[side]) {
        const Leader& leader = battle.position.leaders[id];
        if (!leader.present) continue;
        const Eye eye{leader.at, battle.ground().level_at(leader.at)};
        const auto in_view = [&](UnitId unit) { return sees_point(battle, unit, eye); };
        if (enemies.any(in_view)) {
            spotted.add(id);
            if (is_escorted(battle, id)) seen[side] |= (enemies - seen[side]).where(in_view);
        }
    }
}

/// The enemies worth testing. If neither unit has moved, and one was unseen, they still do not see each other.
Units may_be_seen_by(const Battle& battle, UnitId id, Units enemies) {
    const Position& position = battle.position;
    const Side side = battle.side_of(id);
    const bool same_weather = position.looked_in_mist != position.mist_lifted;
    if (same_weather && !position.shifted.has(id)) {
        enemies &=
            battle.staff(enemy_of(side)).seen.has(id) ? position.shifted | battle.staff(side).seen : position.shifted;
    }
    if (position.mist_lifted) return enemies;
    return battle.around(position.boxes[id], std::max(always_seen, battle.scenario.mist.sight), enemies);
}

/// The enemies that each side's units see.
PerSide<Units> seen_by_units(const Battle& battle) {
    // Who last saw each unit, and most likely still does. It changes only the order of the tests.
    thread_local Table<UnitId, UnitId, max_units> witnesses;
    const Units firsts = battle.friends(Side::first);
    const Units seconds = battle.friends(Side::second);
    PerSide<Units> seen;
    const auto look = [&](UnitId a, UnitId b) {
        if (!sees(battle, a, b)) return false;
        seen[Side::first].add(b);
        seen[Side::second].add(a);
        witnesses[a] = b;
        witnesses[b] = a;
        return true;
    };
    if (battle.position.mist_lifted) {
        for (const UnitId id : firsts | seconds) {
            if (seen[Side::first].has(id) || seen[Side::second].has(id)) continue;
            const auto [a, b] = firsts.has(id) ? std::pair(id, witnesses[id]) : std::pair(witnesses[id], id);
            if (firsts.has(a) && may_be_seen_by(battle, a, seconds).has(b)) look(a, b);
        }
    }
    for (const UnitId a : firsts) {
        const Units in_range = may_be_seen_by(battle, a, seconds);
        const Units known = in_range & seen[Side::first];
        for (const UnitId b : in_range - known) look(a, b);
        if (!seen[Side::second].has(a)) std::ignore = known.any([&](UnitId b) { return look(a, b); });
    }
    return seen;
}

Sighting sighting_of(const Battle& battle, UnitId id) {
    return {battle.stand(id), battle.unit(id).figures, static_cast<std::uint8_t>(battle.position.turn.number)};
}

void record_sightings(Play& play, Side side, const Units& seen) {
    Staff& staff = play.position.staffs[side];
    Moved moves{{}, Going::move, rule::movement};
    Moved appearances{{}, Going::sighted, rule::sight};
    for (const UnitId id : seen) {
        const Stand before = std::exchange(staff.last_seen[id], sighting_of(play, id)).stand;
        if (!play.telling()) continue;
        if (!staff.seen.has(id)) {
            appearances.legs.push_back({id, {play.pose(id).at}, play.stand(id)});
        } else if (before != play.stand(id)) {
            moves.legs.push_back(
                {id, {before.pose.at, play.pose(id).at}, play.stand(id), distance(before.pose.at, play.pose(id).at)});
        }
    }
    staff.seen = seen;
    for (Moved* event : {&moves, &appearances}) {
        if (!event->legs.empty()) play.tell(std::move(*event), Audience::all_but(enemy_of(side)));
    }
}

}  // namespace

MistPeriod mist_now(const Battle& battle) {
    MistPeriod now{.doubling = true, .marches = true};
    if (battle.position.mist_lifted) return now;
    for (const MistPeriod& period : battle.scenario.mist.periods) {
        if (period.from_turn <= battle.position.turn.number) now = period;
    }
    return now;
}

bool sees(const Battle& battle, UnitId a, UnitId b) {
    const auto& boxes = battle.position.boxes;
    if (!battle.position.mist_lifted) {
        const double limit = std::max(always_seen, battle.scenario.mist.sight);
        if (!boxes[a].near(boxes[b], limit) || !battle.patch(a).is_within(limit, battle.patch(b))) return false;
    }
    if (boxes[a].near(boxes[b], always_seen) && battle.patch(a).is_within(always_seen, battle.patch(b))) return true;
    // Always from the lower number, so that rounding cannot make it differ by who looks.
    const auto [first, second] = std::minmax(a, b);
    return clear_between(battle.ground(), eye_of(battle, first, battle.centre(second)),
                         eye_of(battle, second, battle.centre(first)));
}

Shape in_arc(const Battle& battle, UnitId unit, const Shape& shape) {
    if (battle.is(unit, Formation::square) || battle.is(unit, Formation::garrison)) return shape;
    const Shape own = battle.shape(unit);
    const int facing = battle.pose(unit).facing;
    return clipped(clipped(clipped(shape, own[0], heading(facing)), own[0], heading(facing + 45)), own[1],
                   heading(facing - 45));
}

bool is_in_arc(const Battle& battle, UnitId unit, UnitId target) {
    if (battle.is(unit, Formation::square) || battle.is(unit, Formation::garrison)) return true;
    const auto& [front, facing] = battle.pose(unit);
    const Point half = heading(facing + 90) * (size_of(battle.scenario, unit, battle.stand(unit).formation).width / 2);
    const Patch patch = battle.patch(target);
    const std::array<std::pair<Point, Point>, 3> bounds{
        {{front, heading(facing)}, {front - half, heading(facing + 45)}, {front + half, heading(facing - 45)}}};
    bool holds_its_centre = true;
    for (const auto& [origin, inward] : bounds) {
        if (patch.reach_beyond(origin, inward) < -doubt) return false;
        holds_its_centre = holds_its_centre && dot(patch.centre() - origin, inward) > doubt;
    }
    return holds_its_centre || !in_arc(battle, unit, patch.shape()).empty();
}

void update_sight(Play& play) {
    play.chance.disclose();
    PerSide<Units> seen = seen_by_units(play);
    play.position.shifted = {};
    play.position.looked_in_mist = !play.position.mist_lifted;
    for (const Side side : both_sides) {
        Leaders& spotted = play.position.staffs[enemy_of(side)].leaders_seen = {};
        look_for_leaders(play, side, seen, spotted);
    }
    for (const Side side : both_sides) record_sightings(play, side, seen[side]);
}

void lose_sight(Play& play, const Units& units) {
    for (const UnitId id : units& play.position.on_table) {
        Units& seen = play.position.staffs[enemy_of(play.side_of(id))].seen;
        if (seen.has(id) && !enemy_sees(play, id)) seen.remove(id);
    }
}

void tell_move(Play& play, UnitId id, Point from, Going how, RuleId rule) {
    const Side side = play.side_of(id);
    Staff& enemy = play.position.staffs[enemy_of(side)];
    const bool watched = enemy.seen.has(id);
    lose_sight(play, {id});
    if (enemy.seen.has(id)) enemy.last_seen[id] = sighting_of(play, id);
    if (play.telling()) {
        const Point to = play.pose(id).at;
        play.tell(Moved{{{id, {from, to}, play.stand(id), distance(from, to)}}, how, rule}, play.witnesses(id));
    }
    if (watched && !enemy.seen.has(id))
        play.tell(Noted{Note::leaves_sight, side, rule, {.unit = id}, static_cast<int>(how)}, Audience::all_but(side));
    // A pursuer may come upon a fugitive that it had lost.
    const Units met = play.within(play.patch(id), always_seen, play.all_foes(side));
    if (!(met - play.foes(side)).empty()) record_sightings(play, side, play.foes(side) | met);
    if (!met.empty() && !enemy.seen.has(id))
        record_sightings(play, enemy_of(side), play.foes(enemy_of(side)) | Units{id});
}

}  // namespace vedette::table
