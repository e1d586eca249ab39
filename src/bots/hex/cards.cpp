#include <algorithm>
#include <utility>

#include "bots/hex/moves.hpp"
#include "bots/hex/order_gains.hpp"
#include "bots/hex/placement.hpp"
#include "bots/hex/script.hpp"
#include "bots/hex/weights.hpp"
#include "rules/hex/orders.hpp"

namespace vedette::hex::recruit {
namespace {

/// What each piece would gain from an order of the card in force, worked out when first asked for.
class Gains {
public:
    explicit Gains(Context& context) : context_(context), units_(context) {}

    /// The sum of the best gains among these pieces, which are then removed from `spare`.
    float take(HexSet pieces, int orders, HexSet& spare) {
        for (const Hex hex : (pieces & spare) - known_) gains_[hex] = gain_of(hex);
        known_ |= pieces & spare;
        float sum = 0;
        for (; orders > 0; --orders) {
            Best<Hex> best{Hex::off, 0};
            for (const Hex hex : (pieces & spare)) best.consider(hex, gains_[hex]);
            if (best.choice == Hex::off) break;
            sum += best.worth;
            spare.remove(best.choice);
        }
        return sum;
    }

    float best(HexSet pieces, int orders) {
        HexSet spare = pieces;
        return take(pieces, orders, spare);
    }

private:
    float gain_of(Hex hex) { return context_.has_unit(hex) ? units_.of(hex) : leader_order_gain(context_, hex); }

    Context& context_;
    OrderGains units_;
    HexSet known_;
    PerHex<float> gains_;
};

HexSet section_hexes(const Context& context, Section section) {
    return hexes_of(section, context.edge(context.side));
}

float section_card_gain(const Context& context, Card card, Gains& plain) {
    const SectionOrders orders = context.card(card).section_orders(context.hands[context.side]);
    HexSet spare = context.card(card).choosy ? could_order(context, card) : context.pieces(context.side);
    const float scouting = context.scenario.armies[context.side].guerrillas ? weight::guerrilla_counter : weight::scout;
    float sum = context.card(card).scout ? scouting : 0;
    for (const Section section : {Section::left, Section::right, Section::centre}) {
        if (orders[section] > 0) sum += plain.take(section_hexes(context, section), orders[section], spare);
    }
    return sum;
}

Best<Section> best_march(const Context& context, Gains& gains) {
    Best<Section> best{Section::centre};
    const HexSet infantry = could_order(context, context.position.turn.acts_as);
    for (const Section section : all_sections) {
        const HexSet marchers = infantry & section_hexes(context, section);
        if (!marchers.empty()) best.consider(section, gains.best(marchers, max_units));
    }
    return best;
}

float rally_gain(const Context& context) {
    PerArm<int> missing;
    for (const Hex hex : context.units(context.side)) {
        const Unit& unit = context.unit_in(hex);
        missing[context.type(unit).arm] += unit.full - unit.blocks;
    }
    float blocks = 0;
    for (const Arm arm : {Arm::infantry, Arm::cavalry, Arm::artillery}) {
        blocks += hits_of(context.hands[context.side], faces_of(arm), missing[arm]).mean;
    }
    return weight::rallied_block * blocks;
}

float tactic_gain(Context& context, Card card) {
    const HexSet pieces = could_order(context, card);
    context.board.turn.acts_as = card;
    Gains gains(context);
    float sum = 0;
    switch (context.card(card).orders) {
        case Orders::whole_section: sum = best_march(context, gains).worth; break;
        case Orders::everyone:
        case Orders::through_leaders: sum = gains.best(pieces, max_units); break;
        case Orders::by_dice:
            sum = gains.best(pieces, static_cast<int>(weight::elan_orders * context.hands[context.side]));
            break;
        case Orders::by_section: sum = section_card_gain(context, card, gains); break;
        default: sum = gains.best(pieces, context.card(card).chosen_orders(context.hands[context.side]));
    }
    context.board.turn.acts_as = Card::none;
    return sum;
}

float card_gain(Context& context, Card card, Gains& plain) {
    const CardType& type = context.card(card);
    if (type.is(Orders::nobody)) return 0;
    if (type.is(Orders::by_section) && !type.has_effects) return section_card_gain(context, card, plain);
    if (type.is(Orders::rally)) return rally_gain(context);
    if (type.is(Orders::short_supply)) return std::max(-weight::victory, best_unsupplied(context).worth);
    if (falls_back(context, card)) return plain.best(context.units(context.side), 1);
    return tactic_gain(context, card);
}

/// How many of a section card's orders would go to units that still have a part to play.
int useful_orders(Context& context, Card card) {
    const SectionOrders orders = context.card(card).section_orders(context.hand_size(context.side));
    int useful = 0;
    for (const Section section : all_sections) {
        if (orders[section] == 0) continue;
        int units = 0;
        for (const Hex hex : (context.units(context.side) & section_hexes(context, section))) {
            const bool in_play = is_runner(context, context.unit_in(hex)) || context.to_enemy()[hex] < Steps::cut_off;
            units += in_play ? 1 : 0;
        }
        useful += std::min(units, orders[section]);
    }
    return useful;
}

/// What the author's triggers give for playing it.
float special_worth(const Context& context, Card card) {
    return context.banner[context.side] *
           static_cast<float>(context.scenario.stakes.of_card(context.side, static_cast<std::size_t>(card)));
}

/// What the card may be worth in a later turn.
float keeping_worth(Context& context, Card card) {
    const float special = weight::kept_special * special_worth(context, card);
    if (context.card(card).is(Orders::by_section)) return (weight::kept_order * useful_orders(context, card)) + special;
    if (card == context.scenario.first_strike) return weight::kept_first_strike + special;
    return (falls_back(context, card) ? weight::kept_order : weight::kept_tactic) + special;
}

}  // namespace

Action choose_card(Context& context, const Actions& offered) {
    // Free orders come whatever the card, so it earns only what it adds to them.
    for (const Hex hex : (context.leaders(context.side) & context.units(context.side))) {
        if (context.has_free_leader(hex))
            context.board.units[context.position.unit_in[hex]].turn = {.order = Order::free, .led = true};
    }
    Gains plain(context);
    Choice best(context, offered[0]);
    for (const Action action : offered) {
        const float gain =
            card_gain(context, stands_for(context, action.card()), plain) + special_worth(context, action.card());
        best.weigh(action, gain - keeping_worth(context, action.card()));
    }
    return best.choice;
}

Action choose_ambush(Context& context) {
    Turn& turn = context.board.turn;
    const Card card = std::exchange(turn.acts_as, Card::none);
    Context theirs = context.reversed();
    theirs.hands[theirs.side] = turn.command;
    turn.single_order = false;
    Gains plain(theirs);
    const float gain = card_gain(theirs, card, plain) + special_worth(theirs, turn.played);
    // A counter is worth less for each other in hand, and nothing once the battle is over.
    const bool last_chance = context.needs[context.enemy] == 1;
    const int rivals = context.position.guerrillas[context.side] + (last_chance ? 1 : 0);
    Choice best(context, {Verb::done}, 0);
    best.weigh({Verb::guerrillas}, gain - (weight::guerrillas / static_cast<float>(rivals)));
    return best.choice;
}

Action choose_order(Context& context, const Actions& offered, const GiveOrders& given) {
    int pieces = 0;
    for (const Action action : offered) {
        if (action.verb == Verb::leave_square) return action;
        if (action.verb == Verb::section) {
            Gains gains(context);
            return Action::with(Verb::section, best_march(context, gains).choice);
        }
        pieces += action.verb == Verb::order ? 1 : 0;
    }
    // With orders enough for every unit there is no need to rank them.
    const bool enough = context.card_in_force().only_section() && pieces < orders_left(context, given);
    // One order is no use to a unit behind the bridge's guard: the guard needs another, to make room.
    const Unit& guard = context.unit_in(context.bridge_to_seize(context.enemy).first());
    const bool paired = guard.turn.order != Order::none || orders_left(context, given) >= 2;
    const HexSet waiting = paired ? waiting_to_cross(context) : HexSet();
    OrderGains gains(context);
    Choice best(context, {Verb::done}, weight::least_gain);
    for (const Action action : offered) {
        if (action.verb == Verb::order) best.weigh(action, gains.of(action.from));
        if (action.verb == Verb::order && waiting.has(action.from)) best.weigh(action, weight::step_to_exit);
        if (action.verb == Verb::order_leader) best.weigh(action, leader_order_gain(context, action.from));
        if (enough && best.choice.verb != Verb::done) break;
    }
    return best.choice;
}

Action choose_rally(Context& context, const Actions& offered) {
    Choice best(context, offered[0]);
    for (const Action action : offered) {
        const Unit& unit = context.unit_in(action.from);
        const Stake stake = context.stake(unit);
        best.weigh(action, danger(context, unit, stake) + (stake.kill / unit.blocks));
    }
    return best.choice;
}

Action choose_discard(Context& context, const Actions& offered) {
    Best<Action> best{offered[0]};
    for (const Action action : offered) best.consider(action, -keeping_worth(context, action.card()));
    return best.choice;
}

Action choose_swap(Context& context, const Actions& offered) {
    for (const Action action : offered) {
        if (action.verb == Verb::done ||
            (useful_orders(context, action.card()) < 2 && special_worth(context, action.card()) <= 0))
            return action;
    }
    return offered.back();
}

}  // namespace vedette::hex::recruit
