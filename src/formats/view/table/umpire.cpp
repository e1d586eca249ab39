// The umpire's edits on the table. They are told to both sides, mist or no mist.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/words.hpp"
#include "formats/names.hpp"
#include "formats/table.hpp"
#include "formats/view/table/phrases.hpp"
#include "rules/table/sight.hpp"

namespace vedette::table {
namespace {

bool in_combat(const Position& position) {
    const Pending& top = position.pending.back();
    return std::holds_alternative<MeetCharge>(top) || std::holds_alternative<FollowUp>(top);
}

Units editable_units(const Battle& battle) {
    return battle.position.on_table |
           battle.scenario.units.ids().where([&](UnitId id) { return battle.unit(id).status == Status::destroyed; });
}

/// A garrison comes out in column, and infantry that is put on a wood or village holds it.
void set_down(Play& play, UnitId id, const Stand& before, const Edit& edit) {
    std::vector<double> numbers;
    for (const std::string& word : edit.place) {
        if (const auto number = real_from(word)) numbers.push_back(*number);
    }
    require(numbers.size() == edit.place.size() && (numbers.size() == 2 || numbers.size() == 3),
            "Give the centre of its front as X Y in inches, and then its facing in degrees if that changes");
    const Point at = rounded({numbers[0], numbers[1]});
    require(play.ground().holds(at), "That point is off the table");
    const int facing =
        numbers.size() == 3 ? normal_facing(static_cast<int>(std::lround(numbers[2]))) : before.pose.facing;
    Stand stand{{at, facing}, before.formation == Formation::garrison ? Formation::column : before.formation};
    const AreaId area = play.ground().area_under(footprint(play.scenario, id, stand));
    if (area != AreaId::none && play.is(id, Arm::infantry) && !is_route(stand.formation) && !play.routing(id))
        stand = garrison_of(play.scenario, area, facing);
    // The enemy, who is still free to use all of his own zone, could not tell that it was in his way.
    const auto holds = [&](const Trace& zone) { return zone.holds(footprint(play.scenario, id, stand)); };
    require(
        play.position.turn.phase != Phase::deployment || std::ranges::any_of(play.scenario.corps_of(id).zones, holds),
        "Until both armies have deployed, a unit must stay inside its corps' zone");
    play.position.put(play.scenario, id, stand);
    play.position.contacts.erase_if([&](const Clash& contact) { return contact.unit == id || contact.target == id; });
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

std::string edit_unit(Play& play, const Phrases& say, UnitId id, const Edit& edit) {
    Unit& unit = play.position.units[id];
    const UnitSetUp& set_up = play.set_up(id);
    const int fewest = (set_up.figures + 2) / 3;
    const auto where = [&] {
        return fmt::format("{:g}, {:g}, at {}", unit.stand.pose.at.x, unit.stand.pose.at.y,
                           say.place(unit.stand.pose.at));
    };
    if (unit.status == Status::destroyed) {
        require(edit.kind == Edit::Kind::restore, set_up.label + " is not on the table");
        unit.figures = fewest;
        set_down(play, id, {set_up.pose, set_up.formation}, edit);
        return fmt::format("brings back {} with {}, to {}", set_up.label, counted(fewest, "figure"), where());
    }
    if (edit.kind == Edit::Kind::restore) {
        require(edit.place.empty(), set_up.label + " is on the table, and needs no place");
        require(unit.figures < set_up.figures, set_up.label + " is at full strength");
        ++unit.figures;
        return "gives a figure back to " + set_up.label;
    }
    if (edit.kind == Edit::Kind::weaken && unit.figures > fewest) {
        --unit.figures;
        return "takes a figure from " + set_up.label;
    }
    forget_plots(play.position, id);
    if (edit.kind == Edit::Kind::move) {
        set_down(play, id, unit.stand, edit);
        return fmt::format("moves {} to {}", set_up.label, where());
    }
    play.position.take_off(id, Status::destroyed);
    return "removes " + set_up.label;
}

}  // namespace

Json Format::editable(const Scenario& scenario, const ScenarioInfo& info, const Knowledge& knowledge) {
    const Phrases say{{scenario, knowledge.position}, info};
    Json units = Json::array();
    for (const UnitId id : editable_units(say)) {
        const Pose& pose = say.pose(id);
        units.push_back(editable_unit(
            say.id(id), info.sides[say.side_of(id)], say.name(id),
            say.position.on_table.has(id) ? fmt::format("{:g} {:g} {}", pose.at.x, pose.at.y, pose.facing) : "",
            counted(say.unit(id).figures, "figure")));
    }
    return {{"units", units},
            {"place", "Inches from the left edge and from the top, then the facing in degrees clockwise from up"},
            {"points", "Points"}};
}

std::string Format::edit(const Scenario& scenario, const ScenarioInfo& info, Position& position, const Edit& edit) {
    require(!in_combat(position), not_in_combat);
    Chance unused(Key{});
    Play play(scenario, position, unused, nullptr);
    const Phrases say{play, info};
    if (edit.kind == Edit::Kind::score) {
        require_award(position.awarded[edit.side] + edit.points);
        position.awarded[edit.side] += whole_points(edit);
        return award_words(say.army(edit.side), edit.points, "point");
    }
    std::vector<std::string> names;
    for (const UnitId id : editable_units(play)) {
        if (names.emplace_back(say.id(id)) == edit.unit) return edit_unit(play, say, id, edit);
    }
    refuse_name("unit in play called", edit.unit, names);
}

void Format::after_edit(const Scenario& scenario, Position& position, Chance& chance, Events<Event>* events) {
    Play play(scenario, position, chance, events);
    if (position.turn.phase != Phase::deployment) update_sight(play);
    Actions offered;
    decisions::settle(play, offered);
}

}  // namespace vedette::table
