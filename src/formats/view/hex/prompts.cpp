#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "formats/hex.hpp"
#include "formats/view/hex/phrases.hpp"
#include "formats/view/prompt.hpp"
#include "rules/hex/battle_back.hpp"
#include "rules/hex/deck.hpp"
#include "rules/hex/orders.hpp"

namespace vedette::hex {
namespace {

struct Prompter {
    const Phrases& say;

    [[nodiscard]] std::string unit(UnitId id) const { return say.name(id, say.unit(id).hex); }
    /// The deciding side's own unit, in the middle of a sentence or at its start.
    [[nodiscard]] std::string your(UnitId id) const {
        const Unit& own = say.unit(id);
        if (goes_by_nation(say.scenario, own.side, say.type(own).nation)) return "your " + unit(id);
        return fmt::format("your {} at {}", say.type(own).label, name_of(own.hex));
    }
    [[nodiscard]] std::string yours_first(UnitId id) const { return capitalised(your(id)); }
    [[nodiscard]] const Melee& melee() const { return say.position.melee; }

    Prompt operator()(const AssignMuster& /*decision*/) const {
        std::vector<std::string> dice;
        for (const Face face : {Face::infantry, Face::cavalry, Face::artillery, Face::sabre, Face::flag}) {
            const int left = say.position.turn.faces[face];
            if (left == 0) continue;
            const bool plural = left > 1 && (face == Face::sabre || face == Face::flag);
            dice.push_back(fmt::format("{} {}{}", left, face_names[face], plural ? "s" : ""));
        }
        return {fmt::format("Spend your pre-battle roll: {}.{}", listed(dice),
                            say.position.turn.faces[Face::flag] > 0 ? " A flag counts as any face." : ""),
                "spending their pre-battle dice"};
    }
    Prompt operator()(const PlayCard& /*decision*/) const { return {"Play a command card.", "choosing a card"}; }
    Prompt operator()(const PickOpening& /*decision*/) const {
        return {"Pick the card that you will open with. The one that gives fewer orders goes first.",
                "picking an opening card"};
    }
    Prompt operator()(const Ambush& /*decision*/) const {
        constexpr Table<Section, const char*, 3> facing{{" against your right", "", " against your left"}};
        const auto section = say.card_in_force().only_section();
        return {fmt::format("{} play {}{}, unless your guerrillas act.", capitalised(say.army(say.active())),
                            say.title(say.position.turn.played), section ? facing[*section] : ""),
                "deciding whether their guerrillas act"};
    }
    Prompt operator()(const RewardScout& /*decision*/) const {
        return {"Your Scout card brings either a guerrilla counter or a choice of two cards.",
                "deciding what their Scout brings"};
    }
    Prompt operator()(const SwapFlankCards& decision) const {
        const Redraw* redraw = redraw_for(say, decision.drawer);
        return {fmt::format("The bridge is down. Swap any new {}, or keep your hand.",
                            redraw != nullptr ? flank_card(*redraw) : "flank card"),
                "looking at their cards"};
    }
    Prompt operator()(const ScoutDiscard& /*decision*/) const {
        return {"Your Scout card draws two. Pick the one to throw away.", "choosing between two cards"};
    }
    Prompt operator()(const GiveOrders& orders) const {
        const Turn& turn = say.position.turn;
        const int left = orders_left(say, orders);
        std::string ask = fmt::format("Give your orders: {} left.", left);
        if (left == 0) ask = "You may bring an ordered unit out of square.";
        if (say.card_in_force().is(Orders::everyone) && !turn.single_order)
            ask = "The card's units have their orders. Change anything else?";
        if (say.card_in_force().is(Orders::whole_section) && !turn.single_order && left > 0)
            ask = "Choose the section that marches.";
        return {ask, "giving orders"};
    }
    Prompt operator()(const RallyBlocks& /*decision*/) const { return {"Pick a unit to regain a block.", "rallying"}; }
    Prompt operator()(const NameUnsupplied& /*decision*/) const {
        return {"Name the unit, of either side, that runs short of supply.", "naming a unit for Short Supply"};
    }
    Prompt operator()(const PlaceUnsupplied& decision) const {
        return {fmt::format("{} is short of supply. Pick its hex in the rear.", yours_first(decision.unit)),
                "sending a unit to the rear"};
    }
    Prompt operator()(const MovePieces& /*decision*/) const {
        return {"Move your ordered pieces. Battles come after the last move.", "moving"};
    }
    Prompt operator()(const FightBattles& /*decision*/) const {
        Actions actions;
        FightBattles{}.offer(say, actions);
        const bool targets = actions[0].verb != Verb::end_turn;
        return {targets ? "Pick a unit and its target, or end your turn." : "Nothing is left to battle. End your turn.",
                "choosing their battles"};
    }
    Prompt operator()(const AddGuns& /*decision*/) const {
        return {fmt::format("Pick any guns to support the attack on {}.", say.piece_in(melee().target)),
                "calling on their guns"};
    }
    Prompt operator()(const React& /*decision*/) const {
        return {fmt::format("{} attacks {}. How do you meet it?", unit(melee().attacker), your(melee().defender)),
                "deciding how to meet the attack"};
    }
    Prompt operator()(const BattleBack& /*decision*/) const {
        return {fmt::format("{} may battle back, but a flag could drive {} on to {}.", yours_first(melee().defender),
                            unit(melee().attacker), say.prizes(prizes_behind_attacker(say))),
                "deciding whether to battle back"};
    }
    Prompt operator()(const TakeGround& /*decision*/) const {
        return {fmt::format("{} may take ground at {}.", yours_first(melee().attacker), say.place(melee().target)),
                "deciding whether to advance"};
    }
    Prompt operator()(const Breakthrough& decision) const {
        const bool must = decision.may_go_further && say.type(say.unit(melee().attacker)).must_advance;
        const char* further =
            must ? "must ride one hex further if it can, and may then" : "may ride one hex further, and";
        return {fmt::format("{} has broken through. It {} make a bonus attack.", yours_first(melee().attacker),
                            decision.may_go_further ? further : "may"),
                "breaking through"};
    }
    Prompt operator()(const IgnoreFlags& decision) const {
        const int by_will = decision.by_iron_will;
        const int freely = decision.ignorable - by_will;
        std::string may = std::to_string(freely);
        if (by_will > 0)
            may = freely > 0 ? fmt::format("{}, and {} more by Iron Will", freely, by_will)
                             : fmt::format("{} by Iron Will", by_will);
        return {fmt::format("{} takes {} and may ignore {}.", yours_first(decision.unit),
                            counted(decision.flags, "flag"), may),
                "deciding whether to stand"};
    }
    Prompt operator()(const RetreatUnit& decision) const {
        return {fmt::format("{} must {} {}. Pick where.", yours_first(decision.unit),
                            decision.retiring ? "retire" : "retreat", counted(decision.hexes, "hex", "hexes")),
                "retreating"};
    }
    Prompt operator()(const RetreatLeader& decision) const {
        return {fmt::format("{} must ride to the rear. Pick where.", say.name(decision.leader)), "saving their leader"};
    }
};

}  // namespace

std::string Format::prompt(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge) {
    return prompt_for<Prompter>(Phrases{{scenario, knowledge.position}, info}, knowledge.viewer);
}

}  // namespace vedette::hex
