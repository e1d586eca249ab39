#pragma once

/// The main tuned numbers of the veteran's script. Worths are in victory points, and distances in inches.
namespace vedette::table::veteran::weight {

// What troops are worth, beyond the points that their loss gives away, early in the battle.
inline constexpr double foot = 2.1;
inline constexpr double horse = 0.9;
inline constexpr double guns = 1.5;
/// How much dearer the last figures of a unit are than its first.
inline constexpr double last_figures = 2.3;
/// A retreat and a rout, as shares of the unit's worth; and the loss of a village, as a share of its points.
inline constexpr double retreat = 0.24;
inline constexpr double rout = 0.65;
inline constexpr double prize = 0.74;
/// The least worth of a charge that is made.
inline constexpr double least_charge = 0.03;
/// Chances: that a unit has a leader in range; that a charge's supports close; that none does, if the lead unit fails
/// to.
inline constexpr double leader_near = 0.7;
inline constexpr double supports_close = 0.8;
inline constexpr double no_support_closes = 0.25;
/// The figures that cavalry expects to lose to a square.
inline constexpr double lost_to_a_square = 3;

// The worth of a unit's place. Each is a share of what it expects to win or lose.
inline constexpr double musketry = 0.9;
inline constexpr double gunnery = 3.6;
inline constexpr double fire_soon = 0.4;
inline constexpr double fire_taken = 0.7;
inline constexpr double fire_from_behind = 0.29;
inline constexpr double fire_shared = 0.65;
inline constexpr double charge_made = 0.14;
inline constexpr double charge_taken = 0.66;
inline constexpr double charge_later = 0.083;
inline constexpr double reforming = 0.2;
inline constexpr double bogged = 0.28;
inline constexpr double elbow_room = 0.016;
inline constexpr double masking = 0.91;
/// For standing on an objective, as a share of its points: one that it holds, and one that it would take.
inline constexpr double claim = 0.21;
inline constexpr double capture = 1.7;
/// For a turn's march towards the goal, and how much more that is in an attack, at good odds and as night comes on.
inline constexpr double progress = 0.15;
inline constexpr double progress_of_horse = 0.13;
inline constexpr double progress_of_guns = 0.12;
inline constexpr double attack = 3;
inline constexpr double odds = 1;
inline constexpr double lateness = 0.91;
/// How near its goal is near enough: one to be taken, one to be guarded, and for guns.
inline constexpr double taking_within = 4.8;
inline constexpr double guarding_within = 28;
inline constexpr double guns_within = 9.4;
/// With an enemy this near, a unit is not left to its division's order.
inline constexpr double close_combat = 6.6;
/// For leaving a unit to its division's order.
inline constexpr double dressing = 0.042;
/// A unit that has lost this share of its figures makes for the rear.
inline constexpr double worn = 0.33;
inline constexpr double escape = 0.08;

// Which objective a division is sent to.
inline constexpr double half_worth_at = 18;
inline constexpr double contested_within = 24;
inline constexpr double quiet_guard = 0.051;
inline constexpr double alarm = 0.19;
inline constexpr double guard_need = 0.41;
inline constexpr double take_need = 1.7;
inline constexpr double crowding = 4.8;
inline constexpr double deterrence = 0.35;
inline constexpr double steady = 1.7;
inline constexpr double walls = 1.1;
inline constexpr double unseen_enemy = 0.23;
inline constexpr double exit = 0.25;
inline constexpr double horse_at_walls = 0.32;
inline constexpr double hurry_beyond = 12;
inline constexpr double march_beyond = 90;

/// It moves first if its best charges are worth this much.
inline constexpr double first_charge = 3.7;
/// How much it prefers a target that others are firing at.
inline constexpr double concentration = 0.16;

}  // namespace vedette::table::veteran::weight
