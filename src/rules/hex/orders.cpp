#include "rules/hex/orders.hpp"

#include <algorithm>

#include "rules/hex/movement.hpp"
#include "rules/hex/squares.hpp"

namespace vedette::hex {
namespace {

HexSet card_sections(const Battle& battle, Card card) {
    HexSet hexes;
    for (const Section section : all_sections) {
        if (section_orders(card, 1)[section] > 0) hexes |= hexes_of(section, battle.edge(battle.active()));
    }
    return hexes;
}

/// Why the card cannot order this unit at all.
Refusal bar_to_card(const Battle& battle, Card card, const Unit& unit) {
    const auto unless = [&](bool holds, const char* reason) {
        return holds ? allowed : Refusal{rule_of(card), reason};
    };
    if (is_section_card(card)) return unless(card_sections(battle, card).has(unit.hex), "it is in another section");
    if (!is_kind_for(card, battle.type(unit))) return {rule_of(card), "this card does not order that arm"};
    switch (card) {
        case Card::fire_and_hold: return unless(!battle.touches_enemy(unit), "it is next to an enemy");
        case Card::cold_steel: return unless(battle.touches_enemy(unit), "it is not next to an enemy unit");
        case Card::leadership: return unless(battle.has_leader(unit.hex), "it has no leader");
        case Card::rally: return unless(unit.blocks < unit.full, "it has lost no blocks");
        case Card::grande_manoeuvre: return unless(!unit.square && !unit.turn.left_square, "a square cannot manoeuvre");
        case Card::short_supply:
        case Card::none: return {rule::orders, "this card orders nothing"};
        default: return allowed;
    }
}

bool orders_leaders(Card card) {
    return is_section_card(card) || card == Card::elan || card == Card::grande_manoeuvre || card == Card::leadership;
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
    const SectionOrders card = section_orders(battle.position.turn.acts_as, battle.position.turn.command);
    const int paid_by_centre =
        std::max(0, left + left_line - card[Section::left]) + std::max(0, right + right_line - card[Section::right]);
    return left <= card[Section::left] && right <= card[Section::right] &&
           centre + paid_by_centre <= card[Section::centre];
}

/// `face` is the Élan face that suits the piece.
Refusal bar_to_another_order(const Battle& battle, const GiveOrders& orders, Hex hex, Face face) {
    const Turn& turn = battle.position.turn;
    if (orders_left(battle, orders) == 0) return {rule_of(turn.acts_as), "the card has no orders left"};
    if (is_section_card(turn.acts_as) && !sections_can_pay(battle, orders, hex)) {
        return {rule::section_card, "the card has no order left for that section"};
    }
    if (turn.acts_as == Card::elan && turn.faces[face] + turn.faces[Face::flag] == 0) {
        return {rule::elan, "no die is left that orders it"};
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
        if (const Refusal bar = bar_to_card(battle, turn.acts_as, unit)) return bar;
        if (turn.acts_as == Card::force_march) return {rule::force_march, "this card orders a whole section"};
    }
    return bar_to_another_order(battle, orders, hex, face_of(battle.type(unit).arm));
}

Refusal bar_to_leader_order(const Battle& battle, const GiveOrders& orders, Hex hex) {
    const Turn& turn = battle.position.turn;
    if (!battle.leaders(turn.active).has(hex)) return {rule::orders, "you have no leader there"};
    if (turn.single_order || !orders_leaders(turn.acts_as)) return {rule::leader_move, "this card orders no leaders"};
    const LeaderTurn& leader = battle.leader_in(hex).turn;
    // A Grande Manoeuvre alone takes a leader further than his free order would.
    const bool free_order_will_do = leader.order != LeaderOrder::none && turn.acts_as != Card::grande_manoeuvre;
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
    play.tell(Ordered{id, LeaderId::none, hex, turn.single_order ? rule::fallback : rule_of(turn.acts_as)});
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

void spend_elan(Turn& turn, Face face) {
    if (turn.acts_as == Card::elan) --turn.faces[turn.faces[face] > 0 ? face : Face::flag];
}

HexSet may_rally(const Battle& battle) {
    HexSet hexes;
    for (const Hex hex : could_order(battle, Card::rally)) {
        if (battle.position.turn.faces[face_of(battle.type(battle.unit_in(hex)).arm)] > 0) hexes.add(hex);
    }
    return hexes;
}

HexSet force_marchers(const Battle& battle, Section section) {
    return could_order(battle, Card::force_march) & hexes_of(section, battle.edge(battle.active()));
}

}  // namespace

bool is_kind_for(Card card, const UnitType& type) {
    switch (card) {
        case Card::bayonet_charge:
        case Card::force_march: return type.arm == Arm::infantry;
        case Card::bombard: return type.arm == Arm::artillery;
        case Card::cavalry_charge: return type.arm == Arm::cavalry || type.is(Trait::horse);
        case Card::fire_and_hold: return type.arm != Arm::cavalry;
        default: return true;
    }
}

RuleId rule_of(Card card) {
    constexpr std::array tactics{
        rule::bayonet_charge, rule::bombard,      rule::cavalry_charge, rule::fire_and_hold, rule::force_march,
        rule::cold_steel,     rule::leadership,   rule::elan,           rule::rally,         rule::grande_manoeuvre,
        rule::counter_attack, rule::short_supply, rule::first_strike,   rule::orders};
    if (is_section_card(card)) return is_scout(card) ? rule::scout : rule::section_card;
    return tactics[static_cast<std::size_t>(card) - static_cast<std::size_t>(Card::bayonet_charge)];
}

Card stands_for(const Battle& battle, Card card) {
    if (card == Card::counter_attack) return mirrored(battle.position.turn.previous);
    return card == Card::first_strike ? Card::none : card;
}

bool falls_back(const Battle& battle, Card card) {
    if (card == Card::leadership) return battle.leaders(battle.active()).empty();
    for (const Hex hex : battle.units(battle.active())) {
        if (is_kind_for(card, battle.type(battle.unit_in(hex)))) return false;
    }
    return true;
}

HexSet could_order(const Battle& battle, Card card) {
    const Side side = battle.active();
    if (is_section_card(card)) return battle.pieces(side) & card_sections(battle, card);
    if (falls_back(battle, card)) return battle.units(side);
    HexSet hexes = orders_leaders(card) ? battle.lone_leaders(side) : HexSet();
    for (const Hex hex : battle.units(side)) {
        if (!bar_to_card(battle, card, battle.unit_in(hex))) hexes.add(hex);
    }
    return hexes;
}

int orders_left(const Battle& battle, const GiveOrders& orders) {
    const Turn& turn = battle.position.turn;
    const auto sum = [](const auto& table) { return std::accumulate(table.values.begin(), table.values.end(), 0); };
    if (turn.single_order) return 1 - orders.given;
    if (is_section_card(turn.acts_as)) return sum(section_orders(turn.acts_as, turn.command)) - orders.given;
    switch (turn.acts_as) {
        case Card::bayonet_charge:
        case Card::bombard:
        case Card::cavalry_charge:
        case Card::fire_and_hold:
        case Card::grande_manoeuvre: return tactic_orders - orders.given;
        case Card::cold_steel:
            // It has ordered every unit but those with a free order, of which there is at most one to a leader.
            return max_leaders;
        case Card::force_march: return 1 - orders.given;
        case Card::elan: return sum(turn.faces);
        default: return 0;
    }
}

void begin_orders(Play& play) {
    const Turn& turn = play.position.turn;
    const Card card = turn.single_order ? Card::none : turn.acts_as;
    play.then(GiveOrders{});
    for (const Hex hex : play.leaders(turn.active)) {
        if (card == Card::leadership) {
            order_through_leader(play, hex, Order::card, rule::leadership);
        } else if (play.has_free_leader(hex)) {
            order_through_leader(play, hex, Order::free,
                                 play.has_unit(hex) ? rule::free_order_starts_with : rule::free_order);
        }
    }
    if (card == Card::cold_steel) {
        // A unit with a free order is left the choice, since this card would forbid it to move.
        for (const Hex hex : could_order(play, card)) {
            if (!play.has_free_leader(hex)) order_unit(play, hex);
        }
    } else if (card == Card::elan) {
        roll_command_dice(play, rule::elan);
    } else if (card == Card::rally) {
        roll_command_dice(play, rule::rally);
        play.position.turn.faces[Face::flag] = 0;
        if (!may_rally(play).empty()) play.then(RallyBlocks{});
    } else if (card == Card::short_supply && !may_run_short(play).empty()) {
        play.then(NameUnsupplied{});
    }
}

void GiveOrders::offer(const Battle& battle, Actions& actions) const {
    const Turn& turn = battle.position.turn;
    if (orders_left(battle, *this) > 0) {
        const HexSet within = is_section_card(turn.acts_as) ? card_sections(battle, turn.acts_as) : HexSet::all();
        for (const Hex hex : battle.units(turn.active) & within) {
            if (!bar_to_order(battle, *this, hex)) actions.push_back({Verb::order, hex});
        }
        for (const Hex hex : battle.leaders(turn.active) & within) {
            if (!bar_to_leader_order(battle, *this, hex)) actions.push_back({Verb::order_leader, hex});
        }
    }
    if (given == 0 && !turn.single_order) {
        if (turn.acts_as == Card::grande_manoeuvre) actions.push_back({Verb::single_order});
        for (const Section section : all_sections) {
            if (turn.acts_as == Card::force_march && !force_marchers(battle, section).empty()) {
                actions.push_back(Action::with(Verb::section, section));
            }
        }
    }
    for (const Hex hex : battle.units(turn.active)) {
        if (!bar_to_leaving_square(battle, battle.unit_in(hex))) actions.push_back({Verb::leave_square, hex});
    }
    actions.push_back({Verb::done});
}

void GiveOrders::answer(Play& play, Action action) const {
    if (action.verb == Verb::move || action.verb == Verb::ride) return order_and_move(play, *this, action);
    Turn& turn = play.position.turn;
    GiveOrders next = *this;
    switch (action.verb) {
        case Verb::order:
            spend_elan(turn, face_of(play.type(play.unit_in(action.from)).arm));
            order_unit(play, action.from);
            ++next.by_band[band_of(play, action.from)];
            break;
        case Verb::order_leader:
            spend_elan(turn, Face::flag);
            play.position.leaders[play.position.leader_in[action.from]].turn = {LeaderOrder::own, true};
            play.tell(Ordered{UnitId::none, play.position.leader_in[action.from], action.from, rule::leader_move});
            ++next.by_band[band_of(play, action.from)];
            break;
        case Verb::section:
            for (const Hex hex : force_marchers(play, action.section())) order_unit(play, hex);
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
            return {rule::force_march, "only a Force March orders a section, once, and one with infantry"};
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
