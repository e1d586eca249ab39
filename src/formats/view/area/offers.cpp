#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "formats/area.hpp"
#include "formats/view/area/parts.hpp"
#include "rules/area/concerned.hpp"
#include "rules/area/movement.hpp"
#include "rules/area/reserves.hpp"
#include "rules/area/retreat.hpp"
#include "rules/area/shortcuts.hpp"

namespace vedette::area {
namespace {

std::string label_for_done(const Battle& battle) {
    const Position& position = battle.position;
    if (decisions::in_hand<Deploy>(battle)) return "Finish setting up";
    if (decisions::in_hand<CombineDivisions>(battle)) return "Go on with this force";
    if (decisions::in_hand<Prepare>(battle)) {
        return battle.only(Kind::artillery, position.force.pieces).meets(position.turn.spent) ? "Open fire"
                                                                                              : "On to movement";
    }
    if (decisions::in_hand<MovePieces>(battle)) return "End movement";
    if (decisions::in_hand<DeclareAssault>(battle)) return "End activation";
    if (decisions::in_hand<Commit>(battle)) return position.combat.kind == Fight::charge ? "Charge" : "Attack";
    if (decisions::in_hand<LendLeader>(battle)) return "Keep the leader out of it";
    if (decisions::in_hand<Pursue>(battle)) return "Rein in";
    if (decisions::in_hand<Advance>(battle))
        return position.load[position.combat.target].units > 0 ? "Advance no more" : "Hold ground";
    return decisions::in_hand<Reface>(battle) ? "Keep this facing" : "Do without";
}

std::string label_for_fall_back(const Battle& battle) {
    if (decisions::in_hand<Withdraw>(battle)) return "Try to withdraw";
    return decisions::in_hand<MeetCharge>(battle) ? "Try to evade" : "Fall back";
}

std::string label_for_assault_by_all(const Phrases& say, const Action& action) {
    const Combat combat = assault_by_all(say, action);
    const Party& attack = combat.parties[Role::attacker];
    return fmt::format("Assault {} from {}{}", say.place(action.to), listed(say.ids(combat.joined)),
                       attack.leader == Piece::none ? "" : ", led by " + say.name(attack.leader));
}

std::string label_for(const Phrases& say, const Action& action, const Pieces& pieces) {
    const std::string who = say.names(pieces);
    const std::string to = action.to == Area::none ? "off the map" : "to " + say.place(action.to);
    const std::string& crossing = say.map().crossings[action.crossing].label;
    switch (action.verb) {
        case Verb::activate: return "Activate " + say.group(action) + say.with_corps(action.formation, pieces);
        case Verb::commit: return "Commit " + say.group(action);
        case Verb::send_battery:
            return action.formation == say.position.force.formation
                       ? "Call back " + who
                       : fmt::format("Lend {} to {}", who, say.group(action));
        case Verb::combine: return "Add " + say.group(action);
        case Verb::combine_cavalry: return "Add " + who;
        case Verb::stall: return "Give up the turn of " + say.group(action);
        case Verb::place: return fmt::format("Place {} at {}", who, say.place(action.to));
        case Verb::face: return fmt::format("Turn {} to face {}", who, say.place(action.to));
        case Verb::attach: return fmt::format("Attach {} to {}", who, say.name(action.other));
        case Verb::detach: return "Detach " + who;
        case Verb::square:
            return decisions::in_hand<MeetCharge>(say) ? "Try to form square"
                                                       : "Form square at " + say.place(action.from);
        case Verb::leave_square: return "Leave square at " + say.place(action.from);
        case Verb::extend: return fmt::format("Extend {} {}", who, to);
        case Verb::close: return fmt::format("Close {} up at {}", who, say.place(action.to));
        case Verb::transfer:
            return fmt::format("Give {} to {}", say.group(action), say.scenario.formations[action.formation].label);
        case Verb::charge:
            return fmt::format("Charge {} from {}{}", say.place(action.to), say.place(action.from),
                               action.via == action.from ? "" : " by way of " + say.place(action.via));
        case Verb::rush: return fmt::format("Rush {} {}", who, to);
        case Verb::bombard:
        case Verb::bombard_all: return fmt::format("Bombard {} with {}", say.place(action.to), who);
        case Verb::shell: return fmt::format("Fire on the {} with {}", crossing, who);
        case Verb::search: return "Search for the ford with " + who;
        case Verb::burn: return fmt::format("Set fire to the {} with {}", crossing, who);
        case Verb::shift: return "Shift the reinforcements " + to;
        case Verb::wait: return "Wait for the road";
        case Verb::assault: return fmt::format("Assault {} from {}", say.place(action.to), say.place(action.from));
        case Verb::join: return "Join in from " + say.id(action.from);
        case Verb::withhold: return "Withhold " + who;
        case Verb::lend: return fmt::format("Let {} lead", who);
        case Verb::waive_guards: return "Do without the guards bonus";
        case Verb::stand: return "Stand";
        case Verb::fall_back: return label_for_fall_back(say);
        case Verb::countercharge: return "Try to countercharge";
        case Verb::pursue: return "Pursue";
        case Verb::lose: return "Take the hit on " + who;
        case Verb::retreat:
        case Verb::retreat_all: return fmt::format("Retreat {} {}", who, to);
        case Verb::advance:
        case Verb::advance_all: return "Advance " + who;
        case Verb::abandon: return "Abandon " + who;
        case Verb::recover: return "Rest " + who;
        case Verb::delegate:
            return fmt::format("Hand over {}: {} at {}", say.group(action), task_names[action.task],
                               say.place(action.to));
        case Verb::recall: return "Take back " + say.group(action);
        case Verb::overrule: return fmt::format("Command {} yourself", who);
        case Verb::release: return "Give back " + who;
        case Verb::proceed:
            return decisions::in_hand<ChooseForce>(say) ? "Let the generals go on" : label_for_done(say);
        case Verb::march: return fmt::format("March {} {}", say.group(action), to);
        case Verb::assault_all: return label_for_assault_by_all(say, action);
        case Verb::follow: return "End movement";
        case Verb::done: return label_for_done(say);
        default: return fmt::format("Move {} {}", who, to);
    }
}

/// A consequence that the map does not show.
std::string warning_for(const Battle& battle, const Action& action, const Pieces& pieces) {
    if (action.verb == Verb::proceed && !decisions::in_hand<ChooseForce>(battle))
        return "The general first does his part.";
    if (const Reserve* reserve = action.verb == Verb::commit ? reserve_named(battle, action) : nullptr)
        return release_text(battle.scenario, *reserve);
    if (action.verb == Verb::lend) return "He adds his rating and steadies the men, at more risk to his life.";
    if (action.verb == Verb::shift && decisions::in_hand<DeclareEntry>(battle) &&
        battle.position.turn.number == battle.scenario.turns) {
        return "The battle will be over before they arrive.";
    }
    if (action.verb == Verb::retreat && action.to != Area::none) {
        const Way way = refuges_now(battle, action.piece).way;
        if (way == Way::into_contact) return "Retreating into contact costs a step.";
        if (way == Way::swimming) return "It must swim, and will lose men.";
    }
    if (action.verb == Verb::move && decisions::in_hand<MovePieces>(battle) &&
        battle.gun_of(action.piece) != Piece::none && plan_move(battle, action).pieces.size() == 1) {
        return "Its attached guns cannot follow, and stay behind.";
    }
    const bool moves =
        action.verb == Verb::move || action.verb == Verb::move_stack || action.verb == Verb::move_division;
    if (moves && battle.is_ford(action.to) && !battle.only(Kind::artillery, battle.with_guns(pieces)).empty()) {
        return "Guns may be lost in the ford.";
    }
    return moves && action.to == Area::none ? "It never returns, but is not counted as lost." : "";
}

}  // namespace

Offer Format::offer(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge,
                    const Action& action) {
    const Phrases say{{scenario, knowledge.position}, info};
    const Verb verb = action.verb;
    // Who can take part in an assault is known only once the movement is over.
    if ((verb == Verb::assault || verb == Verb::assault_all) && !decisions::in_hand<DeclareAssault>(say))
        return Format::offer(scenario, info, {passed_on_to(say, Segment::assaults).position, knowledge.viewer}, action);
    const Pieces pieces = concerned(say, action);
    Offer offer{.action = to_text(scenario, action),
                .label = label_for(say, action, pieces),
                .note = warning_for(say, action, pieces),
                .details = {{"verb", name_of(verb)}}};
    JsonObject& details = offer.details;
    if (!pieces.empty()) details.add("pieces", say.ids(pieces));
    const bool may_leave =
        verb == Verb::move || verb == Verb::move_stack || verb == Verb::move_division || verb == Verb::retreat;
    if (verb == Verb::advance || verb == Verb::advance_all) {
        details.add("to", say.id(say.position.combat.target));
    } else if (action.to != Area::none || may_leave) {
        details.add("to", say.id(action.to));
    }
    if (action.via != Area::none) details.add("via", say.id(action.via));
    if (action.crossing != Crossing::none) details.add("crossing", say.map().crossings[action.crossing].name);
    if (action.division != Division::none) {
        details.add("group", scenario.divisions[action.division].name);
    } else if (action.formation != Formation::none) {
        details.add("group", scenario.formations[action.formation].name);
    }
    if (may_leave && action.to == Area::none && verb != Verb::retreat)
        offer.confirm = "What leaves the map never returns.";
    if (const Reserve* reserve = verb == Verb::commit ? reserve_named(say, action) : nullptr) {
        const double price = reserve->price.value_or(0);
        details.add("price", price);
        const bool has_acted = (pieces - say.position.turn.activated).empty();
        if (price > 0) {
            offer.confirm =
                fmt::format("Committing {} costs you {}, for good.{}", say.group(action), points_text(price),
                            has_acted ? " It has had its activation, and cannot move until the next turn." : "");
        }
    }
    const Pieces troops = say.troops(pieces);
    if (verb == Verb::activate && !troops.empty() && troops.all([&](Piece id) { return say.held(id); }))
        offer.confirm = "These troops are held in reserve. They may bombard, but not move or attack.";
    add_odds(say, action, offer);
    return offer;
}

}  // namespace vedette::area
