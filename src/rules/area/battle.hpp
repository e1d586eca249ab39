#pragma once

#include "core/play.hpp"
#include "rules/area/events.hpp"
#include "rules/area/position.hpp"
#include "rules/area/rule_ids.hpp"

namespace vedette::area {

/// A position with its scenario, to ask questions of.
struct Battle {
    const Scenario& scenario;
    const Position& position;

    [[nodiscard]] bool over() const { return position.ended; }
    [[nodiscard]] Side active() const { return position.turn.active; }
    [[nodiscard]] Side side_in(Role role) const { return role == Role::attacker ? active() : enemy_of(active()); }
    [[nodiscard]] bool night() const { return scenario.night[scenario.hour_of(position.turn.number)]; }

    [[nodiscard]] const Map& map() const { return scenario.map; }
    [[nodiscard]] const Ground& ground(Area area) const { return map().areas[area]; }
    [[nodiscard]] const Terrain& terrain(Area area) const { return map().terrain[ground(area).terrain]; }
    [[nodiscard]] const Stacking& limits(Area area) const { return map().stacking[ground(area).stacking]; }
    [[nodiscard]] bool is_ford(Area area) const { return area == map().ford.area && area != Area::none; }
    /// It has not been destroyed.
    [[nodiscard]] bool stands(Crossing id) const { return position.damage[id] < map().crossings[id].hits_to_destroy; }
    [[nodiscard]] bool dense(Area area) const { return position.load[area].sp >= limits(area).dense_at; }
    [[nodiscard]] const Areas& occupied(Side side) const { return position.occupied[side]; }
    /// Those that hold combat units of that side's enemy.
    [[nodiscard]] const Areas& enemy_areas(Side side) const { return occupied(enemy_of(side)); }
    [[nodiscard]] bool all_strongholds(const Areas& areas) const {
        return areas.all([&](Area area) { return terrain(area).stronghold; });
    }

    [[nodiscard]] Formation hq_formation(Side side) const { return scenario.armies[side].hq_formation; }
    [[nodiscard]] const PieceSetUp& piece(Piece id) const { return scenario.pieces[id]; }
    [[nodiscard]] bool is(Piece id, Trait trait) const { return piece(id).is(trait); }
    [[nodiscard]] bool is(Piece id, Kind kind) const { return piece(id).kind == kind; }
    [[nodiscard]] Side side_of(Piece id) const { return piece(id).side; }
    [[nodiscard]] Area area_of(Piece id) const { return position.counters[id].area; }
    /// Its area, or the one at which it waits to enter.
    [[nodiscard]] Area whereabouts(Piece id) const {
        return position.waiting.has(id) ? position.counters[id].entry : area_of(id);
    }
    [[nodiscard]] bool held(Piece id) const { return is(id, Trait::held) && !position.released.has(unit_of(id)); }

    /// The unit itself, given either half of an extended line.
    [[nodiscard]] Piece unit_of(Piece id) const { return scenario.briefs[id].unit; }
    /// `none` unless the unit is extended.
    [[nodiscard]] Piece other_half(Piece id) const {
        const Brief& brief = scenario.briefs[id];
        return brief.unit != id || area_of(brief.other_half) != Area::none ? brief.other_half : Piece::none;
    }
    [[nodiscard]] bool extended(Piece id) const { return other_half(id) != Piece::none; }
    [[nodiscard]] bool attached(Piece id) const { return position.counters[id].attached_to != Piece::none; }
    [[nodiscard]] bool routed(Piece id) const { return position.routed.has(id); }
    [[nodiscard]] bool in_square(Piece id) const { return is(id, Kind::infantry) && position.squares.has(area_of(id)); }

    /// These six are for combat units that are not lost.
    [[nodiscard]] const Step& step_of(Piece id) const { return piece(id).track[position.counters[unit_of(id)].step]; }
    [[nodiscard]] int steps_left(Piece id) const {
        return static_cast<int>(piece(id).track.size()) - position.counters[unit_of(id)].step;
    }
    [[nodiscard]] bool is_long(Piece id) const {
        return ((scenario.briefs[id].long_steps >> position.counters[unit_of(id)].step) & 1U) != 0;
    }
    [[nodiscard]] bool exhausted(Piece id) const {
        const int percent = scenario.series.exhausted_at;
        return percent > 0 && is(id, Kind::infantry) &&
               100 * position.counters[unit_of(id)].step >= percent * static_cast<int>(piece(id).track.size());
    }
    [[nodiscard]] int sp(Piece id) const {
        const int whole = scenario.briefs[id].sp[position.counters[unit_of(id)].step];
        if (!extended(id)) return whole;
        return id == unit_of(id) ? whole - (whole / 2) : whole / 2;
    }
    [[nodiscard]] int morale(Piece id) const {
        return step_of(id).morale - (extended(id) ? 1 : 0) - (routed(id) ? 1 : 0);
    }

    [[nodiscard]] Pieces pieces_in(Area area) const {
        Pieces here;
        for (Piece id = position.first_in[area]; id != Piece::none; id = position.next_in_area[id]) here.add(id);
        return here;
    }
    [[nodiscard]] Pieces pieces_in(Area area, Side side) const { return pieces_in(area) & scenario.pieces_of[side]; }
    [[nodiscard]] Pieces on_map(Side side) const { return position.on_map & scenario.pieces_of[side]; }
    [[nodiscard]] Pieces units_in(Area area) const { return pieces_in(area) & scenario.combat_units; }
    [[nodiscard]] Pieces only(Kind kind, const Pieces& pieces) const { return pieces & scenario.of_kind[kind]; }
    [[nodiscard]] Pieces only(Trait trait, const Pieces& pieces) const { return pieces & scenario.with_trait[trait]; }
    [[nodiscard]] Pieces but(Trait trait, const Pieces& pieces) const { return pieces - scenario.with_trait[trait]; }
    /// With artillery leaders.
    [[nodiscard]] Pieces leaders(const Pieces& pieces) const {
        return only(Kind::leader, pieces) | only(Kind::gunner, pieces);
    }
    /// Infantry and cavalry.
    [[nodiscard]] Pieces troops(const Pieces& pieces) const {
        return only(Kind::infantry, pieces) | only(Kind::cavalry, pieces);
    }
    [[nodiscard]] Pieces longs(const Pieces& pieces) const {
        return only(Kind::infantry, pieces).where([&](Piece id) { return is_long(id); });
    }
    [[nodiscard]] Areas areas_of(const Pieces& pieces) const {
        Areas areas;
        for (const Piece id : pieces) areas.add(area_of(id));
        return areas;
    }
    /// The battery attached to that unit, or `none`.
    [[nodiscard]] Piece gun_of(Piece id) const {
        if (!is(id, Kind::infantry)) return Piece::none;
        Piece gun = position.first_in[area_of(id)];
        while (gun != Piece::none && position.counters[gun].attached_to != id) gun = position.next_in_area[gun];
        return gun;
    }
    [[nodiscard]] Pieces with_guns(Pieces pieces) const {
        for (const Piece id : only(Kind::infantry, pieces)) pieces.add(gun_of(id));
        return pieces;
    }

    void add_to(Load& load, Piece unit) const {
        load.sp = static_cast<std::int16_t>(load.sp + sp(unit));
        load.longs += is_long(unit) ? 1 : 0;
        ++load.units;
    }
    [[nodiscard]] Load load_of(const Pieces& pieces) const {
        Load load;
        for (const Piece id : pieces& scenario.combat_units) add_to(load, id);
        return load;
    }
    /// Whether the area could take so much more. A lone unit always fits an empty one.
    [[nodiscard]] bool fits(Area area, Load more) const {
        const Load& load = position.load[area];
        if (more.units == 0 && more.sp == 0 && more.longs == 0) return true;
        return load.units + more.units <= 1 ||
               (load.sp + more.sp <= limits(area).most_sp && load.longs + more.longs <= limits(area).most_long);
    }
    [[nodiscard]] bool over_limit(Area area) const {
        const Load& load = position.load[area];
        return load.units > 1 && (load.sp > limits(area).most_sp || load.longs > limits(area).most_long);
    }

    [[nodiscard]] bool headquarters_acts() const {
        return position.force.formation != Formation::none && position.force.formation == hq_formation(active());
    }
    /// The force's pieces that are on the map and in command.
    [[nodiscard]] Pieces commanded() const { return position.force.in_command & position.on_map; }
    /// Those of one side of the combat that are still on the map.
    [[nodiscard]] Pieces fighting(Role role) const { return position.combat.parties[role].units & position.on_map; }
};

/// A battle while an action is being applied to it.
struct Play : BasicPlay<Battle, Scenario, Position, Event> {
    using BasicPlay::BasicPlay;

    void note(Note what, Side side, RuleId rule, const Action& about = {}, const Pieces& pieces = {}) const {
        tell(Noted{what, side, rule, about, pieces});
    }

    [[nodiscard]] int roll(Side roller, RuleId rule) const { return chance.roll(6, roller, rule); }
};

}  // namespace vedette::area
