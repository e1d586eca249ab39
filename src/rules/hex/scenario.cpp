#include "rules/hex/scenario.hpp"

namespace vedette::hex {

void Map::survey(const Charts& charts) {
    const auto with = [&](bool Terrain::* quality) {
        return HexSet::where([&](Hex hex) { return charts.terrain[terrain[hex]].*quality; });
    };
    passable = HexSet::all() - with(&Terrain::impassable);
    open_to_artillery = passable - with(&Terrain::closed_to_artillery);
    stops = with(&Terrain::stops);
    blocks_sight = with(&Terrain::blocks_sight);
    hills = with(&Terrain::hill);
    hill_of = {};
    for (const Hex hex : hills) hill_of[hex] = connected(HexSet::of(hex), hills);
}

}  // namespace vedette::hex
