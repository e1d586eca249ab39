#include <bit>

#include "rules/table/plan.hpp"
#include "rules/table/sight.hpp"

namespace vedette::table {
namespace {

constexpr double brook_cost = 2;
/// Rounding positions may add this much to a move.
constexpr double tolerance = 0.02;

class Judge {
public:
    Judge(const Battle& battle, const Plan& plan, const Units& others)
        : battle_(battle), plan_(plan), others_(others), start_(patch_of(battle.scenario, plan.unit, plan.from)) {}

    Verdict verdict() {
        const Stand* before = &plan_.from;
        bool set_off = false;
        for (const Stride& stride : plan_.strides) {
            const bool goes = stride.manner == Manner::go;
            Patch covered = patch_of(battle_.scenario, plan_.unit, goes ? *before : stride.to);
            if (goes) covered = covered.swept(stride.to.pose.at - before->pose.at);
            const Box box = covered.box();
            nearby_ = battle_.ground().chart.near(box);
            by_road_ = keeps_to_road(*before, stride);
            verdict_.off_road = verdict_.off_road || !by_road_;
            const bool refused = refuses(bar_to_stride(*before, stride)) || refuses(cross_ground(covered, stride.to)) ||
                                 refuses(pass_units(covered, box, stride.to));
            set_off = set_off || goes;
            if (!set_off) verdict_.stuck = refused || !verdict_.jostled.empty();
            if (refused) return verdict_;
            (goes || stride.manner == Manner::wheel ? travel_ : drill_) += plan_.cost(*before, stride);
            if (goes && nearby_.has(Nearby::brook)) pay_for_brooks(covered, stride.to.formation);
            before = &stride.to;
        }
        if (!plan_.strides.empty() && !refuses(bar_to_ending(plan_.end_patch()))) check_budget();
        return verdict_;
    }

private:
    bool refuses(const Refusal& refusal) {
        if (refusal) verdict_.refusal = refusal;
        return static_cast<bool>(refusal);
    }

    [[nodiscard]] bool keeps_to_road(const Stand& before, const Stride& stride) const {
        const Ground& ground = battle_.ground();
        const Point to = stride.to.pose.at;
        if (!is_route(stride.to.formation) || !nearby_.has(Nearby::road) || !ground.on_road(to)) return false;
        const auto along = [&](double share) {
            return ground.on_road(before.pose.at + ((to - before.pose.at) * share));
        };
        return stride.manner != Manner::go || (along(0) && along(0.25) && along(0.5) && along(0.75));
    }

    [[nodiscard]] Refusal bar_to_stride(const Stand& before, const Stride& stride) {
        const Formation formation = stride.to.formation;
        if (!battle_.ground().holds(stride.to.pose.at))
            return {rule::table_edge, "no unit leaves the table by choice, except by an exit"};
        if (stride.manner != Manner::change) {
            return formation == Formation::garrison ? Refusal{rule::garrison, "a garrison must form up outside to move"}
                                                    : allowed;
        }
        if (std::exchange(changed_, true)) return {rule::formations, "a unit changes formation once a turn"};
        if (!may_take(battle_.type(plan_.unit), formation))
            return {rule::formations, "that formation is not open to it"};
        if (plan_.gait != Gait::normal) return {rule::doubling, "a unit that doubles cannot change formation"};
        if (formation == Formation::square && battle_.unformed(plan_.unit))
            return {rule::unformed, "an unformed unit cannot form square"};
        if (formation == Formation::garrison || before.formation == Formation::garrison) {
            const double apart = gap(footprint(battle_.scenario, plan_.unit, before),
                                     footprint(battle_.scenario, plan_.unit, stride.to));
            if (apart > touching)
                return measured(rule::garrison, "it must be against the area's edge, and is {:.1f} inches off", apart);
        }
        if (formation == Formation::unlimbered &&
            battle_.ground().on_stream(patch_of(battle_.scenario, plan_.unit, stride.to))) {
            return {rule::stream, "a battery cannot unlimber in the stream"};
        }
        return allowed;
    }

    [[nodiscard]] Refusal cross_ground(const Patch& covered, const Stand& stand) {
        const Ground& ground = battle_.ground();
        const bool infantry = battle_.is(plan_.unit, Arm::infantry);
        const bool hurried = plan_.gait != Gait::normal;
        if (ground.on_stream(covered, nearby_) && !(by_road_ && ground.bridges_help)) {
            if (hurried) return {rule::stream, "nobody doubles or makes a tactical march across the stream"};
            slow_ = verdict_.fords = true;
        }
        if (!by_road_ && ground.on_pond(covered, nearby_)) {
            if (hurried) return {rule::ice, "nobody doubles or makes a tactical march on the ice"};
            verdict_.on_ice = true;
        }
        if (!by_road_ && ground.on_steep(covered, nearby_)) {
            if (hurried || battle_.is(plan_.unit, Arm::cavalry))
                return {rule::terrain, "the hill is too steep for that"};
            slow_ = true;
        }
        const AreaId area = ground.area_under(covered, nearby_, stand.area);
        if (area == AreaId::none) return allowed;
        if (!infantry && (!by_road_ || ground.areas[area].infantry_only)) {
            return {rule::terrain, "cavalry and guns pass a village only by road, and never a castle"};
        }
        if (!by_road_ && plan_.gait == Gait::marching)
            return {rule::terrain, "a tactical march passes a village only by road"};
        slow_ = slow_ || !by_road_;
        return allowed;
    }

    [[nodiscard]] bool slips_through(const Stand& stand, UnitId other) const {
        const auto loose = [&](UnitId id, Formation formation) {
            return formation == Formation::skirmish || battle_.is(id, Arm::artillery);
        };
        return loose(plan_.unit, stand.formation) || loose(other, battle_.stand(other).formation) ||
               (by_road_ && battle_.is(other, Formation::garrison));
    }

    /// A column goes through the intervals of formed troops, and they through its.
    [[nodiscard]] bool is_passage_of_lines(const Stand& stand, UnitId other) const {
        const bool both_formed = !battle_.unformed(plan_.unit) && !battle_.unformed(other);
        const bool either_in_column = stand.formation == Formation::column || battle_.is(other, Formation::column);
        return both_formed && either_in_column && !battle_.is(other, Formation::garrison);
    }

    [[nodiscard]] Refusal keep_off(const Patch& covered, const Stand& stand, const Patch& enemy, bool overlaps) const {
        // Or else troops standing behind an empty village would keep it for ever.
        if (stand.formation == Formation::garrison && !overlaps) return allowed;
        const double inches = overlaps ? 0 : gap(covered.shape(), enemy.shape());
        // One that starts too near may stay, or draw away.
        const auto closes = [&] {
            const auto exactly = [&] { return gap(start_.shape(), enemy.shape()); };
            return inches < to_compare_with(inches + tolerance, start_.rough_gap(enemy), exactly) - tolerance;
        };
        if (inches >= stand_off - slack || (!overlaps && !closes())) return allowed;
        return measured(rule::enemy, "it would come {:.1f} inches from an enemy, and only a charge comes within 2",
                        inches);
    }

    [[nodiscard]] Refusal pass_units(const Patch& covered, const Box& box, const Stand& stand) {
        const Units& own_side = battle_.scenario.units_of[battle_.side_of(plan_.unit)];
        under_it_.clear();
        for (const UnitId other : others_& battle_.position.strips.near(box, stand_off)) {
            const bool hostile = !own_side.has(other);
            if (other == plan_.unit || !battle_.position.boxes[other].near(box, hostile ? stand_off : 0)) continue;
            const Patch patch = battle_.patch(other);
            const double clearance = covered.clearance(patch);
            if (clearance < 0) under_it_.push_back(other);
            const bool overlaps = clearance < -slack - doubt || (clearance < 0 && covered.overlaps(patch));
            if (hostile && clearance < stand_off) {
                if (const Refusal bar = keep_off(covered, stand, patch, overlaps)) return bar;
            }
            if (hostile || !overlaps) continue;
            if (battle_.in_melee(other)) return {rule::interpenetration, "nobody passes through a melee"};
            if (!slips_through(stand, other) && !is_passage_of_lines(stand, other)) verdict_.jostled.add(other);
        }
        return allowed;
    }

    /// A brook is paid for when the unit first meets it.
    void pay_for_brooks(const Patch& covered, Formation formation) {
        const std::uint32_t under = battle_.ground().brooks_under(covered);
        if (under != 0 && !by_road_) {
            travel_ += std::popcount(under & ~brooks_ & ~battle_.ground().brooks_under(start_)) * brook_cost /
                       plan_.rate(formation);
        }
        brooks_ |= under;
    }

    [[nodiscard]] Refusal bar_to_ending(const Patch& end) const {
        if (std::ranges::any_of(under_it_, [&](UnitId id) { return end.overlaps(battle_.patch(id)); }))
            return {rule::interpenetration, "it would end on top of another unit"};
        if (!by_road_ && battle_.ground().area_under(end, nearby_, plan_.end().area) != AreaId::none) {
            return {rule::garrison, "only its garrison, or a column of route on a road, stops in a village or wood"};
        }
        if (!battle_.halted(plan_.unit) || plan_.inches() == 0) return allowed;
        const UnitId enemy = battle_.nearest(start_, battle_.foes(battle_.side_of(plan_.unit)));
        if (enemy == UnitId::none) return allowed;
        const double nearer = gap(start_.shape(), battle_.shape(enemy)) - gap(plan_.end_shape(), battle_.shape(enemy));
        return nearer > slack
                   ? measured(rule::halt, "it is halted, and would end {:.1f} inches nearer the enemy", nearer)
                   : allowed;
    }

    void check_budget() {
        verdict_.cost = drill_ + (slow_ ? slow_ground_cost * travel_ : travel_);
        const auto* going = std::ranges::find(plan_.strides, Manner::go, &Stride::manner);
        const double rate = plan_.rate(going == plan_.strides.end() ? plan_.from.formation : going->to.formation);
        verdict_.too_far = verdict_.cost > 1 && (verdict_.cost - 1) * rate > tolerance;
        if (!verdict_.too_far) return;
        verdict_.refusal = measured(slow_ ? rule::terrain : rule::movement,
                                    "with its turns, drill and terrain that comes to {:.1f} inches, and it has {:.1f}",
                                    verdict_.cost * rate, rate);
    }

    const Battle& battle_;
    const Plan& plan_;
    const Units& others_;
    Patch start_;
    Verdict verdict_;
    /// The terrain about the latest stride, and the units that it touches.
    Nearby nearby_;
    FixedList<UnitId, max_units> under_it_;
    /// Shares of the turn spent in moving and wheeling, which slow ground doubles, and in drill, which it does not.
    double travel_ = 0;
    double drill_ = 0;
    std::uint32_t brooks_ = 0;
    bool slow_ = false;
    bool changed_ = false;
    bool by_road_ = false;
};

}  // namespace

Verdict judge(const Battle& battle, const Plan& plan, const Units& others) {
    return Judge(battle, plan, others).verdict();
}

bool is_legal(const Battle& battle, const Plan& plan, const Units& others) {
    if (plan.strides.empty()) return true;
    return !battle.overlaps_any(plan.end_patch(), others - Units{plan.unit}) && !judge(battle, plan, others).refusal;
}

Refusal bar_to_moving(const Battle& battle, UnitId unit) {
    if (!battle.position.on_table.has(unit)) return {rule::movement, "it is not on the table"};
    if (battle.routing(unit)) return {rule::morale, "a routing unit takes no orders"};
    if (battle.in_melee(unit)) return {rule::enemy, "a unit in melee cannot move"};
    if (battle.frozen(unit)) return {rule::frozen, "it is held in reserve, and may not move yet"};
    return battle.position.turn.moved.has(unit) ? Refusal{rule::movement, "it has used its move this turn"} : allowed;
}

Refusal bar_to_doubling(const Battle& battle, UnitId unit) {
    if (!mist_now(battle).doubling) return {rule::mist, "nobody doubles in the early mist"};
    if (battle.unformed(unit)) return {rule::unformed, "an unformed unit cannot double"};
    if (battle.position.doubled_last_turn.has(unit)) return {rule::doubling, "it doubled last turn"};
    if (battle.type(unit).rates[battle.stand(unit).formation].doubling == 0)
        return {rule::doubling, "it cannot double in that formation"};
    return allowed;
}

}  // namespace vedette::table
