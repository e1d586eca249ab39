#include "bots/area/recruit.hpp"

#include "bots/area/attack.hpp"
#include "bots/area/command.hpp"
#include "bots/area/defence.hpp"
#include "bots/area/manoeuvre.hpp"
#include "core/decisions.hpp"

namespace vedette::area::recruit {
namespace {

/// One answer for each decision of the rules; a new decision without one does not compile.
struct Script {
    Outlook& outlook;
    const Actions& offered;

    Action operator()(Deploy) const { return choose_deployment(outlook, offered); }
    Action operator()(DeclareEntry) const { return choose_entry(outlook, offered); }
    Action operator()(StallDivision) const { return choose_stall(outlook, offered); }
    Action operator()(ChooseForce) const { return choose_force(outlook, offered); }
    Action operator()(CombineDivisions) const { return choose_combination(outlook, offered); }
    Action operator()(Prepare) const { return choose_preparation(outlook, offered); }
    Action operator()(UnderFire) const { return choose_stance(outlook, offered, Role::defender); }
    Action operator()(MovePieces) const { return choose_move(outlook, offered); }
    Action operator()(DeclareAssault) const { return choose_assault(outlook, offered); }
    Action operator()(Withdraw) const { return choose_withdrawal(outlook, offered); }
    Action operator()(StandOrRetreat stand) const { return choose_stance(outlook, offered, stand.role); }
    Action operator()(Commit) const { return choose_commitment(outlook, offered); }
    Action operator()(LendLeader) const { return choose_defending_leader(outlook, offered); }
    Action operator()(TakeHits) const { return choose_loss(outlook, offered); }
    Action operator()(MeetCharge) const { return choose_reaction(outlook, offered); }
    Action operator()(Pursue) const { return {Verb::pursue}; }
    Action operator()(Advance) const { return choose_advance(outlook, offered); }
    Action operator()(CloseUp) const {
        return best_of(outlook, offered, [&](const Action& action) {
            return outlook.prize_at(action.to) + outlook.enemy_range(action.to);
        });
    }
    /// The rules have already given each unit its best facing.
    Action operator()(Reface) const { return {Verb::done}; }
    Action operator()(ChooseRetreat) const { return choose_retreat(outlook, offered); }
    Action operator()(Recover) const { return choose_recovery(outlook, offered); }
    Action operator()(Unstack) const { return choose_unstacking(outlook, offered); }
};

}  // namespace

Action choose(Outlook& outlook, const Actions& offered) {
    return decisions::with_top<Action>(Battle{outlook}, Script{outlook, offered});
}

Action choose(const Atlas& atlas, const Situation<Rules>& situation) {
    if (situation.offered.size() == 1) return situation.offered[0];
    Knowledge known = situation.knowledge();
    Outlook outlook(situation.scenario, atlas, known.position, situation.side);
    return choose(outlook, situation.offered);
}

}  // namespace vedette::area::recruit
