#include "rules/hex/board.hpp"

namespace vedette::hex {

std::string name_of(Hex hex) {
    if (hex == Hex::off) return "off";
    return {static_cast<char>('a' + (across(hex) / 2)), static_cast<char>('1' + row_of(hex))};
}

std::optional<Hex> hex_named(std::string_view name) {
    if (name.size() != 2) return std::nullopt;
    const int row = name[1] - '1';
    const Hex hex = hex_at(row, (2 * (name[0] - 'a')) + (row % 2));
    if (hex == Hex::off) return std::nullopt;
    return hex;
}

HexSet connected(HexSet hexes, HexSet within) {
    for (HexSet fringe = hexes; !fringe.empty(); hexes |= fringe) fringe = (around(fringe) & within) - hexes;
    return hexes;
}

}  // namespace vedette::hex
