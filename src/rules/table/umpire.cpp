#include "rules/table/umpire.hpp"

#include <algorithm>
#include <cstdlib>

#include "rules/table/sight.hpp"

namespace vedette::table {
namespace {

/// A garrison comes out in column, and infantry that is put on a wood or village holds it.
Objection set_down(Play& play, UnitId id, Formation formation, const Pose& to) {
    if (!play.ground().holds(to.at)) return "That point is off the table";
    Stand stand{to, formation == Formation::garrison ? Formation::column : formation};
    const AreaId area = play.ground().area_under(patch_of(play.scenario, id, stand));
    const bool takes_cover = play.is(id, Arm::infantry) && !is_route(stand.formation) && !play.routing(id);
    if (area != AreaId::none && takes_cover) stand = garrison_of(play.scenario, area, to.facing);
    // The enemy, who is still free to use all of his own zone, could not tell that it was in his way.
    const auto holds = [&](const Trace& zone) { return zone.holds(footprint(play.scenario, id, stand)); };
    if (play.position.turn.phase == Phase::deployment && std::ranges::none_of(play.scenario.corps_of(id).zones, holds))
        return "Until both armies have deployed, a unit must stay inside its corps' zone";
    play.position.put(play.scenario, id, stand);
    play.position.contacts.erase_if([&](const Clash& contact) { return contact.unit == id || contact.target == id; });
    return nullptr;
}

/// Whatever either side had plotted for it, or against it.
void forget_plots(Position& position, UnitId id) {
    for (Staff& staff : position.staffs.values) {
        staff.plots.erase_if([&](const Action& plot) {
            return plot.unit == id || plot.target == id || std::ranges::count(plot.force, id) > 0;
        });
        staff.may_charge.erase_if([&](const Clash& charge) { return charge.unit == id || charge.target == id; });
        staff.units_ordered.remove(id);
    }
}

}  // namespace

bool in_combat(const Position& position) {
    return decisions::is_one_of<MeetCharge, FollowUp>(position.pending.back());
}

Units editable_units(const Battle& battle) {
    return battle.position.on_table |
           battle.scenario.units.ids().where([&](UnitId id) { return battle.unit(id).status == Status::destroyed; });
}

Objection edit_unit(Play& play, UnitId id, Change change, const std::optional<Pose>& to) {
    Unit& unit = play.position.units[id];
    const UnitSetUp& set_up = play.set_up(id);
    const int fewest = play.fewest_figures(id);
    if (unit.status == Status::destroyed) {
        if (change != Change::restore) return "{} is not on the table";
        unit.figures = fewest;
        return set_down(play, id, set_up.formation, to.value());
    }
    if (change == Change::restore) {
        if (to) return "{} is on the table, and needs no place";
        if (unit.figures >= set_up.figures) return at_full_strength;
        ++unit.figures;
    } else if (change == Change::weaken && unit.figures > fewest) {
        --unit.figures;
    } else {
        forget_plots(play.position, id);
        if (change == Change::move) return set_down(play, id, unit.stand.formation, to.value());
        play.position.take_off(id, Status::destroyed);
    }
    return nullptr;
}

Objection award_points(Position& position, Side side, int points) {
    if (std::abs(position.awarded[side] + points) > most_award) return too_large_an_award;
    position.awarded[side] += points;
    return nullptr;
}

void settle_after_edit(const Scenario& scenario, Position& position, Chance& chance, Events<Event>* events) {
    Play play(scenario, position, chance, events);
    if (position.turn.phase != Phase::deployment) update_sight(play);
    Actions offered;
    decisions::settle(play, offered);
}

}  // namespace vedette::table
