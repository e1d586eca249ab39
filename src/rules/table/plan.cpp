#include "rules/table/plan.hpp"

#include <numbers>

namespace vedette::table {
namespace {

constexpr double about_face_cost = 0.25;
constexpr int free_pivot = 45;

bool is_nimble(Formation formation) {
    return formation == Formation::skirmish || formation == Formation::square;
}

}  // namespace

bool Plan::changes() const {
    return std::ranges::any_of(strides, [](const Stride& stride) { return stride.manner == Manner::change; });
}

double Plan::rate(Formation formation) const {
    if (gait == Gait::marching) return 2 * max_inches;
    const Rates& rates = scenario_->type_of(unit).rates[formation];
    // A rate of nothing makes any move too far.
    return std::max(slack, gait == Gait::doubling ? rates.doubling : rates.normal);
}

double Plan::cost(const Stand& before, const Stride& stride) const {
    const Formation formation = before.formation;
    switch (stride.manner) {
        case Manner::go: {
            const Point way = stride.to.pose.at - before.pose.at;
            const double length = std::sqrt(dot(way, way));
            const bool ahead = dot(way, heading(before.pose.facing)) >= (length * std::numbers::sqrt2 / 2) - slack;
            return (ahead || is_nimble(formation) ? length : sideways_cost * length) / rate(formation);
        }
        case Manner::wheel: {
            if (is_route(formation) || is_nimble(formation)) return 0;
            int degrees = std::abs(turn_between(before.pose.facing, stride.to.pose.facing));
            if (formation == Formation::unlimbered) degrees = std::max(0, degrees - free_pivot);
            return size_of(*scenario_, unit, formation).width / 2 * degrees * std::numbers::pi / 180 / rate(formation);
        }
        case Manner::about_face: return about_face_cost;
        default: {
            const TroopType& type = scenario_->type_of(unit);
            const bool horse_artillery = type.arm == Arm::artillery && type.mounted;
            if (horse_artillery) return 0.25;
            return scenario_->units[unit].quality == Class::raw ? 1 : 0.5;
        }
    }
}

double Plan::cost() const {
    double sum = 0;
    const Stand* before = &from;
    for (const Stride& stride : strides) sum += cost(*std::exchange(before, &stride.to), stride);
    return sum;
}

double Plan::inches() const {
    double sum = 0;
    Point before = from.pose.at;
    for (const Stride& stride : strides) {
        if (stride.manner == Manner::go) sum += distance(before, stride.to.pose.at);
        before = stride.to.pose.at;
    }
    return sum;
}

void Plan::go(Point to) {
    Stand next = end();
    next.pose.at = rounded(to);
    if (next != end()) strides.push_back({Manner::go, next});
}

void Plan::wheel(int facing) {
    Stand next = end();
    next.pose.facing = normal_facing(facing);
    if (next != end()) strides.push_back({Manner::wheel, next});
}

void Plan::about_face() {
    Stand next = end();
    const double depth = size_of(*scenario_, unit, next.formation).depth;
    next.pose = {rounded(at() - (heading(next.pose.facing) * depth)), normal_facing(next.pose.facing + 180)};
    strides.push_back({Manner::about_face, next});
}

void Plan::change(const Stand& to) {
    if (to.formation != end().formation) strides.push_back({Manner::change, to});
}

void Plan::turn(int facing) {
    const auto wheel_cost = [&](int degrees) {
        return cost(end(), {Manner::wheel, {{at(), end().pose.facing + degrees}, end().formation}});
    };
    const int degrees = std::abs(turn_between(end().pose.facing, facing));
    if (degrees > 90 && about_face_cost + wheel_cost(180 - degrees) < wheel_cost(degrees)) about_face();
    wheel(facing);
}

void Plan::shorten(double inches) {
    Point before = from.pose.at;
    for (std::size_t i = 0; i < strides.size(); ++i) {
        const Point to = strides[i].to.pose.at;
        const double length = strides[i].manner == Manner::go ? distance(before, to) : 0;
        if (length > inches) {
            while (strides.size() > i) strides.pop_back();
            if (inches > slack) go(towards(before, to, inches));
            return;
        }
        inches -= length;
        before = to;
    }
}

}  // namespace vedette::table
