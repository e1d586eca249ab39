#include "formats/table/unit_view.hpp"

#include <nlohmann/json.hpp>

#include "formats/names.hpp"
#include "formats/table/ground_view.hpp"
#include "formats/working.hpp"
#include "rules/table/charge_path.hpp"
#include "rules/table/deployment.hpp"
#include "rules/table/fire.hpp"
#include "rules/table/morale.hpp"
#include "rules/table/movement.hpp"
#include "rules/table/orders.hpp"

namespace vedette::table {
namespace {

Json unit_json(const Phrases& say, UnitId id) {
    const UnitSetUp& unit = say.set_up(id);
    Json json = say.stand_json(id, say.stand(id));
    json["side"] = say.info.sides[unit.side];
    json["label"] = unit.label;
    json["nation"] = unit.nation;
    json["division"] = say.scenario.divisions[unit.division].name;
    json["division_label"] = say.scenario.divisions[unit.division].label;
    json["arm"] = arm_names[say.type(id).arm];
    json["type"] = say.type(id).label;
    json["class"] = class_names[unit.quality];
    json["mounted"] = say.type(id).mounted;
    json["figures"] = say.unit(id).figures;
    json["full"] = unit.figures;
    json["waiting"] = say.unit(id).status == Status::waiting;
    json["unformed"] = say.unformed(id);
    json["formed"] = say.formed(id);
    json["routing"] = say.routing(id);
    json["halted"] = say.halted(id);
    json["in_melee"] = say.in_melee(id);
    const auto bands = bands_of(say, id);
    json["ranges"] = std::vector(bands.begin(), bands.end());
    json["all_round"] = say.is(id, Formation::square) || say.is(id, Formation::garrison);
    return json;
}

void add_own_details(const Phrases& say, UnitId id, Json& json) {
    const Staff& staff = say.staff(say.side_of(id));
    const Rates& rates = say.type(id).rates[say.stand(id).formation];
    for (std::size_t i = 0; i < formation_names.values.size(); ++i) {
        if (may_take(say.type(id), static_cast<Formation>(i))) json["formations"].push_back(formation_names.values[i]);
    }
    json["rates"] = {{"normal", rates.normal}, {"doubling", rates.doubling}, {"charge", rates.charge}};
    json["by_hand"] = plotted_units(staff).has(id);
    for (const Action& plot : staff.plots) {
        if (plot.verb == Verb::move && plot.unit == id) json["pace"] = pace_names[plot.pace];
    }
    json["frozen"] = say.frozen(id);
    json["reaction"] = reaction_names[staff.reactions[id]];
    json["morale"] = working_json("Added to three dice; 9 is steady", morale_factors(say, id, {}));
    if (const Refusal bar = bar_to_moving(say, id); bar && say.position.turn.phase != Phase::deployment)
        json["rooted"] = capitalised(bar.reason) + ".";
}

/// What the unit may do, and will, in the decision that its side is now making.
void add_prospects(const Phrases& say, UnitId id, const Clashes& charges, Json& json) {
    for (const Clash& open : say.staff(say.side_of(id)).may_charge) {
        if (open.unit == id) json["may_charge"].push_back(say.id(open.target));
    }
    if (const auto* charge = std::ranges::find(charges, id, &Clash::unit); charge != charges.end())
        json["charges"] = say.id(charge->target);
    if (say.position.turn.phase != Phase::fire) return;
    for (const UnitId target : targets_of(say, id))
        json["targets"].push_back({{"id", say.id(target)}, {"mean", shot_at(say, id, target).mean()}});
    const UnitId target = target_for(say, id);
    if (json.contains("targets")) json["fires_at"] = target == UnitId::none ? Json() : Json(say.id(target));
}

Json marker_json(const Phrases& say, UnitId id, const Sighting& last) {
    Json json = say.stand_json(id, last.stand);
    json.update({{"side", say.info.sides[say.side_of(id)]},
                 {"label", say.name(id)},
                 {"arm", arm_names[say.type(id).arm]},
                 {"turn", last.turn}});
    return json;
}

Json leader_json(const Phrases& say, LeaderId id) {
    const LeaderSetUp& leader = say.scenario.leaders[id];
    const Staff& staff = say.staff(leader.side);
    Json json{{"id", leader.name},     {"side", say.info.sides[leader.side]},
              {"label", leader.label}, {"at", point_json(say.position.leaders[id].at)},
              {"range", leader.range}, {"chief", leader.corps == CorpsId::none}};
    if (staff.posted.has(id)) json["post"] = point_json(staff.posts[id]);
    return json;
}

void add_deployment(const Phrases& say, DivisionId id, Json& json) {
    const Corps& corps = say.scenario.corps[say.scenario.divisions[id].corps];
    json["zones"] = json["entry"] = json["may_assign"] = Json::array();
    if (say.position.turn.phase != Phase::deployment) return;
    for (const Trace& zone : corps.zones) json["zones"].push_back(points_json(zone.points()));
    json["entry"] = points_json(corps.entry.points());
    for (const LeaderId leader : may_assign(say, id)) json["may_assign"].push_back(say.scenario.leaders[leader].name);
}

Json division_json(const Phrases& say, DivisionId id) {
    const DivisionSetUp& division = say.scenario.divisions[id];
    const Units present = division.units.where([&](UnitId unit) { return say.unit(unit).status <= Status::on_table; });
    const Units steady = under_orders(say, id);
    const Pose front = front_of(say, steady.empty() ? present : steady);
    const Order& order = say.staff(division.side).orders[id];
    const LeaderId leader = say.position.leader_of[id];
    Json json{{"id", division.name},
              {"side", say.info.sides[division.side]},
              {"label", division.label},
              {"corps", say.scenario.corps[division.corps].label},
              {"leader", leader == LeaderId::none ? Json() : Json(say.scenario.leaders[leader].name)},
              {"units", say.ids(present)},
              {"lost", (division.units - present).size()},
              {"broken", say.position.broken.has(id)},
              {"at", point_json(front.at)},
              {"facing", front.facing},
              {"order", nullptr},
              {"layout", layout_names[order.layout]},
              {"stance", stance_names[order.stance]}};
    if (order.given) {
        json["order"] = {{"to", point_json(order.to.at)},
                         {"facing", order.to.facing},
                         {"layout", layout_names[order.layout]},
                         {"stance", stance_names[order.stance]},
                         {"slots", say.slots_json(slots_for(say, steady, order.to, order.layout))}};
    }
    add_deployment(say, id, json);
    return json;
}

}  // namespace

void add_troops(const Phrases& say, Viewer viewer, Json& board) {
    board["units"] = board["markers"] = board["leaders"] = board["divisions"] = Json::array();
    for (const Side side : both_sides) {
        const bool own = sees_secrets_of(viewer, side);
        const Clashes charges = own && side == say.active() ? declared_charges(say, side) : Clashes();
        for (const UnitId id : say.scenario.units_of[side]) {
            const Status status = say.unit(id).status;
            const Sighting& last = say.staff(enemy_of(side)).last_seen[id];
            if (status == Status::unseen && last.turn > 0) board["markers"].push_back(marker_json(say, id, last));
            if (status != Status::waiting && status != Status::on_table) continue;
            Json& json = board["units"].emplace_back(unit_json(say, id));
            if (!own) continue;
            add_own_details(say, id, json);
            add_prospects(say, id, charges, json);
        }
        for (const LeaderId id : say.scenario.leaders_of[side]) {
            if (say.position.leaders[id].present) board["leaders"].push_back(leader_json(say, id));
        }
        for (const DivisionId id : own ? say.scenario.divisions_of[side] : Divisions())
            board["divisions"].push_back(division_json(say, id));
    }
}

}  // namespace vedette::table
