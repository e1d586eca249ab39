#include <cmath>
#include <limits>

#include "formats/save/ledger.hpp"
#include "formats/table.hpp"
#include "formats/view/table/parts.hpp"
#include "formats/view/table/phrases.hpp"
#include "rules/table/delegation.hpp"

namespace vedette::table {
namespace {

template <class Key, std::size_t Size>
using NameTable = Table<Key, std::string_view, Size>;

/// Stores a position with its units and the rest by name, and its distances in hundredths of an inch.
class PositionFields {
public:
    PositionFields(const Scenario& scenario, Position& position) : scenario_(scenario), position_(position) {}

    void store_all(const Archive& at) const {
        for (const UnitId id : scenario_.units.ids()) store_unit(at["units"][scenario_.units[id].name], id);
        for (const LeaderId id : scenario_.leaders.ids())
            store(at["leaders"][scenario_.leaders[id].name], position_.leaders[id]);
        for (const DivisionId id : scenario_.divisions.ids()) {
            at["leader_of"][scenario_.divisions[id].name].id(position_.leader_of[id], scenario_.leaders);
        }
        if (at.has("awarded", position_.awarded.values != std::array{0, 0})) {
            for (const Side side : both_sides)
                at["awarded"][static_cast<std::size_t>(side)].number(position_.awarded[side], -most_award, most_award);
        }
        store(at["unformed"], position_.unformed);
        store(at["routing"], position_.routing);
        store(at["shaken"], position_.shaken);
        store(at["doubled_last_turn"], position_.doubled_last_turn);
        store(at["shelled_last_turn"], position_.shelled_last_turn);
        at["broken"].ids(position_.broken, scenario_.divisions);
        at["freed"].ids(position_.freed, scenario_.corps);
        at["mist_lifted"].flag(position_.mist_lifted);
        store(at, "holders", position_.holder);
        at["debts"].list(position_.debts, [&](const Archive& item, UnitId& id) { store_some(item, id); });
        for (const Side side : both_sides) store_staff(at[side == Side::first ? "first" : "second"], side);
        store(at["turn"], position_.turn);
        store(at["charges"], position_.charges);
        store(at["contacts"], position_.contacts);
        at["pending"].list(position_.pending, [&](const Archive& item, Pending& pending) { store(item, pending); });
        at["ending"].name(position_.ending, NameTable<Ending, 6>{{"none", "nightfall", "first-broke", "second-broke",
                                                                  "both-broke", "sudden"}});
        goals::archive_ledger(at, scenario_.victory, position_.ledger);
        // Only an author's rules ask who has fallen. The points for them are stored apart.
        if (at.has("fallen", scenario_.victory.authored)) at["fallen"].ids(position_.fallen, scenario_.leaders);
    }

private:
    static constexpr int most_in_byte = std::numeric_limits<std::uint8_t>::max();

    void store(const Archive& at, Units& units) const { at.ids(units, scenario_.units); }

    void store_some(const Archive& at, UnitId& id) const {
        at.id(id, scenario_.units);
        if (id == UnitId::none) at.damaged();
    }

    static void store(const Archive& at, Point& point) {
        const auto store_inches = [](const Archive& field, double& inches) {
            constexpr auto farthest = static_cast<std::int64_t>(200 * max_table);
            std::int64_t hundredths = std::llround(inches * 100);
            field.number(hundredths, -farthest, farthest);
            inches = static_cast<double>(hundredths) / 100;
        };
        store_inches(at["x"], point.x);
        store_inches(at["y"], point.y);
    }

    static void store(const Archive& at, Pose& pose) {
        store(at, pose.at);
        at["facing"].number(pose.facing, 0, 359);
    }

    void store(const Archive& at, Stand& stand) const {
        store(at, stand.pose);
        at["formation"].name(stand.formation, formation_names);
        if (at.has("area", stand.area != AreaId::none)) at["area"].id(stand.area, scenario_.ground.areas);
        if ((stand.formation == Formation::garrison) != (stand.area != AreaId::none)) at.damaged();
    }

    void store_unit(const Archive& at, UnitId id) const {
        Unit& unit = position_.units[id];
        at["status"].name(unit.status,
                          NameTable<Status, 6>{{"unseen", "waiting", "on-table", "destroyed", "exited", "withdrawn"}});
        if (unit.status > Status::destroyed && at.has("figures", unit.figures > 0))
            at["figures"].number(unit.figures, 1, max_figures);
        if (unit.status != Status::waiting && unit.status != Status::on_table) return;
        store(at, unit.stand);
        at["figures"].number(unit.figures, 1, max_figures);
        const auto store_if_any = [&](std::string_view key, auto& value, int most) {
            if (at.has(key, value != 0)) at[key].number(value, 0, most);
        };
        store_if_any("fresh", unit.fresh, max_figures);
        store_if_any("halted_until", unit.halted_until, most_in_byte);
        store_if_any("routed_on", unit.routed_on, max_turns);
        store_if_any("rallies_failed", unit.rallies_failed, scenario_.charts->morale.rallies - 1);
        store_if_any("went", unit.went, std::numeric_limits<std::uint16_t>::max());
        if (at.is_reading()) position_.put(scenario_, id, unit.stand, unit.status);
    }

    static void store(const Archive& at, Leader& leader) {
        store(at, leader.at);
        at["present"].flag(leader.present);
        at["due"].number(leader.due, 0, most_in_byte);
    }

    void store(const Archive& at, std::string_view key, Holders& holders) const {
        for (const ObjectiveId id : scenario_.objectives.ids()) {
            at[key][scenario_.objectives[id].name].name(holders[id],
                                                        NameTable<Holder, 3>{{"first", "second", "nobody"}});
        }
    }

    void store(const Archive& at, Clashes& clashes) const {
        at.list(clashes, [&](const Archive& item, Clash& clash) {
            store_some(item["unit"], clash.unit);
            store_some(item["target"], clash.target);
            item["on_flank"].flag(clash.on_flank);
        });
    }

    void store_staff(const Archive& at, Side side) const {
        Staff& staff = position_.staffs[side];
        at["leaders_lost"].number(position_.leaders_lost[side], 0, 1'000'000);
        store(at["seen"], staff.seen);
        at["leaders_seen"].ids(staff.leaders_seen, scenario_.leaders);
        store(at, "believed_holders", staff.believed_holder);
        at["posted"].ids(staff.posted, scenario_.leaders);
        for (const LeaderId id : staff.posted) store(at["posts"][scenario_.leaders[id].name], staff.posts[id]);
        at["asks"].flag(staff.asks);
        if (at.has("consults", staff.consults)) at["consults"].flag(staff.consults);
        for (const UnitId id : scenario_.units.ids()) {
            const std::string& name = scenario_.units[id].name;
            if (at["reactions"].has(name, staff.reactions[id] != Reaction::usual))
                at["reactions"][name].name(staff.reactions[id], reaction_names);
        }
        for (const UnitId id : scenario_.units.ids()) {
            const std::string& name = scenario_.units[id].name;
            if (at["last_seen"].has(name, staff.last_seen[id].turn > 0))
                store(at["last_seen"][name], staff.last_seen[id]);
        }
        for (const DivisionId id : scenario_.divisions_of[side])
            store(at["orders"][scenario_.divisions[id].name], staff.orders[id]);
        if (at.has("goals", !delegated({scenario_, position_}, side).empty())) store_goals(at["goals"], side);
        if (at.has("watch", staff.watch.kept)) store(at["watch"], staff.watch);
        if (at.has("generals_charged", staff.generals_charged)) at["generals_charged"].flag(staff.generals_charged);
        if (at.has("placed", !staff.placed.empty())) store(at["placed"], staff.placed);
        for (const UnitId id : staff.placed) store(at["places"][scenario_.units[id].name], id, staff.places[id]);
        if (at.has("reported", !staff.reported.empty())) store(at["reported"], staff.reported);
        at["plots"].list(staff.plots, [&](const Archive& item, Action& plot) {
            item.name(plot, to_text(scenario_, plot),
                      [&](const std::string& text) { return action_from(scenario_, text); });
        });
        store(at["may_charge"], staff.may_charge);
        at["divisions_ordered"].ids(staff.divisions_ordered, scenario_.divisions);
        store(at["units_ordered"], staff.units_ordered);
    }

    void store_goals(const Archive& at, Side side) const {
        for (const DivisionId id : scenario_.divisions_of[side]) {
            const std::string& name = scenario_.divisions[id].name;
            Goal& goal = position_.staffs[side].goals[id];
            if (!at.has(name, goal.given)) continue;
            goal.given = true;
            store(at[name], goal.at);
            at[name]["task"].name(goal.task, task_names);
        }
    }

    void store(const Archive& at, Watch& watch) const {
        constexpr Table<Alarm, std::string_view, 9> names{
            {"broken", "hit", "near", "sighted", "arrived", "held_up", "done", "objective", "mist"}};
        watch.kept = true;
        for (std::size_t number = 0; number < watch.divisions.values.size(); ++number)
            at[names.values.at(number)].ids(watch.divisions.values.at(number), scenario_.divisions);
        store(at, "holders", watch.holders);
        at["mist_lifted"].flag(watch.mist_lifted);
        if (!at.has("news", watch.news.has_value())) return;
        News& news = watch.news ? *watch.news : watch.news.emplace();
        at["news"]["alarm"].name(news.alarm, names);
        at["news"]["divisions"].ids(news.divisions, scenario_.divisions);
        if (news.alarm == Alarm::objective) at["news"]["objective"].id(news.objective, scenario_.objectives);
        if (news.alarm < Alarm::objective ? news.divisions.empty()
                                          : news.alarm == Alarm::objective && news.objective == ObjectiveId::none)
            at.damaged();
    }

    void store(const Archive& at, Sighting& last) const {
        store(at, last.stand);
        at["figures"].number(last.figures, 1, max_figures);
        at["turn"].number(last.turn, 1, max_turns);
    }

    void store(const Archive& at, UnitId id, Place& place) const {
        Stand stand = place.stand();
        store(at, stand);
        if (!may_take(scenario_.type_of(id), stand.formation)) at.damaged();
        place.move_to(stand);
        at["nearest"].number(place.nearest, 0, std::numeric_limits<std::uint16_t>::max());
        at["stalled"].number(place.stalled, 0, most_in_byte);
        at["picks_way"].flag(place.picks_way);
        at["second_best"].flag(place.second_best);
    }

    void store(const Archive& at, Order& order) const {
        at["given"].flag(order.given);
        store(at, order.to);
        at["layout"].name(order.layout, layout_names);
        at["stance"].name(order.stance, stance_names);
        if (at.has("denied", order.denied != AreaId::none)) at["denied"].id(order.denied, scenario_.ground.areas);
        if (!at.has("progress", order.report != Report{})) return;
        at["progress"].name(order.report.progress, progress_names);
        at["other"].id(order.report.other, scenario_.units);
    }

    void store(const Archive& at, Turn& turn) const {
        at["number"].number(turn.number, 1, scenario_.turns);
        at["phase"].name(turn.phase, phase_names);
        at["first"].side(turn.first);
        at["active"].side(turn.active);
        store(at["moved"], turn.moved);
        store(at["stirred"], turn.stirred);
        store(at["doubled"], turn.doubled);
        store(at["marched"], turn.marched);
        store(at["arrived"], turn.arrived);
        store(at["charged"], turn.charged);
        store(at["reacted"], turn.reacted);
        store(at["silent"], turn.silent);
        store(at["just_unlimbered"], turn.just_unlimbered);
        store(at["shelled"], turn.shelled);
        store(at["on_ice"], turn.on_ice);
        store(at["fought"], turn.fought);
        store(at["hurt"], turn.hurt);
        store(at["bled"], turn.bled);
        at["escorts"].ids(turn.escorts, scenario_.leaders);
    }

    void store(const Archive& at, Pending& pending) const {
        constexpr NameTable<std::size_t, std::variant_size_v<Pending>> kinds{
            {"deploy", "begin-turn", "choose-initiative", "begin-phase", "plot", "look-about", "next-charge",
             "meet-charge", "begin-fire", "choose-fire", "open-fire", "choose-melee", "follow-up", "test-the-armies",
             "withdraw", "end-turn"}};
        at.variant(pending, kinds, [&](auto& next) {
            if constexpr (requires { next.owner; }) at["owner"].side(next.owner);
            if constexpr (requires { next.steady; }) at["steady"].flag(next.steady);
            if constexpr (requires { next.winner; }) {
                store_some(at["winner"], next.winner);
                store_some(at["loser"], next.loser);
                store(at["ground"], next.ground);
            }
        });
    }

    const Scenario& scenario_;
    Position& position_;
};

}  // namespace

void Format::archive(const Archive& archive, const Scenario& scenario, Position& position) {
    PositionFields(scenario, position).store_all(archive);
}

}  // namespace vedette::table
