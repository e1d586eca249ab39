#include "rules/table/rules.hpp"

#include "core/decisions.hpp"
#include "rules/table/battle.hpp"
#include "rules/table/deployment.hpp"
#include "rules/table/victory.hpp"
#include "rules/table/watch.hpp"

namespace vedette::table {

Position Rules::set_up(const Scenario& scenario) {
    Position position;
    for (const ObjectiveId id : scenario.objectives.ids()) {
        const auto side = scenario.objectives[id].holder;
        position.holder[id] = side ? holder_for(*side) : Holder::nobody;
    }
    for (const Side side : both_sides) {
        deploy_by_default(scenario, position, side);
        position.staffs[side].believed_holder = position.holder;
    }
    position.ledger = scenario.victory.opening_ledger();
    position.mist_lifted = scenario.mist.periods.empty();
    position.turn.active = scenario.deploys_first;
    return position;
}

Position Rules::start(const Scenario& scenario, Chance& chance, Events<Event>* events, Actions& offered) {
    Position position = set_up(scenario);
    Play play(scenario, position, chance, events);
    play.then(Deploy{{}, scenario.deploys_first}, Deploy{{}, enemy_of(scenario.deploys_first)}, BeginTurn{});
    decisions::settle(play, offered);
    return position;
}

void Rules::apply(const Scenario& scenario, Position& position, const Action& action, Chance& chance,
                  Events<Event>* events, Actions& offered) {
    Play play(scenario, position, chance, events);
    keep_news(play);
    decisions::answer(play, action);
    decisions::settle(play, offered);
}

void Rules::apply_without_suggestions(const Scenario& scenario, Position& position, const Action& action,
                                      Chance& chance, Events<Event>* events, Actions& offered) {
    Play play(scenario, position, chance, events);
    play.suggests = false;
    keep_news(play);
    decisions::answer(play, action);
    decisions::settle(play, offered);
}

void Rules::offer(const Scenario& scenario, const Position& position, Actions& offered) {
    decisions::offer(Battle{scenario, position}, offered);
}

Refusal Rules::refusal(const Scenario& scenario, const Position& position, const Action& action) {
    const auto side = to_act(scenario, position);
    const bool open =
        side && std::visit([]<class T>(const T&) { return std::is_base_of_v<OpenEnded, T>; }, position.pending.back());
    if (!open) return decisions::refusal<Actions>(Battle{scenario, position}, action, rule::turn);
    const Knowledge known = knows(scenario, position, viewer_for(*side));
    const Battle battle{scenario, known.position};
    return decisions::with_top<Refusal>(battle, [&](const auto& top) { return top.refuse(battle, action); });
}

std::optional<Side> Rules::to_act(const Scenario& scenario, const Position& position) {
    return decisions::to_act(Battle{scenario, position});
}

std::optional<Result> Rules::result(const Scenario& scenario, const Position& position) {
    return result_of({scenario, position});
}

double Rules::margin(const Scenario& scenario, const Position& position) {
    return lead_of({scenario, position});
}

}  // namespace vedette::table
