#pragma once

#include "rules/table/battle.hpp"

/// The charts for fire, morale and melee. They take plain facts and need no table, so they can also be asked about a
/// place that a unit has not reached. `Total` is a Tally, or a Sum where nobody reads the working.
namespace vedette::table {

/// All that the charts ask about a unit itself.
struct Fighter {
    const TroopType* type;
    Formation formation;
    bool unformed;
    int quality;
    int figures;
    int starting_figures;

    [[nodiscard]] bool is(Arm arm) const { return type->arm == arm; }
    [[nodiscard]] bool is(Formation other) const { return formation == other; }
    [[nodiscard]] bool in_formed_square() const { return is(Formation::square) && !unformed; }
    [[nodiscard]] bool is_deep() const { return is(Formation::column) || is(Formation::square) || is_route(formation); }
    [[nodiscard]] bool is_scattered() const {
        return is(Arm::artillery) || is(Formation::skirmish) || is(Formation::route);
    }
};

inline Fighter fighter_of(const Battle& battle, UnitId id) {
    return {&battle.type(id),   battle.stand(id).formation, battle.unformed(id),
            battle.quality(id), battle.unit(id).figures,    battle.set_up(id).figures};
}

// Fire.

/// The limits of its bands of fire; none if it cannot fire in that formation.
inline FixedList<double, 3> bands_of(const Fighter& firer) {
    const auto& ranges = firer.type->ranges;
    FixedList<double, 3> bands;
    if (firer.is(Arm::cavalry) || is_route(firer.formation)) return bands;
    bands.push_back(ranges[0]);
    bands.push_back(ranges[firer.is(Formation::skirmish) ? 2 : 1]);
    if (firer.is(Arm::artillery)) bands.push_back(ranges[2]);
    return bands;
}

/// From 0 for the closest. Out of range, it is the number of bands.
inline int band_at(const FixedList<double, 3>& bands, double range) {
    return static_cast<int>(std::ranges::count_if(bands, [&](double limit) { return range > limit; }));
}

constexpr int figures_per_die(Formation muskets) {
    if (muskets == Formation::line) return 4;
    return muskets == Formation::garrison || muskets == Formation::skirmish ? 6 : 12;
}

/// `hurried` is fire from a unit that is wavering or has just unlimbered.
template <class Total>
Total fire_dice(const Fighter& firer, int band, bool hurried) {
    const auto one_for_every = [](int count, int of) { return (of + count - 1) / count; };
    Total dice;
    if (firer.is(Arm::artillery)) {
        constexpr std::array what{"guns firing canister", "guns at effective range", "guns at long range"};
        dice.add(one_for_every(4, firer.figures) * std::max(1, 3 - band), rule::artillery, what.at(std::min(band, 2)));
    } else {
        dice.add(one_for_every(figures_per_die(firer.formation), firer.figures), rule::musketry, "muskets");
    }
    if (hurried || firer.unformed) {
        dice.at_most(one_for_every(2, dice.total()), rule::fire_modifiers,
                     "halved: unformed, wavering or just unlimbered");
    }
    return dice;
}

/// The flank companies of a line, which are free to fire when it has a friend abreast.
constexpr int dice_for_good_order(int dice) {
    return dice / 3;
}

/// No cartridges come up to a battalion that is cut off.
constexpr int dice_lost_when_cut_off(int dice) {
    return dice / 2;
}

/// The least die that hits.
template <class Total>
Total fire_needs(const Fighter& firer, int band, const Fighter& target, Cover cover, bool from_flank) {
    const bool guns = firer.is(Arm::artillery);
    Total needs;
    needs.add(band == 0 ? 4 : 5, guns ? rule::artillery : rule::musketry, band == 0 ? "close range" : "longer range");
    if (cover == Cover::heavy) {
        needs.add(2, rule::fire_modifiers, "heavy cover");
    } else if (cover == Cover::light || target.is(Formation::skirmish) || target.is(Formation::unlimbered)) {
        needs.add(1, rule::fire_modifiers, "light cover or a scattered target");
    }
    if (guns && (target.is_deep() || from_flank))
        needs.add(-1, rule::fire_modifiers, "a deep target, or from its flank");
    return needs;
}

// Morale.

/// Who is near enough to steady a unit.
struct Leadership {
    bool leader = false;
    bool commander_in_chief = false;
};

template <class Total>
void add_leadership(Leadership near, Total& factors) {
    factors.add(near.leader ? 1 : 0, rule::leaders, "its leader");
    factors.add(near.commander_in_chief ? 1 : 0, rule::leaders, "the commander-in-chief");
}

struct MoraleFacts {
    Trial trial = Trial::end_of_turn;
    Leadership leadership{};
    Cover cover = Cover::none;
    int fresh_losses = 0;
    int friends_routing = 0;
    bool division_broken = false;
    /// It is closing with a formed square.
    bool meets_square = false;
    /// Of those charging it: all are cavalry.
    bool only_cavalry = false;
    /// By a charger or, at the end of the turn, by a formed enemy close by.
    bool flanked = false;
    /// It is formed foot with more beside it; it has strayed from its division.
    bool friend_abreast = false;
    bool cut_off = false;
};

template <class Total>
Total morale_total(const Fighter& unit, const MoraleFacts& facts) {
    Total factors;
    factors.add(unit.quality, rule::morale, "its class");
    add_leadership(facts.leadership, factors);
    factors.add(facts.cover == Cover::none ? 0 : 1, rule::terrain, "cover");
    factors.add(-sixths_lost(unit.figures, unit.starting_figures), rule::morale, "losses");
    factors.add(-std::min(3, facts.fresh_losses / 3), rule::morale, "fresh losses");
    factors.add(unit.unformed ? -2 : 0, rule::unformed, "unformed");
    factors.add(-std::min(2, facts.friends_routing), rule::morale, "friends routing");
    factors.add(facts.division_broken ? -2 : 0, rule::division_break, "its division is broken");
    factors.add(facts.friend_abreast ? 1 : 0, rule::good_order, "a friend abreast");
    factors.add(facts.cut_off ? -2 : 0, rule::good_order, "cut off from its division");
    if (facts.trial == Trial::closing) {
        factors.add(1, rule::morale, "closing");
        if (unit.is(Arm::cavalry) && facts.meets_square) factors.add(-3, rule::morale, "closing with a square");
    } else if (facts.trial == Trial::charged) {
        factors.add(1, rule::morale, "being charged");
        if (unit.in_formed_square() && facts.only_cavalry) factors.add(4, rule::morale, "in square against cavalry");
        if (facts.flanked) factors.add(-3, rule::morale, "charged on the flank");
    } else if (facts.flanked) {
        factors.add(-1, rule::morale, "an enemy on its flank");
    }
    return factors;
}

/// For three dice and the factors.
constexpr Nerve nerve_for(int total) {
    if (total >= 9) return Nerve::steady;
    if (total >= 7) return Nerve::halt;
    return total >= 4 ? Nerve::retreat : Nerve::rout;
}

// Meeting a charge.

/// Cavalry must be further off than this for infantry to form square.
inline constexpr double warning_for_square = 6;

inline bool can_form_square(const Fighter& unit) {
    return unit.is(Arm::infantry) && !unit.unformed && (unit.is(Formation::line) || unit.is(Formation::column));
}

/// The least die on which it forms an emergency square.
inline int square_needs(const Fighter& unit) {
    return (unit.is(Formation::column) ? 2 : 3) - unit.quality;
}

inline bool can_evade(const Fighter& unit) {
    return (unit.type->evades || unit.is(Formation::skirmish) || unit.is(Formation::limbered)) && !unit.unformed;
}

/// Whether it evades, if it can, when it has not been told how to meet a charge.
inline bool prefers_to_evade(const Fighter& unit) {
    return unit.type->evades_by_default || !unit.is(Arm::cavalry);
}

/// Whether a unit that gives way before a charge routs, although its test called only for a retreat.
inline bool routs_before_charge(const Fighter& unit, bool any_cavalry) {
    return unit.is(Arm::artillery) || (unit.is(Arm::infantry) && any_cavalry);
}

// Melee.

/// About one side's lead unit.
struct MeleeFacts {
    bool charged = false;
    int supports = 0;
    /// What its walls or higher ground give it, unless it charged.
    int ground = 0;
    bool flanked = false;
    bool enemy_flanked = false;
    /// Of all the enemies in the melee.
    bool only_cavalry = false;
    bool any_infantry = false;
};

inline constexpr int bonus_for_a_support = 2;

template <class Total>
Total melee_total(const Fighter& lead, const Fighter& enemy, const MeleeFacts& facts) {
    const bool column = lead.is(Arm::infantry) && lead.is(Formation::column);
    const bool outnumbers = lead.type->arm == enemy.type->arm && 3 * lead.figures >= 4 * enemy.figures;
    const bool caught =
        enemy.is(Arm::infantry) && !enemy.is(Formation::square) && (enemy.unformed || facts.enemy_flanked);
    Total factors;
    factors.add(lead.quality, rule::melee, "its class");
    factors.add(lead.type->weight, rule::melee, "its weight");
    factors.add(facts.charged ? (column ? 2 : 1) : 0, rule::melee, "charging");
    factors.add(outnumbers ? 1 : 0, rule::melee, "numbers");
    factors.add(std::min(4, bonus_for_a_support * facts.supports), rule::melee, "supports");
    if (lead.is(Arm::cavalry) && (caught || (enemy.is_scattered() && !enemy.is(Arm::cavalry))))
        factors.add(2, rule::melee, "cavalry among guns or disordered infantry");
    if (lead.is(Formation::square)) {
        if (facts.only_cavalry) factors.add(lead.unformed ? 5 : 10, rule::melee, "a square against cavalry");
        if (facts.any_infantry) factors.add(-2, rule::melee, "a square against infantry");
    }
    factors.add(facts.charged ? 0 : facts.ground, rule::terrain, "its ground");
    factors.add(-sixths_lost(lead.figures, lead.starting_figures), rule::melee, "losses");
    factors.add(lead.unformed ? -3 : 0, rule::unformed, "unformed");
    factors.add(lead.is_scattered() ? -4 : 0, rule::melee, "guns, skirmishers or a column of route");
    factors.add(facts.flanked ? -4 : 0, rule::melee, "struck on the flank");
    return factors;
}

/// The figures that each lead unit loses in a drawn melee.
inline constexpr int losses_in_a_draw = 2;

/// For the lead units of a melee that was won.
struct MeleeResult {
    Nerve loser_does;
    int loser_loses;
    int winner_loses;
};

constexpr MeleeResult melee_result(Arm winner, Arm loser, int margin) {
    const bool ridden_down = winner == Arm::cavalry && loser == Arm::infantry;
    const bool rides_clear = loser == Arm::cavalry && winner != Arm::cavalry;
    const Nerve result = (margin >= 6 || ridden_down) && !rides_clear ? Nerve::rout : Nerve::retreat;
    if (margin >= 6) return {result, 6, 1};
    return margin >= 3 ? MeleeResult{result, 4, 1} : MeleeResult{result, 3, 2};
}

}  // namespace vedette::table
