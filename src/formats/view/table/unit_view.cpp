#include "formats/view/table/unit_view.hpp"

#include <optional>

#include "formats/names.hpp"
#include "formats/view/table/division_view.hpp"
#include "formats/view/table/ground_view.hpp"
#include "formats/view/working.hpp"
#include "rules/table/charge_path.hpp"
#include "rules/table/fire.hpp"
#include "rules/table/morale.hpp"
#include "rules/table/movement.hpp"

namespace vedette::table {
namespace {

void write_unit(const Phrases& say, UnitId id, JsonWriter& out) {
    const UnitSetUp& unit = say.set_up(id);
    say.write_stand(out, id, say.stand(id));
    out.member("side", say.info.sides[unit.side]);
    out.member("label", unit.label);
    out.member("nation", unit.nation);
    out.member("division", say.scenario.divisions[unit.division].name);
    out.member("division_label", say.scenario.divisions[unit.division].label);
    out.member("arm", arm_names[say.type(id).arm]);
    out.member("type", say.type(id).label);
    out.member("class", class_names[unit.quality]);
    out.member("mounted", say.type(id).mounted);
    out.member("figures", say.unit(id).figures);
    out.member("full", unit.figures);
    out.member("waiting", say.unit(id).status == Status::waiting);
    out.member("unformed", say.unformed(id));
    out.member("formed", say.formed(id));
    out.member("routing", say.routing(id));
    out.member("halted", say.halted(id));
    out.member("in_melee", say.in_melee(id));
    out.member("ranges", bands_of(say, id));
    out.member("all_round", say.is(id, Formation::square) || say.is(id, Formation::garrison));
}

void write_own_details(const Phrases& say, UnitId id, JsonWriter& out) {
    const Staff& staff = say.staff(say.side_of(id));
    const Rates& rates = say.type(id).rates[say.stand(id).formation];
    out.list("formations", [&] {
        for (std::size_t i = 0; i < formation_names.values.size(); ++i) {
            if (may_take(say.type(id), static_cast<Formation>(i))) out.value(formation_names.values[i]);
        }
    });
    out.member("rates", [&] {
        out.member("normal", rates.normal);
        out.member("doubling", rates.doubling);
        out.member("charge", rates.charge);
    });
    out.member("by_hand", plotted_units(staff).has(id));
    std::optional<Pace> pace;
    for (const Action& plot : staff.plots) {
        if (plot.verb == Verb::move && plot.unit == id) pace = plot.pace;
    }
    if (pace) out.member("pace", pace_names[*pace]);
    out.member("frozen", say.frozen(id));
    out.member("reaction", reaction_names[staff.reactions[id]]);
    out.member("morale", [&] { write_working(out, "Added to three dice; 9 is steady", morale_factors(say, id, {})); });
    if (const Refusal bar = bar_to_moving(say, id); bar && say.position.turn.phase != Phase::deployment)
        out.member("rooted", capitalised(bar.reason) + ".");
}

/// What the unit may do, and will, in the decision that its side is now making.
void write_prospects(const Phrases& say, UnitId id, const Clashes& charges, JsonWriter& out) {
    std::vector<std::string_view> may_charge;
    for (const Clash& open : say.staff(say.side_of(id)).may_charge) {
        if (open.unit == id) may_charge.emplace_back(say.id(open.target));
    }
    if (!may_charge.empty()) out.member("may_charge", may_charge);
    if (const auto* charge = std::ranges::find(charges, id, &Clash::unit); charge != charges.end())
        out.member("charges", say.id(charge->target));
    if (say.position.turn.phase != Phase::fire) return;
    const auto targets = targets_of(say, id);
    if (targets.empty()) return;
    out.list("targets", [&] {
        for (const UnitId target : targets) {
            out.value([&] {
                out.member("id", say.id(target));
                out.member("mean", shot_at(say, id, target).mean());
            });
        }
    });
    out.name_or_null("fires_at", say.id(target_for(say, id)));
}

void write_units(const Phrases& say, Side side, bool own, JsonWriter& out) {
    const Clashes charges = own && side == say.active() ? declared_charges(say, side) : Clashes();
    for (const UnitId id : say.scenario.units_of[side]) {
        const Status status = say.unit(id).status;
        if (status != Status::waiting && status != Status::on_table) continue;
        out.value([&] {
            write_unit(say, id, out);
            if (!own) return;
            write_own_details(say, id, out);
            write_prospects(say, id, charges, out);
        });
    }
}

void write_markers(const Phrases& say, Side side, JsonWriter& out) {
    for (const UnitId id : say.scenario.units_of[side]) {
        const Sighting& last = say.staff(enemy_of(side)).last_seen[id];
        if (say.unit(id).status != Status::unseen || last.turn == 0) continue;
        out.value([&] {
            say.write_stand(out, id, last.stand);
            out.member("side", say.info.sides[side]);
            out.member("label", say.name(id));
            out.member("arm", arm_names[say.type(id).arm]);
            out.member("turn", last.turn);
        });
    }
}

void write_leaders(const Phrases& say, Side side, JsonWriter& out) {
    const Staff& staff = say.staff(side);
    for (const LeaderId id : say.scenario.leaders_of[side]) {
        if (!say.position.leaders[id].present) continue;
        const LeaderSetUp& leader = say.scenario.leaders[id];
        out.value([&] {
            out.member("id", leader.name);
            out.member("side", say.info.sides[side]);
            out.member("label", leader.label);
            out.member("at", coordinates(say.position.leaders[id].at));
            out.member("range", leader.range);
            out.member("chief", leader.corps == CorpsId::none);
            if (staff.posted.has(id)) out.member("post", coordinates(staff.posts[id]));
        });
    }
}

}  // namespace

void write_troops(const Phrases& say, Viewer viewer, JsonWriter& out) {
    const auto list = [&](std::string_view name, auto write) {
        out.list(name, [&] {
            for (const Side side : both_sides) write(side);
        });
    };
    list("units", [&](Side side) { write_units(say, side, sees_secrets_of(viewer, side), out); });
    list("markers", [&](Side side) { write_markers(say, side, out); });
    list("leaders", [&](Side side) { write_leaders(say, side, out); });
    list("divisions", [&](Side side) {
        if (sees_secrets_of(viewer, side)) write_divisions(say, side, out);
    });
}

}  // namespace vedette::table
