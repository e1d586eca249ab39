#include "rules/area/retreat.hpp"
#include "rules/area/movement.hpp"

#include "rules/area/checks.hpp"
#include "rules/area/dice.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/lines.hpp"
#include "rules/area/losses.hpp"

namespace vedette::area {
namespace {

constexpr int slow_guns_lost_on = 4;

Retreat retreat_of(const Battle& battle, const Combat& combat, Role role, Retreating how) {
    const Pieces units = battle.with_guns(combat.parties[role].units & battle.position.on_map);
    return {.side = battle.side_in(role),
            .how = how,
            .units = units,
            .barred = battle.areas_of(units) | Areas{combat.target},
            .threat = role == Role::defender ? combat.lead : combat.target};
}

/// The area of the half of a line that is not retreating, if the whole unit can close up there; else `none`.
Area safe_end(const Battle& battle, const Retreat& retreat, Piece half) {
    const Area end = battle.area_of(battle.other_half(half));
    return end != Area::none && !retreat.barred.has(end) && may_close(battle, half, end) ? end : Area::none;
}

/// Leaders and headquarters.
Pieces staff_in(const Battle& battle, Side side, Area area) {
    return battle.but(Trait::fixed, battle.pieces_in(area, side) - battle.scenario.combat_units);
}

Pieces slow_guns(const Battle& battle, const Pieces& units) {
    return battle.but(Trait::horse, battle.only(Kind::artillery, units));
}

void close_lines(Play& play) {
    Retreat& retreat = play.position.retreat;
    for (const Piece half : play.only(Kind::infantry, retreat.units)) {
        if (!play.position.on_map.has(half) || !play.extended(half)) continue;
        const Piece unit = play.unit_of(half);
        const Area from = play.area_of(half);
        const Area end = safe_end(play, retreat, half);
        retreat.units -= {unit, play.piece(unit).marker};
        close_line(play, unit, end != Area::none ? end : from, rule::extension);
        (end != Area::none ? retreat.routers : retreat.units).add(unit);
        const Pieces followers = retreat.followers & play.pieces_in(from);
        if (end != Area::none && !followers.empty() && !retreat.units.meets(play.pieces_in(from))) {
            relocate(play, {followers, path_of(from, end), Going::retreat, rule::retreat});
        }
    }
}

/// Gets the units in `position.retreat` going.
void set_out(Play& play, Piece lent_leader = Piece::none) {
    Retreat& retreat = play.position.retreat;
    if (retreat.how != Retreating::by_choice) {
        retreat.units = retreat.units.where([&](Piece id) { return !play.terrain(play.area_of(id)).stronghold; });
    }
    retreat.followers = {lent_leader};
    for (const Area area : play.areas_of(retreat.units)) {
        if ((play.units_in(area) - retreat.units).empty()) retreat.followers |= staff_in(play, retreat.side, area);
        if (play.only(Kind::infantry, retreat.units).meets(play.pieces_in(area))) play.position.squares.remove(area);
    }
    close_lines(play);
    for (const Piece gun : slow_guns(play, retreat.units)) {
        const Tested test{Test::save_guns, retreat.side, gun, play.area_of(gun), rule::guns_lost};
        const bool must_roll = retreat.how == Retreating::forced && !play.attached(gun);
        const bool abandoned =
            retreat.how == Retreating::routed || (must_roll && roll_at_least(play, test, slow_guns_lost_on));
        if (abandoned) eliminate(play, gun, rule::guns_lost);
    }
    play.then(ContinueRetreat{});
}

/// Those still to go, but for guns that go with their infantry.
Pieces to_be_placed(const Battle& battle) {
    const Pieces units = battle.position.retreat.units & battle.position.on_map;
    return units.where([&](Piece id) { return !units.has(battle.position.counters[id].attached_to); });
}

/// A retreat into contact or across a river costs steps.
void pay_for(Play& play, Piece unit, Way way, Area to) {
    if (way == Way::into_contact) play.position.retreat.paid.add(to);
    const int steps = way == Way::swimming && play.is_long(unit) ? 2 : 1;
    for (int i = 0; i < steps && play.position.on_map.has(unit); ++i) {
        lose_step(play, unit, way == Way::swimming ? rule::swim : rule::retreat);
    }
}

/// `troops` share an area, and all have `to` among their refuges by that way.
void go_back(Play& play, const Pieces& troops, Way way, Area to) {
    Position& position = play.position;
    Retreat& retreat = position.retreat;
    const Path path = retreat_path(play, retreat, troops.first(), way, to);
    const bool leaves_map = to == Area::none;
    const bool swims = way == Way::swimming && !leaves_map;
    const auto can_follow = [&](Piece id) {
        return std::ranges::adjacent_find(path, [&](Area a, Area b) { return !may_cross(play, id, a, b); }) ==
               path.end();
    };
    Pieces party = troops;
    for (const Piece gun : play.with_guns(troops) - troops) {
        if (leaves_map || (can_follow(gun) && play.fits(to, play.load_of(party | Pieces{gun})))) party.add(gun);
    }
    retreat.units -= party;
    retreat.routers |= party;
    position.combat.turning |= party;
    if (retreat.how == Retreating::routed || retreat.how == Retreating::fleeing) {
        for (std::size_t i = 1; i < path.size(); ++i) retreat.shaken.add(path[i]);
    }
    for (std::size_t i = 1; i < path.size() && !leaves_map; ++i) {
        if (kind_of(play, *play.map().link(path[i - 1], path[i])).water) position.combat.over_water |= party;
    }
    if (!leaves_map) party |= retreat.followers & play.pieces_in(path[0]);
    if (swims) {
        for (const Piece headquarters : play.only(Kind::headquarters, party))
            lose_headquarters(play, headquarters, rule::swim);
        party &= position.on_map;
    }
    const Going how = retreat.how == Retreating::fleeing ? Going::flee : Going::retreat;
    relocate(play, {party, path, swims ? Going::swim : how, rule::retreat});
    if (way >= Way::into_contact && !leaves_map && !play.over()) pay_for(play, troops.first(), way, to);
}

/// The second area of a rout.
void take_flight(Play& play) {
    Retreat& retreat = play.position.retreat;
    retreat.units = retreat.routers & play.position.on_map;
    if (retreat.units.empty()) return;
    play.position.routed |= retreat.units;
    play.note(Note::routs, retreat.side, rule::rout, {}, retreat.units);
    retreat.how = Retreating::fleeing;
    retreat.barred |= play.areas_of(retreat.units);
    play.then(Cascade{});
    set_out(play);
}

/// Whether all the infantry and cavalry of a chosen retreat can be placed. It is tried out on `trial`, long units
/// first, since each takes up room that the next may need.
bool all_find_places(const Scenario& scenario, Position& trial, const Retreat& retreat) {
    const Battle tried{scenario, trial};
    const Areas contact = contact_zone(tried, retreat.side);
    const Pieces troops = tried.troops(retreat.units & trial.on_map);
    const Pieces longs = tried.longs(troops);
    for (const Pieces& units : {longs, troops - longs}) {
        for (const Piece unit : units) {
            if (safe_end(tried, retreat, unit) != Area::none) continue;
            const Refuges refuges = refuges_of(tried, retreat, unit, contact, Way::into_contact);
            if (!refuges.any()) return false;
            if (!refuges.areas.empty()) trial.put(scenario, unit, refuges.areas.first());
        }
    }
    return true;
}

Pieces going_back(const Battle& battle, const Action& action) {
    return action.verb == Verb::retreat ? Pieces{action.piece} : to_be_placed(battle) & battle.pieces_in(action.from);
}

bool leaves_room_for_the_rest(const Battle& battle, const Action& action) {
    const Pieces party = battle.with_guns(going_back(battle, action));
    Retreat rest = battle.position.retreat;
    rest.units -= party;
    if (action.to == Area::none || battle.troops(rest.units).empty()) return true;
    Position trial = battle.position;
    for (const Piece id : party) trial.put(battle.scenario, id, action.to);
    return all_find_places(battle.scenario, trial, rest);
}

/// A retreat is chosen only with a place for everyone, so no unit may then take the last place of another.
void keep_room_for_the_rest(const Battle& battle, Actions& actions) {
    if (actions.size() < 2) return;
    Actions fair;
    for (const Action& action : actions) {
        if (leaves_room_for_the_rest(battle, action)) fair.push_back(action);
    }
    if (fair.empty()) return;
    actions.clear();
    for (const Action& action : fair) actions.push_back(action);
}

}  // namespace

bool may_fall_back(const Battle& battle, Role role) {
    Position trial = battle.position;
    return all_find_places(battle.scenario, trial,
                           retreat_of(battle, battle.position.combat, role, Retreating::by_choice));
}

bool is_cornered(const Battle& battle, const Combat& combat) {
    if (battle.terrain(combat.target).stronghold) return false;
    Position position = battle.position;
    if (combat.start != Area::none)
        position.put_all(battle.scenario, combat.parties[Role::attacker].units, combat.start, combat.lead);
    const Battle arrived{battle.scenario, position};
    const Retreat retreat = retreat_of(arrived, combat, Role::defender, Retreating::forced);
    const Areas contact = contact_zone(arrived, retreat.side);
    return !retreat.units.any([&](Piece unit) {
        return safe_end(arrived, retreat, unit) != Area::none ||
               refuges_of(arrived, retreat, unit, contact, Way::swimming).any();
    });
}

bool may_reach_in_retreat(const Battle& battle, const Combat& combat, Area area) {
    if (in_contact_with(battle, combat.target).has(area)) return true;
    const Retreat retreat = retreat_of(battle, combat, Role::defender, Retreating::by_choice);
    const Areas contact = contact_zone(battle, retreat.side);
    return retreat.units.any(
        [&](Piece unit) { return refuges_of(battle, retreat, unit, contact, Way::through_friends).areas.has(area); });
}

void begin_retreat(Play& play, Role role, Retreating how) {
    play.position.retreat = retreat_of(play, play.position.combat, role, how);
    set_out(play, play.position.combat.parties[role].leader);
}

Refuges refuges_now(const Battle& battle, Piece unit) {
    const Retreat& retreat = battle.position.retreat;
    // If no order of going saves a place for troops that chose to go, they swim rather than surrender.
    const Way worst = retreat.how == Retreating::fleeing ? Way::through_friends : Way::swimming;
    return refuges_of(battle, retreat, unit, contact_zone(battle, retreat.side), worst);
}

void ContinueRetreat::run(Play& play) {
    Retreat& retreat = play.position.retreat;
    const Pieces units = to_be_placed(play);
    if (units.any([&](Piece id) { return refuges_now(play, id).any(); }))
        return play.then(ChooseRetreat{}, ContinueRetreat{});
    if (retreat.how != Retreating::fleeing) {
        for (const Piece unit : retreat.units & play.position.on_map) eliminate(play, unit, rule::retreat);
    }
    retreat.units = {};
    if (retreat.how == Retreating::routed) take_flight(play);
}

void ChooseRetreat::offer(const Battle& battle, Actions& actions) const {
    const Pieces units = to_be_placed(battle);
    // One area at a time.
    const Area from = battle.area_of(units.where([&](Piece id) { return refuges_now(battle, id).any(); }).first());
    const Pieces here = units & battle.pieces_in(from);
    Areas shared = here.size() > 1 ? battle.ground(from).neighbours : Areas();
    for (const Piece unit : here) {
        const Refuges refuges = refuges_now(battle, unit);
        shared &= refuges.way == Way::adjacent ? refuges.areas : Areas();
        for (const Area to : refuges.areas) actions.push_back({Verb::retreat, unit, to});
        if (refuges.exit) actions.push_back({Verb::retreat, unit, Area::none});
    }
    shared = shared.where([&](Area to) { return battle.fits(to, battle.load_of(battle.with_guns(here))); });
    // If they can all go only one way, the order in which they do so is no choice.
    if (!shared.empty() && static_cast<int>(actions.size()) == here.size()) actions.clear();
    for (const Area to : shared) actions.push_back({.verb = Verb::retreat_all, .to = to, .from = from});
    if (battle.position.retreat.how == Retreating::by_choice) keep_room_for_the_rest(battle, actions);
}

void ChooseRetreat::answer(Play& play, Action action) const {
    const Way way = action.verb == Verb::retreat ? refuges_now(play, action.piece).way : Way::adjacent;
    go_back(play, going_back(play, action), way, action.to);
}

Refusal ChooseRetreat::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::retreat,
            "each unit must take the best way open to it: to friends or out of contact, away from the enemy and, in a "
            "chosen retreat, leaving room for the rest"};
}

void Cascade::run(Play& play) {
    Retreat& retreat = play.position.retreat;
    const Area area = retreat.shaken.first();
    if (area == Area::none) return;
    retreat.shaken.remove(area);
    play.then(Cascade{});
    const Pieces others = play.units_in(area) - retreat.routers;
    if (others.empty() || play.terrain(area).stronghold) return;
    if (check_morale(play, {Test::cascade, retreat.side, Piece::none, area, rule::rout}, morale_of(play, others))
            .passed)
        return;
    retreat.how = Retreating::forced;
    retreat.units = others;
    retreat.barred.add(area);
    set_out(play);
}

}  // namespace vedette::area
