#include "bots/hex/moves.hpp"
#include "bots/hex/script.hpp"
#include "core/decisions.hpp"

namespace vedette::hex::recruit {
namespace {

/// One answer for each decision of the rules; a new decision without one does not compile.
struct Script {
    Context& context;
    const Actions& offered;

    Action operator()(AssignMuster) const { return choose_pre_battle(context, offered); }
    Action operator()(PlayCard) const { return choose_card(context, offered); }
    Action operator()(PickOpening) const {
        context.board.turn.active = context.side;
        return choose_card(context, offered);
    }
    Action operator()(Ambush) const { return choose_ambush(context); }
    Action operator()(RewardScout) const { return {Verb::take_counter}; }
    Action operator()(SwapFlankCards) const { return choose_swap(context, offered); }
    Action operator()(ScoutDiscard) const { return choose_discard(context, offered); }
    Action operator()(GiveOrders given) const { return choose_order(context, offered, given); }
    Action operator()(RallyBlocks) const { return choose_rally(context, offered); }
    Action operator()(NameUnsupplied) const { return {Verb::name, best_unsupplied(context).choice}; }
    Action operator()(PlaceUnsupplied place) const { return choose_retreat(context, offered, place.unit); }
    Action operator()(MovePieces) const { return choose_move(context, offered); }
    Action operator()(FightBattles) const { return choose_battle(context, offered); }
    Action operator()(AddGuns) const { return choose_guns(context, offered); }
    Action operator()(React) const { return choose_reaction(context, offered); }
    Action operator()(BattleBack) const { return choose_battle_back(context); }
    Action operator()(Breakthrough) const { return choose_advance(context, offered, true); }
    Action operator()(IgnoreFlags flags) const { return choose_flags(context, offered, flags); }
    Action operator()(RetreatUnit retreat) const { return choose_retreat(context, offered, retreat.unit); }
    Action operator()(RetreatLeader retreat) const { return choose_escape(context, retreat.leader); }
    Action operator()(TakeGround) const {
        const Melee& melee = context.position.melee;
        const bool cavalry = context.type(context.unit(melee.attacker)).arm == Arm::cavalry;
        return choose_advance(context, offered, cavalry && !melee.bonus);
    }
};

}  // namespace

Context context_of(const Scenario& scenario, Knowledge& known) {
    const PerSide<int> hands{{known.sizes[Side::first].held, known.sizes[Side::second].held}};
    return {scenario, known.position, side_of(known.viewer).value(), hands};
}

Action answer(Context& context, const Actions& offered) {
    return decisions::with_top<Action>(Battle{context}, Script{context, offered});
}

Action choose(const Situation<Rules>& situation) {
    if (situation.offered.size() == 1) return situation.offered[0];
    Knowledge known = situation.knowledge();
    Context context = context_of(situation.scenario, known);
    return answer(context, situation.offered);
}

}  // namespace vedette::hex::recruit
