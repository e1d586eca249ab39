#include "bots/table/routines.hpp"

namespace vedette::table {
namespace routine {

constexpr Routine square{"square", "Form square against a charge", Routine::Orders::never_or_always};
constexpr Routine countercharge{"countercharge", "Countercharge", Routine::Orders::never_or_always};
constexpr Routine evade{"evade", "Evade a charge", Routine::Orders::never_or_always};
constexpr Routine targets{"targets", "What to fire at"};
constexpr Routine follow_up{"follow-up", "The order of melees, and following up"};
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

}  // namespace vedette::table
