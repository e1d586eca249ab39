#include "rules/table/march.hpp"

#include "rules/table/drill.hpp"
#include "rules/table/leaders.hpp"
#include "rules/table/orders.hpp"
#include "rules/table/sight.hpp"

namespace vedette::table {
namespace {

constexpr int least_battalions = 4;
constexpr double closed_up = 6;
constexpr double bonus_inches = 6;
/// The force goes in stages of this, and looks about it after each.
constexpr double stage = 3;

/// The formed enemies that some unit of the force can see, and that are near enough to matter.
Units watchers(const Battle& battle, const Units& force, const Units& enemies) {
    Units near;
    for (const UnitId id : force) near |= battle.around(battle.position.boxes[id], march_limit + (2 * stage), enemies);
    return near.where([&](UnitId enemy) {
        return battle.formed(enemy) && force.any([&](UnitId id) { return sees(battle, id, enemy); });
    });
}

double distance_to_nearest(const Battle& battle, const Patch& patch, const Units& among) {
    const UnitId nearest = battle.nearest(patch, among);
    return nearest == UnitId::none ? max_table : gap(patch.shape(), battle.shape(nearest));
}

Refusal bar_to_marcher(const Battle& battle, UnitId id, const Units& force) {
    if (const Refusal bar = bar_to_moving(battle, id)) return bar;
    if (!is_route(battle.stand(id).formation) || battle.unformed(id) || battle.halted(id)) {
        return {rule::march_force, "every unit must be formed, not halted, and in column of route"};
    }
    if (&battle.scenario.corps_of(id) != &battle.scenario.corps_of(force.first()))
        return {rule::march_force, "the force must be of one corps"};
    if (battle.position.shelled_last_turn.has(id))
        return {rule::march_enemy, "part of the force was under artillery fire last turn"};
    const double apart = force.size() > 1 ? distance_to_nearest(battle, battle.patch(id), force - Units{id}) : 0;
    if (apart > closed_up) {
        return measured(rule::march_force, "each unit must start within 6 inches of another, and one is {:.1f} away",
                        apart);
    }
    return allowed;
}

class Column {  // NOLINT(*.Padding): grouped by meaning
public:
    Column(Play& play, const Units& force, const Pose& to)
        : play_(play),
          force_(force),
          by_road_(play.ground().on_road(to.at)),
          across_country_(march_allowance(play, force, false)),
          all_by_road_(march_allowance(play, force, true)) {
        for (const Slot& slot : slots_for(play, force, to, Layout::march)) {
            units_.push_back(slot.unit);
            goals_.push_back(by_road_ ? to.at : slot.stand.pose.at);
            spent_.push_back(0);
            if (play.telling()) moved_.legs.push_back({slot.unit, {play.pose(slot.unit).at}});
        }
    }

    Units go() {
        const Units enemies = play_.all_foes(play_.active());
        for (bool going = true; going;) {
            const Units watching = watchers(play_, force_, enemies);
            if (force_.any(
                    [&](UnitId id) { return distance_to_nearest(play_, play_.patch(id), watching) <= march_limit; })) {
                play_.tell(Noted{Note::march_halted, play_.active(), rule::march_enemy, {.unit = units_[0]}},
                           Audience::only(play_.active()));
                break;
            }
            going = false;
            for (std::size_t i = 0; i < units_.size(); ++i) going = take_stage(i, watching) || going;
        }
        std::erase_if(moved_.legs, [&](const Leg& leg) { return !went_.has(leg.unit); });
        if (!moved_.legs.empty()) play_.tell(std::move(moved_), Audience::only(play_.active()));
        return went_;
    }

private:
    bool take_stage(std::size_t i, const Units& watching) {
        const UnitId id = units_[i];
        const double room = (left_the_road_ ? across_country_ : all_by_road_) - spent_[i];
        const Point at = play_.pose(id).at;
        if (room < touching) return false;
        const Route route =
            by_road_ ? road_route(play_.ground(), at, goals_[i]) : open_route(play_.ground(), at, goals_[i]);
        for (const double inches : {stage, 1.0}) {
            Plan plan(play_, id, Gait::marching);
            follow(plan, route, std::min(inches, room), 1);
            const Verdict verdict = judge(play_, plan, play_.position.on_table);
            const double cost = verdict.cost * plan.rate(Formation::route);
            // Once any unit has used the road's extra inches, none may leave it.
            const bool forfeits =
                verdict.off_road && std::max(std::ranges::max(spent_), spent_[i] + cost) > across_country_ + slack;
            const bool has_way = plan.inches() >= touching && !verdict.refusal && verdict.jostled.empty();
            const bool has_inches = cost <= room + slack && !forfeits;
            if (!has_way || !has_inches || distance_to_nearest(play_, plan.end_patch(), watching) <= march_limit)
                continue;
            if (inches == stage && sights_enemy_after(plan)) continue;
            left_the_road_ = left_the_road_ || verdict.off_road;
            spent_[i] += cost;
            record(i, plan);
            return true;
        }
        return false;
    }

    /// Whether the stage would end too near an enemy who then comes into sight.
    bool sights_enemy_after(const Plan& plan) {
        play_.position.put(play_.scenario, plan.unit, plan.end());
        const Units watching = watchers(play_, {plan.unit}, play_.all_foes(play_.active()));
        play_.position.put(play_.scenario, plan.unit, plan.from);
        return distance_to_nearest(play_, plan.end_patch(), watching) <= march_limit;
    }

    void record(std::size_t i, const Plan& plan) {
        Position& position = play_.position;
        position.put(play_.scenario, plan.unit, plan.end());
        position.units[plan.unit].went += static_cast<std::uint16_t>(plan.inches() * 100);
        went_.add(plan.unit);
        if (!play_.telling()) return;
        Leg& leg = moved_.legs[i];
        leg.path.push_back(plan.at());
        leg.to = plan.end();
        leg.inches += plan.inches();
        leg.cost = spent_[i] / (left_the_road_ ? across_country_ : all_by_road_);
    }

    Play& play_;
    Units force_;
    bool by_road_;
    double across_country_;
    double all_by_road_;
    bool left_the_road_ = false;
    Lineup units_;
    FixedList<Point, max_division_size> goals_;
    FixedList<double, max_division_size> spent_;
    Units went_;
    Moved moved_{{}, Going::march, rule::march_distance};
};

}  // namespace

Units force_of(const Action& action) {
    Units force;
    for (const UnitId id : action.force) force.add(id);
    return force;
}

Refusal bar_to_march(const Battle& battle, const Units& force) {
    if (!mist_now(battle).marches) return {rule::mist, "there are no tactical marches in the mist"};
    const int battalions = (force & battle.scenario.of_arm[Arm::infantry]).size();
    if (battalions < least_battalions && !force.meets(battle.scenario.of_arm[Arm::cavalry])) {
        return {rule::march_force, "a tactical march needs four battalions or a cavalry regiment"};
    }
    for (const UnitId id : force) {
        if (const Refusal bar = bar_to_marcher(battle, id, force)) return bar;
    }
    const Units watching = watchers(battle, force, battle.foes(battle.side_of(force.first())));
    for (const UnitId id : force) {
        const double inches = distance_to_nearest(battle, battle.patch(id), watching);
        if (inches <= march_limit) {
            return measured(rule::march_enemy,
                            "a formed enemy is in sight {:.1f} inches away, and a march needs more than 30", inches);
        }
    }
    return allowed;
}

LeaderId general_for(const Battle& battle, const Units& force) {
    const Side side = battle.side_of(force.first());
    return (battle.scenario.leaders_of[side] - battle.position.turn.escorts - battle.staff(side).posted)
        .where([&](LeaderId id) {
            const Leader& leader = battle.position.leaders[id];
            const auto his = [&](UnitId unit) {
                return inspires(battle, id, unit) || battle.position.leader_of[battle.set_up(unit).division] == id;
            };
            return leader.present && force.all(his) &&
                   !battle.within(Patch::point(leader.at), closed_up, force).empty();
        })
        .first();
}

double march_allowance(const Battle& battle, const Units& force, bool by_road) {
    double inches = max_inches;
    for (const UnitId id : force) inches = std::min(inches, battle.type(id).march);
    return inches + (by_road ? bonus_inches : 0) + (general_for(battle, force) == LeaderId::none ? 0 : bonus_inches);
}

Units march(Play& play, const Units& force, const Pose& to) {
    Turn& turn = play.position.turn;
    const LeaderId general = general_for(play, force);
    const Units went = Column(play, force, to).go();
    if (went.empty()) return went;
    for (Units* set : {&turn.moved, &turn.stirred, &turn.silent, &turn.marched}) *set |= force;
    if (general != LeaderId::none) {
        turn.escorts.add(general);
        play.position.leaders[general].at = play.pose(went.first()).at;
    }
    return force;
}

}  // namespace vedette::table
