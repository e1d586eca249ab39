#include "bots/table/estimates.hpp"

#include "bots/table/weights.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table::script {
namespace {

/// What it costs a unit's side that it may give way, and that it may rout in doing so.
double setback(const Piece& piece, double gives_way, double routs) {
    if (piece.is(Arm::artillery)) return gives_way * piece.worth;
    return (gives_way * piece.prize) +
           (piece.worth * ((routs * weight::rout) + ((gives_way - routs) * weight::retreat)));
}

double melee_cost(const Piece& piece, const Piece& enemy, int edge) {
    const MeleeRisk& risk = piece.charts->odds.melee(piece.type->arm, enemy.type->arm, edge);
    return setback(piece, risk.gives_way, risk.routs) + (risk.figures * piece.per_figure);
}

/// With a leader at hand, as there mostly is.
TestOdds likely_test(const Fighter& unit, MoraleFacts facts) {
    const TestOdds alone = test_odds(unit, facts);
    facts.leadership.leader = true;
    const TestOdds led = test_odds(unit, facts);
    const auto mixed = [&](double TestOdds::* part) {
        return alone.*part + (weight::leader_near * (led.*part - alone.*part));
    };
    return {mixed(&TestOdds::steady), mixed(&TestOdds::holds), mixed(&TestOdds::routs)};
}

/// What a charge is worth once its target has stood: the volley, the test to close and the melee.
double closing_worth(const Piece& charger, const Piece& target, bool flank, int supports, bool fords) {
    const double volley = target.faces(charger.front) && !target.in_melee ? hits(target, charger, 0) : 0;
    const int losses = std::min(static_cast<int>(std::lround(volley)), charger.figures);
    Fighter closing = static_cast<const Fighter&>(charger);
    closing.figures -= losses;
    closing.unformed = closing.unformed || fords;
    const TestOdds test = likely_test(
        closing, {.trial = Trial::closing, .fresh_losses = losses, .meets_square = target.in_formed_square()});

    const bool countercharged = target.is(Arm::cavalry) && !flank && target.reach() > 0;
    const auto melee_with = [&](int closed) {
        const int edge = melee_edge(closing, target, {flank, closed, target.walls, countercharged});
        return melee_cost(target, charger, -edge) - melee_cost(charger, target, edge);
    };
    double melee = melee_with(0);
    if (supports > 0) melee += weight::supports_close * (melee_with(supports) - melee);
    const double any_closes = supports == 0 ? test.steady : 1 - ((1 - test.steady) * weight::no_support_closes);
    return (any_closes * melee) - (volley * charger.per_figure) - setback(charger, 1 - test.holds, test.routs);
}

}  // namespace

Piece::Piece(const Battle& battle, UnitId unit)
    : Fighter(fighter_of(battle, unit)),
      id(unit),
      halted(battle.halted(unit)),
      routing(battle.routing(unit)),
      in_melee(battle.in_melee(unit)) {
    place(battle.scenario, battle.stand(unit));
    const UnitSetUp& set_up = battle.set_up(unit);
    const double left = static_cast<double>(figures) / set_up.figures;
    const double points = stake_in(battle.scenario, unit);
    const double arm = is(Arm::infantry) ? weight::foot : (is(Arm::cavalry) ? weight::horse : weight::guns);
    const double troops = arm * fresh_strength(battle, unit) * std::min(1.0, turns_left(battle) / 8.0);
    worth = points + (troops * left * left);
    per_figure = (troops + (points * (0.4 + (weight::last_figures * (1 - left))))) * 1.5 / set_up.figures;
}

void Piece::place(const Scenario& scenario, const Stand& stand) {
    formation = stand.formation;
    front = stand.pose.at;
    facing = stand.pose.facing;
    cover = Cover::none;
    walls = 0;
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
    cover = area.cover;
    walls = area.melee_bonus;
    for (const ObjectiveId objective : scenario.objectives.ids()) {
        const Point at = scenario.objectives[objective].at;
        if (area.box.near({at, at})) prize += weight::prize * stake_in(scenario, objective);
    }
}

bool is_worn(const Battle& battle, UnitId id) {
    return battle.unit(id).figures <=
           (1 - (battle.is(id, Arm::cavalry) ? weight::worn_horse : weight::worn)) * battle.set_up(id).figures;
}

double hits(const Piece& firer, const Piece& target, double range) {
    const auto bands = bands_of(firer);
    if (bands.empty() || range > bands.back() || firer.routing) return 0;
    const int band = band_at(bands, range);
    const int needs =
        fire_needs<Sum<int>>(firer, band, target, target.cover, target.outflanked_from(firer.front)).total();
    return fire_dice<Sum<int>>(firer, band, false).total() * hit_chance(needs);
}

TestOdds test_odds(const Fighter& unit, const MoraleFacts& facts) {
    return unit.charts->odds.test(morale_total<Sum<int>>(unit, facts).total());
}

double charge_worth(const Piece& charger, const Piece& target, double range, int supports, bool fords) {
    const bool horse = charger.is(Arm::cavalry);
    if (horse ? target.is(Formation::garrison) : target.is(Arm::cavalry)) return 0;
    if (target.routing) return (horse ? 0.4 : 0.05) * target.worth;
    if (can_evade(target) && prefers_to_evade(target)) return horse ? 0.1 * target.worth : 0;

    const bool flank = target.outflanked_from(charger.front);
    const TestOdds test =
        likely_test(target, {.trial = Trial::charged, .cover = target.cover, .only_cavalry = horse, .flanked = flank});
    const double flees =
        setback(target, 1 - test.holds, routs_before_charge(target, horse) ? 1 - test.holds : test.routs);
    const bool may_square = horse && can_form_square(target) && !flank && range > target.charts->square.warning;
    const double squares = may_square ? test.steady * std::clamp((7 - square_needs(target)) / 6.0, 0.0, 1.0) : 0;
    const double repulsed = setback(charger, 1, 0) + (weight::lost_to_a_square * charger.per_figure);
    return flees + ((test.holds - squares) * closing_worth(charger, target, flank, supports, fords)) -
           (squares * repulsed);
}

double ChargeWorths::of(const Piece& charger, const Piece& target, const Piece& tried, double range, int supports) {
    if (tried.is(Formation::garrison)) return charge_worth(charger, target, range, supports);
    auto number = static_cast<std::size_t>(tried.formation);
    for (const bool fact : {tried.unformed, target.outflanked_from(charger.front), target.faces(charger.front),
                            range > target.charts->square.warning})
        number = (2 * number) + (fact ? 1 : 0);
    if (!known_[number]) worths_[number] = charge_worth(charger, target, range, supports);
    known_[number] = true;
    return worths_[number];
}

}  // namespace vedette::table::script
