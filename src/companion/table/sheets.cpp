#include <fmt/format.h>
#include <fmt/ranges.h>

#include "companion/table/questions.hpp"
#include "rules/table/factors.hpp"
#include "rules/table/march.hpp"

namespace vedette::table {
namespace {

using companion::Panel;

Panel mist_panel(const Scenario& scenario) {
    const Mist& mist = scenario.mist;
    Panel panel{fmt::format("The mist: sight {:g}″ until it lifts", mist.sight),
                false,
                {"From turn", "Lifts", "Doubling", "Marches"}};
    for (const MistPeriod& period : mist.periods) {
        const bool rolled = period.lifts_on > 0 && period.lifts_on < 100;
        panel.rows.push_back(
            {std::to_string(period.from_turn),
             rolled ? fmt::format("{}%, {}", period.lifts_on, mist.rolled_each_turn ? "each turn" : "once")
             : period.lifts_on == 0 ? "no"
                                    : "for certain",
             period.doubling ? "yes" : "no", period.marches ? "yes" : "no"});
    }
    return panel;
}

std::string leaders_text(const Scenario& scenario, Side side) {
    const MoraleChart& chart = scenario.charts->morale;
    std::string text = fmt::format("{:+} to their own troops in range", chart.leader);
    std::vector<std::string> without_cavalry;
    bool some_help_cavalry = false;
    std::string exceptions;
    for (const LeaderId id : scenario.leaders_of[side]) {
        const LeaderSetUp& leader = scenario.leaders[id];
        if (leader.corps == CorpsId::none) {
            exceptions +=
                fmt::format(" {} {:+} more{} within {:g}″.", leader.label, chart.commander_in_chief,
                            leader.nation.empty() ? "" : " to " + capitalised(leader.nation) + " units", leader.range);
        } else if (leader.leads_all_cavalry) {
            exceptions += fmt::format(" {} helps all cavalry.", leader.label);
        } else if (leader.helps_own_cavalry) {
            some_help_cavalry = true;
        } else {
            without_cavalry.push_back(leader.label);
        }
    }
    if (!without_cavalry.empty())
        text += ", but not to cavalry" + (some_help_cavalry ? " from " + listed(without_cavalry, "or") : "");
    return text + "." + exceptions;
}

/// Each corps that comes late or is held back, and what is said of it.
std::vector<std::vector<std::string>> reserve_rows(const Scenario& scenario) {
    std::vector<std::vector<std::string>> rows;
    for (const CorpsId id : scenario.corps.ids()) {
        const Corps& corps = scenario.corps[id];
        if (corps.arrives > 0) {
            const char* how = corps.entry.points().empty() ? "placed on its boards" : "over the table’s edge";
            rows.push_back({corps.label, fmt::format("Arrives on turn {}, {}.", corps.arrives, how)});
        }
        if (corps.frozen_until > 0) {
            const std::string unless =
                corps.freed_within > 0 ? fmt::format(", unless an enemy comes within {:g}″", corps.freed_within) : "";
            rows.push_back({corps.label, fmt::format("Held for {}{}.", counted(corps.frozen_until, "turn"), unless)});
        }
    }
    return rows;
}

Panel sheet_panel(const Scenario& scenario) {
    Panel panel{
        "This battle",
        false,
        {},
        {{"Length", fmt::format("{} of {} minutes.", counted(scenario.turns, "turn"), scenario.minutes_per_turn)},
         {"Marches",
          fmt::format(
              "Four battalions or a cavalry regiment, in column of route, not under artillery fire, and over {:g}″ "
              "from formed enemy in sight. 30″ on foot or 48″ mounted; +6″ wholly by road; +6″ with its general.",
              march_limit)}}};
    const Ground& ground = scenario.ground;
    if (!ground.streams.empty()) {
        panel.rows.push_back({ground.streams.size() == 1 ? ground.streams.front().label : "Streams",
                              std::string("Half speed and unformed. Cavalry cannot charge across.") +
                                  (ground.bridges_help ? " A column of route on a bridge is not hindered." : "")});
    }
    if (!ground.ponds.empty()) {
        panel.rows.push_back({"Ponds",
                              "Lose a die of men a turn, and test unformed. With no other losses RETREAT is HALT, and "
                              "ROUT is RETREAT. Artillery losses are doubled."});
    }
    for (const Side side : both_sides) {
        panel.rows.push_back({"Leaders of the " + scenario.armies[side].title, leaders_text(scenario, side)});
        if (scenario.armies[side].exits.empty()) continue;
        panel.rows.push_back({"Exits", fmt::format("The {} take off a unit for each that leaves by the marked edge; "
                                                   "for infantry, one of a higher class.",
                                                   scenario.armies[enemy_of(side)].title)});
    }
    std::ranges::move(reserve_rows(scenario), std::back_inserter(panel.rows));
    return panel;
}

Panel rates_panel(const Scenario& scenario) {
    Panel panel{"Inches: move / double / charge", true, {"", "Line", "Column", "Route", "Ranges"}};
    const auto rates = [](const Rates& of) {
        std::vector inches{of.normal, of.doubling, of.charge};
        std::erase(inches, 0);
        return inches.empty() ? "–" : fmt::format("{:g}", fmt::join(inches, "/"));
    };
    for (const TroopType& type : scenario.types) {
        const bool guns = type.arm == Arm::artillery;
        const std::size_t bands = type.arm == Arm::cavalry ? 0 : guns ? 3 : 2;
        panel.rows.push_back(
            {type.label, rates(type.rates[guns ? Formation::unlimbered : Formation::line]),
             rates(type.rates[Formation::column]), rates(type.rates[guns ? Formation::limbered : Formation::route]),
             bands == 0 ? "–" : fmt::format("{:g}", fmt::join(std::span(type.ranges).first(bands), "/"))});
    }
    return panel;
}

Panel aims_panel(const Scenario& scenario) {
    std::vector<std::string> objectives;
    for (const ObjectiveId id : scenario.objectives.ids())
        objectives.push_back(fmt::format("{} {}", scenario.objectives[id].label, scenario.objectives[id].points));
    return {"Victory",
            true,
            {},
            {{"To win", fmt::format("Destroy or rout {}% of the enemy’s units, or end {} ahead; {} is decisive.",
                                    scenario.break_percent, counted(scenario.minor_victory(), "point"),
                                    scenario.decisive_victory())},
             {"Points", "1 for an enemy unit, or 2 if Elite; and more for leaders, exits and ground denied."},
             {"Ground", listed(objectives) + "."}}};
}

/// A box for the figures left at each step lost, down to where the unit is destroyed.
companion::Listed listing_of(const Scenario& scenario, UnitId id, Position position) {
    const UnitSetUp& unit = scenario.units[id];
    companion::Listed listed{
        unit.label, companion::spaced(class_names[unit.quality]) + " " + lower_case(scenario.type_of(id).label)};
    Chance unused(Key{});
    Play play(scenario, position, unused, nullptr);
    for (int figures = unit.figures; figures > 0; --figures) {
        impose(play, id, {figures});
        const bool destroyed = !position.on_table.has(id);
        if (destroyed || fighter_of(play, id).steps_lost() >= std::ssize(listed.steps))
            listed.steps.push_back(std::to_string(figures));
        if (destroyed) break;
    }
    listed.marked = 1;
    return listed;
}

}  // namespace

companion::Sheets sheets_for(const vedette::Scenario& opened) {
    const Scenario& scenario = companion::battle_of<Format>(opened);
    companion::Sheets sheets{
        {sheet_panel(scenario), rates_panel(scenario), charts_panel(*scenario.charts), aims_panel(scenario)},
        {},
        "The boxes give a unit’s figures at full strength and at each further step lost. At the shaded one it is "
        "destroyed. "
        "The built-in armies are our reconstruction."};
    if (!scenario.mist.periods.empty()) sheets.reference.insert(sheets.reference.begin() + 1, mist_panel(scenario));
    for (const auto& row : reserve_rows(scenario)) sheets.setting_up.push_back(row[0] + ": " + row[1]);
    const Position position = UnitRoster(scenario, "").position();
    for (const LeaderId id : scenario.leaders.ids()) {
        const LeaderSetUp& leader = scenario.leaders[id];
        if (leader.corps == CorpsId::none)
            sheets.commands.push_back(
                {leader.side, "Commander-in-chief", {{leader.label, fmt::format("range {:g}″", leader.range)}}});
    }
    for (const CorpsId corps : scenario.corps.ids()) {
        std::vector<std::string> leaders;
        for (const LeaderId id : scenario.leaders.ids()) {
            const LeaderSetUp& leader = scenario.leaders[id];
            if (leader.corps == corps) leaders.push_back(fmt::format("{} {:g}″", leader.label, leader.range));
        }
        companion::Group group{scenario.corps[corps].side,
                               scenario.corps[corps].label + (leaders.empty() ? "" : ": " + listed(leaders))};
        for (const UnitId id : scenario.units.ids()) {
            if (&scenario.corps_of(id) == &scenario.corps[corps])
                group.units.push_back(listing_of(scenario, id, position));
        }
        sheets.commands.push_back(group);
    }
    return sheets;
}

}  // namespace vedette::table
