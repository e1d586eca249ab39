#include "rules/hex/orders.hpp"

#include <algorithm>
#include <numeric>

#include "rules/hex/movement.hpp"
#include "rules/hex/squares.hpp"

namespace vedette::hex {
namespace {

HexSet card_sections(const Battle& battle, const CardType& card) {
    HexSet hexes;
    for (const Section section : all_sections) {
        if (card.sections[section] != 0) hexes |= hexes_of(section, battle.edge(battle.active()));
    }
    return hexes;
}

/// Why the card cannot order this unit at all.
Refusal bar_to_card(const Battle& battle, const CardType& card, const Unit& unit) {
    const auto unless = [&](bool holds, const char* reason) { return holds ? allowed : Refusal{card.rule(), reason}; };
    if (card.choosy) {
        if (!card.on[unit.type].orders) return {card.rule(), "this card does not order that kind of unit"};
        if (card.contact != Contact::either && battle.touches_enemy(unit) != (card.contact == Contact::in))
            return {card.rule(),
                    card.contact == Contact::in ? "it is not next to an enemy unit" : "it is next to an enemy"};
        if (!card.orders_squares && (unit.square || unit.turn.left_square))
            return {card.rule(), "this card does not order a square"};
    }
    switch (card.orders) {
        case Orders::by_section: return unless(card_sections(battle, card).has(unit.hex), "it is in another section");
        case Orders::through_leaders: return unless(battle.has_leader(unit.hex), "it has no leader");
        case Orders::rally: return unless(unit.blocks < unit.full, "it has lost no blocks");
        case Orders::short_supply:
        case Orders::nobody: return {rule::orders, "this card orders nothing"};
        default: return allowed;
    }
}

bool by_section(const Battle& battle) {
    return battle.card_in_force().is(Orders::by_section) && !battle.position.turn.single_order;
}

bool by_dice(const Battle& battle) {
    return battle.card_in_force().is(Orders::by_dice) && !battle.position.turn.single_order;
}

/// An index into GiveOrders::by_band.
std::size_t band_of(const Battle& battle, Hex hex) {
    const Edge edge = battle.edge(battle.active());
    const bool central = hexes_of(Section::centre, edge).has(hex);
    if (hexes_of(Section::left, edge).has(hex)) return central ? 1 : 0;
    if (hexes_of(Section::right, edge).has(hex)) return central ? 3 : 4;
    return 2;
}

/// A piece on a section line is paid for by whichever section leaves most room, so the player need not say.
bool sections_can_pay(const Battle& battle, GiveOrders orders, Hex hex) {
    ++orders.by_band[band_of(battle, hex)];
    const auto [left, left_line, centre, right_line, right] = orders.by_band;
    const SectionOrders card = battle.card_in_force().section_orders(battle.position.turn.command);
    const int paid_by_centre =
        std::max(0, left + left_line - card[Section::left]) + std::max(0, right + right_line - card[Section::right]);
    return left <= card[Section::left] && right <= card[Section::right] &&
           centre + paid_by_centre <= card[Section::centre];
}

/// `face` is the face of an Élan die that suits the piece.
Refusal bar_to_another_order(const Battle& battle, const GiveOrders& orders, Hex hex, Face face) {
    const Turn& turn = battle.position.turn;
    if (orders_left(battle, orders) == 0) return {battle.card_in_force().rule(), "the card has no orders left"};
    if (by_section(battle) && !sections_can_pay(battle, orders, hex)) {
        return {rule::section_card, "the card has no order left for that section"};
    }
    if (by_dice(battle) && turn.faces[face] + turn.faces[Face::flag] == 0) {
        return {battle.card_in_force().rule(), "no die is left that orders it"};
    }
    return allowed;
}

Refusal bar_to_order(const Battle& battle, const GiveOrders& orders, Hex hex) {
    const Turn& turn = battle.position.turn;
    const Unit& unit = battle.unit_in(hex);
    if (!battle.units(turn.active).has(hex)) return {rule::orders, "you have no unit there"};
    if (unit.turn.order == Order::card) return {rule::orders, "it has its order already"};
    if (unit.turn.hexes_moved > 0) return {rule::orders, "it has moved already, on its free order"};
    if (!turn.single_order) {
        const CardType& card = battle.card_in_force();
        if (const Refusal bar = bar_to_card(battle, card, unit)) return bar;
        if (card.is(Orders::whole_section)) return {card.rule(), "this card orders a whole section"};
    }
    return bar_to_another_order(battle, orders, hex, face_of(battle.type(unit).arm));
}

Refusal bar_to_leader_order(const Battle& battle, const GiveOrders& orders, Hex hex) {
    const Turn& turn = battle.position.turn;
    if (!battle.leaders(turn.active).has(hex)) return {rule::orders, "you have no leader there"};
    const CardType& card = battle.card_in_force();
    if (turn.single_order || !card.orders_leaders) return {rule::leader_move, "this card orders no leaders"};
    const LeaderTurn& leader = battle.leader_in(hex).turn;
    // Unless the card takes him further than his free order would.
    const bool free_order_will_do = leader.order != LeaderOrder::none && card.leader_move <= leader_move;
    if (leader.by_card || free_order_will_do) return {rule::orders, "he has his order already"};
    if (leader.moved || battle.unit_in(hex).turn.hexes_moved > 0)
        return {rule::orders, "he or his unit has moved already"};
    if (battle.unit_in(hex).square) return {rule::square_stands, "a leader cannot leave a square"};
    return bar_to_another_order(battle, orders, hex, Face::flag);
}

void order_unit(Play& play, Hex hex) {
    const Turn& turn = play.position.turn;
    const UnitId id = play.position.unit_in[hex];
    play.position.units[id].turn = {.order = Order::card, .done_moving = play.unit(id).turn.done_moving};
    play.tell(Ordered{id, LeaderId::none, hex, turn.single_order ? rule::fallback : play.card_in_force().rule()});
}

void order_column(Play& play, Hex head) {
    const HexSet column = column_behind(play, head);
    if (column.empty()) return;
    play.position.units[play.position.unit_in[head]].turn.in_column = true;
    for (const Hex hex : column) {
        const UnitId id = play.position.unit_in[hex];
        play.position.units[id].turn = {
            .order = Order::card, .done_moving = play.unit(id).turn.done_moving, .in_column = true};
        play.tell(Ordered{id, LeaderId::none, hex, rule::column});
    }
}

/// One order for a leader and, for as long as he stays with it, his unit.
void order_through_leader(Play& play, Hex hex, Order order, RuleId rule) {
    const UnitId unit = play.position.unit_in[hex];
    const LeaderId leader = play.position.leader_in[hex];
    const bool alone = unit == UnitId::none;
    play.position.leaders[leader].turn = {alone ? LeaderOrder::own : LeaderOrder::either, order == Order::card};
    if (!alone) play.position.units[unit].turn = {.order = order, .led = true};
    play.tell(Ordered{unit, leader, hex, rule});
}

void roll_command_dice(Play& play, RuleId rule) {
    Thrown thrown = play.roll(play.position.turn.command, play.active(), rule);
    play.position.turn.faces = thrown.count;
    play.position.turn.faces[Face::sabre] = 0;
    play.tell(FacesRolled{play.active(), std::move(thrown.faces), rule});
}

void spend_die(Play& play, Face face) {
    Turn& turn = play.position.turn;
    if (by_dice(play)) --turn.faces[turn.faces[face] > 0 ? face : Face::flag];
}

HexSet may_rally(const Battle& battle) {
    HexSet hexes;
    for (const Hex hex : could_order(battle, battle.position.turn.acts_as)) {
        if (battle.position.turn.faces[face_of(battle.type(battle.unit_in(hex)).arm)] > 0) hexes.add(hex);
    }
    return hexes;
}

HexSet marchers_in(const Battle& battle, Section section) {
    return could_order(battle, battle.position.turn.acts_as) & battle.units(battle.active()) &
           hexes_of(section, battle.edge(battle.active()));
}

}  // namespace

Card stands_for(const Battle& battle, Card card) {
    if (battle.card(card).is(Orders::counter_attack)) return battle.card(battle.position.turn.previous).mirror;
    return battle.card(card).is(Orders::first_strike) ? Card::none : card;
}

bool falls_back(const Battle& battle, Card card) {
    const CardType& type = battle.card(card);
    if (type.is(Orders::through_leaders)) return battle.leaders(battle.active()).empty();
    for (const Hex hex : battle.units(battle.active())) {
        if (type.on[battle.unit_in(hex).type].orders) return false;
    }
    return true;
}

HexSet could_order(const Battle& battle, Card card) {
    const Side side = battle.active();
    const CardType& type = battle.card(card);
    if (falls_back(battle, card)) return battle.units(side);
    HexSet hexes = type.orders_leaders ? battle.lone_leaders(side) : HexSet();
    if (type.is(Orders::by_section)) hexes = hexes & card_sections(battle, type);
    for (const Hex hex : battle.units(side)) {
        if (!bar_to_card(battle, type, battle.unit_in(hex))) hexes.add(hex);
    }
    return hexes;
}

int orders_left(const Battle& battle, const GiveOrders& orders) {
    const Turn& turn = battle.position.turn;
    const CardType& card = battle.card_in_force();
    if (turn.single_order) return 1 - orders.given;
    switch (card.orders) {
        case Orders::by_section: return card.all_section_orders(turn.command) - orders.given;
        case Orders::chosen: return card.chosen_orders(turn.command) - orders.given;
        case Orders::everyone:
            // It has ordered every unit but those with a free order, of which there is at most one to a leader.
            return max_leaders;
        case Orders::whole_section: return 1 - orders.given;
        case Orders::by_dice: return std::accumulate(turn.faces.values.begin(), turn.faces.values.end(), 0);
        default: return 0;
    }
}

HexSet column_behind(const Battle& battle, Hex hex) {
    if (!battle.has_leader(hex) || !battle.set_up(battle.position.leader_in[hex]).leads_column || !by_section(battle))
        return {};
    HexSet infantry;
    HexSet idle;
    for (const Hex other : battle.units(battle.active())) {
        const Unit& unit = battle.unit_in(other);
        if (battle.is(unit, Arm::infantry) && unit.turn.hexes_moved == 0) infantry.add(other);
        if (unit.turn.order != Order::card) idle.add(other);
    }
    return infantry.has(hex) ? (connected(HexSet::of(hex), infantry) & idle) - HexSet::of(hex) : HexSet();
}

void BeginOrders::run(Play& play) {
    const Turn& turn = play.position.turn;
    const CardType& card = play.card(turn.single_order ? Card::none : turn.acts_as);
    play.then(GiveOrders{});
    for (const Hex hex : play.leaders(turn.active)) {
        const bool takes_it = !play.has_unit(hex) || !bar_to_card(play, card, play.unit_in(hex));
        if (card.is(Orders::through_leaders) && takes_it) {
            order_through_leader(play, hex, Order::card, card.rule());
        } else if (play.has_free_leader(hex)) {
            order_through_leader(play, hex, Order::free,
                                 play.has_unit(hex) ? rule::free_order_starts_with : rule::free_order);
        }
    }
    if (card.is(Orders::everyone)) {
        // A unit with a free order is left the choice, since this card may forbid it to move.
        for (const Hex hex : could_order(play, turn.acts_as) & play.units(turn.active)) {
            if (!play.has_free_leader(hex)) order_unit(play, hex);
        }
    } else if (card.is(Orders::by_dice)) {
        roll_command_dice(play, card.rule());
    } else if (card.is(Orders::rally)) {
        roll_command_dice(play, card.rule());
        play.position.turn.faces[Face::flag] = 0;
        if (!may_rally(play).empty()) play.then(RallyBlocks{});
    } else if (card.is(Orders::short_supply) && !may_run_short(play).empty()) {
        play.then(NameUnsupplied{});
    }
}

[[gnu::flatten]] void GiveOrders::offer(const Battle& battle, Actions& actions) const {
    const Turn& turn = battle.position.turn;
    if (orders_left(battle, *this) > 0) {
        const HexSet within = by_section(battle) ? card_sections(battle, battle.card_in_force()) : HexSet::all();
        for (const Hex hex : battle.units(turn.active) & within) {
            if (!bar_to_order(battle, *this, hex)) actions.push_back({Verb::order, hex});
        }
        for (const Hex hex : battle.leaders(turn.active) & within) {
            if (!bar_to_leader_order(battle, *this, hex)) actions.push_back({Verb::order_leader, hex});
        }
    }
    if (given == 0 && !turn.single_order) {
        if (battle.card_in_force().or_single_order) actions.push_back({Verb::single_order});
        for (const Section section : all_sections) {
            if (battle.card_in_force().is(Orders::whole_section) && !marchers_in(battle, section).empty()) {
                actions.push_back(Action::with(Verb::section, section));
            }
        }
    }
    for (const Hex hex : battle.units(turn.active)) {
        const Unit& unit = battle.unit_in(hex);
        if (unit.square && !bar_to_leaving_square(battle, unit)) actions.push_back({Verb::leave_square, hex});
    }
    actions.push_back({Verb::done});
}

void GiveOrders::answer(Play& play, Action action) const {
    if (action.verb == Verb::move || action.verb == Verb::ride) return order_and_move(play, *this, action);
    Turn& turn = play.position.turn;
    GiveOrders next = *this;
    switch (action.verb) {
        case Verb::order:
            spend_die(play, face_of(play.type(play.unit_in(action.from)).arm));
            order_unit(play, action.from);
            order_column(play, action.from);
            ++next.by_band[band_of(play, action.from)];
            break;
        case Verb::order_leader:
            spend_die(play, Face::flag);
            play.position.leaders[play.position.leader_in[action.from]].turn = {LeaderOrder::own, true};
            play.tell(Ordered{UnitId::none, play.position.leader_in[action.from], action.from, rule::leader_move});
            ++next.by_band[band_of(play, action.from)];
            break;
        case Verb::section:
            for (const Hex hex : marchers_in(play, action.section())) order_unit(play, hex);
            break;
        case Verb::single_order:
            turn.single_order = true;
            play.then(next);
            return;
        case Verb::leave_square:
            play.then(next);
            leave_square(play, play.position.unit_in[action.from]);
            return;
        default:
            turn.faces = {};
            turn.step = Step::moves;
            return;
    }
    ++next.given;
    play.then(next);
}

Refusal GiveOrders::refuse(const Battle& battle, Action action) const {
    switch (action.verb) {
        case Verb::order: return bar_to_order(battle, *this, action.from);
        case Verb::order_leader: return bar_to_leader_order(battle, *this, action.from);
        case Verb::leave_square: return bar_to_leaving_square(battle, battle.unit_in(action.from));
        case Verb::section:
            return {battle.card_in_force().rule(),
                    "only a card such as Force March orders a section, once, and one with units for it"};
        default: return {rule::orders, "all orders are given before anything battles"};
    }
}

void RallyBlocks::offer(const Battle& battle, Actions& actions) const {
    for (const Hex hex : may_rally(battle)) actions.push_back({Verb::rally, hex});
}

void RallyBlocks::answer(Play& play, Action action) const {
    const UnitId id = play.position.unit_in[action.from];
    Unit& unit = play.position.units[id];
    --play.position.turn.faces[face_of(play.type(unit).arm)];
    ++unit.blocks;
    play.tell(BlocksChanged{id, unit.hex, 1, unit.blocks, rule::rally});
    if (unit.turn.order != Order::card) order_unit(play, unit.hex);
    if (!may_rally(play).empty()) play.then(*this);
}

Refusal RallyBlocks::refuse(const Battle& /*battle*/, Action /*action*/) const {
    return {rule::rally, "each die restores a block to a weakened unit of the arm that it shows"};
}

}  // namespace vedette::hex
