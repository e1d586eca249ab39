#include "rules/table/steering.hpp"

#include "rules/table/drill.hpp"
#include "rules/table/sight.hpp"

namespace vedette::table {
namespace {

/// Beyond this from its slot a unit takes up its travelling formation.
constexpr double far_off = 12;
constexpr double arrived = 0.3;
constexpr double deploy_within = 8;
constexpr double halts_at = 7;
constexpr double step_back_within = 12;
constexpr double least_gain = 0.6;

class Steersman {
public:
    Steersman(const Battle& battle, UnitId unit, const Errand& errand)
        : battle_(battle),
          unit_(unit),
          errand_(errand),
          side_(battle.side_of(unit)),
          shape_(battle.shape(unit)),
          others_(battle.around(battle.position.boxes[unit], 3 * fastest(), battle.known(side_))),
          to_go_(distance(battle.pose(unit).at, errand.slot.pose.at)),
          dares_ice_(battle.ground().on_pond(shape_) ||
                     battle.ground().on_pond(footprint(battle.scenario, unit, errand.slot))) {}

    Plan steer() {
        const Plan still(battle_, unit_);
        if (is_home() || should_reform()) return still;
        if (const auto deployed = deploy_to_fight(still)) return *deployed;
        if (errand_.stance == Stance::hold) return still;
        if (errand_.slot.formation == Formation::garrison && !battle_.is(unit_, Formation::garrison)) {
            if (Plan enter = into_area(battle_, still, errand_.slot.area); fine(enter)) return enter;
        }
        if (to_go_ <= arrived) return settle(still);
        if (wants_to_double()) {
            const Plan doubled = advance(Plan(battle_, unit_, Gait::doubling));
            if (doubled.inches() > still.rate(still.from.formation)) return doubled;
        }
        const Plan moved = advance(set_out(still));
        const bool stuck_near = moved.inches() < least_gain && to_go_ < far_off / 2;
        return distance(moved.at(), errand_.slot.pose.at) <= arrived || stuck_near ? settle(moved) : moved;
    }

private:
    [[nodiscard]] double fastest() const {
        double most = 0;
        for (const Rates& rates : battle_.type(unit_).rates.values) most = std::max(most, rates.normal);
        return most;
    }
    [[nodiscard]] bool retiring() const {
        return errand_.stance == Stance::withdraw &&
               !battle_.within(shape_, step_back_within, battle_.foes(side_)).empty();
    }
    [[nodiscard]] bool is_home() const {
        return battle_.is(unit_, Formation::garrison) && battle_.stand(unit_).area == errand_.slot.area;
    }
    [[nodiscard]] bool should_reform() const {
        return battle_.unformed(unit_) && !retiring() && !battle_.ground().on_stream(shape_) &&
               !battle_.ground().on_pond(shape_);
    }
    [[nodiscard]] bool wants_to_double() const {
        return (errand_.stance == Stance::hurry || errand_.stance == Stance::leave) &&
               battle_.is(unit_, errand_.travel) && !bar_to_doubling(battle_, unit_);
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
                return (!formed_only || battle_.formed(id)) && !in_arc(battle_, unit_, battle_.shape(id)).empty();
            });
        return battle_.nearest(
            shape_, battle_.within(shape_, inches, ahead).where([&](UnitId id) { return sees(battle_, unit_, id); }));
    }

    /// Guns come into action at effective range, and an advance stops to fight.
    [[nodiscard]] std::optional<Plan> deploy_to_fight(const Plan& still) const {
        const Stance stance = errand_.stance;
        if (battle_.is(unit_, Arm::artillery)) {
            const bool fights = stance == Stance::advance || stance == Stance::attack || stance == Stance::hold;
            if (!fights || battle_.ground().on_stream(shape_) ||
                nearest_in_front(battle_.type(unit_).ranges[1], false) == UnitId::none)
                return std::nullopt;
            return changed(still, Formation::unlimbered);
        }
        const bool may_stop = stance == Stance::advance && errand_.slot.formation != Formation::garrison &&
                              !battle_.ground().on_stream(shape_);
        if (!may_stop || nearest_in_front(deploy_within, true) == UnitId::none) return std::nullopt;
        if (battle_.is(unit_, Formation::garrison)) return still;
        return changed(still, is_route(errand_.slot.formation) ? Formation::line : errand_.slot.formation);
    }

    /// The change of formation, if any, with which the move begins.
    [[nodiscard]] Plan set_out(const Plan& still) const {
        const Formation now = still.from.formation;
        if (now == Formation::garrison) {
            for (const int offset : {0, 45, -45, 90, -90, 135, -135, 180}) {
                Plan out = still;
                out.change(sally(battle_, unit_, errand_.travel, bearing(still.at(), errand_.slot.pose.at) + offset));
                if (fine(out)) return out;
            }
            return still;
        }
        const bool lumbering = now == Formation::square || now == Formation::unlimbered;
        const bool worth_it = lumbering ? to_go_ > still.rate(now) : to_go_ > far_off && !retiring();
        return worth_it ? changed(still, errand_.travel) : still;
    }

    /// Takes the slot's facing and formation, as far as the turn allows.
    [[nodiscard]] Plan settle(const Plan& plan) const {
        if (plan.end().formation == Formation::garrison || errand_.stance == Stance::leave) return plan;
        const int degrees = turn_between(plan.end().pose.facing, errand_.slot.pose.facing);
        Plan turned = plan;
        for (const double share : {1.0, 0.5, 0.25}) {
            Plan attempt = plan;
            attempt.wheel(plan.end().pose.facing + static_cast<int>(degrees * share));
            if (!fine(attempt)) continue;
            turned = attempt;
            break;
        }
        const bool square_on = turned.end().pose.facing == errand_.slot.pose.facing;
        return square_on && errand_.slot.formation != Formation::garrison ? changed(turned, errand_.slot.formation)
                                                                          : turned;
    }

    [[nodiscard]] double most_inches(const Plan& start) const {
        double inches = errand_.most_inches * (start.gait == Gait::doubling ? 1.5 : 1);
        if (errand_.stance == Stance::advance && !battle_.is(unit_, Arm::artillery) &&
            errand_.slot.formation != Formation::garrison) {
            const UnitId enemy = nearest_in_front(inches + halts_at, true);
            if (enemy != UnitId::none)
                inches = std::max(std::min(inches, battle_.between(unit_, enemy) - halts_at), least_gain);
        }
        return inches;
    }

    /// The longest part of the plan that is fine, to within an inch or so; or `start`.
    [[nodiscard]] Plan fitted(Plan plan, const Plan& start) const {
        const double whole = plan.inches();
        while (plan.strides.size() > start.strides.size()) {
            const Verdict verdict = judge(battle_, plan, others_);
            if (!verdict.refusal && acceptable(verdict)) return plan;
            const double now = plan.inches();
            if (now < least_gain || verdict.stuck) break;
            const double affordable = now * (1 - start.cost()) / std::max(slack, verdict.cost - start.cost());
            plan.shorten(verdict.too_far ? std::min(affordable, now - 0.1) : now - std::max(0.7, whole / 6));
        }
        return start;
    }

    /// Straight there without turning, as a unit does for the last few inches or with the enemy upon it.
    [[nodiscard]] Plan shuffled(const Plan& start, Point to, double inches) const {
        Plan plan = start;
        plan.go(towards(start.at(), to, inches));
        return fitted(plan, start);
    }

    [[nodiscard]] Plan advance(const Plan& start) const {
        if (start.end().formation == Formation::garrison || start.cost() >= 1) return start;
        const Point goal = errand_.slot.pose.at;
        const double inches = most_inches(start);
        const Route route = errand_.by_road ? road_route(battle_.ground(), start.at(), goal)
                                            : open_route(battle_.ground(), start.at(), goal);
        if (route.empty()) return start;
        const int course = bearing(start.at(), route[0]);
        const bool oblique = std::abs(turn_between(start.end().pose.facing, course)) <= 45;
        const bool shuffles =
            retiring() || (route.size() == 1 && to_go_ <= far_off && (oblique || to_go_ < far_off / 3));

        Plan best = start;
        if (!shuffles) follow(best, route, inches, 1);
        const double hoped =
            shuffles ? std::min({inches, to_go_, start.rate(start.end().formation) / 2}) : best.inches();
        best = shuffles ? shuffled(start, route[0], inches) : fitted(best, start);
        // A wheel that took the whole turn is progress, but one for which there was no room is not.
        const bool stirs = best.strides.size() > start.strides.size();
        if ((stirs && best.inches() >= 0.4 * hoped) || to_go_ < far_off / 4) return best;
        // Those behind in a column on the road wait their turn.
        if (errand_.by_road && battle_.ground().on_road(start.at()) && follows_own_division(route[0])) return best;
        return work_round(start, best, route[0], inches, shuffles);
    }

    [[nodiscard]] bool follows_own_division(Point aim) const {
        const Point at = battle_.pose(unit_).at;
        const Units moved = battle_.of_division(battle_.set_up(unit_).division) & battle_.position.turn.moved;
        return !battle_.within(shape_of(at, towards(at, aim, far_off)), stand_off, moved).empty();
    }

    /// Tries other headings, and at last goes sideways along whatever is in the way.
    [[nodiscard]] Plan work_round(const Plan& start, Plan best, Point aim, double inches, bool shuffles) const {
        const int course = bearing(start.at(), aim);
        const double length = std::min(inches, distance(start.at(), aim));
        const auto gain = [&](const Plan& plan) { return distance(start.at(), aim) - distance(plan.at(), aim); };
        const auto veer = [&](int offset) {
            const Point to = start.at() + (heading(course + offset) * length);
            Plan slid = shuffled(start, to, length);
            if (shuffles || slid.inches() > length / 3) return slid;
            Route leg;
            leg.push_back(to);
            Plan turned = start;
            follow(turned, leg, length, 1);
            return fitted(turned, start);
        };
        for (const int offset : {0, 15, -15, 30, -30, 45, -45}) {
            const Plan plan = veer(offset);
            if (gain(plan) > gain(best)) best = plan;
            if (gain(best) > length / 2) break;
        }
        const bool at_grips = !battle_.within(shape_, 2 * stand_off, battle_.foes(side_)).empty();
        if (gain(best) > least_gain || to_go_ < far_off / 2 || at_grips || battle_.halted(unit_)) return best;
        // It keeps to the hand that it already faces, so as not to go to and fro.
        const int hand = turn_between(course, start.end().pose.facing) < 0 ? -1 : 1;
        for (const int offset : {70, 90, -70, -90, 115, -115}) {
            if (const Plan plan = veer(hand * offset); plan.inches() > stand_off) return plan;
        }
        return back_out(start, best, length);
    }

    /// Wedged with no room to wheel, it slides along its own length or front, whichever gives most room.
    [[nodiscard]] Plan back_out(const Plan& start, Plan best, double inches) const {
        for (const int offset : {0, 45, -45, 90, -90, 135, -135, 180}) {
            const Plan plan =
                shuffled(start, start.at() + (heading(start.end().pose.facing + offset) * inches), inches);
            if (plan.inches() > best.inches()) best = plan;
        }
        return best;
    }

    const Battle& battle_;
    UnitId unit_;
    const Errand& errand_;
    Side side_;
    Shape shape_;
    Units others_;
    double to_go_;
    bool dares_ice_;
};

}  // namespace

Plan steer(const Battle& battle, UnitId unit, const Errand& errand) {
    return Steersman(battle, unit, errand).steer();
}

}  // namespace vedette::table
