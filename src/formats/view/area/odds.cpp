#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "formats/view/area/parts.hpp"
#include "formats/view/working.hpp"
#include "rules/area/assault.hpp"
#include "rules/area/bombardment.hpp"
#include "rules/area/bridges.hpp"
#include "rules/area/charge.hpp"
#include "rules/area/checks.hpp"
#include "rules/area/combat.hpp"
#include "rules/area/dice.hpp"
#include "rules/area/ford.hpp"
#include "rules/area/forecast.hpp"
#include "rules/area/rules.hpp"
#include "rules/area/shortcuts.hpp"

namespace vedette::area {
namespace {

std::string check_note(const Battle& battle, const Combat& combat, Role role, int modifier) {
    return fmt::format("Morale check: {:.0f}% to pass.",
                       100 * morale_chance(area_morale(battle, combat, role).total(), modifier));
}

void add_reaction(const Phrases& say, const Action& action, Offer& offer) {
    const Position position = position_after(say, say.position.combat, {action.verb});
    if (action.verb != Verb::fall_back) add_rolls({{say.scenario, position}, say.info}, position.combat, offer.details);
    if (action.verb != Verb::stand)
        offer.note = check_note(say, say.position.combat, Role::defender, reaction_penalty(say));
}

void add_stance(const Phrases& say, const Action& action, Role role, bool checked, Offer& offer) {
    const int hits = say.position.combat.parties[role].hits;
    const int penalty = checked ? stand_penalty(say, role) : 0;
    if (action.verb == Verb::fall_back) {
        const int left = hits - cancelled_by_retreat(hits);
        offer.note = fmt::format("Gives up the area, and takes {}.", left == 0 ? "no hits" : counted(left, "hit"));
        return;
    }
    offer.note = fmt::format(
        "Takes {}.{}", counted(hits, "hit"),
        penalty > 0 ? " " + check_note(say, say.position.combat, role, penalty) + " Retreats if it fails." : "");
}

void add_answer(const Phrases& say, const Action& action, Offer& offer) {
    const Pending& decision = say.position.pending.back();
    const Combat& combat = say.position.combat;
    if (std::holds_alternative<Commit>(decision)) {
        add_attack(say, amended(say, combat, action), offer.details);
    } else if (std::holds_alternative<LendLeader>(decision)) {
        add_rolls(say, amended(say, combat, action), offer.details);
    } else if (std::holds_alternative<MeetCharge>(decision)) {
        add_reaction(say, action, offer);
    } else if (std::holds_alternative<Withdraw>(decision)) {
        if (action.verb == Verb::stand) add_rolls(say, combat, offer.details);
        if (action.verb == Verb::fall_back) offer.note = check_note(say, combat, Role::defender, 0);
    } else if (std::holds_alternative<UnderFire>(decision)) {
        add_stance(say, action, Role::defender, false, offer);
    } else if (const auto* stance = std::get_if<StandOrRetreat>(&decision)) {
        add_stance(say, action, stance->role, true, offer);
    } else if (std::holds_alternative<Prepare>(decision) && action.verb == Verb::done) {
        add_volleys(say, offer.details);
    }
}

std::string shelling_note(const Battle& battle, const Action& action) {
    const Pieces others =
        guns_laid(battle).where([&](Piece gun) { return battle.position.counters[gun].shelling == action.crossing; });
    const int dice = shelling_dice(battle.scenario.series, battle.load_of(others | Pieces{action.piece}).sp);
    return fmt::format("{}{}, each hitting one time in twelve.", counted(dice, "die", "dice"),
                       others.empty() ? "" : " in all");
}

bool shapes_an_attack(const Battle& battle, Verb verb) {
    switch (verb) {
        case Verb::assault:
        case Verb::assault_all:
        case Verb::charge:
        case Verb::join:
        case Verb::withhold:
        case Verb::lend:
        case Verb::waive_guards:
        case Verb::bombard:
        case Verb::bombard_all:
        case Verb::shell: return true;
        default: return verb == Verb::rush && !guns_laid(battle).empty();
    }
}

/// Whether the dice, or the enemy's reply, follow with no further word from the side that acts.
bool leaves_nothing_to_add(const Battle& battle, const Action& action) {
    Position position = battle.position;
    Chance no_dice(Key{});
    no_dice.supply({});
    Actions offered;
    try {
        Rules::apply(battle.scenario, position, action, no_dice, nullptr, offered);
    } catch (const RollNeeded&) {
        return true;
    }
    return Rules::to_act(battle.scenario, position) != Rules::to_act(battle.scenario, battle.position);
}

}  // namespace

JsonList pool_working(const Pool& pool) {
    return {Working("Dice", pool.strength), Working("Added to each die", pool.modifier)};
}

void add_odds(const Phrases& say, const Action& action, Offer& offer) {
    if (shapes_an_attack(say, action.verb) && leaves_nothing_to_add(say, action)) offer.details.add("rolls", true);
    const auto needs = [](int least) { return fmt::format("Succeeds on a {} or more.", least); };
    switch (action.verb) {
        case Verb::assault: return add_attack(say, assault_of(say, action.from, action.to), offer.details);
        case Verb::assault_all: return add_attack(say, assault_by_all(say, action), offer.details);
        case Verb::march:
        case Verb::follow: return describe_moves(say, action, offer);
        case Verb::charge: return add_attack(say, charge_of(say, action), offer.details);
        case Verb::bombard:
        case Verb::bombard_all:
            return add_attack(say, bombardment_of(say, action.to, guns_of(say, action)), offer.details);
        case Verb::pursue:
            offer.note = check_note(say, pursuit_of(say), Role::attacker, 0);
            return add_rolls(say, pursuit_of(say), offer.details);
        case Verb::shell: offer.note = shelling_note(say, action); break;
        case Verb::burn: offer.note = "Gives up its move and assault. " + needs(burns_on); break;
        case Verb::search: offer.note = "Ends its move. " + needs(ford_found_on(say)); break;
        case Verb::recover: offer.note = fmt::format("Succeeds on a {} or less.", say.morale(action.piece)); break;
        default: add_answer(say, action, offer);
    }
}

}  // namespace vedette::area
