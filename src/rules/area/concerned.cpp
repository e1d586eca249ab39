#include "rules/area/concerned.hpp"

#include "rules/area/activation.hpp"
#include "rules/area/assault.hpp"
#include "rules/area/assignments.hpp"
#include "rules/area/bombardment.hpp"
#include "rules/area/charge.hpp"
#include "rules/area/movement.hpp"
#include "rules/area/reserves.hpp"

namespace vedette::area {

Pieces concerned(const Battle& battle, const Action& action) {
    switch (action.verb) {
        case Verb::activate:
        case Verb::combine:
        case Verb::stall: return force_of(battle, action);
        case Verb::move_stack:
        case Verb::move_division: return party_of(battle, action.verb, action.piece);
        case Verb::square:
        case Verb::leave_square: return battle.only(Kind::infantry, battle.pieces_in(action.from));
        case Verb::transfer: return pieces_of(battle, action.division);
        case Verb::commit: {
            const Reserve* reserve = reserve_named(battle, action);
            return reserve == nullptr ? Pieces() : reserve->pieces & (battle.position.on_map | battle.position.waiting);
        }
        case Verb::charge: return charge_of(battle, action).parties[Role::attacker].units;
        case Verb::rush: return rushing_party(battle, action.piece);
        case Verb::bombard_all: return guns_of(battle, action);
        case Verb::shift:
            return battle.position.waiting.where([&](Piece id) { return battle.whereabouts(id) == action.from; });
        case Verb::assault_all:
        case Verb::assault: return assaulters(battle, action.from, action.to);
        case Verb::join: return assaulters(battle, action.from, battle.position.combat.target);
        case Verb::retreat_all: return battle.position.retreat.units & battle.pieces_in(action.from);
        case Verb::advance_all: return advancing_party(battle, action);
        default: return {action.piece};
    }
}

}  // namespace vedette::area
