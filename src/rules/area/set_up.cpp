#include "rules/area/assignments.hpp"
#include "rules/area/battle.hpp"
#include "rules/area/command.hpp"
#include "rules/area/facing.hpp"
#include "rules/area/lines.hpp"

namespace vedette::area {
namespace {

void offer_places(const Battle& battle, Side side, Actions& actions) {
    const Pieces units = battle.on_map(side) & battle.scenario.combat_units;
    for (const Piece leader : battle.scenario.pieces_of[side] - battle.scenario.combat_units) {
        const Counter& counter = battle.position.counters[leader];
        if (counter.status != Status::absent || counter.due > 0) continue;
        const Pieces own = units.where([&](Piece id) { return serves_under(battle, id, counter.formation); });
        for (const Area area : battle.areas_of(own.empty() ? units : own))
            actions.push_back({Verb::place, leader, area});
    }
}

}  // namespace

void Deploy::offer(const Battle& battle, Actions& actions) const {
    const Turn& turn = battle.position.turn;
    const Pieces pieces = battle.on_map(owner);
    offer_places(battle, owner, actions);
    if (actions.empty()) actions.push_back({Verb::done});
    offer_facings(battle, battle.longs(pieces - turn.turned), actions);
    offer_attachments(battle, pieces, actions);
    for (const Piece unit : battle.only(Kind::infantry, pieces)) {
        if (battle.is(unit, Trait::may_start_extended)) offer_extensions(battle, unit, actions);
    }
}

void Deploy::answer(Play& play, Action action) const {
    if (action.verb == Verb::done) {
        play.position.turn.active = enemy_of(owner);
        return;
    }
    play.then(*this);
    if (action.verb == Verb::place) {
        play.position.put(play.scenario, action.piece, action.to);
        play.note(Note::placed, owner, rule::set_up, action);
    } else if (action.verb == Verb::face) {
        play.position.turn.turned.add(action.piece);
        turn_to(play, action.piece, action.to);
    } else if (action.verb == Verb::extend) {
        extend(play, action.piece, action.to);
    } else {
        assign(play, action);
    }
}

Refusal Deploy::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::set_up,
            "at set-up every leader is placed with his troops, and units may turn, attach guns or, if allowed, extend"};
}

}  // namespace vedette::area
