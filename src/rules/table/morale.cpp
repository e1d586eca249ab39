#include "rules/table/morale.hpp"

#include "rules/table/flight.hpp"
#include "rules/table/leaders.hpp"
#include "rules/table/losses.hpp"
#include "rules/table/sight.hpp"

namespace vedette::table {
namespace {

bool is_flanked(const Battle& battle, UnitId unit, const Ordeal& ordeal) {
    const auto on_its_flank = [&](UnitId id) { return battle.on_flank(unit, battle.pose(id).at); };
    if (ordeal.trial == Trial::charged) return ordeal.opponents.any(on_its_flank);
    if (ordeal.trial != Trial::end_of_turn) return false;
    const Units near =
        battle.within(battle.patch(unit), battle.charts().morale.flank_within, battle.foes(battle.side_of(unit)));
    return near.any([&](UnitId id) { return battle.formed(id) && on_its_flank(id); });
}

}  // namespace

bool has_friend_abreast(const Battle& battle, UnitId unit) {
    const auto is_formed_foot = [&](UnitId id) {
        return battle.is(id, Arm::infantry) && battle.formed(id) && !battle.routing(id);
    };
    if (!is_formed_foot(unit) || !(battle.is(unit, Formation::line) || battle.is(unit, Formation::column)))
        return false;
    const Units near = battle.within(battle.patch(unit), battle.charts().morale.in_touch_within,
                                     battle.friends(battle.side_of(unit)) - Units{unit});
    return near.any([&](UnitId id) {
        return is_formed_foot(id) && !battle.is(id, Formation::route) && are_level(battle.pose(unit), battle.pose(id));
    });
}

bool is_cut_off(const Battle& battle, UnitId unit) {
    const Units links = battle.of_division(battle.set_up(unit).division) - battle.position.routing;
    const Units in_the_field = (links - battle.scenario.of_arm[Arm::artillery]).where([&](UnitId id) {
        return !battle.is(id, Formation::garrison);
    });
    if (!in_the_field.has(unit) || in_the_field.size() == 1) return false;
    const double in_touch = battle.charts().morale.in_touch_within;
    Units body{unit};
    for (Units added = body; !added.empty(); body |= added) {
        const int troops = (body & in_the_field).size();
        if (troops > 1 && 2 * troops >= in_the_field.size()) return false;
        Units next;
        for (const UnitId id : added) next |= battle.within(battle.patch(id), in_touch, links - body);
        added = next;
    }
    return true;
}

Tally morale_factors(const Battle& battle, UnitId unit, const Ordeal& ordeal) {
    const Units routers = (battle.friends(battle.side_of(unit)) & battle.position.routing) - Units{unit};
    const MoraleFacts facts{
        .trial = ordeal.trial,
        .leadership = leadership_of(battle, unit),
        .cover = battle.cover(unit),
        .fresh_losses = battle.unit(unit).fresh,
        .friends_routing = battle.within(battle.patch(unit), battle.charts().morale.panic_within, routers).size(),
        .division_broken = battle.position.broken.has(battle.set_up(unit).division),
        .meets_square = ordeal.opponents.any([&](UnitId id) { return fighter_of(battle, id).in_formed_square(); }),
        .only_cavalry = (ordeal.opponents - battle.scenario.of_arm[Arm::cavalry]).empty(),
        .flanked = is_flanked(battle, unit, ordeal),
        .friend_abreast = has_friend_abreast(battle, unit),
        .cut_off = is_cut_off(battle, unit)};
    return morale_total<Tally>(fighter_of(battle, unit), facts);
}

Nerve test_morale(Play& play, UnitId unit, const Ordeal& ordeal) {
    const Turn& turn = play.position.turn;
    play.pick_up_dice(unit, ordeal.trial == Trial::end_of_turn ? Throw::morale : Throw::charge);
    MoraleTested test{unit, ordeal.trial, play.roll_three(play.side_of(unit), rule::morale),
                      morale_factors(play, unit, ordeal)};
    test.result = play.charts().morale.nerve_for(test.dice[0] + test.dice[1] + test.dice[2] + test.factors.total());
    const bool only_for_the_ice = ordeal.trial == Trial::end_of_turn && turn.on_ice.has(unit) && !turn.bled.has(unit);
    test.softened = only_for_the_ice && test.result > Nerve::halt;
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
    if (!lose_figures(play, unit, play.charts().morale.rout_losses, Wound::flight, rule::morale)) return;
    if (!play.routing(unit)) {
        shake_friends(play, unit);
        play.position.routing.add(unit);
        play.position.units[unit].routed_on = play.position.turn.number;
        play.position.units[unit].rallies_failed = 0;
    }
    run(play, unit, enemy);
}

}  // namespace vedette::table
