#pragma once

#include <array>

namespace vedette::area::recruit {

/// The script's main tuned numbers, with the recruit's values. Worths are in victory points; shares and chances are
/// fractions. Marches are in half movement points, as in the rules.
struct Weights {
    // What things are worth, on top of what the scenario scores for them.
    float infantry_step = 1.6F;
    /// Cavalry and guns, for each strength point that the step takes with it; cavalry, once more for the step.
    float cavalry_sp = 0.16F;
    float gun_sp = 0.36F;
    float leader = 2;
    float sudden_death = 200;
    /// The chance that a leader who lends his rating falls, if his side loses a step.
    float leader_falls = 0.07F;
    /// An area given up in a fight: anywhere, and more beside a prize, for each of its points.
    float ground = 0.3F;
    float ground_by_prize = 0.12F;
    /// Added for the place that a player has named, and for the enemy on whom the main effort falls.
    float ordered_ground = 3;
    float ground_at_the_blow = 0.5F;
    /// Added for an attacker, for the time that it would take to come back.
    float ground_when_attacking = 0.15F;
    /// The share of a prize that is lost by falling back from beside it.
    float foothold = 0.4F;
    /// The main effort gives up ground this much less readily.
    float ground_pressing = 2.5F;
    /// And for each strength point that gives it up.
    float lost_march = 0.03F;
    /// The share of that which an army in retreat still cares for.
    float ground_in_retreat = 0.3F;
    float rout = 1.5F;
    /// How much a fit garrison minds giving up a prize with works, when it could cancel a hit.
    float stubborn_in_works = 1.3F;

    // The plan. The army's task goes by its strength over the enemy's.
    float attack_when_ahead = 1.3F;
    float attack_when_behind = 0.95F;
    /// How far that falls by the last turn.
    float desperation = 0.2F;
    /// An army is beaten below these odds, once it has lost this share of its infantry's steps.
    float beaten_odds = 0.72F;
    float beaten_losses = 0.45F;
    /// The main effort has at least this share of the infantry of the strongest formation.
    float least_main_effort = 0.35F;
    /// A formation this many areas from a prize joins in storming or holding it.
    int storm_radius = 2;
    /// A prize counts half at so many areas, and by this share once another formation has been sent to it.
    float prize_horizon = 3;
    float prize_shared = 0.7F;
    /// In choosing an enemy to attack, his distance from the prize beside his distance from the formation.
    float on_the_way = 0.9F;
    /// For a steady, a bold and a wary commander: the areas from a prize at which he defends it, and the share of the
    /// game, or of `longest_wait` turns, for which he keeps his reserve back.
    std::array<float, 3> depth{2, 3, 1};
    std::array<float, 3> commit_after{0.45F, 0.3F, 0.6F};
    int longest_wait = 8;
    /// The areas that a reserve keeps from the enemy.
    int reserve_range = 3;
    /// In choosing a post, in areas: for each half movement point from the enemy, and for being beside another.
    float post_forward = 0.6F;
    float post_apart = 0.7F;

    /// With more prizes than this the front is wide, and a defender shifts his free corps to where it is weakest.
    std::size_t narrow_front = 3;
    /// There, an attacker goes so many areas farther for each point of a prize.
    float prize_near = 0.15F;
    /// And so many farther for one that nobody has been sent to.
    float prize_taken = 1.5F;
    /// In choosing where, in strength points: for each area that they must march.
    float shift_march = 3;
    /// A counter-attack on works needs this much infantry near, for each strength point in them.
    float odds_to_retake = 2;

    // Reserves.
    /// What a fresh strength point gains in a turn of fighting, and for how many turns.
    float reserve_gain = 0.065F;
    float reserve_lasts = 4;
    /// How much the army's other fresh infantry makes one needless, by the strength point.
    float fresh_troops = 0.4F;
    /// The factor on its price for an army that is ahead, and how far it falls by the last turn for one that is not.
    float thrift_ahead = 1.5F;
    float gamble = 0.3F;
    /// A corps is lent batteries until it has this many guns for each strength point of infantry.
    float guns_to_foot = 0.4F;

    // Marches: what a strength point gains by half a movement point.
    float to_target = 0.03F;
    float to_main_target = 0.07F;
    float to_ordered_place = 0.15F;
    float to_enemy = 0.031F;
    float to_post = 0.04F;
    float to_safety = 0.04F;
    float out_of_forbidden = 1;
    /// The share of the points for infantry off the field that it minds, by the last turn.
    float off_the_field = 0.8F;
    /// For the one unit that is sent to garrison a prize, by the prize's points.
    float to_garrison = 0.055F;
    /// Cavalry and guns have few strength points for their worth.
    float small_arms = 1.25F;
    /// How much longer a way is for passing the enemy, and for going through him, plus so much by his strength.
    int past_enemy = 2;
    int through_enemy = 1;
    int sp_per_delay = 8;
    /// How much longer it is for a place in the front line that a friend has filled.
    int through_friends = 4;
    /// The pull of an attack's target is this much more by the last turn.
    float late_pull = 1.5F;
    /// The share of its interest that the main effort keeps for an enemy who is not in its way.
    float side_fight = 0.55F;
    /// How much farther off an enemy seems if he has no infantry, or is in a stronghold.
    int march_to_poor_target = 3;
    /// The share of its pull that a post has on troops who are next to it.
    float at_its_post = 0.2F;
    /// Only attacking infantry is drawn nearer to the enemy than this many areas, and this march.
    int stand_off = 2;
    int stand_off_march = 6;
    /// A beaten army makes for areas this many from the enemy's bank.
    int clear_of_river = 2;
    /// Added to the march of a would-be garrison that is worn or small.
    int poor_garrison = 3;
    /// A worn garrison is relieved from no farther than this.
    int relief_march = 5;

    // The worth of a place.
    /// A move must gain this much, so that nothing shuffles.
    float worth_moving = 0.027F;
    /// For each strength point of infantry that keeps its place in a defensive line.
    float hold_the_line = 0.06F;
    float moving_together = 0.03F;
    float entering = 1;
    /// For each strength point, and each area beyond its leader's radius.
    float straying = 0.07F;
    /// And beyond the next from its formation's infantry: for horse and guns, and one area later for foot.
    float apart = 0.2F;
    float foot_apart = 0.06F;
    /// For each strength point in contact that has been told to keep out of the fight.
    float out_of_the_fight = 0.4F;
    float cover = 0.01F;
    /// The share of a prize that a garrison secures, and the strength that secures half of that.
    float garrison = 1.35F;
    float half_garrison = 3;
    float mounted_garrison = 0.4F;
    /// A prize needs a garrison with the enemy within this many areas.
    int prize_threatened = 6;
    float next_shot = 0.9F;
    float massed_guns = 0.04F;
    float fire_at_the_blow = 1.3F;
    float next_assault = 4;
    float next_counterattack = 1.4F;
    float advancing = 0.15F;
    /// The share of a prize that it is worth to have infantry next to it, in attack and in defence.
    float at_the_gate = 0.4F;
    float holding_the_gate = 0.1F;
    /// And for a worn garrison to leave it to a fresh one.
    float making_room = 0.15F;
    /// For each strength point by which the infantry that is kept out of the front line is stronger than what fills it.
    float in_the_way = 0.09F;
    /// The share of that behind the front line.
    float blocking_the_road = 0.95F;
    /// Infantry is kept out only if it is within this many areas.
    int close_behind = 3;
    /// The share of that if it could come in, but the area would then be dense.
    float makes_dense = 0.3F;
    /// Guards count for this much more, since they hit more often.
    float guards = 1.6F;
    /// How much more it matters beside a prize, for each of its points.
    float blocking_the_gate = 0.4F;

    /// For an exhausted division, by what a hit would cost and each area that it keeps from the enemy, up to three.
    float resting = 0.5F;

    // Danger.
    float caution_attacking = 0.09F;
    float caution_defending = 0.55F;
    /// The share of that which the garrison of a prize with works keeps.
    float caution_in_works = 0.5F;
    /// How much of an enemy stack counts at an empty area 1 or 2 areas from it.
    std::array<float, 2> could_come{0.7F, 0.35F};
    /// How much an attack counts beside the strongest on the same area.
    float further_attack = 0.4F;
    /// The share of its losses that a stack minds even when it gives as good as it gets.
    float attrition = 0.25F;
    /// How much worse it is for guns to be caught with no troops.
    float guns_alone = 2;
    float enemy_fire = 0.5F;
    /// For each strength point of guns beside the enemy with no troops, and the share of that if they can yet follow.
    float unescorted = 6;
    float guns_will_follow = 0.4F;
    /// Added to their strength, so that a small battery is not forgotten.
    float any_guns = 3;
    /// The share of it at two areas from the enemy and at three, and of those if friends fill the ways to them.
    float exposed_near = 0.5F;
    float exposed_far = 0.12F;
    float screened = 0.3F;
    /// At this share, guns with no escort move rather than fire.
    float limber_up = 0.3F;

    // Fighting.
    /// By the last turn, an attacker has lost this share of his caution and of his regard for losses.
    float haste = 0.35F;
    /// The share of both that the main effort keeps.
    float loss_aversion_pressing = 0.55F;
    float worth_assaulting = 0.08F;
    float worth_charging = 0.32F;
    /// The chance that a side which took more hits than it gave leaves its ground, and is spared a hit by doing so.
    float gives_way = 0.7F;
    float spared = 0.5F;
    /// The share of its ground that cavalry minds giving up to infantry.
    float slipping_away = 0.3F;
    /// What a defending leader is worth for his help with the stand check.
    float steadying = 0.1F;
    /// The share of a stronghold's prize that is earned by wearing down its garrison.
    float siege = 0.6F;
    /// And how much more by the last turn.
    float late_siege = 1.1F;
    /// And for the main effort.
    float storm = 0.5F;

    /// For each step that a charge loses on the way in, it loses this share of its dice, divided by its steps.
    float charge_dice_lost = 1.2F;
    /// For each enemy strength point beside the area in which a charge would end.
    float overreach = 0.012F;
    /// An attacker's guns move up rather than fire for fewer hits than this by the strength point.
    float worth_firing = 0.1F;

    // Leaders.
    /// For each strength point in command, and lost again for each area by which one is out of it.
    float in_command = 0.05F;
    float out_of_reach = 0.012F;
    /// For each strength point, and each area from it: he keeps to the middle of his troops.
    float central = 0.004F;
    float under_orders = 0.4F;
    float escort = 0.08F;
    /// For each point of his rating, when he stands with his troops in contact.
    float leading = 0.38F;
    /// The chance of losing a leader 0, 1, 2… areas from the enemy: with troops, and alone.
    std::array<float, 6> risk_escorted{0, 0.025F, 0.01F, 0.001F, 0, 0};
    std::array<float, 6> risk_alone{0, 0.25F, 0.12F, 0.02F, 0.002F, 0};
    /// A spare leader keeps to the headquarters as a leader would to so many strength points.
    float spare_follows = 20;
    /// The army commander and the headquarters count as this many leaders.
    float army_staff = 15;

    // Activation: by the strength point, 0, 1, 2… areas from the enemy.
    std::array<float, 5> attacking{0, 2, 1.7F, 1.4F, 1.3F};
    std::array<float, 5> defending{0, 1.4F, 0.6F, 0.9F, 1.1F};
    /// For troops of a beaten army that have yet to cross the river, and for those who have.
    float escaping = 1.5F;
    float escaped = 0.3F;
    /// Long units count for less by their strength, since they also count for each point that they could gain.
    float infantry_first = 0.9F;
    float work_in_hand = 10;
    float main_effort_first = 1.3F;
    /// For guns beside the enemy with no escort.
    float save_the_guns = 5;
    float cavalry_first = 0.6F;
    /// For guns with a target in range.
    float guns_first = 2.5F;
    float out_of_command = 0.4F;
    /// By the points of a prize that the force is to garrison.
    float garrison_first = 8;
    /// For the headquarters: by the strength point whose leader it must reach, and for a leader to replace.
    float restore_command = 0.5F;
    float replace_leader = 40;
    float commander_in_danger = 40;
    /// A second division joins the first if it is this urgent beside the most urgent one.
    float combine = 0.7F;

    // Tactics that only the veteran's script uses. These values turn them off.
    /// The share of a hit that a side is expected to cancel by falling back, if it has a way out.
    float slips_defending = 0;
    float slips_attacking = 0;
    /// By what a hit would cost: to close an enemy's last way out, and to stand where one has none.
    float cutting_off = 0;
    float cut_off = 0;
    /// For a beaten army's infantry, by what a hit would cost and each area that it keeps from the enemy.
    float keeping_away = 0;
    /// How much a defender minds his own losses, and how much either side minds ground when it could cancel a hit.
    float loss_aversion_defending = 1;
    float stubborn_defending = 1;
    float stubborn_attacking = 1;
    /// A beaten army looks for the ford once its bridges are lost, and burns them once it is across.
    bool uses_the_river = false;
    /// It does not fall back, to save a hit, from a prize or the way to one that it has just cleared.
    bool follows_up = false;
    /// It moves infantry, then cavalry, then guns, and does not go back to an earlier arm.
    bool moves_arms_in_order = false;
    /// Until the last turn it sends no cavalry alone into a hopeless assault, though the score may not count them.
    bool spares_cavalry = false;
};

/// Where losses exhaust a division, an army must husband its infantry and let its guns do more of the work. These were
/// chosen in self-play at Borodino, both for the score and to bring its losses near those of history.
inline Weights for_attrition(Weights weight) {
    weight.loss_aversion_pressing = 1.6F;
    weight.haste = 0.17F;
    weight.caution_attacking = 0.3F;
    weight.caution_defending = 0.9F;
    weight.stubborn_attacking = 0.1F;
    weight.stubborn_defending = 0.6F;
    weight.next_assault *= 0.7F;
    weight.next_shot = 2.2F;
    weight.to_enemy = 0.012F;
    weight.cavalry_sp *= 3;
    weight.gun_sp *= 1.5F;
    weight.mounted_garrison = 0.3F;
    weight.poor_garrison = 6;
    weight.to_post = 0.05F;
    weight.depth = {1, 2, 1};
    return weight;
}

}  // namespace vedette::area::recruit
