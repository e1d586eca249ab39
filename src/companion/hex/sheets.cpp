#include <fmt/format.h>
#include <fmt/ranges.h>

#include "companion/hex/questions.hpp"
#include "formats/view/hex/parts.hpp"
#include "formats/view/hex/phrases.hpp"
#include "rules/hex/dice.hpp"

namespace vedette::hex {
namespace {

using companion::Panel;

std::string by_arm(const PerArm<int>& dice) {
    const bool none = std::ranges::count(dice.values, 0) == 3;
    return none ? "–" : fmt::format("{}", fmt::join(dice.values, " / "));
}

std::string muster_text(const Scenario& scenario, const Muster& muster) {
    const Army& army = scenario.armies[muster.side];
    std::string text = fmt::format("Before the first turn the {} roll {}.", army.title, dice_count(army.hand));
    for (const Face face : all_faces) {
        std::vector<std::string> gainers;
        for (std::size_t i = 0; i < scenario.charts.unit_types.size(); ++i) {
            const UnitType& type = scenario.charts.unit_types[i];
            const auto ours = [&](const UnitSetUp& unit) { return unit.side == muster.side && unit.type == i; };
            if (type.musters_on == face && std::ranges::any_of(scenario.units, ours))
                gainers.push_back(lower_case(type.label));
        }
        if (!gainers.empty())
            text += fmt::format(" {}: a block for {}.", companion::spaced(face_names[face]), listed(gainers, "or"));
    }
    if (muster.raises) {
        text += fmt::format(" Cavalry: a new unit of {} next to one of theirs.",
                            scenario.charts.unit_types[*muster.raises].label);
    }
    text += muster.works ? " Sabre: field works on two sides of a hex with infantry or guns." : " Sabre: nothing.";
    return text + " A flag may stand for any other face. No unit gains two blocks.";
}

std::vector<std::string> setting_up(const Scenario& scenario) {
    const Army& first = scenario.armies[scenario.first_player];
    const Army& second = scenario.armies[enemy_of(scenario.first_player)];
    std::vector notes{fmt::format("The {} take {} and play first; the {} take {}.", first.title,
                                  counted(first.hand, "card"), second.title, second.hand)};
    if (scenario.muster) notes.push_back("The Mother Russia roll. " + muster_text(scenario, *scenario.muster));
    return notes;
}

Panel special_rules(const Scenario& scenario) {
    Panel chart{"This battle"};
    for (const Side side : both_sides) {
        const Army& army = scenario.armies[side];
        std::vector<std::string> sources;
        if (!army.exits.empty()) sources.emplace_back("unit that leaves by the exit");
        if (army.banners_for_units) sources.emplace_back("enemy unit destroyed");
        if (army.banners_for_leaders) sources.emplace_back("enemy leader killed");
        chart.rows.push_back({army.title, fmt::format("{} cards{}. {} banners win: one for each {}.", army.hand,
                                                      scenario.first_player == side ? ", and the first turn" : "",
                                                      army.banners_to_win, listed(sources))});
    }
    for (const Objective& objective : scenario.objectives)
        chart.rows.push_back(
            {companion::spaced(objective.name),
             fmt::format("Worth {}, for holding {}.", counted(objective.banners, "banner"), terms_of(objective))});
    for (const LeaderSetUp& leader : scenario.leaders) {
        if (!leader.free_order && !leader.sudden_death) continue;
        chart.rows.push_back(
            {leader.name,
             std::string(leader.free_order ? "Has an order every turn. A unit that he starts with may move with him "
                                             "and battle; one that he joins may only battle. "
                                           : "") +
                 (leader.sudden_death ? "His death loses the game." : "")});
    }
    const auto& demolition = scenario.demolition;
    if (!demolition) return chart;
    chart.rows.push_back(
        {"The bridge", fmt::format("The {} may destroy it at the end of their turn, and it falls if an enemy unit "
                                   "enters it. Each of their units{} not across is lost, for a banner.",
                                   scenario.armies[demolition->side].title,
                                   demolition->stranded_leaders_lost ? " and leaders" : "")});
    for (const Side side : both_sides) {
        if (const auto& redraw = demolition->redraw[side]) {
            chart.rows.push_back({"From then on", fmt::format("The {} {} replace {}.", scenario.armies[side].title,
                                                              redraw->compulsory ? "must" : "may",
                                                              listed(cards_replaced(scenario, *redraw)))});
        }
    }
    return chart;
}

/// The dice of a full-strength unit at range 2, 3 and so on.
std::string fire_of(const UnitType& type, bool moved) {
    std::vector<int> dice;
    for (int range = 2; range <= type.range && (!moved || type.move_and_battle > 0); ++range) {
        const int count =
            base_dice({.roller = {.type = &type, .blocks = type.blocks}, .range = range, .moved = moved}).total();
        if (count > 0) dice.push_back(count);
    }
    return dice.empty() ? "–" : fmt::format("{}", fmt::join(dice, ", "));
}

Panel units_chart(const Scenario& scenario) {
    Panel chart{"Units at full strength",
                false,
                {"", "Blocks", "Move / and battle", "Melee", "Fire at 2, 3…", "After moving", "Flags ignored"},
                {},
                true};
    for (std::size_t i = 0; i < scenario.charts.unit_types.size(); ++i) {
        if (std::ranges::count(scenario.units, i, &UnitSetUp::type) == 0) continue;
        const UnitType& type = scenario.charts.unit_types[i];
        std::string melee = std::to_string(base_dice({.roller = {.type = &type, .blocks = type.blocks}}).total());
        if (type.melee_bonus_against_infantry > 0)
            melee += fmt::format(" (+{} v. foot)", type.melee_bonus_against_infantry);
        if (!type.sabres_hit) melee += ", no sabres";
        chart.rows.push_back({companion::spaced(type.name), std::to_string(type.blocks),
                              fmt::format("{} / {}", type.move, type.move_and_battle), melee, fire_of(type, false),
                              fire_of(type, true), std::to_string(type.ignores_flags)});
    }
    return chart;
}

Panel terrain_chart(const Scenario& scenario) {
    Panel chart{"Dice lost to terrain, by infantry / cavalry / guns",
                false,
                {"", "Fire into", "Melee into", "Out of", "On entering"},
                {},
                true};
    const HillChart& hills = scenario.charts.hills;
    for (std::size_t i = 0; i < scenario.charts.terrain.size(); ++i) {
        const Terrain& terrain = scenario.charts.terrain[i];
        if (terrain.impassable || HexSet::where([&](Hex hex) { return scenario.map.terrain[hex] == i; }).empty())
            continue;
        constexpr Table<OnEntry, const char*, 3> battle{{"", "; only light infantry battles", "; no battle"}};
        const Cover cover = terrain.hill ? Cover{hills.uphill, hills.uphill, hills.downhill} : terrain.cover;
        chart.rows.push_back({terrain.label + (terrain.hill ? ", from or to low ground" : ""), by_arm(cover.fire_into),
                              by_arm(cover.melee_into), by_arm(cover.out_of),
                              std::string(terrain.stops ? "Stop" : "–") + battle[terrain.battle_on_entry]});
    }
    return chart;
}

Panel play_chart() {
    return {"Play",
            false,
            {},
            {{"A turn", "Play a card, give orders, move, battle, and draw a card."},
             {"Hits", "The target’s own symbol hits. In melee so does a sabre. Each hit takes a block."},
             {"Flags",
              "Each is a hex of retreat, or a block if there is no way back. A leader ignores one, and so do two "
              "friends alongside."},
             {"Battle back", "A unit that holds its hex in a melee strikes back, with no card’s bonus."},
             {"Squares",
              "Infantry attacked by cavalry may form square, at the price of a card. It rolls first, and each side has "
              "one die at most."},
             {"Leaders",
              "When his unit loses blocks, roll two dice, and two sabres kill him. If it is destroyed, roll one."}}};
}

}  // namespace

companion::Sheets sheets_for(const vedette::Scenario& opened) {
    const Scenario& scenario = companion::battle_of<Format>(opened);
    companion::Sheets sheets{{special_rules(scenario), play_chart(), units_chart(scenario), terrain_chart(scenario)},
                             {},
                             "Each unit has its starting hex, and a box for each block.",
                             setting_up(scenario)};
    for (const Side side : both_sides) {
        for (const Arm arm : {Arm::infantry, Arm::cavalry, Arm::artillery}) {
            companion::Group command{side, companion::spaced(arm_names[arm])};
            for (const UnitSetUp& unit : scenario.units) {
                const UnitType& type = scenario.charts.unit_types[unit.type];
                if (unit.side != side || type.arm != arm) continue;
                command.units.push_back({type.label, name_of(unit.hex)});
                for (int left = unit.blocks; left > 0; --left)
                    command.units.back().steps.push_back(std::to_string(left));
            }
            sheets.commands.push_back(command);
        }
        companion::Group leaders{side, "Leaders"};
        for (const LeaderSetUp& leader : scenario.leaders) {
            if (leader.side == side) leaders.units.push_back({leader.name, name_of(leader.hex)});
        }
        sheets.commands.push_back(leaders);
    }
    return sheets;
}

}  // namespace vedette::hex
