#include "rules/table/steering.hpp"

#include "rules/table/contact.hpp"
#include "rules/table/drill.hpp"
#include "rules/table/places.hpp"
#include "rules/table/sight.hpp"

namespace vedette::table {
namespace {

/// All in inches. A unit this near its slot is there.
constexpr double arrived = 0.3;
/// An advance deploys for a formed enemy this near, and stops this far short of him.
constexpr double deploy_within = 8;
constexpr double halts_at = 7;
/// With an enemy this near, a withdrawal steps back without turning.
constexpr double step_back_within = 12;
/// A shorter move is no progress.
constexpr double least_gain = 0.6;
/// A unit that is picking its way goes this far without wheeling.
constexpr double edges_within = 8.5;

class Steering {  // NOLINT(*.Padding): grouped by meaning
public:
    Steering(const Battle& battle, UnitId unit, const UnitOrder& order)
        : battle_(battle),
          unit_(unit),
          order_(order),
          side_(battle.side_of(unit)),
          patch_(battle.patch(unit)),
          others_(battle.around(battle.position.boxes[unit], 3 * fastest(), battle.known(side_) - Units{unit})),
          to_go_(distance(battle.pose(unit).at, order.slot.pose.at)),
          dares_ice_(battle.ground().on_pond(patch_) ||
                     battle.ground().on_pond(patch_of(battle.scenario, unit, order.slot))),
          aim_(order.slot.pose.at),
          picks_way_(order.picks_way || (order.stalled && !order.by_road)) {}

    Steered steer() {
        const Plan still(battle_, unit_);
        if (is_home()) return {still};
        if (should_reform()) return {still, {Progress::reforming}};
        if (const UnitId enemy = enemy_to_fight(); enemy != UnitId::none)
            return {deployed(still), {Progress::engaged, enemy}};
        const Plan plan = move_on(still);
        const bool idle = plan.end() == plan.from && plan.end() != order_.slot;
        const bool circling = to_go_ <= far_off && plan.at() != still.at() &&
                              distance(plan.at(), order_.slot.pose.at) > to_go_ - (plan.inches() / 2);
        const bool hindered = blocked_ || order_.stalled || idle || circling;
        return {plan, hindered ? hindrance() : Report{}, picks_way_};
    }

private:
    Plan move_on(const Plan& still) {
        if (const auto entry = enter_area(still)) return *entry;
        if (to_go_ <= arrived && !battle_.is(unit_, Formation::garrison)) return settle(still);
        if (!picks_way_ && wants_to_double()) {
            const Plan doubled = advance(Plan(battle_, unit_, Gait::doubling));
            if (doubled.inches() > still.rate(still.from.formation)) return doubled;
        }
        const Plan moved = advance(set_out(still));
        // A friend may yet make way, but before the enemy it forms up where it must stop.
        const bool stopped_near = moved.inches() < least_gain && to_go_ < far_off / 2 && (at_grips() || is_halted());
        return distance(moved.at(), order_.slot.pose.at) <= arrived || stopped_near ? settle(moved) : moved;
    }

    /// Into the area that is its slot or, if the turn is too short for both, up to its edge.
    [[nodiscard]] std::optional<Plan> enter_area(const Plan& still) const {
        if (order_.slot.formation != Formation::garrison || battle_.is(unit_, Formation::garrison)) return std::nullopt;
        const Shape& outline = battle_.ground().areas[order_.slot.area].shape;
        if (!patch_.is_within(fastest(), battle_.ground().areas[order_.slot.area].patch)) return std::nullopt;
        // Where there is no room to wheel, it goes in sideways.
        const Point way = heading(bearing(battle_.centre(unit_), nearest_in(outline, battle_.centre(unit_))));
        Plan sideways = still;
        sideways.go(still.at() +
                    (way * std::max(0.0, run_to_contact(patch_.shape(), way, outline).value_or(0) - (2 * slack))));
        sideways.change(garrison_of(battle_.scenario, order_.slot.area, still.from.pose.facing));
        for (Plan plan : {into_area(battle_, still, order_.slot.area), sideways}) {
            if (fine(plan)) return plan;
            plan.strides.pop_back();
            if (plan.inches() > slack && fine(plan)) return plan;
        }
        return std::nullopt;
    }

    /// What stands on its next few inches, or on its slot.
    [[nodiscard]] Report hindrance() const {
        if (is_halted() && to_go_ > arrived)
            return {battle_.position.broken.has(battle_.set_up(unit_).division) ? Progress::broken : Progress::halted};
        const Point at = battle_.pose(unit_).at;
        const Patch way = patch_.swept(towards(at, aim_, far_off / 3) - at);
        const Patch slot = to_go_ < far_off ? patch_of(battle_.scenario, unit_, order_.slot) : way;
        const auto first_of = [&](const Units& among, double inches) {
            const Units near = battle_.within(way, inches, among) | battle_.within(slot, inches, among);
            return near.empty() ? UnitId::none : battle_.nearest(patch_, near);
        };
        if (const UnitId enemy = first_of(battle_.foes(side_), stand_off + least_gain); enemy != UnitId::none)
            return {Progress::enemy_in_way, enemy};
        for (const double inches : {0.0, stand_off}) {
            if (const UnitId other = first_of(battle_.friends(side_) - Units{unit_}, inches); other != UnitId::none)
                return {Progress::friend_in_way, other};
        }
        return {Progress::no_way};
    }

    [[nodiscard]] bool is_halted() const { return battle_.halted(unit_) && !battle_.foes(side_).empty(); }
    [[nodiscard]] bool at_grips() const { return !battle_.within(patch_, 2 * stand_off, battle_.foes(side_)).empty(); }
    [[nodiscard]] double fastest() const {
        double most = 0;
        for (const Rates& rates : battle_.type(unit_).rates.values) most = std::max(most, rates.normal);
        return most;
    }
    [[nodiscard]] bool retiring() const {
        return order_.stance == Stance::withdraw &&
               !battle_.within(patch_, step_back_within, battle_.foes(side_)).empty();
    }
    [[nodiscard]] bool is_home() const {
        return battle_.is(unit_, Formation::garrison) && battle_.stand(unit_).area == order_.slot.area;
    }
    [[nodiscard]] bool should_reform() const {
        return battle_.unformed(unit_) && !retiring() && !battle_.ground().on_stream(patch_) &&
               !battle_.ground().on_pond(patch_);
    }
    [[nodiscard]] bool wants_to_double() const {
        return (order_.stance == Stance::hurry || order_.stance == Stance::leave) && battle_.is(unit_, order_.travel) &&
               !bar_to_doubling(battle_, unit_);
    }

    [[nodiscard]] bool acceptable(const Verdict& verdict) const {
        return verdict.jostled.empty() && (dares_ice_ || !verdict.on_ice);
    }
    [[nodiscard]] bool fine(const Plan& plan) const {
        if (plan.strides.empty()) return true;
        const Verdict verdict = judge(battle_, plan, others_);
        return !verdict.refusal && acceptable(verdict);
    }
    [[nodiscard]] Plan changed(const Plan& plan, Formation formation) const {
        if (plan.changes() || plan.end().formation == formation) return plan;
        const Plan next = with_change(battle_, plan, formation, others_);
        return fine(next) ? next : plan;
    }

    [[nodiscard]] UnitId nearest_in_front(double inches, bool formed_only) const {
        const Units ahead =
            battle_.around(battle_.position.boxes[unit_], inches, battle_.foes(side_)).where([&](UnitId id) {
                return (!formed_only || battle_.formed(id)) && is_in_arc(battle_, unit_, id);
            });
        return battle_.nearest(
            patch_, battle_.within(patch_, inches, ahead).where([&](UnitId id) { return sees(battle_, unit_, id); }));
    }

    /// Guns come into action at effective range, and an advance stops to fight.
    [[nodiscard]] UnitId enemy_to_fight() const {
        const Stance stance = order_.stance;
        const bool guns = battle_.is(unit_, Arm::artillery);
        const bool guns_may_stop = stance == Stance::advance || stance == Stance::attack || stance == Stance::hold;
        const bool troops_may_stop = stance == Stance::advance && order_.slot.formation != Formation::garrison;
        const bool may_stop = guns ? guns_may_stop : troops_may_stop;
        if (!may_stop || battle_.ground().on_stream(patch_)) return UnitId::none;
        return nearest_in_front(guns ? battle_.type(unit_).ranges[1] : deploy_within, !guns);
    }

    [[nodiscard]] Plan deployed(const Plan& still) const {
        if (battle_.is(unit_, Arm::artillery)) return changed(still, Formation::unlimbered);
        if (battle_.is(unit_, Formation::garrison)) return still;
        return changed(still, is_route(order_.slot.formation) ? Formation::line : order_.slot.formation);
    }

    /// The change of formation, if any, with which the move begins.
    [[nodiscard]] Plan set_out(const Plan& still) {
        const Formation now = still.from.formation;
        if (now == Formation::garrison) {
            for (const int offset : {0, 45, -45, 90, -90, 135, -135, 180}) {
                Plan out = still;
                out.change(sally(battle_, unit_, order_.travel, bearing(still.at(), order_.slot.pose.at) + offset));
                if (fine(out)) return out;
            }
            return still;
        }
        const bool lumbering = now == Formation::square || now == Formation::unlimbered;
        const bool wedged = order_.stalled && now != order_.slot.formation;
        const bool worth_it = lumbering ? to_go_ > still.rate(now) : (to_go_ > far_off || wedged) && !retiring();
        if (!worth_it) return still;
        const Plan ready = changed(still, order_.travel);
        if (now != order_.slot.formation || to_go_ > far_off || ready.strides.empty()) return ready;
        // It does not give up the formation that it was ordered into for a move that it cannot make.
        Plan next_turn = still;
        next_turn.from = ready.end();
        return advance(next_turn).inches() < least_gain ? still : ready;
    }

    /// Turned to the slot's facing, as far as the turn and its neighbours allow.
    [[nodiscard]] Plan faced(const Plan& plan) const {
        const int facing = plan.end().pose.facing;
        const int degrees = turn_between(facing, order_.slot.pose.facing);
        // Facing about moves its front back by its depth, which it must then edge forward again.
        const double depth = size_of(battle_.scenario, unit_, plan.end().formation).depth;
        const bool shallow = depth < (picks_way_ ? edges_within : far_off / 3);
        for (const double share : {1.0, 0.5, 0.25}) {
            Plan attempt = plan;
            attempt.wheel(facing + static_cast<int>(degrees * share));
            if (fine(attempt)) return attempt;
            if (share < 1 || std::abs(degrees) <= 90 || !shallow) continue;
            attempt = plan;
            attempt.about_face();
            if (fine(attempt)) return attempt;
        }
        return plan;
    }

    /// Takes the slot's facing and formation, as far as the turn allows.
    [[nodiscard]] Plan settle(const Plan& plan) const {
        if (plan.end().formation == Formation::garrison || order_.stance == Stance::leave || plan.full()) return plan;
        const Plan turned = faced(plan);
        if (order_.slot.formation == Formation::garrison) return turned;
        if (turned.end().pose.facing != order_.slot.pose.facing)
            return turned.strides.empty() ? changed(turned, order_.travel) : turned;
        // To edge aside for the change may be to take a neighbour's place, so it first waits for room.
        const Plan formed = changed(turned, order_.slot.formation);
        return formed.at() == turned.at() || order_.stalled || at_grips() ? formed : turned;
    }

    [[nodiscard]] double most_inches(const Plan& start) const {
        double inches = order_.most_inches * (start.gait == Gait::doubling ? 1.5 : 1);
        if (order_.stance == Stance::advance && !battle_.is(unit_, Arm::artillery) &&
            order_.slot.formation != Formation::garrison) {
            const UnitId enemy = nearest_in_front(inches + halts_at, true);
            if (enemy != UnitId::none)
                inches = std::max(std::min(inches, battle_.between(unit_, enemy) - halts_at), least_gain);
        }
        return inches;
    }

    /// The longest part of the plan that is fine, to within an inch or so; or `start`, if there is none or it would go
    /// no further than `of_no_use`.
    [[nodiscard]] Plan fitted(Plan plan, const Plan& start, double of_no_use = -1) const {
        const double whole = plan.inches();
        UnitId under_it = UnitId::none;
        for (double now = whole; plan.strides.size() > start.strides.size() && now > of_no_use; now = plan.inches()) {
            // The commonest fault is the quickest to find.
            const Patch end = plan.end_patch();
            if (under_it == UnitId::none || !end.overlaps(battle_.patch(under_it)))
                under_it = battle_.first_under(end, others_);
            const bool fits = under_it == UnitId::none;
            const Verdict verdict = fits ? judge(battle_, plan, others_) : Verdict{};
            if (fits && !verdict.refusal && acceptable(verdict)) return plan;
            if (now < least_gain || verdict.stuck) break;
            const double affordable = now * (1 - start.cost()) / std::max(slack, verdict.cost - start.cost());
            plan.shorten(verdict.too_far ? std::min(affordable, now - 0.1) : now - std::max(0.7, whole / 6));
        }
        return start;
    }

    /// Straight there without turning, as a unit does for the last few inches or with the enemy upon it.
    [[nodiscard]] Plan shuffled(const Plan& start, Point to, double inches, double of_no_use = -1) const {
        Plan plan = start;
        plan.go(towards(start.at(), to, inches));
        return fitted(plan, start, of_no_use);
    }

    [[nodiscard]] Plan advance(const Plan& start) {
        if (start.end().formation == Formation::garrison || start.cost() >= 1) return start;
        const Point goal = order_.slot.pose.at;
        const double inches = most_inches(start);
        const Route route = order_.by_road ? road_route(battle_.ground(), start.at(), goal)
                                           : open_route(battle_.ground(), start.at(), goal);
        if (route.empty()) return start;
        aim_ = route[0];
        const bool may_pick_way = !retiring() && !is_halted() && !at_grips();
        picks_way_ = picks_way_ || (may_pick_way && would_wheel_in_a_crowd(start));
        const bool picked = picks_way_ && may_pick_way;
        if (const auto plan = picked ? pick_way(start, inches) : std::nullopt) return *plan;

        const int course = bearing(start.at(), aim_);
        const bool oblique = std::abs(turn_between(start.end().pose.facing, course)) <= 45;
        const bool last_few_inches = route.size() == 1 && to_go_ <= far_off && (oblique || to_go_ < far_off / 3);
        const bool shuffles = retiring() || last_few_inches;
        Plan best = start;
        if (!shuffles) follow(best, route, inches, 1);
        const double hoped =
            shuffles ? std::min({inches, to_go_, start.rate(start.end().formation) * (1 - start.cost()) / 2})
                     : best.inches();
        best = shuffles ? shuffled(start, aim_, inches) : fitted(best, start);
        // A wheel that took the whole turn is progress, but one for which there was no room is not.
        const bool stirs = best.strides.size() > start.strides.size();
        if (stirs && best.inches() >= 0.4 * hoped) return best;
        blocked_ = true;
        // Those behind in a column on the road wait their turn.
        if (order_.by_road && battle_.ground().on_road(start.at()) && follows_own_division(aim_)) return best;
        if (may_pick_way && !picked && (to_go_ <= 2 * far_off || order_.stalled)) {
            picks_way_ = true;
            if (const auto plan = pick_way(start, inches)) return *plan;
        }
        return to_go_ < far_off / 4 ? best : work_round(start, best, aim_, inches, shuffles);
    }

    /// A unit that is already square to a slot close by may find no room to wheel back, once it has turned towards it.
    [[nodiscard]] bool would_wheel_in_a_crowd(const Plan& start) const {
        const int facing = start.end().pose.facing;
        return to_go_ <= 2 * far_off && !order_.by_road && facing == order_.slot.pose.facing &&
               std::abs(turn_between(facing, bearing(start.at(), aim_))) > 45 &&
               !battle_.around(battle_.position.boxes[unit_], far_off / 3, battle_.friends(side_) - Units{unit_})
                    .empty();
    }

    /// Edges along the shortest way between friends and walls. Nothing if there is none, or no need of one.
    [[nodiscard]] std::optional<Plan> pick_way(Plan start, double inches) {
        const bool near = to_go_ <= 2 * far_off && !order_.by_road;
        const Point goal = to_go_ <= far_off ? order_.slot.pose.at : aim_;
        const auto fits_facing = [&](int facing) {
            return has_room(battle_, unit_, {{goal, facing}, start.end().formation}, others_);
        };
        Route way = way_round(battle_, unit_, start.end(), goal, dares_ice_);
        const bool awkward = way.size() != 1 || !fits_facing(start.end().pose.facing);
        // Square to its slot it is most likely square to its neighbours too, and so needs least room.
        if (near && awkward && start.end().pose.facing != order_.slot.pose.facing) {
            const Plan turned = faced(start);
            const Route square =
                turned.end() == start.end() ? way : way_round(battle_, unit_, turned.end(), goal, dares_ice_);
            if (!square.empty()) {
                start = turned;
                way = square;
            }
        }
        blocked_ = blocked_ || way.size() != 1;
        Plan edged = start;
        for (const Point point : way) {
            if (edged.inches() < inches) edged.go(towards(edged.at(), point, inches - edged.inches()));
        }
        edged = fitted(edged, start);
        // A long leg is quicker for a wheel, if there is room for one.
        if (!way.empty() && distance(start.at(), way[0]) > edges_within) {
            Plan wheeled = start;
            follow(wheeled, way, inches, 1);
            wheeled = fitted(wheeled, start, edged.inches() + least_gain);
            const auto has_a_clear_run = [&] {
                return way.size() == 1 && fits_facing(wheeled.end().pose.facing) &&
                       way_round(battle_, unit_, wheeled.end(), goal, dares_ice_).size() == 1;
            };
            if (wheeled.inches() > edged.inches() + least_gain && (!near || has_a_clear_run())) edged = wheeled;
        }
        if (edged.inches() < std::min(least_gain, to_go_ - arrived)) {
            const Plan turned = near && start.strides.empty() ? faced(start) : start;
            return turned.end().pose.facing == turned.from.pose.facing ? std::nullopt : std::optional(turned);
        }
        picks_way_ = near || way.size() > 1;
        return edged;
    }

    [[nodiscard]] bool follows_own_division(Point aim) const {
        const Point at = battle_.pose(unit_).at;
        const Units moved = battle_.of_division(battle_.set_up(unit_).division) & battle_.position.turn.moved;
        return !battle_.within(Patch::segment(at, towards(at, aim, far_off)), stand_off, moved).empty();
    }

    /// Tries other headings, and at last goes sideways along whatever is in the way.
    [[nodiscard]] Plan work_round(const Plan& start, Plan best, Point aim, double inches, bool shuffles) const {
        const int course = bearing(start.at(), aim);
        const double length = std::min(inches, distance(start.at(), aim));
        const auto gain = [&](const Plan& plan) { return distance(start.at(), aim) - distance(plan.at(), aim); };
        const auto veer = [&](int offset, double of_no_use) {
            const Point to = start.at() + (heading(course + offset) * length);
            Plan slid = shuffled(start, to, length, shuffles ? of_no_use : length / 3);
            if (shuffles || slid.inches() > length / 3) return slid;
            Route leg;
            leg.push_back(to);
            Plan turned = start;
            follow(turned, leg, length, 1);
            return fitted(turned, start, of_no_use);
        };
        const double depth = size_of(battle_.scenario, unit_, start.end().formation).depth;
        for (const int offset : {0, 15, -15, 30, -30, 45, -45}) {
            // It gains no more than it goes, and than facing about moves its front.
            const Plan plan = veer(offset, gain(best) - (shuffles ? 0 : depth) - slack);
            if (gain(plan) > gain(best)) best = plan;
            if (gain(best) > length / 2) break;
        }
        if (gain(best) > least_gain || to_go_ < far_off / 2 || at_grips() || battle_.halted(unit_)) return best;
        // So near, to go along the obstacle would more likely lead it away.
        if (picks_way_ && to_go_ <= far_off) return best;
        // It keeps to the hand that it already faces, so as not to go to and fro.
        const int hand = turn_between(course, start.end().pose.facing) < 0 ? -1 : 1;
        for (const int offset : {70, 90, -70, -90, 115, -115}) {
            if (const Plan plan = veer(hand * offset, stand_off); plan.inches() > stand_off) return plan;
        }
        return back_out(start, best, length);
    }

    /// Wedged with no room to wheel, it slides along its own length or front, whichever gives most room.
    [[nodiscard]] Plan back_out(const Plan& start, Plan best, double inches) const {
        for (const int offset : {0, 45, -45, 90, -90, 135, -135, 180}) {
            const Plan plan = shuffled(start, start.at() + (heading(start.end().pose.facing + offset) * inches), inches,
                                       best.inches());
            if (plan.inches() > best.inches()) best = plan;
        }
        return best;
    }

    const Battle& battle_;
    UnitId unit_;
    const UnitOrder& order_;
    Side side_;
    Patch patch_;
    Units others_;
    double to_go_;
    bool dares_ice_;
    /// The next point of its route, and whether the straight way there is shut.
    Point aim_;
    bool blocked_ = false;
    bool picks_way_;
};

}  // namespace

Steered steer(const Battle& battle, UnitId unit, const UnitOrder& order) {
    return Steering(battle, unit, order).steer();
}

}  // namespace vedette::table
