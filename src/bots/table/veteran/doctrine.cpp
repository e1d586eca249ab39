#include "bots/table/veteran/doctrine.hpp"

#include "bots/ranking.hpp"
#include "bots/table/veteran/blows.hpp"
#include "bots/table/veteran/errands.hpp"
#include "bots/table/veteran/piece.hpp"
#include "bots/table/veteran/reasons.hpp"
#include "bots/table/veteran/script.hpp"

namespace vedette::table::veteran {
namespace {

// Shares of a turn's work.
constexpr double for_orders = 0.7;
constexpr double for_charges = 0.25;
constexpr double for_a_reaction = 0.03;
constexpr double for_initiative = 0.06;
/// A division is not reconsidered with fewer imagined games than this, if others can wait their turn.
constexpr double games_for_a_division = 60;
/// A charge that the script thinks this much too good or too bad is not searched.
constexpr double plain_charge = 0.7;

/// The actions that the veteran may simulate in a turn. Each takes longer on a crowded table.
double turn_work(const Scenario& scenario, double effort) {
    return effort * 2'800'000 / (90 + scenario.units.ids().size());
}

/// The turns to play out: to the end if that is not much further, since the result is surer than any forecast.
int horizon(const Battle& battle, int turns) {
    return turns_left(battle) <= turns + 1 ? turns_left(battle) : turns;
}

std::optional<Question<Action>> which_order(const Battle& battle, Side side, double effort) {
    const Errands errands(battle, side);
    const auto& bodies = errands.outlook().bodies;
    const double work = for_orders * turn_work(battle.scenario, effort);
    const double actions_a_turn = 6 + (0.7 * battle.scenario.units.ids().size());
    const double turns_for_each = work / (games_for_a_division * actions_a_turn * static_cast<double>(bodies.size()));
    const int rests = horizon(battle, turns_for_each > 25 ? 7 : (turns_for_each > 5 ? 4 : 3));
    const auto affordable = static_cast<std::size_t>(work / (games_for_a_division * actions_a_turn * rests));
    const std::size_t reconsidered = std::max<std::size_t>(1, std::min(affordable, bodies.size()));
    for (const recruit::Body* body : errands.waiting()) {
        const auto place = static_cast<std::size_t>(body - bodies.data());
        if ((place + (reconsidered * battle.position.turn.number)) % bodies.size() < reconsidered) {
            return Question<Action>{errands.choices_for(*body), work / static_cast<double>(reconsidered), rests, 0.5};
        }
        if (const Action order = errands.order_for(*body); errands.is_news(order)) return Question<Action>{{{order}}};
    }
    return std::nullopt;
}

/// To decline is to cancel the unit's orders, which leaves it free to move.
std::optional<Question<Action>> which_charge(const Battle& battle, Side side, double effort) {
    const auto charges = priced_charges(battle, side);
    if (charges.empty() || std::abs(charges[0].prior) > plain_charge) return std::nullopt;
    const UnitId unit = charges[0].action.unit;
    Question<Action> question{.candidates = {{{Verb::cancel, unit}}}, .rests = horizon(battle, 2), .doubt = 0.3};
    for (const Candidate<Action>& charge : charges) {
        if (charge.action.unit == unit && charge.prior > -plain_charge) question.candidates.push_back(charge);
    }
    rank_by(question.candidates, &Candidate<Action>::prior);
    Units able;
    for (const Clash& open : battle.staff(side).may_charge) able.add(open.unit);
    question.work = for_charges * turn_work(battle.scenario, effort) / able.size();
    return question;
}

Question<Action> which_offer(const Battle& battle, const Actions& offered, const Action& usual, double work) {
    const auto* follow_up = std::get_if<FollowUp>(&battle.position.pending.back());
    const double unusual = follow_up != nullptr && follow_up->ground.area != AreaId::none ? -0.8 : -0.15;
    Question<Action> question{{{usual}}, work, horizon(battle, 2), 0.3};
    for (const Action& action : offered) {
        if (action != usual) question.candidates.push_back({action, unusual});
    }
    return question;
}

}  // namespace

Action TableDoctrine::script(const Situation<Rules>& situation) const {
    Knowledge known = situation.knowledge();
    return follow_script(scenario_, known.position, situation.side, situation.offered, Sweep::rollout);
}

Question<Action> TableDoctrine::question(const Situation<Rules>& situation) const {
    const Knowledge known = situation.knowledge();
    const Battle battle{scenario_, known.position};
    const Side side = situation.side;
    const Pending& decision = known.position.pending.back();
    Position scratch = known.position;
    const Action usual = follow_script(scenario_, scratch, side, situation.offered);
    const double work = turn_work(scenario_, situation.effort);
    if (std::holds_alternative<Plot>(decision) && battle.staff(side).plots.size() < max_plots) {
        if (is_time_for_orders(known.position, side)) {
            if (auto question = which_order(battle, side, situation.effort)) return *question;
        }
        if (usual.verb != Verb::post) {
            if (auto question = which_charge(battle, side, situation.effort)) return *question;
        }
    }
    if (std::holds_alternative<MeetCharge>(decision) || std::holds_alternative<FollowUp>(decision))
        return which_offer(battle, situation.offered, usual, for_a_reaction * work);
    if (std::holds_alternative<ChooseInitiative>(decision) && !battle.foes(side).empty())
        return which_offer(battle, situation.offered, usual, for_initiative * work);
    return {{{usual}}};
}

std::string TableDoctrine::reason(const Situation<Rules>& situation, const Action& action) const {
    const Knowledge known = situation.knowledge();
    return reason_for({scenario_, known.position}, situation.side, action);
}

}  // namespace vedette::table::veteran
