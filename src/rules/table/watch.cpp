#include "rules/table/watch.hpp"

#include "core/decisions.hpp"
#include "rules/table/places.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table {
namespace {

Divisions divisions_with(const Battle& battle, const Units& units) {
    Divisions divisions;
    for (const UnitId id : units) divisions.add(battle.set_up(id).division);
    return divisions;
}

/// Divisions that share a goal spread out from it, so it is reached when the first of them is there.
Divisions at_their_goals(const Battle& battle, Side side) {
    const Staff& staff = battle.staff(side);
    const Divisions& own = battle.scenario.divisions_of[side];
    Divisions there;
    for (const DivisionId id : own) {
        const Goal& goal = staff.goals[id];
        if (goal.given && !battle.within(Patch::point(goal.at), takes_within, under_orders(battle, id)).empty())
            there |= own.where([&](DivisionId other) { return staff.goals[other] == goal; });
    }
    return there;
}

}  // namespace

Watch begin_watch(const Battle& battle, Side side) {
    const Staff& staff = battle.staff(side);
    const Units friends = battle.friends(side);
    const Units foes = battle.foes(side);
    Watch watch{.kept = true, .holders = staff.believed_holder, .mist_lifted = battle.position.mist_lifted};
    const auto note = [&](Alarm alarm, const Units& among, auto test) {
        watch.divisions[alarm] = divisions_with(battle, among.where(test));
    };
    note(Alarm::hit, battle.scenario.units_of[side] | foes,
         [&](UnitId id) { return battle.unit(id).figures < battle.set_up(id).figures; });
    note(Alarm::near, foes,
         [&](UnitId id) { return !battle.within(battle.patch(id), alarm_distance, friends).empty(); });
    note(Alarm::sighted, battle.scenario.units_of[enemy_of(side)],
         [&](UnitId id) { return foes.has(id) || staff.last_seen[id].turn > 0; });
    note(Alarm::arrived, friends, [&](UnitId id) { return !battle.frozen(id); });
    watch.divisions[Alarm::broken] = battle.position.broken & battle.scenario.divisions_of[side];
    watch.divisions[Alarm::done] = at_their_goals(battle, side);
    for (const DivisionId id : battle.scenario.divisions_of[side]) {
        const Progress progress = staff.orders[id].report.progress;
        const bool mends_itself =
            progress == Progress::under_way || progress == Progress::held || progress >= Progress::reforming;
        if (!staff.goals[id].given && !mends_itself)
            watch.divisions[progress == Progress::done ? Alarm::done : Alarm::held_up].add(id);
    }
    return watch;
}

std::optional<News> news_for(const Battle& battle, Side side) {
    const Watch& then = battle.staff(side).watch;
    if (!then.kept) return std::nullopt;
    Watch now = begin_watch(battle, side);
    // Of the enemy's losses, only the first of the day are news.
    if (!then.divisions[Alarm::hit].empty()) now.divisions[Alarm::hit] &= battle.scenario.divisions_of[side];
    if (now.mist_lifted != then.mist_lifted) return News{Alarm::mist};
    for (std::size_t number = 0; number < now.divisions.values.size(); ++number) {
        const auto alarm = static_cast<Alarm>(number);
        const Divisions fresh = now.divisions[alarm] - then.divisions[alarm];
        if (!fresh.empty()) return News{alarm, fresh};
    }
    for (const ObjectiveId id : battle.scenario.objectives.ids()) {
        if (now.holders[id] != then.holders[id]) return News{Alarm::objective, {}, id};
    }
    return then.news;
}

bool is_running(const Battle& battle, Side side) {
    return battle.staff(side).watch.kept && !news_for(battle, side);
}

void keep_news(Play& play) {
    for (const Side side : both_sides) {
        Watch& watch = play.position.staffs[side].watch;
        if (watch.kept && decisions::to_act(play) == side) watch.news = news_for(play, side);
    }
}

}  // namespace vedette::table
