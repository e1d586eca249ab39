#include "rules/area/assignments.hpp"

#include "rules/area/command.hpp"
#include "rules/area/lending.hpp"
#include "rules/area/lines.hpp"
#include "rules/area/losses.hpp"

namespace vedette::area {
namespace {

bool led_on_the_map(const Battle& battle, Formation formation) {
    return battle.position.on_map.has(battle.position.leader_of[formation]);
}

void offer_transfer(Division division, const Formations& formations, Actions& actions) {
    for (const Formation formation : formations) {
        actions.push_back({.verb = Verb::transfer, .formation = formation, .division = division});
    }
}

void offer_transfers(const Battle& battle, Actions& actions) {
    const Side side = battle.active();
    const Army& army = battle.scenario.armies[side];
    if (!battle.headquarters_acts() || battle.position.force.transferred) return;
    const Formations led = battle.scenario.formations.ids().where(
        [&](Formation id) { return battle.scenario.formations[id].side == side && led_on_the_map(battle, id); });
    const Areas in_range = army.transfers_cavalry ? army_reach(battle, side) : Areas();

    Divisions seen{};
    for (const Piece first : battle.on_map(side)) {
        const Division division = battle.piece(first).division;
        if (division == Division::none || seen.has(division)) continue;
        seen.add(division);
        const Formations now{formation_of(battle, first)};
        const Formations& may_join = battle.scenario.divisions[division].may_join;
        if (!may_join.empty()) {
            const bool not_yet_given = now.has(battle.piece(first).formation);
            if (not_yet_given) offer_transfer(division, (may_join & led) - now, actions);
        } else if (battle.is(first, Kind::cavalry) && army.transfers_cavalry) {
            const Pieces units = pieces_of(battle, division);
            const bool all_cavalry = battle.only(Kind::cavalry, units) == units;
            if (all_cavalry && in_range.meets(battle.areas_of(units))) {
                offer_transfer(division, (led | Formations{army.hq_formation}) - now, actions);
            }
        }
    }
}

void transfer(Play& play, Division division, Formation formation) {
    Position& position = play.position;
    const Pieces units = pieces_of(play, division);
    const bool for_good = !play.scenario.divisions[division].may_join.empty();
    position.force.transferred = true;
    play.note(Note::transferred, play.active(), for_good ? rule::guard_transfer : rule::transfer,
              {.formation = formation, .division = division}, units);
    for (const Piece id : units) position.counters[id].formation = formation;
    for (const Piece gun : play.only(Kind::artillery, position.on_map)) {
        const Piece unit = position.counters[gun].attached_to;
        const bool parted = unit != Piece::none && units.has(unit) != units.has(gun);
        if (parted) detach(play, gun);
    }
    if (!for_good && formation != position.force.formation) {
        // Cavalry that the headquarters gives away acts with its new formation, unless it has begun to act here.
        position.force.pieces -= units - position.turn.spent;
        position.force.in_command &= position.force.pieces;
        return;
    }
    const Pieces fresh = (units & position.on_map) - position.turn.activated - position.force.pieces;
    position.force.pieces |= fresh;
    position.force.in_command |= fresh;
    if (for_good) position.force.summoned = fresh;
}

/// For a battery and a long unit in one area. A held reserve takes and gives no guns.
bool may_attach(const Battle& battle, Piece gun, Piece unit) {
    return battle.gun_of(unit) == Piece::none && formation_of(battle, unit) == formation_of(battle, gun) &&
           battle.held(gun) == battle.held(unit);
}

/// The force's infantry in that area, which all changes formation together.
Pieces own_infantry(const Battle& battle, Area area) {
    return battle.only(Kind::infantry, battle.pieces_in(area) & battle.position.force.pieces);
}

}  // namespace

Pieces pieces_of(const Battle& battle, Division division) {
    return battle.scenario.in_division[division].where([&](Piece id) {
        const Status status = battle.position.counters[id].status;
        const bool to_come =
            status == Status::waiting || (status == Status::absent && !battle.scenario.markers.has(id));
        return status == Status::on_map || to_come;
    });
}

bool may_form_square(const Battle& battle, Area area) {
    const Pieces infantry = battle.only(Kind::infantry, battle.pieces_in(area));
    return battle.terrain(area).allows_square && !battle.position.squares.has(area) && !infantry.empty() &&
           !infantry.any([&](Piece id) { return battle.routed(id) || battle.extended(id); });
}

void form_square(Play& play, Area area) {
    const Pieces infantry = play.only(Kind::infantry, play.pieces_in(area));
    play.position.squares.add(area);
    play.note(Note::squared, play.side_of(infantry.first()), rule::square, {.from = area}, infantry);
}

void offer_attachments(const Battle& battle, const Pieces& pieces, Actions& actions) {
    const bool setting_up = battle.position.turn.phase == Phase::set_up;
    for (const Piece gun : battle.only(Kind::artillery, pieces) - battle.position.turn.assigned) {
        if (battle.attached(gun)) {
            actions.push_back({Verb::detach, gun});
            continue;
        }
        const bool in_command = setting_up || battle.commanded().has(gun);
        if (!in_command || battle.routed(gun)) continue;
        for (const Piece unit :
             battle.longs((battle.pieces_in(battle.area_of(gun)) & pieces) - battle.scenario.markers)) {
            if (may_attach(battle, gun, unit)) actions.push_back({.verb = Verb::attach, .piece = gun, .other = unit});
        }
    }
}

void offer_assignments(const Battle& battle, Actions& actions) {
    const Position& position = battle.position;
    const Pieces force = position.force.pieces & position.on_map;
    offer_transfers(battle, actions);
    offer_batteries(battle, actions);
    offer_attachments(battle, force, actions);
    const Pieces infantry = battle.only(Kind::infantry, force) - position.turn.assigned;
    for (const Area area : battle.areas_of(infantry)) {
        const Pieces here = own_infantry(battle, area);
        if (here.meets(position.turn.assigned)) continue;
        if (position.squares.has(area)) actions.push_back({.verb = Verb::leave_square, .from = area});
        if (may_form_square(battle, area) && !here.meets(position.force.summoned)) {
            actions.push_back({.verb = Verb::square, .from = area});
        }
    }
    for (const Piece unit : infantry - battle.scenario.markers) {
        if (battle.extended(unit)) {
            offer_closings(battle, unit, actions);
        } else if (position.force.in_command.has(unit) && !battle.held(unit) && !position.force.summoned.has(unit)) {
            offer_extensions(battle, unit, actions);
        }
    }
}

void assign(Play& play, const Action& action) {
    Position& position = play.position;
    Turn& turn = position.turn;
    const Pieces line{action.piece, play.piece(action.piece).marker};
    turn.assigned |= line;
    switch (action.verb) {
        case Verb::attach:
            position.counters[action.piece].attached_to = action.other;
            return play.note(Note::attached, play.side_of(action.piece), rule::attachment, action);
        case Verb::send_battery: return send_battery(play, action.piece, action.formation);
        case Verb::detach: return detach(play, action.piece);
        case Verb::square:
            turn.assigned |= own_infantry(play, action.from);
            turn.spent |= own_infantry(play, action.from);
            return form_square(play, action.from);
        case Verb::leave_square:
            turn.assigned |= own_infantry(play, action.from);
            turn.slowed |= own_infantry(play, action.from);
            position.squares.remove(action.from);
            return play.note(Note::unsquared, play.active(), rule::square, action, own_infantry(play, action.from));
        case Verb::extend:
            turn.slowed |= line;
            position.force.pieces |= line;
            position.force.in_command |= line;
            return extend(play, action.piece, action.to);
        case Verb::close: turn.slowed |= line; return close_line(play, action.piece, action.to, rule::extension);
        default: return transfer(play, action.division, action.formation);
    }
}

}  // namespace vedette::area
