#include "bots/area/bots.hpp"
#include "rules/area/concerned.hpp"
#include "rules/area/delegation.hpp"
#include "rules/area/edges.hpp"

namespace vedette::area {
namespace routine {

constexpr Routine square{"square", "Form square against a charge", Routine::Orders::never_or_always};
constexpr Routine countercharge{"countercharge", "Countercharge", Routine::Orders::never_or_always};
constexpr Routine fall_back{"stand-or-retreat", "Fall back rather than stand, when attacked",
                            Routine::Orders::never_or_always};
constexpr Routine lend_leader{"lend-leader", "Lend a leader to the defence", Routine::Orders::never};
constexpr Routine losses{"losses", "Which defenders take the hits"};
constexpr Routine retreat_path{"retreat-path", "Where defenders retreat"};
constexpr Routine attack_losses{"attack-losses", "Which attackers take the hits, and where they retreat"};
constexpr Routine advance{"advance", "Who advances into ground that has been won"};
constexpr Routine empty_phases{"empty-phases", "End the movement when every unit has moved, with leaders following"};
constexpr Routine activation{"activation", "Which division stands idle after a bad activation roll"};
constexpr Routine tidying{"tidying", "Turning to face, closing up, recovery and overstacking"};

}  // namespace routine

namespace {

/// Only leaders are left to move, and no unit has an enemy to assault or to turn to.
bool movement_is_over(const Battle& battle, const Actions& offered) {
    const Pieces units = battle.position.force.pieces & battle.scenario.combat_units;
    if (!decisions::in_hand<MovePieces>(battle) || units.empty() || !offered.contains({Verb::done})) return false;
    const auto moves_a_unit = [&](const Action& action) {
        return action.verb != Verb::face && concerned(battle, action).meets(units);
    };
    const Pieces fresh = battle.troops(units & battle.position.on_map) - battle.position.turn.spent;
    return std::ranges::none_of(offered, moves_a_unit) &&
           !battle.areas_of(fresh).meets(contact_zone(battle, battle.active()));
}

}  // namespace

std::vector<Routine> routines_for(const Scenario& /*scenario*/) {
    return {routine::square,       routine::countercharge, routine::fall_back,     routine::lend_leader,
            routine::losses,       routine::retreat_path,  routine::attack_losses, routine::advance,
            routine::empty_phases, routine::activation,    routine::tidying};
}

std::vector<Raised<Verb>> routines_raised(const Situation<Rules>& situation) {
    const Knowledge known = situation.knowledge();
    const auto is = [&]<class... Kinds>(const Kinds&...) {
        return (std::holds_alternative<Kinds>(known.position.pending.back()) || ...);
    };
    if (is(StallDivision{})) return {{routine::activation}};
    if (is(Recover{}, Unstack{}, Reface{}, CloseUp{})) return {{routine::tidying}};
    if (situation.side == known.position.turn.active) {
        if (is(TakeHits{}, ChooseRetreat{})) return {{routine::attack_losses}};
        if (is(Advance{})) return {{routine::advance}};
        return {};
    }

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
    const Battle battle{situation.scenario, known.position};
    if (!leave_to_generals(battle, situation.side, open)) {
        // Its answer is a shortcut, which is not among the offers.
        const auto order = orders.find(std::string(routine::empty_phases.name));
        if (order != orders.end() && order->second == "staff" && movement_is_over(battle, situation.offered))
            return Action{Verb::follow};
        return vedette::answer_by_orders(situation, raised, orders, staff, rng);
    }
    const Action choice = open.size() == 1 ? open[0] : staff.choose(situation.among(open), rng);
    // The script answers `done` when it wants nothing more, and `done` is offered last.
    return open.contains(choice) ? choice : open.back();
}

}  // namespace vedette::area
