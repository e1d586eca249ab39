#include "rules/table/deployment.hpp"

#include "rules/table/delegation.hpp"
#include "rules/table/drill.hpp"
#include "rules/table/orders.hpp"
#include "rules/table/plots.hpp"

namespace vedette::table {
namespace {

Status status_at_start(const Scenario& scenario, UnitId id) {
    return scenario.corps_of(id).arrives > 0 ? Status::waiting : Status::on_table;
}

/// All but those that an umpire has removed.
Units to_deploy(const Battle& battle, const Units& units) {
    return units.where([&](UnitId id) { return battle.unit(id).status != Status::destroyed; });
}

Units placed_by(const Battle& battle, const Action& action) {
    return to_deploy(
        battle, action.verb == Verb::deploy ? battle.scenario.divisions[action.division].units : Units{action.unit});
}

int divisions_led(const Battle& battle, LeaderId leader) {
    return battle.scenario.divisions.ids()
        .where([&](DivisionId id) { return battle.position.leader_of[id] == leader; })
        .size();
}

/// An optional leader takes the field only if he has troops.
void review_leaders(const Scenario& scenario, Position& position, Side side) {
    for (const LeaderId id : scenario.leaders_of[side]) {
        const LeaderSetUp& leader = scenario.leaders[id];
        const bool wanted = leader.takes_at_most == 0 || divisions_led({scenario, position}, id) > 0;
        const int arrives = scenario.corps[leader.corps].arrives;
        position.leaders[id].present = wanted && arrives == 0;
        position.leaders[id].due = wanted ? arrives : 0;
    }
}

Refusal bar_to_slot(const Battle& battle, const Slot& slot, const Units& others) {
    const Corps& corps = battle.scenario.corps_of(slot.unit);
    const Stand& stand = slot.stand;
    if (!may_take(battle.type(slot.unit), stand.formation))
        return {rule::formations, "that formation is not open to it"};
    if (stand.formation == Formation::garrison && stand.area == AreaId::none)
        return {rule::garrison, "there is no village, castle or wood there"};
    const Shape shape = footprint(battle.scenario, slot.unit, stand);
    if (!battle.ground().holds(stand.pose.at)) return {rule::table_edge, "that is off the table"};
    if (!corps.enters_by_edge()) {
        if (!corps.has_in_a_zone(shape))
            return {rule::deployment, "every footprint must be wholly inside its corps' zone"};
    } else if (const double off = distance(stand.pose.at, corps.entry.nearest(stand.pose.at)); off > touching) {
        return measured(rule::reinforcements,
                        "each unit's front must be on the entry edge, and one is {:.1f} inches from it", off);
    }
    if (!battle.overlapping(shape, others).empty())
        return {rule::interpenetration, "it would be on top of another unit"};
    if (battle.ground().area_under(shape, stand.area) != AreaId::none)
        return {rule::garrison, "only a garrison stands in a village or wood"};
    if (battle.too_steep_for(slot.unit, shape)) return {rule::terrain, "cavalry cannot stand on a steep hill"};
    return allowed;
}

/// A first line that is drawn back from a village or the stream may land on the second.
bool collide(const Scenario& scenario, const Slots& slots) {
    const auto shape = [&](const Slot& slot) { return footprint(scenario, slot.unit, slot.stand); };
    return std::ranges::any_of(slots, [&](const Slot& a) {
        return std::ranges::any_of(slots,
                                   [&](const Slot& b) { return a.unit < b.unit && overlap(shape(a), shape(b)); });
    });
}

Refusal bar_to_deploying(const Battle& battle, Side side, const Action& action) {
    const Units moving = placed_by(battle, action);
    if (!moving.meets(battle.scenario.units_of[side])) return {rule::deployment, "those are not your troops"};
    if (!battle.ground().holds(action.to)) return off_the_table;
    const Slots slots = deployment_of(battle, action);
    for (const Slot& slot : slots) {
        if (const Refusal bar = bar_to_slot(battle, slot, battle.scenario.units_of[side] - moving)) return bar;
    }
    if (collide(battle.scenario, slots))
        return {rule::interpenetration, "the ground there leaves no room for that layout"};
    return allowed;
}

Refusal bar_to_posting(const Battle& battle, Side side, const Action& action) {
    const LeaderSetUp& leader = battle.scenario.leaders[action.leader];
    if (leader.side != side || !battle.position.leaders[action.leader].present)
        return {rule::leaders, "you have no such leader on the table"};
    const bool placed = battle.scenario.corps.ids().any([&](CorpsId id) {
        const Corps& corps = battle.scenario.corps[id];
        const bool his = leader.corps == CorpsId::none ? corps.side == side && corps.arrives == 0 : leader.corps == id;
        return his && corps.has_in_a_zone(shape_of(action.to));
    });
    return placed ? allowed : Refusal{rule::deployment, "a leader starts in his own troops' zone"};
}

Refusal bar_to_finishing(const Battle& battle, Side side) {
    const bool filled = std::ranges::all_of(battle.scenario.armies[side].sectors,
                                            [&](const Sector& sector) { return is_filled(battle, sector); });
    return filled ? allowed : Refusal{rule::deployment, "each marked board needs one whole corps on it"};
}

}  // namespace

void deploy_by_default(const Scenario& scenario, Position& position, Side side) {
    for (const UnitId id : to_deploy({scenario, position}, scenario.units_of[side])) {
        const UnitSetUp& unit = scenario.units[id];
        if (position.units[id].figures == 0) position.units[id].figures = unit.figures;
        position.put(scenario, id, {unit.pose, unit.formation, unit.area}, status_at_start(scenario, id));
    }
    for (const DivisionId id : scenario.divisions_of[side]) position.leader_of[id] = scenario.divisions[id].leader;
    for (const LeaderId id : scenario.leaders_of[side]) position.leaders[id].at = scenario.leaders[id].at;
    review_leaders(scenario, position, side);
}

Slots deployment_of(const Battle& battle, const Action& action) {
    const Units units = placed_by(battle, action);
    const Corps& corps = battle.scenario.corps_of(units.first());
    Pose pose{action.to, action.facing};
    if (corps.enters_by_edge())
        pose = {rounded(corps.entry.nearest(action.to)), battle.scenario.armies[corps.side].facing};
    if (action.verb == Verb::deploy) return slots_for(battle, units, pose, action.layout);
    Slots slots;
    const bool garrison = action.formation == Formation::garrison;
    const AreaId area = garrison ? area_at(battle.ground(), action.to) : AreaId::none;
    slots.push_back({action.unit, area == AreaId::none ? Stand{pose, action.formation}
                                                       : garrison_of(battle.scenario, area, action.facing)});
    return slots;
}

bool is_filled(const Battle& battle, const Sector& sector) {
    return sector.corps.any([&](CorpsId corps) {
        return battle.scenario.divisions.ids().all([&](DivisionId id) {
            const DivisionSetUp& division = battle.scenario.divisions[id];
            return division.corps != corps || to_deploy(battle, division.units).all([&](UnitId unit) {
                return sector.outline.holds(battle.shape(unit));
            });
        });
    });
}

Leaders may_assign(const Battle& battle, DivisionId division) {
    const Scenario& scenario = battle.scenario;
    const Leaders of_corps = scenario.leaders.ids().where(
        [&](LeaderId id) { return scenario.leaders[id].corps == scenario.divisions[division].corps; });
    if (!of_corps.any([&](LeaderId id) { return scenario.leaders[id].takes_at_most > 0; })) return {};
    return of_corps.where([&](LeaderId id) {
        const int most = scenario.leaders[id].takes_at_most;
        return most == 0 || battle.position.leader_of[division] == id || divisions_led(battle, id) < most;
    });
}

void Deploy::offer(const Battle& battle, Actions& actions) const {
    actions.push_back({bar_to_finishing(battle, owner) ? Verb::reset : Verb::done});
    const DivisionId division = (battle.scenario.divisions_of[owner] - battle.staff(owner).divisions_ordered).first();
    const Units units = to_deploy(battle, battle.scenario.divisions[division].units);
    if (units.empty()) return;
    const Pose front = front_of(battle, units);
    for (std::size_t i = 0; i < layout_names.values.size(); ++i) {
        const Action action{.verb = Verb::deploy,
                            .division = division,
                            .to = front.at,
                            .facing = front.facing,
                            .layout = static_cast<Layout>(i)};
        if (!bar_to_deploying(battle, owner, action)) actions.push_back(action);
    }
}

void Deploy::answer(Play& play, Action action) const {
    Position& position = play.position;
    Staff& staff = position.staffs[owner];
    if (action.verb == Verb::done) {
        clear_plots(staff);
        position.turn.active = enemy_of(owner);
        return play.chance.disclose();
    }
    play.then(*this);
    if (action.verb == Verb::deploy || action.verb == Verb::place) {
        for (const Slot& slot : deployment_of(play, action))
            position.put(play.scenario, slot.unit, slot.stand, status_at_start(play.scenario, slot.unit));
        staff.divisions_ordered.add(action.division);
        staff.orders[action.division].layout = action.layout;
    } else if (action.verb == Verb::post) {
        position.leaders[action.leader].at = action.to;
    } else if (action.verb == Verb::assign) {
        position.leader_of[action.division] = action.leader;
        review_leaders(play.scenario, position, owner);
    } else if (action.verb == Verb::reset) {
        deploy_by_default(play.scenario, position, owner);
    } else if (is_delegation(action.verb)) {
        record_delegation(staff, play.scenario, action);
    } else {
        record_plot(staff, action);
    }
}

Refusal Deploy::refuse(const Battle& battle, Action action) const {
    if (is_delegation(action.verb)) return bar_to_delegation(battle, owner, action);
    if (is_housekeeping(action.verb)) return bar_to_housekeeping(battle, owner, action);
    switch (action.verb) {
        case Verb::done: return bar_to_finishing(battle, owner);
        case Verb::reset: return allowed;
        case Verb::deploy:
        case Verb::place: return bar_to_deploying(battle, owner, action);
        case Verb::post: return bar_to_posting(battle, owner, action);
        case Verb::assign:
            if (battle.scenario.divisions_of[owner].has(action.division) &&
                may_assign(battle, action.division).has(action.leader))
                return allowed;
            return {rule::optional_leader, "that leader cannot be given that division"};
        default: return {rule::deployment, "the army is still being deployed"};
    }
}

}  // namespace vedette::table
