#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/phrasing.hpp"
#include "formats/view/hex/parts.hpp"

namespace vedette::hex {
namespace {

std::string plus(int bonus) {
    return bonus > 0 ? fmt::format(", plus {}", bonus) : "";
}

std::string by_range(const GunDice& dice) {
    return fmt::format("{}", fmt::join(dice.begin(), std::ranges::find(dice, 0), "–"));
}

std::string movement_fact(const UnitType& type) {
    const std::string most = counted(type.move, "hex", "hexes");
    if (type.move_and_battle == type.move) return fmt::format("Moves {} and battles.", most);
    if (type.move_and_battle == 0) return fmt::format("Moves {} or battles.", most);
    return fmt::format("Moves {} and battles, or {} and does not.", counted(type.move_and_battle, "hex", "hexes"),
                       most);
}

void add_dice_facts(const UnitType& type, std::vector<std::string>& facts) {
    if (type.arm == Arm::artillery) {
        facts.push_back(fmt::format("Dice by range: {}; with one block left, {}.", by_range(type.gun_dice),
                                    by_range(type.gun_dice_last_block)));
        if (type.move_and_battle > 0) facts.push_back(fmt::format("After moving: {}.", by_range(type.gun_dice_moved)));
        if (type.melee_bonus > 0) facts.push_back(fmt::format("Adds {} in melee.", dice_count(type.melee_bonus)));
        return;
    }
    if (type.arm == Arm::infantry) {
        facts.push_back(fmt::format(
            "Fires up to {} with a die per block{}; after moving, half its blocks count, rounded {}.",
            counted(type.range, "hex", "hexes"), plus(type.fire_bonus), type.moved_fire_rounds_down ? "down" : "up"));
    }
    const int extra = type.melee_bonus_against_infantry;
    facts.push_back(fmt::format("Melees with a die per block{}{}.", plus(type.melee_bonus),
                                extra > 0 ? plus(extra) + " against infantry" : ""));
}

void add_losses(std::string_view when, const PerArm<int>& lost, std::vector<std::string>& facts) {
    std::vector<std::string> parts;
    for (const Arm arm : {Arm::infantry, Arm::cavalry, Arm::artillery}) {
        if (lost[arm] > 0) parts.push_back(fmt::format("{} −{}", arm_names[arm], lost[arm]));
    }
    if (!parts.empty()) facts.push_back(fmt::format("Dice {}: {}.", when, fmt::join(parts, ", ")));
}

}  // namespace

std::vector<std::string> facts_of(const UnitType& type) {
    std::vector<std::string> facts{movement_fact(type)};
    add_dice_facts(type, facts);
    if (!type.sabres_hit) facts.emplace_back("Its sabres do not hit units.");
    if (type.ignores_flags > 0) facts.push_back(fmt::format("May ignore {}.", counted(type.ignores_flags, "flag")));
    if (type.hexes_per_flag > 1) facts.push_back(fmt::format("Retreats {} hexes per flag.", type.hexes_per_flag));
    if (type.is(Trait::cuirass)) facts.emplace_back("Ignores one hit from infantry fire.");
    if (type.is(Trait::lance)) facts.emplace_back("Throws its flags again when it strikes first or attacks.");
    if (type.is(Trait::irregular)) facts.emplace_back("Loses no dice to woods.");
    if (!type.worth_a_banner) facts.emplace_back("Its loss gives no banner.");
    return facts;
}

std::vector<std::string> facts_of(const Terrain& terrain, const HillChart& hills) {
    std::vector<std::string> facts;
    const Cover& cover = terrain.cover;
    if (terrain.impassable) facts.emplace_back("Impassable.");
    if (terrain.stops) facts.emplace_back("Ends a move.");
    if (terrain.closed_to_artillery) facts.emplace_back("Closed to artillery.");
    if (terrain.battle_on_entry == OnEntry::nobody) facts.emplace_back("No battle on entering.");
    if (terrain.battle_on_entry == OnEntry::light_infantry)
        facts.emplace_back("Only light infantry battles on entering.");
    add_losses(cover.fire_into == cover.melee_into ? "into it" : "into it in melee", cover.melee_into, facts);
    add_losses("out of it", cover.out_of, facts);
    if (terrain.hill) {
        add_losses("uphill", hills.uphill, facts);
        add_losses("downhill", hills.downhill, facts);
        add_losses("firing from hill to hill", hills.fire_between_hills, facts);
    }
    if (terrain.blocks_sight || terrain.hill) facts.emplace_back("Blocks sight.");
    if (!terrain.allows_square) facts.emplace_back("No square.");
    if (cover.ignores_flags > 0) facts.push_back(fmt::format("May ignore {}.", counted(cover.ignores_flags, "flag")));
    return facts;
}

std::string terms_of(const Objective& objective) {
    const int hexes = objective.hexes.size();
    if (hexes == 1) return "its one hex";
    if (!objective.needs) return fmt::format("more of its {} hexes than the enemy", hexes);
    if (*objective.needs < hexes) return fmt::format("any {} of its {} hexes", *objective.needs, hexes);
    return hexes == 2 ? "both of its hexes" : fmt::format("all {} of its hexes", hexes);
}

std::vector<std::string> goals_of(const Phrases& say, Side side) {
    const Scenario& scenario = say.scenario;
    const Army& army = scenario.armies[side];
    std::vector<std::string> sources;
    if (!army.exits.empty()) sources.emplace_back("unit that marches off by the marked edge");
    if (army.banners_for_units) sources.emplace_back("enemy unit destroyed");
    if (army.banners_for_leaders) sources.emplace_back("enemy leader killed");
    std::vector<std::string> goals{fmt::format("Win with {}.", counted(army.banners_to_win, "banner"))};
    if (!sources.empty()) goals.push_back(fmt::format("A banner for each {}.", listed(sources, "and each")));
    if (!army.banners_for_units) goals.emplace_back("Destroying enemy units scores nothing.");
    for (const Objective& objective : scenario.objectives) {
        if (!objective.scores[side]) continue;
        goals.push_back(fmt::format("{} for {} {}{}{}.", counted(objective.banners, "banner"),
                                    objective.permanent ? "taking" : "holding", objective.name,
                                    objective.hexes.size() > 1 ? " (" + terms_of(objective) + ")" : "",
                                    objective.at_turn_start ? ", at the start of your turn" : ""));
    }
    for (const LeaderSetUp& leader : scenario.leaders) {
        if (leader.sudden_death && leader.side != side)
            goals.push_back(fmt::format("Kill {} to win at once.", leader.name));
    }
    if (scenario.demolition && !say.position.bridge_down) {
        goals.emplace_back(scenario.demolition->side == side
                               ? "You may destroy the bridge, but lose every unit that has not crossed."
                               : "A unit on the bridge destroys it, and every enemy unit that has not crossed.");
    }
    return goals;
}

}  // namespace vedette::hex
