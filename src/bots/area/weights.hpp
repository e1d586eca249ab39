#pragma once

#include <array>

/// Every number that shapes the recruit's judgement. Worths are in victory points; shares and chances are fractions.
/// Marches are in half movement points, as in the rules.
namespace vedette::area::recruit::weight {

// What things are worth, on top of what the scenario scores for them.
inline constexpr float infantry_step = 0.9F;
/// Cavalry and guns, for each strength point that the step takes with it; cavalry, once more for the step.
inline constexpr float cavalry_sp = 0.16F;
inline constexpr float gun_sp = 0.36F;
inline constexpr float leader = 2;
inline constexpr float sudden_death = 200;
/// The chance that a leader who lends his rating falls, if his side loses a step.
inline constexpr float leader_falls = 0.07F;
/// An area given up in a fight: anywhere, and more beside a prize.
inline constexpr float ground = 0.3F;
inline constexpr float ground_by_prize = 0.8F;
/// An attacker has also the time that it would take to come back.
inline constexpr float ground_when_attacking = 0.15F;
/// The share of a prize that is lost by falling back from beside it.
inline constexpr float foothold = 0.4F;
/// An army that is closing in gives up ground this much less readily.
inline constexpr float no_going_back = 3;
/// And for each strength point that gives it up.
inline constexpr float lost_march = 0.03F;
/// The share of that which an army in retreat still cares for.
inline constexpr float ground_in_retreat = 0.3F;
inline constexpr float rout = 1.5F;

// Posture, by the army's strength over the enemy's.
inline constexpr float attack_when_ahead = 1.3F;
inline constexpr float attack_when_behind = 0.95F;
/// How far that falls by the last turn.
inline constexpr float desperation = 0.2F;
/// An army is beaten below these odds, once it has lost this share of its infantry's steps.
inline constexpr float beaten_odds = 0.72F;
inline constexpr float beaten_losses = 0.3F;

// Marches: what a strength point gains by half a movement point.
inline constexpr float to_prize = 0.018F;
inline constexpr float to_enemy = 0.031F;
inline constexpr float to_post = 0.03F;
inline constexpr float to_safety = 0.04F;
inline constexpr float out_of_forbidden = 1;
/// For the one unit that is sent to garrison a prize, by the prize's points.
inline constexpr float errand = 0.04F;
/// Cavalry and guns have few strength points for their worth.
inline constexpr float small_arms = 1.25F;
/// How much longer a way is for passing the enemy, and for going through him, plus so much by his strength.
inline constexpr int past_enemy = 2;
inline constexpr int through_enemy = 1;
inline constexpr int sp_per_delay = 8;
/// How much longer it is for a place in the front line that a friend has filled.
inline constexpr int through_friends = 4;
/// The pull of a prize is this much more by the last turn.
inline constexpr float last_dash = 1.5F;
/// And this much more for an army that is closing in: stronger, winning, and with a prize still to take.
inline constexpr float pursuit = 1.5F;
/// The share of its interest that such an army keeps for the enemy, if he is more than this many areas from the prize.
inline constexpr float sideshow = 0.35F;
inline constexpr int main_front = 2;
/// How much farther off an enemy seems if he has no infantry, or is in a stronghold.
inline constexpr int poor_quarry = 3;
/// A defender is drawn back, by the area, if he is more than this many from a prize.
inline constexpr int leash = 2;
/// The pull of a prize is halved by an enemy garrison of this many steps.
inline constexpr float daunting = 6;
/// Only attacking infantry is drawn nearer to the enemy than this many areas, and this march.
inline constexpr int stand_off = 2;
inline constexpr int stand_off_march = 6;
/// The shares of the pulls of the enemy and of a lost prize that a defender feels.
inline constexpr float closing_up = 0.7F;
inline constexpr float retaking = 0.4F;
/// A beaten army makes for areas this many from the enemy's bank.
inline constexpr int clear_of_river = 2;
/// Added to the march of a would-be garrison that is not a long unit.
inline constexpr int poor_garrison = 3;

// Standing.
/// A move must gain this much, so that nothing shuffles.
inline constexpr float worth_moving = 0.027F;
/// For each strength point of infantry that keeps its place in a defensive line.
inline constexpr float hold_the_line = 0.06F;
inline constexpr float moving_together = 0.03F;
inline constexpr float entering = 1;
/// For each strength point, and each area beyond its leader's radius.
inline constexpr float straying = 0.07F;
inline constexpr float cover = 0.01F;
/// The share of a prize that a garrison secures, and the strength that secures half of that.
inline constexpr float garrison = 1.1F;
inline constexpr float half_garrison = 3;
inline constexpr float mounted_garrison = 0.4F;
/// A prize needs a garrison with the enemy within this many areas.
inline constexpr int prize_threatened = 6;
inline constexpr float next_shot = 0.9F;
inline constexpr float massed_guns = 0.04F;
inline constexpr float next_assault = 2.6F;
inline constexpr float next_counterattack = 1.4F;
inline constexpr float advancing = 0.15F;
/// The share of a prize that it is worth to have infantry next to it.
inline constexpr float at_the_gate = 0.6F;
/// For each strength point by which the infantry that is kept out of the front line is stronger than what fills it.
inline constexpr float in_the_way = 0.09F;
/// The share of that behind the front line.
inline constexpr float blocking_the_road = 0.6F;
/// Infantry is kept out only if it is within this many areas.
inline constexpr int close_behind = 3;
/// The share of that if it could come in, but the area would then be dense.
inline constexpr float makes_dense = 0.3F;
/// Guards count for this much more, since they hit more often.
inline constexpr float guards = 1.6F;
/// How much more it matters beside a prize, for each of its points.
inline constexpr float blocking_the_gate = 0.4F;

// Danger.
inline constexpr float caution_attacking = 0.22F;
inline constexpr float caution_defending = 0.55F;
/// How much of an enemy stack counts at an empty area 1 or 2 areas from it.
inline constexpr std::array<float, 2> could_come{0.7F, 0.35F};
/// How much an attack counts beside the strongest on the same area.
inline constexpr float further_attack = 0.4F;
/// The share of its losses that a stack minds even when it gives as good as it gets.
inline constexpr float attrition = 0.25F;
/// How much worse it is for guns to be caught with no troops.
inline constexpr float guns_alone = 2;
inline constexpr float enemy_fire = 0.5F;

// Fighting.
/// By the last turn, an attacker has lost this share of his caution and of his regard for losses.
inline constexpr float haste = 0.35F;
/// The share of both that an army keeps while it is closing in.
inline constexpr float thrift_closing_in = 0.42F;
inline constexpr float worth_assaulting = 0.08F;
inline constexpr float worth_charging = 0.32F;
/// The chance that a side which took more hits than it gave leaves its ground, and is spared a hit by doing so.
inline constexpr float gives_way = 0.7F;
inline constexpr float spared = 0.5F;
/// The share of its ground that cavalry minds giving up to infantry.
inline constexpr float slipping_away = 0.3F;
/// What a defending leader is worth for his help with the stand check.
inline constexpr float steadying = 0.1F;
/// How badly a stand check is expected to be failed for a rout.
inline constexpr int routs_by = 3;
/// The share of a stronghold's prize that is earned by wearing down its garrison.
inline constexpr float siege = 0.6F;
/// And how much more by the last turn.
inline constexpr float late_siege = 1.1F;
/// And for an army that is closing in.
inline constexpr float storm = 1.5F;

/// The share of its dice that a charge loses with each step lost on the way in is this over its steps.
inline constexpr float blown = 1.2F;
/// What a flanked defender is expected to add to his die to react.
inline constexpr int flanked_reaction = 2;
/// For each enemy strength point beside the area in which a charge would end.
inline constexpr float overreach = 0.012F;
/// An attacker's guns move up rather than fire for fewer hits than this by the strength point.
inline constexpr float worth_firing = 0.1F;

// Leaders.
/// For each strength point in command, and lost again for each area by which one is out of it.
inline constexpr float in_command = 0.05F;
inline constexpr float out_of_reach = 0.012F;
/// For each strength point, and each area from it: he keeps to the middle of his troops.
inline constexpr float central = 0.004F;
inline constexpr float under_orders = 0.4F;
inline constexpr float escort = 0.08F;
/// For each point of his rating, when he stands with his troops in contact.
inline constexpr float leading = 0.38F;
/// The chance of losing a leader 0, 1, 2… areas from the enemy: with troops, and alone.
inline constexpr std::array<float, 6> risk_escorted{0, 0.025F, 0.01F, 0.001F, 0, 0};
inline constexpr std::array<float, 6> risk_alone{0, 0.25F, 0.12F, 0.02F, 0.002F, 0};
/// A spare leader keeps to the headquarters as a leader would to so many strength points.
inline constexpr float spare_follows = 20;
/// The army commander and the headquarters count as this many leaders.
inline constexpr float army_staff = 15;

// Activation: by the strength point, 0, 1, 2… areas from the enemy.
inline constexpr std::array<float, 5> attacking{0, 2, 1.7F, 1.4F, 1.3F};
inline constexpr std::array<float, 5> defending{0, 1.4F, 0.6F, 0.9F, 1.1F};
/// For troops of a beaten army that have yet to cross the river, and for those who have.
inline constexpr float escaping = 1.5F;
inline constexpr float escaped = 0.3F;
/// Long units count for less by their strength, since they also count for each point that they could gain.
inline constexpr float infantry_first = 0.33F;
inline constexpr float work_in_hand = 10;
inline constexpr float cavalry_first = 0.6F;
/// For guns with a target in range.
inline constexpr float guns_first = 2.5F;
inline constexpr float out_of_command = 0.4F;
/// By the points of a prize that the force is to garrison.
inline constexpr float errand_first = 8;
/// For the headquarters: by the strength point whose leader it must reach, and for a leader to replace.
inline constexpr float restore_command = 0.5F;
inline constexpr float replace_leader = 40;
inline constexpr float commander_in_danger = 40;
/// A second division joins the first if it is this urgent beside the most urgent one.
inline constexpr float combine = 0.7F;

}  // namespace vedette::area::recruit::weight
