#include "rules/area/assault.hpp"
#include "rules/area/movement.hpp"

#include "rules/area/edges.hpp"
#include "rules/area/lines.hpp"

namespace vedette::area {
namespace {

/// As the units would be once in the area, with any line closed up.
Load closed_load(const Battle& battle, const Pieces& pieces) {
    Load load = battle.load_of(pieces);
    for (const Piece id : battle.only(Kind::infantry, pieces)) {
        if (battle.extended(id) && !pieces.has(battle.other_half(id))) {
            load.sp = static_cast<std::int16_t>(load.sp + battle.sp(battle.other_half(id)));
        }
    }
    return load;
}

bool may_enter(const Battle& battle, Piece piece) {
    const Area target = battle.position.combat.target;
    return may_cross(battle, piece, battle.area_of(piece), target) && battle.fits(target, closed_load(battle, {piece}));
}

Pieces may_advance(const Battle& battle) {
    return battle.troops(battle.fighting(Role::attacker)).where([&](Piece id) { return may_enter(battle, id); });
}

/// Leaders in the areas that attacked, who may follow once a unit has gone in.
Pieces may_follow(const Battle& battle) {
    const Combat& combat = battle.position.combat;
    Pieces leaders;
    for (const Area area : combat.joined | Areas{combat.lead}) leaders |= battle.pieces_in(area);
    return (battle.only(Kind::leader, leaders) & battle.scenario.pieces_of[battle.active()]).where([&](Piece id) {
        const bool took_part =
            battle.position.force.assaulted_from.has(battle.area_of(id)) || battle.area_of(id) == combat.lead;
        return took_part && !battle.is(id, Trait::fixed) && may_enter(battle, id);
    });
}

Pieces with_followers(const Battle& battle, const Pieces& troops) {
    const Combat& combat = battle.position.combat;
    Pieces party = troops;
    for (const Piece id : troops) {
        const Piece gun = battle.gun_of(id);
        if (gun != Piece::none && may_enter(battle, gun) &&
            battle.fits(combat.target, closed_load(battle, party | Pieces{gun}))) {
            party.add(gun);
        }
    }

    return party | may_follow(battle).where([&](Piece id) {
        const Pieces beside = battle.units_in(battle.area_of(id));
        const bool left_alone = (beside - party).empty();
        const bool led_the_attack = id == combat.parties[Role::attacker].leader;
        return beside.meets(party) && (left_alone || led_the_attack);
    });
}

void go_in(Play& play, Pieces party) {
    Combat& combat = play.position.combat;
    for (const Piece half : play.only(Kind::infantry, party)) {
        if (!play.position.on_map.has(half) || !play.extended(half)) continue;
        const Piece unit = play.unit_of(half);
        const Piece gun = half == unit ? Piece::none : play.gun_of(unit);
        close_line(play, unit, play.area_of(half), rule::extension);
        party = (party - Pieces{play.piece(unit).marker, gun}) | Pieces{unit};
    }
    combat.turning |= party;
    for (const Area from : play.areas_of(party)) {
        if (play.over()) return;
        relocate(play, {party & play.pieces_in(from), path_of(from, combat.target), Going::advance, rule::advance});
    }
}

}  // namespace

Pieces advancing_party(const Battle& battle, const Action& action) {
    if (action.verb == Verb::advance_all) return with_followers(battle, may_advance(battle));
    return battle.is(action.piece, Kind::leader) ? Pieces{action.piece} : with_followers(battle, {action.piece});
}

void Advance::offer(const Battle& battle, Actions& actions) const {
    const Area target = battle.position.combat.target;
    const Pieces units = may_advance(battle);
    const bool together = units.size() > 1 && battle.fits(target, closed_load(battle, units));
    if (together) actions.push_back({Verb::advance_all});
    if (together && compulsory) return;
    for (const Piece unit : units) actions.push_back({Verb::advance, unit});
    if (compulsory && !units.empty()) return;
    if (battle.occupied(battle.active()).has(target)) {
        for (const Piece leader : may_follow(battle)) actions.push_back({Verb::advance, leader});
    }
    actions.push_back({Verb::done});
}

void Advance::answer(Play& play, Action action) const {
    if (action.verb == Verb::done) return;
    play.then(*this);
    go_in(play, advancing_party(play, action));
}

Refusal Advance::refuse(const Battle& /*battle*/, Action /*action*/) const {
    if (compulsory) return {rule::charge_outcome, "the chargers must enter the area, as far as there is room"};
    return {rule::advance, "units that fought may now enter the emptied area, as far as there is room"};
}

}  // namespace vedette::area
