#pragma once

/// The main tuned numbers of the script. Worths are in victory points, and distances in inches.
namespace vedette::table::script::weight {

// What troops are worth, beyond the points that their loss gives away, early in the battle.
inline constexpr double foot = 3.6;
inline constexpr double horse = 3;
inline constexpr double guns = 3;
/// How much dearer the last figures of a unit are than its first.
inline constexpr double last_figures = 5.1;
/// A retreat and a rout, as shares of the unit's worth; and the loss of a village, as a share of its points.
inline constexpr double retreat = 0.22;
inline constexpr double rout = 0.55;
inline constexpr double prize = 1.3;
/// The least worth of a charge that is made.
inline constexpr double least_charge = 0.028;
/// Chances: that a unit has a leader in range; that a charge's supports close; that none does, if the lead unit fails
/// to.
inline constexpr double leader_near = 0.7;
inline constexpr double supports_close = 0.8;
inline constexpr double no_support_closes = 0.25;
/// The figures that cavalry expects to lose to a square.
inline constexpr double lost_to_a_square = 3;

// The worth of a unit's place. Each is a share of what it expects to win or lose.
inline constexpr double musketry = 2.1;
inline constexpr double gunnery = 4.4;
inline constexpr double fire_soon = 0.38;
inline constexpr double fire_taken = 1.2;
inline constexpr double fire_from_behind = 0.34;
inline constexpr double fire_shared = 0.69;
inline constexpr double charge_made = 0.061;
inline constexpr double charge_taken = 0.72;
inline constexpr double charge_later = 0.083;
inline constexpr double reforming = 0.2;
inline constexpr double bogged = 0.21;
inline constexpr double on_ice = 4;
inline constexpr double masking = 0.85;
/// For standing on an objective, as a share of its points: one that it holds, and one that it would take.
inline constexpr double claim = 0.55;
inline constexpr double capture = 2;

// What it costs a unit to be out of its place.
/// For each inch from its station, and for foot also for each inch ahead of the line or behind it.
inline constexpr double station = 0.032;
inline constexpr double out_of_line = 0.022;
inline constexpr double station_of_horse = 0.025;
inline constexpr double station_of_guns = 0.024;
/// So many inches are free.
inline constexpr double leeway_of_horse = 5;
inline constexpr double leeway_of_guns = 2.5;
/// How much more its station matters in an attack, and as night comes on.
inline constexpr double attack = 2.4;
inline constexpr double lateness = 7.9;
inline constexpr double lateness_of_horse = 12;
/// For being further than `astray_beyond` from the middle of its division.
inline constexpr double astray = 0.24;
inline constexpr double guns_astray = 0.6;
inline constexpr double astray_beyond = 9.8;
/// For facing another way than the line, and for another formation than its station's.
inline constexpr double askew = 0.17;
inline constexpr double out_of_formation = 0.069;
/// For not being in line when it should. This grows with its haste, or it would never stop to deploy.
inline constexpr double undeployed = 0.1;
/// For having no friend abreast so near the enemy, fading over so many inches more; and the share of that which the
/// first to reach the line pays.
inline constexpr double undressed = 2.7;
inline constexpr double dressed_within = 10.5;
inline constexpr double dressed_beyond = 5.4;
inline constexpr double leading = 0.1;
/// The share of all these that counts in the last two turns.
inline constexpr double disorder_at_dusk = 0.3;
/// The gain in coming abreast of a friend who has nobody.
inline constexpr double succour = 1.6;
/// Without skill, only a unit with an enemy this near is placed by hand.
inline constexpr double close_quarters = 7;
/// It may be left to its division's order, at a cost, if the enemy and its station are both further off than these.
inline constexpr double close_combat = 5.9;
inline constexpr double follows_beyond = 8.6;
inline constexpr double left_to_its_order = 0.038;

// Worn units and garrisons.
/// A unit that has lost this share of its figures minds fire so much more, and its station so much less.
inline constexpr double worn = 0.43;
inline constexpr double worn_horse = 0.24;
inline constexpr double worn_fear = 2.9;
inline constexpr double worn_discipline = 0.71;
/// It pays for each inch that it is short of being out of harm.
inline constexpr double escape = 0.08;
inline constexpr double out_of_harm = 15;
inline constexpr double horse_out_of_harm = 42;
/// A village is garrisoned when an enemy is this near, and its first garrison stays while he is that near.
inline constexpr double garrison_called = 16;
inline constexpr double garrison_alarm = 57;

// A division's drill.
/// A fresh battalion goes in front of a ruined one that is so far ahead of it, and a halted one counts as so far back.
inline constexpr double relief = 31;
inline constexpr double halted_behind = 1.5;
/// How wide a first line may be, and how far behind it are the second line and the guns.
inline constexpr double widest_front = 32;
inline constexpr double second_line = 7.3;
inline constexpr double guns_behind = 6;
/// A battery this far to one side of its division does not cross to the other.
inline constexpr double guns_change_flank = 3.5;

// How a division fights.
/// The enemy is near enough to reckon with, to deploy against, to close with, and to be at grips.
inline constexpr double engaged_within = 25;
inline constexpr double deploys_within = 18;
inline constexpr double closes_within = 12;
inline constexpr double at_grips = 14;
/// It does not deploy against less strength than this.
inline constexpr double deploys_against = 1.5;
/// Where its line stops if it means to fight, and if it does not.
inline constexpr double close_range = 3.5;
inline constexpr double stand_off_range = 8.5;
/// How far sideways it goes in a turn to make room, and how far at all when it is at grips.
inline constexpr double inclines_aside = 5.2;
inline constexpr double edges_aside = 1.9;
/// Strength this near counts towards the odds.
inline constexpr double friends_within = 23;
inline constexpr double enemies_within = 14;
/// The odds at which it attacks, leaves a post to attack, and stays if fresh and if spent.
inline constexpr double odds_to_attack = 0.72;
inline constexpr double odds_to_sally = 0.71;
inline constexpr double odds_to_stay = 0.62;
inline constexpr double odds_for_the_spent = 1.2;
/// How much better they must be to attack over a stream, and the share by which they fall with no time to spare.
inline constexpr double odds_over_water = 1.6;
inline constexpr double daring_late = 0.49;
/// Horse falls back at worse odds than this against enemies so near, counting foot and guns at that share.
inline constexpr double odds_for_horse = 1.1;
inline constexpr double horse_minds = 24;
inline constexpr double foot_against_horse = 0.7;
/// With so few turns left, nobody in the first line falls back to rest.
inline constexpr double last_effort = 5;
/// It goes for an enemy who is this near its post.
inline constexpr double attack_tether = 16;
inline constexpr double hold_tether = 21;
/// Its post turns it as much as so many battalions 10 inches off, and an enemy who is not in its way counts this share.
inline constexpr double pull_of_the_post = 0.76;
inline constexpr double pull_aside = 0.45;
/// It does not wheel by fewer degrees.
inline constexpr double least_wheel = 20;
/// With less than these shares of its figures in hand, it no longer attacks, or leaves the fight.
inline constexpr double spent_below = 0.43;
inline constexpr double wrecked_below = 0.29;
inline constexpr double horse_spent_below = 0.78;

// The line of battle.
inline constexpr double frontage = 21;
inline constexpr double between_lines = 18;
inline constexpr double beyond_the_goal = 3;
/// The room that a division leaves beside and behind another.
inline constexpr double elbow_room = 17;
inline constexpr double room_behind = 12;
/// Where horse rides in support of foot.
inline constexpr double horse_behind = 16;
inline constexpr double horse_wing = 11;
/// How far an attacking division may be ahead of its neighbours.
inline constexpr double lead_allowed = 11;
/// It goes in column of route if its post and the enemy are both further off.
inline constexpr double march_beyond = 70;

// Which objective a division is sent to.
/// One so many inches off has half the appeal.
inline constexpr double half_worth_at = 28;
inline constexpr double half_worth_to_horse = 34;
/// What the main effort adds to an objective's worth at dawn, if the army has this share of the enemy's numbers.
inline constexpr double main_effort = 1.5;
inline constexpr double numbers_to_attack = 0.7;
/// Enemies this near contest it, and those up to twice as far off count this share. Walls add to them.
inline constexpr double contested_within = 19;
inline constexpr double enemy_coming = 0.27;
inline constexpr double walls = 0.96;
/// The share for those who could come back to save one of the enemy's own, and for those who must ford a stream.
inline constexpr double enemy_at_hand = 0.25;
inline constexpr double enemy_over_water = 0.6;
/// The share at which an enemy counts who has not been seen, and the distance at which he would have been.
inline constexpr double unseen_enemy = 0.76;
inline constexpr double would_be_seen = 9.2;
/// The share of its points that one in hand is worth when quiet, and for each enemy near.
inline constexpr double quiet_guard = 0.058;
inline constexpr double alarm = 0.17;
/// The strength that each enemy calls for, and how fast the appeal falls once that has been sent.
inline constexpr double guard_need = 0.25;
inline constexpr double take_need = 1.6;
inline constexpr double crowding = 5.8;
/// How much each of these takes from the appeal.
inline constexpr double deterrence = 0.37;
inline constexpr double enemy_on_the_way = 0.64;
inline constexpr double leaving_garrisons = 1.3;
inline constexpr double wasted_on_guard = 0.39;
/// What each of these multiplies it by.
inline constexpr double over_water = 0.15;
inline constexpr double horse_at_walls = 0.22;
inline constexpr double abandoning = 0.26;
inline constexpr double exit = 0.45;
/// For the objective that it has already, by the script's choice and by the search's or a person's.
inline constexpr double steady = 2.2;
inline constexpr double firm = 10;
/// What the search must expect to gain by changing the army's scheme, and one division's mission.
inline constexpr double change_of_scheme = 1.5;
inline constexpr double change_of_mission = 1.2;

/// It moves first if its best charges are worth this much.
inline constexpr double first_charge = 3.4;
/// How much it prefers a target that others are firing at.
inline constexpr double concentration = 0.13;

}  // namespace vedette::table::script::weight
