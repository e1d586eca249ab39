#pragma once

#include "rules/table/battle.hpp"

/// Reading the charts for fire, morale and melee. This takes plain facts and needs no table, so it can also be done for
/// a place that a unit has not reached. `Total` is a Tally, or a Sum where nobody reads the working.
namespace vedette::table {

/// All that the charts ask about a unit itself.
struct Fighter {
    const CombatCharts* charts;
    const TroopType* type;
    Formation formation;
    bool unformed;
    Class quality;
    int figures;
    int starting_figures;

    [[nodiscard]] bool is(Arm arm) const { return type->arm == arm; }
    [[nodiscard]] bool is(Formation other) const { return formation == other; }
    [[nodiscard]] int steps_lost() const { return charts->losses.steps_lost(figures, starting_figures); }
    [[nodiscard]] bool in_formed_square() const { return is(Formation::square) && !unformed; }
    [[nodiscard]] bool is_deep() const { return is(Formation::column) || is(Formation::square) || is_route(formation); }
    [[nodiscard]] bool is_scattered() const {
        return is(Arm::artillery) || is(Formation::skirmish) || is(Formation::route);
    }
};

inline Fighter fighter_of(const Battle& battle, UnitId id) {
    return {&battle.charts(),          &battle.type(id),        battle.stand(id).formation, battle.unformed(id),
            battle.set_up(id).quality, battle.unit(id).figures, battle.set_up(id).figures};
}

// Fire.

inline constexpr const char* most_in_a_volley = "no volley has more";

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

/// `hurried` is fire from a unit that is wavering or has just unlimbered.
template <class Total>
Total fire_dice(const Fighter& firer, int band, bool hurried) {
    const FireChart& chart = firer.charts->fire;
    const auto one_for_every = [](int count, int of) { return (of + count - 1) / count; };
    Total dice;
    if (firer.is(Arm::artillery)) {
        constexpr std::array what{"guns firing canister", "guns at effective range", "guns at long range"};
        band = std::min(band, 2);
        dice.add(one_for_every(chart.figures_per_gun, firer.figures) * chart.guns.at(band).dice, rule::artillery,
                 what.at(band));
    } else if (!is_route(firer.formation)) {
        dice.add(one_for_every(chart.figures_per_die[firer.formation], firer.figures), rule::musketry, "muskets");
    }
    dice.at_most(most_fire_dice, rule::fire, most_in_a_volley);
    if (hurried || firer.unformed) {
        dice.add(-(dice.total() / chart.shaken_loses_one_in), rule::fire_modifiers,
                 chart.shaken_loses_one_in == 2 ? "halved: unformed, wavering or just unlimbered"
                                                : "unformed, wavering or just unlimbered");
    }
    return dice;
}

/// The least die that hits.
template <class Total>
Total fire_needs(const Fighter& firer, int band, const Fighter& target, Cover cover, bool from_flank) {
    const FireChart& chart = firer.charts->fire;
    const bool guns = firer.is(Arm::artillery);
    Total needs;
    needs.add(guns ? chart.guns.at(std::min(band, 2)).needs : chart.muskets_need.at(std::min(band, 1)),
              guns ? rule::artillery : rule::musketry, band == 0 ? "close range" : "longer range");
    if (cover == Cover::heavy) {
        needs.add(chart.heavy_cover, rule::fire_modifiers, "heavy cover");
    } else if (cover == Cover::light || target.is(Formation::skirmish) || target.is(Formation::unlimbered)) {
        needs.add(cover == Cover::light ? chart.light_cover : chart.scattered_target, rule::fire_modifiers,
                  "light cover or a scattered target");
    }
    if (guns && (target.is_deep() || from_flank)) {
        needs.add(target.is_deep() ? chart.deep_target : chart.from_flank, rule::fire_modifiers,
                  "a deep target, or from its flank");
    }
    needs.add(std::max(0, chart.least_needed - needs.total()), rule::fire_modifiers, "nothing hits on less");
    return needs;
}

// Morale.

/// Who is near enough to steady a unit.
struct Leadership {
    bool leader = false;
    bool commander_in_chief = false;
};

template <class Total>
void add_leadership(const MoraleChart& chart, Leadership near, Total& factors) {
    factors.add(near.leader ? chart.leader : 0, rule::leaders, "its leader");
    factors.add(near.commander_in_chief ? chart.commander_in_chief : 0, rule::leaders, "the commander-in-chief");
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
    const MoraleChart& chart = unit.charts->morale;
    Total factors;
    factors.add(chart.by_class[unit.quality], rule::morale, "its class");
    add_leadership(chart, facts.leadership, factors);
    factors.add(facts.cover == Cover::none ? 0 : chart.cover, rule::terrain, "cover");
    factors.add(chart.each_step_lost * unit.steps_lost(), rule::morale, "losses");
    factors.add(chart.fresh_losses.times(facts.fresh_losses / chart.fresh_figures), rule::morale, "fresh losses");
    factors.add(unit.unformed ? chart.unformed : 0, rule::unformed, "unformed");
    factors.add(chart.friends_routing.times(facts.friends_routing), rule::morale, "friends routing");
    factors.add(facts.division_broken ? chart.division_broken : 0, rule::division_break, "its division is broken");
    factors.add(facts.friend_abreast ? chart.friend_abreast : 0, rule::good_order, "a friend abreast");
    factors.add(facts.cut_off ? chart.cut_off : 0, rule::good_order, "cut off from its division");
    if (facts.trial == Trial::closing) {
        factors.add(chart.closing, rule::morale, "closing");
        if (unit.is(Arm::cavalry) && facts.meets_square)
            factors.add(chart.cavalry_closing_with_square, rule::morale, "closing with a square");
    } else if (facts.trial == Trial::charged) {
        factors.add(chart.charged, rule::morale, "being charged");
        if (unit.in_formed_square() && facts.only_cavalry)
            factors.add(chart.square_against_cavalry, rule::morale, "in square against cavalry");
        if (facts.flanked) factors.add(chart.charged_on_flank, rule::morale, "charged on the flank");
    } else if (facts.flanked) {
        factors.add(chart.enemy_on_flank, rule::morale, "an enemy on its flank");
    }
    return factors;
}

// Meeting a charge.

inline bool can_form_square(const Fighter& unit) {
    return unit.is(Arm::infantry) && !unit.unformed && (unit.is(Formation::line) || unit.is(Formation::column));
}

/// The least die on which it forms an emergency square.
inline int square_needs(const Fighter& unit) {
    const SquareChart& chart = unit.charts->square;
    return (unit.is(Formation::column) ? chart.column_needs : chart.line_needs) -
           unit.charts->morale.by_class[unit.quality];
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

template <class Total>
Total melee_total(const Fighter& lead, const Fighter& enemy, const MeleeFacts& facts) {
    const MeleeChart& chart = lead.charts->melee;
    const bool column = lead.is(Arm::infantry) && lead.is(Formation::column);
    const bool outnumbers =
        lead.type->arm == enemy.type->arm && chart.odds[1] * lead.figures >= chart.odds[0] * enemy.figures;
    const bool caught =
        enemy.is(Arm::infantry) && !enemy.is(Formation::square) && (enemy.unformed || facts.enemy_flanked);
    Total factors;
    factors.add(chart.by_class[lead.quality], rule::melee, "its class");
    factors.add(lead.type->weight, rule::melee, "its weight");
    factors.add(facts.charged ? (column ? chart.charging_in_column : chart.charging) : 0, rule::melee, "charging");
    factors.add(outnumbers ? chart.numbers : 0, rule::melee, "numbers");
    factors.add(chart.supports.times(facts.supports), rule::melee, "supports");
    if (lead.is(Arm::cavalry) && (caught || (enemy.is_scattered() && !enemy.is(Arm::cavalry))))
        factors.add(chart.cavalry_among_disordered, rule::melee, "cavalry among guns or disordered infantry");
    if (lead.is(Formation::square)) {
        if (facts.only_cavalry) {
            factors.add(lead.unformed ? chart.unformed_square_against_cavalry : chart.square_against_cavalry,
                        rule::melee, "a square against cavalry");
        }
        if (facts.any_infantry) factors.add(chart.square_against_infantry, rule::melee, "a square against infantry");
    }
    factors.add(facts.charged ? 0 : facts.ground, rule::terrain, "its ground");
    factors.add(chart.each_step_lost * lead.steps_lost(), rule::melee, "losses");
    factors.add(lead.unformed ? chart.unformed : 0, rule::unformed, "unformed");
    factors.add(lead.is_scattered() ? chart.scattered : 0, rule::melee, "guns, skirmishers or a column of route");
    factors.add(facts.flanked ? chart.flanked : 0, rule::melee, "struck on the flank");
    return factors;
}

}  // namespace vedette::table
