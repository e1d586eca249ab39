#include "formats/view/table/division_view.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ranges>

#include "formats/names.hpp"
#include "formats/view/log_entry.hpp"
#include "formats/view/table/ground_view.hpp"
#include "rules/table/deployment.hpp"
#include "rules/table/march.hpp"
#include "rules/table/places.hpp"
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

void write_deployment(const Phrases& say, DivisionId id, JsonWriter& out) {
    const Corps& corps = say.scenario.corps[say.scenario.divisions[id].corps];
    const bool deploying = say.position.turn.phase == Phase::deployment;
    out.list("zones", [&] {
        if (!deploying) return;
        for (const Trace& zone : corps.zones) out.value(std::views::transform(zone.points(), coordinates));
    });
    write_points(out, "entry", deploying ? corps.entry.points() : std::span<const Point>());
    out.list("may_assign", [&] {
        if (!deploying) return;
        for (const LeaderId leader : may_assign(say, id)) out.value(say.scenario.leaders[leader].name);
    });
}

void write_march(const Phrases& say, DivisionId id, JsonWriter& out) {
    const DivisionSetUp& division = say.scenario.divisions[id];
    const auto& plots = say.staff(division.side).plots;
    const auto* march =
        std::ranges::find_if(plots, [&](const Action& plot) { return force_of(plot).meets(division.units); });
    if (march != plots.end()) out.member("march", coordinates(march->to));
}

void write_reports(const Phrases& say, DivisionId id, JsonWriter& out) {
    const DivisionSetUp& division = say.scenario.divisions[id];
    const Staff& staff = say.staff(division.side);
    const auto write = [&](const Report& report, const Units& units) {
        out.value([&] {
            out.member("progress", progress_names[report.progress]);
            out.member("text", capitalised(report_text(say, {id, report, units})) + ".");
        });
    };
    out.list("reports", [&] {
        if (const Report& report = staff.orders[id].report; report != Report{})
            write(report, staff.reported & division.units);
        if (const Units waiting = kept_off(say, id); !waiting.empty()) write({Progress::kept_off}, waiting);
    });
}

void write_division(const Phrases& say, DivisionId id, JsonWriter& out) {
    const DivisionSetUp& division = say.scenario.divisions[id];
    const Units present = division.units.where([&](UnitId unit) { return say.unit(unit).status <= Status::on_table; });
    const Units steady = under_orders(say, id);
    const Pose front = front_of(say, steady.empty() ? present : steady);
    const Order& order = say.staff(division.side).orders[id];
    out.member("id", division.name);
    out.member("side", say.info.sides[division.side]);
    out.member("label", division.label);
    out.member("corps", say.scenario.corps[division.corps].label);
    out.name_or_null("leader", say.scenario.leaders[say.position.leader_of[id]].name);
    out.member("units", say.ids(present));
    out.member("lost", (division.units - present).size());
    out.member("broken", say.position.broken.has(id));
    out.member("at", coordinates(front.at));
    out.member("facing", front.facing);
    const auto layout = present_layout(say, steady.empty() ? present : steady, order.layout);
    out.member("layout", layout_names[layout.value_or(order.layout)]);
    out.member("in_layout", layout.has_value());
    out.member("stance", stance_names[order.stance]);
    write_deployment(say, id, out);
    write_march(say, id, out);
    write_reports(say, id, out);
    if (!order.given) return out.member("order", nullptr);
    out.member("order", [&] {
        out.member("to", coordinates(order.to.at));
        out.member("facing", order.to.facing);
        out.member("layout", layout_names[order.layout]);
        out.member("stance", stance_names[order.stance]);
        say.write_slots(out, places_of(say, id));
    });
}

}  // namespace

void write_divisions(const Phrases& say, Side side, JsonWriter& out) {
    // Places are given as the orders are carried out, so they are foreseen on a copy.
    Position position = say.position;
    give_places(say.scenario, position, side);
    const Phrases foreseen{{say.scenario, position}, say.info};
    for (const DivisionId id : say.scenario.divisions_of[side]) out.value([&] { write_division(foreseen, id, out); });
}

Json report_entry(const Phrases& say, const Reported& event) {
    const DivisionSetUp& division = say.scenario.divisions[event.division];
    return log_entry("note", say.info.sides[division.side], report_wordings[event.report.progress].rule,
                     report_text(say, event),
                     {{"units", say.ids(event.units)},
                      {"division", division.name},
                      {"progress", progress_names[event.report.progress]}});
}

}  // namespace vedette::table
