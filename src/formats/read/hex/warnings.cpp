#include "formats/read/hex/parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/phrasing.hpp"
#include "rules/hex/rules.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

/// The most that an army could do, with the enemy out of its way and every card and die in its favour.
struct BestCase {
    HexSet start;
    HexSet reach;
    int units = 0;
};

BestCase best_case_for(const Scenario& scenario, Side side) {
    const Army& army = scenario.armies[side];
    BestCase best;
    HexSet open;
    const auto count_in = [&](std::uint8_t type, int count) {
        open |= scenario.map.open_to(scenario.charts.unit_types[type].arm);
        best.units += count;
    };
    for (const UnitSetUp& unit : scenario.units) {
        if (unit.side != side) continue;
        best.start.add(unit.hex);
        count_in(unit.type, 1);
    }
    if (scenario.muster && scenario.muster->side == side && scenario.muster->raises)
        count_in(*scenario.muster->raises, army.hand);
    // Short Supply traces no path, and so can put a unit across a river.
    const bool supply =
        scenario.deck.kinds().any([&](Card card) { return scenario.cards[card].is(Orders::short_supply); });
    HexSet rear = HexSet::where([&](Hex hex) { return supply && rows_from(army.edge, hex) <= 1; });
    for (const goals::Trigger& trigger : scenario.victory.triggers) {
        for (const goals::Effect& effect : trigger.effects) {
            for (const goals::Place place : effect.at) rear.add(hex_of(place));
        }
    }
    best.reach = connected(best.start | (rear & open), open);
    return best;
}

bool may_occupy(const Objective& objective, const BestCase& army) {
    return std::min(army.units, (objective.hexes & army.reach).size()) >= objective.needs.value_or(1);
}

std::string out_of_reach(const Scenario& scenario, HexSet hexes) {
    std::vector<std::string> names;
    for (const Hex hex : hexes) names.push_back(name_of(hex));
    const bool impassable = !hexes.meets(scenario.map.passable);
    return fmt::format("{} {} {}", listed(names), hexes.size() == 1 ? "is" : "are",
                       impassable ? "impassable" : "out of reach");
}

void warn_of_objective(const Field& field, const Scenario& scenario, const Objective& objective,
                       const PerSide<BestCase>& armies) {
    HexSet reach;
    bool possible = false;
    for (const Side side : both_sides) {
        if (!objective.scores(side)) continue;
        reach |= armies[side].reach;
        possible = possible || may_occupy(objective, armies[side]);
    }
    const HexSet closed = objective.hexes - reach;
    // An author's goal may score for each hex, and so needs only one that can be reached.
    const bool partly = objective.words->authored && closed != objective.hexes;
    if (possible || partly || objective.banners == 0 || objective.denial) return;
    field.warn("no army can take this objective: " +
               (closed.empty() ? "it needs more units than can get there" : out_of_reach(scenario, closed)));
}

/// The table of an author's own goal or trigger.
Field entry_for(const Field& root, const goals::Wording& words) {
    const std::size_t dot = words.id.find('.');
    return root[words.id.substr(0, dot) + "s"][words.id.substr(dot + 1)];
}

void warn_of_army(const Field& root, const Field& field, const Scenario& scenario, Side side,
                  const PerSide<BestCase>& armies) {
    const Army& army = scenario.armies[side];
    const BestCase& own = armies[side];
    const bool may_exit = army.exits.meets(own.reach);
    // A river that crosses a whole edge of exits is no mistake.
    if (!army.exits.empty() && !may_exit)
        field["exits"].warn("no unit can leave by an exit: " + out_of_reach(scenario, army.exits));

    const Position start = Rules::set_up(scenario);
    const Facts facts(Battle{scenario, start});
    double most = 0;
    double at_set_up = 0;
    bool own_goals = false;
    for (const goals::Goal& goal : scenario.victory.goals) {
        if (goal.side != side) continue;
        own_goals = own_goals || goal.words->authored;
        if (is_plain(goal) && goal.each && (may_exit || goal.each->measure == goals::Measure::lost))
            most += goal.each->pieces.size();
        const bool counted_at_once = goal.gained == goals::Moment::any || goal.gained == goals::Moment::turn_starts;
        const int times = counted_at_once ? facts.times_due(goal) : 0;
        at_set_up += goal.points_for(times);
        if (goal.wins && times > 0) entry_for(root, *goal.words).warn("this is met at the set-up, which ends the game");
    }
    for (const Objective& objective : scenario.objectives) {
        if (!objective.words->authored && may_occupy(objective, own)) most += objective.worth[side];
    }
    if (!own_goals && most < army.banners_to_win) {
        field["banners"].warn(
            fmt::format("the {} can win at most {} of these {} banners", army.title, most, army.banners_to_win));
    }
    if (at_set_up >= army.banners_to_win)
        field["banners"].warn(fmt::format("the {} hold so many at the set-up, which ends the game", army.title));
}

}  // namespace

void warn_of_hopeless_goals(const Field& root, const ScenarioInfo& info, const Scenario& scenario) {
    const PerSide<BestCase> armies{{best_case_for(scenario, Side::first), best_case_for(scenario, Side::second)}};
    const std::vector<Field> entries = root["objectives"].entries();
    for (const Objective& objective : scenario.objectives) {
        if (objective.words->authored)
            warn_of_objective(entry_for(root, *objective.words), scenario, objective, armies);
        for (std::size_t i = 0; i < entries.size() && !objective.words->authored; ++i) {
            const auto is_its = [&](const goals::Goal& goal) {
                return goal.words == objective.words && goal.key == objective_key(i);
            };
            if (std::ranges::any_of(scenario.victory.goals, is_its))
                warn_of_objective(entries[i]["hexes"], scenario, objective, armies);
        }
    }
    for (const Side side : both_sides) warn_of_army(root, root["army"][info.sides[side]], scenario, side, armies);
}

}  // namespace vedette::hex
