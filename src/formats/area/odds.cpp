#include "formats/area/odds.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "formats/names.hpp"
#include "formats/working.hpp"
#include "rules/area/assault.hpp"
#include "rules/area/bombardment.hpp"
#include "rules/area/bridges.hpp"
#include "rules/area/charge.hpp"
#include "rules/area/checks.hpp"
#include "rules/area/combat.hpp"
#include "rules/area/dice.hpp"
#include "rules/area/ford.hpp"

namespace vedette::area {
namespace {

Json roll_odds(const Battle& battle, const Combat& combat, Role role) {
    const Pool pool = pool_of(battle, combat, role);
    const Distribution hits = hit_odds(pool, absorbed_by(battle, combat, other(role)));
    return {{"dice", pool.dice()},
            {"hits_on", pool.hits_on()},
            {"working", pool_working(pool)},
            {"hits", hits.chances()},
            {"expected", hits.mean()}};
}

void add_both_rolls(const Battle& battle, const Combat& combat, Json& offer) {
    offer["odds"] = roll_odds(battle, combat, Role::attacker);
    if (combat.kind != Fight::bombardment && combat.kind != Fight::pursuit)
        offer["reply"] = roll_odds(battle, combat, Role::defender);
}

std::string chance_text(double chance) {
    return fmt::format("{:.0f}%", 100 * chance);
}

std::string check_note(const Battle& battle, const Combat& combat, Role role, int modifier) {
    return fmt::format("Morale check: {} to pass.",
                       chance_text(morale_chance(area_morale(battle, combat, role).total(), modifier)));
}

void add_reaction(const Phrases& say, const Action& action, Json& offer) {
    Position position = say.position;
    if (action.verb == Verb::square) position.squares.add(action.from);
    if (action.verb == Verb::countercharge) position.combat.kind = Fight::countercharge;
    if (action.verb != Verb::fall_back) add_both_rolls({say.scenario, position}, position.combat, offer);
    if (action.verb != Verb::stand)
        offer["note"] = check_note(say, say.position.combat, Role::defender, reaction_penalty(say));
}

void add_stance(const Phrases& say, const Action& action, Role role, bool checked, Json& offer) {
    const int hits = say.position.combat.parties[role].hits;
    const int penalty = checked ? stand_penalty(say, role) : 0;
    if (action.verb == Verb::fall_back) {
        const int left = hits - cancelled_by_retreat(hits);
        offer["note"] = fmt::format("Gives up the area, and takes {}.", left == 0 ? "no hits" : counted(left, "hit"));
        return;
    }
    offer["note"] = fmt::format(
        "Takes {}.{}", counted(hits, "hit"),
        penalty > 0 ? " " + check_note(say, say.position.combat, role, penalty) + " Retreats if it fails." : "");
}

void add_answer(const Phrases& say, const Action& action, Json& offer) {
    const Pending& decision = say.position.pending.back();
    const Combat& combat = say.position.combat;
    if (std::holds_alternative<Commit>(decision) || std::holds_alternative<LendLeader>(decision)) {
        add_both_rolls(say, amended(say, combat, action), offer);
    } else if (std::holds_alternative<MeetCharge>(decision)) {
        add_reaction(say, action, offer);
    } else if (std::holds_alternative<Withdraw>(decision)) {
        if (action.verb == Verb::stand) add_both_rolls(say, combat, offer);
        if (action.verb == Verb::fall_back) offer["note"] = check_note(say, combat, Role::defender, 0);
    } else if (std::holds_alternative<UnderFire>(decision)) {
        add_stance(say, action, Role::defender, false, offer);
    } else if (const auto* stance = std::get_if<StandOrRetreat>(&decision)) {
        add_stance(say, action, stance->role, true, offer);
    }
}

}  // namespace

Json pool_working(const Pool& pool) {
    return Json::array({working_json("Dice", pool.strength), working_json("Added to each die", pool.modifier)});
}

void add_odds(const Phrases& say, const Action& action, Json& offer) {
    const auto needs = [](int least) { return fmt::format("Succeeds on a {} or more.", least); };
    switch (action.verb) {
        case Verb::assault: return add_both_rolls(say, assault_of(say, action.from, action.to), offer);
        case Verb::charge: return add_both_rolls(say, charge_of(say, action), offer);
        case Verb::bombard:
        case Verb::bombard_all: return add_both_rolls(say, bombardment_of(say, action.to, guns_of(say, action)), offer);
        case Verb::pursue:
            offer["note"] = check_note(say, pursuit_of(say), Role::attacker, 0);
            return add_both_rolls(say, pursuit_of(say), offer);
        case Verb::shell:
            offer["note"] =
                fmt::format("{}, each hitting one time in twelve.",
                            counted(shelling_dice(say.scenario.series, say.sp(action.piece)), "die", "dice"));
            break;
        case Verb::burn: offer["note"] = "Gives up its move and assault. " + needs(burns_on); break;
        case Verb::search: offer["note"] = "Ends its move. " + needs(ford_found_on(say)); break;
        case Verb::recover: offer["note"] = fmt::format("Succeeds on a {} or less.", say.morale(action.piece)); break;
        default: add_answer(say, action, offer);
    }
}

}  // namespace vedette::area
