#include "companion/table/stage.hpp"

#include <fmt/format.h>

#include "core/phrasing.hpp"
#include "core/words.hpp"
#include "formats/errors.hpp"

namespace vedette::table {
namespace {

using companion::Asked;

/// The first area of each look stands for its kind.
AreaId area_like(const Ground& ground, const std::string& look) {
    return ground.areas.ids().where([&](AreaId id) { return ground.areas[id].look == look; }).first();
}

Formation usual_formation(Arm arm) {
    return arm == Arm::artillery ? Formation::unlimbered : Formation::line;
}

std::string what_befell(const Condition& before, const Condition& after) {
    if (after.state == State::destroyed) return "is destroyed";
    constexpr Table<State, const char*, 5> states{
        {"is steady", "is unformed", "is halted", "is halted and unformed", "is routing"}};
    std::vector<std::string> changes;
    if (after.figures < before.figures)
        changes.push_back(fmt::format("is down to {}", counted(after.figures, "figure")));
    if (after.state != before.state) changes.emplace_back(states[after.state]);
    return listed(changes);
}

}  // namespace

Stage::Stage(const Scenario& rules, const std::string& roster, Chance& chance)
    : scenario(rules), play(scenario, position, chance, &events), rules_(rules), roster_(rules, roster) {
    scenario.ground = {.width = 2 * middle.x, .depth = 2 * middle.y, .board = rules.ground.board};
    static_cast<void>(scenario.ground.survey());
    position.mist_lifted = true;
    position.broken = roster_.position().broken;
    for (const DivisionId id : scenario.divisions.ids()) position.leader_of[id] = scenario.divisions[id].leader;
}

Stand Stage::lay_ground(UnitId id, const std::string& ground, const Stand& stand) {
    const Shape shape = footprint(scenario, id, stand);
    const Trace outline({shape.begin(), shape.end()}, true);
    Stand laid = stand;
    if (ground == "hill" || ground == "steep-hill") {
        scenario.ground.hills.push_back({{"", outline}, 1, ground != "hill"});
    } else if (ground == "pond") {
        scenario.ground.ponds.push_back({"", outline});
    } else if (ground != "open") {
        if (scenario.type_of(id).arm != Arm::infantry) throw BadName("only infantry holds a " + ground);
        Area area = rules_.ground.areas[area_like(rules_.ground, ground)];
        area.box = Box::around(shape);
        laid = {stand.pose, Formation::garrison, scenario.ground.areas.add(area)};
    }
    static_cast<void>(scenario.ground.survey());
    return laid;
}

UnitId Stage::place(const Asked& asked, const std::string& key, const Pose& pose) {
    const UnitId id = scenario.units.named(asked.text(key));
    UnitSetUp& unit = scenario.units[id];
    const TroopType& type = scenario.type_of(id);
    if (!named_.empty() && play.side_of(named_.front().id) == unit.side) throw BadName("the two units must be enemies");
    Condition condition = roster_.of(id);
    if (asked.has(key + "-class")) unit.quality = static_cast<Class>(asked.number(key + "-class"));
    if (asked.has(key + "-full")) unit.figures = asked.number(key + "-full");
    if (asked.has(key + "-figures")) condition.figures = asked.number(key + "-figures");
    if (asked.has(key + "-state")) condition.state = static_cast<State>(asked.number(key + "-state"));
    if (!asked.has(key + "-figures")) condition.figures = std::min(condition.figures, unit.figures);
    unit.figures = std::max(unit.figures, condition.figures);

    const Formation formation =
        key_named(formation_names, asked.text(key + "-formation")).value_or(usual_formation(type.arm));
    if (!may_take(type, formation))
        throw BadName(fmt::format("{} is {}, and has no formation \"{}\"", unit.label, lower_case(type.label),
                                  formation_names[formation]));
    const Stand stand = lay_ground(id, asked.text(key + "-ground"), {pose, formation});
    if (stand.formation == Formation::garrison && condition.state == State::routing)
        throw BadName("a routing unit holds no " + asked.text(key + "-ground"));
    position.put(scenario, id, stand);
    // How few figures can fight is one of our base rules.
    const bool own_rules =
        asked.has_any("base-losses") || asked.has_any("base-factors") || asked.has_any("base-result");
    const bool spared = own_rules && condition.figures > 0;
    impose(play, id, spared ? Condition{unit.figures, condition.state} : condition);
    if (spared) position.units[id].figures = condition.figures;
    if (!position.on_table.has(id))
        throw BadName(unit.label + " is off the table, or has too few figures left to fight");
    position.staffs[enemy_of(unit.side)].seen.add(id);
    named_.push_back({id, key, condition});
    events.clear();
    return id;
}

UnitId Stage::place_extra(Side side, Arm arm, const Pose& pose, std::optional<Formation> formation) {
    constexpr int figures = 24;
    const auto type = std::ranges::find(scenario.types, arm, &TroopType::arm);
    if (type == scenario.types.end() || scenario.units.full())
        throw BadName("this scenario has no such troops to spare");
    const Divisions led = scenario.divisions_of[side].where([&](DivisionId id) {
        const DivisionSetUp& division = scenario.divisions[id];
        return division.leader != LeaderId::none && scenario.corps[division.corps].frozen_until == 0;
    });
    const UnitId id = scenario.units.add({.side = side,
                                          .division = (led.empty() ? scenario.divisions_of[side] : led).first(),
                                          .type = static_cast<std::uint8_t>(type - scenario.types.begin()),
                                          .figures = figures});
    scenario.muster();
    position.put(scenario, id, {pose, formation.value_or(usual_formation(arm))});
    position.units[id].figures = figures;
    position.staffs[enemy_of(side)].seen.add(id);
    return id;
}

void Stage::place_abreast(UnitId unit) {
    const double aside = std::min(4.0, play.charts().morale.in_touch_within + 1);
    const Point at{position.boxes[unit].least.x - aside, play.pose(unit).at.y};
    place_extra(play.side_of(unit), Arm::infantry, {at, 0}, Formation::column);
}

void Stage::cut_off(UnitId unit) {
    const UnitId rest = place_extra(play.side_of(unit), Arm::infantry, {middle - Point{60, 0}, 0});
    scenario.divisions[play.set_up(unit).division].units.add(rest);
}

void Stage::place_leader(LeaderId id, Point at) {
    if (id != LeaderId::none) position.leaders[id] = {at, true};
}

void Stage::report(companion::Answer& answer, RuleId rule, const std::vector<std::string>& spent) {
    const std::string before = roster_.text();
    companion::Keys next;
    for (const auto& [id, key, was] : named_) {
        const Condition now = condition_of(play, id);
        if (now == was) continue;
        answer.result(fmt::format("{} {}.", play.set_up(id).label, what_befell(was, now)), rule);
        // A unit typed larger than ours is not the one in the roster.
        if (play.set_up(id).figures != rules_.units[id].figures) continue;
        roster_.set(id, now);
        // What was typed is out of date, and would overrule the roster.
        next[key + "-figures"] = next[key + "-state"] = "";
    }
    if (roster_.text() == before) return;
    next["roster"] = roster_.text();
    for (const std::string& key : spent) next[key] = "";
    answer.offer("Enter it in the roster", next);
}

companion::Key unit_key(const Scenario& scenario, const ScenarioInfo& info, const std::string& key,
                        const std::string& label, Side side) {
    std::vector<companion::Choice> units;
    for (const Side army : {side, enemy_of(side)}) {
        for (const UnitId id : scenario.units_of[army]) {
            const UnitSetUp& unit = scenario.units[id];
            units.push_back({unit.name, unit.label, scenario.corps_of(id).label, info.sides[army]});
        }
    }
    const Units& army = scenario.units_of[side];
    const Units plain = (army & scenario.of_arm[Arm::infantry]).where([&](UnitId id) {
        return scenario.units[id].quality == Class::line;
    });
    return companion::choice_key(key, label, units, scenario.units[(plain.empty() ? army : plain).first()].name)
        .as_subject();
}

std::vector<companion::Key> unit_keys(const Scenario& scenario, const ScenarioInfo& info, const std::string& key,
                                      const std::string& label, Side side) {
    using companion::choice_key;
    using companion::choices_of;
    std::vector<std::string> grounds{"open", "hill", "steep-hill", "pond"};
    for (const AreaId id : scenario.ground.areas.ids()) {
        const std::string& look = scenario.ground.areas[id].look;
        if (area_like(scenario.ground, look) == id) grounds.push_back(look);
    }
    std::vector formations = choices_of(formation_names);
    std::erase_if(formations, [](const companion::Choice& choice) { return choice.value == "garrison"; });
    std::vector states = choices_of(state_names);
    states.resize(static_cast<std::size_t>(State::destroyed));
    return {
        unit_key(scenario, info, key, label, side),
        choice_key(key + "-formation", label + "’s formation", formations, "").blank_for("Line, or unlimbered").of(key),
        choice_key(key + "-ground", label + "’s ground", choices_of(grounds), "open").of(key),
        companion::number_key(key + "-figures", label + "’s figures now", 1, max_figures)
            .explained("Left blank, they come from the roster.")
            .rare(),
        companion::number_key(key + "-full", label + "’s figures at first", 1, max_figures).rare(),
        choice_key(key + "-state", label + "’s state", states, "").blank_for("As in the roster").rare(),
        choice_key(key + "-class", label + "’s class", choices_of(class_names), "").blank_for("Its own").rare()};
}

companion::Key roster_key() {
    return companion::Key{"roster", "Roster", companion::Input::roster}.kept();
}

}  // namespace vedette::table
