#include "rules/area/shortcuts.hpp"

#include "rules/area/assault.hpp"
#include "rules/area/bombardment.hpp"
#include "rules/area/combat.hpp"
#include "rules/area/delegation.hpp"
#include "rules/area/edges.hpp"
#include "rules/area/leaders.hpp"
#include "rules/area/marching.hpp"

namespace vedette::area {
namespace {

Refusal answer_if_offered(Play& play, const Action& action) {
    const Refusal refusal = decisions::refusal<Actions>(Battle{play}, action, rule::turn);
    if (!refusal) decisions::answer(play, action);
    return refusal;
}

Refusal pass_on_to(Play& play, Segment segment) {
    if (segment_in_hand(play) == Segment::none || segment_in_hand(play) > segment)
        return {rule::shortcuts, "that order is given in a force's activation, before its time has passed"};
    if (decisions::in_hand<Prepare>(play)) {
        if (!guns_laid(play).empty()) return {rule::turn, "the guns that have their targets must open fire first"};
        play.position.pending.pop_back();
        FireGuns::run(play);
    }
    if (segment_in_hand(play) == segment) return allowed;
    leaders_follow(play);
    return answer_if_offered(play, {Verb::done});
}

Refusal march_to(Play& play, const Action& action) {
    if (action.to == Area::none) return {rule::shortcuts, "a march is made to an area of the map"};
    const Pieces units = marchers(play, action);
    if (units.empty()) return {rule::shortcuts, "it has no unit in the active force that may still move"};
    march(play, action);
    return units.meets(play.position.turn.moved) ? allowed : Refusal{rule::shortcuts, "none of it can get any nearer"};
}

Refusal assault_with_all(Play& play, const Action& action) {
    if (const Refusal refusal = answer_if_offered(play, {.verb = Verb::assault, .to = action.to, .from = action.from}))
        return refusal;
    play.position.combat = assault_by_all(play, action);
    decisions::answer(play, Action{Verb::done});
    return allowed;
}

template <class Deed>
Foreseen try_out(const Battle& battle, Deed deed) {
    Foreseen foreseen{battle.position};
    Chance made_up(Key{});
    Play play(battle.scenario, foreseen.position, made_up, nullptr);
    foreseen.refusal = deed(play);
    return foreseen;
}

}  // namespace

bool is_shortcut(const Battle& battle, const Action& action) {
    switch (action.verb) {
        case Verb::march:
        case Verb::follow:
        case Verb::assault_all: return true;
        case Verb::assault: return decisions::in_hand<Prepare, MovePieces>(battle);
        case Verb::move:
        case Verb::move_stack:
        case Verb::move_division:
        case Verb::face:
        case Verb::search:
        case Verb::burn:
        case Verb::shift: return decisions::in_hand<Prepare>(battle);
        default: return false;
    }
}

Refusal take_shortcut(Play& play, const Action& action) {
    const bool assaults = action.verb == Verb::assault || action.verb == Verb::assault_all;
    if (const Refusal refusal = pass_on_to(play, assaults ? Segment::assaults : Segment::movement)) return refusal;
    switch (action.verb) {
        case Verb::march: return march_to(play, action);
        case Verb::follow: return pass_on_to(play, Segment::assaults);
        case Verb::assault_all: return assault_with_all(play, action);
        default: return answer_if_offered(play, action);
    }
}

Foreseen tried(const Battle& battle, const Action& action) {
    return try_out(battle, [&](Play& play) { return take_shortcut(play, action); });
}

Foreseen passed_on_to(const Battle& battle, Segment segment) {
    return try_out(battle, [&](Play& play) { return pass_on_to(play, segment); });
}

Combat assault_by_all(const Battle& battle, const Action& action) {
    Combat combat = assault_of(battle, action.from, action.to);
    for (const Area area : in_contact_with(battle, action.to) - combat.joined) {
        if (!assaulters(battle, area, action.to).empty())
            combat = amended(battle, combat, {.verb = Verb::join, .from = area});
    }
    Party& attack = combat.parties[Role::attacker];
    int best = 0;
    // A leader whose loss would end the game is never risked unasked.
    for (const Piece leader : battle.but(Trait::sudden_death, may_lend(battle, attack.units))) {
        const int rating = tactical_rating(battle, leader, attack.units);
        if (rating > best) attack.leader = leader;
        best = std::max(best, rating);
    }
    return combat;
}

}  // namespace vedette::area
