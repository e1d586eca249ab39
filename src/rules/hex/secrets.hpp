#pragma once

#include "core/rng.hpp"
#include "rules/hex/position.hpp"

namespace vedette::hex {

/// How many cards lie in each of one side's hidden places.
struct HandSizes {
    int held = 0;
    int fresh = 0;
    int discarded = 0;
};

/// What one viewer knows. In `position`, hands that he cannot see are empty, their squares hold no card, and every
/// card that he cannot place is in the deck.
struct Knowledge {
    Position position;
    Viewer viewer = Viewer::spectator;
    PerSide<HandSizes> sizes;
    int deck_size = 0;
};

Knowledge knowledge_of(const Position& position, Viewer viewer);

/// Deals the unseen cards at random into the places that the viewer cannot see.
Position guess_from(const Scenario& scenario, const Knowledge& knowledge, Rng& rng);

}  // namespace vedette::hex
