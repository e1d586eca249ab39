#include "bots/hex/veteran/attacks.hpp"

#include "rules/hex/battles.hpp"
#include "rules/hex/dice.hpp"
#include "rules/hex/sight.hpp"

namespace vedette::hex::veteran {
namespace {

int faces_that_hit(const Shot& shot) {
    const bool melee = shot.range == 1;
    if (shot.target.type == nullptr) return melee ? recruit::sabre_faces : 0;
    return recruit::faces_of(shot.target.type->arm) +
           (melee && shot.roller.type->sabres_hit ? recruit::sabre_faces : 0);
}

void add_to_worst(std::array<int, 3>& worst, int faces) {
    for (int& place : worst) {
        if (faces > place) std::swap(faces, place);
    }
}

}  // namespace

int melee_faces(const Battle& battle, const Unit& target) {
    return recruit::sabre_faces + (target.hex == Hex::off ? 0 : recruit::faces_of(battle.type(target).arm));
}

float kill_chance(const Battle& battle, const Unit& target, int faces) {
    if (faces == 0) return 0;
    const int per_die = melee_faces(battle, target);
    const int blocks = std::max<int>(1, target.blocks);
    const int dice = faces / per_die;
    const float low = recruit::hits_of(dice, per_die, blocks).at_least;
    const float high = recruit::hits_of(dice + 1, per_die, blocks).at_least;
    return low + ((high - low) * static_cast<float>(faces - (dice * per_die)) / static_cast<float>(per_die));
}

Attacks::Attacks(const Scenario& scenario) {
    for (const Hex hex : HexSet::all()) {
        const Terrain& terrain = scenario.charts.terrain[scenario.map.terrain[hex]];
        if (terrain.battle_on_entry == OnEntry::nobody) entangles_light_.add(hex);
        if (terrain.battle_on_entry != OnEntry::anyone) entangles_.add(hex);
        if (std::ranges::max(terrain.cover.out_of.values) > 0) awkward_.add(hex);
    }
}

void Attacks::survey(const PerSide<recruit::Context*>& contexts) {
    for (const recruit::Context* context : contexts.values) {
        for (const Hex hex : context->pieces(context->side)) {
            exposures_[hex] = {};
            stakes_[hex] =
                context->has_unit(hex)
                    ? context->stake(context->unit_in(hex))
                    : recruit::Stake{.blocks = 1, .kill = context->leader_stake(context->position.leader_in[hex])};
        }
    }
    const Battle& battle = *contexts[Side::first];
    const Step step = battle.position.turn.step;
    for (const Hex hex : battle.all_units()) {
        const Unit& unit = battle.unit_in(hex);
        next_turn(battle, unit);
        if (unit.turn.order != Order::none && step != Step::draw && !bar_to_battle(battle, unit))
            this_turn(battle, unit);
    }
}

/// A range of 1 is a melee from that hex. Fire is from where the unit stands, or from nearer by the difference.
void Attacks::note(const Battle& battle, const Unit& unit, Hex from, Hex target, int range) {
    const Unit& foe = battle.unit_in(target);
    const Works& works = battle.position.works;
    const Shot shot{.roller = {&battle.type(unit), &battle.terrain(from), unit.blocks, unit.square},
                    .target = {foe.hex == Hex::off ? nullptr : &battle.type(foe), &battle.terrain(target), foe.blocks,
                               foe.square, has_works(works, target) && behind_works(works, target, from)},
                    .range = range,
                    .moved = range < distance(unit.hex, target)};
    const int dice = count_dice(battle.scenario.charts, shot);
    const int per_die = faces_that_hit(shot);
    const int faces = dice * per_die;
    if (faces == 0) return;

    Exposure& theirs = exposures_[target];
    add_to_worst(theirs.worst, faces);
    theirs.all += faces;
    if (range > 1) theirs.by_fire += faces;
    if (range == 1) ++(shot.moved ? theirs.charges : theirs.standing_melees);
    if (shot.roller.type->arm == Arm::cavalry) theirs.worst_by_horse = std::max(theirs.worst_by_horse, faces);

    Exposure& own = exposures_[unit.hex];
    int& best = range == 1 ? own.best_melee : own.best_fire;
    best = std::max(best, faces);
    ++own.targets;
    const recruit::Stake& stake = stakes_[target];
    const recruit::Hits& hits = recruit::hits_of(dice, per_die, stake.blocks);
    own.best_worth = std::max(own.best_worth, (hits.mean * stake.block) + (hits.at_least * stake.kill));
    own.best_kill = std::max(own.best_kill, hits.at_least);
}

[[gnu::flatten]] void Attacks::next_turn(const Battle& battle, const Unit& unit) {
    const UnitType& type = battle.type(unit);
    const Side enemy = enemy_of(unit.side);
    const bool stuck = unit.square || type.immobile || (type.arm == Arm::artillery && unit.blocks == 1);
    const int moves = stuck ? 0 : type.move_and_battle;
    const int range = type.arm == Arm::cavalry ? 1 : type.range;
    const int reach = std::min(max_range, type.arm == Arm::artillery ? range : range + moves);
    const HexSet near = within[reach][unit.hex] & battle.pieces(enemy);
    if (near.empty()) return;

    const HexSet room = battle.room_for(unit);
    HexSet stands = moves > 0 ? neighbours[unit.hex] & room : HexSet();
    for (int n = 1; n < moves; ++n) stands |= around(stands - battle.map().stops_arm[type.arm]) & room;
    stands = stands - (type.arm == Arm::infantry && type.is(Trait::light) ? entangles_light_ : entangles_);
    const bool may_fire = range > 1 && !battle.touches_enemy(unit);
    for (const Hex target : near) {
        const int away = distance(unit.hex, target);
        const HexSet beside = stands & neighbours[target];
        const bool in_range = may_fire && away > 1 && away <= range && battle.has_unit(target);
        if (away == 1) {
            note(battle, unit, unit.hex, target, 1);
        } else if (!beside.empty() && type.arm != Arm::artillery) {
            note(battle, unit, ((beside - awkward_).empty() ? beside : beside - awkward_).first(), target, 1);
        } else if (in_range && in_sight(battle, unit.hex, target, fired_over(battle, unit))) {
            note(battle, unit, unit.hex, target, away);
        } else if (type.arm == Arm::infantry && range > 1 && away > range && battle.has_unit(target)) {
            if (const HexSet from = stands & within[range][target]; !from.empty())
                note(battle, unit, from.first(), target, range);
        }
    }
}

void Attacks::this_turn(const Battle& battle, const Unit& unit) {
    const Side enemy = enemy_of(unit.side);
    const Charts& charts = battle.scenario.charts;
    const bool may_melee = battle.card_on(unit).combat != Combat::fire;
    const int range = battle.touches_enemy(unit) ? 1 : std::max(1, battle.type(unit).range);
    Exposure& own = exposures_[unit.hex];
    Best<Hex> best{Hex::off, 0};
    for (const Hex target : within[range][unit.hex] & battle.pieces(enemy)) {
        const bool melee = neighbours[unit.hex].has(target);
        if (melee ? !may_melee : static_cast<bool>(bar_to_fire(battle, unit, target))) continue;
        const Shot shot = aim(battle, unit, target, melee ? Role::melee : Role::fire);
        const int faces = count_dice(charts, shot) * faces_that_hit(shot);
        Exposure& theirs = exposures_[target];
        theirs.faces_in_reach += faces;
        // What it adds to the attacks that are aimed there already.
        const Unit& foe = battle.unit_in(target);
        const float kill =
            kill_chance(battle, foe, theirs.faces_aimed + faces) - kill_chance(battle, foe, theirs.faces_aimed);
        const recruit::Stake& stake = stakes_[target];
        best.consider(target, (kill * stake.kill) + (stake.block * static_cast<float>(faces) / battle_die.size()));
        if (best.choice != target) continue;
        own.battle_faces = faces;
        const Shot back{.roller = shot.target, .target = shot.roller};
        own.reply_faces = melee && back.roller.type != nullptr ? count_dice(charts, back) * faces_that_hit(back) : 0;
    }
    own.may_battle = best.choice != Hex::off;
    if (own.may_battle) exposures_[best.choice].faces_aimed += own.battle_faces;
}

}  // namespace vedette::hex::veteran
