#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "formats/table.hpp"
#include "formats/view/table/parts.hpp"
#include "rules/table/charge_path.hpp"
#include "rules/table/charges.hpp"
#include "rules/table/delegation.hpp"
#include "rules/table/deployment.hpp"
#include "rules/table/march.hpp"
#include "rules/table/orders.hpp"
#include "rules/table/plotting.hpp"

namespace vedette::table {
namespace {

std::string done_label(const Battle& battle) {
    if (decisions::in_hand<Deploy>(battle)) return "Accept this deployment";
    if (decisions::in_hand<ChooseFire>(battle)) return "Fire";
    if (!decisions::in_hand<Plot>(battle)) return "Stand";
    const auto charges = static_cast<int>(declared_charges(battle, battle.active()).size());
    if (only_generals_charge(battle)) return "Charge and move";
    return charges > 0 ? "Launch " + counted(charges, "charge") : "Carry out orders";
}

std::string order_label(const Phrases& say, const Action& action) {
    constexpr Table<Stance, const char*, 6> deeds{
        {"advance to", "attack towards", "hurry to", "hold, facing", "withdraw to", "leave the table by way of"}};
    return fmt::format("{}: {} {}", say.scenario.divisions[action.division].label, deeds[action.stance],
                       say.place(action.to));
}

constexpr Table<Task, const char*, 4> task_words{{"take", "defend", "wait in reserve at", "fall back to"}};

const std::string& command_of(const Phrases& say, const Action& action) {
    return action.corps == CorpsId::none ? say.scenario.divisions[action.division].label
                                         : say.scenario.corps[action.corps].label;
}

std::string label_of(const Phrases& say, const Action& action) {
    const std::string& unit = say.name(action.unit);
    const std::string& division = say.scenario.divisions[action.division].label;
    const std::string& leader = say.scenario.leaders[action.leader].label;
    switch (action.verb) {
        case Verb::reset: return "Go back to the default deployment";
        case Verb::deploy:
            return fmt::format("Deploy {} at {}, in layout {}", division, say.place(action.to),
                               layout_names[action.layout]);
        case Verb::place: return fmt::format("Place {} at {}", unit, say.place(action.to));
        case Verb::post: return fmt::format("Post {} at {}", leader, say.place(action.to));
        case Verb::assign: return fmt::format("Put {} under {}", division, leader);
        case Verb::first: return "Move first";
        case Verb::second: return "Move second";
        case Verb::order: return order_label(say, action);
        case Verb::halt: return division + ": hold";
        case Verb::move: return fmt::format("Move {} by hand ({})", unit, formation_names[action.formation]);
        case Verb::march:
            return fmt::format("Make a tactical march to {} with {}", say.place(action.to),
                               say.names(force_of(action)));
        case Verb::charge: return fmt::format("Charge {} with {}", say.name(action.target), unit);
        case Verb::stay: return fmt::format("Keep {} where it is", unit);
        case Verb::exit: return fmt::format("Take {} off the table", unit);
        case Verb::cancel: return fmt::format("Leave {} to its standing orders", unit);
        case Verb::follow: return fmt::format("Let {} follow his troops", leader);
        case Verb::fire: return fmt::format("Fire at {} with {}", say.name(action.target), unit);
        case Verb::hold_fire: return fmt::format("Hold the fire of {}", unit);
        case Verb::react: return fmt::format("If {} is charged: {}", unit, reaction_names[action.reaction]);
        case Verb::ask: return action.on ? "Ask me about reactions and pursuits" : "Use the standing reactions";
        case Verb::consult: return action.on ? "Stop for my standing orders" : "Do not stop for my standing orders";
        case Verb::stand: return "Stand";
        case Verb::square: return "Try to form square";
        case Verb::countercharge: return "Countercharge";
        case Verb::evade: return "Evade";
        case Verb::fight: return "Fight the melee of " + unit;
        case Verb::pursue: return "Follow up";
        case Verb::withdraw: return "Withdraw " + unit;
        case Verb::delegate:
            return fmt::format("Leave {} to its general, to {} {}", command_of(say, action), task_words[action.task],
                               say.place(action.to));
        case Verb::recall: return "Take command of " + command_of(say, action);
        case Verb::run: return "Run until contact";
        case Verb::stop: return "Stop running";
        default: return done_label(say);
    }
}

Offer plain_offer(const Phrases& say, const Action& action) {
    Offer offer{.action = to_text(say.scenario, action),
                .label = label_of(say, action),
                .details = {{"verb", name_of(action.verb)}}};
    if (action.unit != UnitId::none) offer.details.add("unit", say.id(action.unit));
    if (action.target != UnitId::none) offer.details.add("target", say.id(action.target));
    if (action.division != DivisionId::none)
        offer.details.add("division", say.scenario.divisions[action.division].name);
    if (action.verb == Verb::fire) offer.details.add("odds", shot_odds(say, action));
    if (action.verb == Verb::square) {
        const int needs = std::max(1, square_needs(say, charged_unit(say)));
        offer.note = needs > 6 ? "It cannot succeed, and failure leaves it unformed."
                               : fmt::format("Needs a {} or more. Failure leaves it unformed.", needs);
    }
    return offer;
}

void add_plans(const Phrases& say, const Action& action, const Units& units, Offer& offer) {
    Position position = say.position;
    record_order(position, say, action);
    std::vector<Leg> legs = foresee({say.scenario, position});
    std::erase_if(legs, [&](const Leg& leg) { return !units.has(leg.unit); });
    offer.details.add("plans", say.legs_json(legs));
}

void add_hand_move(const Phrases& say, const Action& action, Offer& offer) {
    const Verdict verdict = judge_plot(say, action).verdict;
    add_plans(say, action, {action.unit}, offer);
    offer.note = fmt::format("Takes {:.0f}% of its move.{}", 100 * verdict.cost,
                             verdict.fords ? " The stream will unform it." : "");
    if (!verdict.jostled.empty())
        offer.confirm = fmt::format("It passes through {}, and all will be unformed.", say.names(verdict.jostled));
    if (verdict.on_ice) offer.confirm = "The ice will cost it a die of figures, unform it and test its morale.";
    if (action.verb == Verb::exit) offer.confirm = "It will not return.";
}

void add_order(const Phrases& say, const Action& action, Offer& offer) {
    const Units units = under_orders(say, action.division);
    const Slots slots = foreseen_places(say, action);
    add_plans(say, action, units, offer);
    offer.details.add("slots", say.slots_json(slots));
    if (std::ranges::any_of(slots, [&](const Slot& slot) {
            return say.ground().on_pond(footprint(say.scenario, slot.unit, slot.stand));
        })) {
        offer.confirm = "This takes troops on to the ice, where they lose a die of figures every turn.";
    }
}

}  // namespace

Offer Format::offer(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge,
                    const Action& action) {
    return plain_offer({{scenario, knowledge.position}, info}, action);
}

Offer Format::preview(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge,
                      const Action& action) {
    const Phrases say{{scenario, knowledge.position}, info};
    Offer offer = plain_offer(say, action);
    if (action.verb == Verb::deploy || action.verb == Verb::place)
        offer.details.add("slots", say.slots_json(deployment_of(say, action)));
    if (action.verb == Verb::order) add_order(say, action, offer);
    if (action.verb == Verb::move || action.verb == Verb::exit) add_hand_move(say, action, offer);
    if (action.verb == Verb::march) add_plans(say, action, force_of(action), offer);
    if (action.verb == Verb::charge) add_charge_odds(say, action, offer);
    return offer;
}

}  // namespace vedette::table
