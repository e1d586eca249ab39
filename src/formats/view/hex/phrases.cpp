#include "formats/view/hex/phrases.hpp"

#include <fmt/format.h>

#include "core/phrasing.hpp"

namespace vedette::hex {

bool goes_by_nation(const Scenario& scenario, Side side, const Nation& nation) {
    bool mixed = false;
    for (const UnitSetUp& unit : scenario.units) {
        const std::string& its = scenario.charts.unit_types[unit.type].nation.name;
        if (unit.side != side && its == nation.name) return false;
        mixed = mixed || (unit.side == side && !its.empty() && its != nation.name);
    }
    return mixed && !nation.name.empty();
}

std::string Phrases::army(Side side) const {
    return "the " + scenario.armies[side].title;
}

std::string Phrases::name(UnitId id) const {
    const Side side = unit(id).side;
    const UnitType& kind = type(unit(id));
    return (goes_by_nation(scenario, side, kind.nation) ? kind.nation.label : capitalised(info.sides[side])) + " " +
           kind.label;
}

std::string Phrases::name(UnitId id, Hex hex) const {
    return name(id) + " at " + name_of(hex);
}

std::string Phrases::piece_in(Hex hex) const {
    return has_unit(hex) ? name(position.unit_in[hex], hex) : name(position.leader_in[hex]);
}

std::string Phrases::place(Hex hex) const {
    const std::string& called = scenario.places[hex];
    return called.empty() ? name_of(hex) : fmt::format("{} ({})", name_of(hex), called);
}

std::string Phrases::prizes(HexSet hexes) const {
    std::vector<std::string> names;
    if (hexes.meets(bridge_to_seize(active()))) names.emplace_back("the bridge");
    for (const Objective& objective : scenario.objectives) {
        if (hexes.meets(objective.hexes)) names.push_back(objective.words->name);
    }
    return listed(names, "or");
}

std::string id_of(UnitId id) {
    return fmt::format("u{}", static_cast<int>(id));
}

std::string id_of(LeaderId id) {
    return fmt::format("l{}", static_cast<int>(id));
}

std::vector<std::string> names_of(HexSet hexes) {
    std::vector<std::string> names;
    for (const Hex hex : hexes) names.push_back(name_of(hex));
    return names;
}

std::string dice_count(int dice) {
    return counted(dice, "die", "dice");
}

std::string flank_card(const Redraw& redraw) {
    return fmt::format("{}{} card", section_names[redraw.flank], redraw.flank == Section::centre ? "" : "-flank");
}

}  // namespace vedette::hex
