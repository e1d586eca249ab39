#include "rules/area/assignments.hpp"
#include "rules/area/battle.hpp"
#include "rules/area/bombardment.hpp"
#include "rules/area/charge.hpp"

namespace vedette::area {
namespace {

bool is_fire(Verb verb) {
    return verb == Verb::rush || verb == Verb::bombard || verb == Verb::bombard_all || verb == Verb::shell;
}

}  // namespace

/// The three are offered together to save the player two answers; taking up a later one closes the earlier.
void Prepare::offer(const Battle& battle, Actions& actions) const {
    const Phase phase = battle.position.turn.phase;
    if (phase == Phase::charges) offer_charges(battle, actions);
    if (phase <= Phase::assignments) offer_assignments(battle, actions);
    offer_fire(battle, actions);
    actions.push_back({Verb::done});
}

void Prepare::answer(Play& play, Action action) const {
    if (action.verb == Verb::done) return play.then(FireGuns{});
    play.then(*this);
    if (action.verb == Verb::charge) return begin_charge(play, action);
    play.position.turn.phase = is_fire(action.verb) ? Phase::bombardment : Phase::assignments;
    is_fire(action.verb) ? declare_fire(play, action) : assign(play, action);
}

Refusal Prepare::refuse(const Battle& battle, Action action) const {
    const Phase phase = battle.position.turn.phase;
    const Refusal too_late{rule::turn, "charges come before assignments, and both before bombardment"};
    const auto assignment = [&](RuleId rule, const char* reason) {
        return phase > Phase::assignments ? too_late : Refusal{rule, reason};
    };
    switch (action.verb) {
        case Verb::charge: return phase > Phase::charges ? too_late : bar_to_charge(battle, action);
        case Verb::bombard: return bar_to_bombard(battle, action.piece, action.to);
        case Verb::shell: return bar_to_shell(battle, action.piece, action.crossing);
        case Verb::bombard_all: return {rule::bombardment, "that area has not two batteries that can fire there"};
        case Verb::rush: return {rule::rush, "only guns with a dashing artillery leader go one area before they fire"};
        case Verb::attach:
        case Verb::detach:
            return assignment(rule::attachment,
                              "a long unit takes one battery, in command, of its own formation and area");
        case Verb::square:
        case Verb::leave_square:
            return assignment(rule::square, "steady infantry of the force forms or leaves square once, on open ground");
        case Verb::extend:
        case Verb::close:
            return assignment(rule::extension,
                              "a long unit of 4 SP, in command, extends or closes once, where there is room");
        case Verb::transfer:
            return assignment(rule::transfer, "the headquarters cannot give that division to that formation now");
        case Verb::send_battery:
            return assignment(rule::lent_guns,
                              "the headquarters lends or calls back only so many of its own batteries, within its "
                              "reach, that have yet to act");
        default: return {rule::turn, "charges, assignments and bombardment come before movement and assaults"};
    }
}

}  // namespace vedette::area
