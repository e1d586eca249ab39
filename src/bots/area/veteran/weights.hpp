#pragma once

#include <array>

#include "bots/area/weights.hpp"

namespace vedette::area::veteran {

/// The factor on the worth of troops and ground, apart from their points: on the last turn, the one before, and
/// earlier.
inline constexpr std::array<float, 3> worth_by_turns_left{0.39F, 0.84F, 1};

/// The weights of the veteran's script, tuned in self-play at Friedland. `use` is one of those factors.
inline recruit::Weights script_weights(float use) {
    recruit::Weights weight;
    weight.uses_the_river = true;
    weight.follows_up = true;
    weight.moves_arms_in_order = true;
    weight.spares_cavalry = true;
    weight.infantry_step = 2.3F * use;
    weight.cavalry_sp = 0.16F * use;
    weight.gun_sp = 0.5F * use;
    weight.leader = 1.5F;
    weight.ground = 0.2F * use;
    weight.ground_when_attacking = 0.11F;
    weight.foothold = 0.2F;
    weight.lost_march = 0.018F * use;
    weight.ground_in_retreat = 0.35F;
    weight.rout = 2.2F * use;
    weight.to_enemy = 0.027F;
    weight.to_post = 0.022F;
    weight.to_safety = 0.045F;
    weight.small_arms = 0.65F;
    weight.march_to_poor_target = 4;
    weight.half_garrison = 2.6F;
    weight.mounted_garrison = 0.7F;
    weight.next_shot = 0.7F;
    weight.next_assault = 8;
    weight.advancing = 0.18F;
    weight.in_the_way = 0.08F;
    weight.makes_dense = 0.22F;
    weight.guns_alone = 1.1F;
    weight.enemy_fire = 0.67F;
    weight.haste = 0.27F;
    weight.gives_way = 0.59F;
    weight.spared = 0.7F;
    weight.slipping_away = 0.36F;
    weight.late_siege = 1.8F;
    weight.charge_dice_lost = 1.5F;
    weight.overreach = 0.01F;
    weight.worth_firing = 0.04F;
    weight.out_of_reach = 0.0099F;
    weight.escort = 0.093F;
    weight.leading = 0.4F;
    weight.escaping = 1.8F;
    weight.escaped = 0.22F;
    weight.cavalry_first = 0.9F;
    weight.combine = 0.97F;
    weight.slips_defending = 0.19F;
    weight.slips_attacking = 0.22F;
    weight.cutting_off = 0.23F;
    weight.cut_off = 0.2F;
    weight.keeping_away = 0.1F;
    weight.stubborn_attacking = 0.35F;
    weight.could_come[1] = 0.53F;
    weight.defending[1] = 1.6F;
    weight.defending[4] = 0.75F;
    return weight;
}

}  // namespace vedette::area::veteran
