#include "rules/table/battle.hpp"
#include "rules/table/charges.hpp"
#include "rules/table/rules.hpp"

namespace vedette::table {
namespace {

/// The farthest that the rates allow it this turn, worked out apart from the code that moves it.
double allowance_of(const Battle& battle, UnitId id) {
    constexpr double march_bonuses = 12;
    const TroopType& type = battle.type(id);
    if (battle.position.turn.marched.has(id)) return type.march + march_bonuses;
    double most = 0;
    for (const Rates& rates : type.rates.values)
        most = std::max(most, battle.position.turn.doubled.has(id) ? rates.doubling : rates.normal);
    return most;
}

const char* unit_fault(const Battle& battle, UnitId id) {
    const Unit& unit = battle.unit(id);
    if (unit.status == Status::unseen) return "a unit is nowhere";
    if (unit.status > Status::on_table) return nullptr;
    if (unit.figures > battle.set_up(id).figures || unit.figures < battle.fewest_figures(id))
        return "a unit has an impossible strength";
    if (!may_take(battle.type(id), unit.stand.formation)) return "a unit is in a formation that is not open to it";
    if (!battle.ground().holds(unit.stand.pose.at)) return "a unit is off the table";
    if (unit.status == Status::waiting) return nullptr;
    const Shape shape = battle.shape(id);
    if (!battle.overlapping(shape, battle.position.on_table - Units{id}).empty()) return "two footprints overlap";
    if (!is_route(unit.stand.formation) && battle.ground().area_under(shape, unit.stand.area) != AreaId::none) {
        return "a unit is in an area that it does not garrison";
    }
    if (unit.went / 100.0 > allowance_of(battle, id) + touching) return "a unit has moved beyond its allowance";
    return battle.routing(id) && !battle.unformed(id) ? "a routing unit is formed" : nullptr;
}

const char* fight_fault(const Battle& battle) {
    const Position& position = battle.position;
    if (!(position.routing - position.on_table).empty() || !(position.unformed - position.on_table).empty())
        return "a unit off the table is disordered";
    for (const Clash& contact : position.contacts) {
        const bool sound = position.on_table.has(contact.unit) && position.on_table.has(contact.target) &&
                           battle.side_of(contact.unit) != battle.side_of(contact.target) &&
                           battle.between(contact.unit, contact.target) <= touching;
        if (!sound) return "units in melee are not enemies in contact";
    }
    for (const Side side : both_sides) {
        const Staff& staff = battle.staff(side);
        if (staff.seen.meets(battle.scenario.units_of[side])) return "a side sees its own units as enemies";
        const auto own = [&](UnitId id) { return id == UnitId::none || battle.scenario.units_of[side].has(id); };
        const bool sound = std::ranges::all_of(
            staff.plots, [&](const Action& plot) { return own(plot.unit) && std::ranges::all_of(plot.force, own); });
        if (!sound) return "a side has orders for the enemy's units";
    }
    return nullptr;
}

const char* pending_fault(const Battle& battle) {
    const auto& pending = battle.position.pending;
    if (const char* fault = decisions::stack_fault<BeginTurn, ChooseInitiative, EndTurn>(battle);
        fault != nullptr || battle.over())
        return fault;
    for (const Pending& next : pending) {
        const auto* follow_up = std::get_if<FollowUp>(&next);
        if (follow_up != nullptr &&
            (!battle.position.on_table.has(follow_up->winner) || follow_up->loser == UnitId::none))
            return "nobody has won a melee";
        const UnitId target = charged_unit(battle);
        if (std::holds_alternative<MeetCharge>(next) &&
            (!battle.position.on_table.has(target) || chargers_of(battle, target).empty())) {
            return "nobody is being charged";
        }
    }
    return nullptr;
}

}  // namespace

std::optional<std::string> Rules::fault(const Scenario& scenario, const Position& position) {
    const Battle battle{scenario, position};
    for (const UnitId id : battle.scenario.units.ids()) {
        if (const char* fault = unit_fault(battle, id)) return fault;
    }
    if (const char* fault = fight_fault(battle)) return fault;
    if (const char* fault = pending_fault(battle)) return fault;
    return std::nullopt;
}

}  // namespace vedette::table
