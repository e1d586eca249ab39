#include "rules/table/morale.hpp"

#include "rules/table/flight.hpp"
#include "rules/table/leaders.hpp"
#include "rules/table/losses.hpp"
#include "rules/table/sight.hpp"

namespace vedette::table {
namespace {

constexpr double flank_threat = 8;
constexpr int rout_losses = 2;

void add_charge_factors(const Battle& battle, UnitId unit, const Ordeal& ordeal, Tally& factors) {
    const auto formed_square = [&](UnitId id) { return battle.is(id, Formation::square) && !battle.unformed(id); };
    factors.add(1, rule::morale, ordeal.trial == Trial::charged ? "being charged" : "closing");
    if (ordeal.trial == Trial::closing) {
        if (battle.is(unit, Arm::cavalry) && ordeal.opponents.any(formed_square))
            factors.add(-3, rule::morale, "closing with a square");
        return;
    }
    if (formed_square(unit) && (ordeal.opponents - battle.scenario.of_arm[Arm::cavalry]).empty()) {
        factors.add(4, rule::morale, "in square against cavalry");
    }
    if (ordeal.opponents.any([&](UnitId id) { return battle.on_flank(unit, battle.pose(id).at); })) {
        factors.add(-3, rule::morale, "charged on the flank");
    }
}

}  // namespace

Tally morale_factors(const Battle& battle, UnitId unit, const Ordeal& ordeal) {
    const Side side = battle.side_of(unit);
    const Shape shape = battle.shape(unit);
    Tally factors;
    factors.add(battle.quality(unit), rule::morale, "its class");
    add_leadership(battle, unit, factors);
    factors.add(battle.cover(unit) == Cover::none ? 0 : 1, rule::terrain, "cover");
    factors.add(-battle.sixths_lost(unit), rule::morale, "losses");
    factors.add(-std::min(3, battle.unit(unit).fresh / 3), rule::morale, "fresh losses");
    factors.add(battle.unformed(unit) ? -2 : 0, rule::unformed, "unformed");
    const Units routers = (battle.friends(side) & battle.position.routing) - Units{unit};
    factors.add(-std::min(2, battle.within(shape, panic_spreads, routers).size()), rule::morale, "friends routing");
    factors.add(battle.position.broken.has(battle.set_up(unit).division) ? -2 : 0, rule::division_break,
                "its division is broken");
    if (ordeal.trial == Trial::charged || ordeal.trial == Trial::closing)
        add_charge_factors(battle, unit, ordeal, factors);
    if (ordeal.trial == Trial::end_of_turn && battle.within(shape, flank_threat, battle.foes(side)).any([&](UnitId id) {
            return battle.formed(id) && battle.on_flank(unit, battle.pose(id).at);
        })) {
        factors.add(-1, rule::morale, "an enemy on its flank");
    }
    return factors;
}

Nerve nerve_for(int total) {
    if (total >= 9) return Nerve::steady;
    if (total >= 7) return Nerve::halt;
    return total >= 4 ? Nerve::retreat : Nerve::rout;
}

Nerve test_morale(Play& play, UnitId unit, const Ordeal& ordeal) {
    const Turn& turn = play.position.turn;
    play.pick_up_dice(unit, ordeal.trial == Trial::end_of_turn ? Throw::morale : Throw::charge);
    MoraleTested test{unit, ordeal.trial, play.roll_three(play.side_of(unit), rule::morale),
                      morale_factors(play, unit, ordeal)};
    test.result = nerve_for(test.dice[0] + test.dice[1] + test.dice[2] + test.factors.total());
    test.softened = ordeal.trial == Trial::end_of_turn && turn.on_ice.has(unit) && !turn.bled.has(unit) &&
                    test.result > Nerve::halt;
    if (test.softened) test.result = softened(test.result);
    play.position.units[unit].fresh = 0;
    const Side side = play.side_of(unit);
    play.tell(test, Audience::only(side));
    lose_sight(play, {unit});
    if (play.foes(enemy_of(side)).has(unit))
        play.tell(NerveSeen{unit, ordeal.trial, test.result}, Audience::all_but(side));
    return test.result;
}

void suffer(Play& play, UnitId unit, Nerve result, UnitId enemy) {
    if (result == Nerve::steady || !play.position.on_table.has(unit)) return;
    if (result != Nerve::rout) play.halt(unit);
    if (result == Nerve::halt) return;
    if (result == Nerve::retreat) return fall_back(play, unit, enemy);
    if (play.is(unit, Arm::artillery)) return destroy(play, unit, Note::destroyed, rule::forced_move);
    if (!lose_figures(play, unit, rout_losses, Wound::flight, rule::morale)) return;
    if (!play.routing(unit)) {
        shake_friends(play, unit);
        play.position.routing.add(unit);
        play.position.units[unit].routed_on = play.position.turn.number;
        play.position.units[unit].rallies_failed = 0;
    }
    run(play, unit, enemy);
}

}  // namespace vedette::table
