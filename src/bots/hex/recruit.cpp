#include "bots/hex/recruit.hpp"

#include "bots/hex/combat.hpp"
#include "bots/hex/command.hpp"
#include "bots/hex/manoeuvre.hpp"
#include "bots/hex/muster.hpp"
#include "bots/hex/withdrawals.hpp"
#include "core/decisions.hpp"

namespace vedette::hex::recruit {
namespace {

/// One answer for each decision of the rules; a new decision without one does not compile.
struct Script {
    Outlook& outlook;
    const Actions& offered;

    Action operator()(AssignMuster) const { return choose_muster(outlook, offered); }
    Action operator()(PlayCard) const { return choose_card(outlook, offered); }
    Action operator()(SwapFlankCards) const { return choose_swap(outlook, offered); }
    Action operator()(ScoutDiscard) const { return choose_discard(outlook, offered); }
    Action operator()(GiveOrders given) const { return choose_order(outlook, offered, given); }
    Action operator()(RallyBlocks) const { return choose_rally(outlook, offered); }
    Action operator()(NameUnsupplied) const { return {Verb::name, best_unsupplied(outlook).choice}; }
    Action operator()(PlaceUnsupplied place) const { return choose_refuge(outlook, offered, place.unit); }
    Action operator()(MovePieces) const { return choose_move(outlook, offered); }
    Action operator()(FightBattles) const { return choose_battle(outlook, offered); }
    Action operator()(AddGuns) const { return choose_guns(outlook, offered); }
    Action operator()(React) const { return choose_reaction(outlook, offered); }
    Action operator()(BattleBack) const { return choose_battle_back(outlook); }
    Action operator()(Breakthrough) const { return choose_advance(outlook, offered, true); }
    Action operator()(IgnoreFlags flags) const { return choose_flags(outlook, offered, flags); }
    Action operator()(RetreatUnit retreat) const { return choose_refuge(outlook, offered, retreat.unit); }
    Action operator()(RetreatLeader retreat) const { return choose_escape(outlook, retreat.leader); }
    Action operator()(TakeGround) const {
        const Melee& melee = outlook.position.melee;
        const bool cavalry = outlook.type(outlook.unit(melee.attacker)).arm == Arm::cavalry;
        return choose_advance(outlook, offered, cavalry && !melee.bonus);
    }
};

}  // namespace

Outlook outlook_of(const Scenario& scenario, Knowledge& known) {
    const PerSide<int> hands{{known.sizes[Side::first].held, known.sizes[Side::second].held}};
    return {scenario, known.position, side_of(known.viewer).value(), hands};
}

Action answer(Outlook& outlook, const Actions& offered) {
    return decisions::with_top<Action>(Battle{outlook}, Script{outlook, offered});
}

Action choose(const Situation<Rules>& situation, Rng& /*rng*/) {
    if (situation.offered.size() == 1) return situation.offered[0];
    Knowledge known = situation.knowledge();
    Outlook outlook = outlook_of(situation.scenario, known);
    return answer(outlook, situation.offered);
}

}  // namespace vedette::hex::recruit
