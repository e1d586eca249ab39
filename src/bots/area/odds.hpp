#pragma once

#include "bots/area/context.hpp"

namespace vedette::area::recruit {

inline constexpr int most_hits = 7;
/// The chances of 0, 1, 2… hits; the last is for that many or more. The rules' hit_odds() allocates, and this does not.
using Hits = std::array<float, most_hits + 1>;
Hits hits_of(int dice, int modifier, int absorbed);

/// What a combat is expected to gain its attacker, by the rules' own dice. It need not be the position's own combat.

float assault_worth(Context& context, const Combat& combat);
/// If the defender stands as he is, or is in square.
float charge_worth(Context& context, const Combat& combat, bool squared);
/// If the defender tries that reaction, which he may fail: `stand`, `square`, `countercharge` or `fall_back`.
float charge_worth_against(Context& context, const Combat& combat, Verb reaction);
/// An assault, or a charge against the defender's best reaction.
float attack_worth(Context& context, const Combat& combat);
float bombardment_worth(Context& context, const Combat& combat);

}  // namespace vedette::area::recruit
