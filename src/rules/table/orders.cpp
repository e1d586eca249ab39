#include "rules/table/orders.hpp"

#include "rules/table/drill.hpp"
#include "rules/table/march.hpp"
#include "rules/table/movement.hpp"
#include "rules/table/steering.hpp"

namespace vedette::table {
namespace {

/// A turn without moving counts 2 towards this, and a turn spent going round something 1.
constexpr int stalled_for_good = 4;

/// One division's turn under its order.
class DivisionTurn {
public:
    DivisionTurn(Play& play, DivisionId division)
        : play_(play),
          division_(division),
          staff_(play.position.staffs[play.active()]),
          order_(staff_.orders[division]),
          units_(under_orders(play, division)) {}

    void follow(const Units& spared) {
        if (order_.given) {
            move(spared);
            take_stock();
        } else if (order_.stance == Stance::hold) {
            man_the_guns(spared);
        }
        if (!moved_.legs.empty()) play_.tell(std::move(moved_), Audience::only(play_.active()));
        // A general sees to his own hindrances, and gives many short orders.
        const bool is_news =
            report_ != order_.report && report_.progress != Progress::under_way && !staff_.goals[division_].given;
        order_.report = report_;
        staff_.reported = (staff_.reported - play_.scenario.divisions[division_].units) | concerned_;
        if (is_news) play_.tell(Reported{division_, report_, concerned_}, Audience::only(play_.active()));
    }

private:
    void move(const Units& spared) {
        Units movers = (units_ - spared).where([&](UnitId id) { return !bar_to_moving(play_, id); });
        for (const UnitId id : units_ - movers) {
            staff_.places[id].nearest = 0;
            if (play_.frozen(id)) note(id, {Progress::held});
            if (play_.in_melee(id)) note(id, {Progress::melee});
        }
        if (movers.empty()) return;
        if (wants_to_march(movers)) movers -= march(play_, movers, order_.to);

        double slowest = max_inches;
        for (const UnitId id : units_)
            slowest = std::min(slowest, play_.type(id).rates[travelling(play_, id, order_.layout)].normal);
        const Point ahead = heading(bearing(front_of(play_, units_).at, order_.to.at));
        Lineup queue;
        for (const UnitId id : movers) queue.push_back(id);
        // Ties go by id, so that every standard library sorts alike.
        std::ranges::sort(queue, {}, [&](UnitId id) {
            return std::pair(by_road() ? distance(play_.pose(id).at, order_.to.at) : -dot(play_.centre(id), ahead), id);
        });
        for (const UnitId id : queue) move_unit(id, slowest);
    }

    [[nodiscard]] double to_go(UnitId id) const {
        return distance(play_.pose(id).at, staff_.places[id].stand().pose.at);
    }
    [[nodiscard]] bool by_road() const {
        return order_.layout == Layout::march && order_.stance != Stance::hold && order_.stance != Stance::leave &&
               play_.ground().on_road(order_.to.at);
    }

    /// A march only brings the division near. Each unit then finds its own place.
    [[nodiscard]] bool wants_to_march(const Units& movers) const {
        const auto has_far_to_go = [&](UnitId id) {
            return to_go(id) > far_off / 2 && distance(play_.pose(id).at, order_.to.at) > far_off / 2 &&
                   staff_.places[id].stalled == 0;
        };
        return order_.stance == Stance::hurry && movers.all(has_far_to_go) && !bar_to_march(play_, movers);
    }

    [[nodiscard]] UnitOrder order_for(UnitId id, double pace) const {
        const Place& place = staff_.places[id];
        UnitOrder order{place.stand(), order_.stance, travelling(play_, id, order_.layout), pace};
        order.stalled = place.stalled > 0;
        order.picks_way = place.picks_way;
        if (!by_road()) return order;
        // It leaves the road once it is about as near the head of the column as its own place is.
        const Point at = order.slot.pose.at;
        const bool on_its_way = distance(play_.pose(id).at, order_.to.at) > distance(at, order_.to.at) + far_off;
        order.by_road =
            on_its_way || play_.ground().area_under(patch_of(play_.scenario, id, order.slot)) != AreaId::none;
        if (on_its_way) order.slot.pose.at = order_.to.at;
        return order;
    }

    void move_unit(UnitId id, double pace) {
        const Steered steered = steer(play_, id, order_for(id, pace));
        carry_out(play_, steered.plan, moved_);
        if (order_.stance == Stance::leave) leave_if_at_exit(play_, id);
        if (!play_.position.on_table.has(id)) return;
        // Only an enemy that it had not seen cuts a move short.
        if (play_.stand(id) != steered.plan.end()) return note(id, {Progress::enemy_in_way});
        keep_track(id, steered);
    }

    /// Notes what stops a unit, once it is plain that it is not just waiting its turn.
    void keep_track(UnitId id, const Steered& steered) {
        Place& place = staff_.places[id];
        const Progress why = steered.hindrance.progress;
        place.picks_way = steered.picks_way;
        if (is_in_place(play_, id) || why == Progress::engaged || why == Progress::reforming) {
            place.nearest = place.stalled = 0;
            if (!is_in_place(play_, id)) note(id, steered.hindrance);
            return;
        }
        // The report of what blocked it holds until it reaches its second-best place.
        const Progress reported = order_.report.progress;
        const bool was_blocked =
            staff_.reported.has(id) && (reported == Progress::friend_in_way || reported == Progress::no_way);
        if (place.second_best && was_blocked) note(id, order_.report);
        const auto quarters = static_cast<std::uint16_t>(1 + (4 * to_go(id)));
        const bool stirred = steered.plan.end() != steered.plan.from;
        const bool nearer_than_ever = place.nearest == 0 || quarters + 2 <= place.nearest;
        if (nearer_than_ever) {
            place.nearest = quarters;
            if (stirred) place.stalled = 0;
            if (stirred) return;
        }
        if (why == Progress::under_way) return;
        place.stalled = std::min(stalled_for_good, place.stalled + (stirred ? 1 : 2));
        if (why < Progress::friend_in_way) return note(id, steered.hindrance);
        if (place.stalled < stalled_for_good) return;
        const auto other = order_.stance == Stance::leave ? std::nullopt : second_best_place(play_, id);
        if (!other || place.second_best) note(id, steered.hindrance);
        if (!other) return;
        place = {.stalled = 1, .picks_way = true, .second_best = true};
        place.move_to(*other);
    }

    void take_stock() {
        const Units present = play_.of_division(division_);
        const Units left = units_ & present;
        order_.given = !present.empty();
        if (!order_.given || report_.progress != Progress::under_way) return;
        if (!left.all([&](UnitId id) { return is_in_place(play_, id); })) return;
        for (const UnitId id : present - left) note(id, {Progress::routing});
        if (present != left) return;
        if (order_.denied != AreaId::none && order_.denied == area_at(play_.ground(), order_.to.at)) {
            const UnitId holder = play_.garrison_in(order_.denied, play_.active());
            if (play_.foes(play_.active()).has(holder)) {
                for (const UnitId id : left) note(id, {Progress::enemy_in_way, holder});
                return;
            }
        }
        report_ = {Progress::done};
        concerned_ = left.where([&](UnitId id) { return play_.is(id, Formation::garrison); });
        // An attack goes on looking for targets where it stands.
        order_.given = order_.stance == Stance::attack;
    }

    /// In a division that is holding its ground, guns still come into action.
    void man_the_guns(const Units& spared) {
        for (const UnitId id : (units_ & play_.scenario.of_arm[Arm::artillery]) - spared) {
            const bool on_the_march = order_.layout == Layout::march;
            if (bar_to_moving(play_, id) || !(on_the_march || play_.is(id, Formation::limbered))) continue;
            const Steered steered = steer(play_, id, {play_.stand(id), Stance::hold, Formation::limbered});
            carry_out(play_, steered.plan, moved_);
            if (on_the_march && steered.hindrance.progress == Progress::engaged) note(id, steered.hindrance);
        }
    }

    /// The gravest hindrance is reported, with all the units that it stops.
    void note(UnitId id, const Report& why) {
        if (report_.progress == Progress::under_way || why.progress < report_.progress) {
            report_ = why;
            concerned_ = {};
        }
        if (why == report_) concerned_.add(id);
    }

    Play& play_;
    DivisionId division_;
    Staff& staff_;
    Order& order_;
    Units units_;
    Moved moved_{{}, Going::move, rule::orders};
    Report report_;
    Units concerned_;
};

}  // namespace

void give_order(Staff& staff, const Battle& battle, const Action& action) {
    const Units& units = battle.scenario.divisions[action.division].units;
    Order& order = staff.orders[action.division];
    if (action.verb == Verb::order) {
        order = {true, {action.to, action.facing}, action.layout, action.stance};
    } else {
        order = {false, front_of(battle, under_orders(battle, action.division)), order.layout, Stance::hold};
    }
    staff.placed -= units;
    staff.reported -= units;
    staff.plots.erase_if([&](const Action& plot) { return force_of(plot).meets(units); });
}

void follow_orders(Play& play, const Units& spared) {
    const Side side = play.active();
    give_places(play.scenario, play.position, side);
    FixedList<std::pair<double, DivisionId>, max_divisions> queue;
    for (const DivisionId id : play.scenario.divisions_of[side]) {
        const Order& order = play.staff(side).orders[id];
        const bool is_idle = !order.given && order.stance != Stance::hold && order.report == Report{};
        if (is_idle) continue;
        const Point at = front_of(play, under_orders(play, id)).at;
        const double forward = dot(at, heading(play.scenario.armies[side].facing));
        queue.push_back({order.stance == Stance::withdraw ? forward - (4 * max_table) : -forward, id});
    }
    std::ranges::sort(queue);
    for (const auto& [rank, id] : queue) DivisionTurn(play, id).follow(spared);
}

}  // namespace vedette::table
