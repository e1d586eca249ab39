#include "rules/table/end_phase.hpp"

#include <tuple>

#include "rules/table/flight.hpp"
#include "rules/table/leaders.hpp"
#include "rules/table/losses.hpp"
#include "rules/table/morale.hpp"
#include "rules/table/movement.hpp"
#include "rules/table/sight.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table {
namespace {

void cross_the_ice(Play& play) {
    Turn& turn = play.position.turn;
    turn.on_ice |= play.position.on_table.where([&](UnitId id) {
        const bool on_dyke = is_route(play.stand(id).formation) && play.ground().on_road(play.pose(id).at);
        return play.ground().on_pond(play.patch(id)) && !on_dyke;
    });
    lose_men_to_the_ice(play, turn.on_ice & play.position.on_table);
}

void test_the_shaken(Play& play) {
    Position& position = play.position;
    const Units shaken = std::exchange(position.shaken, {});
    const Units tested = (position.on_table - position.routing).where([&](UnitId id) {
        const MoraleChart& chart = play.charts().morale;
        const bool mauled =
            play.unit(id).fresh >= (play.is(id, Arm::artillery) ? chart.battery_tests_at : chart.troops_test_at);
        const bool has_cause = mauled || shaken.has(id);
        return position.turn.on_ice.has(id) || (has_cause && !position.turn.fought.has(id));
    });
    Table<UnitId, Nerve, max_units> results;
    for (const UnitId id : tested) results[id] = test_morale(play, id, {});
    for (const UnitId id : tested) suffer(play, id, results[id], UnitId::none);
}

void rally_routers(Play& play) {
    for (const UnitId id : play.position.routing) {
        if (play.unit(id).routed_on != play.position.turn.number) try_to_rally(play, id);
    }
}

void reform(Play& play) {
    Position& position = play.position;
    for (const UnitId id : position.unformed - position.turn.stirred - position.routing) {
        const Shape shape = play.shape(id);
        if (play.ground().on_stream(shape) || play.ground().on_pond(shape)) continue;
        position.unformed.remove(id);
        lose_sight(play, {id});
        play.note(Note::reforms, id, rule::unformed);
    }
}

}  // namespace

void lose_men_to_the_ice(Play& play, const Units& units) {
    lose_sight(play, units);
    for (const UnitId id : units) {
        if (lose_figures(play, id, play.roll(play.side_of(id), rule::ice), Wound::ice, rule::ice)) play.unform(id);
    }
}

void try_to_rally(Play& play, UnitId id) {
    if (test_morale(play, id, {Trial::rally}) <= Nerve::halt) {
        play.position.routing.remove(id);
        play.unform(id);
        play.halt(id);
        face_the_enemy(play, id);
        play.note(Note::rallies, id, rule::rally);
    } else if (++play.position.units[id].rallies_failed >= play.charts().morale.rallies) {
        destroy(play, id, Note::destroyed, rule::rally);
    } else {
        suffer(play, id, Nerve::rout, UnitId::none);
    }
}

void TestTheArmies::run(Play& play) {
    play.position.turn.phase = Phase::end;
    cross_the_ice(play);
    const Units paid = play.position.turn.on_ice;
    test_the_shaken(play);
    rally_routers(play);
    // Those tests may have sent others running over the ice.
    lose_men_to_the_ice(play, (play.position.turn.on_ice - paid) & play.position.on_table);
    risk_leaders(play);
    reform(play);
    after_moves(play);
}

UnitId debt_of(const Battle& battle, Side side) {
    const auto* debt =
        std::ranges::find_if(battle.position.debts, [&](UnitId id) { return battle.side_of(id) != side; });
    return debt == battle.position.debts.end() ? UnitId::none : *debt;
}

Units may_withdraw(const Battle& battle, Side side) {
    const UnitId gone = debt_of(battle, side);
    if (gone == UnitId::none) return {};
    const Units free =
        (battle.friends(side) - battle.position.routing).where([&](UnitId id) { return !battle.in_melee(id); });
    const Units alike = free & battle.scenario.of_arm[battle.type(gone).arm];
    const auto of_class = [&](int least) {
        return alike.where([&](UnitId id) { return battle.quality(id) >= least; });
    };
    constexpr int best_class = 2;
    int least = battle.is(gone, Arm::infantry) ? std::min(best_class, battle.quality(gone) + 1) : -1;
    const Units strong =
        of_class(least).where([&](UnitId id) { return 2 * battle.unit(id).figures >= battle.set_up(id).figures; });
    if (!strong.empty()) return strong;
    // Failing that, the strength is waived, then the class as little as may be, and then the arm.
    while (least > -1 && of_class(least).empty()) --least;
    return alike.empty() ? free : of_class(least);
}

void Withdraw::offer(const Battle& battle, Actions& actions) const {
    for (const UnitId id : may_withdraw(battle, owner)) actions.push_back({Verb::withdraw, id});
    // The cheapest comes first.
    std::ranges::sort(actions, {}, [&](const Action& action) {
        return std::tuple(battle.quality(action.unit), battle.unit(action.unit).figures, action.unit);
    });
    if (actions.empty()) actions.push_back({Verb::done});
}

void Withdraw::answer(Play& play, Action action) const {
    if (action.verb == Verb::done) return;
    const UnitId gone = debt_of(play, owner);
    play.position.debts.erase_if([&](UnitId id) { return id == gone; });
    play.tell(Noted{Note::withdrawn, owner, rule::communications, {.unit = action.unit, .target = gone}});
    play.position.take_off(action.unit, Status::withdrawn);
    play.chance.disclose();
    play.then(*this);
}

Refusal Withdraw::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::communications, "you must withdraw a sound unit of the same arm, and for infantry of a higher class"};
}

void EndTurn::run(Play& play) {
    break_divisions(play);
    review_objectives(play);
    mark_occasion(play, goals::Moment::turn_ends);
    if (!play.over()) break_armies(play);
    if (play.over()) return;
    if (play.position.turn.number < play.scenario.turns) return play.then(BeginTurn{});
    mark_occasion(play, goals::Moment::battle_ends);
    play.position.ending = Ending::nightfall;
}

}  // namespace vedette::table
