#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/phrasing.hpp"
#include "formats/view/hex/parts.hpp"
#include "formats/view/special_rules.hpp"

namespace vedette::hex {
namespace {

std::string plus(int bonus) {
    return bonus == 0 ? "" : fmt::format(", {} {}", bonus > 0 ? "plus" : "less", std::abs(bonus));
}

std::string plus(Bonus bonus) {
    if (bonus.still == bonus.moved) return plus(bonus.still);
    return (bonus.still == 0 ? "" : plus(bonus.still) + " if it has not moved") +
           (bonus.moved == 0 ? "" : plus(bonus.moved) + " if it has moved");
}

std::string by_range(const GunDice& dice) {
    return fmt::format("{}", fmt::join(dice.begin(), std::ranges::find(dice, 0), "–"));
}

std::string movement_fact(const UnitType& type) {
    if (type.immobile) return "Never moves, and pays for flags in blocks.";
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
        if (const std::string more = plus(type.melee_bonus); !more.empty())
            facts.push_back("Melees with those dice" + more + ".");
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

std::vector<std::string> peculiarities_of(const UnitType& type) {
    std::vector<std::string> facts;
    if (type.battalion_mass) facts.emplace_back("Battalion Mass: forms square without giving up a card.");
    if (type.is(Trait::slow)) facts.emplace_back("Goes no further under Force March or Bayonet Charge.");
    if (type.must_advance) facts.emplace_back("Must advance after winning a melee, as far as it can.");
    if (type.is(Trait::rocket)) {
        facts.emplace_back(
            "Rockets: fire needs no line of sight and ignores terrain, but both dice must show the target. No flag can "
            "be ignored, and two sabres cost the battery a block.");
    }
    return facts;
}

std::vector<std::string> facts_of(const UnitType& type) {
    std::vector<std::string> facts{movement_fact(type)};
    add_dice_facts(type, facts);
    if (!type.sabres_hit) facts.emplace_back("Its sabres do not hit units.");
    if (type.ignores_flags > 0) facts.push_back(fmt::format("May ignore {}.", counted(type.ignores_flags, "flag")));
    if (type.hexes_per_flag != type.hexes_for_first_flag) {
        facts.push_back(fmt::format("Retreats {} for one flag, and {} for each further flag.",
                                    counted(type.hexes_for_first_flag, "hex", "hexes"), type.hexes_per_flag));
    } else if (type.hexes_per_flag > 1) {
        facts.push_back(fmt::format("Retreats {} hexes per flag.", type.hexes_per_flag));
    }
    std::ranges::move(peculiarities_of(type), std::back_inserter(facts));
    if (type.is(Trait::cuirass)) facts.emplace_back("Ignores one hit from infantry fire.");
    if (type.is(Trait::lance)) facts.emplace_back("Throws its flags again when it strikes first or attacks.");
    if (type.is(Trait::irregular)) facts.emplace_back("Loses no dice to woods.");
    if (!type.worth_a_banner) facts.emplace_back("Its loss gives no banner.");
    return facts;
}

std::vector<std::string> facts_of(const Terrain& terrain, const HillChart& hills, const PerSide<Army>& armies) {
    std::vector<std::string> facts;
    const Cover& cover = terrain.cover;
    if (terrain.impassable) facts.emplace_back("Impassable.");
    std::vector<std::string> stopped;
    for (const Arm arm : all_arms) {
        if (terrain.stops[arm]) stopped.emplace_back(arm_names[arm]);
    }
    if (!stopped.empty())
        facts.push_back(stopped.size() == all_arms.size() ? "Ends a move." : "Stops " + listed(stopped) + ".");
    if (terrain.allows_advance) facts.emplace_back("A unit may advance from it all the same.");
    if (terrain.breaks_charge) facts.emplace_back("Cancels a Cavalry Charge's extra dice, even if only crossed.");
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
    const bool alike = cover.ignores_flags[Side::first] == cover.ignores_flags[Side::second];
    for (const Side side : both_sides) {
        if (cover.ignores_flags[side] == 0 || (alike && side == Side::second)) continue;
        facts.push_back(fmt::format("{} ignore {}.", alike ? "May" : "The " + armies[side].title + " may",
                                    counted(cover.ignores_flags[side], "flag")));
    }
    return facts;
}

std::string terms_of(HexSet hexes, std::optional<int> needs) {
    const int all = hexes.size();
    if (all == 1) return "its one hex";
    if (!needs) return fmt::format("more of its {} hexes than the enemy", all);
    if (*needs < all) return fmt::format("any {} of its {} hexes", *needs, all);
    return all == 2 ? "both of its hexes" : fmt::format("all {} of its hexes", all);
}

std::vector<std::string> peculiarities_of(const Scenario& scenario, Side side) {
    const Army& army = scenario.armies[side];
    std::vector<std::string> lines;
    if (army.iron_will > 0) {
        lines.push_back(fmt::format("Iron Will: {}, each of which lets a unit ignore one flag more.",
                                    counted(army.iron_will, "counter")));
    }
    if (army.guerrillas) {
        lines.emplace_back(
            "Guerrillas: spend a counter to cancel the enemy's card, unless he rolls a sabre. A Scout card may bring "
            "another.");
    }
    if (army.most_squares < max_squares)
        lines.push_back(army.most_squares == 0 ? "No square forms."
                                               : "At most " + counted(army.most_squares, "square") + " at a time.");
    if (army.flags == Flags::cost_blocks) lines.emplace_back("Units never retreat, but lose a block for each flag.");
    if (army.flags == Flags::nearer_edge) lines.emplace_back("Pieces retreat towards the nearer baseline.");
    for (const Card card : scenario.deck.kinds()) {
        if (scenario.cards[card].surprises[side])
            lines.push_back(
                fmt::format("No square and no First Strike against the enemy's {}.", scenario.cards[card].title()));
    }
    for (const LeaderSetUp& leader : scenario.leaders) {
        if (leader.side != side || !leader.leads_column) continue;
        lines.push_back(
            fmt::format("A section card's order to the infantry with {} goes to all the infantry linked with it, which "
                        "moves one hex.",
                        leader.name));
    }
    return lines;
}

std::vector<std::string> goals_of(const Phrases& say, Side side) {
    const Scenario& scenario = say.scenario;
    std::vector<std::string> goals = goals::sentences_for(scenario.victory, side);
    goals.insert(goals.begin(), fmt::format("Win with {}.", counted(scenario.armies[side].banners_to_win, "banner")));
    if (!scenario.scores_for_units[side]) goals.emplace_back("Destroying enemy units scores nothing.");
    std::ranges::move(peculiarities_of(scenario, side), std::back_inserter(goals));
    if (scenario.demolition && !say.position.bridge_down) {
        goals.emplace_back(scenario.demolition->side == side
                               ? "You may destroy the bridge, but lose every unit that has not crossed."
                               : "A unit on the bridge destroys it, and every enemy unit that has not crossed.");
    }
    return goals;
}

}  // namespace vedette::hex
