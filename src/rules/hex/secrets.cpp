#include "rules/hex/secrets.hpp"

#include <utility>

#include "rules/hex/deck.hpp"

namespace vedette::hex {
namespace {

/// Takes a card at random, avoiding those that the hand is known not to hold for as long as there are others.
Card deal_unseen(Cards& unseen, const Redraw* avoided, Rng& rng) {
    Cards likely = unseen;
    for (const Card card : avoided != nullptr ? avoided->cards : CardSet()) likely.set(card, 0);
    if (likely.empty()) likely = unseen;
    const Card card = likely.take(static_cast<int>(rng.below(likely.size())));
    unseen.remove(card);
    return card;
}

}  // namespace

Knowledge knowledge_of(const Position& position, Viewer viewer) {
    Knowledge known{position, viewer, {}, position.deck.size()};
    Cards& unseen = known.position.deck;
    for (const Side side : both_sides) {
        Hand& hand = known.position.hands[side];
        known.sizes[side] = {hand.held.size(), hand.fresh.size(), hand.discarded.size()};
        if (sees_secrets_of(viewer, side)) continue;
        unseen.gather(hand.held);
        unseen.gather(hand.discarded);
        hand.fresh = {};
        if (position.turn.step == Step::muster) known.position.opening[side] = Card::none;
        for (const Hex hex : position.unit_hexes[side]) {
            Unit& unit = known.position.units[position.unit_in[hex]];
            if (unit.pledged != Card::none) unseen.add(std::exchange(unit.pledged, Card::none));
        }
    }
    return known;
}

Position guess_from(const Scenario& scenario, const Knowledge& knowledge, Rng& rng) {
    Position guess = knowledge.position;
    for (const Side side : both_sides) {
        if (sees_secrets_of(knowledge.viewer, side)) continue;
        const HandSizes& sizes = knowledge.sizes[side];
        const Redraw* redraw = redraw_for({scenario, guess}, side);
        Hand& hand = guess.hands[side];
        if (const Card shown = guess.opening[side]; guess.deck.has(shown) && sizes.held > 0) {
            guess.deck.remove(shown);
            hand.held.add(shown);
        }
        for (int i = hand.held.size(); i < sizes.held; ++i) {
            const Card card = deal_unseen(guess.deck, redraw != nullptr && redraw->compulsory ? redraw : nullptr, rng);
            hand.held.add(card);
            if (hand.fresh.size() < sizes.fresh) hand.fresh.add(card);
        }
        for (int i = 0; i < sizes.discarded; ++i) hand.discarded.add(deal_unseen(guess.deck, nullptr, rng));
        for (const Hex hex : guess.unit_hexes[side]) {
            Unit& unit = guess.units[guess.unit_in[hex]];
            if (unit.square && !scenario.charts.unit_types[unit.type].battalion_mass)
                unit.pledged = deal_unseen(guess.deck, nullptr, rng);
        }
        const auto* picking = guess.pending.empty() ? nullptr : std::get_if<PickOpening>(&guess.pending.back());
        if (picking != nullptr && picking->drawer > side && sizes.held > 0)
            guess.opening[side] = Cards(hand.held).take(static_cast<int>(rng.below(sizes.held)));
    }
    return guess;
}

}  // namespace vedette::hex
