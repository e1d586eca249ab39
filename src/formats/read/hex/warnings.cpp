#include "formats/read/hex/parts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/phrasing.hpp"
#include "rules/hex/victory.hpp"

namespace vedette::hex {
namespace {

/// The most that an army could do, with the enemy out of its way and every card and die in its favour.
struct BestCase {
    HexSet start;
    HexSet reach;
    int units = 0;
    /// The banners that its units are worth to the enemy.
    int unit_banners = 0;
};

BestCase best_case_for(const Scenario& scenario, Side side) {
    const Army& army = scenario.armies[side];
    BestCase best;
    HexSet open;
    const auto count_in = [&](std::uint8_t type, int count) {
        open |= scenario.map.open_to(scenario.charts.unit_types[type].arm);
        best.units += count;
        if (scenario.charts.unit_types[type].worth_a_banner) best.unit_banners += count;
    };
    for (const UnitSetUp& unit : scenario.units) {
        if (unit.side != side) continue;
        best.start.add(unit.hex);
        count_in(unit.type, 1);
    }
    if (scenario.muster && scenario.muster->side == side && scenario.muster->raises)
        count_in(*scenario.muster->raises, army.hand);
    // Short Supply traces no path, and so can put a unit across a river.
    const bool supply = scenario.deck.has(Card::short_supply);
    const HexSet rear = HexSet::where([&](Hex hex) { return supply && rows_from(army.edge, hex) <= 1; });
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
        if (!objective.scores[side]) continue;
        reach |= armies[side].reach;
        possible = possible || may_occupy(objective, armies[side]);
    }
    if (possible) return;
    const HexSet closed = objective.hexes - reach;
    field["hexes"].warn("no army can take this objective: " +
                        (closed.empty() ? "it needs more units than can get there" : out_of_reach(scenario, closed)));
}

void warn_of_army(const Field& field, const Scenario& scenario, Side side, const PerSide<BestCase>& armies) {
    const Army& army = scenario.armies[side];
    const BestCase& own = armies[side];
    const BestCase& enemy = armies[enemy_of(side)];
    const bool may_exit = army.exits.meets(own.reach);
    // A river that crosses a whole edge of exits is no mistake.
    if (!army.exits.empty() && !may_exit)
        field["exits"].warn("no unit can leave by an exit: " + out_of_reach(scenario, army.exits));

    int most = (may_exit ? own.units : 0) + (army.banners_for_units ? enemy.unit_banners : 0);
    for (const LeaderSetUp& leader : scenario.leaders) {
        if (leader.side != side && army.banners_for_leaders && !leader.sudden_death) ++most;
    }
    int at_set_up = 0;
    for (const Objective& objective : scenario.objectives) {
        if (!objective.scores[side]) continue;
        if (may_occupy(objective, own)) most += objective.banners;
        if (occupies(objective, own.start, enemy.start)) at_set_up += objective.banners;
    }
    if (most < army.banners_to_win) {
        field["banners"].warn(
            fmt::format("the {} can win at most {} of these {} banners", army.title, most, army.banners_to_win));
    }
    if (at_set_up >= army.banners_to_win)
        field["banners"].warn(fmt::format("the {} hold so many at the set-up, which ends the game", army.title));
}

}  // namespace

void warn_of_hopeless_goals(const Field& root, const ScenarioInfo& info, const Scenario& scenario) {
    const PerSide<BestCase> armies{{best_case_for(scenario, Side::first), best_case_for(scenario, Side::second)}};
    const std::vector<Field> objectives = root["objectives"].entries();
    for (std::size_t i = 0; i < objectives.size(); ++i)
        warn_of_objective(objectives[i], scenario, scenario.objectives[i], armies);
    for (const Side side : both_sides) warn_of_army(root["army"][info.sides[side]], scenario, side, armies);
}

}  // namespace vedette::hex
