#pragma once

#include <utility>

#include "core/distribution.hpp"
#include "rules/area/battle.hpp"
#include "rules/area/pool.hpp"

/// Counting dice. The roll, the odds shown beforehand and the bots all come through here. The combat need not be the
/// position's own: it may be one that is only being considered. Its attacker is the side of its attacking units.
namespace vedette::area {

/// What is left of the strength of a unit that is routed, and of one that is taken in flank.
inline constexpr double routed_factor = 0.5;
inline constexpr double flanked_factor = 0.5;

/// The factor on a battery's strength at that range.
inline double range_factor(const Series& series, int range) {
    return range >= 1 && std::cmp_less_equal(range, series.range_factors.size()) ? series.range_factors[range - 1] : 0;
}

inline RuleId halving_rule(const Series& series) {
    return series.refit == Refit::borodino ? rule::halving_at_borodino : rule::halving;
}
inline RuleId lancers_rule(const Series& series) {
    return series.refit == Refit::borodino ? rule::lancers_at_borodino : rule::lancers;
}

/// Before rounding up.
inline double dice_per_strength(const Series& series) {
    return series.halved_dice ? 0.5 : 1;
}

Pool pool_of(const Battle& battle, const Combat& combat, Role role);
/// A side's strength before the halving, and what is added to each die, as someone has worked them out from the printed
/// series rules. Only the refit's own rules are then applied.
struct BaseFigures {
    double strength = 0;
    int bonus = 0;
};

Pool pool_of(const Battle& battle, const Combat& combat, Role role, const BaseFigures& base);
/// The same totals with no working, which is quicker.
BarePool bare_pool_of(const Battle& battle, const Combat& combat, Role role);
Table<Role, BarePool, 2> bare_pools_of(const Battle& battle, const Combat& combat);

/// A side's strength with its leader's rating, and the dice that a strength gives, before any added after the halving.
double strength_of(const Battle& battle, const Combat& combat, Role role);
int dice_for(const Series& series, double strength);
/// The hits that this side's terrain would cancel.
int absorbed_by(const Battle& battle, const Combat& combat, Role role);
/// The rule by which they are absorbed.
RuleId rule_of_shelter(const Battle& battle, const Combat& combat, Role role);
Distribution hit_odds(const Pool& pool, int absorbed = 0);

/// The areas from which the attack comes.
Areas attack_areas(const Battle& battle, const Combat& combat);
/// The target's works, if the whole attack comes over their front. Else null.
const Works* works_met(const Battle& battle, const Combat& combat);
bool defender_flanked(const Battle& battle, const Combat& combat);

/// The morale of some units taken together, before leaders and terrain.
Tally morale_of(const Battle& battle, const Pieces& units, bool defending = false);
Tally area_morale(const Battle& battle, const Combat& combat, Role role);
int bare_area_morale(const Battle& battle, const Combat& combat, Role role);

/// The unit that must take the first hit for giving the attack its guards bonus, or `none`.
Piece owes_first_hit(const Battle& battle, const Combat& combat);

}  // namespace vedette::area
