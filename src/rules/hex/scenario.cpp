#include "rules/hex/scenario.hpp"

#include "core/serial.hpp"
#include "rules/hex/pieces.hpp"

namespace vedette::hex {

void Map::survey(const Charts& charts) {
    const auto with = [&](bool Terrain::* quality) {
        return HexSet::where([&](Hex hex) { return charts.terrain[terrain[hex]].*quality; });
    };
    passable = HexSet::all() - with(&Terrain::impassable);
    open_to_artillery = passable - with(&Terrain::closed_to_artillery);
    stops = {};
    for (const Arm arm : all_arms) {
        stops_arm[arm] = HexSet::where([&](Hex hex) { return charts.terrain[terrain[hex]].stops[arm]; });
        stops |= stops_arm[arm];
    }
    allows_advance = with(&Terrain::allows_advance);
    breaks_charge = with(&Terrain::breaks_charge);
    blocks_sight = with(&Terrain::blocks_sight);
    hills = with(&Terrain::hill);
    hill_of = {};
    for (const Hex hex : hills) hill_of[hex] = connected(HexSet::of(hex), hills);
}

void Scenario::survey_goals() {
    // In banners. A unit gives its own as well, where it has one.
    constexpr goals::Scale scale{.win = 6, .piece = 0.6, .strength = 0.15};
    constexpr int usual_blocks = 3;
    serial = next_serial();
    stakes = goals::stakes_of(victory, scale);
    ground_goals = sudden_wins = {};
    for (std::size_t i = 0; i < victory.goals.size(); ++i) {
        const goals::Goal& goal = victory.goals[i];
        // An author's goal may be met before anything is lost.
        const bool counted_apart =
            (goal.by_casualties && !goal.words->authored) || goal.gained == goals::Moment::triggered;
        if (!counted_apart) ground_goals[goal.side].push_back(static_cast<std::uint8_t>(i));
        if (goal.wins) sudden_wins[goal.side].push_back(static_cast<std::uint8_t>(i));
    }
    for (const Side side : both_sides) {
        scores_for_units[side] = victory.pieces_of[enemy_of(side)].any([&](goals::Piece piece) {
            return !is_leader(piece) && (stakes.loss[piece] > 0 || stakes.strength[piece] > 0);
        });
    }
    objectives.clear();
    for (const goals::Ground& ground : stakes.grounds) {
        Objective& objective = objectives.emplace_back(Objective{ground});
        for (const goals::Place place : ground.places) objective.hexes.add(hex_of(place));
        for (double& worth : objective.worth.values) worth *= ground.by_strength ? usual_blocks : 1;
        objective.banners =
            static_cast<float>(std::max({0.0, objective.worth[Side::first], objective.worth[Side::second]}));
    }
}

}  // namespace vedette::hex
