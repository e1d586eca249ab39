#include "rules/table/turn.hpp"

#include "rules/table/charge_path.hpp"
#include "rules/table/leaders.hpp"
#include "rules/table/movement.hpp"
#include "rules/table/reinforcements.hpp"
#include "rules/table/sight.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table {
namespace {

Side roll_for_initiative(Play& play) {
    const auto& armies = play.scenario.armies;
    InitiativeRolled rolled{};
    for (const Side side : both_sides) rolled.die[side] = play.roll(side, rule::initiative);
    const int lead = rolled.die[Side::first] + armies[Side::first].initiative - rolled.die[Side::second] -
                     armies[Side::second].initiative;
    rolled.winner = lead > 0 || (lead == 0 && !armies[Side::second].wins_ties) ? Side::first : Side::second;
    play.tell(rolled);
    return rolled.winner;
}

}  // namespace

int mist_chance(const Battle& battle) {
    const MistPeriod period = mist_now(battle);
    const bool due = battle.scenario.mist.rolled_each_turn || period.from_turn == battle.position.turn.number;
    return due ? period.lifts_on : 0;
}

void roll_for_mist(Play& play) {
    const int chance = mist_chance(play);
    if (chance == 0) return;
    const int roll = chance < mist_die ? play.chance.roll(mist_die, Side::first, rule::lifting) : 0;
    play.position.mist_lifted = roll <= chance;
    play.tell(
        Noted{play.position.mist_lifted ? Note::mist_lifts : Note::mist_stays, Side::first, rule::lifting, {}, roll});
}

void BeginTurn::run(Play& play) {
    Position& position = play.position;
    const bool first = position.turn.phase == Phase::deployment;
    position.doubled_last_turn = position.turn.doubled;
    position.shelled_last_turn = position.turn.shelled;
    position.turn = {.number = position.turn.number + (first ? 0 : 1), .phase = Phase::initiative};
    for (const UnitId id : position.on_table) position.units[id].fresh = position.units[id].went = 0;
    play.tell(TurnBegan{position.turn.number});
    const bool misty = !position.mist_lifted;
    play.pick_up_dice(UnitId::none, Throw::turn);
    roll_for_mist(play);
    for (const Side side : both_sides) bring_up_leaders(play, side);
    const bool mist_has_lifted = misty && position.mist_lifted;
    if (first || mist_has_lifted) after_moves(play);
    if (first) review_objectives(play, Review::unheld);
    if (first) mark_occasion(play, goals::Moment::battle_starts);
    mark_occasion(play, goals::Moment::turn_starts);
    if (!play.over()) play.then(ChooseInitiative{roll_for_initiative(play)});
}

void ChooseInitiative::offer(const Battle& /*battle*/, Actions& actions) const {
    actions.push_back({Verb::first});
    actions.push_back({Verb::second});
}

void ChooseInitiative::answer(Play& play, Action action) const {
    const Side first = play.position.turn.first = action.verb == Verb::first ? owner : enemy_of(owner);
    play.tell(Noted{Note::moves_first, first, rule::initiative});
    play.then(BeginPhase{first}, BeginPhase{enemy_of(first)}, BeginFire{}, ChooseMelee{}, TestTheArmies{},
              Withdraw{Side::first}, Withdraw{Side::second}, EndTurn{});
}

Refusal ChooseInitiative::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::initiative, "you have won the initiative, and must choose to move first or second"};
}

void BeginPhase::run(Play& play) const {
    Position& position = play.position;
    position.turn.active = owner;
    position.turn.phase = Phase::charges;
    position.staffs[owner].may_charge = open_charges(play, owner);
    const Units before = position.on_table;
    bring_on_reinforcements(play);
    play.chance.disclose();
    if (position.on_table != before) {
        bring_up_leaders(play, owner);
        after_moves(play);
    }
    play.then(Plot{});
}

}  // namespace vedette::table
