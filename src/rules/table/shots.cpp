#include "rules/table/factors.hpp"
#include "rules/table/fire.hpp"
#include "rules/table/morale.hpp"
#include "rules/table/sight.hpp"

namespace vedette::table {
namespace {

Point muzzle_of(const Battle& battle, UnitId unit, UnitId target) {
    if (battle.is(unit, Formation::garrison)) return nearest_in(battle.shape(unit), battle.centre(target));
    return battle.is(unit, Formation::square) ? battle.centre(unit) : battle.pose(unit).at;
}

bool fires_over(const Battle& battle, UnitId unit, UnitId target, UnitId between) {
    const double clearance = battle.charts().fire.overhead_clearance;
    const auto& levels = battle.position.levels;
    return battle.is(unit, Arm::artillery) && levels[between] < std::max(levels[unit], levels[target]) &&
           battle.between(between, unit) > clearance && battle.between(between, target) > clearance;
}

}  // namespace

FixedList<double, 3> bands_of(const Battle& battle, UnitId unit) {
    return bands_of(fighter_of(battle, unit));
}

Refusal bar_to_firing(const Battle& battle, UnitId unit) {
    if (!battle.position.on_table.has(unit) || bands_of(battle, unit).empty()) {
        return {rule::fire, "cavalry, columns of route and limbered guns do not fire"};
    }
    if (battle.routing(unit) || battle.in_melee(unit)) return {rule::fire, "it is routing or in melee"};
    if (battle.position.turn.silent.has(unit))
        return {rule::fire, "it has fired, charged, hurried or been manhandled this turn"};
    return allowed;
}

Refusal bar_to_target(const Battle& battle, UnitId unit, UnitId target) {
    const Side side = battle.side_of(unit);
    if (!battle.foes(side).has(target) || !sees(battle, unit, target)) return {rule::sight, "it cannot see that enemy"};
    if (battle.in_melee(target)) return {rule::fire, "nobody fires into a melee"};
    const double longest = bands_of(battle, unit).back();
    const double range = to_compare_with(longest, battle.patch(unit).rough_gap(battle.patch(target)),
                                         [&] { return battle.between(unit, target); });
    if (range > longest)
        return measured(rule::fire, "the range is {:.1f} inches, and it reaches {:.1f}", range, longest);
    const Shape exposed = in_arc(battle, unit, battle.shape(target));
    if (exposed.empty()) return {rule::fire, "the target is outside its front arc"};
    const Point muzzle = muzzle_of(battle, unit, target);
    const Patch line = Patch::segment(muzzle, nearest_in(exposed, muzzle));
    const Units in_the_way = battle.overlapping(line, battle.known(side) - Units{unit, target});
    if (!in_the_way.all([&](UnitId id) { return fires_over(battle, unit, target, id); }))
        return {rule::fire, "another unit is in the way"};
    return allowed;
}

Shot shot_at(const Battle& battle, UnitId unit, UnitId target, double range, bool wavering) {
    const FireChart& chart = battle.charts().fire;
    const Fighter firer = fighter_of(battle, unit);
    const int band = band_at(bands_of(firer), range);
    const bool from_flank = battle.on_flank(target, battle.pose(unit).at);
    auto dice = fire_dice<Tally>(firer, band, wavering || battle.position.turn.just_unlimbered.has(unit));
    // The flank companies of a line are free to fire when it has a friend abreast.
    const bool flanks_are_covered = firer.is(Formation::line) && !wavering && has_friend_abreast(battle, unit);
    dice.add(flanks_are_covered ? dice.total() / chart.abreast_gains_one_in : 0, rule::good_order, "a friend abreast");
    dice.at_most(most_fire_dice, rule::fire, most_in_a_volley);
    // No cartridges come up to a battalion that is cut off.
    dice.add(is_cut_off(battle, unit) ? -(dice.total() / chart.cut_off_loses_one_in) : 0, rule::good_order,
             "cut off from its division");
    return {.dice = dice,
            .needs = fire_needs<Tally>(firer, band, fighter_of(battle, target), battle.cover(target), from_flank),
            .range = range,
            .doubled = firer.is(Arm::artillery) && battle.ground().on_pond(battle.patch(target))};
}

Distribution loss_odds(const Shot& shot) {
    const double hit = shot.hit_chance();
    return (shot.doubled ? Distribution({1 - hit, 0, hit}) : Distribution({1 - hit, hit})).times(shot.dice.total());
}

int roll_shot(Play& play, UnitId unit, UnitId target, const Shot& shot, bool defensive) {
    const Side side = play.side_of(unit);
    play.pick_up_dice(unit, Throw::fire);
    std::vector<int> dice;
    const auto count = [&](int throws, int least) {
        int hits = 0;
        for (int i = 0; i < throws; ++i) {
            const int die = play.roll(side, rule::fire);
            hits += die >= least ? 1 : 0;
            if (play.telling()) dice.push_back(die);
        }
        return hits;
    };
    int hits = count(shot.dice.total(), std::min(6, shot.needs.total()));
    if (shot.needs.total() > 6) hits = count(hits, 4);
    const int losses = losses_from(shot, hits);
    play.position.turn.silent.add(unit);
    if (play.is(unit, Arm::artillery)) play.position.turn.shelled.add(target);
    if (play.telling()) play.tell(Fired{unit, target, shot, std::move(dice), losses, defensive});
    return losses;
}

}  // namespace vedette::table
