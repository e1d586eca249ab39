#include "bots/table/placement.hpp"
#include "bots/table/weights.hpp"
#include "rules/table/by_hand.hpp"
#include "rules/table/contact.hpp"
#include "rules/table/fire.hpp"
#include "rules/table/places.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table::script {
namespace {

constexpr int most_tries = 12;

struct Option {
    Stand stand;
    Placement::Worth worth;
    bool fords;
    /// It is left to its division's order, which should bring it to about there.
    bool follows;
    Pace pace;
};

class MovePicker {
public:
    MovePicker(const Battle& battle, UnitId unit, const Station& station, const Units& enemies)
        : battle_(battle),
          unit_(unit),
          side_(battle.side_of(unit)),
          from_(battle.stand(unit)),
          order_(battle.staff(side_).orders[battle.set_up(unit).division]),
          station_(station.stand),
          to_go_(distance(from_.pose.at, station.stand.pose.at)),
          placement_(battle, unit, station, enemies),
          in_stream_(battle.ground().on_stream(battle.patch(unit))),
          on_ice_(battle.ground().on_pond(battle.patch(unit))) {}

    std::optional<Action> choose() {
        add(from_, in_stream_);
        if (may_follow()) add_following();
        if (from_.formation != Formation::garrison) add_moves();
        for (int tries = 0; tries < most_tries;) {
            Option& best = *std::ranges::max_element(options_, {}, [](const Option& one) { return one.worth.total; });
            if (is_masked(best)) continue;
            if (best.follows) return std::nullopt;
            if (best.stand == from_) break;
            if (has_room(battle_, unit_, best.stand, battle_.known(side_)) && looks_open(best.stand)) {
                if (const Action move = move_to(best); is_sound(move)) return move;
                ++tries;
            }
            best = cut_short(best);
        }
        const bool stuck = std::ranges::any_of(
            options_, [&](const Option& one) { return one.follows && one.worth.total > options_[0].worth.total; });
        return order_.given && !stuck ? std::optional(Action{Verb::stay, unit_}) : std::nullopt;
    }

private:
    [[nodiscard]] bool is_gun() const { return battle_.is(unit_, Arm::artillery); }
    [[nodiscard]] Formation travelling() const { return marching_formation(battle_.type(unit_)); }

    [[nodiscard]] Formation fighting() const { return is_gun() ? Formation::unlimbered : Formation::line; }

    [[nodiscard]] Option weigh(const Stand& stand, bool fords) const {
        Option option{stand, placement_.of(stand, fords), fords, false};
        const Ground& ground = battle_.ground();
        const Patch patch = patch_of(battle_.scenario, unit_, stand);
        const Nearby nearby = ground.near(patch);
        if (!ground.holds(stand.pose.at) || ground.on_pond(patch, nearby)) {
            // Further from the shore is worse.
            option.worth.total -=
                weight::on_ice * (1 + (on_ice_ ? distance(stand.pose.at, shore(stand.pose.at)) / 4 : 0));
        }
        if (ground.on_stream(patch, nearby)) option.worth.total -= is_crossing_by(stand) ? 0 : weight::bogged;
        return option;
    }
    /// A step into the stream is no loss if its station is on the far bank.
    [[nodiscard]] bool is_crossing_by(const Stand& stand) const {
        return distance(stand.pose.at, station_.pose.at) < to_go_ - 1 &&
               !battle_.ground().on_stream(patch_of(battle_.scenario, unit_, station_));
    }
    void add(const Stand& stand, bool fords) { options_.push_back(weigh(stand, fords)); }

    /// What is left of a move that proved impossible: part of the way, or nothing.
    [[nodiscard]] Option cut_short(Option option) const {
        const double inches = distance(from_.pose.at, option.stand.pose.at);
        if (inches < stand_off || option.stand.formation == Formation::garrison || option.pace != Pace::normal)
            return {from_, {-2 * max_table}};
        option.stand.pose.at = rounded(towards(from_.pose.at, option.stand.pose.at, 0.6 * inches));
        return weigh(option.stand, option.fords);
    }

    [[nodiscard]] Point shore(Point from) const {
        Point best{-max_table, -max_table};
        for (const Feature& pond : battle_.ground().ponds) {
            const Point at = pond.trace.nearest(from);
            if (distance(at, from) < distance(best, from)) best = at;
        }
        return best;
    }

    [[nodiscard]] bool may_follow() const {
        if (!order_.given || order_.stance == Stance::hold || on_ice_) return false;
        if (to_go_ < weight::follows_beyond && from_.formation != Formation::garrison) return false;
        if (battle_.unformed(unit_) && !in_stream_) return false;
        const auto& open = battle_.staff(side_).may_charge;
        if (order_.stance == Stance::attack && std::ranges::count(open, unit_, &Clash::unit) > 0) return false;
        // Left to itself a battery stays in action while it has any enemy before it.
        const bool in_action = is_gun() && (order_.stance == Stance::advance || order_.stance == Stance::attack);
        return placement_.range() > (in_action ? battle_.type(unit_).ranges[1] : weight::close_combat);
    }

    void add_following() {
        const double pace =
            battle_.type(unit_).rates[travelling()].normal * (from_.formation == travelling() ? 1 : 0.5);
        const Point at = towards(from_.pose.at, station_.pose.at, pace);
        const int facing = at == from_.pose.at ? order_.to.facing : bearing(from_.pose.at, at);
        const Stand stand{{at, facing}, travelling()};
        options_.push_back({stand, placement_.of(stand, false), false, true});
        options_.back().worth.total -= weight::left_to_its_order;
    }

    void add_moves() {
        add_dressing();
        add_marches();
        add_shuffles();
        // If it is halted, the nearest shore may be forbidden it.
        for (int offset = 0; on_ice_ && offset < 360; offset += 60)
            add_move(travelling(), bearing(from_.pose.at, shore(from_.pose.at)) + offset, 1, std::nullopt);
        if (placement_.claim() != ObjectiveId::none) add_claims(battle_.scenario.objectives[placement_.claim()].at);
        if (battle_.is(unit_, Arm::infantry)) add_shelters();
    }

    /// To its station or part of the way, square to the line; or beside a neighbour.
    void add_dressing() {
        const Point here = from_.pose.at;
        const int facing = station_.pose.facing;
        const Point way = station_.pose.at - here;
        const double forward = dot(way, heading(facing));
        const double aside = dot(way, heading(facing + 90));
        FixedList<Formation, 4> formations;
        for (const Formation formation : {station_.formation, from_.formation, travelling(), fighting()}) {
            if (!formations.contains(formation) && formation != Formation::route && formation != Formation::square)
                formations.push_back(formation);
        }
        for (const Formation formation : formations) {
            add_slide(formation, {here, facing});
            if (to_go_ > 0.5) add_slide(formation, station_.pose);
            if (to_go_ > 2) add_slide(formation, {towards(here, station_.pose.at, to_go_ / 2), facing});
            // Level with the line, and as near its station as an oblique march allows.
            const double oblique = forward > 0 && std::abs(aside) > forward ? std::copysign(0.95 * forward, aside) : 0;
            if (std::abs(aside) > 1 && std::abs(forward) > 1)
                add_slide(formation, {here + (heading(facing) * forward) + (heading(facing + 90) * oblique), facing});
            if (battle_.is(unit_, Arm::infantry) && formation != Formation::skirmish) add_beside_markers(formation);
        }
    }

    void add_beside_markers(Formation formation) {
        constexpr double interval = 0.5;
        constexpr std::size_t most_markers = 4;
        const double width = size_of(battle_.scenario, unit_, formation).width;
        for (const Placement::Marker& marker :
             placement_.markers().first(std::min(most_markers, placement_.markers().size()))) {
            const Point across = heading(marker.pose.facing + 90);
            const double aside = dot(from_.pose.at - marker.pose.at, across);
            const double least = ((width + marker.width) / 2) + interval;
            const Pose beside{
                marker.pose.at +
                    (across * std::copysign(std::max(least, std::min(std::abs(aside), far_off - 1)), aside)),
                marker.pose.facing};
            if (distance(beside.at, from_.pose.at) < marching_pace(battle_.type(unit_)) + 2)
                add_slide(formation, beside);
        }
    }

    /// It takes that formation and facing, and goes straight there as far as the rest of the turn allows.
    void add_slide(Formation formation, const Pose& to) {
        const Point here = from_.pose.at;
        Plan plan(battle_, unit_);
        plan.change({from_.pose, formation});
        plan.turn(to.facing);
        if (plan.cost() > 1) return;
        const bool ahead =
            formation == Formation::skirmish || std::abs(turn_between(to.facing, bearing(here, to.at))) < 45;
        double inches = 0.98 * (1 - plan.cost()) * std::max(plan.rate(from_.formation), plan.rate(formation));
        if (!ahead) inches /= sideways_cost;
        const bool wet = in_stream_ || battle_.ground().on_stream(shape_of(here, towards(here, to.at, inches)));
        const Stand stand{{rounded(towards(here, to.at, wet ? inches / slow_ground_cost : inches)), to.facing},
                          formation};
        if (stand != from_) add(stand, wet);
    }

    /// Towards the enemy, round him, away from him and towards the goal.
    void add_marches() {
        const Piece* enemy = placement_.focus();
        const Point here = from_.pose.at;
        const Point look_at = enemy != nullptr ? enemy->nearest(placement_.piece().centre)
                                               : station_.pose.at + heading(station_.pose.facing);
        const int front = bearing(here, look_at);
        const bool horse = battle_.is(unit_, Arm::cavalry);
        for (const Formation formation : {travelling(), fighting()}) {
            if (horse && formation != (from_.formation == fighting() ? fighting() : travelling())) continue;
            add_move(formation, front, 0, look_at);
            if (formation == Formation::unlimbered && from_.formation == formation) continue;
            add_move(formation, front, 1, look_at);
            add_move(formation, front, 0.5, look_at);
            add_move(formation, front + 180, 1, look_at);
            if (formation == fighting() && !horse) continue;
            for (const int offset : {40, -40, 80, -80}) add_move(formation, front + offset, 1, look_at);
            for (const int offset : {180, 130, -130}) add_move(formation, front + offset, 1, std::nullopt);
            if (to_go_ < far_off / 3) continue;
            const int course = bearing(here, station_.pose.at);
            for (const int offset : {0, 35, -35}) add_move(formation, course + offset, 1, std::nullopt);
        }
    }

    /// With no room to wheel, it can still go straight on, edge sideways or step back.
    void add_shuffles() {
        const Point here = from_.pose.at;
        for (const int offset : {0, 44, -44, 180}) {
            const double inches =
                battle_.type(unit_).rates[from_.formation].normal * (offset < 90 ? 0.97 : 0.96 / sideways_cost);
            const Point to =
                here + (heading(from_.pose.facing + offset) * (in_stream_ ? inches / slow_ground_cost : inches));
            add({{rounded(to), from_.pose.facing}, from_.formation}, battle_.ground().on_stream(shape_of(here, to)));
        }
    }

    void add_claims(Point objective) {
        const Formation formation = battle_.is(unit_, Arm::cavalry) ? from_.formation : travelling();
        for (const double share : {1.0, 0.6, 0.3})
            add_move(formation, bearing(from_.pose.at, objective), share, std::nullopt);
        if (turns_left(battle_) == 1 && !bar_to_doubling(battle_, unit_)) add_dashes(objective);
    }

    /// A square, or any empty village close by.
    void add_shelters() {
        if (placement_.horse_about() && !battle_.unformed(unit_)) add({from_.pose, Formation::square}, in_stream_);
        const Box& box = battle_.position.boxes[unit_];
        for (const AreaId id : battle_.ground().areas.ids()) {
            const bool near = battle_.ground().areas[id].box.near(box, from_.formation == Formation::column ? 4 : 3);
            if (near && battle_.garrison_in(id, side_) == UnitId::none)
                add(garrison_of(battle_.scenario, id, from_.pose.facing), in_stream_);
        }
    }

    /// At the double, to just within reach of an objective, with no thought for its fire.
    void add_dashes(Point objective) {
        for (const double short_by : {takes_within - 0.7, takes_within / 2}) {
            const Point to = rounded(towards(objective, from_.pose.at, short_by));
            Option dash = weigh({{to, bearing(from_.pose.at, objective)}, from_.formation}, false);
            dash.worth = {dash.worth.total - dash.worth.offence - weight::left_to_its_order};
            dash.pace = Pace::doubling;
            options_.push_back(dash);
        }
    }

    /// As far along that course as a share of its move allows, to end facing that point or else the way that it went.
    void add_move(Formation formation, int course, double share, std::optional<Point> look_at) {
        const Point here = from_.pose.at;
        Plan plan(battle_, unit_);
        plan.change({from_.pose, formation});
        // A battery moves before it unlimbers.
        const Formation moving = formation == Formation::unlimbered ? from_.formation : formation;
        const double rate = plan.rate(moving);
        const int facing = look_at ? bearing(here + (heading(course) * (0.6 * share * rate)), *look_at) : course;
        double inches = 0;
        double turning = 0;
        for (const int first : {facing, course}) {
            Plan turns = plan;
            turns.turn(first);
            turns.wheel(facing);
            const bool ahead = std::abs(turn_between(first, course)) <= 45;
            inches = std::max(inches, (1 - turns.cost()) * rate * (ahead ? 1 : 1 / sideways_cost));
            turning = (turns.cost() - plan.cost()) * rate;
            if (share == 0 && turns.cost() > 1) return add_part_wheel(plan, facing);
            if (facing == course || share == 0) break;
        }
        inches *= 0.97 * share;
        if (look_at && std::abs(turn_between(course, bearing(here, *look_at))) < 30)
            inches = std::min(inches, distance(here, *look_at) - stand_off - 0.8);
        if (share > 0 && inches < 0.5) return;
        const auto wet = [&] { return battle_.ground().on_stream(shape_of(here, here + (heading(course) * inches))); };
        if (in_stream_ || (share > 0 && wet())) inches = (inches - (share * turning)) / slow_ground_cost;
        const Stand stand{{rounded(here + (heading(course) * std::max(0.0, inches))), normal_facing(facing)},
                          formation};
        const bool nearer = look_at && distance(stand.pose.at, *look_at) < distance(here, *look_at);
        if (stand != from_ && !(nearer && battle_.halted(unit_))) add(stand, in_stream_ || (share > 0 && wet()));
    }

    /// A wide line gets round as far as it can.
    void add_part_wheel(const Plan& plan, int facing) {
        Plan whole = plan;
        whole.wheel(facing);
        const double share = 0.97 * (1 - plan.cost()) / (whole.cost() - plan.cost());
        const int degrees = static_cast<int>(turn_between(from_.pose.facing, facing) * share);
        const Stand stand{{from_.pose.at, normal_facing(from_.pose.facing + degrees)}, plan.end().formation};
        if (stand != from_) add(stand, in_stream_);
    }

    /// Marks an option down, once, if other units stand between it and its target.
    bool is_masked(Option& option) const {
        const UnitId target = std::exchange(option.worth.target, UnitId::none);
        if (target == UnitId::none || option.stand.formation == Formation::garrison) return false;
        const Point muzzle = option.stand.pose.at;
        const Patch line = Patch::segment(muzzle, nearest_in(battle_.shape(target), muzzle));
        const bool in_action = option.stand == from_ && from_.formation == Formation::unlimbered;
        if (in_action ? !targets_of(battle_, unit_).empty()
                      : battle_.overlapping(line, battle_.known(side_) - Units{unit_, target}).empty()) {
            return false;
        }
        // Guns can mostly find another target, or fire over the heads of those below them.
        option.worth.total -= (is_gun() && !in_action ? 0.6 : 0.85) * option.worth.offence;
        return true;
    }

    /// A quick test that rules out most blocked moves before the rules' slower one.
    [[nodiscard]] bool looks_open(const Stand& to) const {
        if (to.pose.at == from_.pose.at || to.formation == Formation::garrison) return true;
        const Shape line = shape_of(from_.pose.at, to.pose.at);
        return (on_ice_ || !battle_.ground().on_pond(line)) && battle_.overlapping(line, battle_.foes(side_)).empty();
    }

    [[nodiscard]] Action move_to(const Option& option) const {
        const Stand& stand = option.stand;
        return {.verb = Verb::move,
                .unit = unit_,
                .to = rounded(stand.pose.at),
                .facing = stand.pose.facing,
                .formation = stand.formation,
                .pace = option.pace};
    }

    [[nodiscard]] bool is_sound(const Action& move) const {
        const Verdict verdict = plan_by_hand(battle_, move).verdict;
        return !verdict.refusal && verdict.jostled.empty() && (on_ice_ || !verdict.on_ice);
    }

    const Battle& battle_;
    UnitId unit_;
    Side side_;
    Stand from_;
    const Order& order_;
    Stand station_;
    double to_go_;
    Placement placement_;
    bool in_stream_;
    bool on_ice_;
    /// Standing still comes first.
    FixedList<Option, max_areas + 104> options_;
};

}  // namespace

std::optional<Action> best_move(const Battle& battle, UnitId unit, const Station& station, const Units& enemies) {
    return MovePicker(battle, unit, station, enemies).choose();
}

}  // namespace vedette::table::script
