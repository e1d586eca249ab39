#include "bots/hex/worth.hpp"

#include <algorithm>
#include <array>

#include "bots/hex/weights.hpp"
#include "rules/hex/leaders.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex::recruit {
namespace {

constexpr int most_dice = 23;
constexpr int most_faces = battle_die.size() - flag_faces;
constexpr float one_face = 1.0F / battle_die.size();

constexpr auto hit_table = [] {
    std::array<std::array<std::array<Hits, most_dice + 2>, most_dice + 1>, most_faces + 1> table{};
    for (int faces = 0; faces <= most_faces; ++faces) {
        const float hit = faces * one_face;
        for (int dice = 0; dice <= most_dice; ++dice) {
            auto& row = table[faces][dice];
            row[0].at_least = 1;
            for (int count = 1; dice > 0 && count <= most_dice + 1; ++count) {
                const auto& fewer = table[faces][dice - 1];
                row[count].at_least = (hit * fewer[count - 1].at_least) + ((1 - hit) * fewer[count].at_least);
                row[count].mean = row[count - 1].mean + row[count].at_least;
            }
        }
    }
    return table;
}();

}  // namespace

int banners_needed(const Battle& battle, Side side) {
    return battle.scenario.armies[side].banners_to_win - banners_of(battle, side);
}

float leader_worth(const Battle& battle, LeaderId id, float banner) {
    if (id == LeaderId::none) return 0;
    if (battle.is_vital(id)) return weight::sudden_death;
    return weight::leader + (banner * static_cast<float>(battle.scenario.stakes.loss[piece_of(id)]));
}

Stake stake_of(const Battle& battle, const Unit& unit, float banner) {
    const UnitType& type = battle.type(unit);
    const goals::Piece piece = battle.number_of(unit);
    const float prize = banner * static_cast<float>(battle.scenario.stakes.loss[piece]);
    const float per_block = banner * static_cast<float>(battle.scenario.stakes.strength[piece]);
    const int quality = type.melee_bonus.still + type.fire_bonus.still + type.ignores_flags +
                        (type.arm == Arm::infantry ? 0 : 2) - (type.sabres_hit ? 0 : 2);
    return {.blocks = unit.blocks,
            .block = weight::block + (weight::block_quality * quality) + (weight::banner_per_block * prize) + per_block,
            .kill = weight::unit + (weight::banner_for_kill * prize),
            .leader = leader_worth(battle, battle.position.leader_in[unit.hex], banner)};
}

const Hits& hits_of(int dice, int faces, int count) {
    return hit_table[faces][std::min(dice, most_dice)][std::min(count, most_dice + 1)];
}

Harm harm_of(const Stake& stake, int dice, int faces, int cancelled) {
    const Hits& all = hits_of(dice, faces, stake.blocks + cancelled);
    const float blocks = all.mean - hits_of(dice, faces, cancelled).mean;
    const float wounded = hits_of(dice, faces, cancelled + 1).at_least - all.at_least;
    // A leader dies if every die of his check is a sabre, and more are rolled if his unit is only hit.
    constexpr int dice_if_destroyed = leader_check_dice(true);
    constexpr int more_if_hit = leader_check_dice(false) - dice_if_destroyed;
    const float leader_dies = (all.at_least + (wounded * hits_of(more_if_hit, sabre_faces, more_if_hit).at_least)) *
                              hits_of(dice_if_destroyed, sabre_faces, dice_if_destroyed).at_least;
    return {(blocks * stake.block) + (all.at_least * stake.kill) + (leader_dies * stake.leader), blocks, all.at_least};
}

}  // namespace vedette::hex::recruit
