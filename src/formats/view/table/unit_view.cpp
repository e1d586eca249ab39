#include <optional>

#include "core/phrasing.hpp"
#include "formats/view/table/parts.hpp"
#include "formats/view/working.hpp"
#include "rules/table/charge_path.hpp"
#include "rules/table/fire.hpp"
#include "rules/table/morale.hpp"
#include "rules/table/movement.hpp"

namespace vedette::table {
namespace {

JsonObject unit_json(const Phrases& say, UnitId id) {
    const UnitSetUp& unit = say.set_up(id);
    JsonObject out{{"side", say.info.sides[unit.side]},
                   {"label", unit.label},
                   {"nation", unit.nation},
                   {"division", say.scenario.divisions[unit.division].name},
                   {"division_label", say.scenario.divisions[unit.division].label},
                   {"arm", arm_names[say.type(id).arm]},
                   {"type", say.type(id).label},
                   {"class", class_names[unit.quality]},
                   {"mounted", say.type(id).mounted},
                   {"figures", say.unit(id).figures},
                   {"full", unit.figures},
                   {"waiting", say.unit(id).status == Status::waiting},
                   {"unformed", say.unformed(id)},
                   {"formed", say.formed(id)},
                   {"routing", say.routing(id)},
                   {"halted", say.halted(id)},
                   {"in_melee", say.in_melee(id)},
                   {"ranges", bands_of(say, id)},
                   {"all_round", say.is(id, Formation::square) || say.is(id, Formation::garrison)}};
    out.add(say.stand_json(id, say.stand(id)));
    return out;
}

void add_own_details(const Phrases& say, UnitId id, JsonObject& out) {
    const Staff& staff = say.staff(say.side_of(id));
    const Rates& rates = say.type(id).rates[say.stand(id).formation];
    JsonList formations;
    for (std::size_t i = 0; i < formation_names.values.size(); ++i) {
        if (may_take(say.type(id), static_cast<Formation>(i))) formations.add(formation_names.values[i]);
    }
    out.add("formations", formations);
    out.add("rates", {{"normal", rates.normal}, {"doubling", rates.doubling}, {"charge", rates.charge}});
    out.add("by_hand", plotted_units(staff).has(id));
    std::optional<Pace> pace;
    for (const Action& plot : staff.plots) {
        if (plot.verb == Verb::move && plot.unit == id) pace = plot.pace;
    }
    if (pace) out.add("pace", pace_names[*pace]);
    out.add("frozen", say.frozen(id));
    out.add("cut_off", is_cut_off(say, id));
    out.add("reaction", reaction_names[staff.reactions[id]]);
    out.add("morale", Working(fmt::format("Added to three dice; {} is steady", say.charts().morale.steady_on),
                              morale_factors(say, id, {})));
    if (const Refusal bar = bar_to_moving(say, id); bar && say.position.turn.phase != Phase::deployment)
        out.add("rooted", capitalised(bar.reason) + ".");
}

/// What the unit may do, and will, in the decision that its side is now making.
void add_prospects(const Phrases& say, UnitId id, const Clashes& charges, JsonObject& out) {
    std::vector<std::string_view> may_charge;
    for (const Clash& open : say.staff(say.side_of(id)).may_charge) {
        if (open.unit == id) may_charge.emplace_back(say.id(open.target));
    }
    if (!may_charge.empty()) out.add("may_charge", may_charge);
    if (const auto* charge = std::ranges::find(charges, id, &Clash::unit); charge != charges.end())
        out.add("charges", say.id(charge->target));
    if (say.position.turn.phase != Phase::fire) return;
    const auto targets = targets_of(say, id);
    if (targets.empty()) return;
    out.add("targets", list_of(targets, [&](UnitId target) {
                return JsonObject{{"id", say.id(target)}, {"mean", shot_at(say, id, target).mean()}};
            }));
    out.add("fires_at", null_if_empty(say.id(target_for(say, id))));
}

void add_units(const Phrases& say, Side side, bool own, JsonList& units) {
    const Clashes charges = own && side == say.active() ? declared_charges(say, side) : Clashes();
    for (const UnitId id : say.scenario.units_of[side]) {
        const Status status = say.unit(id).status;
        if (status != Status::waiting && status != Status::on_table) continue;
        JsonObject unit = unit_json(say, id);
        if (own) add_own_details(say, id, unit);
        if (own) add_prospects(say, id, charges, unit);
        units.add(unit);
    }
}

void add_markers(const Phrases& say, Side side, JsonList& markers) {
    for (const UnitId id : say.scenario.units_of[side]) {
        const Sighting& last = say.staff(enemy_of(side)).last_seen[id];
        if (say.unit(id).status != Status::unseen || last.turn == 0) continue;
        markers.add(say.stand_json(id, last.stand)
                        .add({{"side", say.info.sides[side]},
                              {"label", say.name(id)},
                              {"arm", arm_names[say.type(id).arm]},
                              {"turn", last.turn}}));
    }
}

void add_leaders(const Phrases& say, Side side, JsonList& leaders) {
    const Staff& staff = say.staff(side);
    for (const LeaderId id : say.scenario.leaders_of[side]) {
        if (!say.position.leaders[id].present) continue;
        const LeaderSetUp& leader = say.scenario.leaders[id];
        JsonObject out{{"id", leader.name},     {"side", say.info.sides[side]},
                       {"label", leader.label}, {"at", coordinates(say.position.leaders[id].at)},
                       {"range", leader.range}, {"chief", leader.corps == CorpsId::none}};
        if (staff.posted.has(id)) out.add("post", coordinates(staff.posts[id]));
        leaders.add(out);
    }
}

}  // namespace

void add_troops(const Phrases& say, Viewer viewer, JsonObject& board) {
    JsonList units;
    JsonList markers;
    JsonList leaders;
    JsonList divisions;
    for (const Side side : both_sides) {
        add_units(say, side, sees_secrets_of(viewer, side), units);
        add_markers(say, side, markers);
        add_leaders(say, side, leaders);
        if (sees_secrets_of(viewer, side)) add_divisions(say, side, divisions);
    }
    board.add("units", units).add("markers", markers).add("leaders", leaders).add("divisions", divisions);
}

}  // namespace vedette::table
