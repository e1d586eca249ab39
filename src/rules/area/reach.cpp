#include "rules/area/reach.hpp"

#include "rules/area/command.hpp"
#include "rules/area/lines.hpp"
#include "rules/area/room.hpp"

namespace vedette::area {
namespace {

/// Routed troops, a division that has been summoned and half of a line may not end a move just anywhere.
[[gnu::noinline]] void restrict_ends(const Battle& battle, const Pieces& party, Area start, Destinations& open) {
    const Position& position = battle.position;
    if (party.meets(position.routed)) {
        const Side side = battle.side_of(party.first());
        const int now = enemy_distance(battle, start, side);
        open.ends = open.ends.where([&](Area area) { return enemy_distance(battle, area, side) > now; });
    }
    if (party.meets(position.force.summoned)) {
        const Piece summoned = (party & position.force.summoned).first();
        const Area goal = battle.area_of(position.leader_of[formation_of(battle, summoned)]);
        const int now = battle.map().distance(start, goal);
        if (now > 0) open.ends = open.ends.where([&](Area area) { return battle.map().distance(area, goal) < now; });
        open.exit = Area::none;
    }
    if (const Piece half = battle.only(Kind::infantry, party).first(); battle.extended(half)) {
        const Area other = battle.area_of(battle.other_half(half));
        open.ends = open.ends.where([&](Area area) { return may_span(battle, other, area); });
        open.exit = Area::none;
    }
}

}  // namespace

/// Dijkstra's search, a set of areas at a time.
[[gnu::noinline]] void Ways::search(const Query& query, const Areas& full) {
    const auto& [battle, mover, contact] = query;
    found_ = {};
    too_full_ = {};
    std::fill_n(at_cost_.begin(), mover.allowance + 1, Areas());
    const Areas start{mover.start};
    const Areas halts = mover.halts(battle, contact);
    const Areas& exits = battle.scenario.armies[mover.side].exits;
    Areas closed = (mover.barred(battle, contact) - start) | battle.enemy_areas(mover.side);
    at_cost_[mover.cost_to_start(battle, contact.has(mover.start))] = start;
    for (int spent = 0; spent <= mover.allowance; ++spent) {
        Areas& areas = at_cost_[spent];
        areas -= closed;
        if (areas.empty()) continue;
        closed |= areas;
        too_full_ |= areas & full;
        areas -= too_full_;
        found_.ends |= areas;
        if (spent == mover.allowance) break;
        if (spent > 0) areas -= halts;
        const bool may_leave = !mover.entering && spent + Mover::one_mp <= mover.allowance;
        if (may_leave && found_.exit == Area::none && areas.meets(exits)) found_.exit = (areas & exits).first();
        step_from(query, areas, spent, closed);
    }
}

[[gnu::flatten]] void Ways::step_from(const Query& query, const Areas& areas, int spent, const Areas& closed) {
    const auto& [battle, mover, contact] = query;
    const std::vector<Strides>& strides = battle.map().strides[mover.gaits];
    const auto easy_cost = mover.after(spent, Strides::easy_cost);
    const auto hard_cost = mover.after(spent, Strides::hard_cost);
    Areas by_road;
    Areas easy;
    Areas hard;
    Areas other;
    for (const Area area : areas) {
        const Strides& from = strides[static_cast<std::size_t>(area)];
        by_road |= from.by_road;
        other |= from.other;
        if (easy_cost) easy |= from.easy;
        if (hard_cost) hard |= from.hard;
    }
    at_cost_[spent + Mover::road_cost] |= by_road - contact;
    // A road into contact costs what the terrain does.
    const Areas slowed = (by_road & contact) - closed;
    if (easy_cost) at_cost_[*easy_cost] |= easy | (slowed & battle.map().easy_going);
    if (hard_cost) at_cost_[*hard_cost] |= hard;
    for (const Area to : slowed - battle.map().easy_going) {
        if (const auto cost = mover.after(spent, battle.terrain(to).half_mp)) at_cost_[*cost].add(to);
    }
    for (const Area to : other - closed) {
        for (const Area from : battle.ground(to).neighbours& areas) {
            if (const auto cost = mover.after(battle, spent, from, to, contact)) at_cost_[*cost].add(to);
        }
    }
}

/// Of equally cheap ways, the first that the search found.
[[gnu::flatten]] Area Ways::came_from(const Query& query, Area area) const {
    const auto& [battle, mover, contact] = query;
    if (area == mover.start) return Area::none;
    const Areas& neighbours = battle.ground(area).neighbours;
    Area best = Area::none;
    int least = mover.allowance + 1;
    // Every step costs something, so a later start cannot be cheaper.
    for (int spent = 0; spent + 1 < least; ++spent) {
        if (!at_cost_[spent].meets(neighbours)) continue;
        for (const Area from : at_cost_[spent] & neighbours) {
            const auto cost = mover.after(battle, spent, from, area, contact);
            if (!cost || *cost >= least) continue;
            best = from;
            least = *cost;
        }
    }
    return best;
}

Path Ways::path_to(const Query& query, Area area) const {
    Path path;
    if (area == Area::none) path.push_back(Area::none);
    for (Area at = area == Area::none ? found_.exit : area; at != Area::none; at = came_from(query, at)) {
        path.push_back(at);
    }
    std::ranges::reverse(path);
    return path;
}

struct Reach::Memory {
    /// All that the ways depend on, but for the mover and the room that friends leave.
    struct Setting {
        std::uint64_t map = 0;
        Areas enemies;
        Areas exits;
        Table<Crossing, std::uint8_t, max_crossings> damage;
        bool ford_located = false;

        bool operator==(const Setting&) const = default;
    };
    struct Entry {
        std::uint64_t era = 0;
        Area start = Area::none;
        unsigned search_key = 0;
        Ways ways;
    };

    static Memory& of(Side side) {
        thread_local PerSide<Memory> memories;
        return memories[side];
    }

    Setting setting;
    /// Counts the changes of setting.
    std::uint64_t era = 0;
    Areas contact;
    Room room;
    std::array<Entry, 127> entries;
};

Reach::Reach(const Battle& battle, Side side) : battle_(battle), memory_(Memory::of(side)) {
    const Memory::Setting now{battle.map().serial, battle.enemy_areas(side), battle.scenario.armies[side].exits,
                              battle.position.damage, battle.position.ford.located};
    memory_.room.look_at(battle);
    if (memory_.setting == now) return;
    memory_.setting = now;
    ++memory_.era;
    memory_.contact = contact_zone(battle, side);
}

const Ways& Reach::ways_for(const Mover& mover) const {
    const unsigned search_key = mover.search_key();
    const std::size_t place = (31 * static_cast<std::size_t>(mover.start)) + search_key;
    Memory::Entry& entry = memory_.entries[place % memory_.entries.size()];
    const Areas full = memory_.room.too_full_for(battle_, mover);
    const bool holds = entry.era == memory_.era && entry.start == mover.start && entry.search_key == search_key &&
                       ((entry.ways.found().ends | entry.ways.too_full()) & full) == entry.ways.too_full();
    if (!holds) {
        entry.era = memory_.era;
        entry.start = mover.start;
        entry.search_key = search_key;
        entry.ways.search({battle_, mover, memory_.contact}, full);
    }
    return entry.ways;
}

Destinations Reach::of(const Pieces& party) const {
    return of(party, {battle_, party});
}

[[gnu::flatten]] Destinations Reach::of(const Pieces& party, const Mover& mover) const {
    if (mover.is_kept_out(battle_)) return {};
    Destinations open = ways_for(mover).found();
    if (!mover.entering) open.ends.remove(mover.start);
    if (mover.load.units == 0) open.ends -= battle_.position.present[enemy_of(mover.side)];
    if (mover.restricted) restrict_ends(battle_, party, mover.start, open);
    return open;
}

Path Reach::path(const Pieces& party, Area to) const {
    const Mover mover(battle_, party);
    return ways_for(mover).path_to({battle_, mover, memory_.contact}, to);
}

}  // namespace vedette::area
