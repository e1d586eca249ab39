#include "bots/table/placement.hpp"

#include "bots/table/weights.hpp"
#include "rules/table/charge_path.hpp"
#include "rules/table/movement.hpp"
#include "rules/table/places.hpp"
#include "rules/table/sight.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table::script {
namespace {

/// A little inside the distance at which an objective is taken.
constexpr double claims_within = takes_within - 0.5;
constexpr double a_step = 5;

/// Closed up to about a line's width, from centre to centre.
bool are_abreast(const Pose& one, const Pose& other) {
    return are_level(one, other) && distance(one.at, other.at) <= far_off;
}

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

/// In any formation, it can neither fire nor charge from further off, even after a step.
double longest_reach(const TroopType& type) {
    double reach = std::ranges::max(type.ranges);
    for (const Rates& rates : type.rates.values) reach = std::max(reach, rates.charge);
    return reach + a_step + slack;
}

}  // namespace

Placement::Placement(const Battle& battle, UnitId unit, const Station& station, const Units& enemies)
    : battle_(battle), piece_(battle, unit), station_(station), worn_(is_worn(battle, unit)) {
    note_enemies(enemies);
    note_neighbours();
    weigh_discipline();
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
        Enemy enemy{{battle_, id},
                    0,
                    sees(battle_, piece_.id, id),
                    0,
                    std::max(longest_reach(*piece_.type), longest_reach(battle_.type(id)))};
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

void Placement::note_marker(UnitId id, const Units& settled) {
    const Pose& pose = battle_.pose(id);
    const bool garrison = battle_.is(id, Formation::garrison);
    const bool exposed = !garrison && std::ranges::any_of(enemies_, [&](const Enemy& enemy) {
        return distance(enemy.piece.front, pose.at) < weight::dressed_within;
    });
    const bool alone =
        exposed && !(settled - Units{id}).any([&](UnitId other) { return are_abreast(pose, battle_.pose(other)); });
    markers_.push_back(
        {pose, garrison ? max_inches : size_of(battle_.scenario, id, battle_.stand(id).formation).width, alone});
}

void Placement::note_neighbours() {
    const Side side = battle_.side_of(piece_.id);
    const Box& box = battle_.position.boxes[piece_.id];
    const Units friends = battle_.friends(side) - battle_.position.routing - Units{piece_.id};
    if (piece_.is(Arm::infantry)) {
        const Units plotted = plotted_units(battle_.staff(side));
        const Units foot = battle_.around(box, 2 * far_off, friends & battle_.scenario.of_arm[Arm::infantry]);
        const Units settled = foot.where([&](UnitId id) {
            return plotted.has(id) || battle_.unformed(id) || battle_.halted(id) || bar_to_moving(battle_, id);
        });
        leads_ = (foot - settled).meets(battle_.scenario.divisions[battle_.set_up(piece_.id).division].units);
        for (const UnitId id : battle_.around(box, far_off + 2, settled)) {
            if (markers_.size() < decltype(markers_)::capacity) note_marker(id, settled);
        }
        std::ranges::sort(markers_, {}, [&](const Marker& marker) {
            return std::tuple(distance(marker.pose.at, station_.stand.pose.at), marker.pose.at.x, marker.pose.at.y);
        });
    }
    for (const UnitId id : battle_.around(box, marching_pace(*piece_.type) + 3, friends)) {
        if (lanes_.size() == decltype(lanes_)::capacity) break;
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

double Placement::masking_cost(const Piece& placed) const {
    double cost = 0;
    for (const Lane& lane : lanes_) {
        const Point on_lane = nearest_on(lane.from, lane.to, placed.centre);
        const Point off = on_lane - placed.nearest(on_lane);
        if (dot(off, off) < touching * touching) cost += weight::masking * lane.worth;
    }
    return cost;
}

void Placement::weigh_discipline() {
    const DivisionId division = battle_.set_up(piece_.id).division;
    const Stance stance = battle_.staff(battle_.side_of(piece_.id)).orders[division].stance;
    has_comrades_ = under_orders(battle_, division).size() > 1;
    if (stance == Stance::attack && !worn_) boldness_ = weight::attack;
    // Ground matters more as night comes on.
    if (!worn_) boldness_ *= 1 + (weight::lateness / (turns_left(battle_) + 3));
    per_inch_ = boldness_ * weight::station * (worn_ ? weight::worn_discipline : 1);
    if (piece_.is(Arm::infantry)) return;
    const bool guns = piece_.is(Arm::artillery);
    per_inch_ = guns ? weight::station_of_guns : weight::station_of_horse;
    if (!guns && !worn_) per_inch_ *= 1 + (weight::lateness_of_horse / (turns_left(battle_) + 3));
    leeway_ = guns ? weight::leeway_of_guns : weight::leeway_of_horse;
}

double Placement::disorder_cost(const Piece& placed) const {
    const Pose& station = station_.stand.pose;
    double cost = per_inch_ * std::max(0.0, distance(placed.front, station.at) - leeway_);
    const bool rides_clear = worn_ && piece_.is(Arm::cavalry) && focus() != nullptr;
    if (rides_clear)
        return weight::escape * std::max(0.0, weight::horse_out_of_harm - distance(placed.front, focus()->front));
    if (has_comrades_) {
        const double astray = distance(placed.front, station_.centre) - weight::astray_beyond;
        cost += (piece_.is(Arm::artillery) ? weight::guns_astray : weight::astray) *
                (std::clamp(astray, 0.0, 2.0) + (0.2 * std::max(0.0, astray)));
    }
    if (worn_ && focus() != nullptr)
        cost += weight::escape * std::max(0.0, weight::out_of_harm - distance(placed.front, focus()->front));
    if (!piece_.is(Arm::infantry) || placed.formation == Formation::garrison) return cost;
    cost += weight::askew * std::min(1.0, 2 * (1 - dot(placed.ahead, heading(station.facing))));
    const double out_of_line = std::abs(dot(placed.front - station.at, heading(station.facing)));
    cost += weight::out_of_line * out_of_line;
    if (placed.formation != station_.stand.formation)
        cost += station_.stand.formation == Formation::line ? weight::undeployed * boldness_ : weight::out_of_formation;
    bool dressed = false;
    for (const Marker& marker : markers_) {
        if (!are_abreast({placed.front, placed.facing}, marker.pose)) continue;
        dressed = true;
        cost -= marker.alone ? weight::succour : 0;
    }
    if (dressed || placed.formation == Formation::skirmish || focus() == nullptr) return cost;
    // The enemy may come on after it has moved.
    double beyond = max_inches;
    for (const Enemy& enemy : enemies_) {
        if (!enemy.piece.routing)
            beyond = std::min(beyond, distance(placed.front, enemy.piece.front) - weight::dressed_within);
    }
    const bool has_moved = battle_.position.turn.first != battle_.side_of(piece_.id);
    const double exposure = std::clamp(1 - (beyond / (has_moved ? 1 : weight::dressed_beyond)), 0.0, 1.0);
    // The first to reach the line can count on those who have yet to move.
    const bool leads = leads_ && out_of_line < 1.5 && placed.facing == station.facing;
    return cost + (exposure * weight::undressed * (leads ? weight::leading : 1));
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
        const Units claimants = battle_.within(Patch::point(at), claims_within, others);
        const Units rivals = battle_.within(Patch::point(at), takes_within, near);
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
    double worth = -disorder_cost(placed) * (turns_left(battle_) <= 2 ? weight::disorder_at_dusk : 1);
    if (claim_ == ObjectiveId::none) return worth;
    const Point at = battle_.scenario.objectives[claim_].at;
    const double inches = distance(at, placed.nearest(at));
    if (inches <= claims_within) worth += claim_worth_;
    if (inches == 0 && placed.formation == Formation::garrison) worth += claim_worth_;
    return worth - (0.08 * claim_worth_ * inches);
}

double Placement::threat_from(const Enemy& enemy, const Piece& placed, double range, bool faced) const {
    const double share = charge_share(enemy.piece, range);
    if (share <= 0) return 0;
    return share * (faced ? 1 : weight::charge_later) *
           suffered_[&enemy - enemies_.begin()].of(enemy.piece, placed, placed, range, 0);
}

double Placement::offence_against(const Enemy& enemy, const Piece& placed, const Piece& rested, double range,
                                  bool manhandled) const {
    const Piece& other = enemy.piece;
    const bool guns = piece_.is(Arm::artillery);
    const double now = other.in_melee ? 0 : hits(placed, other, range) * (manhandled ? 0.5 : 1);
    const double soon = weight::fire_soon * hits(rested, other, guns ? range : range - a_step);
    double offence = (now + soon) * other.per_figure * (guns ? weight::gunnery : weight::musketry);
    if (const double share = charge_share(rested, range); share > 0 && turns_left(battle_) > 1) {
        const double charge = made_[&enemy - enemies_.begin()].of(rested, other, rested, range, enemy.supports) /
                              (1 + (0.5 * enemy.supports));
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

    // All are measured first, so that the processor need not wait for one before it starts on the next.
    struct Line {
        Point near;
        Point spot;
        double range;
    };
    FixedList<Line, most_enemies> lines;
    for (const Enemy& enemy : enemies_) {
        const Point near = placed.nearest(enemy.piece.nearest(placed.centre));
        const Point spot = enemy.piece.nearest(near);
        lines.push_back({near, spot, distance(near, spot)});
    }
    const auto is_too_near = [&](const Line& line) { return line.range < std::min(stand_off, range_); };
    if (!stays && std::ranges::any_of(lines, is_too_near)) return {-max_table};

    Worth worth;
    double taken = 0;
    double charged = 0;
    for (const Enemy& enemy : enemies_) {
        const Piece& other = enemy.piece;
        const auto& [near, spot, range] = lines[&enemy - enemies_.begin()];
        if (range > enemy.matters_within) continue;
        const bool faced = other.faces(near) || other.faces(placed.centre);
        taken += fire_from(other, placed, range) * enemy.share * (faced ? 1 : weight::fire_from_behind);
        charged = std::max(charged, threat_from(enemy, placed, range, faced));

        if (!(placed.faces(spot) || placed.faces(other.centre)) || (stays && !enemy.in_sight)) continue;
        const double offence = offence_against(enemy, placed, rested, range, manhandled);
        if (offence > worth.offence) worth = {0, offence, other.id};
    }
    // The figures that it can lose before it is destroyed.
    const double last_part = battle_.charts().losses.destroyed_below_one_in;
    const double spare = piece_.figures - (battle_.set_up(piece_.id).figures / last_part);
    const double destroyed = std::clamp((taken - spare + 3) / 6, 0.0, 1.0) * std::min(1.0, taken) * piece_.worth;
    worth.total = worth.offence + gain(placed) - masking_cost(placed) -
                  (weight::fire_taken * (worn_ ? weight::worn_fear : 1) * ((taken * piece_.per_figure) + destroyed)) -
                  (weight::charge_taken * charged) - (rested.unformed && piece_.unformed ? weight::reforming : 0);
    return worth;
}

}  // namespace vedette::table::script
