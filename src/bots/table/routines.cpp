#include "bots/table/bots.hpp"

#include "bots/table/generals.hpp"
#include "rules/table/charges.hpp"
#include "rules/table/delegation.hpp"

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
    if (std::holds_alternative<Plot>(decision) && !delegated(battle, situation.side).empty()) {
        auto action = generals_action(situation);
        if (action) action->by_general = true;
        return action;
    }
    // A decision on the table raises one routine at most, and its default is offered first.
    if (!raised.empty() && raised[0].routine.has_default) {
        const auto order = orders.find(std::string(raised[0].routine.name));
        if (order == orders.end()) return own.asks ? std::nullopt : std::optional(situation.offered[0]);
        if (order->second == "ask") return std::nullopt;
        const bool has_own_order =
            std::holds_alternative<MeetCharge>(decision) && own.reactions[charged_unit(battle)] != Reaction::usual;
        if (has_own_order) return situation.offered[0];
    }
    return vedette::answer_by_orders(situation, raised, orders, staff, rng);
}

}  // namespace vedette::table
