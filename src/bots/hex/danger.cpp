#include "bots/hex/danger.hpp"

#include <algorithm>
#include <utility>

#include "bots/hex/weights.hpp"
#include "bots/hex/worth.hpp"
#include "rules/hex/dice.hpp"
#include "rules/hex/squares.hpp"

namespace vedette::hex::recruit {

struct Danger::Memory {
    /// All that the faces depend on, but for the threats.
    struct Setting {
        std::uint64_t scenario = 0;
        bool bridge_down = false;
        bool may_form_square = false;
        Works works;

        bool operator==(const Setting&) const = default;
    };
    struct Foe {
        HexSet melee;
        HexSet any;
        std::uint8_t type = 0;
        std::uint8_t blocks = 0;
        bool square = false;
    };

    static Memory& of(Side enemy) {
        thread_local PerSide<Memory> memories;
        return memories[enemy];
    }

    Setting setting;
    std::uint64_t updates = 0;
    HexSet foe_hexes;
    PerHex<Foe> foes;
    PerArm<HexSet> known;
    PerArm<PerHex<float>> faces;
};

[[gnu::noinline]] Danger::Danger(const Battle& battle, Side enemy, HexSet occupied, int hand)
    : battle_(battle), enemy_(enemy), may_form_square_(hand >= cards_to_form_square) {
    const HexSet open = battle.map().passable - occupied - battle.map().stops;
    for (const Hex hex : battle.units(enemy)) {
        const Unit& unit = battle.unit_in(hex);
        const UnitType& kind = battle.type(unit);
        const int moves = unit.square || kind.immobile ? 0 : kind.move_and_battle;
        HexSet melee = neighbours[hex];
        for (int n = 0; n < moves; ++n) melee |= around(melee & open);
        const int range = kind.arm == Arm::cavalry ? 0 : kind.range + (kind.arm == Arm::infantry ? moves : 0);
        const int reach = std::min(std::max(range, moves + 1), max_range);
        foes_by_reach_[reach].add(hex);
        longest_reach_ = std::max(longest_reach_, reach);
        threat_from_[hex] = static_cast<std::uint8_t>(threats_.size());
        threats_.push_back({&unit, melee, melee | within[std::min(range, max_range)][hex]});
    }
}

float Danger::faces_against(const Unit& unit) {
    const UnitType& type = battle_.type(unit);
    const auto count = [&] {
        return faces_against({&type, &battle_.terrain(unit.hex), unit.blocks, unit.square}, unit.hex);
    };
    // All other units of an arm draw the same dice.
    if (unit.square || type.battalion_mass) return count();
    Memory& memory = Memory::of(enemy_);
    if (memory_ != &memory || update_ != memory.updates) bring_up_to_date(memory);
    if (!memory.known[type.arm].has(unit.hex)) {
        memory.known[type.arm].add(unit.hex);
        memory.faces[type.arm][unit.hex] = count();
    }
    return memory.faces[type.arm][unit.hex];
}

[[gnu::flatten, gnu::noinline]] float Danger::faces_against(Fighter target, Hex hex) const {
    HexSet near;
    for (int reach = 1; reach <= longest_reach_; ++reach) near |= within[reach][hex] & foes_by_reach_[reach];
    const bool entrenched = has_works(battle_.position.works, hex);
    float all = 0;
    float worst = 0;
    for (const Hex foe : near) {
        const Threat& threat = threats_[threat_from_[foe]];
        if (!threat.any.has(hex)) continue;
        target.behind_works = entrenched && works_face(battle_.position.works, hex, foe);
        const float faces = faces_from(threat, target, hex);
        all += faces;
        worst = std::max(worst, faces);
    }
    return worst + (weight::further_attack * (all - worst));
}

float Danger::faces_from(const Threat& threat, const Fighter& target, Hex hex) const {
    const Unit& foe = *threat.unit;
    const UnitType& type = battle_.type(foe);
    const int range = distance(foe.hex, hex);
    const bool melee = threat.melee.has(hex);
    const Shot shot{.roller = {&type, &battle_.terrain(melee && range > 1 ? hex : foe.hex), foe.blocks, foe.square},
                    .target = target,
                    .range = melee ? 1 : std::min(range, type.range),
                    .moved = range > (melee ? 1 : type.range)};
    const int dice = count_dice(battle_.scenario.charts, shot);
    if (target.type == nullptr) return melee ? dice : 0;
    float faces = dice * (faces_of(target.type->arm) + (melee && type.sabres_hit ? sabre_faces : 0));
    if (melee && range > 1) faces *= weight::charge;
    if (!melee && type.is(Trait::rocket))
        faces *= static_cast<float>(faces_of(target.type->arm)) / (2 * battle_die.size());
    if (type.arm == Arm::cavalry && target.type->arm == Arm::infantry && !target.square &&
        (target.type->battalion_mass || may_form_square_)) {
        faces *= weight::charge_at_square;
    }
    return faces;
}

[[gnu::noinline]] void Danger::bring_up_to_date(Memory& memory) {
    const Position& position = battle_.position;
    const Memory::Setting now{battle_.scenario.serial, position.bridge_down, may_form_square_, position.works};
    HexSet changed = memory.setting == now ? HexSet() : HexSet::all();
    HexSet foe_hexes;
    for (const auto& [unit, melee, any] : threats_) {
        Memory::Foe& foe = memory.foes[unit->hex];
        const bool same_unit = memory.foe_hexes.has(unit->hex) && foe.type == unit->type &&
                               foe.blocks == unit->blocks && foe.square == unit->square;
        changed |= same_unit ? (melee - foe.melee) | (foe.melee - melee) : any | foe.any;
        foe = {melee, any, unit->type, unit->blocks, unit->square};
        foe_hexes.add(unit->hex);
    }
    for (const Hex hex : memory.foe_hexes - foe_hexes) changed |= std::exchange(memory.foes[hex], {}).any;
    for (HexSet& known : memory.known.values) known = known - changed;
    memory.setting = now;
    memory.foe_hexes = foe_hexes;
    memory_ = &memory;
    update_ = ++memory.updates;
}

}  // namespace vedette::hex::recruit
