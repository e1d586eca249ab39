#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "formats/view/table/parts.hpp"
#include "rules/table/deployment.hpp"
#include "rules/table/march.hpp"
#include "rules/table/places.hpp"
#include "rules/table/plots.hpp"
#include "rules/table/reinforcements.hpp"

namespace vedette::table {
namespace {

struct ReportWording {
    const char* text;
    RuleId rule;
};

constexpr Table<Progress, ReportWording, progress_names.values.size()> report_wordings{{{
    {"{division} is under way", rule::places},
    {"{division} has carried out its order", rule::places},
    {"{division} is held in reserve, and its order must wait until turn {turn}{sooner}", rule::frozen},
    {"{division} is held up: {units} must rally", rule::morale},
    {"{division} is held up: a melee keeps {units} from moving", rule::enemy},
    {"{division} is broken, and will go no nearer the enemy", rule::division_break},
    {"{division} is held up: a HALT keeps {units} from going nearer the enemy", rule::halt},
    {"{division} is held up: {units} stopped to fight {other}", rule::places},
    {"{division} is held up: the enemy{named} is in the way of {units}", rule::enemy},
    {"{division} is held up: {other} is in the way of {units}", rule::interpenetration},
    {"{division} is held up: the ground leaves no way or no room for {units}", rule::terrain},
    {"{division} is held up: {units} must stand still to re-form", rule::unformed},
    {"{division} finds its place of entry taken, and brings on {units} at the nearest room", rule::reinforcements},
    {"{division} finds no room to bring on {units}, and will try again next turn", rule::reinforcements},
}}};

std::string report_text(const Phrases& say, const Reported& event) {
    const DivisionSetUp& division = say.scenario.divisions[event.division];
    const Corps& corps = say.scenario.corps[division.corps];
    const auto [progress, other] = event.report;
    std::vector<std::string> labels;
    for (const UnitId id : event.units) labels.push_back(say.name(id));
    const std::string units = labels.size() > 3 ? fmt::format("{} of its units", labels.size()) : listed(labels);
    const std::string text = fmt::format(
        fmt::runtime(report_wordings[progress].text), fmt::arg("division", division.label), fmt::arg("units", units),
        fmt::arg("other", say.name(other)), fmt::arg("named", other == UnitId::none ? "" : "'s " + say.name(other)),
        fmt::arg("turn", corps.frozen_until + 1),
        fmt::arg("sooner", corps.freed_within > 0 ? " unless the enemy comes near" : ""));
    return progress == Progress::done && !labels.empty() ? fmt::format("{}, with {} in garrison", text, units) : text;
}

/// The layout that the units are in, if any: the one last ordered where several would do.
std::optional<Layout> present_layout(const Battle& battle, const Units& units, Layout ordered) {
    if (are_in_layout(battle, units, ordered)) return ordered;
    for (std::size_t i = 0; i < layout_names.values.size(); ++i) {
        if (are_in_layout(battle, units, static_cast<Layout>(i))) return static_cast<Layout>(i);
    }
    return std::nullopt;
}

void add_deployment(const Phrases& say, DivisionId id, JsonObject& out) {
    const Corps& corps = say.scenario.corps[say.scenario.divisions[id].corps];
    const bool deploying = say.position.turn.phase == Phase::deployment;
    const auto name_of_leader = [&](LeaderId leader) { return say.scenario.leaders[leader].name; };
    out.add("zones", deploying ? list_of(corps.zones, trace_json) : JsonList());
    out.add("entry", deploying ? trace_json(corps.entry) : JsonList());
    out.add("may_assign", deploying ? list_of(may_assign(say, id), name_of_leader) : JsonList());
}

JsonList reports_json(const Phrases& say, DivisionId id) {
    const DivisionSetUp& division = say.scenario.divisions[id];
    const Staff& staff = say.staff(division.side);
    JsonList reports;
    const auto add = [&](const Report& report, const Units& units) {
        reports.add({{"progress", progress_names[report.progress]},
                     {"text", capitalised(report_text(say, {id, report, units})) + "."}});
    };
    if (const Report& report = staff.orders[id].report; report != Report{})
        add(report, staff.reported & division.units);
    if (const Units waiting = kept_off(say, id); !waiting.empty()) add({Progress::kept_off}, waiting);
    return reports;
}

std::optional<JsonObject> order_json(const Phrases& say, DivisionId id, const Order& order) {
    if (!order.given) return std::nullopt;
    return JsonObject{{"to", coordinates(order.to.at)},
                      {"facing", order.to.facing},
                      {"layout", layout_names[order.layout]},
                      {"stance", stance_names[order.stance]},
                      {"slots", say.slots_json(places_of(say, id))}};
}

std::optional<JsonObject> goal_json(const Phrases& say, DivisionId id) {
    const DivisionSetUp& division = say.scenario.divisions[id];
    const Staff& staff = say.staff(division.side);
    const Goal& goal = staff.goals[id];
    if (!goal.given) return std::nullopt;
    const bool overruled = staff.divisions_ordered.has(id) && (division.units - staff.units_ordered).empty() &&
                           std::ranges::none_of(staff.plots, [&](const Action& plot) {
                               return plot.by_general && subjects_of(plot).meets(division.units);
                           });
    return JsonObject{{"at", coordinates(goal.at)},
                      {"place", say.place(goal.at)},
                      {"task", task_names[goal.task]},
                      {"overruled", overruled}};
}

JsonObject division_json(const Phrases& say, DivisionId id) {
    const DivisionSetUp& division = say.scenario.divisions[id];
    const Staff& staff = say.staff(division.side);
    const Units present = division.units.where([&](UnitId unit) { return say.unit(unit).status <= Status::on_table; });
    const Units steady = under_orders(say, id);
    const Pose front = front_of(say, steady.empty() ? present : steady);
    const Order& order = staff.orders[id];
    const auto layout = present_layout(say, steady.empty() ? present : steady, order.layout);
    JsonObject out{{"id", division.name},
                   {"side", say.info.sides[division.side]},
                   {"label", division.label},
                   {"corps", say.scenario.corps[division.corps].label},
                   {"corps_id", command_name(say.scenario, division.corps)},
                   {"goal", goal_json(say, id)},
                   {"leader", null_if_empty(say.scenario.leaders[say.position.leader_of[id]].name)},
                   {"units", say.ids(present)},
                   {"lost", (division.units - present).size()},
                   {"broken", say.position.broken.has(id)},
                   {"at", coordinates(front.at)},
                   {"facing", front.facing},
                   {"layout", layout_names[layout.value_or(order.layout)]},
                   {"in_layout", layout.has_value()},
                   {"stance", stance_names[order.stance]},
                   {"reports", reports_json(say, id)},
                   {"order", order_json(say, id, order)}};
    add_deployment(say, id, out);
    const auto* march =
        std::ranges::find_if(staff.plots, [&](const Action& plot) { return force_of(plot).meets(division.units); });
    if (march != staff.plots.end()) out.add("march", coordinates(march->to));
    return out;
}

}  // namespace

void add_divisions(const Phrases& say, Side side, JsonList& divisions) {
    // Places are given as the orders are carried out, so they are foreseen on a copy.
    Position position = say.position;
    give_places(say.scenario, position, side);
    const Phrases foreseen{{say.scenario, position}, say.info};
    for (const DivisionId id : say.scenario.divisions_of[side]) divisions.add(division_json(foreseen, id));
}

LogEntry report_entry(const Phrases& say, const Reported& event) {
    const DivisionSetUp& division = say.scenario.divisions[event.division];
    return log_entry(say.info, "note", division.side, report_wordings[event.report.progress].rule,
                     report_text(say, event),
                     {{"units", say.ids(event.units)},
                      {"division", division.name},
                      {"progress", progress_names[event.report.progress]}});
}

}  // namespace vedette::table
