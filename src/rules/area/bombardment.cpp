#include "rules/area/bombardment.hpp"
#include "rules/area/movement.hpp"

#include "rules/area/bridges.hpp"
#include "rules/area/combat.hpp"
#include "rules/area/command.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/retreat.hpp"

namespace vedette::area {
namespace {

bool blocks_sight(const Battle& battle, Area between, Area firer, Area target) {
    const bool high = battle.ground(between).rise;
    if (battle.terrain(between).blocks_sight || battle.is_ford(between)) return true;
    const bool rise_between_low_ground = high && !battle.ground(firer).rise && !battle.ground(target).rise;
    const bool fired_over = battle.ground(firer).rise && !high;
    return rise_between_low_ground || (battle.position.load[between].units > 0 && !fired_over);
}

Refusal bar_to_firing(const Battle& battle, Piece gun) {
    const Position& position = battle.position;
    if (!battle.is(gun, Kind::artillery) || !(position.force.pieces & position.on_map).has(gun)) {
        return {rule::bombardment, "it is not a battery of the force, on the map"};
    }
    if (!position.force.in_command.has(gun)) return {rule::out_of_command, "it is out of command"};
    if (position.turn.spent.has(gun)) return {rule::bombardment, "it has its target already"};
    if (battle.attached(gun)) return {rule::attachment, "an attached battery does not bombard"};
    if (battle.routed(gun)) return {rule::rout, "it is routed"};
    if (position.squares.has(battle.area_of(gun)) || battle.is_ford(battle.area_of(gun))) {
        return {rule::bombardment, "guns in a square or a ford cannot fire"};
    }
    return allowed;
}

Refusal bar_to_reaching(const Battle& battle, Piece gun, Area target) {
    const Area from = battle.area_of(gun);
    if (battle.map().distance(from, target) > gun_range(battle, gun, from))
        return {rule::bombardment, "it is out of range"};
    return in_sight(battle, from, target) ? allowed : Refusal{rule::sight, "it is out of sight"};
}

bool serves(const Battle& battle, Piece gunner, Piece gun) {
    const Formation served = battle.piece(gunner).serves;
    return battle.area_of(gunner) == battle.area_of(gun) && battle.side_of(gunner) == battle.side_of(gun) &&
           (served == Formation::none || served == formation_of(battle, gun));
}

void offer_rushes(const Battle& battle, Actions& actions) {
    for (const Piece gunner : battle.only(Kind::gunner, battle.position.force.pieces & battle.position.on_map)) {
        const Pieces party = rushing_party(battle, gunner);
        if (party.empty()) continue;
        const Area from = battle.area_of(gunner);
        for (const Area to : battle.ground(from).neighbours - battle.enemy_areas(battle.active())) {
            if (battle.fits(to, battle.load_of(party)) &&
                party.all([&](Piece id) { return may_cross(battle, id, from, to); })) {
                actions.push_back({Verb::rush, gunner, to});
            }
        }
    }
}

}  // namespace

bool in_sight(const Battle& battle, Area from, Area to) {
    Areas seen_through{from};
    for (int left = battle.map().distance(from, to) - 1; left > 0; --left) {
        Areas next;
        for (const Area area : seen_through) next |= battle.ground(area).neighbours;
        seen_through = next.where([&](Area area) {
            return battle.map().distance(area, to) == left && !blocks_sight(battle, area, from, to);
        });
    }
    return !seen_through.empty();
}

int longest_range_from(const Battle& battle, Area from) {
    return battle.night() || battle.ground(from).exposed ? 1 : battle.terrain(from).gun_range;
}

int gun_range(const Battle& battle, Piece gun, Area from) {
    return std::min(battle.piece(gun).range, longest_range_from(battle, from));
}

double fire_factor(const Battle& battle, Side side, Area from, Area target) {
    const Works* works = battle.map().works_against(from, target);
    const double open = battle.terrain(target).bombardment;
    const double cover = works == nullptr ? open : std::min(open, works->bombardment);
    return battle.terrain(from).woods ? std::min(cover, battle.scenario.armies[side].others_in_woods) : cover;
}

Pieces gunners_with(const Battle& battle, const Pieces& guns) {
    return battle.only(Kind::gunner, battle.position.on_map).where([&](Piece gunner) {
        return guns.any([&](Piece gun) { return serves(battle, gunner, gun); });
    });
}

Pieces rushing_party(const Battle& battle, Piece gunner) {
    const Turn& turn = battle.position.turn;
    if (!battle.is(gunner, Trait::dashing) || turn.moved.has(gunner) || turn.spent.has(gunner)) return {};
    const Pieces guns = (battle.pieces_in(battle.area_of(gunner)) - turn.moved).where([&](Piece gun) {
        return !bar_to_firing(battle, gun) && !battle.held(gun) && serves(battle, gunner, gun);
    });
    return guns.empty() ? guns : guns | Pieces{gunner};
}

Refusal bar_to_bombard(const Battle& battle, Piece gun, Area target) {
    if (const Refusal bar = bar_to_firing(battle, gun)) return bar;
    const Areas& enemies = battle.enemy_areas(battle.active());
    if (!enemies.has(target)) return {rule::bombardment, "there is no enemy unit there"};
    const Areas near = in_contact_with(battle, battle.area_of(gun)) & enemies;
    if (!near.empty() && !near.has(target))
        return {rule::bombardment, "guns in contact must fire on an area in contact"};
    return bar_to_reaching(battle, gun, target);
}

Refusal bar_to_shell(const Battle& battle, Piece gun, Crossing crossing) {
    if (const Refusal bar = bar_to_firing(battle, gun)) return bar;
    if (!battle.stands(crossing)) return {rule::bridge_fire, "it is destroyed already"};
    const CrossingSetUp& bridge = battle.map().crossings[crossing];
    // It need reach only one end.
    if (const Refusal bar = bar_to_reaching(battle, gun, bridge.a); bar && bar_to_reaching(battle, gun, bridge.b))
        return bar;
    if (touches_enemy(battle, battle.area_of(gun), battle.active())) {
        return {rule::bombardment, "guns in contact must fire on an area in contact"};
    }
    return allowed;
}

Pieces guns_of(const Battle& battle, const Action& action) {
    if (action.verb != Verb::bombard_all) return {action.piece};
    return battle.pieces_in(action.from).where([&](Piece gun) { return !bar_to_bombard(battle, gun, action.to); });
}

Pieces guns_laid(const Battle& battle) {
    const Position& position = battle.position;
    return battle.only(Kind::artillery, position.force.pieces & position.turn.spent & position.on_map)
        .where([&](Piece gun) {
            return position.counters[gun].target != Area::none || position.counters[gun].shelling != Crossing::none;
        });
}

Combat bombardment_of(const Battle& battle, Area target, const Pieces& more) {
    const Pieces guns =
        more | guns_laid(battle).where([&](Piece gun) { return battle.position.counters[gun].target == target; });
    return {.kind = Fight::bombardment,
            .target = target,
            .lead = battle.area_of(guns.first()),
            .parties = {{{{guns}, {battle.units_in(target)}}}}};
}

void offer_fire(const Battle& battle, Actions& actions) {
    const Pieces guns =
        battle.only(Kind::artillery, battle.commanded()).where([&](Piece id) { return !bar_to_firing(battle, id); });
    for (const Area from : battle.areas_of(guns)) {
        const Pieces here = guns & battle.pieces_in(from);
        int reach = 0;
        for (const Piece gun : here) reach = std::max(reach, gun_range(battle, gun, from));
        reach = std::min(reach, static_cast<int>(battle.scenario.series.range_factors.size()));
        const auto is_in_range = [&](Area target) { return battle.map().distance(from, target) <= reach; };
        for (const Area target : battle.enemy_areas(battle.active()).where(is_in_range)) {
            const Pieces able = here.where([&](Piece gun) { return !bar_to_bombard(battle, gun, target); });
            if (able.size() > 1) actions.push_back({.verb = Verb::bombard_all, .to = target, .from = from});
            for (const Piece gun : able) actions.push_back({Verb::bombard, gun, target});
        }
    }
    for (const Piece gun : guns) {
        for (const Crossing crossing : battle.map().crossings.ids()) {
            const CrossingSetUp& bridge = battle.map().crossings[crossing];
            const Area from = battle.area_of(gun);
            const int range = std::min(battle.map().distance(from, bridge.a), battle.map().distance(from, bridge.b));
            if (range <= battle.piece(gun).range && !bar_to_shell(battle, gun, crossing))
                actions.push_back({.verb = Verb::shell, .piece = gun, .crossing = crossing});
        }
    }
    if (!guns.empty()) offer_rushes(battle, actions);
}

void declare_fire(Play& play, const Action& action) {
    if (action.verb == Verb::rush) {
        const Pieces party = rushing_party(play, action.piece);
        play.position.turn.moved |= party;
        return relocate(play, {party, path_of(play.area_of(action.piece), action.to), Going::move, rule::rush});
    }
    for (const Piece gun : guns_of(play, action)) {
        play.position.turn.spent.add(gun);
        play.position.counters[gun].target = action.to;
        play.position.counters[gun].shelling = action.crossing;
    }
}

void FireGuns::run(Play& play) {
    Position& position = play.position;
    const Pieces waiting = guns_laid(play);
    position.turn.phase = waiting.empty() ? Phase::movement : Phase::bombardment;
    if (waiting.empty()) return;
    play.then(FireGuns{});

    const Area target = position.counters[waiting.first()].target;
    const Crossing crossing = position.counters[waiting.first()].shelling;
    const Pieces guns = waiting.where([&](Piece gun) {
        return position.counters[gun].target == target && position.counters[gun].shelling == crossing;
    });
    for (const Piece gun : guns) {
        position.counters[gun].target = Area::none;
        position.counters[gun].shelling = Crossing::none;
    }
    if (crossing != Crossing::none) return shell(play, crossing, guns);
    if (!play.enemy_areas(play.active()).has(target)) return;
    position.combat = bombardment_of(play, target, guns);
    roll_for(play, Role::attacker);
    play.then(UnderFire{}, TakeHits{Role::defender}, CloseUp{}, GiveGround{}, CheckLeaders{},
              Reface{play.side_in(Role::defender)}, EndCombat{});
}

void UnderFire::offer(const Battle& battle, Actions& actions) const {
    actions.push_back({Verb::stand});
    if (battle.position.combat.parties[Role::defender].hits > 0 && may_fall_back(battle, Role::defender)) {
        actions.push_back({Verb::fall_back});
    }
}

void UnderFire::answer(Play& play, Action action) const {
    if (action.verb == Verb::fall_back) choose_to_retreat(play, Role::defender, rule::bombardment);
}

Refusal UnderFire::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::bombardment,
            "the target takes its hits, or falls back one area to cancel some if all its troops can"};
}

}  // namespace vedette::area
