#include <algorithm>
#include <type_traits>

#include "core/decisions.hpp"
#include "rules/hex/battle.hpp"
#include "rules/hex/rules.hpp"
#include "rules/hex/squares.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

const char* unit_fault(const Battle& battle, UnitId id) {
    const Unit& unit = battle.unit(id);
    if (unit.type >= battle.scenario.charts.unit_types.size()) return "a unit has no type";
    if ((unit.square && !battle.type(unit).battalion_mass) != (unit.pledged != Card::none))
        return "a square and its card do not match";
    if (unit.hex == Hex::off) return unit.square ? "a square is off the board" : nullptr;
    if (battle.position.unit_in[unit.hex] != id) return "two units share a hex";
    if (unit.blocks == 0 || unit.blocks > unit.full) return "a unit has an impossible number of blocks";
    if (!battle.map().open_to(battle.type(unit).arm).has(unit.hex)) return "a unit is in terrain that it cannot enter";
    if (unit.square && !battle.is(unit, Arm::infantry)) return "a square is not infantry";
    if (unit.side != battle.active() && unit.turn.order != Order::none) return "a unit has an order out of turn";
    return battle.bridge_to_seize(unit.side).has(unit.hex) ? "the bridge stands under an enemy unit" : nullptr;
}

const char* piece_fault(const Battle& battle) {
    const Position& position = battle.position;
    if (position.leader_count != battle.scenario.leaders.size()) return "the leaders are not the scenario's";
    if (position.unit_count < battle.scenario.units.size()) return "some of the scenario's units are missing";
    for (int i = 1; i <= position.unit_count; ++i) {
        if (const char* fault = unit_fault(battle, static_cast<UnitId>(i))) return fault;
    }
    for (int i = 1; i <= position.leader_count; ++i) {
        const Hex hex = battle.leader(static_cast<LeaderId>(i)).hex;
        if (hex == Hex::off) continue;
        if (position.leader_in[hex] != static_cast<LeaderId>(i)) return "two leaders share a hex";
        if (!battle.map().passable.has(hex)) return "a leader is in impassable terrain";
    }
    const Facts facts(battle);
    if (!facts.those(goals::Measure::present, position.lost | position.exited | position.waiting).empty())
        return "a piece is both on the board and off it";
    if (position.waiting.any([&](goals::Piece piece) { return facts.strength(piece) == 0; }))
        return "a unit in reserve has no blocks";
    if (battle.pieces(Side::first).meets(battle.pieces(Side::second))) return "enemies share a hex";
    const auto& demolition = battle.scenario.demolition;
    if (position.bridge_down && (!demolition || !(battle.units(demolition->side) - demolition->far_bank).empty())) {
        return "a unit is left on the wrong side of the fallen bridge";
    }
    return nullptr;
}

const char* card_fault(const Battle& battle) {
    const Position& position = battle.position;
    const Turn& turn = position.turn;
    Cards in_play;
    if (turn.played != Card::none && turn.step != Step::draw) in_play.add(turn.played);
    for (const Hex hex : battle.all_units()) {
        if (battle.unit_in(hex).pledged != Card::none) in_play.add(battle.unit_in(hex).pledged);
    }
    for (const Card card : battle.scenario.cards.ids()) {
        int copies = in_play.count(card) + position.deck.count(card) + position.discards.count(card) +
                     position.set_aside.count(card);
        for (const Hand& hand : position.hands.values) {
            copies += hand.held.count(card) + hand.discarded.count(card);
            if (hand.fresh.count(card) > hand.held.count(card)) return "a fresh card is not in its hand";
        }
        if (copies != battle.scenario.deck.count(card)) return "the cards do not add up to the deck";
    }
    for (const Side side : both_sides) {
        const int squares = squares_of(battle, side);
        if (squares > max_squares) return "an army has too many squares";
        const int full = battle.hand_size(side);
        const bool between_turns = turn.step == Step::card || turn.step == Step::muster;
        if (full <= squares || full > max_hand || (between_turns && position.hands[side].held.size() + squares != full))
            return "a hand is the wrong size";
    }
    if (battle.hand_size(Side::first) + battle.hand_size(Side::second) + 2 > battle.scenario.deck.size())
        return "the hands leave too few cards to draw";
    return turn.command > max_hand ? "the card was played from too large a hand" : nullptr;
}

bool melee_is_joined(const Battle& battle) {
    const Melee& melee = battle.position.melee;
    return neighbours[melee.from].has(melee.target) && battle.unit(melee.attacker).hex == melee.from &&
           battle.unit(melee.defender).hex == melee.target && (melee.guns - battle.all_units()).empty();
}

/// Whether the pieces that a step or decision speaks of are where it needs them.
bool makes_sense(const Battle& battle, const Pending& pending) {
    const Melee& melee = battle.position.melee;
    const auto check = [&]<class T>(const T& next) {
        if constexpr (std::is_same_v<T, IgnoreFlags>) {
            const Unit& unit = battle.unit(next.unit);
            return unit.hex != Hex::off && next.by_iron_will <= battle.position.iron_will[unit.side];
        } else if constexpr (std::is_same_v<T, Ambush>) {
            return battle.position.guerrillas[next.side(battle)] > 0 && battle.position.turn.played != Card::none;
        } else if constexpr (std::is_same_v<T, PickOpening>) {
            return battle.position.turn.step == Step::muster;
        } else if constexpr (requires { next.unit; }) {
            return battle.unit(next.unit).hex != Hex::off;
        } else if constexpr (requires { next.leader; }) {
            return battle.leader(next.leader).hex != Hex::off;
        } else if constexpr (std::is_same_v<T, AddGuns> || std::is_same_v<T, React> || std::is_same_v<T, BattleBack>) {
            return melee_is_joined(battle);
        } else if constexpr (std::is_same_v<T, PressAttack>) {
            return melee.repulsed || (neighbours[melee.from] & battle.all_pieces()).has(melee.target);
        } else if constexpr (std::is_same_v<T, TakeGround> || std::is_same_v<T, Breakthrough>) {
            return battle.unit(melee.attacker).hex != Hex::off;
        } else if constexpr (std::is_same_v<T, EndTurn>) {
            return battle.position.turn.played != Card::none;
        } else {
            return true;
        }
    };
    return std::visit(check, pending);
}

const char* pending_fault(const Battle& battle) {
    const auto& pending = battle.position.pending;
    if (const char* fault = decisions::stack_fault<BeginTurn, PlayCard, EndTurn, Ambush>(battle);
        fault != nullptr || battle.over())
        return fault;
    for (const Side side : both_sides) {
        if (banners_of(battle, side) >= battle.scenario.armies[side].banners_to_win || battle.units(side).empty()) {
            return "the game should be over";
        }
    }
    const bool sound = std::ranges::all_of(pending, [&](const Pending& next) { return makes_sense(battle, next); });
    return sound ? nullptr : "a decision concerns a piece that is not there";
}

bool is_known(const Battle& battle, Feat feat) {
    switch (feat.kind) {
        case Feat::Kind::none: return true;
        case Feat::Kind::goal: return feat.subject < battle.scenario.victory.goals.size();
        case Feat::Kind::leader: return feat.subject >= 1 && feat.subject <= battle.position.leader_count;
        default: return feat.subject >= 1 && feat.subject <= battle.position.unit_count;
    }
}

}  // namespace

std::optional<std::string> Rules::fault(const Scenario& scenario, const Position& position) {
    const Battle battle{scenario, position};
    if (const char* fault = piece_fault(battle)) return fault;
    if (const char* fault = card_fault(battle)) return fault;
    const auto& ending = position.ending;
    if (ending && ending->how == Victory::sudden && ending->last.kind != Feat::Kind::goal)
        return "the goal that ended the game is unknown";
    if (ending && !is_known(battle, ending->last)) return "what won the last banner is unknown";
    if (const char* fault = pending_fault(battle)) return fault;
    return std::nullopt;
}

}  // namespace vedette::hex
