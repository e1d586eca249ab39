#include "rules/table/charges.hpp"

#include "rules/table/charge_path.hpp"
#include "rules/table/contact.hpp"
#include "rules/table/fire.hpp"
#include "rules/table/flight.hpp"
#include "rules/table/losses.hpp"
#include "rules/table/morale.hpp"
#include "rules/table/sight.hpp"

namespace vedette::table {
namespace {

/// The charger nearest to the target.
UnitId leading(const Battle& battle, UnitId target) {
    return battle.nearest(battle.patch(target), chargers_of(battle, target));
}

bool may_evade(const Battle& battle, UnitId unit) {
    return can_evade(fighter_of(battle, unit)) && !battle.position.turn.reacted.has(unit);
}

/// Where the unit could form an emergency square, if it may.
std::optional<Stand> square_for(const Battle& battle, UnitId unit) {
    const Units chargers = chargers_of(battle, unit);
    const bool able = can_form_square(fighter_of(battle, unit)) && !battle.position.turn.doubled.has(unit);
    const auto is_distant_horse_in_front = [&](UnitId id) {
        return battle.is(id, Arm::cavalry) && !battle.on_flank(unit, battle.pose(id).at) &&
               battle.between(unit, id) > battle.charts().square.warning;
    };
    if (!able || !chargers.all(is_distant_horse_in_front)) return std::nullopt;
    for (const double forward : {0.0, 0.75, 1.5}) {
        const Stand square{
            {rounded(battle.pose(unit).at + (heading(battle.pose(unit).facing) * forward)), battle.pose(unit).facing},
            Formation::square};
        if (has_room(battle, unit, square, battle.known(battle.side_of(unit)))) return square;
    }
    return std::nullopt;
}

/// The charger that the unit could ride out to meet, or `none`.
UnitId may_meet(const Battle& battle, UnitId unit) {
    if (!battle.is(unit, Arm::cavalry) || bar_to_charging(battle, unit)) return UnitId::none;
    return battle.nearest(battle.patch(unit), chargers_of(battle, unit).where([&](UnitId id) {
        return !in_arc(battle, unit, battle.shape(id)).empty() && !battle.on_flank(unit, battle.pose(id).at) &&
               half_way_to(battle, unit, id, battle.known(battle.side_of(unit)));
    }));
}

bool is_open(const Battle& battle, UnitId unit, Verb verb, bool steady) {
    switch (verb) {
        case Verb::evade: return !steady && may_evade(battle, unit);
        case Verb::square: return steady && square_for(battle, unit);
        case Verb::countercharge: return steady && may_meet(battle, unit) != UnitId::none;
        default: return verb == Verb::stand;
    }
}

/// What the unit does if its player is not asked.
Verb unasked_reaction(const Battle& battle, UnitId unit, bool steady) {
    constexpr Table<Reaction, Verb, 5> verbs{
        {Verb::stand, Verb::stand, Verb::square, Verb::countercharge, Verb::evade}};
    const Reaction told = battle.staff(battle.side_of(unit)).reactions[unit];
    Verb verb = verbs[told];
    if (told == Reaction::usual) {
        const Verb before_test = prefers_to_evade(fighter_of(battle, unit)) ? Verb::evade : Verb::stand;
        const Verb once_steady = battle.is(unit, Arm::cavalry) ? Verb::countercharge : Verb::square;
        verb = steady ? once_steady : before_test;
    }
    return is_open(battle, unit, verb, steady) ? verb : Verb::stand;
}

void fire_defensively(Play& play, UnitId unit, bool wavering) {
    if (bar_to_firing(play, unit)) return;
    const UnitId charger = play.nearest(play.patch(unit), chargers_of(play, unit).where([&](UnitId id) {
        return !in_arc(play, unit, play.shape(id)).empty();
    }));
    if (charger == UnitId::none) return;
    lose_figures(play, charger, roll_shot(play, unit, charger, shot_at(play, unit, charger, 0, wavering), true),
                 Wound::combat, rule::fire);
}

void form_square(Play& play, UnitId unit) {
    const int die = play.roll(play.side_of(unit), rule::emergency_square);
    const bool in_time = die >= square_needs(play, unit);
    play.position.turn.moved.add(unit);
    play.position.turn.stirred.add(unit);
    play.note(in_time ? Note::forms_square : Note::square_fails, unit, rule::emergency_square, UnitId::none, die);
    const auto square = square_for(play, unit);
    if (!in_time || !square || !has_room(play, unit, *square, play.position.on_table)) {
        play.position.turn.silent.add(unit);
        return play.unform(unit);
    }
    const Point from = play.pose(unit).at;
    play.position.put(play.scenario, unit, *square);
    tell_move(play, unit, from, Going::move, rule::emergency_square);
    fire_defensively(play, unit, false);
}

/// The target tests, and either has a choice of reactions or has none.
void face_the_charge(Play& play, UnitId unit) {
    const Units chargers = chargers_of(play, unit);
    Nerve nerve = test_morale(play, unit, {Trial::charged, chargers});
    const bool may_react = !play.position.turn.reacted.has(unit);
    if (nerve == Nerve::steady && may_react) return play.then(MeetCharge{true});
    play.position.turn.reacted.add(unit);
    if (nerve <= Nerve::halt) {
        suffer(play, unit, nerve, UnitId::none);
        if (may_react) fire_defensively(play, unit, true);
        return press_home(play, unit, UnitId::none);
    }
    if (routs_before_charge(fighter_of(play, unit), chargers.meets(play.scenario.of_arm[Arm::cavalry])))
        nerve = Nerve::rout;
    const Quarry quarry = mark_quarry(play, unit);
    suffer(play, unit, nerve, leading(play, unit));
    follow_through(play, quarry);
}

}  // namespace

UnitId charged_unit(const Battle& battle) {
    return battle.position.charges.empty() ? UnitId::none : battle.position.charges[0].target;
}

Units chargers_of(const Battle& battle, UnitId target) {
    Units chargers;
    for (const Clash& charge : battle.position.charges)
        chargers.add(charge.target == target ? charge.unit : UnitId::none);
    return chargers & battle.position.on_table;
}

int square_needs(const Battle& battle, UnitId unit) {
    return square_needs(fighter_of(battle, unit));
}

void NextCharge::run(Play& play) {
    // Earlier charges may have destroyed, disordered or tied down those still to come.
    play.position.charges.erase_if([&](const Clash& charge) {
        return !play.position.on_table.has(charge.target) || !play.position.on_table.has(charge.unit) ||
               play.in_melee(charge.unit) || play.routing(charge.unit);
    });
    const UnitId target = charged_unit(play);
    if (target == UnitId::none) return;
    play.then(NextCharge{});
    for (const UnitId unit : chargers_of(play, target)) play.note(Note::charges, unit, rule::charge, target);
    if (play.in_melee(target)) return join_melee(play, target);
    if (!play.routing(target)) return play.then(MeetCharge{});
    const Quarry quarry = mark_quarry(play, target);
    table::run(play, target, leading(play, target));
    follow_through(play, quarry);
}

void MeetCharge::offer(const Battle& battle, Actions& actions) const {
    const UnitId unit = charged_unit(battle);
    const Verb usual = unasked_reaction(battle, unit, steady);
    actions.push_back({usual});
    if (!chooses(battle, side(battle))) return;
    for (const Verb verb : {Verb::stand, Verb::square, Verb::countercharge, Verb::evade}) {
        if (verb != usual && is_open(battle, unit, verb, steady)) actions.push_back({verb});
    }
}

void MeetCharge::answer(Play& play, Action action) const {
    const UnitId unit = charged_unit(play);
    if (!steady && action.verb == Verb::stand) return face_the_charge(play, unit);
    play.position.turn.reacted.add(unit);
    if (action.verb == Verb::evade) {
        const Quarry quarry = mark_quarry(play, unit);
        evade(play, unit, leading(play, unit));
        return follow_through(play, quarry);
    }
    const UnitId met = action.verb == Verb::countercharge ? may_meet(play, unit) : UnitId::none;
    if (met != UnitId::none) ride_out(play, unit, met);
    if (action.verb == Verb::square) form_square(play, unit);
    if (action.verb == Verb::stand) fire_defensively(play, unit, false);
    press_home(play, unit, met);
}

Refusal MeetCharge::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::reaction, "the unit that is charged must stand, or make a reaction that is open to it"};
}

}  // namespace vedette::table
