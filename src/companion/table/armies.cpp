// The state of both armies, and what one owes for the other's exits.
#include <fmt/format.h>

#include "companion/table/questions.hpp"
#include "rules/table/victory.hpp"

namespace vedette::table {
namespace {

struct Leavers {
    const char* key;
    const char* label;
    Arm arm;
    Class quality = Class::line;
};

constexpr std::array leavers{Leavers{"raw", "Raw battalions", Arm::infantry, Class::raw},
                             Leavers{"line", "Line battalions", Arm::infantry},
                             Leavers{"veteran", "Veteran battalions", Arm::infantry, Class::veteran},
                             Leavers{"elite", "Elite battalions", Arm::infantry, Class::elite},
                             Leavers{"cavalry", "Cavalry regiments", Arm::cavalry},
                             Leavers{"artillery", "Batteries", Arm::artillery}};

void answer_roster(const Setting& setting, const Asked& asked, Answer& answer) {
    const Scenario& scenario = setting.scenario;
    const Position position = UnitRoster(scenario, asked.text("roster")).position();
    const Battle battle{scenario, position};
    std::vector<std::string> losses;
    JsonObject armies;
    for (const Side side : both_sides) {
        const std::string& title = scenario.armies[side].title;
        const int lost = casualties(battle, side).size();
        const int limit = breaking_point(battle, side);
        Tally left;
        left.add(limit, rule::army_break, "its breaking point");
        left.add(-lost, rule::army_break, "destroyed or routing");
        answer.working("Units that the " + title + " can still lose", left);
        armies.add(setting.info.sides[side], {{"lost", lost}, {"breaks_at", limit}});
        losses.push_back(fmt::format("{} {} of {}", title, lost, limit));
        if (lost >= limit) answer.note("The army of the " + title + " is broken.", rule::army_break);
    }
    for (const DivisionId id : position.broken)
        answer.note(scenario.divisions[id].label + " is broken.", rule::division_break);
    answer.cite(rule::destroyed);
    answer.fact("armies", armies);
    answer.headline("Units lost: " + losses[0] + ", " + losses[1]);
}

/// The units that may answer such a leaver, cheapest first.
std::vector<UnitId> answers_to(const Leavers& kind, Side leaving, Scenario scenario, Position position) {
    const UnitId gone = scenario.units_of[leaving].first();
    scenario.units[gone].quality = kind.quality;
    scenario.units[gone].type = std::ranges::find(scenario.types, kind.arm, &TroopType::arm) - scenario.types.begin();
    scenario.of_arm = {};
    scenario.muster();
    position.debts.push_back(gone);
    Actions actions;
    Withdraw{enemy_of(leaving)}.offer({scenario, position}, actions);
    std::vector<UnitId> units;
    for (const Action& action : actions) {
        if (action.verb == Verb::withdraw) units.push_back(action.unit);
    }
    return units;
}

Side leaving_side(const Scenario& scenario) {
    return scenario.armies[Side::first].exits.empty() ? Side::second : Side::first;
}

void answer_exits(const Setting& setting, const Asked& asked, Answer& answer) {
    constexpr std::size_t examples = 3;
    const Scenario& scenario = setting.scenario;
    const Side leaving = leaving_side(scenario);
    const Position whole = UnitRoster(scenario, "").position();
    const Position now = UnitRoster(scenario, asked.text("roster")).position();
    Tally owed;
    JsonList debts;
    for (const Leavers& kind : leavers) {
        const int count = asked.number(kind.key);
        if (count == 0) continue;
        owed.add(count, rule::communications, kind.label);
        const std::vector<UnitId> at_first = answers_to(kind, leaving, scenario, whole);
        const std::vector<UnitId> able = answers_to(kind, leaving, scenario, now);
        std::string what = counted(count, kind.arm == Arm::cavalry ? "cavalry regiment" : "battery",
                                   kind.arm == Arm::cavalry ? "" : "batteries");
        JsonObject debt{{"arm", arm_names[kind.arm]}, {"count", count}};
        if (kind.arm == Arm::infantry && !at_first.empty()) {
            const Class least = scenario.units[at_first.front()].quality;
            what = fmt::format("{} of {} class{}", counted(count, "battalion"), companion::spaced(class_names[least]),
                               least == Class::elite ? "" : " or better");
            debt.add("class", class_names[least]);
        }
        debts.add(debt);
        std::vector<std::string> names;
        for (std::size_t i = 0; i < std::min(examples, able.size()); ++i)
            names.push_back(scenario.units[able[i]].label);
        answer.note(fmt::format("For {}: {}{}.", lower_case(kind.label), what,
                                names.empty() ? "" : ", such as " + listed(names, "or")),
                    rule::communications);
    }
    const Units paid = scenario.units_of[enemy_of(leaving)].where(
        [&](UnitId id) { return now.units[id].status == Status::withdrawn; });
    owed.add(-std::min(owed.total(), paid.size()), rule::communications, "marked as gone in the roster");
    answer.working("Units still owed", owed);
    answer.fact("owed", owed.total());
    answer.fact("debts", debts);
    answer.headline(fmt::format("The {} owe {}", scenario.armies[enemy_of(leaving)].title,
                                owed.total() == 0 ? "nothing" : counted(owed.total(), "unit")));
}

}  // namespace

std::vector<companion::Question> army_questions(const Scenario& scenario, const ScenarioInfo& info) {
    const Setting setting{scenario, info};
    std::vector<companion::Question> questions{{"roster",
                                                "Roster",
                                                "Each unit’s figures and state, which the other sums use",
                                                {roster_key()},
                                                setting.with(answer_roster),
                                                {},
                                                true}};
    const Side leaving = leaving_side(scenario);
    if (scenario.armies[leaving].exits.empty()) return questions;
    std::vector<companion::Key> keys;
    for (const Leavers& kind : leavers) {
        if (std::ranges::count(scenario.types, kind.arm, &TroopType::arm) == 0) return questions;
        keys.push_back(companion::number_key(kind.key, std::string(kind.label) + " gone off", 0,
                                             scenario.units_of[leaving].size(), 0)
                           .kept());
    }
    keys.push_back(roster_key());
    questions.push_back({"exits",
                         "Exits",
                         fmt::format("What the {} owe for units that have left towards Vienna",
                                     scenario.armies[enemy_of(leaving)].title),
                         keys,
                         setting.with(answer_exits),
                         {},
                         true});
    return questions;
}

}  // namespace vedette::table
