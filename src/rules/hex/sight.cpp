#include "rules/hex/sight.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace vedette::hex {
namespace {

/// In half-hexes across and thirds of a row down, every centre and corner has whole coordinates.
struct Point {
    int x = 0;
    int y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
};

constexpr std::array<Point, 6> corners{{{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}}};

/// Proportional to the true dot product: a step across is the square root of three times a step down.
int dot(Point a, Point b) {
    return (3 * a.x * b.x) + (a.y * b.y);
}

Point offset(Hex from, Hex to) {
    return {across(to) - across(from), 3 * (row_of(to) - row_of(from))};
}

/// The line is blocked if both hexes of any gate are obstacles. A hex that it cuts through is both halves of its gate.
using Gates = std::vector<std::pair<Point, Point>>;

void add_gate(Point end, Point centre, Gates& gates) {
    if (dot(centre, end) <= 0 || dot(centre, end) >= dot(end, end)) return;
    int left = 0;
    int right = 0;
    Point opposite = centre;
    for (const Point corner : corners) {
        const Point at = centre + corner;
        const int cross = (end.x * at.y) - (end.y * at.x);
        if (cross < 0) ++left;
        if (cross > 0) ++right;
        if (cross == 0) opposite = opposite + corner;
    }
    if (left > 0 && right > 0) gates.emplace_back(centre, centre);
    if (left == 4 && right == 0) gates.emplace_back(centre, opposite);
}

constexpr int widest = 2 * max_range;
using GateTable = std::array<std::array<Gates, (2 * widest) + 1>, (2 * max_range) + 1>;

template <class Visit>
void for_each_offset(Visit visit) {
    for (int row = -max_range; row <= max_range; ++row) {
        for (int x = -widest + (row & 1); x <= widest; x += 2) visit(Point{x, 3 * row});
    }
}

const Gates& gates_to(Point end) {
    static const GateTable table = [] {
        GateTable built;
        for_each_offset([&](Point to) {
            for_each_offset([&](Point centre) { add_gate(to, centre, built[(to.y / 3) + max_range][to.x + widest]); });
        });
        return built;
    }();
    return table[(end.y / 3) + max_range][end.x + widest];
}

}  // namespace

bool in_sight(const Battle& battle, Hex from, Hex to, HexSet overlooked) {
    const Map& map = battle.map();
    const HexSet shared_hill = map.hill_of[from] & map.hill_of[to];
    const HexSet obstacles = (battle.all_pieces() - overlooked) | map.blocks_sight | (map.hills - shared_hill);
    const auto blocks = [&](Point point) {
        const Hex hex = hex_at(row_of(from) + (point.y / 3), across(from) + point.x);
        return hex == Hex::off || obstacles.has(hex);
    };
    return std::ranges::none_of(gates_to(offset(from, to)),
                                [&](const auto& gate) { return blocks(gate.first) && blocks(gate.second); });
}

HexSet fired_over(const Battle& battle, const Unit& firer) {
    const HexSet hills = battle.map().hills;
    if (!battle.is(firer, Arm::artillery) || !hills.has(firer.hex)) return {};
    return (neighbours[firer.hex] & battle.pieces(firer.side)) - hills;
}

bool behind_works(const Works& works, Hex hex, Hex other) {
    return has_works(works, hex) && std::ranges::any_of(all_hexsides, [&](Hexside side) {
               if (!works[side].has(hex)) return false;
               const Point line = offset(hex, other);
               const Point normal{halves_towards[side], 3 * rows_towards[side]};
               const int along = dot(line, normal);
               // Within 30 degrees, whose cosine squared is three quarters.
               return along > 0 && 4 * along * along >= 3 * dot(line, line) * dot(normal, normal);
           });
}

}  // namespace vedette::hex
