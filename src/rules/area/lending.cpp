#include "rules/area/lending.hpp"

#include "rules/area/command.hpp"
#include "rules/area/losses.hpp"

namespace vedette::area {
namespace {

/// Those with a leader and troops of their own on the map.
Formations borrowers(const Battle& battle) {
    Formations formations;
    for (const Piece id : battle.troops(battle.on_map(battle.active()))) formations.add(formation_of(battle, id));
    return formations.where([&](Formation id) { return battle.position.on_map.has(battle.position.leader_of[id]); });
}

}  // namespace

void offer_batteries(const Battle& battle, Actions& actions) {
    const Position& position = battle.position;
    const Side side = battle.active();
    if (!battle.headquarters_acts() || position.force.lent >= battle.scenario.armies[side].lends_batteries) return;
    const Formation headquarters = battle.hq_formation(side);
    const Areas in_range = army_reach(battle, side);
    const Formations corps = borrowers(battle);
    const Pieces busy = position.turn.activated | position.turn.assigned | position.routed;
    for (const Piece gun : battle.only(Kind::artillery, battle.on_map(side)) - busy) {
        // One in a division stays with it.
        const bool in_the_park =
            battle.piece(gun).formation == headquarters && battle.piece(gun).division == Division::none;
        if (!in_the_park || battle.held(gun) || !in_range.has(battle.area_of(gun))) continue;
        for (const Formation to : formation_of(battle, gun) == headquarters ? corps : Formations{headquarters})
            actions.push_back({.verb = Verb::send_battery, .piece = gun, .formation = to});
    }
}

void send_battery(Play& play, Piece gun, Formation formation) {
    Force& force = play.position.force;
    if (play.attached(gun)) detach(play, gun);
    play.position.counters[gun].formation = formation;
    ++force.lent;
    force.pieces.add(gun);
    force.in_command.add(gun);
    play.note(formation == force.formation ? Note::called_back : Note::lent, play.active(), rule::lent_guns,
              {.piece = gun, .formation = formation});
}

}  // namespace vedette::area
