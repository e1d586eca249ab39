#include "bots/table/veteran/placement.hpp"

#include "bots/table/veteran/division_orders.hpp"
#include "bots/table/veteran/weights.hpp"
#include "rules/table/charge_path.hpp"
#include "rules/table/losses.hpp"
#include "rules/table/sight.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table::veteran {
namespace {

/// A little inside the distance at which an objective is taken.
constexpr double claims_within = takes_within - 0.5;
constexpr double a_step = 5;
constexpr double out_of_harm = 40;

/// The share of a charge's worth that counts at that range: all within reach, and some if it must move first.
double charge_share(const Piece& charger, double range) {
    const double reach = charger.type->rates[charger.formation].charge;
    if (reach == 0 || charger.routing || range > reach + a_step) return 0;
    if (charger.reach() == 0) return charger.in_melee || charger.halted ? 0 : weight::charge_later / 2;
    return range <= reach - 0.5 ? 1 : weight::charge_later;
}

/// The enemy may close the range a little before he fires.
double fire_from(const Piece& enemy, const Piece& target, double range) {
    return enemy.in_melee ? 0 : (hits(enemy, target, range) + hits(enemy, target, range - (a_step / 2))) / 2;
}

double threat_from(const Piece& enemy, const Piece& target, double range, bool faced) {
    const double share = charge_share(enemy, range);
    return share > 0 ? share * (faced ? 1 : weight::charge_later) * charge_worth(enemy, target, range, 0) : 0;
}

}  // namespace

Placement::Placement(const Battle& battle, UnitId unit, const Units& enemies)
    : battle_(battle), piece_(battle, unit), worn_(is_worn(battle, unit)) {
    note_enemies(enemies);
    note_neighbours();
    find_goal();
    if (!piece_.is(Arm::artillery)) find_claim();
}

void Placement::note_enemies(const Units& enemies) {
    const Side side = battle_.side_of(piece_.id);
    FixedList<std::pair<double, UnitId>, max_units> nearest;
    for (const UnitId id : enemies) {
        const double inches = distance(battle_.centre(id), piece_.centre);
        nearest.push_back({battle_.is(id, Formation::unlimbered) ? inches / 2 : inches, id});
    }
    std::ranges::sort(nearest);
    const Units foot = (battle_.friends(side) & battle_.scenario.of_arm[Arm::infantry]) - Units{piece_.id};
    double least = max_table;
    for (const auto& [rank, id] : nearest) {
        if (enemies_.size() == decltype(enemies_)::capacity) break;
        Enemy enemy{{battle_, id}, 0, sees(battle_, piece_.id, id), 0};
        const bool guns = enemy.piece.is(Arm::artillery);
        const Point spot = enemy.piece.nearest(piece_.centre);
        const double range = distance(spot, piece_.nearest(spot));
        const Units rivals = battle_.around(battle_.position.boxes[id], guns ? range : 7, foot);
        enemy.share = (enemy.in_sight ? 1 : 0.3) / (1 + (weight::fire_shared * rivals.size() * (guns ? 2 : 1)));
        if (!guns && piece_.is(Arm::infantry))
            enemy.supports = std::min(most_chargers - 1, (rivals - battle_.position.unformed).size());
        horse_about_ = horse_about_ || (enemy.piece.is(Arm::cavalry) && range < enemy.piece.reach());
        range_ = std::min(range_, range);
        const double remoteness = range + (enemy.in_sight ? 0 : 12) + (enemy.piece.routing ? 8 : 0);
        if (remoteness < least) focus_ = enemies_.size();
        least = std::min(least, remoteness);
        enemies_.push_back(enemy);
    }
}

void Placement::note_neighbours() {
    const Units friends = battle_.friends(battle_.side_of(piece_.id)) - Units{piece_.id};
    for (const UnitId id :
         battle_.around(battle_.position.boxes[piece_.id], marching_pace(*piece_.type) + 3, friends)) {
        if (neighbours_.size() == decltype(neighbours_)::capacity) break;
        if (battle_.is(id, Formation::garrison)) continue;
        neighbours_.push_back(battle_.centre(id));
        if (!battle_.is(id, Formation::line) && !battle_.is(id, Formation::unlimbered)) continue;
        const Piece firer(battle_, id);
        Lane best{firer.front, firer.front, 0};
        for (const Enemy& enemy : enemies_) {
            const Point spot = enemy.piece.nearest(firer.front);
            const double worth = hits(firer, enemy.piece, distance(spot, firer.front)) * enemy.piece.per_figure;
            if (worth > best.worth && firer.faces(spot)) best = {firer.front, spot, worth};
        }
        if (best.worth > 0) lanes_.push_back(best);
    }
}

double Placement::crowding_cost(const Piece& placed) const {
    constexpr double elbow = 7;
    double cost = 0;
    for (const Point neighbour : neighbours_) {
        const Point way = neighbour - placed.centre;
        cost += weight::elbow_room * std::max(0.0, 1 - (dot(way, way) / (elbow * elbow)));
    }
    for (const Lane& lane : lanes_) {
        const Point on_lane = nearest_on(lane.from, lane.to, placed.centre);
        const Point off = on_lane - placed.nearest(on_lane);
        if (dot(off, off) < touching * touching) cost += weight::masking * lane.worth;
    }
    return cost;
}

void Placement::find_goal() {
    const Order& order = battle_.staff(battle_.side_of(piece_.id)).orders[battle_.set_up(piece_.id).division];
    if (worn_ && focus() != nullptr) {
        goal_ = focus()->centre + (heading(bearing(focus()->centre, piece_.centre)) * (2 * out_of_harm));
        near_enough_ = out_of_harm;
        per_inch_ = weight::escape / marching_pace(*piece_.type);
        return;
    }
    const ObjectiveId objective = objective_of(battle_.scenario, order);
    goal_ = objective == ObjectiveId::none ? order.to.at : battle_.scenario.objectives[objective].at;
    if (order.to == Pose{} || order.stance == Stance::hold) {
        goal_ = piece_.front;
        return;
    }
    const bool held =
        objective != ObjectiveId::none && battle_.position.holder[objective] == holder_for(battle_.side_of(piece_.id));
    near_enough_ = held ? weight::guarding_within : weight::taking_within;
    if (piece_.is(Arm::artillery)) near_enough_ = weight::guns_within;
    if (order.stance == Stance::leave) near_enough_ = 0;
    if (!held && objective != ObjectiveId::none && piece_.is(Arm::infantry)) press_on();
    double progress = piece_.is(Arm::cavalry) ? weight::progress_of_horse : weight::progress;
    if (piece_.is(Arm::artillery)) progress = weight::progress_of_guns;
    if (order.stance != Stance::advance && order.stance != Stance::hurry) boldness_ *= weight::attack;
    // The less time it has to spare, the more each inch matters; and nothing once it is too late.
    const double needed = to_go(piece_.front) / marching_pace(*piece_.type) / turns_left(battle_);
    progress *= needed > 1.2 && order.stance != Stance::withdraw ? 0.1 : 1 + (weight::lateness * needed);
    per_inch_ = boldness_ * progress / marching_pace(*piece_.type);
}

/// Foot that outnumbers the enemy about it presses on, and goes for whoever disputes its objective.
void Placement::press_on() {
    constexpr double locality = 18;
    constexpr double best_odds = 3;
    const Side side = battle_.side_of(piece_.id);
    const Box& box = battle_.position.boxes[piece_.id];
    const Units enemies = battle_.foes(side) - battle_.position.routing;
    const double own = battle_.around(box, locality, battle_.friends(side) - battle_.position.routing).size();
    const double odds = own / (1 + battle_.around(box, locality + a_step, enemies).size());
    boldness_ += weight::odds * std::clamp(odds - 1, 0.0, best_odds);
    const UnitId rival = battle_.within(shape_of(goal_), takes_within, enemies).first();
    if (rival != UnitId::none) goal_ = battle_.centre(rival);
}

void Placement::find_claim() {
    const Side side = battle_.side_of(piece_.id);
    const Units others =
        battle_.friends(side) - battle_.scenario.of_arm[Arm::artillery] - battle_.position.routing - Units{piece_.id};
    for (const ObjectiveId id : battle_.scenario.objectives.ids()) {
        const Point at = battle_.scenario.objectives[id].at;
        if (distance(at, piece_.centre) > marching_pace(*piece_.type) + 10) continue;
        const bool held = battle_.position.holder[id] == holder_for(side);
        const Units near = battle_.around({at, at}, 24, battle_.foes(side) - battle_.scenario.of_arm[Arm::artillery]);
        const auto garrisons = [&](UnitId unit) { return battle_.is(unit, Formation::garrison); };
        if (held && near.all(garrisons)) continue;
        const Units claimants = battle_.within(shape_of(at), claims_within, others);
        const Units rivals = battle_.within(shape_of(at), takes_within, near);
        if (claimants.any(garrisons) || rivals.any(garrisons)) continue;
        double worth = stake_in(battle_.scenario, id) * (held ? weight::claim : weight::capture);
        if (turns_left(battle_) == 1) worth = 2 * stake_in(battle_.scenario, id);
        const double inches = distance(at, piece_.centre);
        const auto nearer = [&](UnitId unit) {
            return !garrisons(unit) && distance(at, battle_.centre(unit)) < inches;
        };
        worth /= 1 + battle_.around({at, at}, inches, others).where(nearer).size();
        // With a friend on it already, or an enemy to dispute it, only a garrison adds much.
        if (!claimants.empty() || (!held && !rivals.empty())) worth *= 0.6;
        if (worth <= claim_worth_) continue;
        claim_ = id;
        claim_worth_ = worth;
    }
}

double Placement::gain(const Piece& placed) const {
    double worth = -per_inch_ * to_go(placed.front);
    if (claim_ == ObjectiveId::none) return worth;
    const Point at = battle_.scenario.objectives[claim_].at;
    const double inches = distance(at, placed.nearest(at));
    if (inches <= claims_within) worth += claim_worth_;
    if (inches == 0 && placed.formation == Formation::garrison) worth += claim_worth_;
    return worth - (0.08 * claim_worth_ * inches);
}

double Placement::offence_against(const Enemy& enemy, const Piece& placed, const Piece& rested, double range,
                                  bool manhandled) const {
    const Piece& other = enemy.piece;
    const bool guns = piece_.is(Arm::artillery);
    const double now = other.in_melee ? 0 : hits(placed, other, range) * (manhandled ? 0.5 : 1);
    const double soon = weight::fire_soon * hits(rested, other, guns ? range : range - a_step);
    double offence = (now + soon) * other.per_figure * (guns ? weight::gunnery : weight::musketry);
    if (const double share = charge_share(rested, range); share > 0 && turns_left(battle_) > 1) {
        const double charge = charge_worth(rested, other, range, enemy.supports) / (1 + (0.5 * enemy.supports));
        offence += share * weight::charge_made * std::max(0.0, charge);
    }
    return enemy.in_sight ? offence : offence * 0.3;
}

Placement::Worth Placement::of(const Stand& stand, bool fords) const {
    const bool stays = stand == battle_.stand(piece_.id);
    const bool guns = piece_.is(Arm::artillery);
    Piece placed = piece_;
    if (!stays) placed.place(battle_.scenario, stand);
    placed.unformed = placed.unformed || fords;
    // As it will be next turn: reformed if it stands, and unlimbered if it is to fire.
    Piece rested = placed;
    rested.unformed = placed.unformed && (!stays || fords);
    if (guns) rested.formation = Formation::unlimbered;
    const bool manhandled = guns && !stays && (stand.pose.at != piece_.front || piece_.formation != stand.formation);

    Worth worth;
    double taken = 0;
    double charged = 0;
    for (const Enemy& enemy : enemies_) {
        const Piece& other = enemy.piece;
        const Point near = placed.nearest(other.nearest(placed.centre));
        const Point spot = other.nearest(near);
        const double range = distance(near, spot);
        if (!stays && range < stand_off && range < range_) return {-max_table};

        const bool faced = other.faces(near) || other.faces(placed.centre);
        taken += fire_from(other, placed, range) * enemy.share * (faced ? 1 : weight::fire_from_behind);
        charged = std::max(charged, threat_from(other, placed, range, faced));

        if (!(placed.faces(spot) || placed.faces(other.centre)) || (stays && !enemy.in_sight)) continue;
        const double offence = offence_against(enemy, placed, rested, range, manhandled);
        if (offence > worth.offence) worth = {0, offence, other.id};
    }
    // The figures that it can lose before it is destroyed.
    const double spare = piece_.figures - (battle_.set_up(piece_.id).figures / double{destroyed_below_one_in});
    const double destroyed = std::clamp((taken - spare + 3) / 6, 0.0, 1.0) * std::min(1.0, taken) * piece_.worth;
    worth.total = worth.offence + gain(placed) - crowding_cost(placed) -
                  (weight::fire_taken * ((taken * piece_.per_figure) + destroyed)) - (weight::charge_taken * charged) -
                  (rested.unformed && piece_.unformed ? weight::reforming : 0);
    return worth;
}

}  // namespace vedette::table::veteran
