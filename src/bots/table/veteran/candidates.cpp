#include "bots/candidate.hpp"
#include "bots/table/veteran/attacks.hpp"
#include "bots/table/veteran/division_orders.hpp"
#include "bots/table/veteran/estimates.hpp"
#include "bots/table/veteran/parts.hpp"
#include "bots/table/veteran/script.hpp"

namespace vedette::table::veteran {
namespace {

// Shares of a turn's budget.
constexpr double for_orders = 0.7;
constexpr double for_charges = 0.25;
constexpr double for_a_reaction = 0.03;
constexpr double for_initiative = 0.06;
/// A division is not reconsidered with fewer rollouts than this, if others can wait their turn.
constexpr double rollouts_for_a_division = 60;
/// A charge that the script thinks this much too good or too bad is not searched.
constexpr double obvious_charge = 0.7;

/// The actions that the veteran may simulate in a turn. Each takes longer on a crowded table.
double turn_budget(const Scenario& scenario, double effort) {
    return effort * 2'800'000 / (90 + scenario.units.ids().size());
}

/// The turns to play out: to the end if that is not much further, since the result is surer than any forecast.
int horizon(const Battle& battle, int turns) {
    return turns_left(battle) <= turns + 1 ? turns_left(battle) : turns;
}

std::optional<Shortlist<Action>> which_order(const Battle& battle, Side side, const Memory& memory, double effort) {
    const DivisionOrders orders(battle, side, memory);
    const auto& divisions = orders.context().divisions;
    const double budget = for_orders * turn_budget(battle.scenario, effort);
    const double actions_a_turn = 6 + (0.7 * battle.scenario.units.ids().size());
    const double turns_for_each =
        budget / (rollouts_for_a_division * actions_a_turn * static_cast<double>(divisions.size()));
    const int turns = horizon(battle, turns_for_each > 25 ? 7 : (turns_for_each > 5 ? 4 : 3));
    const auto affordable = static_cast<std::size_t>(budget / (rollouts_for_a_division * actions_a_turn * turns));
    const std::size_t reconsidered = std::max<std::size_t>(1, std::min(affordable, divisions.size()));
    for (const recruit::DivisionSummary* division : orders.waiting()) {
        const auto place = static_cast<std::size_t>(division - divisions.data());
        if ((place + (reconsidered * battle.position.turn.number)) % divisions.size() < reconsidered) {
            return Shortlist<Action>{orders.choices_for(*division), budget / static_cast<double>(reconsidered), turns,
                                     0.5};
        }
        if (const auto order = orders.order_for(*division); orders.is_a_change(order.action))
            return Shortlist<Action>{{order}};
    }
    return std::nullopt;
}

/// To decline is to cancel the unit's orders, which leaves it free to move.
std::optional<Shortlist<Action>> which_charge(const Battle& battle, Side side, double effort) {
    const auto charges = priced_charges(battle, side);
    if (charges.empty() || std::abs(charges[0].prior) > obvious_charge) return std::nullopt;
    const UnitId unit = charges[0].action.unit;
    Shortlist<Action> shortlist{
        .candidates = {{{Verb::cancel, unit}}}, .horizon = horizon(battle, 2), .prior_error = 0.3};
    for (const Candidate<Action>& charge : charges) {
        if (charge.action.unit == unit && charge.prior > -obvious_charge) shortlist.candidates.push_back(charge);
    }
    rank_by(shortlist.candidates, &Candidate<Action>::prior);
    Units able;
    for (const Clash& open : battle.staff(side).may_charge) able.add(open.unit);
    shortlist.budget = for_charges * turn_budget(battle.scenario, effort) / able.size();
    return shortlist;
}

Shortlist<Action> which_offer(const Battle& battle, const Actions& offered, const Action& usual, double budget) {
    const auto* follow_up = std::get_if<FollowUp>(&battle.position.pending.back());
    const double unusual = follow_up != nullptr && follow_up->ground.area != AreaId::none ? -0.8 : -0.15;
    Shortlist<Action> shortlist{{{usual}}, budget, horizon(battle, 2), 0.3};
    for (const Action& action : offered) {
        if (action != usual) shortlist.candidates.push_back({action, unusual});
    }
    return shortlist;
}

}  // namespace

Shortlist<Action> shortlist_for(const Situation<Rules>& situation) {
    const Knowledge known = situation.knowledge();
    const Battle battle{situation.scenario, known.position};
    const Side side = situation.side;
    const Pending& decision = known.position.pending.back();
    const Action usual = follow_script(situation, Purpose::move).action;
    const double budget = turn_budget(situation.scenario, situation.effort);
    if (std::holds_alternative<Plot>(decision) && battle.staff(side).plots.size() < max_plots) {
        if (is_time_for_orders(known.position, side)) {
            if (auto shortlist = which_order(battle, side, situation.memory(), situation.effort)) return *shortlist;
        }
        if (usual.verb != Verb::post) {
            if (auto shortlist = which_charge(battle, side, situation.effort)) return *shortlist;
        }
    }
    if (std::holds_alternative<MeetCharge>(decision) || std::holds_alternative<FollowUp>(decision))
        return which_offer(battle, situation.offered, usual, for_a_reaction * budget);
    if (std::holds_alternative<ChooseInitiative>(decision) && !battle.foes(side).empty())
        return which_offer(battle, situation.offered, usual, for_initiative * budget);
    return {{{usual}}};
}

}  // namespace vedette::table::veteran
