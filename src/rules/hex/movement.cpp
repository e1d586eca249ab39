#include "rules/hex/movement.hpp"

#include <algorithm>

#include "rules/hex/demolition.hpp"
#include "rules/hex/orders.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

void shift(Play& play, const Moved& move) {
    play.tell(move);
    if (move.unit != UnitId::none) play.position.place(move.unit, move.path.back());
    if (move.leader != LeaderId::none) play.position.place(move.leader, move.path.back());
}

/// The last hex before the bridge on which the unit could stand.
Hex hex_before_bridge(const Battle& battle, const Path& path) {
    for (std::size_t i = path.size() - 2; i > 0; --i) {
        if (!battle.has_leader(path[i])) return path[i];
    }
    return path[0];
}

/// A leader with a free order may let a unit that a card has ordered go on without him.
bool may_detach(const Battle& battle, Hex hex) {
    const Unit& unit = battle.unit_in(hex);
    return battle.leader_in(hex).turn.order == LeaderOrder::either && !unit.turn.led && !bar_to_moving(battle, unit);
}

int under_card(int by_card, int usual) {
    return by_card == 0 ? 0 : std::max(by_card, usual);
}

Reach reach_avoiding(const Battle& battle, const Unit& unit, HexSet avoided) {
    const HexSet lone = battle.lone_leaders(unit.side);
    const bool led = leader_carried(battle, unit) != LeaderId::none;
    const Reach::Ground ground{
        .open = battle.room_for(unit) - avoided - (led ? lone : HexSet()),
        .stops = battle.map().stops_arm[battle.type(unit).arm] | lone | battle.bridge_to_seize(unit.side),
        .exits = battle.scenario.armies[unit.side].exits};
    return {battle.position.works, ground, unit.hex, move_allowance(battle, unit)};
}

void move_unit(Play& play, Hex from, Hex to) {
    const UnitId id = play.position.unit_in[from];
    Unit& unit = play.position.units[id];
    const LeaderId leader = leader_carried(play, unit);
    const bool keeps_dry = play.card_on(unit).dice_only_in_the_open && dry_ground(play, unit).has(to);
    const Reach reach = reach_avoiding(play, unit, keeps_dry ? play.map().breaks_charge : HexSet());
    const Path path = reach.path_to(to, battle_allowance(play, unit));
    if (to != Hex::off) unit.turn = after_move(play, unit, reach, to).turn;
    if (leader != LeaderId::none) play.position.leaders[leader].turn.moved = true;
    relocate(play, {id, leader, path, Going::move, to == Hex::off ? rule::exit : rule::movement});
}

void ride(Play& play, Hex from, Hex to) {
    Position& position = play.position;
    const LeaderId id = position.leader_in[from];
    const Path path = reach_of(play, play.leader(id)).path_to(to);
    position.leaders[id].turn.moved = true;
    if (play.unit_in(from).turn.led) position.units[position.unit_in[from]].turn = {};
    const bool pins_the_unit_he_joins = play.has_unit(to) && !play.set_up(id).free_order;
    if (pins_the_unit_he_joins) position.units[position.unit_in[to]].turn.done_moving = true;
    relocate(play, {UnitId::none, id, path, Going::move, to == Hex::off ? rule::exit : rule::leader_move});
}

void end_moves(Play& play) {
    play.position.turn.step = Step::battles;
    for (const Hex hex : play.leaders(play.active()) & play.units(play.active())) {
        const UnitId id = play.position.unit_in[hex];
        if (!play.has_free_leader(hex) || play.unit(id).turn.order != Order::none) continue;
        play.position.units[id].turn.order = Order::free;
        play.tell(Ordered{id, LeaderId::none, hex, rule::free_order_joins});
    }
}

void offer_reach(Verb verb, Hex from, const Reach& reach, Actions& actions) {
    for (const Hex to : reach.ends()) actions.push_back({verb, from, to});
    if (reach.may_exit()) actions.push_back({verb, from, Hex::off});
}

Refusal why_out_of_reach(const Battle& battle, Action action, HexSet passable, HexSet taken) {
    if (action.to == Hex::off) return {rule::exit, "it cannot reach an exit and step off in this move"};
    if (!passable.has(action.to)) return {rule::terrain_movement, "it cannot enter that terrain"};
    if (battle.unit_in(action.from).turn.in_column && action.verb == Verb::move && distance(action.from, action.to) > 1)
        return {rule::column, "a unit that is ordered with a column moves one hex"};
    if ((taken | battle.pieces(enemy_of(battle.active()))).has(action.to)) {
        return {rule::stacking, "a hex holds one unit and one leader, of the same side"};
    }
    return {action.verb == Verb::ride ? rule::leader_move : rule::movement,
            "that hex is too far, or pieces or terrain bar the way"};
}

}  // namespace

int move_allowance(const Battle& battle, const Unit& unit) {
    const UnitType& type = battle.type(unit);
    if (type.immobile) return 0;
    const int hexes = under_card(battle.card_on(unit).on[unit.type].move, type.move);
    return unit.turn.in_column ? std::min(1, hexes) : hexes;
}

int battle_allowance(const Battle& battle, const Unit& unit) {
    const UnitType& type = battle.type(unit);
    const CardType& card = battle.card_on(unit);
    const bool battery_on_last_block = type.arm == Arm::artillery && unit.blocks == 1;
    const int hexes = under_card(card.on[unit.type].move_and_battle, battery_on_last_block ? 0 : type.move_and_battle);
    return card.move_and_battle_if_led > hexes && battle.has_leader(unit.hex) ? card.move_and_battle_if_led : hexes;
}

LeaderId leader_carried(const Battle& battle, const Unit& unit) {
    const LeaderTurn& turn = battle.leader_in(unit.hex).turn;
    const bool has_own_move = turn.order == LeaderOrder::own && !turn.moved;
    return has_own_move ? LeaderId::none : battle.position.leader_in[unit.hex];
}

Refusal bar_to_moving(const Battle& battle, const Unit& unit) {
    if (unit.turn.order == Order::none) {
        if (battle.has_free_leader(unit.hex))
            return {rule::free_order_joins, "a unit that he joins needs a card to move"};
        return {rule::orders, "it has no order"};
    }
    if (unit.turn.hexes_moved > 0) return {rule::movement, "it has moved already"};
    if (unit.turn.done_moving) return {rule::leader_move, "a unit that a leader has joined may not move"};
    if (unit.square) return {rule::square_stands, "a square cannot move"};
    if (battle.type(unit).immobile) return {rule::immobile, "it never moves"};
    if (move_allowance(battle, unit) == 0) return {battle.card_on(unit).rule(), "its order allows no movement"};
    if (unit.turn.led && leader_carried(battle, unit) == LeaderId::none) {
        return {rule::free_order_starts_with, "it moves only with its leader"};
    }
    return allowed;
}

Refusal bar_to_riding(const Battle& battle, const Leader& leader) {
    if (leader.turn.order == LeaderOrder::none) return {rule::leader_move, "he has no order of his own"};
    if (leader.turn.moved) return {rule::leader_move, "he has moved already"};
    if (battle.unit_in(leader.hex).square) return {rule::square_stands, "a leader cannot leave a square"};
    return allowed;
}

Reach reach_of(const Battle& battle, const Unit& unit) {
    return reach_avoiding(battle, unit, {});
}

HexSet dry_ground(const Battle& battle, const Unit& unit) {
    const HexSet water = battle.map().breaks_charge;
    if (water.empty() || !battle.card_on(unit).dice_only_in_the_open) return HexSet::all();
    return water.has(unit.hex) ? HexSet() : reach_avoiding(battle, unit, water).ends();
}

Reach reach_of(const Battle& battle, const Leader& leader) {
    const int by_card = leader.turn.by_card ? battle.card_in_force().leader_move : 0;
    const Reach::Ground ground{.open = battle.map().passable - battle.pieces(enemy_of(leader.side)),
                               .stops = battle.map().stops_arm[Arm::cavalry],
                               .no_stopping = battle.leaders(leader.side),
                               .exits = battle.scenario.armies[leader.side].exits};
    return {battle.position.works, ground, leader.hex, std::max(by_card, leader_move)};
}

Unit after_move(const Battle& battle, Unit unit, const Reach& reach, Hex to) {
    const Route route = reach.route_to(to, battle_allowance(battle, unit));
    unit.turn.waded = !dry_ground(battle, unit).has(to);
    unit.hex = to;
    unit.turn.hexes_moved = route.hexes;
    unit.turn.halted = route.halted && !battle.map().allows_advance.has(to);
    return unit;
}

Path path_of(Hex from, Hex to) {
    Path path;
    path.push_back(from);
    path.push_back(to);
    return path;
}

void relocate(Play& play, const Moved& move) {
    shift(play, move);
    const Hex to = move.path.back();
    if (to == Hex::off && move.how == Going::move) score_exit(play, move.unit, move.leader);
    if (move.unit == UnitId::none) return to == Hex::off ? review_ground(play) : void();
    const Side side = play.unit(move.unit).side;
    if (play.bridge_to_seize(side).has(to)) {
        // A leader whom it picked up on the bridge comes back with it, if there is room for him.
        const Hex back = hex_before_bridge(play, move.path);
        const LeaderId leader = play.has_leader(back) ? LeaderId::none : play.position.leader_in[to];
        shift(play, {move.unit, leader, path_of(to, back), Going::thrown_back, rule::bridge_seized});
        destroy_bridge(play, side, rule::bridge_seized);
    }
    review_ground(play);
}

void offer_moves(const Battle& battle, Verb verb, Hex from, Actions& actions) {
    if (verb == Verb::ride) {
        const Leader& leader = battle.leader_in(from);
        if (!bar_to_riding(battle, leader)) offer_reach(verb, from, reach_of(battle, leader), actions);
    } else if (const Unit& unit = battle.unit_in(from); !bar_to_moving(battle, unit)) {
        offer_reach(verb, from, reach_of(battle, unit), actions);
    }
}

void make_move(Play& play, Action action) {
    action.verb == Verb::move ? move_unit(play, action.from, action.to) : ride(play, action.from, action.to);
}

void MovePieces::offer(const Battle& battle, Actions& actions) const {
    for (const Hex hex : battle.units(battle.active())) {
        if (battle.unit_in(hex).turn.order != Order::none) offer_moves(battle, Verb::move, hex, actions);
    }
    for (const Hex hex : battle.leaders(battle.active())) {
        offer_moves(battle, Verb::ride, hex, actions);
        if (!bar_to_riding(battle, battle.leader_in(hex)) && may_detach(battle, hex))
            actions.push_back({Verb::detach, hex});
    }
    actions.push_back({Verb::done});
}

void MovePieces::answer(Play& play, Action action) const {
    if (action.verb == Verb::done) {
        end_moves(play);
        return;
    }
    play.come_back_to(*this);
    if (action.verb != Verb::detach) return make_move(play, action);
    play.position.leaders[play.position.leader_in[action.from]].turn.order = LeaderOrder::own;
}

Refusal MovePieces::refuse(const Battle& battle, Action action) const {
    const Side side = battle.active();
    if (action.verb == Verb::move) {
        if (!battle.units(side).has(action.from)) return {rule::movement, "you have no unit there"};
        const Unit& unit = battle.unit_in(action.from);
        if (const Refusal bar = bar_to_moving(battle, unit)) return bar;
        const HexSet taken = leader_carried(battle, unit) == LeaderId::none ? battle.units(side) : battle.pieces(side);
        return why_out_of_reach(battle, action, battle.map().open_to(battle.type(unit).arm), taken);
    }
    if (action.verb == Verb::ride) {
        if (!battle.leaders(side).has(action.from)) return {rule::leader_move, "you have no leader there"};
        if (const Refusal bar = bar_to_riding(battle, battle.leader_in(action.from))) return bar;
        return why_out_of_reach(battle, action, battle.map().passable, battle.leaders(side));
    }
    return {rule::turn, "this is the time for moves: orders are over, and battles come after the last move"};
}

}  // namespace vedette::hex
