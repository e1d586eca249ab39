#include "bots/area/script.hpp"
#include "core/decisions.hpp"

namespace vedette::area::recruit {
namespace {

/// One answer for each decision of the rules; a new decision without one does not compile.
struct Script {
    Context& context;
    const Actions& offered;

    Action operator()(Deploy) const { return choose_deployment(context, offered); }
    Action operator()(DeclareEntry) const { return choose_entry(context, offered); }
    Action operator()(StallDivision) const { return choose_stall(context, offered); }
    Action operator()(ChooseForce) const { return choose_force(context, offered); }
    Action operator()(CombineDivisions) const { return choose_combination(context, offered); }
    Action operator()(Prepare) const { return choose_preparation(context, offered); }
    Action operator()(UnderFire) const { return choose_stance(context, offered, Role::defender); }
    Action operator()(MovePieces) const { return choose_move(context, offered); }
    Action operator()(DeclareAssault) const { return choose_assault(context, offered); }
    Action operator()(Withdraw) const { return choose_withdrawal(context, offered); }
    Action operator()(StandOrRetreat stand) const { return choose_stance(context, offered, stand.role); }
    Action operator()(Commit) const { return choose_commitment(context, offered); }
    Action operator()(LendLeader) const { return choose_defending_leader(context, offered); }
    Action operator()(TakeHits) const { return choose_loss(context, offered); }
    Action operator()(MeetCharge) const { return choose_reaction(context, offered); }
    Action operator()(Pursue) const { return {Verb::pursue}; }
    Action operator()(Advance) const { return choose_advance(context, offered); }
    Action operator()(CloseUp) const {
        return best_of(context, offered, [&](const Action& action) {
            return context.prize_at(action.to) + context.enemy_range(action.to);
        });
    }
    /// The rules have already given each unit its best facing.
    Action operator()(Reface) const { return {Verb::done}; }
    Action operator()(ChooseRetreat) const { return choose_retreat(context, offered); }
    Action operator()(Recover) const { return choose_recovery(context, offered); }
    Action operator()(Unstack) const { return choose_unstacking(context, offered); }
};

}  // namespace

Action choose(Context& context, const Actions& offered) {
    return decisions::with_top<Action>(Battle{context}, Script{context, offered});
}

}  // namespace vedette::area::recruit
