#include <fmt/format.h>
#include <fmt/ranges.h>

#include "companion/hex/questions.hpp"
#include "formats/read/entries.hpp"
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

bool is_contested(const Scenario& scenario) {
    return scenario.opens_by_cards || scenario.opening_dice > 0;
}

std::vector<std::string> setting_up(const Scenario& scenario) {
    const Army& first = scenario.armies[scenario.first_player];
    const Army& second = scenario.armies[enemy_of(scenario.first_player)];
    std::vector notes{fmt::format("The {} take {}{}; the {} take {}.", first.title, counted(first.hand, "card"),
                                  is_contested(scenario) ? "" : " and play first", second.title, second.hand)};
    if (scenario.opening_dice > 0)
        notes.push_back(
            fmt::format("Each side rolls {}, and whoever has more sabres plays first. Roll again after a tie.",
                        dice_count(scenario.opening_dice)));
    if (scenario.opens_by_cards) {
        notes.push_back(
            fmt::format("Each side picks in secret the card that it will open with. The one that gives fewer orders is "
                        "played first; on a tie, that of the {}.",
                        first.title));
    }
    for (const UnitSetUp& unit : scenario.units) {
        if (unit.square) notes.push_back(fmt::format("The unit at {} starts in square.", name_of(unit.hex)));
    }
    for (const goals::Counter& counter : scenario.victory.counters) {
        const auto hexes = transformed(counter.track, [](goals::Place place) { return name_of(hex_of(place)); });
        notes.push_back(hexes.empty() ? fmt::format("{} starts at {}.", counter.label, counter.start)
                                      : fmt::format("{} starts at {}, on the track {}.", counter.label,
                                                    hexes[counter.start], fmt::join(hexes, " ")));
    }
    if (scenario.muster) notes.push_back("The Mother Russia roll. " + muster_text(scenario, *scenario.muster));
    return notes;
}

Panel special_rules(const Scenario& scenario) {
    Panel chart{"This battle"};
    for (const Side side : both_sides) {
        const Army& army = scenario.armies[side];
        std::string text =
            fmt::format("{} cards{}. {} banners win.", army.hand,
                        scenario.first_player == side && !is_contested(scenario) ? ", and the first turn" : "",
                        army.banners_to_win);
        for (const goals::Goal& goal : scenario.victory.goals) {
            if (goal.side == side && !goal.words->authored && !goal.words->text.empty()) text += " " + goal.words->text;
        }
        for (const std::string& line : peculiarities_of(scenario, side)) text += " " + line;
        chart.rows.push_back({army.title, text});
    }
    for (const LeaderSetUp& leader : scenario.leaders) {
        if (!leader.free_order) continue;
        chart.rows.push_back({leader.name,
                              "Has an order every turn. A unit that he starts with may move with him "
                              "and battle; one that he joins may only battle."});
    }
    for (const UnitType& type : scenario.charts.unit_types) {
        if (std::ranges::count(scenario.units, type.number, &UnitSetUp::type) == 0) continue;
        if (const auto odd = peculiarities_of(type); !odd.empty())
            chart.rows.push_back({companion::spaced(type.name), fmt::format("{}", fmt::join(odd, " "))});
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
    Panel chart{
        "Units at full strength",
        false,
        {"", "Blocks", "Move / and battle", "Melee", "Fire at 2, 3…", "After moving", "Flags ignored", "Hexes a flag"},
        {},
        true};
    for (std::size_t i = 0; i < scenario.charts.unit_types.size(); ++i) {
        if (std::ranges::count(scenario.units, i, &UnitSetUp::type) == 0) continue;
        const UnitType& type = scenario.charts.unit_types[i];
        std::string melee = std::to_string(base_dice({.roller = {.type = &type, .blocks = type.blocks}}).total());
        if (type.melee_bonus_against_infantry > 0)
            melee += fmt::format(" (+{} v. foot)", type.melee_bonus_against_infantry);
        if (const int moved = type.melee_bonus.moved - type.melee_bonus.still; moved != 0)
            melee += fmt::format(" ({:+} if moved)", moved);
        if (!type.sabres_hit) melee += ", no sabres";
        chart.rows.push_back({companion::spaced(type.name), std::to_string(type.blocks),
                              type.immobile ? "Immobile" : fmt::format("{} / {}", type.move, type.move_and_battle),
                              melee, fire_of(type, false), fire_of(type, true), std::to_string(type.ignores_flags),
                              type.hexes_for_first_flag == type.hexes_per_flag
                                  ? std::to_string(type.hexes_per_flag)
                                  : fmt::format("{}, then {}", type.hexes_for_first_flag, type.hexes_per_flag)});
    }
    return chart;
}

std::string stops_of(const Terrain& terrain) {
    std::vector<std::string> arms;
    for (const Arm arm : all_arms) {
        if (terrain.stops[arm]) arms.emplace_back(arm_names[arm]);
    }
    if (arms.empty()) return "–";
    return arms.size() == all_arms.size() ? "Stop" : "Stops " + listed(arms);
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
                              stops_of(terrain) + battle[terrain.battle_on_entry]});
    }
    return chart;
}

std::string where(Hex hex) {
    return hex == Hex::off ? "reserve" : name_of(hex);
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
                const std::string nation = goes_by_nation(scenario, side, type.nation) ? type.nation.label + " " : "";
                command.units.push_back({nation + type.label, where(unit.hex)});
                for (int left = unit.blocks; left > 0; --left)
                    command.units.back().steps.push_back(std::to_string(left));
            }
            sheets.commands.push_back(command);
        }
        companion::Group leaders{side, "Leaders"};
        for (const LeaderSetUp& leader : scenario.leaders) {
            if (leader.side == side) leaders.units.push_back({leader.name, where(leader.hex)});
        }
        sheets.commands.push_back(leaders);
    }
    return sheets;
}

}  // namespace vedette::hex
