#include "rules/hex/battle.hpp"
#include "rules/hex/orders.hpp"

namespace vedette::hex {

void Ambush::offer(const Battle& /*battle*/, Actions& actions) const {
    actions.push_back({Verb::done});
    actions.push_back({Verb::guerrillas});
}

void Ambush::answer(Play& play, Action action) const {
    if (action.verb == Verb::done) return carry_out_card(play);
    const Side owner = side(play);
    Thrown thrown = play.roll(1, play.active(), rule::guerrillas);
    const bool beaten_off = thrown.count[Face::sabre] > 0;
    play.tell(GuerrillasActed{owner, --play.position.guerrillas[owner], std::move(thrown.faces), rule::guerrillas});
    if (beaten_off) return carry_out_card(play);
    play.position.turn.acts_as = Card::none;
    play.position.turn.single_order = false;
    play.then(EndTurn{});
}

Refusal Ambush::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::guerrillas, "first say whether your guerrillas act against this card"};
}

void RewardScout::offer(const Battle& /*battle*/, Actions& actions) const {
    actions.push_back({Verb::take_counter});
    actions.push_back({Verb::done});
}

void RewardScout::answer(Play& play, Action action) const {
    const Side owner = play.active();
    if (action.verb == Verb::done) return play.then(DrawCards{owner, 2, true});
    play.tell(GuerrillasActed{owner, ++play.position.guerrillas[owner], {}, rule::guerrillas});
    play.then(DrawCards{owner});
}

Refusal RewardScout::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::guerrillas,
            "after a Scout, either take a guerrilla counter and one card, or choose between two cards"};
}

}  // namespace vedette::hex
