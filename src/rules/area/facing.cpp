#include "rules/area/facing.hpp"

#include <cmath>
#include <limits>

#include "rules/area/edges.hpp"

namespace vedette::area {
namespace {

double dot_from(Point origin, Point a, Point b) {
    return (static_cast<double>(a.x - origin.x) * (b.x - origin.x)) +
           (static_cast<double>(a.y - origin.y) * (b.y - origin.y));
}

Point nearest_enemy(const Battle& battle, Side side, Point here) {
    Point nearest = here;
    double least = std::numeric_limits<double>::max();
    for (const Area area : battle.enemy_areas(side)) {
        const Point there = battle.ground(area).centre;
        if (dot_from(here, there, there) >= least) continue;
        least = dot_from(here, there, there);
        nearest = there;
    }
    return nearest;
}

bool may_face(const Battle& battle, const Link& link) {
    return link.may_be_faced && (!battle.is_ford(link.to) || battle.position.ford.located);
}

/// After a combat the owner is asked only about units whose default facing leaves a flank open to an enemy in contact.
Pieces open_flanked(const Battle& battle, Side side) {
    const Position& position = battle.position;
    return battle.longs(position.combat.turning & battle.on_map(side)).where([&](Piece id) {
        return flanked(battle, id, in_contact_with(battle, battle.area_of(id)) & battle.enemy_areas(side));
    });
}

}  // namespace

const Areas& front_of(const Battle& battle, Piece unit) {
    const Area area = battle.area_of(unit);
    const Link* faced = battle.map().link(area, battle.position.counters[unit].facing);
    return faced != nullptr ? faced->front : battle.ground(area).neighbours;
}

Areas works_manned_by(const Battle& battle, Piece unit) {
    const Areas& front = battle.ground(battle.area_of(unit)).works_front;
    return front.has(battle.position.counters[unit].facing) ? front : Areas();
}

bool flanked(const Battle& battle, Piece unit, const Areas& from) {
    return battle.is_long(unit) && !battle.in_square(unit) && battle.terrain(battle.area_of(unit)).has_flanks &&
           !(from - front_of(battle, unit) - works_manned_by(battle, unit)).empty();
}

Area best_facing(const Battle& battle, Piece unit, Area area) {
    const Side side = battle.side_of(unit);
    const Areas enemies = in_contact_with(battle, area) & battle.enemy_areas(side);
    const Point here = battle.ground(area).centre;
    const Point threat = nearest_enemy(battle, side, here);
    Area best = Area::none;
    std::pair<int, double> most;
    for (const Link& link : battle.ground(area).links) {
        if (!may_face(battle, link)) continue;
        const Point there = battle.ground(link.to).centre;
        const double towards = dot_from(here, there, threat) / std::sqrt(1 + dot_from(here, there, there));
        const std::pair merit{(link.front & enemies).size(), towards};
        if (best != Area::none && merit <= most) continue;
        best = link.to;
        most = merit;
    }
    return best;
}

void offer_facings(const Battle& battle, const Pieces& units, Actions& actions) {
    for (const Piece unit : units) {
        for (const Link& link : battle.ground(battle.area_of(unit)).links) {
            if (may_face(battle, link) && link.to != battle.position.counters[unit].facing) {
                offer_action(Verb::face, unit, link.to, actions);
            }
        }
    }
}

void turn_to(Play& play, Piece unit, Area towards) {
    play.position.counters[unit].facing = towards;
    play.note(Note::faces, play.side_of(unit), rule::facing,
              {.piece = unit, .to = towards, .from = play.area_of(unit)});
}

void Reface::offer(const Battle& battle, Actions& actions) const {
    offer_facings(battle, open_flanked(battle, owner), actions);
    actions.push_back({Verb::done});
}

void Reface::answer(Play& play, Action action) const {
    if (action.verb == Verb::done) return;
    play.position.combat.turning.remove(action.piece);
    turn_to(play, action.piece, action.to);
    play.then(*this);
}

Refusal Reface::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::facing, "a long unit that has just advanced or retreated may turn once, to face a neighbour"};
}

}  // namespace vedette::area
