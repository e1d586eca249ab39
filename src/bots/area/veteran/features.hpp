#pragma once

#include <array>

#include "bots/area/atlas.hpp"

namespace vedette::area::veteran {

/// What is counted for an army. A term that ends in `_now` is about those who have yet to act in this turn, one in
/// `_next` counts while there is another turn to come, and one in `_lasting` fades over the last six turns.
enum class Term : std::uint8_t {
    turns_left,
    another_turn,

    // What it has, in strength points; leaders by their ratings.
    foot_lasting,
    horse_and_guns_lasting,
    leaders_lasting,
    on_a_roll_next,

    // How near that is to the enemy, and how far it has to march.
    foot_near_now,
    horse_near_now,
    foot_march_lasting,
    guns_march_lasting,

    // The victory points in its steps: by nearness to the enemy's infantry, and by the way to its own bank.
    exposed_lasting,
    far_from_home_lasting,

    // The victory points in the next step of each stack, by how hard it could be assaulted: every stack, one with no
    // way out, one with a way at most, and one with two. Then the strength of stacks without a long unit, likewise.
    harried_now,
    harried_next,
    trapped_now,
    hemmed_in_next,
    two_ways_out_next,
    horse_and_guns_harried_now,

    // The best that each of its stacks could do.
    horse_blows_next,
    shots_now,
    shots_next,

    // The prizes that it has yet to take.
    prize_lasting,
};
inline constexpr std::size_t terms = static_cast<std::size_t>(Term::prize_lasting) + 1;

/// The stronger army gains by closing and the weaker by keeping away, so some terms count for only one of them, or
/// apart for each. Armies that are about equal count as half of each.
enum class Whose : std::uint8_t { either, stronger, weaker };

struct Feature {
    Term term;
    Whose whose = Whose::either;
};

inline constexpr std::array counted_features{
    Feature{Term::turns_left, Whose::stronger},
    Feature{Term::another_turn, Whose::stronger},
    Feature{Term::foot_lasting, Whose::weaker},
    Feature{Term::horse_and_guns_lasting},
    Feature{Term::leaders_lasting},
    Feature{Term::on_a_roll_next, Whose::weaker},
    Feature{Term::foot_near_now, Whose::stronger},
    Feature{Term::foot_near_now, Whose::weaker},
    Feature{Term::horse_near_now, Whose::stronger},
    Feature{Term::horse_near_now, Whose::weaker},
    Feature{Term::foot_march_lasting, Whose::stronger},
    Feature{Term::guns_march_lasting},
    Feature{Term::exposed_lasting, Whose::weaker},
    Feature{Term::far_from_home_lasting, Whose::weaker},
    Feature{Term::harried_now, Whose::stronger},
    Feature{Term::harried_now, Whose::weaker},
    Feature{Term::harried_next, Whose::stronger},
    Feature{Term::harried_next, Whose::weaker},
    Feature{Term::trapped_now},
    Feature{Term::hemmed_in_next},
    Feature{Term::two_ways_out_next},
    Feature{Term::horse_and_guns_harried_now},
    Feature{Term::horse_blows_next},
    Feature{Term::shots_now},
    Feature{Term::shots_next},
    Feature{Term::prize_lasting},
};

/// The margin as it stands, and then those. All are in the first side's favour.
using Features = std::array<double, 1 + counted_features.size()>;

Features features_of(const Battle& battle, const recruit::Atlas& atlas);

}  // namespace vedette::area::veteran
