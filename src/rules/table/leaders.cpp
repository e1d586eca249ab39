#include "rules/table/leaders.hpp"

#include "rules/table/orders.hpp"

namespace vedette::table {
namespace {

constexpr double keeps_behind = 4;
constexpr double in_the_thick = 3;
constexpr double overrun_within = 1;

bool is_chief(const Battle& battle, LeaderId id) {
    return battle.scenario.leaders[id].corps == CorpsId::none;
}

void survive(const Play& play, LeaderId id, int roll) {
    const Side side = play.scenario.leaders[id].side;
    play.tell(Noted{Note::leader_safe, side, rule::leader_risk, {.leader = id}, roll}, Audience::only(side));
}

Point on_the_table(const Ground& ground, Point point) {
    return rounded({std::clamp(point.x, 0.0, ground.width), std::clamp(point.y, 0.0, ground.depth)});
}

Point station_of(const Battle& battle, const Units& command) {
    Point middle{};
    for (const UnitId id : command) middle = middle + (battle.centre(id) * (1.0 / command.size()));
    // The middle of a scattered command may be out of range of it all.
    const Point nearest = battle.centre(battle.nearest(Patch::point(middle), command));
    return towards(nearest, middle, keeps_behind) - (heading(front_of(battle, command).facing) * keeps_behind);
}

}  // namespace

void lose_leader(Play& play, LeaderId id, int roll, RuleId rule) {
    const LeaderSetUp& leader = play.scenario.leaders[id];
    play.tell(Noted{Note::leader_lost, leader.side, rule, {.leader = id}, roll});
    play.position.leaders_lost[leader.side] += leader.points;
    play.position.fallen.add(id);
    play.position.leaders[id] = {.due =
                                     static_cast<std::uint8_t>(is_chief(play, id) ? 0 : play.position.turn.number + 2)};
}

bool inspires(const Battle& battle, LeaderId leader, UnitId unit) {
    const LeaderSetUp& set_up = battle.scenario.leaders[leader];
    if (set_up.side != battle.side_of(unit)) return false;
    const bool of_other_nation = !set_up.nation.empty() && set_up.nation != battle.set_up(unit).nation;
    if (of_other_nation) return false;
    const bool cavalry = battle.is(unit, Arm::cavalry);
    if (is_chief(battle, leader) || (cavalry && set_up.leads_all_cavalry)) return true;
    return battle.position.leader_of[battle.set_up(unit).division] == leader && (!cavalry || set_up.helps_own_cavalry);
}

Units command_of(const Battle& battle, LeaderId leader) {
    Units units;
    for (const DivisionId id : battle.scenario.divisions_of[battle.scenario.leaders[leader].side]) {
        if (battle.position.leader_of[id] == leader) units |= battle.of_division(id);
    }
    return units;
}

Leadership leadership_of(const Battle& battle, UnitId unit) {
    const Shape shape = battle.shape(unit);
    const Leaders near = battle.scenario.leaders_of[battle.side_of(unit)].where([&](LeaderId id) {
        const Leader& leader = battle.position.leaders[id];
        return leader.present && inspires(battle, id, unit) &&
               distance(leader.at, nearest_in(shape, leader.at)) <= battle.scenario.leaders[id].range;
    });
    const Leaders chiefs = near.where([&](LeaderId id) { return is_chief(battle, id); });
    return {.leader = near != chiefs, .commander_in_chief = !chiefs.empty()};
}

void move_leaders(Play& play) {
    const Side side = play.active();
    const Staff& staff = play.staff(side);
    const Units enemies = play.all_foes(side);
    for (const LeaderId id : play.scenario.leaders_of[side] - play.position.turn.escorts) {
        Leader& leader = play.position.leaders[id];
        const Units command = command_of(play, id) - play.position.routing;
        if (!leader.present || (!staff.posted.has(id) && command.empty())) continue;
        const Point goal =
            on_the_table(play.ground(), staff.posted.has(id) ? staff.posts[id] : station_of(play, command));
        // He may ride away from enemies who are already too near.
        const Units watched = enemies - play.within(Patch::point(leader.at), stand_off, enemies);
        for (int inches = static_cast<int>(leader_move); inches > 0; inches -= 2) {
            const Point to = rounded(towards(leader.at, goal, inches));
            const bool passes_enemy = !play.within(shape_of(leader.at, to), stand_off, watched).empty();
            if (passes_enemy || !play.within(Patch::point(to), stand_off, enemies).empty()) continue;
            leader.at = to;
            break;
        }
    }
}

void overrun_leaders(Play& play) {
    for (const LeaderId id : play.scenario.leaders.ids()) {
        Leader& leader = play.position.leaders[id];
        const Side side = play.scenario.leaders[id].side;
        const Patch here = Patch::point(leader.at);
        if (!leader.present || play.within(here, overrun_within, play.all_foes(side)).empty()) continue;
        const UnitId refuge = play.nearest(here, play.friends(side));
        if (play.within(here, in_the_thick, {refuge}).empty()) {
            const int die = play.roll(side, rule::leader_risk);
            if (die == 1 || refuge == UnitId::none) {
                lose_leader(play, id, die, rule::leader_risk);
                continue;
            }
            survive(play, id, die);
        }
        leader.at = on_the_table(play.ground(), play.centre(refuge));
    }
}

void risk_leaders(Play& play) {
    const Turn& turn = play.position.turn;
    for (const LeaderId id : play.scenario.leaders.ids()) {
        const Side side = play.scenario.leaders[id].side;
        if (!play.position.leaders[id].present) continue;
        const Units beside =
            play.within(Patch::point(play.position.leaders[id].at), in_the_thick, play.friends(side) & turn.hurt);
        if (beside.empty()) continue;
        play.pick_up_dice(beside.first(), Throw::leaders);
        const int roll = play.roll(side, rule::leader_risk, 2);
        roll >= (beside.meets(turn.fought) ? 11 : 12) ? lose_leader(play, id, roll, rule::leader_risk)
                                                      : survive(play, id, roll);
    }
}

void bring_up_leaders(Play& play, Side side) {
    for (const LeaderId id : play.scenario.leaders_of[side]) {
        Leader& leader = play.position.leaders[id];
        if (leader.due == 0 || leader.due > play.position.turn.number) continue;
        const UnitId first = command_of(play, id).first();
        if (first == UnitId::none) continue;
        leader = {on_the_table(play.ground(), play.centre(first)), true};
        play.tell(Noted{Note::leader_replaced, side, rule::leaders, {.unit = first, .leader = id}},
                  Audience::only(side));
    }
}

}  // namespace vedette::table
