#include "bots/hex/command.hpp"

#include <algorithm>

#include "bots/hex/bridge.hpp"
#include "bots/hex/ground.hpp"
#include "bots/hex/manoeuvre.hpp"
#include "bots/hex/weights.hpp"
#include "bots/hex/withdrawals.hpp"
#include "rules/hex/orders.hpp"

namespace vedette::hex::recruit {
namespace {

/// What each piece would gain from an order of the card in force, worked out when first asked for.
class Gains {
public:
    explicit Gains(Outlook& outlook) : outlook_(outlook) {}

    /// The sum of the best gains among these pieces, which are then struck from `spare`.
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
    float gain_of(Hex hex) {
        return outlook_.has_unit(hex) ? order_gain(outlook_, hex) : leader_order_gain(outlook_, hex);
    }

    Outlook& outlook_;
    HexSet known_;
    PerHex<float> gains_;
};

HexSet section_hexes(const Outlook& outlook, Section section) {
    return hexes_of(section, outlook.edge(outlook.side));
}

float section_card_gain(const Outlook& outlook, Card card, Gains& plain) {
    const SectionOrders orders = section_orders(card, outlook.hands[outlook.side]);
    HexSet spare = outlook.pieces(outlook.side);
    float sum = is_scout(card) ? weight::scout : 0;
    for (const Section section : {Section::left, Section::right, Section::centre}) {
        if (orders[section] > 0) sum += plain.take(section_hexes(outlook, section), orders[section], spare);
    }
    return sum;
}

Best<Section> best_march(const Outlook& outlook, Gains& gains) {
    Best<Section> best{Section::centre};
    const HexSet infantry = could_order(outlook, Card::force_march);
    for (const Section section : all_sections) {
        const HexSet marchers = infantry & section_hexes(outlook, section);
        if (!marchers.empty()) best.consider(section, gains.best(marchers, max_units));
    }
    return best;
}

float rally_gain(const Outlook& outlook) {
    PerArm<int> missing;
    for (const Hex hex : outlook.units(outlook.side)) {
        const Unit& unit = outlook.unit_in(hex);
        missing[outlook.type(unit).arm] += unit.full - unit.blocks;
    }
    float blocks = 0;
    for (const Arm arm : {Arm::infantry, Arm::cavalry, Arm::artillery}) {
        const auto faces = static_cast<int>(std::ranges::count(battle_die, face_of(arm)));
        blocks += hits_of(outlook.hands[outlook.side], faces, missing[arm]).mean;
    }
    return weight::rallied_block * blocks;
}

float tactic_gain(Outlook& outlook, Card card) {
    const HexSet pieces = could_order(outlook, card);
    outlook.board.turn.acts_as = card;
    Gains gains(outlook);
    float sum = 0;
    switch (card) {
        case Card::force_march: sum = best_march(outlook, gains).worth; break;
        case Card::cold_steel:
        case Card::leadership: sum = gains.best(pieces, max_units); break;
        case Card::elan:
            sum = gains.best(pieces, static_cast<int>(weight::elan_orders * outlook.hands[outlook.side]));
            break;
        default: sum = gains.best(pieces, tactic_orders);
    }
    outlook.board.turn.acts_as = Card::none;
    return sum;
}

float card_gain(Outlook& outlook, Card card, Gains& plain) {
    if (card == Card::none) return 0;
    if (is_section_card(card)) return section_card_gain(outlook, card, plain);
    if (card == Card::rally) return rally_gain(outlook);
    if (card == Card::short_supply) return std::max(-weight::victory, best_unsupplied(outlook).worth);
    if (falls_back(outlook, card)) return plain.best(outlook.units(outlook.side), 1);
    return tactic_gain(outlook, card);
}

/// How many of a section card's orders would go to units that still have a part to play.
int useful_orders(Outlook& outlook, Card card) {
    const SectionOrders orders = section_orders(card, outlook.scenario.armies[outlook.side].hand);
    int useful = 0;
    for (const Section section : all_sections) {
        if (orders[section] == 0) continue;
        int units = 0;
        for (const Hex hex : (outlook.units(outlook.side) & section_hexes(outlook, section))) {
            const bool in_play = is_runner(outlook, outlook.unit_in(hex)) || outlook.to_enemy()[hex] < Steps::cut_off;
            units += in_play ? 1 : 0;
        }
        useful += std::min(units, orders[section]);
    }
    return useful;
}

/// What the card may be worth in a later turn.
float keeping_worth(Outlook& outlook, Card card) {
    if (is_section_card(card)) return weight::kept_order * useful_orders(outlook, card);
    if (card == Card::first_strike) return weight::kept_first_strike;
    return falls_back(outlook, card) ? weight::kept_order : weight::kept_tactic;
}

}  // namespace

Action choose_card(Outlook& outlook, const Actions& offered) {
    // Free orders come whatever the card, so it earns only what it adds to them.
    for (const Hex hex : (outlook.leaders(outlook.side) & outlook.units(outlook.side))) {
        if (outlook.has_free_leader(hex))
            outlook.board.units[outlook.position.unit_in[hex]].turn = {.order = Order::free, .led = true};
    }
    Gains plain(outlook);
    Choice best(outlook, offered[0]);
    for (const Action action : offered) {
        const float gain = card_gain(outlook, stands_for(outlook, action.card()), plain);
        best.weigh(action, gain - keeping_worth(outlook, action.card()));
    }
    return best.choice;
}

Action choose_order(Outlook& outlook, const Actions& offered, const GiveOrders& given) {
    int pieces = 0;
    for (const Action action : offered) {
        if (action.verb == Verb::leave_square) return action;
        if (action.verb == Verb::section) {
            Gains gains(outlook);
            return Action::with(Verb::section, best_march(outlook, gains).choice);
        }
        pieces += action.verb == Verb::order ? 1 : 0;
    }
    // With orders enough for every unit there is no need to rank them.
    const Card card = outlook.position.turn.acts_as;
    const bool enough = only_section(card) && pieces < orders_left(outlook, given);
    // One order is no use to a unit behind the bridge's guard: the guard needs another, to make room.
    const Unit& guard = outlook.unit_in(outlook.bridge_to_seize(outlook.enemy).first());
    const bool paired = guard.turn.order != Order::none || orders_left(outlook, given) >= 2;
    const HexSet waiting = paired ? waiting_to_cross(outlook) : HexSet();
    Choice best(outlook, {Verb::done}, weight::trifle);
    for (const Action action : offered) {
        if (action.verb == Verb::order) best.weigh(action, order_gain(outlook, action.from));
        if (action.verb == Verb::order && waiting.has(action.from)) best.weigh(action, weight::step_to_exit);
        if (action.verb == Verb::order_leader) best.weigh(action, leader_order_gain(outlook, action.from));
        if (enough && best.choice.verb != Verb::done) break;
    }
    return best.choice;
}

Action choose_rally(Outlook& outlook, const Actions& offered) {
    Choice best(outlook, offered[0]);
    for (const Action action : offered) {
        const Unit& unit = outlook.unit_in(action.from);
        const Stake stake = outlook.stake(unit);
        best.weigh(action, danger(outlook, unit, stake) + (stake.kill / unit.blocks));
    }
    return best.choice;
}

Action choose_discard(Outlook& outlook, const Actions& offered) {
    Best<Action> best{offered[0]};
    for (const Action action : offered) best.consider(action, -keeping_worth(outlook, action.card()));
    return best.choice;
}

Action choose_swap(Outlook& outlook, const Actions& offered) {
    for (const Action action : offered) {
        if (action.verb == Verb::done || useful_orders(outlook, action.card()) < 2) return action;
    }
    return offered.back();
}

}  // namespace vedette::hex::recruit
