#include "rules/table/fire.hpp"
#include "rules/table/sight.hpp"

namespace vedette::table {
namespace {

constexpr double overhead_clearance = 4;

int share_of(int figures, int per_die) {
    return (figures + per_die - 1) / per_die;
}

int figures_per_die(Formation formation) {
    if (formation == Formation::line) return 4;
    return formation == Formation::garrison || formation == Formation::skirmish ? 6 : 12;
}

bool is_deep(Formation formation) {
    return formation == Formation::column || formation == Formation::square || is_route(formation);
}

Point muzzle_of(const Battle& battle, UnitId unit, UnitId target) {
    if (battle.is(unit, Formation::garrison)) return nearest_in(battle.shape(unit), battle.centre(target));
    return battle.is(unit, Formation::square) ? battle.centre(unit) : battle.pose(unit).at;
}

bool fires_over(const Battle& battle, UnitId unit, UnitId target, UnitId between) {
    const auto& levels = battle.position.levels;
    return battle.is(unit, Arm::artillery) && levels[between] < std::max(levels[unit], levels[target]) &&
           battle.between(between, unit) > overhead_clearance && battle.between(between, target) > overhead_clearance;
}

}  // namespace

FixedList<double, 3> bands_of(const Battle& battle, UnitId unit) {
    const auto& ranges = battle.type(unit).ranges;
    FixedList<double, 3> bands;
    if (battle.is(unit, Arm::cavalry) || is_route(battle.stand(unit).formation)) return bands;
    bands.push_back(ranges[0]);
    bands.push_back(ranges[battle.is(unit, Formation::skirmish) ? 2 : 1]);
    if (battle.is(unit, Arm::artillery)) bands.push_back(ranges[2]);
    return bands;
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
    const double range = battle.between(unit, target);
    const double longest = bands_of(battle, unit).back();
    if (range > longest) {
        return {rule::fire,
                "the range is {:.1f} inches, and it reaches {:.1f}",
                {static_cast<float>(range), static_cast<float>(longest)}};
    }
    const Shape exposed = in_arc(battle, unit, battle.shape(target));
    if (exposed.empty()) return {rule::fire, "the target is outside its front arc"};
    const Point muzzle = muzzle_of(battle, unit, target);
    const Shape line = shape_of(muzzle, nearest_in(exposed, muzzle));
    const Units in_the_way = battle.overlapping(line, battle.known(side) - Units{unit, target});
    if (!in_the_way.all([&](UnitId id) { return fires_over(battle, unit, target, id); }))
        return {rule::fire, "another unit is in the way"};
    return allowed;
}

Shot shot_at(const Battle& battle, UnitId unit, UnitId target, double range, bool wavering) {
    const auto bands = bands_of(battle, unit);
    const auto band = static_cast<int>(std::ranges::count_if(bands, [&](double limit) { return range > limit; }));
    const bool guns = battle.is(unit, Arm::artillery);
    const int figures = battle.unit(unit).figures;
    Shot shot{.range = range, .doubled = guns && battle.ground().on_pond(battle.shape(target))};
    if (guns) {
        constexpr std::array what{"guns firing canister", "guns at effective range", "guns at long range"};
        shot.dice.add(share_of(figures, 4) * std::max(1, 3 - band), rule::artillery, what.at(std::min(band, 2)));
    } else {
        shot.dice.add(share_of(figures, figures_per_die(battle.stand(unit).formation)), rule::musketry, "muskets");
    }
    if (wavering || battle.unformed(unit) || battle.position.turn.just_unlimbered.has(unit)) {
        shot.dice.at_most(share_of(shot.dice.total(), 2), rule::fire_modifiers,
                          "halved: unformed, wavering or just unlimbered");
    }
    shot.needs.add(band == 0 ? 4 : 5, guns ? rule::artillery : rule::musketry,
                   band == 0 ? "close range" : "longer range");
    const Cover cover = battle.cover(target);
    if (cover == Cover::heavy) {
        shot.needs.add(2, rule::fire_modifiers, "heavy cover");
    } else if (cover == Cover::light || battle.is(target, Formation::skirmish) ||
               battle.is(target, Formation::unlimbered)) {
        shot.needs.add(1, rule::fire_modifiers, "light cover or a scattered target");
    }
    if (guns && (is_deep(battle.stand(target).formation) || battle.on_flank(target, battle.pose(unit).at))) {
        shot.needs.add(-1, rule::fire_modifiers, "a deep target, or from its flank");
    }
    return shot;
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
