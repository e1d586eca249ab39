#include "bots/table/veteran/estimates.hpp"

#include "bots/table/veteran/weights.hpp"
#include "rules/table/factors.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table::veteran {
namespace {

/// About the chance that a sum of dice with that mean and deviation is above nothing.
double chance_above(double mean, double deviation) {
    const double share = std::clamp(0.5 + (mean / (4.1 * deviation)), 0.0, 1.0);
    return share * share * (3 - (2 * share));
}

/// Of three dice and the factors making so much, with a leader at hand as there mostly is.
double chance_of_test(double factors, int needed) {
    return chance_above(10.5 + 0.7 + factors - needed + 0.5, 3);
}

bool is_loose(const Piece& piece) {
    return piece.is(Arm::artillery) || piece.formation == Formation::skirmish || piece.formation == Formation::route;
}

double footing(const Piece& piece) {
    return piece.nerve + piece.type->weight - (piece.unformed ? 3 : 0) - (is_loose(piece) ? 4 : 0);
}

/// What it costs a unit's side if it gives way, with that chance of a rout.
double setback(const Piece& piece, double routs) {
    if (piece.is(Arm::artillery)) return piece.worth;
    return piece.prize + (piece.worth * ((routs * weight::rout) + ((1 - routs) * weight::retreat)));
}

double melee_worth(const Piece& charger, const Piece& target, double edge) {
    const bool rides_down = charger.is(Arm::cavalry) && target.is(Arm::infantry);
    const double wins = chance_above(edge - 0.5, 4.2);
    const double loses = chance_above(-edge - 0.5, 4.2);
    const double routs = rides_down ? wins : chance_above(edge - 5.5, 4.2);
    const double routed = rides_down ? 0 : chance_above(-edge - 5.5, 4.2);
    return (wins * (setback(target, routs / std::max(wins, 0.01)) + (4 * target.per_figure) - charger.per_figure)) -
           (loses * (setback(charger, routed / std::max(loses, 0.01)) + (4 * charger.per_figure) - target.per_figure));
}

double melee_edge(const Piece& charger, const Piece& target, bool flank) {
    const bool horse = charger.is(Arm::cavalry);
    double edge = footing(charger) - footing(target) - target.walls + (flank ? 4 : 0);
    edge += !horse && charger.formation == Formation::column ? 2 : 1;
    if (charger.type->arm == target.type->arm) {
        edge +=
            (3 * charger.figures >= 4 * target.figures ? 1 : 0) - (3 * target.figures >= 4 * charger.figures ? 1 : 0);
    }
    if (target.formation == Formation::square) return edge + (horse ? (target.unformed ? -5 : -10) : 2);
    if (!horse) return edge;
    if (target.is(Arm::cavalry)) return edge - (flank || target.reach() == 0 ? 0 : 1);
    return edge + (flank || target.unformed || is_loose(target) ? 2 : 0);
}

}  // namespace

Piece::Piece(const Battle& battle, UnitId unit)
    : id(unit),
      type(&battle.type(unit)),
      figures(battle.unit(unit).figures),
      nerve(battle.quality(unit) - battle.sixths_lost(unit)),
      unformed(battle.unformed(unit)),
      halted(battle.halted(unit)),
      routing(battle.routing(unit)),
      in_melee(battle.in_melee(unit)) {
    place(battle.scenario, battle.stand(unit));
    const UnitSetUp& set_up = battle.set_up(unit);
    const double left = static_cast<double>(figures) / set_up.figures;
    const double points = points_for(battle, unit);
    const double arm = is(Arm::infantry) ? weight::foot : (is(Arm::cavalry) ? weight::horse : weight::guns);
    const double troops = arm * recruit::fresh_strength(battle, unit) * std::min(1.0, turns_left(battle) / 8.0);
    worth = points + (troops * left * left);
    per_figure = (troops + (points * (0.4 + (weight::last_figures * (1 - left))))) * 1.5 / set_up.figures;
}

void Piece::place(const Scenario& scenario, const Stand& stand) {
    formation = stand.formation;
    front = stand.pose.at;
    cover = walls = 0;
    prize = 0;
    if (formation != Formation::garrison) {
        const Size size = size_of(scenario, id, formation);
        half = {size.width / 2, size.depth / 2};
        ahead = heading(stand.pose.facing);
        centre = front - (ahead * half.depth);
        return;
    }
    const Area& area = scenario.ground.areas[stand.area];
    half = {(area.box.most.x - area.box.least.x) / 2, (area.box.most.y - area.box.least.y) / 2};
    ahead = heading(0);
    centre = front;
    cover = static_cast<int>(area.cover);
    walls = area.melee_bonus;
    for (const ObjectiveId objective : scenario.objectives.ids()) {
        const Point at = scenario.objectives[objective].at;
        if (area.box.near({at, at})) prize += weight::prize * stake_in(scenario, objective);
    }
}

bool is_worn(const Battle& battle, UnitId id) {
    return battle.unit(id).figures <= (1 - weight::worn) * battle.set_up(id).figures;
}

double hits(const Piece& firer, const Piece& target, double range) {
    const auto& ranges = firer.type->ranges;
    const bool guns = firer.is(Arm::artillery);
    if (range > ranges[guns ? 2 : 1] || firer.is(Arm::cavalry) || is_route(firer.formation) || firer.routing) return 0;
    const bool close = range <= ranges[0];
    int needs = (close ? 4 : 5) + target.cover;
    if (target.formation == Formation::skirmish || target.formation == Formation::unlimbered) ++needs;
    int dice = (firer.figures + 3) / 4;
    if (guns) {
        dice *= close ? 3 : (range <= ranges[1] ? 2 : 1);
        const bool deep = target.formation == Formation::column || target.formation == Formation::square ||
                          is_route(target.formation);
        if (deep || target.outflanked_from(firer.front)) --needs;
    } else if (firer.formation != Formation::line) {
        const bool spread = firer.formation == Formation::garrison || firer.formation == Formation::skirmish;
        dice = spread ? (firer.figures + 5) / 6 : (firer.figures + 11) / 12;
    }
    return dice * std::max(0.5, 7.0 - needs) * (firer.unformed ? 1.0 / 12 : 1.0 / 6);
}

double charge_worth(const Piece& charger, const Piece& target, double range, int supports, bool fords) {
    const bool horse = charger.is(Arm::cavalry);
    if (horse ? target.formation == Formation::garrison : target.is(Arm::cavalry)) return 0;
    if (target.routing) return (horse ? 0.4 : 0.05) * target.worth;
    const bool nimble = target.type->evades_by_default || target.formation == Formation::limbered;
    if (nimble && !target.unformed) return horse ? 0.1 * target.worth : 0;

    const bool flank = target.outflanked_from(charger.front);
    const bool in_square = horse && target.formation == Formation::square && !target.unformed;
    const double nerve = target.nerve + 1 + std::min(1, target.cover) - (target.unformed ? 2 : 0) - (flank ? 3 : 0) +
                         (in_square ? 4 : 0);
    const double stays = chance_of_test(nerve, 7);
    const double steady = chance_of_test(nerve, 9);
    const double flees = (1 - stays) * setback(target, horse && target.is(Arm::infantry) ? 1 : 0.15);

    const double volley = target.faces(charger.front) && !target.in_melee ? hits(target, charger, 0) : 0;
    const double shaken = std::max(0.0, volley - 1) / 3;
    const double thinned = 6 * volley / std::max(charger.figures, 12);
    const double closing = charger.nerve + 1 - shaken - thinned - (in_square ? 3 : 0) - (fords ? 2 : 0);
    const double closes = chance_of_test(closing, 9);
    // Of several chargers, one is likely to get in.
    const double any_closes = supports == 0 ? closes : 1 - ((1 - closes) * 0.25);
    const double edge = melee_edge(charger, target, flank) + (1.6 * supports) - thinned - (fords ? 3 : 0);
    double fought = (any_closes * melee_worth(charger, target, edge)) - (volley * charger.per_figure) -
                    ((1 - chance_of_test(closing, 7)) * setback(charger, 0.15));

    const bool forms_square = horse && target.is(Arm::infantry) && !flank && !target.unformed &&
                              range > warning_for_square && !is_loose(target) && !in_square;
    if (forms_square) {
        const double in_time = (target.formation == Formation::column ? 0.85 : 0.7) * steady / std::max(stays, 0.01);
        fought = ((1 - in_time) * fought) - (in_time * (setback(charger, 0) + (3 * charger.per_figure)));
    }
    return flees + (stays * fought);
}

}  // namespace vedette::table::veteran
