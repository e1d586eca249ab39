#include "bots/area/bots.hpp"
#include "bots/area/generals.hpp"
#include "rules/area/delegation.hpp"

namespace vedette::area {
namespace routine {

constexpr Routine square{"square", "Form square against a charge", Routine::Orders::never_or_always};
constexpr Routine countercharge{"countercharge", "Countercharge", Routine::Orders::never_or_always};
constexpr Routine fall_back{"stand-or-retreat", "Fall back rather than stand, when attacked",
                            Routine::Orders::never_or_always};
constexpr Routine lend_leader{"lend-leader", "Lend a leader to the defence", Routine::Orders::never};
constexpr Routine losses{"losses", "Which defenders take the hits"};
constexpr Routine retreat_path{"retreat-path", "Where defenders retreat"};
constexpr Routine activation{"activation", "Which division stands idle after a bad activation roll"};
constexpr Routine tidying{"tidying", "Turning to face, closing up, recovery and overstacking"};

}  // namespace routine

std::vector<Routine> routines_for(const Scenario& /*scenario*/) {
    return {routine::square, routine::countercharge, routine::fall_back,  routine::lend_leader,
            routine::losses, routine::retreat_path,  routine::activation, routine::tidying};
}

std::vector<Raised<Verb>> routines_raised(const Situation<Rules>& situation) {
    const Knowledge known = situation.knowledge();
    const auto is = [&]<class... Kinds>(const Kinds&...) {
        return (std::holds_alternative<Kinds>(known.position.pending.back()) || ...);
    };
    if (is(StallDivision{})) return {{routine::activation}};
    if (is(Recover{}, Unstack{}, Reface{}, CloseUp{})) return {{routine::tidying}};
    if (situation.side == known.position.turn.active) return {};

    if (is(LendLeader{})) return {{routine::lend_leader, Verb::lend}};
    if (is(TakeHits{})) return {{routine::losses}};
    if (is(ChooseRetreat{})) return {{routine::retreat_path}};
    std::vector<Raised<Verb>> raised;
    if (!is(MeetCharge{}, UnderFire{}, Withdraw{}, StandOrRetreat{})) return raised;
    for (const Action& action : situation.offered) {
        if (action.verb == Verb::square) raised.push_back({routine::square, action.verb});
        if (action.verb == Verb::countercharge) raised.push_back({routine::countercharge, action.verb});
        if (action.verb == Verb::fall_back) raised.push_back({routine::fall_back, action.verb});
    }
    return raised;
}

std::optional<Action> answer_by_orders(const Situation<Rules>& situation, const std::vector<Raised<Verb>>& raised,
                                       const StandingOrders& orders, const Bot<Rules>& staff, Rng& rng) {
    const Knowledge known = situation.knowledge();
    Actions open = situation.offered;
    if (!leave_to_generals({situation.scenario, known.position}, situation.side, open))
        return vedette::answer_by_orders(situation, raised, orders, staff, rng);
    const Action choice = open.size() == 1 ? open[0] : choose_as_general(situation.among(open), staff, rng);
    // The script answers `done` when it wants nothing more, and `done` is offered last.
    return open.contains(choice) ? choice : open.back();
}

}  // namespace vedette::area
