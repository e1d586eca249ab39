#include "bots/table/bots.hpp"

#include <stdexcept>

#include "bots/table/generals.hpp"
#include "rules/table/charges.hpp"
#include "rules/table/delegation.hpp"
#include "rules/table/fire.hpp"
#include "rules/table/watch.hpp"

namespace vedette::table {
namespace routine {

constexpr Routine square{"square", "Form square against a charge", Routine::Orders::never_or_always, true};
constexpr Routine countercharge{"countercharge", "Countercharge", Routine::Orders::never_or_always, true};
constexpr Routine evade{"evade", "Evade a charge", Routine::Orders::never_or_always, true};
constexpr Routine targets{"targets", "What to fire at"};
constexpr Routine follow_up{"follow-up", "The order of melees, and following up", Routine::Orders::no_other, true};
constexpr Routine initiative{"initiative", "Move first on winning the initiative", Routine::Orders::never_or_always};
constexpr Routine withdrawal{"withdrawal", "Which unit to withdraw when the enemy gets behind us"};

}  // namespace routine

namespace {

/// The generals' orders; and then `done`, in a run, or if he has said it once and only their charges came between.
std::optional<Action> plot_for_him(const Situation<Rules>& situation, const Battle& battle) {
    const Staff& staff = battle.staff(situation.side);
    auto action = delegated(battle, situation.side).empty() ? std::nullopt : generals_action(situation);
    // The game trusts a standing order, and an illegal one would spoil its save.
    if (action && Rules::refusal(battle.scenario, battle.position, *action))
        throw std::logic_error("a general may not " + to_text(battle.scenario, *action));
    if (!action && (staff.generals_charged || is_running(battle, situation.side))) action = Action{Verb::done};
    if (action) action->by_general = true;
    return action;
}

/// The side's units that a routine decision is about. Where that is the whole army, those yet to come are counted, or
/// the enemy would learn of their arrival from having to wait.
Units units_concerned(const Situation<Rules>& situation, const Battle& battle) {
    const Pending& decision = battle.position.pending.back();
    const Units& own = battle.scenario.units_of[situation.side];
    if (const auto* follow_up = std::get_if<FollowUp>(&decision)) return {follow_up->winner};
    if (std::holds_alternative<MeetCharge>(decision)) return {charged_unit(battle)};
    if (std::holds_alternative<ChooseMelee>(decision)) return own.where([&](UnitId id) { return battle.in_melee(id); });
    if (std::holds_alternative<ChooseFire>(decision))
        return battle.friends(situation.side).where([&](UnitId id) { return !targets_of(battle, id).empty(); });
    return own.where([&](UnitId id) { return battle.unit(id).status < Status::destroyed; });
}

bool is_for_generals(const Situation<Rules>& situation, const Battle& battle) {
    const Units theirs = delegated_units(battle, situation.side);
    return !theirs.empty() && (units_concerned(situation, battle) - theirs).empty();
}

bool has_own_reaction(const Battle& battle, Side side) {
    return decisions::in_hand<MeetCharge>(battle) &&
           battle.staff(side).reactions[charged_unit(battle)] != Reaction::usual;
}

}  // namespace

std::vector<Routine> routines_for(const Scenario& /*scenario*/) {
    return {routine::square,    routine::countercharge, routine::evade,     routine::targets,
            routine::follow_up, routine::initiative,    routine::withdrawal};
}

std::vector<Raised<Verb>> routines_raised(const Situation<Rules>& situation) {
    const Knowledge known = situation.knowledge();
    const Pending& decision = known.position.pending.back();
    if (std::holds_alternative<ChooseFire>(decision)) return {{routine::targets}};
    if (std::holds_alternative<ChooseInitiative>(decision)) return {{routine::initiative, Verb::first}};
    if (std::holds_alternative<Withdraw>(decision)) return {{routine::withdrawal}};
    if (std::holds_alternative<ChooseMelee>(decision) || std::holds_alternative<FollowUp>(decision))
        return {{routine::follow_up}};
    std::vector<Raised<Verb>> raised;
    if (!std::holds_alternative<MeetCharge>(decision)) return raised;
    for (const Action& action : situation.offered) {
        if (action.verb == Verb::square) raised.push_back({routine::square, action.verb});
        if (action.verb == Verb::countercharge) raised.push_back({routine::countercharge, action.verb});
        if (action.verb == Verb::evade) raised.push_back({routine::evade, action.verb});
    }
    return raised;
}

std::optional<Action> answer_by_orders(const Situation<Rules>& situation, const std::vector<Raised<Verb>>& raised,
                                       const StandingOrders& orders, const Bot<Rules>& staff, Rng& rng) {
    const Knowledge known = situation.knowledge();
    const Battle battle{situation.scenario, known.position};
    const Staff& own = battle.staff(situation.side);
    const Pending& decision = known.position.pending.back();
    // Whether or not there are orders yet, since they may be given in the enemy's turn.
    const bool open_ended = std::visit([]<class T>(const T&) { return std::is_base_of_v<OpenEnded, T>; }, decision);
    if (open_ended && !own.consults) return Action{.verb = Verb::consult, .on = true};
    if (std::holds_alternative<Plot>(decision)) return plot_for_him(situation, battle);
    const bool running = is_running(battle, situation.side);
    const bool would_delay_run =
        std::holds_alternative<ChooseInitiative>(decision) || std::holds_alternative<ChooseFire>(decision);
    if ((running && would_delay_run) || is_for_generals(situation, battle)) {
        if (has_own_reaction(battle, situation.side)) return situation.offered[0];
        StandingOrders theirs = orders;
        for (const Raised<Verb>& each : raised) {
            std::string& order = theirs[std::string(each.routine.name)];
            if (order.empty() || order == "ask") order = "staff";
        }
        return vedette::answer_by_orders(situation, raised, theirs, staff, rng);
    }
    // A decision on the table raises one routine at most, and its default is offered first.
    if (!raised.empty() && raised[0].routine.has_default) {
        const auto order = orders.find(std::string(raised[0].routine.name));
        if (order == orders.end()) return own.asks ? std::nullopt : std::optional(situation.offered[0]);
        if (order->second == "ask") return std::nullopt;
        if (has_own_reaction(battle, situation.side)) return situation.offered[0];
    }
    return vedette::answer_by_orders(situation, raised, orders, staff, rng);
}

}  // namespace vedette::table
