#include "bots/hex/order_gains.hpp"

#include <array>
#include <cstdint>

#include "bots/hex/moves.hpp"
#include "rules/hex/movement.hpp"
#include "rules/hex/squares.hpp"

namespace vedette::hex::recruit {
namespace {

/// All that a unit's gain depends on, but for the card and for any order that it or its leader has already.
struct GainSetting {
    struct Standing {
        Hex hex;
        std::uint8_t type;
        std::uint8_t blocks;
        std::uint8_t full;
        bool square;

        bool operator==(const Standing&) const = default;
    };

    GainSetting() = default;
    explicit GainSetting(const Context& context) {
        const Position& position = context.position;
        scenario = context.scenario.serial;
        side = context.side;
        turn = position.turn.number;
        may_form_square = context.hands[side] >= cards_to_form_square;
        enemy_hand = context.hands[context.enemy];
        hand_change = position.hand_change;
        banners = position.banners;
        bridge_down = position.bridge_down;
        works = position.works;
        for (const Side each : both_sides) hexes[each] = context.units(each);
        for (const Hex hex : around(context.bridge_to_seize(context.enemy)) & context.units(side)) {
            if (!bar_to_moving(context, context.unit_in(hex))) reliefs.add(hex);
        }
        for (std::size_t id = 1; id <= position.unit_count; ++id) {
            const Unit& unit = position.units.values[id];
            units[id] = {unit.hex, unit.type, unit.blocks, unit.full, unit.square};
        }
        leader_in = position.leader_in;
        fates = {position.lost, position.exited, position.waiting};
        earned = position.ledger.earned;
        fired = position.ledger.fired;
        counters = position.ledger.counters;
    }

    bool operator==(const GainSetting&) const = default;

    std::uint64_t scenario = 0;
    Side side = Side::first;
    bool may_form_square = false;
    bool bridge_down = false;
    PerSide<std::int8_t> hand_change;
    int turn = 0;
    int enemy_hand = 0;
    PerSide<int> banners;
    PerSide<HexSet> hexes;
    /// Those who could step onto their own side's bridge.
    HexSet reliefs;
    Works works;
    std::array<Standing, max_units + 1> units{};
    PerHex<LeaderId> leader_in;
    std::array<goals::Pieces, 3> fates;
    decltype(goals::Ledger::earned) earned{};
    decltype(goals::Ledger::fired) fired{};
    decltype(goals::Ledger::counters) counters{};
};

/// The card in force, or `none` if it makes no difference to what a unit can do.
Card card_that_counts(const Context& context) {
    const CardType& card = context.card_in_force();
    const bool plain = !card.has_effects && card.move_and_battle_if_led == 0 && !card.surprises[context.enemy];
    return plain || context.position.turn.single_order ? Card::none : context.position.turn.acts_as;
}

}  // namespace

struct OrderGains::Memory {
    static Memory& of_this_thread() {
        thread_local Memory memory;
        return memory;
    }

    GainSetting setting;
    Table<Card, HexSet, max_cards> known;
    Table<Card, PerHex<float>, max_cards> gains;
};

OrderGains::OrderGains(Context& context) : context_(context), memory_(Memory::of_this_thread()) {
    const GainSetting now(context);
    if (memory_.setting == now) return;
    memory_.setting = now;
    memory_.known = {};
}

float OrderGains::of(Hex hex) {
    const LeaderId leader = context_.position.leader_in[hex];
    const bool has_own_say = leader != LeaderId::none && (context_.leader(leader).turn.order != LeaderOrder::none ||
                                                          context_.set_up(leader).leads_column);
    if (has_own_say || context_.unit_in(hex).turn.order != Order::none || context_.position.turn.step > Step::orders)
        return order_gain(context_, hex);
    const Card card = card_that_counts(context_);
    if (!memory_.known[card].has(hex)) {
        memory_.gains[card][hex] = order_gain(context_, hex);
        memory_.known[card].add(hex);
    }
    return memory_.gains[card][hex];
}

}  // namespace vedette::hex::recruit
