#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "formats/hex.hpp"
#include "formats/view/hex/parts.hpp"
#include "rules/hex/battles.hpp"
#include "rules/hex/leaders.hpp"
#include "rules/hex/melee.hpp"
#include "rules/hex/movement.hpp"
#include "rules/hex/opening.hpp"
#include "rules/hex/orders.hpp"
#include "rules/hex/retreat.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

template <class Decision>
const Decision* deciding(const Battle& battle) {
    return std::get_if<Decision>(&battle.position.pending.back());
}

bool has_target(const Battle& battle, const Unit& unit) {
    if (unit.hex == Hex::off || bar_to_battle(battle, unit)) return false;
    for (const Hex target : battle.pieces(enemy_of(unit.side))) {
        if (!bar_to_melee(battle, unit, target, Role::melee) || !bar_to_fire(battle, unit, target)) return true;
    }
    return false;
}

void describe_card(const Phrases& say, Card card, Offer& offer) {
    if (const auto* picking = deciding<PickOpening>(say)) {
        offer.label = "Open with " + say.title(card);
        offer.note = fmt::format("Counts as {}.",
                                 counted(opening_size(say.card(card), say.hand_size(picking->drawer)), "order"));
        return;
    }
    const Card acts_as = stands_for(say, card);
    const HexSet hexes = could_order(say, acts_as);
    offer.label = "Play " + say.title(card);
    offer.details.add("hexes", names_of(hexes));
    if (acts_as != Card::none && acts_as != card) {
        offer.note = fmt::format("Acts as {}.", say.title(acts_as));
    } else if (falls_back(say, acts_as)) {
        offer.note = "You have no such pieces, so it gives one ordinary order.";
    } else if (hexes.empty() && !say.card(acts_as).is(Orders::short_supply)) {
        offer.note = "Orders nothing now.";
    }
}

void describe_move(const Phrases& say, Action action, Offer& offer) {
    const bool rides = action.verb == Verb::ride;
    const std::string piece = rides ? say.name(say.position.leader_in[action.from]) : say.piece_in(action.from);
    if (action.to == Hex::off) {
        offer.label = fmt::format("{} leaves the board", piece);
        const LeaderId escort =
            rides ? say.position.leader_in[action.from] : leader_carried(say, say.unit_in(action.from));
        goals::Pieces party;
        if (!rides) party.add(piece_of(say.position.unit_in[action.from]));
        if (escort != LeaderId::none) party.add(piece_of(escort));
        const Gain gain = gain_from(say, say.active(), {}, party);
        offer.note = gain.banners == 1 ? "Scores a banner." : fmt::format("Scores {} banners.", gain.banners);
        if (gain.banners == 0 && gain.wins) offer.note = "Wins the battle.";
        if (gain.banners == 0 && !gain.wins)
            offer.note = rides ? "A leader who leaves scores nothing, and does not return."
                               : "Scores no banner by itself, and does not return.";
        if (!rides && escort != LeaderId::none) offer.note += fmt::format(" {} leaves too.", say.name(escort));
        return;
    }
    offer.label = fmt::format("{} {} to {}", piece, rides ? "rides" : "moves", say.place(action.to));
    const Unit& unit = say.unit_in(action.from);
    if (rides) {
        if (unit.turn.led) offer.note = "The unit that he leaves loses its order.";
        return;
    }
    // Played out on a copy, since a Force March asks whether the unit arrives with a leader.
    Position moved = say.position;
    const UnitId id = moved.unit_in[action.from];
    moved.units[id].turn = after_move(say, unit, reach_of(say, unit), action.to).turn;
    moved.place(id, action.to);
    if (const LeaderId leader = leader_carried(say, unit); leader != LeaderId::none) moved.place(leader, action.to);
    if (moved.units[id].turn.waded) offer.note = "The water costs it the card's extra dice.";
    offer.details.add("may_battle", !bar_to_battle({say.scenario, moved}, moved.units[id]));
    warn_of_seizure(say, unit.side, action.to, offer);
}

void describe_flags(const Phrases& say, const IgnoreFlags& decision, int ignored, Offer& offer) {
    const Unit& unit = say.unit(decision.unit);
    const int hexes = hexes_owed(say, unit, decision.flags - ignored);
    offer.details.add("from", name_of(unit.hex));
    const std::string distance = counted(hexes, "hex", "hexes");
    if (ignored == 0) {
        offer.label = rule_to_stand(say, unit) ? "Ignore none" : "Retreat " + distance;
    } else {
        offer.label = "Ignore " + counted(ignored, "flag") + (hexes == 0 ? " and stand" : " and retreat " + distance);
    }
    const int shortfall = hexes == 0 ? 0 : retreats_of(say, unit, hexes).shortfall;
    if (shortfall > 0) offer.note = fmt::format("It cannot go so far, and would lose {}.", counted(shortfall, "block"));
    if (const int spent = decision.counters_for(ignored); spent > 0) {
        offer.label += ", by Iron Will";
        offer.note =
            fmt::format("Spends {} of your {}.{}{}", spent, counted(say.position.iron_will[unit.side], "counter"),
                        offer.note.empty() ? "" : " ", offer.note);
    }
}

void describe_retreat(const Phrases& say, Hex to, Offer& offer) {
    offer.label = to == Hex::off ? "Ride off the board" : "Retreat to " + say.place(to);
    if (const auto* retreat = deciding<RetreatUnit>(say)) {
        offer.details.add("from", name_of(say.unit(retreat->unit).hex));
        warn_of_seizure(say, say.unit(retreat->unit).side, to, offer);
    }
    if (const auto* flight = deciding<RetreatLeader>(say)) {
        const Leader& leader = say.leader(flight->leader);
        offer.details.add("from", name_of(leader.hex));
        if (to == Hex::off) offer.note = "He does not return, but the enemy scores nothing.";
        for (const Escape& escape : escapes_of(say, leader)) {
            if (escape.path.back() != to || escape.dice == 0) continue;
            offer.note =
                fmt::format("He rides through the enemy, who roll {}; any sabre kills.", dice_count(escape.dice));
        }
    }
}

/// Standing still is often right, so only the first turn stops to ask; after that the button's small print reminds.
void remind_of_free_moves(const Phrases& say, Offer& offer) {
    for (const Hex hex : say.leaders(say.active())) {
        if (!say.has_free_leader(hex) || bar_to_riding(say, say.leader_in(hex))) continue;
        const std::string name = say.name(say.position.leader_in[hex]);
        offer.note = fmt::format("{} has not moved.", name);
        if (say.position.turn.number == 1 && !has_target(say, say.unit_in(hex))) {
            offer.confirm = fmt::format(
                "{} has a free order every turn, and has not used it. From now on the button will remind you.", name);
        }
    }
}

void remind_of_battles(const Phrases& say, Offer& offer) {
    int ready = 0;
    for (const Hex hex : say.units(say.active())) {
        const Unit& unit = say.unit_in(hex);
        if (!has_target(say, unit)) continue;
        ++ready;
        if (say.has_free_leader(hex) && unit.turn.order == Order::free) {
            offer.confirm = fmt::format("{} may still battle, on the free order of {}.", say.piece_in(hex),
                                        say.name(say.position.leader_in[hex]));
        }
    }
    if (ready > 0) offer.note = counted(ready, "unit") + " may still battle.";
}

std::string label_of_done(const Battle& battle) {
    if (decisions::in_hand<GiveOrders>(battle)) return "No more orders";
    if (decisions::in_hand<MovePieces>(battle)) return "End moves";
    if (decisions::in_hand<SwapFlankCards>(battle)) return "Keep these cards";
    if (decisions::in_hand<Ambush>(battle)) return "Let the card stand";
    if (decisions::in_hand<RewardScout>(battle)) return "Draw two cards, and keep one";
    if (decisions::in_hand<AddGuns>(battle))
        return battle.position.melee.guns.empty() ? "Attack without guns" : "Attack";
    if (decisions::in_hand<TakeGround>(battle)) return "Stay put";
    return decisions::in_hand<Breakthrough>(battle) ? "Rein in" : "Spend no more";
}

/// Naming it leaves nothing more to ask, so the attack follows.
bool last_gun(const Battle& battle) {
    const Melee& melee = battle.position.melee;
    return guns_for(battle, battle.unit(melee.attacker), melee.target).size() == 1;
}

bool forms_mass(const Battle& battle) {
    return battle.type(battle.unit(battle.position.melee.defender)).battalion_mass;
}

/// The label of an action that needs no more than its own words.
std::string plain_label(const Phrases& say, Action action) {
    const auto piece = [&] { return say.piece_in(action.from); };
    const auto leader = [&] { return say.name(say.position.leader_in[action.from]); };
    switch (action.verb) {
        case Verb::discard: return "Throw away " + say.title(action.card());
        case Verb::swap: return "Swap " + say.title(action.card());
        case Verb::order: return "Order " + piece();
        case Verb::order_leader: return fmt::format("Order {} on his own", leader());
        case Verb::leave_square: return fmt::format("Bring {} out of square", piece());
        case Verb::section: return fmt::format("March in the {} section", section_names[action.section()]);
        case Verb::single_order: return "Give one ordinary order instead";
        case Verb::rally: return "Rally " + piece();
        case Verb::name: return "Name " + piece();
        case Verb::place: return "Place it at " + say.place(action.to);
        case Verb::detach: return fmt::format("Leave {} behind", leader());
        case Verb::fire: return fmt::format("{} fires at {}", piece(), say.piece_in(action.to));
        case Verb::melee: return fmt::format("{} attacks {}", piece(), say.piece_in(action.to));
        case Verb::support: return (last_gun(say) ? "Attack, supported by " : "Support with ") + piece();
        case Verb::stand: return "Stand";
        case Verb::square: return forms_mass(say) ? "Form Battalion Mass" : "Form square";
        case Verb::retire: return "Retire and reform";
        case Verb::first_strike: return "Play First Strike";
        case Verb::battle_back: return "Battle back";
        case Verb::decline: return "Do not battle back";
        case Verb::advance: return "Advance to " + say.place(action.to);
        case Verb::reinforce: return "Add a block to " + piece();
        case Verb::raise: return "Raise a unit at " + say.place(action.to);
        case Verb::entrench:
            return fmt::format("Build field works at {}, facing {} and {}", name_of(action.from),
                               hexside_names[action.hexside()], hexside_names[clockwise(action.hexside())]);
        case Verb::end_turn: return "End turn";
        case Verb::guerrillas: return "Send in the guerrillas";
        case Verb::take_counter: return "Take a guerrilla counter, and one card";
        default: return label_of_done(say);
    }
}

void add_details(const Phrases& say, Action action, Offer& offer) {
    switch (action.verb) {
        case Verb::play: describe_card(say, action.card(), offer); [[fallthrough]];
        case Verb::discard:
        case Verb::swap: offer.details.add("card", say.card(action.card()).name); break;
        case Verb::first_strike: offer.details.add("card", say.card(say.scenario.first_strike).name); break;
        case Verb::square:
            offer.note = forms_mass(say) ? "It fights as a square and cannot move, but ties up no card."
                                         : "A square ties up a random card from your hand, and cannot move.";
            break;
        case Verb::guerrillas:
            offer.note = "Spends a counter. Five times in six their card is lost, and their turn with it.";
            break;
        case Verb::order:
            if (const HexSet column = column_behind(say, action.from); !column.empty())
                offer.note = fmt::format("The order goes to {} more, and each moves one hex.", column.size());
            if (say.unit_in(action.from).turn.order == Order::free)
                offer.note = "It has a free order already. Spend one on it only for the card's own effects.";
            break;
        case Verb::section:
            offer.details.add("hexes", names_of(could_order(say, say.position.turn.acts_as) &
                                                hexes_of(action.section(), say.edge(say.active()))));
            break;
        case Verb::move:
        case Verb::ride: describe_move(say, action, offer); break;
        case Verb::retreat: describe_retreat(say, action.to, offer); break;
        case Verb::ignore: describe_flags(say, *deciding<IgnoreFlags>(say), action.value, offer); break;
        case Verb::place: offer.details.add("from", name_of(say.unit(deciding<PlaceUnsupplied>(say)->unit).hex)); break;
        case Verb::advance:
            offer.details.add("from", name_of(say.unit(say.position.melee.attacker).hex));
            warn_of_seizure(say, say.active(), action.to, offer);
            break;
        case Verb::entrench:
            offer.details.add("sides",
                              JsonList{hexside_names[action.hexside()], hexside_names[clockwise(action.hexside())]});
            break;
        case Verb::demolish: describe_demolition(say, offer); break;
        case Verb::end_turn: remind_of_battles(say, offer); break;
        case Verb::done:
            if (decisions::in_hand<MovePieces>(say)) remind_of_free_moves(say, offer);
            break;
        default: break;
    }
}

}  // namespace

Offer Format::offer(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge, Action action) {
    const Phrases say{{scenario, knowledge.position}, info};
    Offer offer{.action = to_text(scenario, action),
                .label = plain_label(say, action),
                .details = {{"verb", name_of(action.verb)}}};
    const bool may_leave = action.verb == Verb::move || action.verb == Verb::ride || action.verb == Verb::retreat;
    if (action.from != Hex::off) offer.details.add("from", name_of(action.from));
    if (action.to != Hex::off || may_leave) offer.details.add("to", name_of(action.to));
    add_details(say, action, offer);
    add_odds(say, knowledge, action, offer);
    return offer;
}

}  // namespace vedette::hex
